import{Ft as e,Mt as t,Sn as n,St as r,_t as i,en as a,hn as x,mn as l,nn as c,s,sn as u,xn as d,y}from"../../chunks/common.js";import{_,markup as m,ngettext as h}from"../../lib/i18n.js";import{i as g,n as p,r as v,t as f}from"../../chunks/narration.js";import{i as b,o,s as S}from"../../chunks/page.js";import{n as C,t as w}from"../../chunks/labels2.js";import{t as T}from"../../chunks/members.js";import{n as E,t as D}from"../../chunks/laid-down.js";function O({clock:e,view:t},r,i){let a=e?.left[r]??null;if(!e||a===null)return d;let x=e.stopped?0:i,l=t.turn!==null&&a<=x,c=Math.max(0,Math.ceil(a-x+(l?e.reserve[r]:0)));return n`<span class="time ${l?`reserve`:``}" role="timer">
    ${l?n`<small>${_(`Reserve`)}</small>`:d} ${y(c)}
  </span>`}const k=e=>e&&`melds`in e?e:null;function A(t,r){let i=E(t,r),{groups:a,laidOff:x}=i;return n`<div class="cards">
      ${a.filter(({length:e})=>e).map(e)}
      ${x.length?n`<span class="laid-off">${e(x)}</span>`:d}
    </div>
    <p class="deadwood quiet">${D(i)}</p>`}function j(e,r,i){let{players:a,status:x,view:l,setup:c}=e,s=a[r];if(!s)return n`<div class="seat"><p class="plate quiet">${_(`An empty seat`)}</p></div>`;let u=k(l.result),y=x===`playing`&&!s.here&&!c.slow,m=(l.final?.winner??l.turn)===r;return n`<div class="seat ${m?`marked`:``}" data-seat=${r}>
    <p class="plate">
      <strong>${w(s)}</strong>
      ${y?n`<small>${_(`away`)}</small>`:d} ${O(e,r,i)}
      <span class="score"><span class="spoken">${_(`Points`)}</span> ${l.scores[r]}</span>
    </p>
    ${u?A(u,r):l.upcard?(e=>n`<div class="cards">
    <span class="fan" role="img" aria-label=${h(`{count} card`,`{count} cards`,e)}>
      ${Array.from({length:e},t)}
    </span>
  </div>`)(l.held[r]):d}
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
  </div>`;function N({status:e,players:t,view:n,called_off:r}){let i=t.map(c);if(e===`waiting`)return[_(`{name} is waiting for an opponent.`,{name:i[0]})];if(r?.reason===`stopped`)return[_(`The tournament has stopped this game.`)];if(r)return[_(`This game was called off before the first deal.`)];if(n.final)return[f(i,n.final),n.result&&p(i,n.result)];if(n.result)return[p(i,n.result),_(`Waiting for the next deal.`)];if(n.turn===null)return[_(`Waiting for the first deal.`)];let{seat:a=n.dealer,action:x=`deal`,card:l=null}=s(n).at(-1)??{};return[v(i[a],x,l),_(`It’s {name}’s turn.`,{name:i[n.turn]})]}const P=(e,t)=>n`<tr>
    <th scope="row">${e}</th>
    ${t.map(e=>n`<td>${e}</td>`)}
  </tr>`;function F({players:e,sheet:t,series:i,view:a}){let{final:x,scores:l}=a,s=x?x.totals.map((e,t)=>e-l[t]):[],u=t.map(({kind:e,winner:t,points:n},i)=>P(`${i+1}. ${r(e)}`,[0,1].map(e=>e===t?n:`–`)));return n`<section class="paper sheet score-sheet">
    <h2>${_(`Score sheet`)}</h2>
    <table class="data-table">
      <thead>
        <tr>
          <th>${_(`Hand`)}</th>
          ${e.map(e=>n`<th translate="no">${c(e)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${u} ${s.some(Boolean)?P(_(`Bonuses`),s):d}
      </tbody>
      <tfoot>
        ${P(_(`Total`),x?.totals??l)}
        ${i[0]+i[1]>+!!x?P(_(`Games won`),i):d}
      </tfoot>
    </table>
  </section>`}function I({players:e,last_result:t,view:r}){if(!t||r.turn===null)return d;let[i,a]=[e.map(c),k(t)];return n`<section class="paper sheet last-hand">
    <h2>${_(`The hand before`)}</h2>
    <p>${p(i,t)}</p>
    ${a?i.map((e,t)=>n`<div>
                <h3 translate="no">${e}</h3>
                ${A(a,t)}
              </div>`):d}
  </section>`}const L=location.pathname.split(`/`)[2],R=(e=`button`)=>n`<a class=${e} href="/watch">${_(`Games to watch`)}</a>`;function z(e){if(!(e instanceof l)||![`not-found`,`not-allowed`].includes(e.code))throw e;let[t,n]=e.code===`not-found`?[_(`No such game`),_(`It may be gone, or part of the link may have been cut off.`)]:[_(`This game is private`),e.message];S(b(t,n,R(`button primary`)))}function B({view:e,setup:t,rated:r,event:a,onlookers:x},{presets:l}){let{turn:c,knock_limit:s,rules:u,doubled:y}=e,h=a&&m(`{tournament}, round {number}.`,{tournament:n`<a href="/e/${a.id}"><bdi translate="no">${a.name}</bdi></a>`,number:a.round}),g=c!==null&&u.oklahoma&&_(y?`This hand’s knock limit is {limit}, and it counts double.`:`This hand’s knock limit is {limit}.`,{limit:s});return n`<p class="terms quiet">
    ${h} ${r?_(`A ranked game.`):d}
    ${i(u,t.move_seconds,l)} ${g||d}
    ${C(x)}
  </p>`}function V({players:e,event:t},{player:r}){let i=e.some(e=>e.id===r?.id);return n`<p class="actions">
    ${i?n`<a class="button primary" href="/t/${L}">${_(`Go to your seat`)}</a>`:d}
    ${t?n`<a class="button" href="/e/${t.id}">${_(`Back to the tournament`)}</a>`:R()}
    ${H()}
  </p>`}const H=()=>document.fullscreenEnabled?n`<button
        class="button"
        aria-pressed=${!!document.fullscreenElement}
        @click=${U}
      >
        ${_(`Full screen`)}
      </button>`:d,U=()=>document.fullscreenElement?document.exitFullscreen():document.documentElement.requestFullscreen();T(e=>x(`/tables/${L}/watch`).then(t=>function(e,t){let r=e,i=0,c=!1;function s(e){[r,i]=[e,performance.now()];let t=r.players.map(({name:e})=>a(e));t.length===2&&o(g(t)),y()}function y(){let e=(performance.now()-i)/1e3;S(n`${B(r,t)}
        ${c?n`<p class="problem" role="alert">${_(`Reconnecting. The table may be out of date.`)}</p>`:d}
        <div class="watched">
          ${function(e,t){let{view:r}=e,[i,a]=N(e),x=r.upcard&&!r.final&&!k(r.result);return n`<section class="felt" aria-label=${_(`The table`)}>
    ${j(e,0,t)}
    <div class="middle ${r.turn===null?`paused`:``}">
      ${x?M(r):d}
      <p class="situation" role="status"><b>${i}</b> <span>${a}</span></p>
      ${e.rematch_id?n`<a class="button primary" href="/w/${e.rematch_id}"
              >${_(`Watch the rematch`)}</a
            >`:d}
    </div>
    ${j(e,1,t)}
  </section>`}(r,e)}
          <div class="stack">
            ${r.view.upcard?F(r):d} ${I(r)}
            ${V(r,t)}
          </div>
        </div>`)}new u(`/tables/${L}/watch/socket`,{onMessage:e=>e.type===`table`&&s(e.table),onStatus(e){c=!e,y()},onUnavailable:async function(){try{let e=await x(`/tables/${L}/watch`);c&&s(e)}catch(e){if(e instanceof l&&(e.isTransient||e.code===`too-fast`))return;location.reload()}}}),setInterval(()=>r.clock&&r.status===`playing`&&y(),250),addEventListener(`fullscreenchange`,y),s(e)}(t,e),z));