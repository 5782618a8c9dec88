import{Dn as e,On as u,St as c,xn as r}from"../../chunks/common.js";import{_ as o,markup as a}from"../../lib/i18n.js";import{i,n,s}from"../../chunks/page.js";import{n as l,t}from"../../chunks/labels.js";import{t as d}from"../../chunks/members.js";function f({id:r,players:i,rules:n,move_seconds:s,ranked:d,onlookers:f},{presets:p}){let[m,h]=i.map(t);return u`<li>
    <a href="/w/${r}">
      <span>${a(`{first} against {second}`,{first:m,second:h})}</span>
      <small class="quiet">
        ${d?o(`A ranked game.`):e} ${c(n,s,p)}
        ${l(f)}
      </small>
    </a>
  </li>`}d(async c=>{let a=[];async function l(){let e=a.map(({id:e})=>e),u=({id:u})=>e.includes(u)?e.indexOf(u):e.length;a=(await r(`/lobby`)).watchable.sort((e,c)=>u(e)-u(c))}let t=(r=``)=>s(u`${a.length?((e,c)=>u`<p>
      ${o(`You see the discards, the scores and the showdowns, but never a card in a hand.`)}
    </p>
    <ul class="paper sheet watchable">
      ${e.map(e=>f(e,c))}
    </ul>`)(a,c):i(o(`No public game to watch just now`),o(`Games appear here as they begin. A tournament’s games are on its own page.`),u`<a class="button primary" href="/">${o(`Play a game`)}</a>`)}
      ${r?u`<p class="problem" role="alert">${r}</p>`:e}`);async function d(){document.hidden||t(await l().then(()=>``,n)),setTimeout(d,5e3)}await l(),t(),setTimeout(d,5e3)});