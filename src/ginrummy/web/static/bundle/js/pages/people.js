import{$t as e,Ut as t,_n as h,bn as r,mn as m,pn as p,vn as o,xn as g,yt as c}from"../chunks/common.js";import{_,ngettext as u,pgettext as d}from"../lib/i18n.js";import{t as f}from"../chunks/challenge-link.js";import{a,i,n,s}from"../chunks/page.js";let l,v=[],y=``,b=0;async function x(e,t){b++,y=``;try{await e,await S(),t&&document.getElementById(t)?.focus()}catch(e){y=n(e),s(D())}}async function S(){let e=b,t=await m(`/me/people`);if(b!==e)return;l=t;let h=[...l.people].sort((e,t)=>Number(t.online)-Number(e.online));v=[...new Set([...v,...h.map(({id:e})=>e)])],s(D())}const C=({name:e,kind:t})=>g`<bdi translate="no">${e}</bdi>
    ${t===`guest`?g`<span class="tag">${_(`guest`)}</span>`:r}`;function w(t){let{id:m,name:p,games:o,wins:c,online:a}=t,i=u(`You won {wins} of {count} game`,`You won {wins} of {count} games`,o,{wins:c});return g`<li>
    <p>
      ${C(t)}
      ${a?g`<span class="tag won">${d(`presence`,`online`)}</span>`:r}
      <small>${i}</small>
    </p>
    ${f(t)}
    <button
      class="button"
      aria-label=${_(`Block {name}`,{name:e(p)})}
      @click=${()=>x(h(`/me/blocks/${m}`),`blocked`)}
    >
      ${_(`Block`)}
    </button>
  </li>`}const T=t=>g`<li>
    <p>${C(t)}</p>
    <button
      class="button"
      aria-label=${_(`Unblock {name}`,{name:e(t.name)})}
      @click=${()=>x(o(`/me/blocks/${t.id}`),`blocked`)}
    >
      ${_(`Unblock`)}
    </button>
  </li>`;function E(e){e.preventDefault(),x(h(`/me/challenges`,{takes_challenges:!l.takes_challenges}))}function D(){let e=[...l.people].sort((e,t)=>v.indexOf(e.id)-v.indexOf(t.id)),t=l.blocked.length?_(`Nobody, apart from any whom you have blocked.`):_(`Nobody yet. Whoever you finish a game with will be here.`);return g`<p class="actions">
      <a class="button primary" href="/?challenge">${_(`Challenge a player by name`)}</a>
    </p>
    <p class="problem" role="alert">${y}</p>
    <section class="paper sheet">
      ${e.length?g`<ul class="people">
              ${e.map(w)}
            </ul>`:g`<p>${t}</p>`}
    </section>
    <section class="paper sheet">
      <h2 id="blocked" tabindex="-1">${_(`Blocked`)}</h2>
      ${l.blocked.length?g`<ul class="people">
              ${l.blocked.map(T)}
            </ul>`:g`<p>${_(`You have blocked nobody.`)}</p>`}
      <p class="quiet small">${c()}</p>
      <label class="availability">
        <input type="checkbox" .checked=${l.takes_challenges} @click=${E} />
        ${_(`Let people challenge me`)}
      </label>
    </section>`}const O=()=>document.hidden||S().catch(e=>e instanceof p||Promise.reject(e));a(async()=>{let{player:e}=await t();if(!e){let e=_(`The people whom you play will be listed here, ready to challenge.`),t=g`<a class="button primary" href="/">${_(`Play a game`)}</a>`;return s(i(_(`Nobody here yet`),e,t))}await S(),setInterval(O,15e3),document.addEventListener(`visibilitychange`,O)});