import{$t as e,Dt as t,Mn as n,Nn as r,U as p,an as d,nn as o,tn as h}from"../../chunks/common.js";import{_,ngettext as m,pgettext as u}from"../../lib/i18n.js";import{a,g,i,l,s}from"../../chunks/page.js";let f,c=[],v=``,y=0;async function b(e,t){y++,v=``;try{await e,await x(),t&&document.getElementById(t)?.focus()}catch(e){v=h(e),s(T())}}async function x(){let e=y,t=await o(`/me/people`);if(y!==e)return;f=t;let n=[...f.people].sort((e,t)=>Number(t.online)-Number(e.online));c=[...new Set([...c,...n.map(({id:e})=>e)])],s(T())}const S=()=>p(`inPeople`,f,b);function C(e){let{games:t,wins:p,online:d}=e,o=m(`You won {wins} of {count} game`,`You won {wins} of {count} games`,t,{wins:p});return r`<li>
    <p>
      ${g(e)}
      ${d?r`<span class="tag won">${u(`presence`,`online`)}</span>`:n}
      <small>${o}</small>
    </p>
    ${l(e)} ${S().map(({button:t})=>t(e))}
  </li>`}function w(e){e.preventDefault(),b(d(`/me/challenges`,{takes_challenges:!f.takes_challenges}))}function T(){let e=[...f.people].sort((e,t)=>c.indexOf(e.id)-c.indexOf(t.id)),t=S().find(({ifNobody:e})=>e)?.ifNobody??_(`Nobody yet. Whoever you finish a game with will be here.`);return r`<p class="actions">
      <a class="button primary" href="/?challenge">${_(`Challenge a player by name`)}</a>
    </p>
    <p class="problem" role="alert">${v}</p>
    <section class="paper sheet">
      ${e.length?r`<ul class="people">
              ${e.map(C)}
            </ul>`:r`<p>${t}</p>`}
    </section>
    <section class="paper sheet">
      ${S().map(({section:e})=>e)}
      <label class="availability">
        <input type="checkbox" .checked=${f.takes_challenges} @click=${w} />
        ${_(`Let people challenge me`)}
      </label>
    </section>`}const E=()=>document.hidden||x().catch(t=>t instanceof e||Promise.reject(t));a(async()=>{let{player:e}=await t();if(!e){let e=_(`The people whom you play will be listed here, ready to challenge.`),t=r`<a class="button primary" href="/">${_(`Play a game`)}</a>`;return s(i(_(`Nobody here yet`),e,t))}await x(),setInterval(E,15e3),document.addEventListener(`visibilitychange`,E)});