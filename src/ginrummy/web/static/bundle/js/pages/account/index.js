import{Et as m,F,Ht as n,I as r,Jt as i,R,Rt as C,V,Vt as x,Yt as l,Zt as u,d,mn as f,qt as p,rn as e,vn as h,yn as g}from"../../chunks/common.js";import{_,markup as v,ngettext as y}from"../../lib/i18n.js";import{a as t,c,n as S,o,s}from"../../chunks/page.js";import{t as T}from"../frame.js";import{n as E,r as D,t as O}from"../../chunks/download-link.js";import{n as k,r as A,t as j}from"../../chunks/form.js";import{t as M}from"../../chunks/guest-names.js";function N(e,t){if(!e||!l(e))return{offer:h,follow(){}};let n=document.createElement(`div`),r=0;m(P(e,t),n);async function i(e){let r=e.value,i=await u(r).catch(e=>void S(e));i&&e.value===r&&m(P(i,t),n)}return{offer:n,follow:function({target:e}){e.name===`name`&&(clearTimeout(r),r=setTimeout(i,250,e))}}}function P(e,t){let{brought:n,games_left:r,games_against_accounts:i}=e,R=n.games?y(`Bring along {count} game that I played as a guest on this device`,`Bring along {count} games that I played as a guest on this device`,n.games):_(`Bring along what I have as a guest on this device`),C=b(n);return g`<label class="choice" ?hidden=${!l(e)}>
      <input type="checkbox" name="bring" aria-describedby="if-left" checked />
      <span>${R}</span>
    </label>
    <div id="if-left" class="bringing small" aria-live="polite">
      ${C.length&&n.games?g`<p>${_(`Also brought along:`)}</p>`:h}
      ${C.length?g`<ul>
              ${C.map(e=>g`<li>${e}</li>`)}
            </ul>`:h}
      ${I(e).map(e=>g`<p><b>${e}</b></p>`)}
      <p class="quiet">
        ${i&&!r?_(`A game against the account that you sign in to can’t come along.`):h}
        ${_(`What you leave behind can’t be opened again on this device.`)} ${p(t)}
      </p>
    </div>`}const b=({entries:e,challenges:t,blocks:n,puzzles:r})=>[e&&y(`{count} tournament entry`,`{count} tournament entries`,e),t&&y(`{count} challenge to you`,`{count} challenges to you`,t),n&&y(`{count} block on a player`,`{count} blocks on players`,n),r&&y(`{count} puzzle tried`,`{count} puzzles tried`,r)].filter(e=>e!==0),I=({games_left:e,double_entries:t})=>[e&&y(`{count} guest game is against this account, so it stays behind: nobody can hold both seats.`,`{count} guest games are against this account, so they stay behind: nobody can hold both seats.`,e),t&&y(`You entered {count} tournament both as a guest and with this account, which keeps only one of the two entries.`,`You entered {count} tournaments both as a guest and with this account, which keeps only one entry in each.`,t)].filter(e=>e!==0);async function L(e,t){let n=await z(e,()=>x(t));return T(),V(n.player),R().catch(S),n}async function a(e,t,n){await z(e,()=>f(t,n)),C(),F()}async function z(e,t){await r(),V(null);try{return await t()}catch(t){throw V(e),t}}function B(e){let t=p(e),n=t&&_(`You are in a timed game just now, and will lose it.`);document.getElementById(`sign-out-warning`)?.replaceChildren(t),document.getElementById(`delete-warning`)?.replaceChildren(n)}const w=e=>g`<p id=${e} class="warning" role="status"></p>`;function H({player:e,hasLostCode:t,next:n,onNewCode:r}){let i=_(`Your recovery code can’t be shown again. If you didn’t keep it, get a new one here.`);return g`<details class="paper sheet" ?open=${t}>
    <summary>${_(`Get a new recovery code`)}</summary>
    <p>${t?i:h} ${_(`The old code will stop working.`)}</p>
    ${k({name:`new-code`,owner:e.name,fields:[j(_(`Your password`))],button:_(`Show a new code`),send:async e=>r((await f(`/me/recovery-code`,e)).recovery_code)})}
    ${n?g`<p class="form-footer"><a href=${n}>${_(`I have kept it safe`)}</a></p>`:h}
  </details>`}const U={name:`name`,label:_(`Name`),autocomplete:`username`};function W(e){let t=new URLSearchParams(location.search).get(`next`),n=[e,t&&`next=${encodeURIComponent(t)}`].filter(Boolean).join(`&`);return n?`/account?${n}`:`/account`}const G=({bring:e,...t})=>({...t,bring_games:!!e});function ee({belongings:e,games:t,enter:n}){let{offer:r,follow:i}=N(e,t);return g`<section class="paper sheet" @input=${i}>
      ${k({name:`sign-in`,fields:[U,j(_(`Password`))],more:r,button:_(`Sign in`),send:e=>n(()=>f(`/login`,G(e)))})}
      <p class="form-footer">
        <a href=${W(`forgot`)}>${_(`I have forgotten my password`)}</a>
      </p>
    </section>
    <aside class="aside" aria-label=${_(`New here?`)}>
      <p>
        ${_(`You never need an account to play. One keeps your games on every device, and lets you play ranked.`)}
      </p>
      <a class="button" href=${W(`new`)}>${_(`Create an account`)}</a>
    </aside>`}function te({site:e,belongings:t,enter:n}){let r=t?.brought.games,i=e.player&&M(e.player.name),R=[{...U,hint:_(`Other players will see it.`),value:i?e.player?.name:void 0},A(`password`,_(`Password`))];if(e.members_only&&!e.player){let e=_(`This site is for members. Whoever runs it can give you the code.`),t=d()??void 0;R.push({name:`code`,label:_(`Entry code`),autocomplete:`off`,hint:e,value:t})}return g`<section class="paper sheet">
      <p>
        ${_(`Just a name and a password, with no e-mail.`)}
        ${r?y(`You keep your {count} game so far.`,`You keep your {count} games so far.`,r):h}
        ${r?_(`If you play on another device too, you will need to sign in there.`):h}
      </p>
      ${k({name:`sign-up`,fields:R,button:_(`Create my account`),send:e=>n(()=>f(`/accounts`,e))})}
    </section>
    <aside class="aside" aria-label=${_(`Been here before?`)}>
      <p>${_(`Do you have an account already?`)}</p>
      <a class="button" href=${W()}>${_(`Sign in`)}</a>
    </aside>`}function ne({belongings:e,games:t,enter:n}){let{offer:r,follow:i}=N(e,t);return g`<section class="paper sheet" @input=${i}>
      <p>
        ${_(`Enter the recovery code that you were given with your account, and choose a new password.`)}
        ${_(`Your other devices will be signed out.`)}
      </p>
      ${k({name:`recover`,fields:[U,{name:`recovery_code`,label:_(`Recovery code`),autocomplete:`off`,hint:_(`Capitals and hyphens don’t matter.`)},A(`new_password`,_(`New password`))],more:r,button:_(`Set my new password`),send:e=>n(()=>f(`/recover`,G(e)))})}
    </section>
    <aside class="aside" aria-label=${_(`No code?`)}>
      <p>${_(`Lost the code too? Whoever runs this site can reset your password.`)}</p>
      <a class="button" href=${W()}>${_(`Back to signing in`)}</a>
    </aside>`}let K=[];const q=()=>new URLSearchParams(location.search);function J(){let e=q().get(`next`);try{let{href:t}=new URL(e??``,location.origin);return e&&t.startsWith(`${location.origin}/`)?t:null}catch{return null}}function Y(e,t,n){s(g`${n?g`<p class="confirmation" role="alert">${n}</p>`:h}
    ${t}`),o(e,{announce:n!==void 0})}async function re(e,t){let{player:n,recovery_code:r,belongings:i}=await L(e,t),R=i?I(i):[],C=[_(`You are signed in.`),...R].join(` `),V=J(),x=()=>V&&R.length?function(e,t){history.replaceState(null,``,`/account`);let n=g`<p class="actions">
    <a class="button primary" href=${e}>${_(`Continue`)}</a>
  </p>`;Y(_(`Your account`),n,t)}(V,C):X(V,n,C);await(r?Z(n,r,x):x())}async function X(e,t,n){history.replaceState(null,``,`/account`),e?location.replace(e):Q(t,n)}function Z(e,t,n){history.replaceState({showedCode:!0},``),Y(_(`Your recovery code`),function(e,t,n){let r=[_(`Gin Rummy at {address}`,{address:location.origin}),_(`Name: {name}`,{name:e}),_(`Recovery code: {code}`,{code:t}),``].join(`\r
`);return g`<section class="paper sheet">
    <p>
      ${v(`If you ever forget your password, this code lets you set a new one. Write it down or save it now: <strong>it will not be shown again</strong>.`,{strong:c})}
    </p>
    <p class="recovery-code">
      <code translate="no"
        >${t.match(/[^-]+-?/g)?.map(e=>g`<span>${e}</span>`)}</code
      >
    </p>
    <p class="actions halves">
      <button class="button" aria-live="polite" .textContent=${_(`Copy`)} @click=${async function({currentTarget:e}){getSelection()?.selectAllChildren(document.querySelector(`code`)),(await navigator.clipboard?.writeText(t).then(()=>!0,()=>!1)||document.execCommand(`copy`))&&(e.textContent=_(`Copied`))}}></button>
      <a
        class="button"
        href="data:text/plain;charset=utf-8,${encodeURIComponent(r)}"
        download="gin-rummy-recovery-code.txt"
        >${_(`Save as a file`)}</a
      >
    </p>
    <p class="actions halves">
      <button class="button primary" @click=${n}>${_(`I have kept it safe`)}</button>
    </p>
  </section>`}(e.name,t,n),``)}function Q(e,t){let n=!!history.state?.showedCode,r=n?J():null;n||history.replaceState(null,``,`/account`);let i=()=>X(r,e,_(`Your old recovery code no longer works.`)),R=function(e){let{player:t,hasLostCode:n,onChanged:r}=e;return g`${n?H(e):h}
    <section class="paper sheet">
      <p class="signed-in">
        ${v(`Signed in as {name}`,{name:c(g`<bdi translate="no">${t.name}</bdi>`)})}
      </p>
      <p class="actions halves">
        <a class="button primary" href="/profile">${_(`See my profile`)}</a>
        ${E(_(`Download my games`),O,`button`)}
      </p>
      ${D}
      <p class="quiet small">
        ${_(`Signing out clears your games and settings from this device. Your account keeps them.`)}
      </p>
      ${k({name:`sign-out`,fields:[],more:w(`sign-out-warning`),button:_(`Sign out`),buttonClass:``,send:async function(){await a(t,`/logout`,{}),await r(_(`You are signed out.`))}})}
    </section>
    <details class="paper sheet">
      <summary>${_(`Change my password`)}</summary>
      <p>${_(`Your other devices will be signed out.`)}</p>
      ${k({name:`change-password`,owner:t.name,fields:[j(_(`Current password`)),A(`new_password`,_(`New password`))],button:_(`Change password`),send:async function(e){await L(t,()=>f(`/me/password`,e)),await r(_(`Your password is changed.`))}})}
    </details>
    ${n?h:H(e)}
    <details class="paper sheet">
      <summary>${_(`Delete my account`)}</summary>
      <p>
        ${v(`Your name, history and rating go for good, and games in progress are resigned. Your opponents keep their own histories, without your name. <strong>This can’t be undone</strong>, so download your games first if you want them.`,{strong:c})}
      </p>
      ${k({name:`delete`,owner:t.name,fields:[j(_(`Your password, to confirm`))],more:w(`delete-warning`),button:_(`Delete for good`),buttonClass:`danger`,send:async function(e){await a(t,`/me/delete`,e),await r(_(`Your account is deleted.`))}})}
    </details>`}({player:e,hasLostCode:n,next:r,onChanged(e){return history.replaceState(null,``,`/account`),$(e)},onNewCode:t=>Z(e,t,i)});Y(_(`Your account`),R,t),B(K)}async function $(e){let t=await n(),{player:r}=t;if(K=r?await i():[],r?.kind===`account`)return Q(r,e);let R={site:t,belongings:r&&await u(),games:K,enter:re.bind(null,r)};if(q().has(`new`))Y(_(`Create an account`),te(R),e);else if(q().has(`forgot`))Y(_(`Forgotten password`),ne(R),e);else{let t=[ee(R),r?function(e,t){return g`<details class="paper sheet">
    <summary>${_(`Delete my guest data`)}</summary>
    <p>
      ${v(`Your name, history and settings go for good, and games in progress are resigned. Your opponents keep their own histories, without your name. <strong>This can’t be undone</strong>, so download your games first if you want them.`,{strong:c})}
    </p>
    <p class="actions">${E(_(`Download my games`),O,`button`)}</p>
    ${D}
    ${k({name:`delete`,fields:[],more:w(`delete-warning`),button:_(`Delete for good`),buttonClass:`danger`,send:async function(){await a(e,`/me/delete`,{}),await t(_(`Your guest data is deleted.`))}})}
  </details>`}(r,$):h];Y(_(`Sign in`),t,e),B(K)}}e({onMessage(e){e.type===`games`&&B(K=e.tables)}}),t($);