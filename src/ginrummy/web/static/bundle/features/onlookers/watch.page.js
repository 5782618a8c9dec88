import{Bt as e,Dn as t,Dt as n,Lt as r,On as i,S as a,St as x,an as S,bn as c,l,pn as u,sn as d,xn as f}from"../../chunks/common.js";import{_,markup as m,ngettext as h}from"../../lib/i18n.js";import{i as g,n as p,r as v,t as y}from"../../chunks/narration.js";import{i as b,o,s}from"../../chunks/page.js";import{n as C,t as w}from"../../chunks/labels.js";import{t as T}from"../../chunks/members.js";import{n as E,t as D}from"../../chunks/laid-down.js";function O({clock:e,view:n},r,x){let S=e?.left[r]??null;if(!e||S===null)return t;let c=e.stopped?0:x,l=n.turn!==null&&S<=c,u=Math.max(0,Math.ceil(S-c+(l?e.reserve[r]:0)));return i`<span class="time ${l?`reserve`:``}" role="timer">
    ${l?i`<small>${_(`Reserve`)}</small>`:t} ${a(u)}
  </span>`}const k=e=>e&&`melds`in e?e:null;function A(n,r){let a=E(n,r),{groups:x,laidOff:S}=a;return i`<div class="cards">
      ${x.filter(({length:e})=>e).map(e)}
      ${S.length?i`<span class="laid-off">${e(S)}</span>`:t}
    </div>
    <p class="deadwood quiet">${D(a)}</p>`}function j(e,n,a){let{players:x,status:S,view:c,setup:l}=e,u=x[n];if(!u)return i`<div class="seat"><p class="plate quiet">${_(`An empty seat`)}</p></div>`;let d=k(c.result),f=S===`playing`&&!u.here&&!l.slow,m=(c.final?.winner??c.turn)===n;return i`<div class="seat ${m?`marked`:``}" data-seat=${n}>
    <p class="plate">
      <strong>${w(u)}</strong>
      ${f?i`<small>${_(`away`)}</small>`:t} ${O(e,n,a)}
      <span class="score"><span class="spoken">${_(`Points`)}</span> ${c.scores[n]}</span>
    </p>
    ${d?A(d,n):c.upcard?(e=>i`<div class="cards">
    <span class="fan" role="img" aria-label=${h(`{count} card`,`{count} cards`,e)}>
      ${Array.from({length:e},r)}
    </span>
  </div>`)(c.held[n]):t}
  </div>`}const M=({stock:t,discards:n})=>i`<div class="piles">
    <span class="quiet">${m(`Stock {count}`,{count:i`<b>${t}</b>`})}</span>
    ${r()}
    <div
      class="discards"
      role="group"
      aria-label=${n.length?_(`Discards`):_(`No discards`)}
    >
      ${e(n)}
    </div>
  </div>`;function N({status:e,players:t,view:n,called_off:r}){let i=t.map(d);if(e===`waiting`)return[_(`{name} is waiting for an opponent.`,{name:i[0]})];if(r?.reason===`stopped`)return[_(`The tournament has stopped this game.`)];if(r)return[_(`This game was called off before the first deal.`)];if(n.final)return[y(i,n.final),n.result&&p(i,n.result)];if(n.result)return[p(i,n.result),_(`Waiting for the next deal.`)];if(n.turn===null)return[_(`Waiting for the first deal.`)];let{seat:a=n.dealer,action:x=`deal`,card:S=null}=l(n).at(-1)??{};return[v(i[a],x,S),_(`It’s {name}’s turn.`,{name:i[n.turn]})]}const P=(e,t)=>i`<tr>
    <th scope="row">${e}</th>
    ${t.map(e=>i`<td>${e}</td>`)}
  </tr>`;function F({players:e,sheet:r,series:a,view:x}){let{final:S,scores:c}=x,l=S?S.totals.map((e,t)=>e-c[t]):[],u=r.map(({kind:e,winner:t,points:r},i)=>P(`${i+1}. ${n(e)}`,[0,1].map(e=>e===t?r:`–`)));return i`<section class="paper sheet score-sheet">
    <h2>${_(`Score sheet`)}</h2>
    <table class="data-table">
      <thead>
        <tr>
          <th>${_(`Hand`)}</th>
          ${e.map(e=>i`<th translate="no">${d(e)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${u} ${l.some(Boolean)?P(_(`Bonuses`),l):t}
      </tbody>
      <tfoot>
        ${P(_(`Total`),S?.totals??c)}
        ${a[0]+a[1]>+!!S?P(_(`Games won`),a):t}
      </tfoot>
    </table>
  </section>`}function I({players:e,last_result:n,view:r}){if(!n||r.turn===null)return t;let[a,x]=[e.map(d),k(n)];return i`<section class="paper sheet last-hand">
    <h2>${_(`The hand before`)}</h2>
    <p>${p(a,n)}</p>
    ${x?a.map((e,t)=>i`<div>
                <h3 translate="no">${e}</h3>
                ${A(x,t)}
              </div>`):t}
  </section>`}const L=location.pathname.split(`/`)[2],R=(e=`button`)=>i`<a class=${e} href="/watch">${_(`Games to watch`)}</a>`;function z(e){if(!(e instanceof c)||![`not-found`,`not-allowed`].includes(e.code))throw e;let[t,n]=e.code===`not-found`?[_(`No such game`),_(`It may be gone, or part of the link may have been cut off.`)]:[_(`This game is private`),e.message];s(b(t,n,R(`button primary`)))}function B({view:e,setup:n,rated:r,event:a,onlookers:S},{presets:c}){let{turn:l,knock_limit:u,rules:d,doubled:f}=e,h=a&&m(`{tournament}, round {number}.`,{tournament:i`<a href="/e/${a.id}"><bdi translate="no">${a.name}</bdi></a>`,number:a.round}),g=l!==null&&d.oklahoma&&_(f?`This hand’s knock limit is {limit}, and it counts double.`:`This hand’s knock limit is {limit}.`,{limit:u});return i`<p class="terms quiet">
    ${h} ${r?_(`A ranked game.`):t}
    ${x(d,n.move_seconds,c)} ${g||t}
    ${C(S)}
  </p>`}function V({players:e,event:n},{player:r}){let a=e.some(e=>e.id===r?.id);return i`<p class="actions">
    ${a?i`<a class="button primary" href="/t/${L}">${_(`Go to your seat`)}</a>`:t}
    ${n?i`<a class="button" href="/e/${n.id}">${_(`Back to the tournament`)}</a>`:R()}
    ${H()}
  </p>`}const H=()=>document.fullscreenEnabled?i`<button
        class="button"
        aria-pressed=${!!document.fullscreenElement}
        @click=${U}
      >
        ${_(`Full screen`)}
      </button>`:t,U=()=>document.fullscreenElement?document.exitFullscreen():document.documentElement.requestFullscreen();T(e=>f(`/tables/${L}/watch`).then(n=>function(e,n){let r=e,a=0,x=!1;function l(e){[r,a]=[e,performance.now()];let t=r.players.map(({name:e})=>S(e));t.length===2&&o(g(t)),d()}function d(){let e=(performance.now()-a)/1e3;s(i`${B(r,n)}
        ${x?i`<p class="problem" role="alert">${_(`Reconnecting. The table may be out of date.`)}</p>`:t}
        <div class="watched">
          ${function(e,n){let{view:r}=e,[a,x]=N(e),S=r.upcard&&!r.final&&!k(r.result);return i`<section class="felt" aria-label=${_(`The table`)}>
    ${j(e,0,n)}
    <div class="middle ${r.turn===null?`paused`:``}">
      ${S?M(r):t}
      <p class="situation" role="status"><b>${a}</b> <span>${x}</span></p>
      ${e.rematch_id?i`<a class="button primary" href="/w/${e.rematch_id}"
              >${_(`Watch the rematch`)}</a
            >`:t}
    </div>
    ${j(e,1,n)}
  </section>`}(r,e)}
          <div class="stack">
            ${r.view.upcard?F(r):t} ${I(r)}
            ${V(r,n)}
          </div>
        </div>`)}new u(`/tables/${L}/watch/socket`,{onMessage:e=>e.type===`table`&&l(e.table),onStatus(e){x=!e,d()},onUnavailable:async function(){try{let e=await f(`/tables/${L}/watch`);x&&l(e)}catch(e){if(e instanceof c&&(e.isTransient||e.code===`too-fast`))return;location.reload()}}}),setInterval(()=>r.clock&&r.status===`playing`&&d(),250),addEventListener(`fullscreenchange`,d),l(e)}(n,e),z));