import{Cn as e,Mn as h,On as p,Tn as r,Yt as d,jn as a,jt as o,wn as f}from"../../chunks/common.js";import{_,ngettext as l,pgettext as u}from"../../lib/i18n.js";import{i,m,n,s,t}from"../../chunks/page.js";let g,c=[],v=``,y=0;async function b(e,h){y++,v=``;try{await e,await x(),h&&document.getElementById(h)?.focus()}catch(e){v=f(e),i(T())}}async function x(){let e=y,h=await r(`/me/people`);if(y!==e)return;g=h;let p=[...g.people].sort((e,h)=>Number(h.online)-Number(e.online));c=[...new Set([...c,...p.map(({id:e})=>e)])],i(T())}const S=()=>o(`inPeople`,g,b);function C(e){let{games:p,wins:r,online:d}=e,o=l(`You won {wins} of {count} game`,`You won {wins} of {count} games`,p,{wins:r});return h`<li>
    <p>
      ${m(e)}
      ${d?h`<span class="tag won">${u(`presence`,`online`)}</span>`:a}
      <small>${o}</small>
    </p>
    ${s(e)} ${S().map(({button:h})=>h(e))}
  </li>`}function w(e){e.preventDefault(),b(p(`/me/challenges`,{takes_challenges:!g.takes_challenges}))}function T(){let e=[...g.people].sort((e,h)=>c.indexOf(e.id)-c.indexOf(h.id)),p=S().find(({ifNobody:e})=>e)?.ifNobody??_(`Nobody yet. Whoever you finish a game with will be here.`);return h`<p class="actions">
      <a class="button primary" href="/?challenge">${_(`Challenge a player by name`)}</a>
    </p>
    <p class="problem" role="alert">${v}</p>
    <section class="paper sheet">
      ${e.length?h`<ul class="people">
              ${e.map(C)}
            </ul>`:h`<p>${p}</p>`}
    </section>
    <section class="paper sheet">
      ${S().map(({section:e})=>e)}
      <label class="availability">
        <input type="checkbox" .checked=${g.takes_challenges} @click=${w} />
        ${_(`Let people challenge me`)}
      </label>
    </section>`}const E=()=>document.hidden||x().catch(h=>h instanceof e||Promise.reject(h));n(async()=>{let{player:e}=await d();if(!e){let e=_(`The people whom you play will be listed here, ready to challenge.`),p=h`<a class="button primary" href="/">${_(`Play a game`)}</a>`;return i(t(_(`Nobody here yet`),e,p))}await x(),setInterval(E,15e3),document.addEventListener(`visibilitychange`,E)});