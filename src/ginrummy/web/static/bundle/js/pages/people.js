import{Cn as e,Gt as f,St as h,_n as r,bn as m,gn as p,tn as o,wn as g,xn as c}from"../chunks/common.js";import{_,ngettext as u,pgettext as d}from"../lib/i18n.js";import{t}from"../chunks/challenge-link.js";import{a,i,n,s}from"../chunks/page.js";let l,v=[],y=``,b=0;async function x(e,f){b++,y=``;try{await e,await S(),f&&document.getElementById(f)?.focus()}catch(e){y=n(e),s(D())}}async function S(){let e=b,f=await r(`/me/people`);if(b!==e)return;l=f;let h=[...l.people].sort((e,f)=>Number(f.online)-Number(e.online));v=[...new Set([...v,...h.map(({id:e})=>e)])],s(D())}const C=({name:f,kind:h})=>g`<bdi translate="no">${f}</bdi>
    ${h===`guest`?g`<span class="tag">${_(`guest`)}</span>`:e}`;function w(f){let{id:h,name:r,games:p,wins:c,online:a}=f,i=u(`You won {wins} of {count} game`,`You won {wins} of {count} games`,p,{wins:c});return g`<li>
    <p>
      ${C(f)}
      ${a?g`<span class="tag won">${d(`presence`,`online`)}</span>`:e}
      <small>${i}</small>
    </p>
    ${t(f)}
    <button
      class="button"
      aria-label=${_(`Block {name}`,{name:o(r)})}
      @click=${()=>x(m(`/me/blocks/${h}`),`blocked`)}
    >
      ${_(`Block`)}
    </button>
  </li>`}const T=e=>g`<li>
    <p>${C(e)}</p>
    <button
      class="button"
      aria-label=${_(`Unblock {name}`,{name:o(e.name)})}
      @click=${()=>x(c(`/me/blocks/${e.id}`),`blocked`)}
    >
      ${_(`Unblock`)}
    </button>
  </li>`;function E(e){e.preventDefault(),x(m(`/me/challenges`,{takes_challenges:!l.takes_challenges}))}function D(){let e=[...l.people].sort((e,f)=>v.indexOf(e.id)-v.indexOf(f.id)),f=l.blocked.length?_(`Nobody, apart from any whom you have blocked.`):_(`Nobody yet. Whoever you finish a game with will be here.`);return g`<p class="actions">
      <a class="button primary" href="/?challenge">${_(`Challenge a player by name`)}</a>
    </p>
    <p class="problem" role="alert">${y}</p>
    <section class="paper sheet">
      ${e.length?g`<ul class="people">
              ${e.map(w)}
            </ul>`:g`<p>${f}</p>`}
    </section>
    <section class="paper sheet">
      <h2 id="blocked" tabindex="-1">${_(`Blocked`)}</h2>
      ${l.blocked.length?g`<ul class="people">
              ${l.blocked.map(T)}
            </ul>`:g`<p>${_(`You have blocked nobody.`)}</p>`}
      <p class="quiet small">${h()}</p>
      <label class="availability">
        <input type="checkbox" .checked=${l.takes_challenges} @click=${E} />
        ${_(`Let people challenge me`)}
      </label>
    </section>`}const O=()=>document.hidden||S().catch(e=>e instanceof p||Promise.reject(e));a(async()=>{let{player:e}=await f();if(!e){let e=_(`The people whom you play will be listed here, ready to challenge.`),f=g`<a class="button primary" href="/">${_(`Play a game`)}</a>`;return s(i(_(`Nobody here yet`),e,f))}await S(),setInterval(O,15e3),document.addEventListener(`visibilitychange`,O)});