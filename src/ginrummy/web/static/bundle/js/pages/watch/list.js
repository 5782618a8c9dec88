import{Tn as e,vn as u,wn as c,yt as r}from"../../chunks/common.js";import{_ as o,markup as a}from"../../lib/i18n.js";import{i,n,s}from"../../chunks/page.js";import{n as l,t}from"../../chunks/labels2.js";import{t as d}from"../../chunks/members.js";function f({id:u,players:i,rules:n,move_seconds:s,ranked:d,onlookers:f},{presets:p}){let[m,h]=i.map(t);return e`<li>
    <a href="/w/${u}">
      <span>${a(`{first} against {second}`,{first:m,second:h})}</span>
      <small class="quiet">
        ${d?o(`A ranked game.`):c} ${r(n,s,p)}
        ${l(f)}
      </small>
    </a>
  </li>`}d(async r=>{let a=[];async function l(){let e=a.map(({id:e})=>e),c=({id:u})=>e.includes(u)?e.indexOf(u):e.length;a=(await u(`/lobby`)).watchable.sort((e,u)=>c(e)-c(u))}let t=(u=``)=>s(e`${a.length?((u,c)=>e`<p>
      ${o(`You see the discards, the scores and the showdowns, but never a card in a hand.`)}
    </p>
    <ul class="paper sheet watchable">
      ${u.map(e=>f(e,c))}
    </ul>`)(a,r):i(o(`No public game to watch just now`),o(`Games appear here as they begin. A tournament’s games are on its own page.`),e`<a class="button primary" href="/">${o(`Play a game`)}</a>`)}
      ${u?e`<p class="problem" role="alert">${u}</p>`:c}`);async function d(){document.hidden||t(await l().then(()=>``,n)),setTimeout(d,5e3)}await l(),t(),setTimeout(d,5e3)});