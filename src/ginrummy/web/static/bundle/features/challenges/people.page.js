import{$t as e,Dt as t,Mn as n,Nn as r,U as h,an as p,nn as o,tn as s,z as m}from"../../chunks/common.js";import{_,ngettext as g,pgettext as d}from"../../lib/i18n.js";import{_ as f,a,c,i,u}from"../../chunks/page.js";let l,v=[],y=``,b=0;async function x(e,t){b++,y=``;try{await e,await S(),t&&document.getElementById(t)?.focus()}catch(e){y=s(e),c(E())}}async function S(){let e=b,t=await o(`/me/people`);if(b!==e)return;l=t;let n=[...l.people].sort((e,t)=>Number(t.online)-Number(e.online));v=[...new Set([...v,...n.map(({id:e})=>e)])],c(E())}const C=()=>h(`inPeople`,l,x);function w(e){let{games:t,wins:h,online:p}=e,o=g(`You won {wins} of {count} game`,`You won {wins} of {count} games`,t,{wins:h});return r`<li>
    <p>
      ${f(e)}
      ${p?r`<span class="tag won">${d(`presence`,`online`)}</span>`:n}
      <small>${o}</small>
    </p>
    ${u(e)} ${C().map(({button:t})=>t(e))}
  </li>`}function T(e){e.preventDefault(),x(p(`/me/challenges`,{takes_challenges:!l.takes_challenges}))}function E(){let e=[...l.people].sort((e,t)=>v.indexOf(e.id)-v.indexOf(t.id)),t=C().find(({ifNobody:e})=>e)?.ifNobody??_(`Nobody yet. Whoever you finish a game with will be here.`);return r`<p class="actions">
      <a class="button primary" href="/?challenge">${_(`Challenge a player by name`)}</a>
    </p>
    <p class="problem" role="alert">${y}</p>
    <section class="paper sheet">
      ${e.length?r`<ul class="people plain-list ruled">
              ${e.map(w)}
            </ul>`:r`<p>${t}</p>`}
    </section>
    <section class="paper sheet">
      ${C().map(({section:e})=>e)}
      <label class="availability">
        <input type="checkbox" .checked=${l.takes_challenges} @click=${T} />
        ${_(`Let people challenge me`)}
      </label>
    </section>`}const D=()=>document.hidden||S().catch(t=>t instanceof e||Promise.reject(t));a(async()=>{let{player:e}=await t();if(!e){let e=_(`The people whom you play will be listed here, ready to challenge.`),t=m(`/`,_(`Play a game`),`button primary`);return c(i(_(`Nobody here yet`),e,t))}await S(),setInterval(D,15e3),document.addEventListener(`visibilitychange`,D)});