import{Ct as e,Kt as f,Sn as h,Tn as r,_n as m,nn as p,vn as o,wn as g,xn as c}from"../chunks/common.js";import{_,ngettext as u,pgettext as d}from"../lib/i18n.js";import{t}from"../chunks/challenge-link.js";import{a,i,n,s}from"../chunks/page.js";let l,v=[],y=``,b=0;async function x(e,f){b++,y=``;try{await e,await S(),f&&document.getElementById(f)?.focus()}catch(e){y=n(e),s(D())}}async function S(){let e=b,f=await o(`/me/people`);if(b!==e)return;l=f;let h=[...l.people].sort((e,f)=>Number(f.online)-Number(e.online));v=[...new Set([...v,...h.map(({id:e})=>e)])],s(D())}const C=({name:e,kind:f})=>r`<bdi translate="no">${e}</bdi>
    ${f===`guest`?r`<span class="tag">${_(`guest`)}</span>`:g}`;function w(e){let{id:f,name:h,games:m,wins:o,online:a}=e,i=u(`You won {wins} of {count} game`,`You won {wins} of {count} games`,m,{wins:o});return r`<li>
    <p>
      ${C(e)}
      ${a?r`<span class="tag won">${d(`presence`,`online`)}</span>`:g}
      <small>${i}</small>
    </p>
    ${t(e)}
    <button
      class="button"
      aria-label=${_(`Block {name}`,{name:p(h)})}
      @click=${()=>x(c(`/me/blocks/${f}`),`blocked`)}
    >
      ${_(`Block`)}
    </button>
  </li>`}const T=e=>r`<li>
    <p>${C(e)}</p>
    <button
      class="button"
      aria-label=${_(`Unblock {name}`,{name:p(e.name)})}
      @click=${()=>x(h(`/me/blocks/${e.id}`),`blocked`)}
    >
      ${_(`Unblock`)}
    </button>
  </li>`;function E(e){e.preventDefault(),x(c(`/me/challenges`,{takes_challenges:!l.takes_challenges}))}function D(){let f=[...l.people].sort((e,f)=>v.indexOf(e.id)-v.indexOf(f.id)),h=l.blocked.length?_(`Nobody, apart from any whom you have blocked.`):_(`Nobody yet. Whoever you finish a game with will be here.`);return r`<p class="actions">
      <a class="button primary" href="/?challenge">${_(`Challenge a player by name`)}</a>
    </p>
    <p class="problem" role="alert">${y}</p>
    <section class="paper sheet">
      ${f.length?r`<ul class="people">
              ${f.map(w)}
            </ul>`:r`<p>${h}</p>`}
    </section>
    <section class="paper sheet">
      <h2 id="blocked" tabindex="-1">${_(`Blocked`)}</h2>
      ${l.blocked.length?r`<ul class="people">
              ${l.blocked.map(T)}
            </ul>`:r`<p>${_(`You have blocked nobody.`)}</p>`}
      <p class="quiet small">${e()}</p>
      <label class="availability">
        <input type="checkbox" .checked=${l.takes_challenges} @click=${E} />
        ${_(`Let people challenge me`)}
      </label>
    </section>`}const O=()=>document.hidden||S().catch(e=>e instanceof m||Promise.reject(e));a(async()=>{let{player:e}=await f();if(!e){let e=_(`The people whom you play will be listed here, ready to challenge.`),f=r`<a class="button primary" href="/">${_(`Play a game`)}</a>`;return s(i(_(`Nobody here yet`),e,f))}await S(),setInterval(O,15e3),document.addEventListener(`visibilitychange`,O)});