import{$t as e,En as t,It as n,Kt as r,Mn as b,Nn as a,Q as o,Rt as D,Sn as c,W,Y as u,cn as d,n as f,nn as p,z}from"../../chunks/common.js";import{_ as h,markup as g,ngettext as _}from"../../lib/i18n.js";import{t as v}from"../../chunks/members.js";import{a as y,i,n as x,o as S,r as C,t as w}from"../../chunks/narration.js";import{c as T,i as E,s}from"../../chunks/page.js";import{n as O,t as k}from"../../chunks/labels.js";const A=e=>e&&`melds`in e?e:null;function j(e,t){let n=x(e,t),{groups:r,laidOff:D}=n;return a`<div class="cards">
      ${r.filter(({length:e})=>e).map(o)}
      ${D.length?a`<span class="laid-off">${o(D)}</span>`:b}
    </div>
    <p class="deadwood quiet">${w(n)}</p>`}function M(e,t,n){let{players:r,status:o,view:D,setup:c}=e,W=r[t];if(!W)return a`<div class="seat"><p class="plate quiet">${h(`An empty seat`)}</p></div>`;let d=A(D.result),f=o===`playing`&&!W.here&&!c.slow,p=(D.final?.winner??D.turn)===t;return a`<div class="seat ${p?`marked`:``}" data-seat=${t}>
    <p class="plate">
      <strong>${k(W)}</strong>
      ${f?a`<small>${h(`away`)}</small>`:b} ${P(e,t,n)}
      <span class="score"><span class="spoken">${h(`Points`)}</span> ${D.scores[t]}</span>
    </p>
    ${d?j(d,t):D.upcard?(e=>a`<div class="cards">
    <span class="fan" role="img" aria-label=${_(`{count} card`,`{count} cards`,e)}>
      ${Array.from({length:e},u)}
    </span>
  </div>`)(D.held[t]):b}
  </div>`}const N=({stock:e,discards:t})=>a`<div class="piles">
    <span class="quiet">${g(`Stock {count}`,{count:a`<b>${e}</b>`})}</span>
    ${u()}
    <div
      class="discards"
      role="group"
      aria-label=${t.length?h(`Discards`):h(`No discards`)}
    >
      ${o(t)}
    </div>
  </div>`;function P({clock:e,view:t},n,r){let o=e?.left[n]??null;if(!e||o===null)return b;let D=e.stopped?0:r,c=t.turn!==null&&o<=D,W=Math.max(0,Math.ceil(o-D+(c?e.reserve[n]:0)));return a`<span class="time ${c?`reserve`:``}" role="timer">
    ${c?a`<small>${h(`Reserve`)}</small>`:b} ${d(W)}
  </span>`}const F=(e,t)=>a`<tr>
    <th scope="row">${e}</th>
    ${t.map(e=>a`<td>${e}</td>`)}
  </tr>`;function I({players:e,sheet:n,series:r,view:o}){let{final:c,scores:W}=o,u=c?c.totals.map((e,t)=>e-W[t]):[],d=n.map(({kind:e,winner:n,points:r},b)=>F(`${b+1}. ${t(e)}`,[0,1].map(e=>e===n?r:`–`)));return a`<section class="paper sheet score-sheet">
    <h2>${h(`Score sheet`)}</h2>
    <table class="data-table">
      <thead>
        <tr>
          <th>${h(`Hand`)}</th>
          ${e.map(e=>a`<th translate="no">${D(e)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${d} ${u.some(Boolean)?F(h(`Bonuses`),u):b}
      </tbody>
      <tfoot>
        ${F(h(`Total`),c?.totals??W)}
        ${r[0]+r[1]>+!!c?F(h(`Games won`),r):b}
      </tfoot>
    </table>
  </section>`}function L({players:e,last_result:t,view:n}){if(!t||n.turn===null)return b;let[r,o]=[e.map(D),A(t)];return a`<section class="paper sheet last-hand">
    <h2>${h(`The hand before`)}</h2>
    <p>${i(r,t)}</p>
    ${o?r.map((e,t)=>a`<div>
                <h3 translate="no">${e}</h3>
                ${j(o,t)}
              </div>`):b}
  </section>`}const R=location.pathname.split(`/`)[2],m=(e=`button`)=>a`<a class=${e} href="/watch">${h(`Games to watch`)}</a>`;function B(t){if(!(t instanceof e)||![`not-found`,`not-allowed`].includes(t.code))throw t;let[n,r]=t.code===`not-found`?[h(`No such game`),h(`It may be gone, or part of the link may have been cut off.`)]:[h(`This game is private`),t.message];T(E(n,r,m(`button primary`)))}function V(e,{presets:t}){let{view:n,setup:r,rated:o,onlookers:D}=e,{turn:u,knock_limit:d,rules:f,doubled:p}=n,z=u!==null&&f.oklahoma&&h(p?`This hand’s knock limit is {limit}, and it counts double.`:`This hand’s knock limit is {limit}.`,{limit:d});return a`<p class="terms quiet">
    ${W(`gameKind`,e)?.about} ${o?h(`A ranked game.`):b}
    ${c(f,r.move_seconds,t)} ${z||b}
    ${O(D)}
  </p>`}function H(e,{player:t}){let n=W(`gameKind`,e)?.home,r=e.players.some(e=>e.id===t?.id);return a`<p class="actions">
    ${r?z(`/t/${R}`,h(`Go to your seat`),`button primary`):b}
    ${n?z(n.href,n.label,`button`):m()} ${U()}
  </p>`}const U=()=>document.fullscreenEnabled?a`<button
        class="button"
        aria-pressed=${!!document.fullscreenElement}
        @click=${l}
      >
        ${h(`Full screen`)}
      </button>`:b,l=()=>document.fullscreenElement?document.exitFullscreen():document.documentElement.requestFullscreen();v(t=>p(`/tables/${R}/watch`).then(o=>function(t,o){let c=t,u=0,d=!1;function g(e){[c,u]=[e,performance.now()];let t=c.players.map(({name:e})=>n(e));t.length===2&&s(S(t)),_()}function _(){let e=(performance.now()-u)/1e3;T(a`${V(c,o)}
        ${d?a`<p class="problem" role="alert">${h(`Reconnecting. The table may be out of date.`)}</p>`:b}
        <div class="watched">
          ${function(e,t){let{view:n}=e,[r,o]=function(e){let{status:t,players:n,view:r,called_off:b}=e,a=n.map(D);if(t===`waiting`)return[h(`{name} is waiting for an opponent.`,{name:a[0]})];if(b)return[W(`gameKind`,e)?.whyCalledOff||h(`This game was called off before the first deal.`)];if(r.final)return[C(a,r.final),r.result&&i(a,r.result)];if(r.result)return[i(a,r.result),h(`Waiting for the next deal.`)];if(r.turn===null)return[h(`Waiting for the first deal.`)];let{seat:o=r.dealer,action:c=`deal`,card:u=null}=f(r).at(-1)??{};return[y(a[o],c,u),h(`It’s {name}’s turn.`,{name:a[r.turn]})]}(e),c=n.upcard&&!n.final&&!A(n.result);return a`<section class="felt" aria-label=${h(`The table`)}>
    ${M(e,0,t)}
    <div class="middle ${n.turn===null?`paused`:``}">
      ${c?N(n):b}
      <p class="situation" role="status"><b>${r}</b> <span>${o}</span></p>
      ${e.rematch_id?z(`/w/${e.rematch_id}`,h(`Watch the rematch`),`button primary`):b}
    </div>
    ${M(e,1,t)}
  </section>`}(c,e)}
          <div class="stack">
            ${c.view.upcard?I(c):b} ${L(c)}
            ${H(c,o)}
          </div>
        </div>`)}new r(`/tables/${R}/watch/socket`,{onMessage:e=>e.type===`table`&&g(e.table),onStatus(e){d=!e,_()},onUnavailable:async function(){try{let e=await p(`/tables/${R}/watch`);d&&g(e)}catch(t){if(t instanceof e&&(t.isTransient||t.code===`too-fast`))return;location.reload()}}}),setInterval(()=>c.clock&&c.status===`playing`&&_(),250),addEventListener(`fullscreenchange`,_),g(t)}(o,t),B));