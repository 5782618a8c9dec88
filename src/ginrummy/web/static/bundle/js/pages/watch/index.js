import{Cn as e,Ct as t,It as n,Nt as r,_n as i,b,gn as x,ln as l,rn as c,s,tn as u,vt as d,wn as f}from"../../chunks/common.js";import{_,markup as m,ngettext as h}from"../../lib/i18n.js";import{i as g,n as p,r as v,t as y}from"../../chunks/narration.js";import{i as a,o,s as S}from"../../chunks/page.js";import{n as C,t as w}from"../../chunks/labels2.js";import{t as T}from"../../chunks/members.js";import{n as E,t as D}from"../../chunks/laid-down.js";function O({clock:t,view:n},r,i){let x=t?.left[r]??null;if(!t||x===null)return e;let l=t.stopped?0:i,c=n.turn!==null&&x<=l,s=Math.max(0,Math.ceil(x-l+(c?t.reserve[r]:0)));return f`<span class="time ${c?`reserve`:``}" role="timer">
    ${c?f`<small>${_(`Reserve`)}</small>`:e} ${b(s)}
  </span>`}const k=e=>e&&`melds`in e?e:null;function A(t,r){let i=E(t,r),{groups:b,laidOff:x}=i;return f`<div class="cards">
      ${b.filter(({length:e})=>e).map(n)}
      ${x.length?f`<span class="laid-off">${n(x)}</span>`:e}
    </div>
    <p class="deadwood quiet">${D(i)}</p>`}function j(t,n,i){let{players:b,status:x,view:l,setup:c}=t,s=b[n];if(!s)return f`<div class="seat"><p class="plate quiet">${_(`An empty seat`)}</p></div>`;let u=k(l.result),d=x===`playing`&&!s.here&&!c.slow,m=(l.final?.winner??l.turn)===n;return f`<div class="seat ${m?`marked`:``}" data-seat=${n}>
    <p class="plate">
      <strong>${w(s)}</strong>
      ${d?f`<small>${_(`away`)}</small>`:e} ${O(t,n,i)}
      <span class="score"><span class="spoken">${_(`Points`)}</span> ${l.scores[n]}</span>
    </p>
    ${u?A(u,n):l.upcard?(e=>f`<div class="cards">
    <span class="fan" role="img" aria-label=${h(`{count} card`,`{count} cards`,e)}>
      ${Array.from({length:e},r)}
    </span>
  </div>`)(l.held[n]):e}
  </div>`}const M=({stock:e,discards:t})=>f`<div class="piles">
    <span class="quiet">${m(`Stock {count}`,{count:f`<b>${e}</b>`})}</span>
    ${r()}
    <div
      class="discards"
      role="group"
      aria-label=${t.length?_(`Discards`):_(`No discards`)}
    >
      ${n(t)}
    </div>
  </div>`;function N({status:e,players:t,view:n,called_off:r}){let i=t.map(c);if(e===`waiting`)return[_(`{name} is waiting for an opponent.`,{name:i[0]})];if(r?.reason===`stopped`)return[_(`The tournament has stopped this game.`)];if(r)return[_(`This game was called off before the first deal.`)];if(n.final)return[y(i,n.final),n.result&&p(i,n.result)];if(n.result)return[p(i,n.result),_(`Waiting for the next deal.`)];if(n.turn===null)return[_(`Waiting for the first deal.`)];let{seat:b=n.dealer,action:x=`deal`,card:l=null}=s(n).at(-1)??{};return[v(i[b],x,l),_(`It’s {name}’s turn.`,{name:i[n.turn]})]}const P=(e,t)=>f`<tr>
    <th scope="row">${e}</th>
    ${t.map(e=>f`<td>${e}</td>`)}
  </tr>`;function F({players:n,sheet:r,series:i,view:b}){let{final:x,scores:l}=b,s=x?x.totals.map((e,t)=>e-l[t]):[],u=r.map(({kind:e,winner:n,points:r},i)=>P(`${i+1}. ${t(e)}`,[0,1].map(e=>e===n?r:`–`)));return f`<section class="paper sheet score-sheet">
    <h2>${_(`Score sheet`)}</h2>
    <table class="data-table">
      <thead>
        <tr>
          <th>${_(`Hand`)}</th>
          ${n.map(e=>f`<th translate="no">${c(e)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${u} ${s.some(Boolean)?P(_(`Bonuses`),s):e}
      </tbody>
      <tfoot>
        ${P(_(`Total`),x?.totals??l)}
        ${i[0]+i[1]>+!!x?P(_(`Games won`),i):e}
      </tfoot>
    </table>
  </section>`}function I({players:t,last_result:n,view:r}){if(!n||r.turn===null)return e;let[i,b]=[t.map(c),k(n)];return f`<section class="paper sheet last-hand">
    <h2>${_(`The hand before`)}</h2>
    <p>${p(i,n)}</p>
    ${b?i.map((e,t)=>f`<div>
                <h3 translate="no">${e}</h3>
                ${A(b,t)}
              </div>`):e}
  </section>`}const L=location.pathname.split(`/`)[2],R=(e=`button`)=>f`<a class=${e} href="/watch">${_(`Games to watch`)}</a>`;function z(e){if(!(e instanceof x)||![`not-found`,`not-allowed`].includes(e.code))throw e;let[t,n]=e.code===`not-found`?[_(`No such game`),_(`It may be gone, or part of the link may have been cut off.`)]:[_(`This game is private`),e.message];S(a(t,n,R(`button primary`)))}function B({view:t,setup:n,rated:r,event:i,onlookers:b},{presets:x}){let{turn:l,knock_limit:c,rules:s,doubled:u}=t,h=i&&m(`{tournament}, round {number}.`,{tournament:f`<a href="/e/${i.id}"><bdi translate="no">${i.name}</bdi></a>`,number:i.round}),g=l!==null&&s.oklahoma&&_(u?`This hand’s knock limit is {limit}, and it counts double.`:`This hand’s knock limit is {limit}.`,{limit:c});return f`<p class="terms quiet">
    ${h} ${r?_(`A ranked game.`):e}
    ${d(s,n.move_seconds,x)} ${g||e}
    ${C(b)}
  </p>`}function V({players:t,event:n},{player:r}){let i=t.some(e=>e.id===r?.id);return f`<p class="actions">
    ${i?f`<a class="button primary" href="/t/${L}">${_(`Go to your seat`)}</a>`:e}
    ${n?f`<a class="button" href="/e/${n.id}">${_(`Back to the tournament`)}</a>`:R()}
    ${H()}
  </p>`}const H=()=>document.fullscreenEnabled?f`<button
        class="button"
        aria-pressed=${!!document.fullscreenElement}
        @click=${U}
      >
        ${_(`Full screen`)}
      </button>`:e,U=()=>document.fullscreenElement?document.exitFullscreen():document.documentElement.requestFullscreen();T(t=>i(`/tables/${L}/watch`).then(n=>function(t,n){let r=t,b=0,c=!1;function s(e){[r,b]=[e,performance.now()];let t=r.players.map(({name:e})=>u(e));t.length===2&&o(g(t)),d()}function d(){let t=(performance.now()-b)/1e3;S(f`${B(r,n)}
        ${c?f`<p class="problem" role="alert">${_(`Reconnecting. The table may be out of date.`)}</p>`:e}
        <div class="watched">
          ${function(t,n){let{view:r}=t,[i,b]=N(t),x=r.upcard&&!r.final&&!k(r.result);return f`<section class="felt" aria-label=${_(`The table`)}>
    ${j(t,0,n)}
    <div class="middle ${r.turn===null?`paused`:``}">
      ${x?M(r):e}
      <p class="situation" role="status"><b>${i}</b> <span>${b}</span></p>
      ${t.rematch_id?f`<a class="button primary" href="/w/${t.rematch_id}"
              >${_(`Watch the rematch`)}</a
            >`:e}
    </div>
    ${j(t,1,n)}
  </section>`}(r,t)}
          <div class="stack">
            ${r.view.upcard?F(r):e} ${I(r)}
            ${V(r,n)}
          </div>
        </div>`)}new l(`/tables/${L}/watch/socket`,{onMessage:e=>e.type===`table`&&s(e.table),onStatus(e){c=!e,d()},onUnavailable:async function(){try{let e=await i(`/tables/${L}/watch`);c&&s(e)}catch(e){if(e instanceof x&&(e.isTransient||e.code===`too-fast`))return;location.reload()}}}),setInterval(()=>r.clock&&r.status===`playing`&&d(),250),addEventListener(`fullscreenchange`,d),s(t)}(n,t),z));