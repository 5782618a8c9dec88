import{At as e,Dt as t,En as n,I as r,Ot as h,Tn as m,Yt as x,kt as C,qt as c,yn as l}from"../chunks/common.js";import{_ as u,markup as d,ngettext as f}from"../lib/i18n.js";import{t as p}from"../chunks/chart.js";import{a,i,n as g,r as _}from"../chunks/format.js";import{a as v,i as y,n as b,o,r as S,s,t as w}from"../chunks/page.js";import{t as T}from"../chunks/challenge-link.js";import{n as E,r as D,t as O}from"../chunks/download-link.js";import{n as k,t as A}from"../chunks/statistics.js";const j=[`learner`,`beginner`,`casual`,`strong`,`expert`];function M(e,{expert:t,strong:n,casual:r,beginner:h}){let m=[0,t,n,r,h,2*h],x=[4,3.5,2.5,1.5,.5,0],C=m.findIndex(t=>t>e);if(C<0)return 0;let c=(e-m[C-1])/(m[C]-m[C-1]);return x[C-1]+c*(x[C]-x[C-1])}function N({games:e,limits:t}){let r=e.filter(({grade:e,helped:t})=>e&&!t).slice(0,40).reverse(),h=r.slice(-5).map(({grade:e})=>C(String(e)));return n`${p({description:u(`Your grade in each game. The latest, in order: {grades}.`,{grades:_(h)}),values:r.map(({error_rate:e})=>M(e,t)),gridlines:j.map((e,t)=>({value:t,label:C(e)})),base:0,cursor:r.length-1})}
    <p class="chart-ends quiet">
      <span>${g(r[0].at)}</span>
      <span>${g(r[r.length-1].at)}</span>
    </p>`}const P={resigned:{won:u(`Opponent resigned`),lost:u(`You resigned`)},timeout:{won:u(`Opponent ran out of time`),lost:u(`You ran out of time`)},abandoned:{won:u(`Opponent stopped playing`),lost:u(`You stopped playing`)}};function F(r){let{id:x,at:C,opponent:c,level:l,won:d,reason:f,totals:p,preset:a,rating:i,grade:_,helped:v}=r,y=d?`won`:`lost`,b=[g(C),i===null?r.daily?u(`Daily deal`):e(a):u(`Rating {rating}`,{rating:i}),P[f]?.[y],_&&t(_),v&&u(`Helped`)];return n`<li>
    <a class="review" href="/review/${x}">
      <span class="tag ${y}">${u(d?`Won`:`Lost`)}</span>
      <span class="against">
        <bdi translate=${l?m:`no`}>${l?h(l):c}</bdi>
        <small>${b.filter(Boolean).map(e=>n`<span>${e}</span> `)}</small>
      </span>
      <span class="score">${p[0]}–${p[1]} <small>${u(`Review`)}</small></span>
    </a>
    ${r.opponent_id?T({id:r.opponent_id,name:c}):m}
  </li>`}function I(e){let t=e.at(-1);return l(t?`/me/games?before=${encodeURIComponent(t)}`:`/me/games`)}async function L(e){let t=history.state?.cursors??[],r=await I(t),h=``;async function x(n){h=``;try{r=await I(n),t=n,history.replaceState({cursors:t},``)}catch(e){h=b(e)}e(),h||document.getElementById(`past-games`)?.focus()}return()=>n`<section class="paper sheet">
      <h2 id="past-games" tabindex="-1">${u(`Past games`)}</h2>
      <ol class="past-games">
        ${r.games.map(F)}
      </ol>
      ${r.next||t.length?n`<nav class="actions pager" aria-label=${u(`Pages of past games`)}>
      <button
        class="button"
        ?disabled=${!t.length}
        @click=${()=>x(t.slice(0,-1))}
      >
        ${u(`Newer`)}
      </button>
      <span>${u(`Page {number}`,{number:t.length+1})}</span>
      <button
        class="button"
        ?disabled=${!r.next}
        @click=${()=>x([...t,String(r.next)])}
      >
        ${u(`Older`)}
      </button>
    </nav>`:m}
      <p class="problem" role="alert">${h}</p>
      <p class="small">${E(u(`Download all my games`),O)}</p>
      ${D}
    </section>`}const R=n`<aside class="aside" aria-label=${u(`You are a guest`)}>
  <p>
    ${u(`You are a guest, so these games are kept for this browser only. An account keeps them on every device.`)}
  </p>
  <p class="actions">
    <a class="button primary" href=${w(`new`)}>${u(`Create an account`)}</a>
    <a class="button" href=${w(`sign-in`)}>${u(`Sign in`)}</a>
  </p>
</aside>`,z=e=>y(u(`No finished games yet`),u(`Finish a game and it will be here, with your wins, your gins and a review of your play.`),n`<a class="button primary" href="/">${u(`Play a game`)}</a>
      ${e?m:n`<a class="button" href=${w(`sign-in`)}>${u(`Sign in`)}</a>`}`),B=({rating:e,provisional:t},{ratings:r})=>n`<section class="paper sheet">
    <h2>
      ${r.length?u(`Rating {rating}`,{rating:`${e}`}):u(`No rating yet`)}
      ${r.length&&t?n`<span class="tag">${u(`Provisional`)}</span>`:m}
    </h2>
    ${r.length?function(e){let t=e.map(({rating:e})=>e),r=(Math.ceil(Math.min(...t)/50)-1)*50,h=Math.ceil((Math.max(...t)+1-r)/100)*50,m=[r,r+h,r+2*h].map(e=>({value:e,label:`${e}`})),[x,C]=[e[0],e[e.length-1]],c=f(`Your rating after each of {count} ranked game: first {first}, at best {best}, and last {last}.`,`Your rating after each of {count} ranked games: first {first}, at best {best}, and last {last}.`,t.length,{first:x.rating,best:Math.max(...t),last:C.rating});return n`${p({description:c,values:t,gridlines:m,base:r,cursor:t.length-1})}
    <p class="chart-ends quiet">
      <span>${g(x.at)}</span> <span>${g(C.at)}</span>
    </p>`}(r):n`<p>${u(`Play a ranked game to get one.`)}</p>`}
    <p class="actions">
      <a class="button" href="/?ranked">${u(`Play a ranked game`)}</a>
      <a class="button" href="/leaderboard">${u(`Leaderboard`)}</a>
    </p>
  </section>`,V=(e,{games:t,wins:n})=>({label:e,part:n,whole:t,note:t?u(`won {won} of {played}`,{won:i(n),played:i(t)}):u(`not played`)}),H=({levels:e,people:t})=>n`<section class="paper sheet">
      <h2>${u(`Against Hank`)}</h2>
      ${A(e.map(e=>V(C(e.level),e)))}
    </section>
    <section class="paper sheet">
      <h2>${u(`Against people`)}</h2>
      ${t.length?n`${(e=>n`${A(e.slice(0,6))}
    <details ?hidden=${e.length<=6}>
      <summary>${u(`More people`)}</summary>
      ${A(e.slice(6))}
    </details>`)(t.map(e=>V(e.name,e)))}
              <p><a href="/people">${u(`Challenge or block someone`)}</a></p>`:n`<p>
              ${d(`Nobody yet. It takes one link to <link>play a friend</link>.`,{link:S(`/guide/questions#friend`)})}
            </p>`}
    </section>`;v(async()=>{let{player:e}=await c();if(!e){let e=u(`This page shows the games of whoever is signed in.`);return s(x()?y(u(`Please sign in`),e):z(!1))}let t=()=>s(function(e,t,r,h){let{stats:x}=e;return n`
    ${e.player.kind===`guest`?R:m}
    ${k([{label:u(`Games`),value:i(x.games)},{label:u(`Wins`),value:i(x.wins),note:a(x.wins,x.games)},{label:u(`Winning streak`),value:i(x.streak)},{label:u(`Best streak`),value:i(x.best_streak)}])}
    <div class="columns">
      <div class="stack">
        ${function(e){let{recent:t}=e,r=t?f(`How your choices compare with Hank’s levels in {count} game, whatever the cards were. Helped games are left out.`,`How your choices compare with Hank’s levels in the last {count} games, whatever the cards were. Helped games are left out.`,t.games):u(`Hank grades each game after it ends. Play one out with no hint, undo, tutor or analysis board to get a grade.`);return n`<section id="grade" class="paper sheet grades">
    <h2>
      ${t?.grade?u(`Your grade: {level}`,{level:C(t.grade)}):u(`No grade yet`)}
    </h2>
    <p class="quiet small">${r}</p>
    ${t?N(e):m}
    <p class="actions"><a class="button" href="/puzzles">${u(`Practise with puzzles`)}</a></p>
  </section>`}(r)} ${e.rating===null?m:B(e,t)}
        ${(e=>n`<section class="paper sheet">
    <h2>${u(`Your hands`)}</h2>
    <table class="data-table">
      <tbody>
        ${[[u(`Hands won`),u(`{won} of {played}`,{won:i(e.hands_won),played:i(e.hands)})],[u(`Gins`),i(e.gins)],[u(`Big gins`),i(e.big_gins)],[u(`Undercuts made`),i(e.undercuts)],[u(`Undercuts suffered`),i(e.undercut_by)],[u(`Average points a hand`),i(e.points_per_hand)],[u(`Average deadwood at a knock`),e.deadwood_at_knock?i(e.deadwood_at_knock):`–`]].map(([e,t])=>n`<tr>
              <th scope="row">${e}</th>
              <td><b>${t}</b></td>
            </tr>`)}
      </tbody>
    </table>
  </section>`)(x)} ${H(t)}
      </div>
      <div class="stack">${h}</div>
    </div>
  `}(h,d,p,g())),[h,d,p,g]=await Promise.all([l(`/me`),l(`/me/profile`),l(`/me/progress`),L(t)]);o(e.name,{isName:!0}),r(e=>e&&o(e.name,{isName:!0})),h.stats.games?t():s(z(e.kind===`account`)),location.hash===`#grade`&&document.getElementById(`grade`)?.scrollIntoView()});