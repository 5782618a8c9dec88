import{Et as e,Jt as t,Xt as n,_t as r,cn as i,ft as a,hn as o,kt as s,mn as c,s as l,sn as u,tn as d,w}from"../../chunks/common.js";import{_,markup as m,ngettext as h}from"../../lib/i18n.js";import{i as g,n as p,r as v,t as y}from"../../chunks/narration.js";import{i as b,o as x,s as S}from"../../chunks/page.js";import{n as C,t as f}from"../../chunks/labels2.js";import{t as T}from"../../chunks/members.js";import{n as E,t as D}from"../../chunks/laid-down.js";function O({clock:e,view:t},n,r){let i=e?.left[n]??null;if(!e||i===null)return c;let a=e.stopped?0:r,s=t.turn!==null&&i<=a,l=Math.max(0,Math.ceil(i-a+(s?e.reserve[n]:0)));return o`<span class="time ${s?`reserve`:``}" role="timer">
    ${s?o`<small>${_(`Reserve`)}</small>`:c} ${w(l)}
  </span>`}const k=e=>e&&`melds`in e?e:null;function A(e,t){let n=E(e,t),{groups:r,laidOff:i}=n;return o`<div class="cards">
      ${r.filter(({length:e})=>e).map(s)}
      ${i.length?o`<span class="laid-off">${s(i)}</span>`:c}
    </div>
    <p class="deadwood quiet">${D(n)}</p>`}function j(t,n,r){let{players:i,status:a,view:s,setup:l}=t,u=i[n];if(!u)return o`<div class="seat"><p class="plate quiet">${_(`An empty seat`)}</p></div>`;let d=k(s.result),w=a===`playing`&&!u.here&&!l.slow,m=(s.final?.winner??s.turn)===n;return o`<div class="seat ${m?`marked`:``}" data-seat=${n}>
    <p class="plate">
      <strong>${f(u)}</strong>
      ${w?o`<small>${_(`away`)}</small>`:c} ${O(t,n,r)}
      <span class="score"><span class="spoken">${_(`Points`)}</span> ${s.scores[n]}</span>
    </p>
    ${d?A(d,n):s.upcard?(t=>o`<div class="cards">
    <span class="fan" role="img" aria-label=${h(`{count} card`,`{count} cards`,t)}>
      ${Array.from({length:t},e)}
    </span>
  </div>`)(s.held[n]):c}
  </div>`}const M=({stock:t,discards:n})=>o`<div class="piles">
    <span class="quiet">${m(`Stock {count}`,{count:o`<b>${t}</b>`})}</span>
    ${e()}
    <div
      class="discards"
      role="group"
      aria-label=${n.length?_(`Discards`):_(`No discards`)}
    >
      ${s(n)}
    </div>
  </div>`;function N({status:e,players:t,view:r,called_off:i}){let a=t.map(n);if(e===`waiting`)return[_(`{name} is waiting for an opponent.`,{name:a[0]})];if(i?.reason===`stopped`)return[_(`The tournament has stopped this game.`)];if(i)return[_(`This game was called off before the first deal.`)];if(r.final)return[y(a,r.final),r.result&&p(a,r.result)];if(r.result)return[p(a,r.result),_(`Waiting for the next deal.`)];if(r.turn===null)return[_(`Waiting for the first deal.`)];let{seat:o=r.dealer,action:s=`deal`,card:c=null}=l(r).at(-1)??{};return[v(a[o],s,c),_(`It’s {name}’s turn.`,{name:a[r.turn]})]}const P=(e,t)=>o`<tr>
    <th scope="row">${e}</th>
    ${t.map(e=>o`<td>${e}</td>`)}
  </tr>`;function F({players:e,sheet:t,series:i,view:a}){let{final:s,scores:l}=a,u=s?s.totals.map((e,t)=>e-l[t]):[],d=t.map(({kind:e,winner:t,points:n},i)=>P(`${i+1}. ${r(e)}`,[0,1].map(e=>e===t?n:`–`)));return o`<section class="paper sheet score-sheet">
    <h2>${_(`Score sheet`)}</h2>
    <table class="data-table">
      <thead>
        <tr>
          <th>${_(`Hand`)}</th>
          ${e.map(e=>o`<th translate="no">${n(e)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${d} ${u.some(Boolean)?P(_(`Bonuses`),u):c}
      </tbody>
      <tfoot>
        ${P(_(`Total`),s?.totals??l)}
        ${i[0]+i[1]>+!!s?P(_(`Games won`),i):c}
      </tfoot>
    </table>
  </section>`}function I({players:e,last_result:t,view:r}){if(!t||r.turn===null)return c;let[i,a]=[e.map(n),k(t)];return o`<section class="paper sheet last-hand">
    <h2>${_(`The hand before`)}</h2>
    <p>${p(i,t)}</p>
    ${a?i.map((e,t)=>o`<div>
                <h3 translate="no">${e}</h3>
                ${A(a,t)}
              </div>`):c}
  </section>`}const L=location.pathname.split(`/`)[2],R=(e=`button`)=>o`<a class=${e} href="/watch">${_(`Games to watch`)}</a>`;function z(e){if(!(e instanceof u)||![`not-found`,`not-allowed`].includes(e.code))throw e;let[t,n]=e.code===`not-found`?[_(`No such game`),_(`It may be gone, or part of the link may have been cut off.`)]:[_(`This game is private`),e.message];S(b(t,n,R(`button primary`)))}function B({view:e,setup:t,rated:n,event:r,onlookers:i},{presets:s}){let{turn:l,knock_limit:u,rules:d,doubled:w}=e,h=r&&m(`{tournament}, round {number}.`,{tournament:o`<a href="/e/${r.id}"><bdi translate="no">${r.name}</bdi></a>`,number:r.round}),g=l!==null&&d.oklahoma&&_(w?`This hand’s knock limit is {limit}, and it counts double.`:`This hand’s knock limit is {limit}.`,{limit:u});return o`<p class="terms quiet">
    ${h} ${n?_(`A ranked game.`):c}
    ${a(d,t.move_seconds,s)} ${g||c}
    ${C(i)}
  </p>`}function V({players:e,event:t},{player:n}){let r=e.some(e=>e.id===n?.id);return o`<p class="actions">
    ${r?o`<a class="button primary" href="/t/${L}">${_(`Go to your seat`)}</a>`:c}
    ${t?o`<a class="button" href="/e/${t.id}">${_(`Back to the tournament`)}</a>`:R()}
    ${H()}
  </p>`}const H=()=>document.fullscreenEnabled?o`<button
        class="button"
        aria-pressed=${!!document.fullscreenElement}
        @click=${U}
      >
        ${_(`Full screen`)}
      </button>`:c,U=()=>document.fullscreenElement?document.exitFullscreen():document.documentElement.requestFullscreen();T(e=>i(`/tables/${L}/watch`).then(n=>function(e,n){let r=e,a=0,s=!1;function l(e){[r,a]=[e,performance.now()];let n=r.players.map(({name:e})=>t(e));n.length===2&&x(g(n)),w()}function w(){let e=(performance.now()-a)/1e3;S(o`${B(r,n)}
        ${s?o`<p class="problem" role="alert">${_(`Reconnecting. The table may be out of date.`)}</p>`:c}
        <div class="watched">
          ${function(e,t){let{view:n}=e,[r,i]=N(e),a=n.upcard&&!n.final&&!k(n.result);return o`<section class="felt" aria-label=${_(`The table`)}>
    ${j(e,0,t)}
    <div class="middle ${n.turn===null?`paused`:``}">
      ${a?M(n):c}
      <p class="situation" role="status"><b>${r}</b> <span>${i}</span></p>
      ${e.rematch_id?o`<a class="button primary" href="/w/${e.rematch_id}"
              >${_(`Watch the rematch`)}</a
            >`:c}
    </div>
    ${j(e,1,t)}
  </section>`}(r,e)}
          <div class="stack">
            ${r.view.upcard?F(r):c} ${I(r)}
            ${V(r,n)}
          </div>
        </div>`)}new d(`/tables/${L}/watch/socket`,{onMessage:e=>e.type===`table`&&l(e.table),onStatus(e){s=!e,w()},onUnavailable:async function(){try{let e=await i(`/tables/${L}/watch`);s&&l(e)}catch(e){if(e instanceof u&&(e.isTransient||e.code===`too-fast`))return;location.reload()}}}),setInterval(()=>r.clock&&r.status===`playing`&&w(),250),addEventListener(`fullscreenchange`,w),l(e)}(n,e),z));