import{At as e,D as t,Nt as n,Qt as r,an as i,bt as a,dn as x,en as u,fn as c,ht as l,s,vn as d,yn as f}from"../../chunks/common.js";import{_,markup as m,ngettext as h}from"../../lib/i18n.js";import{i as g,n as p,r as v,t as y}from"../../chunks/narration.js";import{i as b,o,s as S}from"../../chunks/page.js";import{n as C,t as w}from"../../chunks/labels2.js";import{t as T}from"../../chunks/members.js";import{n as E,t as D}from"../../chunks/laid-down.js";function O({clock:e,view:n},r,i){let a=e?.left[r]??null;if(!e||a===null)return d;let x=e.stopped?0:i,u=n.turn!==null&&a<=x,c=Math.max(0,Math.ceil(a-x+(u?e.reserve[r]:0)));return f`<span class="time ${u?`reserve`:``}" role="timer">
    ${u?f`<small>${_(`Reserve`)}</small>`:d} ${t(c)}
  </span>`}const k=e=>e&&`melds`in e?e:null;function A(e,t){let r=E(e,t),{groups:i,laidOff:a}=r;return f`<div class="cards">
      ${i.filter(({length:e})=>e).map(n)}
      ${a.length?f`<span class="laid-off">${n(a)}</span>`:d}
    </div>
    <p class="deadwood quiet">${D(r)}</p>`}function j(t,n,r){let{players:i,status:a,view:x,setup:u}=t,c=i[n];if(!c)return f`<div class="seat"><p class="plate quiet">${_(`An empty seat`)}</p></div>`;let l=k(x.result),s=a===`playing`&&!c.here&&!u.slow,m=(x.final?.winner??x.turn)===n;return f`<div class="seat ${m?`marked`:``}" data-seat=${n}>
    <p class="plate">
      <strong>${w(c)}</strong>
      ${s?f`<small>${_(`away`)}</small>`:d} ${O(t,n,r)}
      <span class="score"><span class="spoken">${_(`Points`)}</span> ${x.scores[n]}</span>
    </p>
    ${l?A(l,n):x.upcard?(t=>f`<div class="cards">
    <span class="fan" role="img" aria-label=${h(`{count} card`,`{count} cards`,t)}>
      ${Array.from({length:t},e)}
    </span>
  </div>`)(x.held[n]):d}
  </div>`}const M=({stock:t,discards:r})=>f`<div class="piles">
    <span class="quiet">${m(`Stock {count}`,{count:f`<b>${t}</b>`})}</span>
    ${e()}
    <div
      class="discards"
      role="group"
      aria-label=${r.length?_(`Discards`):_(`No discards`)}
    >
      ${n(r)}
    </div>
  </div>`;function N({status:e,players:t,view:n,called_off:r}){let i=t.map(u);if(e===`waiting`)return[_(`{name} is waiting for an opponent.`,{name:i[0]})];if(r?.reason===`stopped`)return[_(`The tournament has stopped this game.`)];if(r)return[_(`This game was called off before the first deal.`)];if(n.final)return[y(i,n.final),n.result&&p(i,n.result)];if(n.result)return[p(i,n.result),_(`Waiting for the next deal.`)];if(n.turn===null)return[_(`Waiting for the first deal.`)];let{seat:a=n.dealer,action:x=`deal`,card:c=null}=s(n).at(-1)??{};return[v(i[a],x,c),_(`It’s {name}’s turn.`,{name:i[n.turn]})]}const P=(e,t)=>f`<tr>
    <th scope="row">${e}</th>
    ${t.map(e=>f`<td>${e}</td>`)}
  </tr>`;function F({players:e,sheet:t,series:n,view:r}){let{final:i,scores:x}=r,c=i?i.totals.map((e,t)=>e-x[t]):[],l=t.map(({kind:e,winner:t,points:n},r)=>P(`${r+1}. ${a(e)}`,[0,1].map(e=>e===t?n:`–`)));return f`<section class="paper sheet score-sheet">
    <h2>${_(`Score sheet`)}</h2>
    <table class="data-table">
      <thead>
        <tr>
          <th>${_(`Hand`)}</th>
          ${e.map(e=>f`<th translate="no">${u(e)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${l} ${c.some(Boolean)?P(_(`Bonuses`),c):d}
      </tbody>
      <tfoot>
        ${P(_(`Total`),i?.totals??x)}
        ${n[0]+n[1]>+!!i?P(_(`Games won`),n):d}
      </tfoot>
    </table>
  </section>`}function I({players:e,last_result:t,view:n}){if(!t||n.turn===null)return d;let[r,i]=[e.map(u),k(t)];return f`<section class="paper sheet last-hand">
    <h2>${_(`The hand before`)}</h2>
    <p>${p(r,t)}</p>
    ${i?r.map((e,t)=>f`<div>
                <h3 translate="no">${e}</h3>
                ${A(i,t)}
              </div>`):d}
  </section>`}const L=location.pathname.split(`/`)[2],R=(e=`button`)=>f`<a class=${e} href="/watch">${_(`Games to watch`)}</a>`;function z(e){if(!(e instanceof x)||![`not-found`,`not-allowed`].includes(e.code))throw e;let[t,n]=e.code===`not-found`?[_(`No such game`),_(`It may be gone, or part of the link may have been cut off.`)]:[_(`This game is private`),e.message];S(b(t,n,R(`button primary`)))}function B({view:e,setup:t,rated:n,event:r,onlookers:i},{presets:a}){let{turn:x,knock_limit:u,rules:c,doubled:s}=e,h=r&&m(`{tournament}, round {number}.`,{tournament:f`<a href="/e/${r.id}"><bdi translate="no">${r.name}</bdi></a>`,number:r.round}),g=x!==null&&c.oklahoma&&_(s?`This hand’s knock limit is {limit}, and it counts double.`:`This hand’s knock limit is {limit}.`,{limit:u});return f`<p class="terms quiet">
    ${h} ${n?_(`A ranked game.`):d}
    ${l(c,t.move_seconds,a)} ${g||d}
    ${C(i)}
  </p>`}function V({players:e,event:t},{player:n}){let r=e.some(e=>e.id===n?.id);return f`<p class="actions">
    ${r?f`<a class="button primary" href="/t/${L}">${_(`Go to your seat`)}</a>`:d}
    ${t?f`<a class="button" href="/e/${t.id}">${_(`Back to the tournament`)}</a>`:R()}
    ${H()}
  </p>`}const H=()=>document.fullscreenEnabled?f`<button
        class="button"
        aria-pressed=${!!document.fullscreenElement}
        @click=${U}
      >
        ${_(`Full screen`)}
      </button>`:d,U=()=>document.fullscreenElement?document.exitFullscreen():document.documentElement.requestFullscreen();T(e=>c(`/tables/${L}/watch`).then(t=>function(e,t){let n=e,a=0,u=!1;function l(e){[n,a]=[e,performance.now()];let t=n.players.map(({name:e})=>r(e));t.length===2&&o(g(t)),s()}function s(){let e=(performance.now()-a)/1e3;S(f`${B(n,t)}
        ${u?f`<p class="problem" role="alert">${_(`Reconnecting. The table may be out of date.`)}</p>`:d}
        <div class="watched">
          ${function(e,t){let{view:n}=e,[r,i]=N(e),a=n.upcard&&!n.final&&!k(n.result);return f`<section class="felt" aria-label=${_(`The table`)}>
    ${j(e,0,t)}
    <div class="middle ${n.turn===null?`paused`:``}">
      ${a?M(n):d}
      <p class="situation" role="status"><b>${r}</b> <span>${i}</span></p>
      ${e.rematch_id?f`<a class="button primary" href="/w/${e.rematch_id}"
              >${_(`Watch the rematch`)}</a
            >`:d}
    </div>
    ${j(e,1,t)}
  </section>`}(n,e)}
          <div class="stack">
            ${n.view.upcard?F(n):d} ${I(n)}
            ${V(n,t)}
          </div>
        </div>`)}new i(`/tables/${L}/watch/socket`,{onMessage:e=>e.type===`table`&&l(e.table),onStatus(e){u=!e,s()},onUnavailable:async function(){try{let e=await c(`/tables/${L}/watch`);u&&l(e)}catch(e){if(e instanceof x&&(e.isTransient||e.code===`too-fast`))return;location.reload()}}}),setInterval(()=>n.clock&&n.status===`playing`&&s(),250),addEventListener(`fullscreenchange`,s),l(e)}(t,e),z));