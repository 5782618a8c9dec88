import{B as e,Dt as t,F as n,G as E,Mn as C,Nn as y,O,On as k,U as b,W as l,jn as u,kn as x,kt as f,nn as D,tn as w,z}from"../../chunks/common.js";import{_ as g,markup as _,ngettext as v}from"../../lib/i18n.js";import{a,c,d,h,i,m,n as T,o,p,r,s}from"../../chunks/page.js";import{n as A,t as j}from"../../chunks/statistics.js";const M={href:`/api/me/records`,name:`gin-games.zip`},N={resigned:{won:g(`Opponent resigned`),lost:g(`You resigned`)},timeout:{won:g(`Opponent ran out of time`),lost:g(`You ran out of time`)},abandoned:{won:g(`Opponent stopped playing`),lost:g(`You stopped playing`)}};function P(e){let{id:t,at:n,opponent:O,level:x,won:f,reason:D,totals:w,preset:z,rating:_,grade:v,helped:a}=e,c=f?`won`:`lost`,i=E(`coaching`),m=[d(n),_===null?l(`gameKind`,e)?.label??u(z):g(`Rating {rating}`,{rating:_}),N[D]?.[c],v&&h(v),a&&g(`Helped`)];return y`<li>
    <a class="review" href=${i?`/review/${t}`:C}>
      <span class="tag ${c}">${g(f?`Won`:`Lost`)}</span>
      <span class="against">
        <bdi translate=${x?C:`no`}>${x?k(x):O}</bdi>
        <small>${m.filter(Boolean).map(e=>y`<span>${e}</span> `)}</small>
      </span>
      <span class="score"
        >${w[0]}–${w[1]} <small>${i?g(`Review`):C}</small></span
      >
    </a>
    ${e.opponent_id?b(`playerLink`,{id:e.opponent_id,name:O}):C}
  </li>`}function F(e){let t=e.at(-1);return D(t?`/me/games?before=${encodeURIComponent(t)}`:`/me/games`)}async function I(e){let t=history.state?.cursors??[],n=await F(t),E=``;async function O(C){E=``;try{n=await F(C),t=C,history.replaceState({cursors:t},``)}catch(e){E=w(e)}e(),E||document.getElementById(`past-games`)?.focus()}return()=>y`<section class="paper sheet">
      <h2 id="past-games" tabindex="-1">${g(`Past games`)}</h2>
      <ol class="past-games plain-list">
        ${n.games.map(P)}
      </ol>
      ${n.next||t.length?y`<nav class="actions pager" aria-label=${g(`Pages of past games`)}>
      <button
        class="button"
        ?disabled=${!t.length}
        @click=${()=>O(t.slice(0,-1))}
      >
        ${g(`Newer`)}
      </button>
      <span>${g(`Page {number}`,{number:t.length+1})}</span>
      <button
        class="button"
        ?disabled=${!n.next}
        @click=${()=>O([...t,String(n.next)])}
      >
        ${g(`Older`)}
      </button>
    </nav>`:C}
      <p class="problem" role="alert">${E}</p>
      <p class="small">${T(g(`Download all my games`),M)}</p>
      ${r}
    </section>`}const L=y`<aside class="aside" aria-label=${g(`You are a guest`)}>
  <p>
    ${g(`You are a guest, so these games are kept for this browser only. An account keeps them on every device.`)}
  </p>
  <p class="actions">
    ${z(n(`sign-up`),g(`Create an account`),`button primary`)}
    ${z(n(`sign-in`),g(`Sign in`),`button`)}
  </p>
</aside>`,R=e=>i(g(`No finished games yet`),g(`Finish a game and it will be here, with your wins, your gins and a review of your play.`),y`<a class="button primary" href="/">${g(`Play a game`)}</a>
      ${e?C:z(n(`sign-in`),g(`Sign in`),`button`)}`),S=({rating:e,provisional:t},{ratings:n})=>y`<section class="paper sheet">
    <h2>
      ${n.length?g(`Rating {rating}`,{rating:`${e}`}):g(`No rating yet`)}
      ${n.length&&t?y`<span class="tag">${g(`Provisional`)}</span>`:C}
    </h2>
    ${n.length?function(e){let t=e.map(({rating:e})=>e),n=(Math.ceil(Math.min(...t)/50)-1)*50,E=Math.ceil((Math.max(...t)+1-n)/100)*50,C=[n,n+E,n+2*E].map(e=>({value:e,label:`${e}`})),[O,k]=[e[0],e[e.length-1]],b=v(`Your rating after each of {count} ranked game: first {first}, at best {best}, and last {last}.`,`Your rating after each of {count} ranked games: first {first}, at best {best}, and last {last}.`,t.length,{first:O.rating,best:Math.max(...t),last:k.rating});return y`${c({description:b,values:t,gridlines:C,base:n,cursor:t.length-1})}
    <p class="chart-ends quiet">
      <span>${d(O.at)}</span> <span>${d(k.at)}</span>
    </p>`}(n):y`<p>${g(`Play a ranked game to get one.`)}</p>`}
    <p class="actions">
      ${z(E(`lobby`)&&`/?ranked`,g(`Play a ranked game`),`button`)}
      <a class="button" href="/leaderboard">${g(`Leaderboard`)}</a>
    </p>
  </section>`,B=(e,{games:t,wins:n})=>({label:e,part:n,whole:t,note:t?g(`won {won} of {played}`,{won:p(n),played:p(t)}):g(`not played`)}),V=({levels:t,people:n})=>y`<section class="paper sheet">
      <h2>${g(`Against Hank`)}</h2>
      ${j(t.map(e=>B(x(e.level),e)))}
    </section>
    <section class="paper sheet">
      <h2>${g(`Against people`)}</h2>
      ${n.length?y`${(e=>y`${j(e.slice(0,6))}
    <details ?hidden=${e.length<=6}>
      <summary>${g(`More people`)}</summary>
      ${j(e.slice(6))}
    </details>`)(n.map(e=>B(e.name,e)))}
              <p>
                ${z(E(`challenges`)&&`/people`,g(`Challenge or block someone`))}
              </p>`:y`<p>
              ${_(`Nobody yet. It takes one link to <link>play a friend</link>.`,{link:e(E(`guide`)&&`/guide/questions#friend`)})}
            </p>`}
    </section>`;a(async()=>{let{player:e}=await t();if(!e){let e=g(`This page shows the games of whoever is signed in.`);return s(f()?i(g(`Please sign in`),e):R(!1))}let n=()=>s(function(e,t,n,E){let{stats:O}=e;return y`
    ${e.player.kind===`guest`?L:C}
    ${A([{label:g(`Games`),value:p(O.games)},{label:g(`Wins`),value:p(O.wins),note:m(O.wins,O.games)},{label:g(`Winning streak`),value:p(O.streak)},{label:g(`Best streak`),value:p(O.best_streak)}])}
    <div class="columns">
      <div class="stack">
        ${n} ${e.rating===null?C:S(e,t)} ${(e=>y`<section class="paper sheet">
    <h2>${g(`Your hands`)}</h2>
    <table class="data-table">
      <tbody>
        ${[[g(`Hands won`),g(`{won} of {played}`,{won:p(e.hands_won),played:p(e.hands)})],[g(`Gins`),p(e.gins)],[g(`Big gins`),p(e.big_gins)],[g(`Undercuts made`),p(e.undercuts)],[g(`Undercuts suffered`),p(e.undercut_by)],[g(`Average points a hand`),p(e.points_per_hand)],[g(`Average deadwood at a knock`),e.deadwood_at_knock?p(e.deadwood_at_knock):`–`]].map(([e,t])=>y`<tr>
              <th scope="row">${e}</th>
              <td><b>${t}</b></td>
            </tr>`)}
      </tbody>
    </table>
  </section>`)(O)}
        ${V(t)}
      </div>
      <div class="stack">${E}</div>
    </div>
  `}(E,k,l,u())),[E,k,l,u]=await Promise.all([D(`/me`),D(`/me/profile`),Promise.all(b(`inProfile`)),I(n)]);o(e.name,{isName:!0}),O(e=>e&&o(e.name,{isName:!0})),E.stats.games?n():s(R(e.kind===`account`)),location.hash===`#grade`&&document.getElementById(`grade`)?.scrollIntoView()});