import{Dn as e,Et as f,On as h,Tn as r,Yt as m,an as p,bn as o,wn as g,xn as c}from"../../chunks/common.js";import{_,ngettext as u,pgettext as d}from"../../lib/i18n.js";import{t}from"../../chunks/link.js";import{a,i,n,s}from"../../chunks/page.js";let l,v=[],y=``,b=0;async function x(e,f){b++,y=``;try{await e,await S(),f&&document.getElementById(f)?.focus()}catch(e){y=n(e),s(D())}}async function S(){let e=b,f=await c(`/me/people`);if(b!==e)return;l=f;let h=[...l.people].sort((e,f)=>Number(f.online)-Number(e.online));v=[...new Set([...v,...h.map(({id:e})=>e)])],s(D())}const C=({name:f,kind:r})=>h`<bdi translate="no">${f}</bdi>
    ${r===`guest`?h`<span class="tag">${_(`guest`)}</span>`:e}`;function w(f){let{id:r,name:m,games:o,wins:c,online:a}=f,i=u(`You won {wins} of {count} game`,`You won {wins} of {count} games`,o,{wins:c});return h`<li>
    <p>
      ${C(f)}
      ${a?h`<span class="tag won">${d(`presence`,`online`)}</span>`:e}
      <small>${i}</small>
    </p>
    ${t(f)}
    <button
      class="button"
      aria-label=${_(`Block {name}`,{name:p(m)})}
      @click=${()=>x(g(`/me/blocks/${r}`),`blocked`)}
    >
      ${_(`Block`)}
    </button>
  </li>`}const T=e=>h`<li>
    <p>${C(e)}</p>
    <button
      class="button"
      aria-label=${_(`Unblock {name}`,{name:p(e.name)})}
      @click=${()=>x(r(`/me/blocks/${e.id}`),`blocked`)}
    >
      ${_(`Unblock`)}
    </button>
  </li>`;function E(e){e.preventDefault(),x(g(`/me/challenges`,{takes_challenges:!l.takes_challenges}))}function D(){let e=[...l.people].sort((e,f)=>v.indexOf(e.id)-v.indexOf(f.id)),r=l.blocked.length?_(`Nobody, apart from any whom you have blocked.`):_(`Nobody yet. Whoever you finish a game with will be here.`);return h`<p class="actions">
      <a class="button primary" href="/?challenge">${_(`Challenge a player by name`)}</a>
    </p>
    <p class="problem" role="alert">${y}</p>
    <section class="paper sheet">
      ${e.length?h`<ul class="people">
              ${e.map(w)}
            </ul>`:h`<p>${r}</p>`}
    </section>
    <section class="paper sheet">
      <h2 id="blocked" tabindex="-1">${_(`Blocked`)}</h2>
      ${l.blocked.length?h`<ul class="people">
              ${l.blocked.map(T)}
            </ul>`:h`<p>${_(`You have blocked nobody.`)}</p>`}
      <p class="quiet small">${f()}</p>
      <label class="availability">
        <input type="checkbox" .checked=${l.takes_challenges} @click=${E} />
        ${_(`Let people challenge me`)}
      </label>
    </section>`}const O=()=>document.hidden||S().catch(e=>e instanceof o||Promise.reject(e));a(async()=>{let{player:e}=await m();if(!e){let e=_(`The people whom you play will be listed here, ready to challenge.`),f=h`<a class="button primary" href="/">${_(`Play a game`)}</a>`;return s(i(_(`Nobody here yet`),e,f))}await S(),setInterval(O,15e3),document.addEventListener(`visibilitychange`,O)});