import{Mn as e,Nn as l,Sn as d,nn as r,tn as u,z as a}from"../../chunks/common.js";import{_ as o,markup as s}from"../../lib/i18n.js";import{t}from"../../chunks/members.js";import{c,i}from"../../chunks/page.js";import{n,t as f}from"../../chunks/labels.js";function p({id:r,players:u,rules:a,move_seconds:t,ranked:c,onlookers:i},{presets:p}){let[m,h]=u.map(f);return l`<li>
    <a href="/w/${r}">
      <span>${s(`{first} against {second}`,{first:m,second:h})}</span>
      <small class="quiet">
        ${c?o(`A ranked game.`):e} ${d(a,t,p)}
        ${n(i)}
      </small>
    </a>
  </li>`}t(async d=>{let s=[];async function t(){let e=s.map(({id:e})=>e),l=({id:l})=>e.includes(l)?e.indexOf(l):e.length;s=(await r(`/lobby`)).watchable.sort((e,d)=>l(e)-l(d))}let n=(r=``)=>c(l`${s.length?((e,d)=>l`<p>
      ${o(`You see the discards, the scores and the showdowns, but never a card in a hand.`)}
    </p>
    <ul class="paper sheet watchable plain-list ruled">
      ${e.map(e=>p(e,d))}
    </ul>`)(s,d):i(o(`No public game to watch just now`),o(`Games appear here as they begin. A tournament’s games are on its own page.`),a(`/`,o(`Play a game`),`button primary`))}
      ${r?l`<p class="problem" role="alert">${r}</p>`:e}`);async function f(){document.hidden||n(await t().then(()=>``,u)),setTimeout(f,5e3)}await t(),n(),setTimeout(f,5e3)});