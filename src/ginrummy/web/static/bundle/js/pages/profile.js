import{Bt as e,Rt as t,bt as n,cn as r,hn as i,j,mn as x,vt as s,xt as c,yt as l}from"../chunks/common.js";import{_ as u,markup as d,ngettext as f}from"../lib/i18n.js";import{t as p}from"../chunks/chart.js";import{a,i as h,n as g,r as _}from"../chunks/format.js";import{a as v,i as y,n as b,o,r as S,s as C,t as w}from"../chunks/page.js";import{t as T}from"../chunks/challenge-link.js";import{n as E,r as D,t as O}from"../chunks/download-link.js";import{n as k,t as A}from"../chunks/statistics.js";const m=[`learner`,`beginner`,`casual`,`strong`,`expert`];function M(e,{expert:t,strong:n,casual:r,beginner:i}){let j=[0,t,n,r,i,2*i],x=[4,3.5,2.5,1.5,.5,0],s=j.findIndex(t=>t>e);if(s<0)return 0;let c=(e-j[s-1])/(j[s]-j[s-1]);return x[s-1]+c*(x[s]-x[s-1])}function N({games:e,limits:t}){let r=e.filter(({grade:e,helped:t})=>e&&!t).slice(0,40).reverse(),j=r.slice(-5).map(({grade:e})=>n(String(e)));return i`${p({description:u(`Your grade in each game. The latest, in order: {grades}.`,{grades:_(j)}),values:r.map(({error_rate:e})=>M(e,t)),gridlines:m.map((e,t)=>({value:t,label:n(e)})),base:0,cursor:r.length-1})}
    <p class="chart-ends quiet">
      <span>${g(r[0].at)}</span>
      <span>${g(r[r.length-1].at)}</span>
    </p>`}const P={resigned:{won:u(`Opponent resigned`),lost:u(`You resigned`)},timeout:{won:u(`Opponent ran out of time`),lost:u(`You ran out of time`)},abandoned:{won:u(`Opponent stopped playing`),lost:u(`You stopped playing`)}};function F(e){let{id:t,at:n,opponent:r,level:j,won:d,reason:f,totals:p,preset:a,rating:h,grade:_,helped:v}=e,y=d?`won`:`lost`,b=[g(n),h===null?e.daily?u(`Daily deal`):c(a):u(`Rating {rating}`,{rating:h}),P[f]?.[y],_&&s(_),v&&u(`Helped`)];return i`<li>
    <a class="review" href="/review/${t}">
      <span class="tag ${y}">${u(d?`Won`:`Lost`)}</span>
      <span class="against">
        <bdi translate=${j?x:`no`}>${j?l(j):r}</bdi>
        <small>${b.filter(Boolean).map(e=>i`<span>${e}</span> `)}</small>
      </span>
      <span class="score">${p[0]}–${p[1]} <small>${u(`Review`)}</small></span>
    </a>
    ${e.opponent_id?T({id:e.opponent_id,name:r}):x}
  </li>`}function I(e){let t=e.at(-1);return r(t?`/me/games?before=${encodeURIComponent(t)}`:`/me/games`)}async function L(e){let t=history.state?.cursors??[],n=await I(t),r=``;async function j(i){r=``;try{n=await I(i),t=i,history.replaceState({cursors:t},``)}catch(e){r=b(e)}e(),r||document.getElementById(`past-games`)?.focus()}return()=>i`<section class="paper sheet">
      <h2 id="past-games" tabindex="-1">${u(`Past games`)}</h2>
      <ol class="past-games">
        ${n.games.map(F)}
      </ol>
      ${n.next||t.length?i`<nav class="actions pager" aria-label=${u(`Pages of past games`)}>
      <button
        class="button"
        ?disabled=${!t.length}
        @click=${()=>j(t.slice(0,-1))}
      >
        ${u(`Newer`)}
      </button>
      <span>${u(`Page {number}`,{number:t.length+1})}</span>
      <button
        class="button"
        ?disabled=${!n.next}
        @click=${()=>j([...t,String(n.next)])}
      >
        ${u(`Older`)}
      </button>
    </nav>`:x}
      <p class="problem" role="alert">${r}</p>
      <p class="small">${E(u(`Download all my games`),O)}</p>
      ${D}
    </section>`}const R=i`<aside class="aside" aria-label=${u(`You are a guest`)}>
  <p>
    ${u(`You are a guest, so these games are kept for this browser only. An account keeps them on every device.`)}
  </p>
  <p class="actions">
    <a class="button primary" href=${w(`new`)}>${u(`Create an account`)}</a>
    <a class="button" href=${w(`sign-in`)}>${u(`Sign in`)}</a>
  </p>
</aside>`,z=e=>y(u(`No finished games yet`),u(`Finish a game and it will be here, with your wins, your gins and a review of your play.`),i`<a class="button primary" href="/">${u(`Play a game`)}</a>
      ${e?x:i`<a class="button" href=${w(`sign-in`)}>${u(`Sign in`)}</a>`}`),B=({rating:e,provisional:t},{ratings:n})=>i`<section class="paper sheet">
    <h2>
      ${n.length?u(`Rating {rating}`,{rating:`${e}`}):u(`No rating yet`)}
      ${n.length&&t?i`<span class="tag">${u(`Provisional`)}</span>`:x}
    </h2>
    ${n.length?function(e){let t=e.map(({rating:e})=>e),n=(Math.ceil(Math.min(...t)/50)-1)*50,r=Math.ceil((Math.max(...t)+1-n)/100)*50,j=[n,n+r,n+2*r].map(e=>({value:e,label:`${e}`})),[x,s]=[e[0],e[e.length-1]],c=f(`Your rating after each of {count} ranked game: first {first}, at best {best}, and last {last}.`,`Your rating after each of {count} ranked games: first {first}, at best {best}, and last {last}.`,t.length,{first:x.rating,best:Math.max(...t),last:s.rating});return i`${p({description:c,values:t,gridlines:j,base:n,cursor:t.length-1})}
    <p class="chart-ends quiet">
      <span>${g(x.at)}</span> <span>${g(s.at)}</span>
    </p>`}(n):i`<p>${u(`Play a ranked game to get one.`)}</p>`}
    <p class="actions">
      <a class="button" href="/?ranked">${u(`Play a ranked game`)}</a>
      <a class="button" href="/leaderboard">${u(`Leaderboard`)}</a>
    </p>
  </section>`,V=(e,{games:t,wins:n})=>({label:e,part:n,whole:t,note:t?u(`won {won} of {played}`,{won:h(n),played:h(t)}):u(`not played`)}),H=({levels:e,people:t})=>i`<section class="paper sheet">
      <h2>${u(`Against Hank`)}</h2>
      ${A(e.map(e=>V(n(e.level),e)))}
    </section>
    <section class="paper sheet">
      <h2>${u(`Against people`)}</h2>
      ${t.length?i`${(e=>i`${A(e.slice(0,6))}
    <details ?hidden=${e.length<=6}>
      <summary>${u(`More people`)}</summary>
      ${A(e.slice(6))}
    </details>`)(t.map(e=>V(e.name,e)))}
              <p><a href="/people">${u(`Challenge or block someone`)}</a></p>`:i`<p>
              ${d(`Nobody yet. It takes one link to <link>play a friend</link>.`,{link:S(`/guide/questions#friend`)})}
            </p>`}
    </section>`;v(async()=>{let{player:s}=await t();if(!s){let t=u(`This page shows the games of whoever is signed in.`);return C(e()?y(u(`Please sign in`),t):z(!1))}let c=()=>C(function(e,t,r,j){let{stats:s}=e;return i`
    ${e.player.kind===`guest`?R:x}
    ${k([{label:u(`Games`),value:h(s.games)},{label:u(`Wins`),value:h(s.wins),note:a(s.wins,s.games)},{label:u(`Winning streak`),value:h(s.streak)},{label:u(`Best streak`),value:h(s.best_streak)}])}
    <div class="columns">
      <div class="stack">
        ${function(e){let{recent:t}=e,r=t?f(`How your choices compare with Hank’s levels in {count} game, whatever the cards were. Helped games are left out.`,`How your choices compare with Hank’s levels in the last {count} games, whatever the cards were. Helped games are left out.`,t.games):u(`Hank grades each game after it ends. Play one out with no hint, undo or tutor to get a grade.`);return i`<section id="grade" class="paper sheet grades">
    <h2>
      ${t?.grade?u(`Your grade: {level}`,{level:n(t.grade)}):u(`No grade yet`)}
    </h2>
    <p class="quiet small">${r}</p>
    ${t?N(e):x}
    <p class="actions"><a class="button" href="/puzzles">${u(`Practise with puzzles`)}</a></p>
  </section>`}(r)} ${e.rating===null?x:B(e,t)}
        ${(e=>i`<section class="paper sheet">
    <h2>${u(`Your hands`)}</h2>
    <table class="data-table">
      <tbody>
        ${[[u(`Hands won`),u(`{won} of {played}`,{won:h(e.hands_won),played:h(e.hands)})],[u(`Gins`),h(e.gins)],[u(`Big gins`),h(e.big_gins)],[u(`Undercuts made`),h(e.undercuts)],[u(`Undercuts suffered`),h(e.undercut_by)],[u(`Average points a hand`),h(e.points_per_hand)],[u(`Average deadwood at a knock`),e.deadwood_at_knock?h(e.deadwood_at_knock):`–`]].map(([e,t])=>i`<tr>
              <th scope="row">${e}</th>
              <td><b>${t}</b></td>
            </tr>`)}
      </tbody>
    </table>
  </section>`)(s)} ${H(t)}
      </div>
      <div class="stack">${j}</div>
    </div>
  `}(l,d,p,g())),[l,d,p,g]=await Promise.all([r(`/me`),r(`/me/profile`),r(`/me/progress`),L(c)]);o(s.name,{isName:!0}),j(e=>e&&o(e.name,{isName:!0})),l.stats.games?c():C(z(s.kind===`account`)),location.hash===`#grade`&&document.getElementById(`grade`)?.scrollIntoView()});