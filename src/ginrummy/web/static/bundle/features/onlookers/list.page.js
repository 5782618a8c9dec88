import{Mn as e,Nn as c,Sn as d,nn as r,tn as l,z as a}from"../../chunks/common.js";import{_ as o,markup as u}from"../../lib/i18n.js";import{t}from"../../chunks/members.js";import{i,s}from"../../chunks/page.js";import{n,t as f}from"../../chunks/labels.js";function p({id:r,players:l,rules:a,move_seconds:t,ranked:i,onlookers:s},{presets:p}){let[m,h]=l.map(f);return c`<li>
    <a href="/w/${r}">
      <span>${u(`{first} against {second}`,{first:m,second:h})}</span>
      <small class="quiet">
        ${i?o(`A ranked game.`):e} ${d(a,t,p)}
        ${n(s)}
      </small>
    </a>
  </li>`}t(async d=>{let u=[];async function t(){let e=u.map(({id:e})=>e),c=({id:c})=>e.includes(c)?e.indexOf(c):e.length;u=(await r(`/lobby`)).watchable.sort((e,d)=>c(e)-c(d))}let n=(r=``)=>s(c`${u.length?((e,d)=>c`<p>
      ${o(`You see the discards, the scores and the showdowns, but never a card in a hand.`)}
    </p>
    <ul class="paper sheet watchable plain-list ruled">
      ${e.map(e=>p(e,d))}
    </ul>`)(u,d):i(o(`No public game to watch just now`),o(`Games appear here as they begin. A tournament’s games are on its own page.`),a(`/`,o(`Play a game`),`button primary`))}
      ${r?c`<p class="problem" role="alert">${r}</p>`:e}`);async function f(){document.hidden||n(await t().then(()=>``,l)),setTimeout(f,5e3)}await t(),n(),setTimeout(f,5e3)});