import{Cn as e,Gt as t,Sn as h,St as r,bn as m,gn as p,hn as o,tn as g,yn as c}from"../chunks/common.js";import{_,ngettext as u,pgettext as d}from"../lib/i18n.js";import{t as f}from"../chunks/challenge-link.js";import{a,i,n,s}from"../chunks/page.js";let l,v=[],y=``,b=0;async function x(e,t){b++,y=``;try{await e,await S(),t&&document.getElementById(t)?.focus()}catch(e){y=n(e),s(D())}}async function S(){let e=b,t=await p(`/me/people`);if(b!==e)return;l=t;let h=[...l.people].sort((e,t)=>Number(t.online)-Number(e.online));v=[...new Set([...v,...h.map(({id:e})=>e)])],s(D())}const C=({name:t,kind:r})=>e`<bdi translate="no">${t}</bdi>
    ${r===`guest`?e`<span class="tag">${_(`guest`)}</span>`:h}`;function w(t){let{id:r,name:m,games:p,wins:o,online:a}=t,i=u(`You won {wins} of {count} game`,`You won {wins} of {count} games`,p,{wins:o});return e`<li>
    <p>
      ${C(t)}
      ${a?e`<span class="tag won">${d(`presence`,`online`)}</span>`:h}
      <small>${i}</small>
    </p>
    ${f(t)}
    <button
      class="button"
      aria-label=${_(`Block {name}`,{name:g(m)})}
      @click=${()=>x(c(`/me/blocks/${r}`),`blocked`)}
    >
      ${_(`Block`)}
    </button>
  </li>`}const T=t=>e`<li>
    <p>${C(t)}</p>
    <button
      class="button"
      aria-label=${_(`Unblock {name}`,{name:g(t.name)})}
      @click=${()=>x(m(`/me/blocks/${t.id}`),`blocked`)}
    >
      ${_(`Unblock`)}
    </button>
  </li>`;function E(e){e.preventDefault(),x(c(`/me/challenges`,{takes_challenges:!l.takes_challenges}))}function D(){let t=[...l.people].sort((e,t)=>v.indexOf(e.id)-v.indexOf(t.id)),h=l.blocked.length?_(`Nobody, apart from any whom you have blocked.`):_(`Nobody yet. Whoever you finish a game with will be here.`);return e`<p class="actions">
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
      <p class="quiet small">${r()}</p>
      <label class="availability">
        <input type="checkbox" .checked=${l.takes_challenges} @click=${E} />
        ${_(`Let people challenge me`)}
      </label>
    </section>`}const O=()=>document.hidden||S().catch(e=>e instanceof o||Promise.reject(e));a(async()=>{let{player:h}=await t();if(!h){let t=_(`The people whom you play will be listed here, ready to challenge.`),h=e`<a class="button primary" href="/">${_(`Play a game`)}</a>`;return s(i(_(`Nobody here yet`),t,h))}await S(),setInterval(O,15e3),document.addEventListener(`visibilitychange`,O)});