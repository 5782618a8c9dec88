import{$t as e,At as t,D as n,Nt as r,bn as i,bt as a,ht as x,mn as u,on as c,pn as l,s,tn as d,xn as f}from"../../chunks/common.js";import{_,markup as m,ngettext as h}from"../../lib/i18n.js";import{i as g,n as p,r as v,t as y}from"../../chunks/narration.js";import{i as b,o,s as S}from"../../chunks/page.js";import{n as C,t as w}from"../../chunks/labels2.js";import{t as T}from"../../chunks/members.js";import{n as E,t as D}from"../../chunks/laid-down.js";function O({clock:e,view:t},r,a){let x=e?.left[r]??null;if(!e||x===null)return i;let u=e.stopped?0:a,c=t.turn!==null&&x<=u,l=Math.max(0,Math.ceil(x-u+(c?e.reserve[r]:0)));return f`<span class="time ${c?`reserve`:``}" role="timer">
    ${c?f`<small>${_(`Reserve`)}</small>`:i} ${n(l)}
  </span>`}const k=e=>e&&`melds`in e?e:null;function A(e,t){let n=E(e,t),{groups:a,laidOff:x}=n;return f`<div class="cards">
      ${a.filter(({length:e})=>e).map(r)}
      ${x.length?f`<span class="laid-off">${r(x)}</span>`:i}
    </div>
    <p class="deadwood quiet">${D(n)}</p>`}function j(e,n,r){let{players:a,status:x,view:u,setup:c}=e,l=a[n];if(!l)return f`<div class="seat"><p class="plate quiet">${_(`An empty seat`)}</p></div>`;let s=k(u.result),d=x===`playing`&&!l.here&&!c.slow,m=(u.final?.winner??u.turn)===n;return f`<div class="seat ${m?`marked`:``}" data-seat=${n}>
    <p class="plate">
      <strong>${w(l)}</strong>
      ${d?f`<small>${_(`away`)}</small>`:i} ${O(e,n,r)}
      <span class="score"><span class="spoken">${_(`Points`)}</span> ${u.scores[n]}</span>
    </p>
    ${s?A(s,n):u.upcard?(e=>f`<div class="cards">
    <span class="fan" role="img" aria-label=${h(`{count} card`,`{count} cards`,e)}>
      ${Array.from({length:e},t)}
    </span>
  </div>`)(u.held[n]):i}
  </div>`}const M=({stock:e,discards:n})=>f`<div class="piles">
    <span class="quiet">${m(`Stock {count}`,{count:f`<b>${e}</b>`})}</span>
    ${t()}
    <div
      class="discards"
      role="group"
      aria-label=${n.length?_(`Discards`):_(`No discards`)}
    >
      ${r(n)}
    </div>
  </div>`;function N({status:e,players:t,view:n,called_off:r}){let i=t.map(d);if(e===`waiting`)return[_(`{name} is waiting for an opponent.`,{name:i[0]})];if(r?.reason===`stopped`)return[_(`The tournament has stopped this game.`)];if(r)return[_(`This game was called off before the first deal.`)];if(n.final)return[y(i,n.final),n.result&&p(i,n.result)];if(n.result)return[p(i,n.result),_(`Waiting for the next deal.`)];if(n.turn===null)return[_(`Waiting for the first deal.`)];let{seat:a=n.dealer,action:x=`deal`,card:u=null}=s(n).at(-1)??{};return[v(i[a],x,u),_(`It’s {name}’s turn.`,{name:i[n.turn]})]}const P=(e,t)=>f`<tr>
    <th scope="row">${e}</th>
    ${t.map(e=>f`<td>${e}</td>`)}
  </tr>`;function F({players:e,sheet:t,series:n,view:r}){let{final:x,scores:u}=r,c=x?x.totals.map((e,t)=>e-u[t]):[],l=t.map(({kind:e,winner:t,points:n},r)=>P(`${r+1}. ${a(e)}`,[0,1].map(e=>e===t?n:`–`)));return f`<section class="paper sheet score-sheet">
    <h2>${_(`Score sheet`)}</h2>
    <table class="data-table">
      <thead>
        <tr>
          <th>${_(`Hand`)}</th>
          ${e.map(e=>f`<th translate="no">${d(e)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${l} ${c.some(Boolean)?P(_(`Bonuses`),c):i}
      </tbody>
      <tfoot>
        ${P(_(`Total`),x?.totals??u)}
        ${n[0]+n[1]>+!!x?P(_(`Games won`),n):i}
      </tfoot>
    </table>
  </section>`}function I({players:e,last_result:t,view:n}){if(!t||n.turn===null)return i;let[r,a]=[e.map(d),k(t)];return f`<section class="paper sheet last-hand">
    <h2>${_(`The hand before`)}</h2>
    <p>${p(r,t)}</p>
    ${a?r.map((e,t)=>f`<div>
                <h3 translate="no">${e}</h3>
                ${A(a,t)}
              </div>`):i}
  </section>`}const L=location.pathname.split(`/`)[2],R=(e=`button`)=>f`<a class=${e} href="/watch">${_(`Games to watch`)}</a>`;function z(e){if(!(e instanceof l)||![`not-found`,`not-allowed`].includes(e.code))throw e;let[t,n]=e.code===`not-found`?[_(`No such game`),_(`It may be gone, or part of the link may have been cut off.`)]:[_(`This game is private`),e.message];S(b(t,n,R(`button primary`)))}function B({view:e,setup:t,rated:n,event:r,onlookers:a},{presets:u}){let{turn:c,knock_limit:l,rules:s,doubled:d}=e,h=r&&m(`{tournament}, round {number}.`,{tournament:f`<a href="/e/${r.id}"><bdi translate="no">${r.name}</bdi></a>`,number:r.round}),g=c!==null&&s.oklahoma&&_(d?`This hand’s knock limit is {limit}, and it counts double.`:`This hand’s knock limit is {limit}.`,{limit:l});return f`<p class="terms quiet">
    ${h} ${n?_(`A ranked game.`):i}
    ${x(s,t.move_seconds,u)} ${g||i}
    ${C(a)}
  </p>`}function V({players:e,event:t},{player:n}){let r=e.some(e=>e.id===n?.id);return f`<p class="actions">
    ${r?f`<a class="button primary" href="/t/${L}">${_(`Go to your seat`)}</a>`:i}
    ${t?f`<a class="button" href="/e/${t.id}">${_(`Back to the tournament`)}</a>`:R()}
    ${H()}
  </p>`}const H=()=>document.fullscreenEnabled?f`<button
        class="button"
        aria-pressed=${!!document.fullscreenElement}
        @click=${U}
      >
        ${_(`Full screen`)}
      </button>`:i,U=()=>document.fullscreenElement?document.exitFullscreen():document.documentElement.requestFullscreen();T(t=>u(`/tables/${L}/watch`).then(n=>function(t,n){let r=t,a=0,x=!1;function s(t){[r,a]=[t,performance.now()];let n=r.players.map(({name:t})=>e(t));n.length===2&&o(g(n)),d()}function d(){let e=(performance.now()-a)/1e3;S(f`${B(r,n)}
        ${x?f`<p class="problem" role="alert">${_(`Reconnecting. The table may be out of date.`)}</p>`:i}
        <div class="watched">
          ${function(e,t){let{view:n}=e,[r,a]=N(e),x=n.upcard&&!n.final&&!k(n.result);return f`<section class="felt" aria-label=${_(`The table`)}>
    ${j(e,0,t)}
    <div class="middle ${n.turn===null?`paused`:``}">
      ${x?M(n):i}
      <p class="situation" role="status"><b>${r}</b> <span>${a}</span></p>
      ${e.rematch_id?f`<a class="button primary" href="/w/${e.rematch_id}"
              >${_(`Watch the rematch`)}</a
            >`:i}
    </div>
    ${j(e,1,t)}
  </section>`}(r,e)}
          <div class="stack">
            ${r.view.upcard?F(r):i} ${I(r)}
            ${V(r,n)}
          </div>
        </div>`)}new c(`/tables/${L}/watch/socket`,{onMessage:e=>e.type===`table`&&s(e.table),onStatus(e){x=!e,d()},onUnavailable:async function(){try{let e=await u(`/tables/${L}/watch`);x&&s(e)}catch(e){if(e instanceof l&&(e.isTransient||e.code===`too-fast`))return;location.reload()}}}),setInterval(()=>r.clock&&r.status===`playing`&&d(),250),addEventListener(`fullscreenchange`,d),s(t)}(n,t),z));