import{Lt as e,Pt as t,Tn as n,_n as r,b as i,in as a,nn as o,s,un as c,vn as l,wn as u,wt as d,yt as f}from"../../chunks/common.js";import{_,markup as m,ngettext as h}from"../../lib/i18n.js";import{i as g,n as p,r as v,t as y}from"../../chunks/narration.js";import{i as b,o as x,s as S}from"../../chunks/page.js";import{n as C,t as w}from"../../chunks/labels2.js";import{t as T}from"../../chunks/members.js";import{n as E,t as D}from"../../chunks/laid-down.js";function O({clock:e,view:t},r,a){let o=e?.left[r]??null;if(!e||o===null)return u;let s=e.stopped?0:a,c=t.turn!==null&&o<=s,l=Math.max(0,Math.ceil(o-s+(c?e.reserve[r]:0)));return n`<span class="time ${c?`reserve`:``}" role="timer">
    ${c?n`<small>${_(`Reserve`)}</small>`:u} ${i(l)}
  </span>`}const k=e=>e&&`melds`in e?e:null;function A(t,r){let i=E(t,r),{groups:a,laidOff:o}=i;return n`<div class="cards">
      ${a.filter(({length:e})=>e).map(e)}
      ${o.length?n`<span class="laid-off">${e(o)}</span>`:u}
    </div>
    <p class="deadwood quiet">${D(i)}</p>`}function j(e,r,i){let{players:a,status:o,view:s,setup:c}=e,l=a[r];if(!l)return n`<div class="seat"><p class="plate quiet">${_(`An empty seat`)}</p></div>`;let d=k(s.result),f=o===`playing`&&!l.here&&!c.slow,m=(s.final?.winner??s.turn)===r;return n`<div class="seat ${m?`marked`:``}" data-seat=${r}>
    <p class="plate">
      <strong>${w(l)}</strong>
      ${f?n`<small>${_(`away`)}</small>`:u} ${O(e,r,i)}
      <span class="score"><span class="spoken">${_(`Points`)}</span> ${s.scores[r]}</span>
    </p>
    ${d?A(d,r):s.upcard?(e=>n`<div class="cards">
    <span class="fan" role="img" aria-label=${h(`{count} card`,`{count} cards`,e)}>
      ${Array.from({length:e},t)}
    </span>
  </div>`)(s.held[r]):u}
  </div>`}const M=({stock:r,discards:i})=>n`<div class="piles">
    <span class="quiet">${m(`Stock {count}`,{count:n`<b>${r}</b>`})}</span>
    ${t()}
    <div
      class="discards"
      role="group"
      aria-label=${i.length?_(`Discards`):_(`No discards`)}
    >
      ${e(i)}
    </div>
  </div>`;function N({status:e,players:t,view:n,called_off:r}){let i=t.map(a);if(e===`waiting`)return[_(`{name} is waiting for an opponent.`,{name:i[0]})];if(r?.reason===`stopped`)return[_(`The tournament has stopped this game.`)];if(r)return[_(`This game was called off before the first deal.`)];if(n.final)return[y(i,n.final),n.result&&p(i,n.result)];if(n.result)return[p(i,n.result),_(`Waiting for the next deal.`)];if(n.turn===null)return[_(`Waiting for the first deal.`)];let{seat:o=n.dealer,action:c=`deal`,card:l=null}=s(n).at(-1)??{};return[v(i[o],c,l),_(`It’s {name}’s turn.`,{name:i[n.turn]})]}const P=(e,t)=>n`<tr>
    <th scope="row">${e}</th>
    ${t.map(e=>n`<td>${e}</td>`)}
  </tr>`;function F({players:e,sheet:t,series:r,view:i}){let{final:o,scores:s}=i,c=o?o.totals.map((e,t)=>e-s[t]):[],l=t.map(({kind:e,winner:t,points:n},r)=>P(`${r+1}. ${d(e)}`,[0,1].map(e=>e===t?n:`–`)));return n`<section class="paper sheet score-sheet">
    <h2>${_(`Score sheet`)}</h2>
    <table class="data-table">
      <thead>
        <tr>
          <th>${_(`Hand`)}</th>
          ${e.map(e=>n`<th translate="no">${a(e)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${l} ${c.some(Boolean)?P(_(`Bonuses`),c):u}
      </tbody>
      <tfoot>
        ${P(_(`Total`),o?.totals??s)}
        ${r[0]+r[1]>+!!o?P(_(`Games won`),r):u}
      </tfoot>
    </table>
  </section>`}function I({players:e,last_result:t,view:r}){if(!t||r.turn===null)return u;let[i,o]=[e.map(a),k(t)];return n`<section class="paper sheet last-hand">
    <h2>${_(`The hand before`)}</h2>
    <p>${p(i,t)}</p>
    ${o?i.map((e,t)=>n`<div>
                <h3 translate="no">${e}</h3>
                ${A(o,t)}
              </div>`):u}
  </section>`}const L=location.pathname.split(`/`)[2],R=(e=`button`)=>n`<a class=${e} href="/watch">${_(`Games to watch`)}</a>`;function z(e){if(!(e instanceof r)||![`not-found`,`not-allowed`].includes(e.code))throw e;let[t,n]=e.code===`not-found`?[_(`No such game`),_(`It may be gone, or part of the link may have been cut off.`)]:[_(`This game is private`),e.message];S(b(t,n,R(`button primary`)))}function B({view:e,setup:t,rated:r,event:i,onlookers:a},{presets:o}){let{turn:s,knock_limit:c,rules:l,doubled:d}=e,h=i&&m(`{tournament}, round {number}.`,{tournament:n`<a href="/e/${i.id}"><bdi translate="no">${i.name}</bdi></a>`,number:i.round}),g=s!==null&&l.oklahoma&&_(d?`This hand’s knock limit is {limit}, and it counts double.`:`This hand’s knock limit is {limit}.`,{limit:c});return n`<p class="terms quiet">
    ${h} ${r?_(`A ranked game.`):u}
    ${f(l,t.move_seconds,o)} ${g||u}
    ${C(a)}
  </p>`}function V({players:e,event:t},{player:r}){let i=e.some(e=>e.id===r?.id);return n`<p class="actions">
    ${i?n`<a class="button primary" href="/t/${L}">${_(`Go to your seat`)}</a>`:u}
    ${t?n`<a class="button" href="/e/${t.id}">${_(`Back to the tournament`)}</a>`:R()}
    ${H()}
  </p>`}const H=()=>document.fullscreenEnabled?n`<button
        class="button"
        aria-pressed=${!!document.fullscreenElement}
        @click=${U}
      >
        ${_(`Full screen`)}
      </button>`:u,U=()=>document.fullscreenElement?document.exitFullscreen():document.documentElement.requestFullscreen();T(e=>l(`/tables/${L}/watch`).then(t=>function(e,t){let i=e,a=0,s=!1;function d(e){[i,a]=[e,performance.now()];let t=i.players.map(({name:e})=>o(e));t.length===2&&x(g(t)),f()}function f(){let e=(performance.now()-a)/1e3;S(n`${B(i,t)}
        ${s?n`<p class="problem" role="alert">${_(`Reconnecting. The table may be out of date.`)}</p>`:u}
        <div class="watched">
          ${function(e,t){let{view:r}=e,[i,a]=N(e),o=r.upcard&&!r.final&&!k(r.result);return n`<section class="felt" aria-label=${_(`The table`)}>
    ${j(e,0,t)}
    <div class="middle ${r.turn===null?`paused`:``}">
      ${o?M(r):u}
      <p class="situation" role="status"><b>${i}</b> <span>${a}</span></p>
      ${e.rematch_id?n`<a class="button primary" href="/w/${e.rematch_id}"
              >${_(`Watch the rematch`)}</a
            >`:u}
    </div>
    ${j(e,1,t)}
  </section>`}(i,e)}
          <div class="stack">
            ${i.view.upcard?F(i):u} ${I(i)}
            ${V(i,t)}
          </div>
        </div>`)}new c(`/tables/${L}/watch/socket`,{onMessage:e=>e.type===`table`&&d(e.table),onStatus(e){s=!e,f()},onUnavailable:async function(){try{let e=await l(`/tables/${L}/watch`);s&&d(e)}catch(e){if(e instanceof r&&(e.isTransient||e.code===`too-fast`))return;location.reload()}}}),setInterval(()=>i.clock&&i.status===`playing`&&f(),250),addEventListener(`fullscreenchange`,f),d(e)}(t,e),z));