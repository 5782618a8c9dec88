import{En as e,Ft as t,Rt as n,Tn as r,Tt as i,an as a,b,bt as u,dn as c,rn as l,s,vn as d,yn as f}from"../../chunks/common.js";import{_,markup as m,ngettext as h}from"../../lib/i18n.js";import{i as g,n as p,r as v,t as y}from"../../chunks/narration.js";import{i as x,o,s as S}from"../../chunks/page.js";import{n as C,t as w}from"../../chunks/labels2.js";import{t as T}from"../../chunks/members.js";import{n as E,t as D}from"../../chunks/laid-down.js";function O({clock:t,view:n},i,a){let u=t?.left[i]??null;if(!t||u===null)return r;let c=t.stopped?0:a,l=n.turn!==null&&u<=c,s=Math.max(0,Math.ceil(u-c+(l?t.reserve[i]:0)));return e`<span class="time ${l?`reserve`:``}" role="timer">
    ${l?e`<small>${_(`Reserve`)}</small>`:r} ${b(s)}
  </span>`}const k=e=>e&&`melds`in e?e:null;function A(t,i){let a=E(t,i),{groups:b,laidOff:u}=a;return e`<div class="cards">
      ${b.filter(({length:e})=>e).map(n)}
      ${u.length?e`<span class="laid-off">${n(u)}</span>`:r}
    </div>
    <p class="deadwood quiet">${D(a)}</p>`}function j(n,i,a){let{players:b,status:u,view:c,setup:l}=n,s=b[i];if(!s)return e`<div class="seat"><p class="plate quiet">${_(`An empty seat`)}</p></div>`;let d=k(c.result),f=u===`playing`&&!s.here&&!l.slow,m=(c.final?.winner??c.turn)===i;return e`<div class="seat ${m?`marked`:``}" data-seat=${i}>
    <p class="plate">
      <strong>${w(s)}</strong>
      ${f?e`<small>${_(`away`)}</small>`:r} ${O(n,i,a)}
      <span class="score"><span class="spoken">${_(`Points`)}</span> ${c.scores[i]}</span>
    </p>
    ${d?A(d,i):c.upcard?(n=>e`<div class="cards">
    <span class="fan" role="img" aria-label=${h(`{count} card`,`{count} cards`,n)}>
      ${Array.from({length:n},t)}
    </span>
  </div>`)(c.held[i]):r}
  </div>`}const M=({stock:r,discards:i})=>e`<div class="piles">
    <span class="quiet">${m(`Stock {count}`,{count:e`<b>${r}</b>`})}</span>
    ${t()}
    <div
      class="discards"
      role="group"
      aria-label=${i.length?_(`Discards`):_(`No discards`)}
    >
      ${n(i)}
    </div>
  </div>`;function N({status:e,players:t,view:n,called_off:r}){let i=t.map(a);if(e===`waiting`)return[_(`{name} is waiting for an opponent.`,{name:i[0]})];if(r?.reason===`stopped`)return[_(`The tournament has stopped this game.`)];if(r)return[_(`This game was called off before the first deal.`)];if(n.final)return[y(i,n.final),n.result&&p(i,n.result)];if(n.result)return[p(i,n.result),_(`Waiting for the next deal.`)];if(n.turn===null)return[_(`Waiting for the first deal.`)];let{seat:b=n.dealer,action:u=`deal`,card:c=null}=s(n).at(-1)??{};return[v(i[b],u,c),_(`It’s {name}’s turn.`,{name:i[n.turn]})]}const P=(t,n)=>e`<tr>
    <th scope="row">${t}</th>
    ${n.map(t=>e`<td>${t}</td>`)}
  </tr>`;function F({players:t,sheet:n,series:b,view:u}){let{final:c,scores:l}=u,s=c?c.totals.map((e,t)=>e-l[t]):[],d=n.map(({kind:e,winner:t,points:n},r)=>P(`${r+1}. ${i(e)}`,[0,1].map(e=>e===t?n:`–`)));return e`<section class="paper sheet score-sheet">
    <h2>${_(`Score sheet`)}</h2>
    <table class="data-table">
      <thead>
        <tr>
          <th>${_(`Hand`)}</th>
          ${t.map(t=>e`<th translate="no">${a(t)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${d} ${s.some(Boolean)?P(_(`Bonuses`),s):r}
      </tbody>
      <tfoot>
        ${P(_(`Total`),c?.totals??l)}
        ${b[0]+b[1]>+!!c?P(_(`Games won`),b):r}
      </tfoot>
    </table>
  </section>`}function I({players:t,last_result:n,view:i}){if(!n||i.turn===null)return r;let[b,u]=[t.map(a),k(n)];return e`<section class="paper sheet last-hand">
    <h2>${_(`The hand before`)}</h2>
    <p>${p(b,n)}</p>
    ${u?b.map((t,n)=>e`<div>
                <h3 translate="no">${t}</h3>
                ${A(u,n)}
              </div>`):r}
  </section>`}const L=location.pathname.split(`/`)[2],R=(t=`button`)=>e`<a class=${t} href="/watch">${_(`Games to watch`)}</a>`;function z(e){if(!(e instanceof d)||![`not-found`,`not-allowed`].includes(e.code))throw e;let[t,n]=e.code===`not-found`?[_(`No such game`),_(`It may be gone, or part of the link may have been cut off.`)]:[_(`This game is private`),e.message];S(x(t,n,R(`button primary`)))}function B({view:t,setup:n,rated:i,event:a,onlookers:b},{presets:c}){let{turn:l,knock_limit:s,rules:d,doubled:f}=t,h=a&&m(`{tournament}, round {number}.`,{tournament:e`<a href="/e/${a.id}"><bdi translate="no">${a.name}</bdi></a>`,number:a.round}),g=l!==null&&d.oklahoma&&_(f?`This hand’s knock limit is {limit}, and it counts double.`:`This hand’s knock limit is {limit}.`,{limit:s});return e`<p class="terms quiet">
    ${h} ${i?_(`A ranked game.`):r}
    ${u(d,n.move_seconds,c)} ${g||r}
    ${C(b)}
  </p>`}function V({players:t,event:n},{player:i}){let a=t.some(e=>e.id===i?.id);return e`<p class="actions">
    ${a?e`<a class="button primary" href="/t/${L}">${_(`Go to your seat`)}</a>`:r}
    ${n?e`<a class="button" href="/e/${n.id}">${_(`Back to the tournament`)}</a>`:R()}
    ${H()}
  </p>`}const H=()=>document.fullscreenEnabled?e`<button
        class="button"
        aria-pressed=${!!document.fullscreenElement}
        @click=${U}
      >
        ${_(`Full screen`)}
      </button>`:r,U=()=>document.fullscreenElement?document.exitFullscreen():document.documentElement.requestFullscreen();T(t=>f(`/tables/${L}/watch`).then(n=>function(t,n){let i=t,a=0,b=!1;function u(e){[i,a]=[e,performance.now()];let t=i.players.map(({name:e})=>l(e));t.length===2&&o(g(t)),s()}function s(){let t=(performance.now()-a)/1e3;S(e`${B(i,n)}
        ${b?e`<p class="problem" role="alert">${_(`Reconnecting. The table may be out of date.`)}</p>`:r}
        <div class="watched">
          ${function(t,n){let{view:i}=t,[a,b]=N(t),u=i.upcard&&!i.final&&!k(i.result);return e`<section class="felt" aria-label=${_(`The table`)}>
    ${j(t,0,n)}
    <div class="middle ${i.turn===null?`paused`:``}">
      ${u?M(i):r}
      <p class="situation" role="status"><b>${a}</b> <span>${b}</span></p>
      ${t.rematch_id?e`<a class="button primary" href="/w/${t.rematch_id}"
              >${_(`Watch the rematch`)}</a
            >`:r}
    </div>
    ${j(t,1,n)}
  </section>`}(i,t)}
          <div class="stack">
            ${i.view.upcard?F(i):r} ${I(i)}
            ${V(i,n)}
          </div>
        </div>`)}new c(`/tables/${L}/watch/socket`,{onMessage:e=>e.type===`table`&&u(e.table),onStatus(e){b=!e,s()},onUnavailable:async function(){try{let e=await f(`/tables/${L}/watch`);b&&u(e)}catch(e){if(e instanceof d&&(e.isTransient||e.code===`too-fast`))return;location.reload()}}}),setInterval(()=>i.clock&&i.status===`playing`&&s(),250),addEventListener(`fullscreenchange`,s),u(t)}(n,t),z));