import{At as e,Dn as t,Mt as n,On as _,R as i,Yt as m,Zt as x,jt as C,kt as c,xn as l}from"../../chunks/common.js";import{_ as u,markup as d,ngettext as f}from"../../lib/i18n.js";import{t as p}from"../../chunks/chart.js";import{a,i as h,n as g,r}from"../../chunks/format.js";import{a as v,i as y,n as b,o,r as S,s,t as w}from"../../chunks/page.js";import{t as T}from"../../chunks/link.js";import{n as E,r as D,t as O}from"../../chunks/download-link.js";import{n as k,t as A}from"../../chunks/statistics.js";const j=[`learner`,`beginner`,`casual`,`strong`,`expert`];function M(e,{expert:t,strong:n,casual:_,beginner:i}){let m=[0,t,n,_,i,2*i],x=[4,3.5,2.5,1.5,.5,0],C=m.findIndex(t=>t>e);if(C<0)return 0;let c=(e-m[C-1])/(m[C]-m[C-1]);return x[C-1]+c*(x[C]-x[C-1])}function N({games:e,limits:t}){let n=e.filter(({grade:e,helped:t})=>e&&!t).slice(0,40).reverse(),i=n.slice(-5).map(({grade:e})=>C(String(e)));return _`${p({description:u(`Your grade in each game. The latest, in order: {grades}.`,{grades:r(i)}),values:n.map(({error_rate:e})=>M(e,t)),gridlines:j.map((e,t)=>({value:t,label:C(e)})),base:0,cursor:n.length-1})}
    <p class="chart-ends quiet">
      <span>${g(n[0].at)}</span>
      <span>${g(n[n.length-1].at)}</span>
    </p>`}const P={resigned:{won:u(`Opponent resigned`),lost:u(`You resigned`)},timeout:{won:u(`Opponent ran out of time`),lost:u(`You ran out of time`)},abandoned:{won:u(`Opponent stopped playing`),lost:u(`You stopped playing`)}};function F(i){let{id:m,at:x,opponent:C,level:l,won:d,reason:f,totals:p,preset:a,rating:h,grade:r,helped:v}=i,y=d?`won`:`lost`,b=[g(x),h===null?i.daily?u(`Daily deal`):n(a):u(`Rating {rating}`,{rating:h}),P[f]?.[y],r&&c(r),v&&u(`Helped`)];return _`<li>
    <a class="review" href="/review/${m}">
      <span class="tag ${y}">${u(d?`Won`:`Lost`)}</span>
      <span class="against">
        <bdi translate=${l?t:`no`}>${l?e(l):C}</bdi>
        <small>${b.filter(Boolean).map(e=>_`<span>${e}</span> `)}</small>
      </span>
      <span class="score">${p[0]}–${p[1]} <small>${u(`Review`)}</small></span>
    </a>
    ${i.opponent_id?T({id:i.opponent_id,name:C}):t}
  </li>`}function I(e){let t=e.at(-1);return l(t?`/me/games?before=${encodeURIComponent(t)}`:`/me/games`)}async function L(e){let n=history.state?.cursors??[],i=await I(n),m=``;async function x(t){m=``;try{i=await I(t),n=t,history.replaceState({cursors:n},``)}catch(e){m=b(e)}e(),m||document.getElementById(`past-games`)?.focus()}return()=>_`<section class="paper sheet">
      <h2 id="past-games" tabindex="-1">${u(`Past games`)}</h2>
      <ol class="past-games">
        ${i.games.map(F)}
      </ol>
      ${i.next||n.length?_`<nav class="actions pager" aria-label=${u(`Pages of past games`)}>
      <button
        class="button"
        ?disabled=${!n.length}
        @click=${()=>x(n.slice(0,-1))}
      >
        ${u(`Newer`)}
      </button>
      <span>${u(`Page {number}`,{number:n.length+1})}</span>
      <button
        class="button"
        ?disabled=${!i.next}
        @click=${()=>x([...n,String(i.next)])}
      >
        ${u(`Older`)}
      </button>
    </nav>`:t}
      <p class="problem" role="alert">${m}</p>
      <p class="small">${E(u(`Download all my games`),O)}</p>
      ${D}
    </section>`}const R=_`<aside class="aside" aria-label=${u(`You are a guest`)}>
  <p>
    ${u(`You are a guest, so these games are kept for this browser only. An account keeps them on every device.`)}
  </p>
  <p class="actions">
    <a class="button primary" href=${w(`new`)}>${u(`Create an account`)}</a>
    <a class="button" href=${w(`sign-in`)}>${u(`Sign in`)}</a>
  </p>
</aside>`,z=e=>y(u(`No finished games yet`),u(`Finish a game and it will be here, with your wins, your gins and a review of your play.`),_`<a class="button primary" href="/">${u(`Play a game`)}</a>
      ${e?t:_`<a class="button" href=${w(`sign-in`)}>${u(`Sign in`)}</a>`}`),B=({rating:e,provisional:n},{ratings:i})=>_`<section class="paper sheet">
    <h2>
      ${i.length?u(`Rating {rating}`,{rating:`${e}`}):u(`No rating yet`)}
      ${i.length&&n?_`<span class="tag">${u(`Provisional`)}</span>`:t}
    </h2>
    ${i.length?function(e){let t=e.map(({rating:e})=>e),n=(Math.ceil(Math.min(...t)/50)-1)*50,i=Math.ceil((Math.max(...t)+1-n)/100)*50,m=[n,n+i,n+2*i].map(e=>({value:e,label:`${e}`})),[x,C]=[e[0],e[e.length-1]],c=f(`Your rating after each of {count} ranked game: first {first}, at best {best}, and last {last}.`,`Your rating after each of {count} ranked games: first {first}, at best {best}, and last {last}.`,t.length,{first:x.rating,best:Math.max(...t),last:C.rating});return _`${p({description:c,values:t,gridlines:m,base:n,cursor:t.length-1})}
    <p class="chart-ends quiet">
      <span>${g(x.at)}</span> <span>${g(C.at)}</span>
    </p>`}(i):_`<p>${u(`Play a ranked game to get one.`)}</p>`}
    <p class="actions">
      <a class="button" href="/?ranked">${u(`Play a ranked game`)}</a>
      <a class="button" href="/leaderboard">${u(`Leaderboard`)}</a>
    </p>
  </section>`,V=(e,{games:t,wins:n})=>({label:e,part:n,whole:t,note:t?u(`won {won} of {played}`,{won:h(n),played:h(t)}):u(`not played`)}),H=({levels:e,people:t})=>_`<section class="paper sheet">
      <h2>${u(`Against Hank`)}</h2>
      ${A(e.map(e=>V(C(e.level),e)))}
    </section>
    <section class="paper sheet">
      <h2>${u(`Against people`)}</h2>
      ${t.length?_`${(e=>_`${A(e.slice(0,6))}
    <details ?hidden=${e.length<=6}>
      <summary>${u(`More people`)}</summary>
      ${A(e.slice(6))}
    </details>`)(t.map(e=>V(e.name,e)))}
              <p><a href="/people">${u(`Challenge or block someone`)}</a></p>`:_`<p>
              ${d(`Nobody yet. It takes one link to <link>play a friend</link>.`,{link:S(`/guide/questions#friend`)})}
            </p>`}
    </section>`;v(async()=>{let{player:e}=await m();if(!e){let e=u(`This page shows the games of whoever is signed in.`);return s(x()?y(u(`Please sign in`),e):z(!1))}let n=()=>s(function(e,n,i,m){let{stats:x}=e;return _`
    ${e.player.kind===`guest`?R:t}
    ${k([{label:u(`Games`),value:h(x.games)},{label:u(`Wins`),value:h(x.wins),note:a(x.wins,x.games)},{label:u(`Winning streak`),value:h(x.streak)},{label:u(`Best streak`),value:h(x.best_streak)}])}
    <div class="columns">
      <div class="stack">
        ${function(e){let{recent:n}=e,i=n?f(`How your choices compare with Hank’s levels in {count} game, whatever the cards were. Helped games are left out.`,`How your choices compare with Hank’s levels in the last {count} games, whatever the cards were. Helped games are left out.`,n.games):u(`Hank grades each game after it ends. Play one out with no hint, undo, tutor or analysis board to get a grade.`);return _`<section id="grade" class="paper sheet grades">
    <h2>
      ${n?.grade?u(`Your grade: {level}`,{level:C(n.grade)}):u(`No grade yet`)}
    </h2>
    <p class="quiet small">${i}</p>
    ${n?N(e):t}
    <p class="actions"><a class="button" href="/puzzles">${u(`Practise with puzzles`)}</a></p>
  </section>`}(i)} ${e.rating===null?t:B(e,n)}
        ${(e=>_`<section class="paper sheet">
    <h2>${u(`Your hands`)}</h2>
    <table class="data-table">
      <tbody>
        ${[[u(`Hands won`),u(`{won} of {played}`,{won:h(e.hands_won),played:h(e.hands)})],[u(`Gins`),h(e.gins)],[u(`Big gins`),h(e.big_gins)],[u(`Undercuts made`),h(e.undercuts)],[u(`Undercuts suffered`),h(e.undercut_by)],[u(`Average points a hand`),h(e.points_per_hand)],[u(`Average deadwood at a knock`),e.deadwood_at_knock?h(e.deadwood_at_knock):`–`]].map(([e,t])=>_`<tr>
              <th scope="row">${e}</th>
              <td><b>${t}</b></td>
            </tr>`)}
      </tbody>
    </table>
  </section>`)(x)} ${H(n)}
      </div>
      <div class="stack">${m}</div>
    </div>
  `}(c,d,p,g())),[c,d,p,g]=await Promise.all([l(`/me`),l(`/me/profile`),l(`/me/progress`),L(n)]);o(e.name,{isName:!0}),i(e=>e&&o(e.name,{isName:!0})),c.stats.games?n():s(z(e.kind===`account`)),location.hash===`#grade`&&document.getElementById(`grade`)?.scrollIntoView()});