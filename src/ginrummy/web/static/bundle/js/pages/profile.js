import{Dt as e,Et as t,F as n,Jt as _,Kt as h,Ot as m,Tn as o,kt as C,vn as c,wn as l}from"../chunks/common.js";import{_ as u,markup as d,ngettext as f}from"../lib/i18n.js";import{t as p}from"../chunks/chart.js";import{a,i,n as g,r}from"../chunks/format.js";import{a as v,i as y,n as b,o as x,r as S,s,t as w}from"../chunks/page.js";import{t as T}from"../chunks/challenge-link.js";import{n as E,r as D,t as O}from"../chunks/download-link.js";import{n as k,t as A}from"../chunks/statistics.js";const j=[`learner`,`beginner`,`casual`,`strong`,`expert`];function M(e,{expert:t,strong:n,casual:_,beginner:h}){let m=[0,t,n,_,h,2*h],o=[4,3.5,2.5,1.5,.5,0],C=m.findIndex(t=>t>e);if(C<0)return 0;let c=(e-m[C-1])/(m[C]-m[C-1]);return o[C-1]+c*(o[C]-o[C-1])}function N({games:e,limits:t}){let n=e.filter(({grade:e,helped:t})=>e&&!t).slice(0,40).reverse(),_=n.slice(-5).map(({grade:e})=>m(String(e)));return o`${p({description:u(`Your grade in each game. The latest, in order: {grades}.`,{grades:r(_)}),values:n.map(({error_rate:e})=>M(e,t)),gridlines:j.map((e,t)=>({value:t,label:m(e)})),base:0,cursor:n.length-1})}
    <p class="chart-ends quiet">
      <span>${g(n[0].at)}</span>
      <span>${g(n[n.length-1].at)}</span>
    </p>`}const P={resigned:{won:u(`Opponent resigned`),lost:u(`You resigned`)},timeout:{won:u(`Opponent ran out of time`),lost:u(`You ran out of time`)},abandoned:{won:u(`Opponent stopped playing`),lost:u(`You stopped playing`)}};function F(n){let{id:_,at:h,opponent:m,level:c,won:d,reason:f,totals:p,preset:a,rating:i,grade:r,helped:v}=n,y=d?`won`:`lost`,b=[g(h),i===null?n.daily?u(`Daily deal`):C(a):u(`Rating {rating}`,{rating:i}),P[f]?.[y],r&&t(r),v&&u(`Helped`)];return o`<li>
    <a class="review" href="/review/${_}">
      <span class="tag ${y}">${u(d?`Won`:`Lost`)}</span>
      <span class="against">
        <bdi translate=${c?l:`no`}>${c?e(c):m}</bdi>
        <small>${b.filter(Boolean).map(e=>o`<span>${e}</span> `)}</small>
      </span>
      <span class="score">${p[0]}–${p[1]} <small>${u(`Review`)}</small></span>
    </a>
    ${n.opponent_id?T({id:n.opponent_id,name:m}):l}
  </li>`}function I(e){let t=e.at(-1);return c(t?`/me/games?before=${encodeURIComponent(t)}`:`/me/games`)}async function L(e){let t=history.state?.cursors??[],n=await I(t),_=``;async function h(h){_=``;try{n=await I(h),t=h,history.replaceState({cursors:t},``)}catch(e){_=b(e)}e(),_||document.getElementById(`past-games`)?.focus()}return()=>o`<section class="paper sheet">
      <h2 id="past-games" tabindex="-1">${u(`Past games`)}</h2>
      <ol class="past-games">
        ${n.games.map(F)}
      </ol>
      ${n.next||t.length?o`<nav class="actions pager" aria-label=${u(`Pages of past games`)}>
      <button
        class="button"
        ?disabled=${!t.length}
        @click=${()=>h(t.slice(0,-1))}
      >
        ${u(`Newer`)}
      </button>
      <span>${u(`Page {number}`,{number:t.length+1})}</span>
      <button
        class="button"
        ?disabled=${!n.next}
        @click=${()=>h([...t,String(n.next)])}
      >
        ${u(`Older`)}
      </button>
    </nav>`:l}
      <p class="problem" role="alert">${_}</p>
      <p class="small">${E(u(`Download all my games`),O)}</p>
      ${D}
    </section>`}const R=o`<aside class="aside" aria-label=${u(`You are a guest`)}>
  <p>
    ${u(`You are a guest, so these games are kept for this browser only. An account keeps them on every device.`)}
  </p>
  <p class="actions">
    <a class="button primary" href=${w(`new`)}>${u(`Create an account`)}</a>
    <a class="button" href=${w(`sign-in`)}>${u(`Sign in`)}</a>
  </p>
</aside>`,z=e=>y(u(`No finished games yet`),u(`Finish a game and it will be here, with your wins, your gins and a review of your play.`),o`<a class="button primary" href="/">${u(`Play a game`)}</a>
      ${e?l:o`<a class="button" href=${w(`sign-in`)}>${u(`Sign in`)}</a>`}`),B=({rating:e,provisional:t},{ratings:n})=>o`<section class="paper sheet">
    <h2>
      ${n.length?u(`Rating {rating}`,{rating:`${e}`}):u(`No rating yet`)}
      ${n.length&&t?o`<span class="tag">${u(`Provisional`)}</span>`:l}
    </h2>
    ${n.length?function(e){let t=e.map(({rating:e})=>e),n=(Math.ceil(Math.min(...t)/50)-1)*50,_=Math.ceil((Math.max(...t)+1-n)/100)*50,h=[n,n+_,n+2*_].map(e=>({value:e,label:`${e}`})),[m,C]=[e[0],e[e.length-1]],c=f(`Your rating after each of {count} ranked game: first {first}, at best {best}, and last {last}.`,`Your rating after each of {count} ranked games: first {first}, at best {best}, and last {last}.`,t.length,{first:m.rating,best:Math.max(...t),last:C.rating});return o`${p({description:c,values:t,gridlines:h,base:n,cursor:t.length-1})}
    <p class="chart-ends quiet">
      <span>${g(m.at)}</span> <span>${g(C.at)}</span>
    </p>`}(n):o`<p>${u(`Play a ranked game to get one.`)}</p>`}
    <p class="actions">
      <a class="button" href="/?ranked">${u(`Play a ranked game`)}</a>
      <a class="button" href="/leaderboard">${u(`Leaderboard`)}</a>
    </p>
  </section>`,V=(e,{games:t,wins:n})=>({label:e,part:n,whole:t,note:t?u(`won {won} of {played}`,{won:i(n),played:i(t)}):u(`not played`)}),H=({levels:e,people:t})=>o`<section class="paper sheet">
      <h2>${u(`Against Hank`)}</h2>
      ${A(e.map(e=>V(m(e.level),e)))}
    </section>
    <section class="paper sheet">
      <h2>${u(`Against people`)}</h2>
      ${t.length?o`${(e=>o`${A(e.slice(0,6))}
    <details ?hidden=${e.length<=6}>
      <summary>${u(`More people`)}</summary>
      ${A(e.slice(6))}
    </details>`)(t.map(e=>V(e.name,e)))}
              <p><a href="/people">${u(`Challenge or block someone`)}</a></p>`:o`<p>
              ${d(`Nobody yet. It takes one link to <link>play a friend</link>.`,{link:S(`/guide/questions#friend`)})}
            </p>`}
    </section>`;v(async()=>{let{player:e}=await h();if(!e){let e=u(`This page shows the games of whoever is signed in.`);return s(_()?y(u(`Please sign in`),e):z(!1))}let t=()=>s(function(e,t,n,_){let{stats:h}=e;return o`
    ${e.player.kind===`guest`?R:l}
    ${k([{label:u(`Games`),value:i(h.games)},{label:u(`Wins`),value:i(h.wins),note:a(h.wins,h.games)},{label:u(`Winning streak`),value:i(h.streak)},{label:u(`Best streak`),value:i(h.best_streak)}])}
    <div class="columns">
      <div class="stack">
        ${function(e){let{recent:t}=e,n=t?f(`How your choices compare with Hank’s levels in {count} game, whatever the cards were. Helped games are left out.`,`How your choices compare with Hank’s levels in the last {count} games, whatever the cards were. Helped games are left out.`,t.games):u(`Hank grades each game after it ends. Play one out with no hint, undo, tutor or analysis board to get a grade.`);return o`<section id="grade" class="paper sheet grades">
    <h2>
      ${t?.grade?u(`Your grade: {level}`,{level:m(t.grade)}):u(`No grade yet`)}
    </h2>
    <p class="quiet small">${n}</p>
    ${t?N(e):l}
    <p class="actions"><a class="button" href="/puzzles">${u(`Practise with puzzles`)}</a></p>
  </section>`}(n)} ${e.rating===null?l:B(e,t)}
        ${(e=>o`<section class="paper sheet">
    <h2>${u(`Your hands`)}</h2>
    <table class="data-table">
      <tbody>
        ${[[u(`Hands won`),u(`{won} of {played}`,{won:i(e.hands_won),played:i(e.hands)})],[u(`Gins`),i(e.gins)],[u(`Big gins`),i(e.big_gins)],[u(`Undercuts made`),i(e.undercuts)],[u(`Undercuts suffered`),i(e.undercut_by)],[u(`Average points a hand`),i(e.points_per_hand)],[u(`Average deadwood at a knock`),e.deadwood_at_knock?i(e.deadwood_at_knock):`–`]].map(([e,t])=>o`<tr>
              <th scope="row">${e}</th>
              <td><b>${t}</b></td>
            </tr>`)}
      </tbody>
    </table>
  </section>`)(h)} ${H(t)}
      </div>
      <div class="stack">${_}</div>
    </div>
  `}(C,d,p,g())),[C,d,p,g]=await Promise.all([c(`/me`),c(`/me/profile`),c(`/me/progress`),L(t)]);x(e.name,{isName:!0}),n(e=>e&&x(e.name,{isName:!0})),C.stats.games?t():s(z(e.kind===`account`)),location.hash===`#grade`&&document.getElementById(`grade`)?.scrollIntoView()});