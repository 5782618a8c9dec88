import{Cn as e,Dt as t,Et as n,F as r,Gt as i,Ot as m,Sn as x,Tt as C,gn as c,qt as l}from"../chunks/common.js";import{_ as u,markup as d,ngettext as f}from"../lib/i18n.js";import{t as p}from"../chunks/chart.js";import{a,i as h,n as g,r as _}from"../chunks/format.js";import{a as v,i as y,n as b,o,r as S,s,t as w}from"../chunks/page.js";import{t as T}from"../chunks/challenge-link.js";import{n as E,r as D,t as O}from"../chunks/download-link.js";import{n as k,t as A}from"../chunks/statistics.js";const j=[`learner`,`beginner`,`casual`,`strong`,`expert`];function M(e,{expert:t,strong:n,casual:r,beginner:i}){let m=[0,t,n,r,i,2*i],x=[4,3.5,2.5,1.5,.5,0],C=m.findIndex(t=>t>e);if(C<0)return 0;let c=(e-m[C-1])/(m[C]-m[C-1]);return x[C-1]+c*(x[C]-x[C-1])}function N({games:n,limits:r}){let i=n.filter(({grade:e,helped:t})=>e&&!t).slice(0,40).reverse(),m=i.slice(-5).map(({grade:e})=>t(String(e)));return e`${p({description:u(`Your grade in each game. The latest, in order: {grades}.`,{grades:_(m)}),values:i.map(({error_rate:e})=>M(e,r)),gridlines:j.map((e,n)=>({value:n,label:t(e)})),base:0,cursor:i.length-1})}
    <p class="chart-ends quiet">
      <span>${g(i[0].at)}</span>
      <span>${g(i[i.length-1].at)}</span>
    </p>`}const P={resigned:{won:u(`Opponent resigned`),lost:u(`You resigned`)},timeout:{won:u(`Opponent ran out of time`),lost:u(`You ran out of time`)},abandoned:{won:u(`Opponent stopped playing`),lost:u(`You stopped playing`)}};function F(t){let{id:r,at:i,opponent:c,level:l,won:d,reason:f,totals:p,preset:a,rating:h,grade:_,helped:v}=t,y=d?`won`:`lost`,b=[g(i),h===null?t.daily?u(`Daily deal`):m(a):u(`Rating {rating}`,{rating:h}),P[f]?.[y],_&&C(_),v&&u(`Helped`)];return e`<li>
    <a class="review" href="/review/${r}">
      <span class="tag ${y}">${u(d?`Won`:`Lost`)}</span>
      <span class="against">
        <bdi translate=${l?x:`no`}>${l?n(l):c}</bdi>
        <small>${b.filter(Boolean).map(t=>e`<span>${t}</span> `)}</small>
      </span>
      <span class="score">${p[0]}–${p[1]} <small>${u(`Review`)}</small></span>
    </a>
    ${t.opponent_id?T({id:t.opponent_id,name:c}):x}
  </li>`}function I(e){let t=e.at(-1);return c(t?`/me/games?before=${encodeURIComponent(t)}`:`/me/games`)}async function L(t){let n=history.state?.cursors??[],r=await I(n),i=``;async function m(e){i=``;try{r=await I(e),n=e,history.replaceState({cursors:n},``)}catch(e){i=b(e)}t(),i||document.getElementById(`past-games`)?.focus()}return()=>e`<section class="paper sheet">
      <h2 id="past-games" tabindex="-1">${u(`Past games`)}</h2>
      <ol class="past-games">
        ${r.games.map(F)}
      </ol>
      ${r.next||n.length?e`<nav class="actions pager" aria-label=${u(`Pages of past games`)}>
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
    </nav>`:x}
      <p class="problem" role="alert">${i}</p>
      <p class="small">${E(u(`Download all my games`),O)}</p>
      ${D}
    </section>`}const R=e`<aside class="aside" aria-label=${u(`You are a guest`)}>
  <p>
    ${u(`You are a guest, so these games are kept for this browser only. An account keeps them on every device.`)}
  </p>
  <p class="actions">
    <a class="button primary" href=${w(`new`)}>${u(`Create an account`)}</a>
    <a class="button" href=${w(`sign-in`)}>${u(`Sign in`)}</a>
  </p>
</aside>`,z=t=>y(u(`No finished games yet`),u(`Finish a game and it will be here, with your wins, your gins and a review of your play.`),e`<a class="button primary" href="/">${u(`Play a game`)}</a>
      ${t?x:e`<a class="button" href=${w(`sign-in`)}>${u(`Sign in`)}</a>`}`),B=({rating:t,provisional:n},{ratings:r})=>e`<section class="paper sheet">
    <h2>
      ${r.length?u(`Rating {rating}`,{rating:`${t}`}):u(`No rating yet`)}
      ${r.length&&n?e`<span class="tag">${u(`Provisional`)}</span>`:x}
    </h2>
    ${r.length?function(t){let n=t.map(({rating:e})=>e),r=(Math.ceil(Math.min(...n)/50)-1)*50,i=Math.ceil((Math.max(...n)+1-r)/100)*50,m=[r,r+i,r+2*i].map(e=>({value:e,label:`${e}`})),[x,C]=[t[0],t[t.length-1]],c=f(`Your rating after each of {count} ranked game: first {first}, at best {best}, and last {last}.`,`Your rating after each of {count} ranked games: first {first}, at best {best}, and last {last}.`,n.length,{first:x.rating,best:Math.max(...n),last:C.rating});return e`${p({description:c,values:n,gridlines:m,base:r,cursor:n.length-1})}
    <p class="chart-ends quiet">
      <span>${g(x.at)}</span> <span>${g(C.at)}</span>
    </p>`}(r):e`<p>${u(`Play a ranked game to get one.`)}</p>`}
    <p class="actions">
      <a class="button" href="/?ranked">${u(`Play a ranked game`)}</a>
      <a class="button" href="/leaderboard">${u(`Leaderboard`)}</a>
    </p>
  </section>`,V=(e,{games:t,wins:n})=>({label:e,part:n,whole:t,note:t?u(`won {won} of {played}`,{won:h(n),played:h(t)}):u(`not played`)}),H=({levels:n,people:r})=>e`<section class="paper sheet">
      <h2>${u(`Against Hank`)}</h2>
      ${A(n.map(e=>V(t(e.level),e)))}
    </section>
    <section class="paper sheet">
      <h2>${u(`Against people`)}</h2>
      ${r.length?e`${(t=>e`${A(t.slice(0,6))}
    <details ?hidden=${t.length<=6}>
      <summary>${u(`More people`)}</summary>
      ${A(t.slice(6))}
    </details>`)(r.map(e=>V(e.name,e)))}
              <p><a href="/people">${u(`Challenge or block someone`)}</a></p>`:e`<p>
              ${d(`Nobody yet. It takes one link to <link>play a friend</link>.`,{link:S(`/guide/questions#friend`)})}
            </p>`}
    </section>`;v(async()=>{let{player:n}=await i();if(!n){let e=u(`This page shows the games of whoever is signed in.`);return s(l()?y(u(`Please sign in`),e):z(!1))}let m=()=>s(function(n,r,i,m){let{stats:C}=n;return e`
    ${n.player.kind===`guest`?R:x}
    ${k([{label:u(`Games`),value:h(C.games)},{label:u(`Wins`),value:h(C.wins),note:a(C.wins,C.games)},{label:u(`Winning streak`),value:h(C.streak)},{label:u(`Best streak`),value:h(C.best_streak)}])}
    <div class="columns">
      <div class="stack">
        ${function(n){let{recent:r}=n,i=r?f(`How your choices compare with Hank’s levels in {count} game, whatever the cards were. Helped games are left out.`,`How your choices compare with Hank’s levels in the last {count} games, whatever the cards were. Helped games are left out.`,r.games):u(`Hank grades each game after it ends. Play one out with no hint, undo, tutor or analysis board to get a grade.`);return e`<section id="grade" class="paper sheet grades">
    <h2>
      ${r?.grade?u(`Your grade: {level}`,{level:t(r.grade)}):u(`No grade yet`)}
    </h2>
    <p class="quiet small">${i}</p>
    ${r?N(n):x}
    <p class="actions"><a class="button" href="/puzzles">${u(`Practise with puzzles`)}</a></p>
  </section>`}(i)} ${n.rating===null?x:B(n,r)}
        ${(t=>e`<section class="paper sheet">
    <h2>${u(`Your hands`)}</h2>
    <table class="data-table">
      <tbody>
        ${[[u(`Hands won`),u(`{won} of {played}`,{won:h(t.hands_won),played:h(t.hands)})],[u(`Gins`),h(t.gins)],[u(`Big gins`),h(t.big_gins)],[u(`Undercuts made`),h(t.undercuts)],[u(`Undercuts suffered`),h(t.undercut_by)],[u(`Average points a hand`),h(t.points_per_hand)],[u(`Average deadwood at a knock`),t.deadwood_at_knock?h(t.deadwood_at_knock):`–`]].map(([t,n])=>e`<tr>
              <th scope="row">${t}</th>
              <td><b>${n}</b></td>
            </tr>`)}
      </tbody>
    </table>
  </section>`)(C)} ${H(r)}
      </div>
      <div class="stack">${m}</div>
    </div>
  `}(C,d,p,g())),[C,d,p,g]=await Promise.all([c(`/me`),c(`/me/profile`),c(`/me/progress`),L(m)]);o(n.name,{isName:!0}),r(e=>e&&o(e.name,{isName:!0})),C.stats.games?m():s(z(n.kind===`account`)),location.hash===`#grade`&&document.getElementById(`grade`)?.scrollIntoView()});