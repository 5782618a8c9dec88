import{Mn as e,Nn as l,Sn as u,nn as r,tn as c}from"../../chunks/common.js";import{_ as a,markup as o}from"../../lib/i18n.js";import{t}from"../../chunks/members.js";import{i,s}from"../../chunks/page.js";import{n,t as d}from"../../chunks/labels.js";function f({id:r,players:c,rules:t,move_seconds:i,ranked:s,onlookers:f},{presets:p}){let[m,h]=c.map(d);return l`<li>
    <a href="/w/${r}">
      <span>${o(`{first} against {second}`,{first:m,second:h})}</span>
      <small class="quiet">
        ${s?a(`A ranked game.`):e} ${u(t,i,p)}
        ${n(f)}
      </small>
    </a>
  </li>`}t(async u=>{let o=[];async function t(){let e=o.map(({id:e})=>e),l=({id:l})=>e.includes(l)?e.indexOf(l):e.length;o=(await r(`/lobby`)).watchable.sort((e,u)=>l(e)-l(u))}let n=(r=``)=>s(l`${o.length?((e,u)=>l`<p>
      ${a(`You see the discards, the scores and the showdowns, but never a card in a hand.`)}
    </p>
    <ul class="paper sheet watchable">
      ${e.map(e=>f(e,u))}
    </ul>`)(o,u):i(a(`No public game to watch just now`),a(`Games appear here as they begin. A tournament’s games are on its own page.`),l`<a class="button primary" href="/">${a(`Play a game`)}</a>`)}
      ${r?l`<p class="problem" role="alert">${r}</p>`:e}`);async function d(){document.hidden||n(await t().then(()=>``,c)),setTimeout(d,5e3)}await t(),n(),setTimeout(d,5e3)});