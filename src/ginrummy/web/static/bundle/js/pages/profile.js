import{Cn as e,Dt as t,Et as n,F as r,Gt as h,Ot as m,Tt as x,_n as C,qt as c,wn as l}from"../chunks/common.js";import{_ as u,markup as d,ngettext as f}from"../lib/i18n.js";import{t as p}from"../chunks/chart.js";import{a,i,n as g,r as _}from"../chunks/format.js";import{a as v,i as y,n as b,o,r as S,s,t as w}from"../chunks/page.js";import{t as T}from"../chunks/challenge-link.js";import{n as E,r as D,t as O}from"../chunks/download-link.js";import{n as k,t as A}from"../chunks/statistics.js";const j=[`learner`,`beginner`,`casual`,`strong`,`expert`];function M(e,{expert:t,strong:n,casual:r,beginner:h}){let m=[0,t,n,r,h,2*h],x=[4,3.5,2.5,1.5,.5,0],C=m.findIndex(t=>t>e);if(C<0)return 0;let c=(e-m[C-1])/(m[C]-m[C-1]);return x[C-1]+c*(x[C]-x[C-1])}function N({games:e,limits:n}){let r=e.filter(({grade:e,helped:t})=>e&&!t).slice(0,40).reverse(),h=r.slice(-5).map(({grade:e})=>t(String(e)));return l`${p({description:u(`Your grade in each game. The latest, in order: {grades}.`,{grades:_(h)}),values:r.map(({error_rate:e})=>M(e,n)),gridlines:j.map((e,n)=>({value:n,label:t(e)})),base:0,cursor:r.length-1})}
    <p class="chart-ends quiet">
      <span>${g(r[0].at)}</span>
      <span>${g(r[r.length-1].at)}</span>
    </p>`}const P={resigned:{won:u(`Opponent resigned`),lost:u(`You resigned`)},timeout:{won:u(`Opponent ran out of time`),lost:u(`You ran out of time`)},abandoned:{won:u(`Opponent stopped playing`),lost:u(`You stopped playing`)}};function F(t){let{id:r,at:h,opponent:C,level:c,won:d,reason:f,totals:p,preset:a,rating:i,grade:_,helped:v}=t,y=d?`won`:`lost`,b=[g(h),i===null?t.daily?u(`Daily deal`):m(a):u(`Rating {rating}`,{rating:i}),P[f]?.[y],_&&x(_),v&&u(`Helped`)];return l`<li>
    <a class="review" href="/review/${r}">
      <span class="tag ${y}">${u(d?`Won`:`Lost`)}</span>
      <span class="against">
        <bdi translate=${c?e:`no`}>${c?n(c):C}</bdi>
        <small>${b.filter(Boolean).map(e=>l`<span>${e}</span> `)}</small>
      </span>
      <span class="score">${p[0]}–${p[1]} <small>${u(`Review`)}</small></span>
    </a>
    ${t.opponent_id?T({id:t.opponent_id,name:C}):e}
  </li>`}function I(e){let t=e.at(-1);return C(t?`/me/games?before=${encodeURIComponent(t)}`:`/me/games`)}async function L(t){let n=history.state?.cursors??[],r=await I(n),h=``;async function m(e){h=``;try{r=await I(e),n=e,history.replaceState({cursors:n},``)}catch(e){h=b(e)}t(),h||document.getElementById(`past-games`)?.focus()}return()=>l`<section class="paper sheet">
      <h2 id="past-games" tabindex="-1">${u(`Past games`)}</h2>
      <ol class="past-games">
        ${r.games.map(F)}
      </ol>
      ${r.next||n.length?l`<nav class="actions pager" aria-label=${u(`Pages of past games`)}>
      <button
        class="button"
        ?disabled=${!n.length}
        @click=${()=>m(n.slice(0,-1))}
      >
        ${u(`Newer`)}
      </button>
      <span>${u(`Page {number}`,{number:n.length+1})}</span>
      <button
        class="button"
        ?disabled=${!r.next}
        @click=${()=>m([...n,String(r.next)])}
      >
        ${u(`Older`)}
      </button>
    </nav>`:e}
      <p class="problem" role="alert">${h}</p>
      <p class="small">${E(u(`Download all my games`),O)}</p>
      ${D}
    </section>`}const R=l`<aside class="aside" aria-label=${u(`You are a guest`)}>
  <p>
    ${u(`You are a guest, so these games are kept for this browser only. An account keeps them on every device.`)}
  </p>
  <p class="actions">
    <a class="button primary" href=${w(`new`)}>${u(`Create an account`)}</a>
    <a class="button" href=${w(`sign-in`)}>${u(`Sign in`)}</a>
  </p>
</aside>`,z=t=>y(u(`No finished games yet`),u(`Finish a game and it will be here, with your wins, your gins and a review of your play.`),l`<a class="button primary" href="/">${u(`Play a game`)}</a>
      ${t?e:l`<a class="button" href=${w(`sign-in`)}>${u(`Sign in`)}</a>`}`),B=({rating:t,provisional:n},{ratings:r})=>l`<section class="paper sheet">
    <h2>
      ${r.length?u(`Rating {rating}`,{rating:`${t}`}):u(`No rating yet`)}
      ${r.length&&n?l`<span class="tag">${u(`Provisional`)}</span>`:e}
    </h2>
    ${r.length?function(e){let t=e.map(({rating:e})=>e),n=(Math.ceil(Math.min(...t)/50)-1)*50,r=Math.ceil((Math.max(...t)+1-n)/100)*50,h=[n,n+r,n+2*r].map(e=>({value:e,label:`${e}`})),[m,x]=[e[0],e[e.length-1]],C=f(`Your rating after each of {count} ranked game: first {first}, at best {best}, and last {last}.`,`Your rating after each of {count} ranked games: first {first}, at best {best}, and last {last}.`,t.length,{first:m.rating,best:Math.max(...t),last:x.rating});return l`${p({description:C,values:t,gridlines:h,base:n,cursor:t.length-1})}
    <p class="chart-ends quiet">
      <span>${g(m.at)}</span> <span>${g(x.at)}</span>
    </p>`}(r):l`<p>${u(`Play a ranked game to get one.`)}</p>`}
    <p class="actions">
      <a class="button" href="/?ranked">${u(`Play a ranked game`)}</a>
      <a class="button" href="/leaderboard">${u(`Leaderboard`)}</a>
    </p>
  </section>`,V=(e,{games:t,wins:n})=>({label:e,part:n,whole:t,note:t?u(`won {won} of {played}`,{won:i(n),played:i(t)}):u(`not played`)}),H=({levels:e,people:n})=>l`<section class="paper sheet">
      <h2>${u(`Against Hank`)}</h2>
      ${A(e.map(e=>V(t(e.level),e)))}
    </section>
    <section class="paper sheet">
      <h2>${u(`Against people`)}</h2>
      ${n.length?l`${(e=>l`${A(e.slice(0,6))}
    <details ?hidden=${e.length<=6}>
      <summary>${u(`More people`)}</summary>
      ${A(e.slice(6))}
    </details>`)(n.map(e=>V(e.name,e)))}
              <p><a href="/people">${u(`Challenge or block someone`)}</a></p>`:l`<p>
              ${d(`Nobody yet. It takes one link to <link>play a friend</link>.`,{link:S(`/guide/questions#friend`)})}
            </p>`}
    </section>`;v(async()=>{let{player:n}=await h();if(!n){let e=u(`This page shows the games of whoever is signed in.`);return s(c()?y(u(`Please sign in`),e):z(!1))}let m=()=>s(function(n,r,h,m){let{stats:x}=n;return l`
    ${n.player.kind===`guest`?R:e}
    ${k([{label:u(`Games`),value:i(x.games)},{label:u(`Wins`),value:i(x.wins),note:a(x.wins,x.games)},{label:u(`Winning streak`),value:i(x.streak)},{label:u(`Best streak`),value:i(x.best_streak)}])}
    <div class="columns">
      <div class="stack">
        ${function(n){let{recent:r}=n,h=r?f(`How your choices compare with Hank’s levels in {count} game, whatever the cards were. Helped games are left out.`,`How your choices compare with Hank’s levels in the last {count} games, whatever the cards were. Helped games are left out.`,r.games):u(`Hank grades each game after it ends. Play one out with no hint, undo, tutor or analysis board to get a grade.`);return l`<section id="grade" class="paper sheet grades">
    <h2>
      ${r?.grade?u(`Your grade: {level}`,{level:t(r.grade)}):u(`No grade yet`)}
    </h2>
    <p class="quiet small">${h}</p>
    ${r?N(n):e}
    <p class="actions"><a class="button" href="/puzzles">${u(`Practise with puzzles`)}</a></p>
  </section>`}(h)} ${n.rating===null?e:B(n,r)}
        ${(e=>l`<section class="paper sheet">
    <h2>${u(`Your hands`)}</h2>
    <table class="data-table">
      <tbody>
        ${[[u(`Hands won`),u(`{won} of {played}`,{won:i(e.hands_won),played:i(e.hands)})],[u(`Gins`),i(e.gins)],[u(`Big gins`),i(e.big_gins)],[u(`Undercuts made`),i(e.undercuts)],[u(`Undercuts suffered`),i(e.undercut_by)],[u(`Average points a hand`),i(e.points_per_hand)],[u(`Average deadwood at a knock`),e.deadwood_at_knock?i(e.deadwood_at_knock):`–`]].map(([e,t])=>l`<tr>
              <th scope="row">${e}</th>
              <td><b>${t}</b></td>
            </tr>`)}
      </tbody>
    </table>
  </section>`)(x)} ${H(r)}
      </div>
      <div class="stack">${m}</div>
    </div>
  `}(x,d,p,g())),[x,d,p,g]=await Promise.all([C(`/me`),C(`/me/profile`),C(`/me/progress`),L(m)]);o(n.name,{isName:!0}),r(e=>e&&o(e.name,{isName:!0})),x.stats.games?m():s(z(n.kind===`account`)),location.hash===`#grade`&&document.getElementById(`grade`)?.scrollIntoView()});