import{Sn as e,Wt as t,en as h,hn as r,mn as m,vn as p,xn as o,xt as g,yn as c}from"../chunks/common.js";import{_,ngettext as u,pgettext as d}from"../lib/i18n.js";import{t as f}from"../chunks/challenge-link.js";import{a,i,n,s}from"../chunks/page.js";let l,v=[],y=``,b=0;async function x(e,t){b++,y=``;try{await e,await S(),t&&document.getElementById(t)?.focus()}catch(e){y=n(e),s(D())}}async function S(){let e=b,t=await r(`/me/people`);if(b!==e)return;l=t;let h=[...l.people].sort((e,t)=>Number(t.online)-Number(e.online));v=[...new Set([...v,...h.map(({id:e})=>e)])],s(D())}const C=({name:t,kind:h})=>e`<bdi translate="no">${t}</bdi>
    ${h===`guest`?e`<span class="tag">${_(`guest`)}</span>`:o}`;function w(t){let{id:r,name:m,games:g,wins:c,online:a}=t,i=u(`You won {wins} of {count} game`,`You won {wins} of {count} games`,g,{wins:c});return e`<li>
    <p>
      ${C(t)}
      ${a?e`<span class="tag won">${d(`presence`,`online`)}</span>`:o}
      <small>${i}</small>
    </p>
    ${f(t)}
    <button
      class="button"
      aria-label=${_(`Block {name}`,{name:h(m)})}
      @click=${()=>x(p(`/me/blocks/${r}`),`blocked`)}
    >
      ${_(`Block`)}
    </button>
  </li>`}const T=t=>e`<li>
    <p>${C(t)}</p>
    <button
      class="button"
      aria-label=${_(`Unblock {name}`,{name:h(t.name)})}
      @click=${()=>x(c(`/me/blocks/${t.id}`),`blocked`)}
    >
      ${_(`Unblock`)}
    </button>
  </li>`;function E(e){e.preventDefault(),x(p(`/me/challenges`,{takes_challenges:!l.takes_challenges}))}function D(){let t=[...l.people].sort((e,t)=>v.indexOf(e.id)-v.indexOf(t.id)),h=l.blocked.length?_(`Nobody, apart from any whom you have blocked.`):_(`Nobody yet. Whoever you finish a game with will be here.`);return e`<p class="actions">
      <a class="button primary" href="/?challenge">${_(`Challenge a player by name`)}</a>
    </p>
    <p class="problem" role="alert">${y}</p>
    <section class="paper sheet">
      ${t.length?e`<ul class="people">
              ${t.map(w)}
            </ul>`:e`<p>${h}</p>`}
    </section>
    <section class="paper sheet">
      <h2 id="blocked" tabindex="-1">${_(`Blocked`)}</h2>
      ${l.blocked.length?e`<ul class="people">
              ${l.blocked.map(T)}
            </ul>`:e`<p>${_(`You have blocked nobody.`)}</p>`}
      <p class="quiet small">${g()}</p>
      <label class="availability">
        <input type="checkbox" .checked=${l.takes_challenges} @click=${E} />
        ${_(`Let people challenge me`)}
      </label>
    </section>`}const O=()=>document.hidden||S().catch(e=>e instanceof m||Promise.reject(e));a(async()=>{let{player:h}=await t();if(!h){let t=_(`The people whom you play will be listed here, ready to challenge.`),h=e`<a class="button primary" href="/">${_(`Play a game`)}</a>`;return s(i(_(`Nobody here yet`),t,h))}await S(),setInterval(O,15e3),document.addEventListener(`visibilitychange`,O)});