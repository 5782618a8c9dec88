import{Dt as e,Et as t,Kt as n,P as r,Sn as i,Tt as m,Wt as x,hn as C,wt as c,xn as l}from"../chunks/common.js";import{_ as u,markup as d,ngettext as f}from"../lib/i18n.js";import{t as p}from"../chunks/chart.js";import{a,i as h,n as g,r as _}from"../chunks/format.js";import{a as v,i as y,n as b,o,r as S,s,t as w}from"../chunks/page.js";import{t as T}from"../chunks/challenge-link.js";import{n as E,r as D,t as O}from"../chunks/download-link.js";import{n as k,t as A}from"../chunks/statistics.js";const j=[`learner`,`beginner`,`casual`,`strong`,`expert`];function M(e,{expert:t,strong:n,casual:r,beginner:i}){let m=[0,t,n,r,i,2*i],x=[4,3.5,2.5,1.5,.5,0],C=m.findIndex(t=>t>e);if(C<0)return 0;let c=(e-m[C-1])/(m[C]-m[C-1]);return x[C-1]+c*(x[C]-x[C-1])}function N({games:e,limits:n}){let r=e.filter(({grade:e,helped:t})=>e&&!t).slice(0,40).reverse(),m=r.slice(-5).map(({grade:e})=>t(String(e)));return i`${p({description:u(`Your grade in each game. The latest, in order: {grades}.`,{grades:_(m)}),values:r.map(({error_rate:e})=>M(e,n)),gridlines:j.map((e,n)=>({value:n,label:t(e)})),base:0,cursor:r.length-1})}
    <p class="chart-ends quiet">
      <span>${g(r[0].at)}</span>
      <span>${g(r[r.length-1].at)}</span>
    </p>`}const P={resigned:{won:u(`Opponent resigned`),lost:u(`You resigned`)},timeout:{won:u(`Opponent ran out of time`),lost:u(`You ran out of time`)},abandoned:{won:u(`Opponent stopped playing`),lost:u(`You stopped playing`)}};function F(t){let{id:n,at:r,opponent:x,level:C,won:d,reason:f,totals:p,preset:a,rating:h,grade:_,helped:v}=t,y=d?`won`:`lost`,b=[g(r),h===null?t.daily?u(`Daily deal`):e(a):u(`Rating {rating}`,{rating:h}),P[f]?.[y],_&&c(_),v&&u(`Helped`)];return i`<li>
    <a class="review" href="/review/${n}">
      <span class="tag ${y}">${u(d?`Won`:`Lost`)}</span>
      <span class="against">
        <bdi translate=${C?l:`no`}>${C?m(C):x}</bdi>
        <small>${b.filter(Boolean).map(e=>i`<span>${e}</span> `)}</small>
      </span>
      <span class="score">${p[0]}–${p[1]} <small>${u(`Review`)}</small></span>
    </a>
    ${t.opponent_id?T({id:t.opponent_id,name:x}):l}
  </li>`}function I(e){let t=e.at(-1);return C(t?`/me/games?before=${encodeURIComponent(t)}`:`/me/games`)}async function L(e){let t=history.state?.cursors??[],n=await I(t),r=``;async function m(i){r=``;try{n=await I(i),t=i,history.replaceState({cursors:t},``)}catch(e){r=b(e)}e(),r||document.getElementById(`past-games`)?.focus()}return()=>i`<section class="paper sheet">
      <h2 id="past-games" tabindex="-1">${u(`Past games`)}</h2>
      <ol class="past-games">
        ${n.games.map(F)}
      </ol>
      ${n.next||t.length?i`<nav class="actions pager" aria-label=${u(`Pages of past games`)}>
      <button
        class="button"
        ?disabled=${!t.length}
        @click=${()=>m(t.slice(0,-1))}
      >
        ${u(`Newer`)}
      </button>
      <span>${u(`Page {number}`,{number:t.length+1})}</span>
      <button
        class="button"
        ?disabled=${!n.next}
        @click=${()=>m([...t,String(n.next)])}
      >
        ${u(`Older`)}
      </button>
    </nav>`:l}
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
      ${e?l:i`<a class="button" href=${w(`sign-in`)}>${u(`Sign in`)}</a>`}`),B=({rating:e,provisional:t},{ratings:n})=>i`<section class="paper sheet">
    <h2>
      ${n.length?u(`Rating {rating}`,{rating:`${e}`}):u(`No rating yet`)}
      ${n.length&&t?i`<span class="tag">${u(`Provisional`)}</span>`:l}
    </h2>
    ${n.length?function(e){let t=e.map(({rating:e})=>e),n=(Math.ceil(Math.min(...t)/50)-1)*50,r=Math.ceil((Math.max(...t)+1-n)/100)*50,m=[n,n+r,n+2*r].map(e=>({value:e,label:`${e}`})),[x,C]=[e[0],e[e.length-1]],c=f(`Your rating after each of {count} ranked game: first {first}, at best {best}, and last {last}.`,`Your rating after each of {count} ranked games: first {first}, at best {best}, and last {last}.`,t.length,{first:x.rating,best:Math.max(...t),last:C.rating});return i`${p({description:c,values:t,gridlines:m,base:n,cursor:t.length-1})}
    <p class="chart-ends quiet">
      <span>${g(x.at)}</span> <span>${g(C.at)}</span>
    </p>`}(n):i`<p>${u(`Play a ranked game to get one.`)}</p>`}
    <p class="actions">
      <a class="button" href="/?ranked">${u(`Play a ranked game`)}</a>
      <a class="button" href="/leaderboard">${u(`Leaderboard`)}</a>
    </p>
  </section>`,V=(e,{games:t,wins:n})=>({label:e,part:n,whole:t,note:t?u(`won {won} of {played}`,{won:h(n),played:h(t)}):u(`not played`)}),H=({levels:e,people:n})=>i`<section class="paper sheet">
      <h2>${u(`Against Hank`)}</h2>
      ${A(e.map(e=>V(t(e.level),e)))}
    </section>
    <section class="paper sheet">
      <h2>${u(`Against people`)}</h2>
      ${n.length?i`${(e=>i`${A(e.slice(0,6))}
    <details ?hidden=${e.length<=6}>
      <summary>${u(`More people`)}</summary>
      ${A(e.slice(6))}
    </details>`)(n.map(e=>V(e.name,e)))}
              <p><a href="/people">${u(`Challenge or block someone`)}</a></p>`:i`<p>
              ${d(`Nobody yet. It takes one link to <link>play a friend</link>.`,{link:S(`/guide/questions#friend`)})}
            </p>`}
    </section>`;v(async()=>{let{player:e}=await x();if(!e){let e=u(`This page shows the games of whoever is signed in.`);return s(n()?y(u(`Please sign in`),e):z(!1))}let m=()=>s(function(e,n,r,m){let{stats:x}=e;return i`
    ${e.player.kind===`guest`?R:l}
    ${k([{label:u(`Games`),value:h(x.games)},{label:u(`Wins`),value:h(x.wins),note:a(x.wins,x.games)},{label:u(`Winning streak`),value:h(x.streak)},{label:u(`Best streak`),value:h(x.best_streak)}])}
    <div class="columns">
      <div class="stack">
        ${function(e){let{recent:n}=e,r=n?f(`How your choices compare with Hank’s levels in {count} game, whatever the cards were. Helped games are left out.`,`How your choices compare with Hank’s levels in the last {count} games, whatever the cards were. Helped games are left out.`,n.games):u(`Hank grades each game after it ends. Play one out with no hint, undo or tutor to get a grade.`);return i`<section id="grade" class="paper sheet grades">
    <h2>
      ${n?.grade?u(`Your grade: {level}`,{level:t(n.grade)}):u(`No grade yet`)}
    </h2>
    <p class="quiet small">${r}</p>
    ${n?N(e):l}
    <p class="actions"><a class="button" href="/puzzles">${u(`Practise with puzzles`)}</a></p>
  </section>`}(r)} ${e.rating===null?l:B(e,n)}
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
  </section>`)(x)} ${H(n)}
      </div>
      <div class="stack">${m}</div>
    </div>
  `}(c,d,p,g())),[c,d,p,g]=await Promise.all([C(`/me`),C(`/me/profile`),C(`/me/progress`),L(m)]);o(e.name,{isName:!0}),r(e=>e&&o(e.name,{isName:!0})),c.stats.games?m():s(z(e.kind===`account`)),location.hash===`#grade`&&document.getElementById(`grade`)?.scrollIntoView()});