import{B as e,Dt as t,F as n,G as o,Mn as w,Nn as y,O,On as k,U as b,W as T,jn as u,kn as d,kt as x,nn as p,tn as E,z}from"../../chunks/common.js";import{_ as S,markup as _,ngettext as v}from"../../lib/i18n.js";import{a,c,f,g,h,i,l,m,n as D,r,s}from"../../chunks/page.js";import{n as A,t as j}from"../../chunks/statistics.js";const M={href:`/api/me/records`,name:`gin-games.zip`},N={resigned:{won:S(`Opponent resigned`),lost:S(`You resigned`)},timeout:{won:S(`Opponent ran out of time`),lost:S(`You ran out of time`)},abandoned:{won:S(`Opponent stopped playing`),lost:S(`You stopped playing`)}};function P(e){let{id:t,at:n,opponent:O,level:d,won:x,reason:p,totals:E,preset:z,rating:_,grade:v,helped:a}=e,c=x?`won`:`lost`,h=o(`coaching`),i=[f(n),_===null?T(`gameKind`,e)?.label??u(z):S(`Rating {rating}`,{rating:_}),N[p]?.[c],v&&g(v),a&&S(`Helped`)];return y`<li>
    <a class="review" href=${h?`/review/${t}`:w}>
      <span class="tag ${c}">${S(x?`Won`:`Lost`)}</span>
      <span class="against">
        <bdi translate=${d?w:`no`}>${d?k(d):O}</bdi>
        <small>${i.filter(Boolean).map(e=>y`<span>${e}</span> `)}</small>
      </span>
      <span class="score"
        >${E[0]}–${E[1]} <small>${h?S(`Review`):w}</small></span
      >
    </a>
    ${e.opponent_id?b(`playerLink`,{id:e.opponent_id,name:O}):w}
  </li>`}function F(e){let t=e.at(-1);return p(t?`/me/games?before=${encodeURIComponent(t)}`:`/me/games`)}async function I(e){let t=history.state?.cursors??[],n=await F(t),o=``;async function O(w){o=``;try{n=await F(w),t=w,history.replaceState({cursors:t},``)}catch(e){o=E(e)}e(),o||document.getElementById(`past-games`)?.focus()}return()=>y`<section class="paper sheet">
      <h2 id="past-games" tabindex="-1">${S(`Past games`)}</h2>
      <ol class="past-games plain-list">
        ${n.games.map(P)}
      </ol>
      ${n.next||t.length?y`<nav class="actions pager" aria-label=${S(`Pages of past games`)}>
      <button
        class="button"
        ?disabled=${!t.length}
        @click=${()=>O(t.slice(0,-1))}
      >
        ${S(`Newer`)}
      </button>
      <span>${S(`Page {number}`,{number:t.length+1})}</span>
      <button
        class="button"
        ?disabled=${!n.next}
        @click=${()=>O([...t,String(n.next)])}
      >
        ${S(`Older`)}
      </button>
    </nav>`:w}
      <p class="problem" role="alert">${o}</p>
      <p class="small">${D(S(`Download all my games`),M)}</p>
      ${r}
    </section>`}const L=y`<aside class="aside" aria-label=${S(`You are a guest`)}>
  <p>
    ${S(`You are a guest, so these games are kept for this browser only. An account keeps them on every device.`)}
  </p>
  <p class="actions">
    ${z(n(`sign-up`),S(`Create an account`),`button primary`)}
    ${z(n(`sign-in`),S(`Sign in`),`button`)}
  </p>
</aside>`,R=e=>i(S(`No finished games yet`),S(`Finish a game and it will be here, with your wins, your gins and a review of your play.`),y`<a class="button primary" href="/">${S(`Play a game`)}</a>
      ${e?w:z(n(`sign-in`),S(`Sign in`),`button`)}`),C=({rating:e,provisional:t},{ratings:n})=>y`<section class="paper sheet">
    <h2>
      ${n.length?S(`Rating {rating}`,{rating:`${e}`}):S(`No rating yet`)}
      ${n.length&&t?y`<span class="tag">${S(`Provisional`)}</span>`:w}
    </h2>
    ${n.length?function(e){let t=e.map(({rating:e})=>e),n=(Math.ceil(Math.min(...t)/50)-1)*50,o=Math.ceil((Math.max(...t)+1-n)/100)*50,w=[n,n+o,n+2*o].map(e=>({value:e,label:`${e}`})),[O,k]=[e[0],e[e.length-1]],b=v(`Your rating after each of {count} ranked game: first {first}, at best {best}, and last {last}.`,`Your rating after each of {count} ranked games: first {first}, at best {best}, and last {last}.`,t.length,{first:O.rating,best:Math.max(...t),last:k.rating});return y`${l({description:b,values:t,gridlines:w,base:n,cursor:t.length-1})}
    <p class="chart-ends quiet">
      <span>${f(O.at)}</span> <span>${f(k.at)}</span>
    </p>`}(n):y`<p>${S(`Play a ranked game to get one.`)}</p>`}
    <p class="actions">
      ${z(o(`lobby`)&&`/?ranked`,S(`Play a ranked game`),`button`)}
      <a class="button" href="/leaderboard">${S(`Leaderboard`)}</a>
    </p>
  </section>`,B=(e,{games:t,wins:n})=>({label:e,part:n,whole:t,note:t?S(`won {won} of {played}`,{won:m(n),played:m(t)}):S(`not played`)}),V=({levels:t,people:n})=>y`<section class="paper sheet">
      <h2>${S(`Against Hank`)}</h2>
      ${j(t.map(e=>B(d(e.level),e)))}
    </section>
    <section class="paper sheet">
      <h2>${S(`Against people`)}</h2>
      ${n.length?y`${(e=>y`${j(e.slice(0,6))}
    <details ?hidden=${e.length<=6}>
      <summary>${S(`More people`)}</summary>
      ${j(e.slice(6))}
    </details>`)(n.map(e=>B(e.name,e)))}
              <p>
                ${z(o(`challenges`)&&`/people`,S(`Challenge or block someone`))}
              </p>`:y`<p>
              ${_(`Nobody yet. It takes one link to <link>play a friend</link>.`,{link:e(o(`guide`)&&`/guide/questions#friend`)})}
            </p>`}
    </section>`;a(async()=>{let{player:e}=await t();if(!e){let e=S(`This page shows the games of whoever is signed in.`);return c(x()?i(S(`Please sign in`),e):R(!1))}let n=()=>c(function(e,t,n,o){let{stats:O}=e;return y`
    ${e.player.kind===`guest`?L:w}
    ${A([{label:S(`Games`),value:m(O.games)},{label:S(`Wins`),value:m(O.wins),note:h(O.wins,O.games)},{label:S(`Winning streak`),value:m(O.streak)},{label:S(`Best streak`),value:m(O.best_streak)}])}
    <div class="columns">
      <div class="stack">
        ${n} ${e.rating===null?w:C(e,t)} ${(e=>y`<section class="paper sheet">
    <h2>${S(`Your hands`)}</h2>
    <table class="data-table">
      <tbody>
        ${[[S(`Hands won`),S(`{won} of {played}`,{won:m(e.hands_won),played:m(e.hands)})],[S(`Gins`),m(e.gins)],[S(`Big gins`),m(e.big_gins)],[S(`Undercuts made`),m(e.undercuts)],[S(`Undercuts suffered`),m(e.undercut_by)],[S(`Average points a hand`),m(e.points_per_hand)],[S(`Average deadwood at a knock`),e.deadwood_at_knock?m(e.deadwood_at_knock):`–`]].map(([e,t])=>y`<tr>
              <th scope="row">${e}</th>
              <td><b>${t}</b></td>
            </tr>`)}
      </tbody>
    </table>
  </section>`)(O)}
        ${V(t)}
      </div>
      <div class="stack">${o}</div>
    </div>
  `}(o,k,T,u())),[o,k,T,u]=await Promise.all([p(`/me`),p(`/me/profile`),Promise.all(b(`inProfile`)),I(n)]);s(e.name,{isName:!0}),O(e=>e&&s(e.name,{isName:!0})),o.stats.games?n():c(R(e.kind===`account`)),location.hash===`#grade`&&document.getElementById(`grade`)?.scrollIntoView()});