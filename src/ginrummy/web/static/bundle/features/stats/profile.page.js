import{Ct as e,Dt as t,Mn as C,Mt as E,N,Nt as a,Ot as w,Tn as s,Tt as c,Yt as S,Zt as u,jn as y,jt as b,kt as T,wn as m,wt as h}from"../../chunks/common.js";import{_ as g,markup as _,ngettext as v}from"../../lib/i18n.js";import{d,f,i,l,n,o,p,r,t as D}from"../../chunks/page.js";import{n as O,r as k,t as A}from"../../chunks/download-link.js";import{n as j,t as M}from"../../chunks/statistics.js";const x={resigned:{won:g(`Opponent resigned`),lost:g(`You resigned`)},timeout:{won:g(`Opponent ran out of time`),lost:g(`You ran out of time`)},abandoned:{won:g(`Opponent stopped playing`),lost:g(`You stopped playing`)}};function P(t){let{id:N,at:w,opponent:s,level:S,won:u,reason:T,totals:m,preset:h,rating:_,grade:v,helped:d}=t,f=u?`won`:`lost`,i=a(`coaching`),n=[l(w),_===null?E(`gameKind`,t)?.label??c(h):g(`Rating {rating}`,{rating:_}),x[T]?.[f],v&&p(v),d&&g(`Helped`)];return C`<li>
    <a class="review" href=${i?`/review/${N}`:y}>
      <span class="tag ${f}">${g(u?`Won`:`Lost`)}</span>
      <span class="against">
        <bdi translate=${S?y:`no`}>${S?e(S):s}</bdi>
        <small>${n.filter(Boolean).map(e=>C`<span>${e}</span> `)}</small>
      </span>
      <span class="score"
        >${m[0]}–${m[1]} <small>${i?g(`Review`):y}</small></span
      >
    </a>
    ${t.opponent_id?b(`playerLink`,{id:t.opponent_id,name:s}):y}
  </li>`}function F(e){let t=e.at(-1);return s(t?`/me/games?before=${encodeURIComponent(t)}`:`/me/games`)}async function I(e){let t=history.state?.cursors??[],E=await F(t),N=``;async function a(C){N=``;try{E=await F(C),t=C,history.replaceState({cursors:t},``)}catch(e){N=m(e)}e(),N||document.getElementById(`past-games`)?.focus()}return()=>C`<section class="paper sheet">
      <h2 id="past-games" tabindex="-1">${g(`Past games`)}</h2>
      <ol class="past-games">
        ${E.games.map(P)}
      </ol>
      ${E.next||t.length?C`<nav class="actions pager" aria-label=${g(`Pages of past games`)}>
      <button
        class="button"
        ?disabled=${!t.length}
        @click=${()=>a(t.slice(0,-1))}
      >
        ${g(`Newer`)}
      </button>
      <span>${g(`Page {number}`,{number:t.length+1})}</span>
      <button
        class="button"
        ?disabled=${!E.next}
        @click=${()=>a([...t,String(E.next)])}
      >
        ${g(`Older`)}
      </button>
    </nav>`:y}
      <p class="problem" role="alert">${N}</p>
      <p class="small">${O(g(`Download all my games`),A)}</p>
      ${k}
    </section>`}const L=C`<aside class="aside" aria-label=${g(`You are a guest`)}>
  <p>
    ${g(`You are a guest, so these games are kept for this browser only. An account keeps them on every device.`)}
  </p>
  <p class="actions">
    ${w(t(`sign-up`),g(`Create an account`),`button primary`)}
    ${w(t(`sign-in`),g(`Sign in`),`button`)}
  </p>
</aside>`,R=e=>D(g(`No finished games yet`),g(`Finish a game and it will be here, with your wins, your gins and a review of your play.`),C`<a class="button primary" href="/">${g(`Play a game`)}</a>
      ${e?y:w(t(`sign-in`),g(`Sign in`),`button`)}`),z=({rating:e,provisional:t},{ratings:E})=>C`<section class="paper sheet">
    <h2>
      ${E.length?g(`Rating {rating}`,{rating:`${e}`}):g(`No rating yet`)}
      ${E.length&&t?C`<span class="tag">${g(`Provisional`)}</span>`:y}
    </h2>
    ${E.length?function(e){let t=e.map(({rating:e})=>e),E=(Math.ceil(Math.min(...t)/50)-1)*50,N=Math.ceil((Math.max(...t)+1-E)/100)*50,a=[E,E+N,E+2*N].map(e=>({value:e,label:`${e}`})),[w,s]=[e[0],e[e.length-1]],c=v(`Your rating after each of {count} ranked game: first {first}, at best {best}, and last {last}.`,`Your rating after each of {count} ranked games: first {first}, at best {best}, and last {last}.`,t.length,{first:w.rating,best:Math.max(...t),last:s.rating});return C`${o({description:c,values:t,gridlines:a,base:E,cursor:t.length-1})}
    <p class="chart-ends quiet">
      <span>${l(w.at)}</span> <span>${l(s.at)}</span>
    </p>`}(E):C`<p>${g(`Play a ranked game to get one.`)}</p>`}
    <p class="actions">
      ${w(a(`lobby`)&&`/?ranked`,g(`Play a ranked game`),`button`)}
      <a class="button" href="/leaderboard">${g(`Leaderboard`)}</a>
    </p>
  </section>`,B=(e,{games:t,wins:C})=>({label:e,part:C,whole:t,note:t?g(`won {won} of {played}`,{won:d(C),played:d(t)}):g(`not played`)}),V=({levels:e,people:t})=>C`<section class="paper sheet">
      <h2>${g(`Against Hank`)}</h2>
      ${M(e.map(e=>B(h(e.level),e)))}
    </section>
    <section class="paper sheet">
      <h2>${g(`Against people`)}</h2>
      ${t.length?C`${(e=>C`${M(e.slice(0,6))}
    <details ?hidden=${e.length<=6}>
      <summary>${g(`More people`)}</summary>
      ${M(e.slice(6))}
    </details>`)(t.map(e=>B(e.name,e)))}
              <p>
                ${w(a(`challenges`)&&`/people`,g(`Challenge or block someone`))}
              </p>`:C`<p>
              ${_(`Nobody yet. It takes one link to <link>play a friend</link>.`,{link:T(a(`guide`)&&`/guide/questions#friend`)})}
            </p>`}
    </section>`;n(async()=>{let{player:e}=await S();if(!e){let e=g(`This page shows the games of whoever is signed in.`);return i(u()?D(g(`Please sign in`),e):R(!1))}let t=()=>i(function(e,t,E,N){let{stats:a}=e;return C`
    ${e.player.kind===`guest`?L:y}
    ${j([{label:g(`Games`),value:d(a.games)},{label:g(`Wins`),value:d(a.wins),note:f(a.wins,a.games)},{label:g(`Winning streak`),value:d(a.streak)},{label:g(`Best streak`),value:d(a.best_streak)}])}
    <div class="columns">
      <div class="stack">
        ${E} ${e.rating===null?y:z(e,t)} ${(e=>C`<section class="paper sheet">
    <h2>${g(`Your hands`)}</h2>
    <table class="data-table">
      <tbody>
        ${[[g(`Hands won`),g(`{won} of {played}`,{won:d(e.hands_won),played:d(e.hands)})],[g(`Gins`),d(e.gins)],[g(`Big gins`),d(e.big_gins)],[g(`Undercuts made`),d(e.undercuts)],[g(`Undercuts suffered`),d(e.undercut_by)],[g(`Average points a hand`),d(e.points_per_hand)],[g(`Average deadwood at a knock`),e.deadwood_at_knock?d(e.deadwood_at_knock):`–`]].map(([e,t])=>C`<tr>
              <th scope="row">${e}</th>
              <td><b>${t}</b></td>
            </tr>`)}
      </tbody>
    </table>
  </section>`)(a)}
        ${V(t)}
      </div>
      <div class="stack">${N}</div>
    </div>
  `}(E,a,w,c())),[E,a,w,c]=await Promise.all([s(`/me`),s(`/me/profile`),Promise.all(b(`inProfile`)),I(t)]);r(e.name,{isName:!0}),N(e=>e&&r(e.name,{isName:!0})),E.stats.games?t():i(R(e.kind===`account`)),location.hash===`#grade`&&document.getElementById(`grade`)?.scrollIntoView()});