import{Jt as e,Rt as t,cn as h,dn as r,fn as m,gt as p,hn as o,mn as g,sn as c}from"../chunks/common.js";import{_,ngettext as u,pgettext as d}from"../lib/i18n.js";import{t as f}from"../chunks/challenge-link.js";import{a,i,n,s}from"../chunks/page.js";let l,v=[],y=``,b=0;async function x(e,t){b++,y=``;try{await e,await S(),t&&document.getElementById(t)?.focus()}catch(e){y=n(e),s(D())}}async function S(){let e=b,t=await h(`/me/people`);if(b!==e)return;l=t;let r=[...l.people].sort((e,t)=>Number(t.online)-Number(e.online));v=[...new Set([...v,...r.map(({id:e})=>e)])],s(D())}const C=({name:e,kind:t})=>o`<bdi translate="no">${e}</bdi>
    ${t===`guest`?o`<span class="tag">${_(`guest`)}</span>`:g}`;function w(t){let{id:h,name:m,games:p,wins:c,online:a}=t,i=u(`You won {wins} of {count} game`,`You won {wins} of {count} games`,p,{wins:c});return o`<li>
    <p>
      ${C(t)}
      ${a?o`<span class="tag won">${d(`presence`,`online`)}</span>`:g}
      <small>${i}</small>
    </p>
    ${f(t)}
    <button
      class="button"
      aria-label=${_(`Block {name}`,{name:e(m)})}
      @click=${()=>x(r(`/me/blocks/${h}`),`blocked`)}
    >
      ${_(`Block`)}
    </button>
  </li>`}const T=t=>o`<li>
    <p>${C(t)}</p>
    <button
      class="button"
      aria-label=${_(`Unblock {name}`,{name:e(t.name)})}
      @click=${()=>x(m(`/me/blocks/${t.id}`),`blocked`)}
    >
      ${_(`Unblock`)}
    </button>
  </li>`;function E(e){e.preventDefault(),x(r(`/me/challenges`,{takes_challenges:!l.takes_challenges}))}function D(){let e=[...l.people].sort((e,t)=>v.indexOf(e.id)-v.indexOf(t.id)),t=l.blocked.length?_(`Nobody, apart from any whom you have blocked.`):_(`Nobody yet. Whoever you finish a game with will be here.`);return o`<p class="actions">
      <a class="button primary" href="/?challenge">${_(`Challenge a player by name`)}</a>
    </p>
    <p class="problem" role="alert">${y}</p>
    <section class="paper sheet">
      ${e.length?o`<ul class="people">
              ${e.map(w)}
            </ul>`:o`<p>${t}</p>`}
    </section>
    <section class="paper sheet">
      <h2 id="blocked" tabindex="-1">${_(`Blocked`)}</h2>
      ${l.blocked.length?o`<ul class="people">
              ${l.blocked.map(T)}
            </ul>`:o`<p>${_(`You have blocked nobody.`)}</p>`}
      <p class="quiet small">${p()}</p>
      <label class="availability">
        <input type="checkbox" .checked=${l.takes_challenges} @click=${E} />
        ${_(`Let people challenge me`)}
      </label>
    </section>`}const O=()=>document.hidden||S().catch(e=>e instanceof c||Promise.reject(e));a(async()=>{let{player:e}=await t();if(!e){let e=_(`The people whom you play will be listed here, ready to challenge.`),t=o`<a class="button primary" href="/">${_(`Play a game`)}</a>`;return s(i(_(`Nobody here yet`),e,t))}await S(),setInterval(O,15e3),document.addEventListener(`visibilitychange`,O)});