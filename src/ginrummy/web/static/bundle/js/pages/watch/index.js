import{Cn as e,Ct as t,It as n,Nt as r,Sn as i,b as a,cn as x,gn as u,hn as c,rn as l,s,tn as d,vt as f}from"../../chunks/common.js";import{_,markup as m,ngettext as h}from"../../lib/i18n.js";import{i as g,n as p,r as v,t as y}from"../../chunks/narration.js";import{i as b,o,s as S}from"../../chunks/page.js";import{n as C,t as w}from"../../chunks/labels2.js";import{t as T}from"../../chunks/members.js";import{n as E,t as D}from"../../chunks/laid-down.js";function O({clock:t,view:n},r,x){let u=t?.left[r]??null;if(!t||u===null)return i;let c=t.stopped?0:x,l=n.turn!==null&&u<=c,s=Math.max(0,Math.ceil(u-c+(l?t.reserve[r]:0)));return e`<span class="time ${l?`reserve`:``}" role="timer">
    ${l?e`<small>${_(`Reserve`)}</small>`:i} ${a(s)}
  </span>`}const k=e=>e&&`melds`in e?e:null;function A(t,r){let a=E(t,r),{groups:x,laidOff:u}=a;return e`<div class="cards">
      ${x.filter(({length:e})=>e).map(n)}
      ${u.length?e`<span class="laid-off">${n(u)}</span>`:i}
    </div>
    <p class="deadwood quiet">${D(a)}</p>`}function j(t,n,a){let{players:x,status:u,view:c,setup:l}=t,s=x[n];if(!s)return e`<div class="seat"><p class="plate quiet">${_(`An empty seat`)}</p></div>`;let d=k(c.result),f=u===`playing`&&!s.here&&!l.slow,m=(c.final?.winner??c.turn)===n;return e`<div class="seat ${m?`marked`:``}" data-seat=${n}>
    <p class="plate">
      <strong>${w(s)}</strong>
      ${f?e`<small>${_(`away`)}</small>`:i} ${O(t,n,a)}
      <span class="score"><span class="spoken">${_(`Points`)}</span> ${c.scores[n]}</span>
    </p>
    ${d?A(d,n):c.upcard?(t=>e`<div class="cards">
    <span class="fan" role="img" aria-label=${h(`{count} card`,`{count} cards`,t)}>
      ${Array.from({length:t},r)}
    </span>
  </div>`)(c.held[n]):i}
  </div>`}const M=({stock:t,discards:i})=>e`<div class="piles">
    <span class="quiet">${m(`Stock {count}`,{count:e`<b>${t}</b>`})}</span>
    ${r()}
    <div
      class="discards"
      role="group"
      aria-label=${i.length?_(`Discards`):_(`No discards`)}
    >
      ${n(i)}
    </div>
  </div>`;function N({status:e,players:t,view:n,called_off:r}){let i=t.map(l);if(e===`waiting`)return[_(`{name} is waiting for an opponent.`,{name:i[0]})];if(r?.reason===`stopped`)return[_(`The tournament has stopped this game.`)];if(r)return[_(`This game was called off before the first deal.`)];if(n.final)return[y(i,n.final),n.result&&p(i,n.result)];if(n.result)return[p(i,n.result),_(`Waiting for the next deal.`)];if(n.turn===null)return[_(`Waiting for the first deal.`)];let{seat:a=n.dealer,action:x=`deal`,card:u=null}=s(n).at(-1)??{};return[v(i[a],x,u),_(`It’s {name}’s turn.`,{name:i[n.turn]})]}const P=(t,n)=>e`<tr>
    <th scope="row">${t}</th>
    ${n.map(t=>e`<td>${t}</td>`)}
  </tr>`;function F({players:n,sheet:r,series:a,view:x}){let{final:u,scores:c}=x,s=u?u.totals.map((e,t)=>e-c[t]):[],d=r.map(({kind:e,winner:n,points:r},i)=>P(`${i+1}. ${t(e)}`,[0,1].map(e=>e===n?r:`–`)));return e`<section class="paper sheet score-sheet">
    <h2>${_(`Score sheet`)}</h2>
    <table class="data-table">
      <thead>
        <tr>
          <th>${_(`Hand`)}</th>
          ${n.map(t=>e`<th translate="no">${l(t)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${d} ${s.some(Boolean)?P(_(`Bonuses`),s):i}
      </tbody>
      <tfoot>
        ${P(_(`Total`),u?.totals??c)}
        ${a[0]+a[1]>+!!u?P(_(`Games won`),a):i}
      </tfoot>
    </table>
  </section>`}function I({players:t,last_result:n,view:r}){if(!n||r.turn===null)return i;let[a,x]=[t.map(l),k(n)];return e`<section class="paper sheet last-hand">
    <h2>${_(`The hand before`)}</h2>
    <p>${p(a,n)}</p>
    ${x?a.map((t,n)=>e`<div>
                <h3 translate="no">${t}</h3>
                ${A(x,n)}
              </div>`):i}
  </section>`}const L=location.pathname.split(`/`)[2],R=(t=`button`)=>e`<a class=${t} href="/watch">${_(`Games to watch`)}</a>`;function z(e){if(!(e instanceof c)||![`not-found`,`not-allowed`].includes(e.code))throw e;let[t,n]=e.code===`not-found`?[_(`No such game`),_(`It may be gone, or part of the link may have been cut off.`)]:[_(`This game is private`),e.message];S(b(t,n,R(`button primary`)))}function B({view:t,setup:n,rated:r,event:a,onlookers:x},{presets:u}){let{turn:c,knock_limit:l,rules:s,doubled:d}=t,h=a&&m(`{tournament}, round {number}.`,{tournament:e`<a href="/e/${a.id}"><bdi translate="no">${a.name}</bdi></a>`,number:a.round}),g=c!==null&&s.oklahoma&&_(d?`This hand’s knock limit is {limit}, and it counts double.`:`This hand’s knock limit is {limit}.`,{limit:l});return e`<p class="terms quiet">
    ${h} ${r?_(`A ranked game.`):i}
    ${f(s,n.move_seconds,u)} ${g||i}
    ${C(x)}
  </p>`}function V({players:t,event:n},{player:r}){let a=t.some(e=>e.id===r?.id);return e`<p class="actions">
    ${a?e`<a class="button primary" href="/t/${L}">${_(`Go to your seat`)}</a>`:i}
    ${n?e`<a class="button" href="/e/${n.id}">${_(`Back to the tournament`)}</a>`:R()}
    ${H()}
  </p>`}const H=()=>document.fullscreenEnabled?e`<button
        class="button"
        aria-pressed=${!!document.fullscreenElement}
        @click=${U}
      >
        ${_(`Full screen`)}
      </button>`:i,U=()=>document.fullscreenElement?document.exitFullscreen():document.documentElement.requestFullscreen();T(t=>u(`/tables/${L}/watch`).then(n=>function(t,n){let r=t,a=0,l=!1;function s(e){[r,a]=[e,performance.now()];let t=r.players.map(({name:e})=>d(e));t.length===2&&o(g(t)),f()}function f(){let t=(performance.now()-a)/1e3;S(e`${B(r,n)}
        ${l?e`<p class="problem" role="alert">${_(`Reconnecting. The table may be out of date.`)}</p>`:i}
        <div class="watched">
          ${function(t,n){let{view:r}=t,[a,x]=N(t),u=r.upcard&&!r.final&&!k(r.result);return e`<section class="felt" aria-label=${_(`The table`)}>
    ${j(t,0,n)}
    <div class="middle ${r.turn===null?`paused`:``}">
      ${u?M(r):i}
      <p class="situation" role="status"><b>${a}</b> <span>${x}</span></p>
      ${t.rematch_id?e`<a class="button primary" href="/w/${t.rematch_id}"
              >${_(`Watch the rematch`)}</a
            >`:i}
    </div>
    ${j(t,1,n)}
  </section>`}(r,t)}
          <div class="stack">
            ${r.view.upcard?F(r):i} ${I(r)}
            ${V(r,n)}
          </div>
        </div>`)}new x(`/tables/${L}/watch/socket`,{onMessage:e=>e.type===`table`&&s(e.table),onStatus(e){l=!e,f()},onUnavailable:async function(){try{let e=await u(`/tables/${L}/watch`);l&&s(e)}catch(e){if(e instanceof c&&(e.isTransient||e.code===`too-fast`))return;location.reload()}}}),setInterval(()=>r.clock&&r.status===`playing`&&f(),250),addEventListener(`fullscreenchange`,f),s(t)}(n,t),z));