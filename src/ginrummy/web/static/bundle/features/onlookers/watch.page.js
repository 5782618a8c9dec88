import{Bt as e,Cn as t,Lt as n,Mn as r,Mt as m,Ot as a,Tn as o,_t as s,cn as c,gn as l,jn as u,on as d,r as f,xt as p,y}from"../../chunks/common.js";import{_,markup as g,ngettext as h}from"../../lib/i18n.js";import{t as v}from"../../chunks/members.js";import{i,n as b,r as x,t as S}from"../../chunks/narration.js";import{i as C,r as w,t as T}from"../../chunks/page.js";import{n as E,t as D}from"../../chunks/labels.js";import{n as O,t as k}from"../../chunks/laid-down.js";function A({clock:e,view:t},n,m){let a=e?.left[n]??null;if(!e||a===null)return u;let o=e.stopped?0:m,s=t.turn!==null&&a<=o,c=Math.max(0,Math.ceil(a-o+(s?e.reserve[n]:0)));return r`<span class="time ${s?`reserve`:``}" role="timer">
    ${s?r`<small>${_(`Reserve`)}</small>`:u} ${y(c)}
  </span>`}const j=e=>e&&`melds`in e?e:null;function M(t,n){let m=O(t,n),{groups:a,laidOff:o}=m;return r`<div class="cards">
      ${a.filter(({length:e})=>e).map(e)}
      ${o.length?r`<span class="laid-off">${e(o)}</span>`:u}
    </div>
    <p class="deadwood quiet">${k(m)}</p>`}function N(e,t,m){let{players:a,status:o,view:s,setup:c}=e,l=a[t];if(!l)return r`<div class="seat"><p class="plate quiet">${_(`An empty seat`)}</p></div>`;let d=j(s.result),f=o===`playing`&&!l.here&&!c.slow,p=(s.final?.winner??s.turn)===t;return r`<div class="seat ${p?`marked`:``}" data-seat=${t}>
    <p class="plate">
      <strong>${D(l)}</strong>
      ${f?r`<small>${_(`away`)}</small>`:u} ${A(e,t,m)}
      <span class="score"><span class="spoken">${_(`Points`)}</span> ${s.scores[t]}</span>
    </p>
    ${d?M(d,t):s.upcard?(e=>r`<div class="cards">
    <span class="fan" role="img" aria-label=${h(`{count} card`,`{count} cards`,e)}>
      ${Array.from({length:e},n)}
    </span>
  </div>`)(s.held[t]):u}
  </div>`}const P=({stock:t,discards:m})=>r`<div class="piles">
    <span class="quiet">${g(`Stock {count}`,{count:r`<b>${t}</b>`})}</span>
    ${n()}
    <div
      class="discards"
      role="group"
      aria-label=${m.length?_(`Discards`):_(`No discards`)}
    >
      ${e(m)}
    </div>
  </div>`,F=(e,t)=>r`<tr>
    <th scope="row">${e}</th>
    ${t.map(e=>r`<td>${e}</td>`)}
  </tr>`;function I({players:e,sheet:t,series:n,view:m}){let{final:a,scores:o}=m,s=a?a.totals.map((e,t)=>e-o[t]):[],l=t.map(({kind:e,winner:t,points:n},r)=>F(`${r+1}. ${p(e)}`,[0,1].map(e=>e===t?n:`–`)));return r`<section class="paper sheet score-sheet">
    <h2>${_(`Score sheet`)}</h2>
    <table class="data-table">
      <thead>
        <tr>
          <th>${_(`Hand`)}</th>
          ${e.map(e=>r`<th translate="no">${c(e)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${l} ${s.some(Boolean)?F(_(`Bonuses`),s):u}
      </tbody>
      <tfoot>
        ${F(_(`Total`),a?.totals??o)}
        ${n[0]+n[1]>+!!a?F(_(`Games won`),n):u}
      </tfoot>
    </table>
  </section>`}function L({players:e,last_result:t,view:n}){if(!t||n.turn===null)return u;let[m,a]=[e.map(c),j(t)];return r`<section class="paper sheet last-hand">
    <h2>${_(`The hand before`)}</h2>
    <p>${b(m,t)}</p>
    ${a?m.map((e,t)=>r`<div>
                <h3 translate="no">${e}</h3>
                ${M(a,t)}
              </div>`):u}
  </section>`}const R=location.pathname.split(`/`)[2],z=(e=`button`)=>r`<a class=${e} href="/watch">${_(`Games to watch`)}</a>`;function B(e){if(!(e instanceof t)||![`not-found`,`not-allowed`].includes(e.code))throw e;let[n,r]=e.code===`not-found`?[_(`No such game`),_(`It may be gone, or part of the link may have been cut off.`)]:[_(`This game is private`),e.message];C(T(n,r,z(`button primary`)))}function V(e,{presets:t}){let{view:n,setup:a,rated:o,onlookers:c}=e,{turn:l,knock_limit:d,rules:f,doubled:p}=n,y=l!==null&&f.oklahoma&&_(p?`This hand’s knock limit is {limit}, and it counts double.`:`This hand’s knock limit is {limit}.`,{limit:d});return r`<p class="terms quiet">
    ${m(`gameKind`,e)?.about} ${o?_(`A ranked game.`):u}
    ${s(f,a.move_seconds,t)} ${y||u}
    ${E(c)}
  </p>`}function H(e,{player:t}){let n=m(`gameKind`,e)?.home,o=e.players.some(e=>e.id===t?.id);return r`<p class="actions">
    ${o?r`<a class="button primary" href="/t/${R}">${_(`Go to your seat`)}</a>`:u}
    ${n?a(n.href,n.label,`button`):z()} ${U()}
  </p>`}const U=()=>document.fullscreenEnabled?r`<button
        class="button"
        aria-pressed=${!!document.fullscreenElement}
        @click=${W}
      >
        ${_(`Full screen`)}
      </button>`:u,W=()=>document.fullscreenElement?document.exitFullscreen():document.documentElement.requestFullscreen();v(e=>o(`/tables/${R}/watch`).then(n=>function(e,n){let a=e,s=0,p=!1;function y(e){[a,s]=[e,performance.now()];let t=a.players.map(({name:e})=>d(e));t.length===2&&w(i(t)),g()}function g(){let e=(performance.now()-s)/1e3;C(r`${V(a,n)}
        ${p?r`<p class="problem" role="alert">${_(`Reconnecting. The table may be out of date.`)}</p>`:u}
        <div class="watched">
          ${function(e,t){let{view:n}=e,[a,o]=function(e){let{status:t,players:n,view:r,called_off:a}=e,o=n.map(c);if(t===`waiting`)return[_(`{name} is waiting for an opponent.`,{name:o[0]})];if(a)return[m(`gameKind`,e)?.whyCalledOff||_(`This game was called off before the first deal.`)];if(r.final)return[S(o,r.final),r.result&&b(o,r.result)];if(r.result)return[b(o,r.result),_(`Waiting for the next deal.`)];if(r.turn===null)return[_(`Waiting for the first deal.`)];let{seat:s=r.dealer,action:l=`deal`,card:u=null}=f(r).at(-1)??{};return[x(o[s],l,u),_(`It’s {name}’s turn.`,{name:o[r.turn]})]}(e),s=n.upcard&&!n.final&&!j(n.result);return r`<section class="felt" aria-label=${_(`The table`)}>
    ${N(e,0,t)}
    <div class="middle ${n.turn===null?`paused`:``}">
      ${s?P(n):u}
      <p class="situation" role="status"><b>${a}</b> <span>${o}</span></p>
      ${e.rematch_id?r`<a class="button primary" href="/w/${e.rematch_id}"
              >${_(`Watch the rematch`)}</a
            >`:u}
    </div>
    ${N(e,1,t)}
  </section>`}(a,e)}
          <div class="stack">
            ${a.view.upcard?I(a):u} ${L(a)}
            ${H(a,n)}
          </div>
        </div>`)}new l(`/tables/${R}/watch/socket`,{onMessage:e=>e.type===`table`&&y(e.table),onStatus(e){p=!e,g()},onUnavailable:async function(){try{let e=await o(`/tables/${R}/watch`);p&&y(e)}catch(e){if(e instanceof t&&(e.isTransient||e.code===`too-fast`))return;location.reload()}}}),setInterval(()=>a.clock&&a.status===`playing`&&g(),250),addEventListener(`fullscreenchange`,g),y(e)}(n,e),B));