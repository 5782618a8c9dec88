import{Mn as e,Tn as s,_t as u,jn as r,wn as c}from"../../chunks/common.js";import{_ as a,markup as o}from"../../lib/i18n.js";import{t}from"../../chunks/members.js";import{i,t as l}from"../../chunks/page.js";import{n,t as d}from"../../chunks/labels.js";function f({id:s,players:c,rules:t,move_seconds:i,ranked:l,onlookers:f},{presets:p}){let[m,h]=c.map(d);return e`<li>
    <a href="/w/${s}">
      <span>${o(`{first} against {second}`,{first:m,second:h})}</span>
      <small class="quiet">
        ${l?a(`A ranked game.`):r} ${u(t,i,p)}
        ${n(f)}
      </small>
    </a>
  </li>`}t(async u=>{let o=[];async function t(){let e=o.map(({id:e})=>e),u=({id:s})=>e.includes(s)?e.indexOf(s):e.length;o=(await s(`/lobby`)).watchable.sort((e,s)=>u(e)-u(s))}let n=(s=``)=>i(e`${o.length?((s,u)=>e`<p>
      ${a(`You see the discards, the scores and the showdowns, but never a card in a hand.`)}
    </p>
    <ul class="paper sheet watchable">
      ${s.map(e=>f(e,u))}
    </ul>`)(o,u):l(a(`No public game to watch just now`),a(`Games appear here as they begin. A tournament’s games are on its own page.`),e`<a class="button primary" href="/">${a(`Play a game`)}</a>`)}
      ${s?e`<p class="problem" role="alert">${s}</p>`:r}`);async function d(){document.hidden||n(await t().then(()=>``,c)),setTimeout(d,5e3)}await t(),n(),setTimeout(d,5e3)});