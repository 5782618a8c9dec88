import{En as e,Tn as u,bt as c,yn as r}from"../../chunks/common.js";import{_ as o,markup as a}from"../../lib/i18n.js";import{i,n,s}from"../../chunks/page.js";import{n as l,t}from"../../chunks/labels2.js";import{t as d}from"../../chunks/members.js";function f({id:r,players:i,rules:n,move_seconds:s,ranked:d,onlookers:f},{presets:p}){let[m,h]=i.map(t);return e`<li>
    <a href="/w/${r}">
      <span>${a(`{first} against {second}`,{first:m,second:h})}</span>
      <small class="quiet">
        ${d?o(`A ranked game.`):u} ${c(n,s,p)}
        ${l(f)}
      </small>
    </a>
  </li>`}d(async c=>{let a=[];async function l(){let e=a.map(({id:e})=>e),u=({id:u})=>e.includes(u)?e.indexOf(u):e.length;a=(await r(`/lobby`)).watchable.sort((e,c)=>u(e)-u(c))}let t=(r=``)=>s(e`${a.length?((u,c)=>e`<p>
      ${o(`You see the discards, the scores and the showdowns, but never a card in a hand.`)}
    </p>
    <ul class="paper sheet watchable">
      ${u.map(e=>f(e,c))}
    </ul>`)(a,c):i(o(`No public game to watch just now`),o(`Games appear here as they begin. A tournament’s games are on its own page.`),e`<a class="button primary" href="/">${o(`Play a game`)}</a>`)}
      ${r?e`<p class="problem" role="alert">${r}</p>`:u}`);async function d(){document.hidden||t(await l().then(()=>``,n)),setTimeout(d,5e3)}await l(),t(),setTimeout(d,5e3)});