import{Cn as e,En as f,Sn as h,Tn as r,qt as m,rn as p,vn as o,wt as g,yn as c}from"../chunks/common.js";import{_,ngettext as u,pgettext as d}from"../lib/i18n.js";import{t}from"../chunks/challenge-link.js";import{a,i,n,s}from"../chunks/page.js";let l,v=[],y=``,b=0;async function x(e,f){b++,y=``;try{await e,await S(),f&&document.getElementById(f)?.focus()}catch(e){y=n(e),s(D())}}async function S(){let e=b,f=await c(`/me/people`);if(b!==e)return;l=f;let h=[...l.people].sort((e,f)=>Number(f.online)-Number(e.online));v=[...new Set([...v,...h.map(({id:e})=>e)])],s(D())}const C=({name:e,kind:h})=>f`<bdi translate="no">${e}</bdi>
    ${h===`guest`?f`<span class="tag">${_(`guest`)}</span>`:r}`;function w(e){let{id:m,name:o,games:g,wins:c,online:a}=e,i=u(`You won {wins} of {count} game`,`You won {wins} of {count} games`,g,{wins:c});return f`<li>
    <p>
      ${C(e)}
      ${a?f`<span class="tag won">${d(`presence`,`online`)}</span>`:r}
      <small>${i}</small>
    </p>
    ${t(e)}
    <button
      class="button"
      aria-label=${_(`Block {name}`,{name:p(o)})}
      @click=${()=>x(h(`/me/blocks/${m}`),`blocked`)}
    >
      ${_(`Block`)}
    </button>
  </li>`}const T=h=>f`<li>
    <p>${C(h)}</p>
    <button
      class="button"
      aria-label=${_(`Unblock {name}`,{name:p(h.name)})}
      @click=${()=>x(e(`/me/blocks/${h.id}`),`blocked`)}
    >
      ${_(`Unblock`)}
    </button>
  </li>`;function E(e){e.preventDefault(),x(h(`/me/challenges`,{takes_challenges:!l.takes_challenges}))}function D(){let e=[...l.people].sort((e,f)=>v.indexOf(e.id)-v.indexOf(f.id)),h=l.blocked.length?_(`Nobody, apart from any whom you have blocked.`):_(`Nobody yet. Whoever you finish a game with will be here.`);return f`<p class="actions">
      <a class="button primary" href="/?challenge">${_(`Challenge a player by name`)}</a>
    </p>
    <p class="problem" role="alert">${y}</p>
    <section class="paper sheet">
      ${e.length?f`<ul class="people">
              ${e.map(w)}
            </ul>`:f`<p>${h}</p>`}
    </section>
    <section class="paper sheet">
      <h2 id="blocked" tabindex="-1">${_(`Blocked`)}</h2>
      ${l.blocked.length?f`<ul class="people">
              ${l.blocked.map(T)}
            </ul>`:f`<p>${_(`You have blocked nobody.`)}</p>`}
      <p class="quiet small">${g()}</p>
      <label class="availability">
        <input type="checkbox" .checked=${l.takes_challenges} @click=${E} />
        ${_(`Let people challenge me`)}
      </label>
    </section>`}const O=()=>document.hidden||S().catch(e=>e instanceof o||Promise.reject(e));a(async()=>{let{player:e}=await m();if(!e){let e=_(`The people whom you play will be listed here, ready to challenge.`),h=f`<a class="button primary" href="/">${_(`Play a game`)}</a>`;return s(i(_(`Nobody here yet`),e,h))}await S(),setInterval(O,15e3),document.addEventListener(`visibilitychange`,O)});