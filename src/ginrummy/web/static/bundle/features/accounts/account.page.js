import{B,Dn as C,Et as n,F as r,L,Mn as a,Nt as o,Ot as s,P,Wt as l,Yt as ee,c,en as d,in as f,jn as p,jt as m,mn as e,nn as g,qt as te,tn as ne,wn as v}from"../../chunks/common.js";import{_,markup as y,ngettext as b}from"../../lib/i18n.js";import{a as x,i,n as t,r as w}from"../../chunks/page.js";import{t as re}from"../../pages/frame.page.js";import{n as T,r as E,t as D}from"../../chunks/download-link.js";import{n as O,r as k,t as A}from"../../chunks/form.js";import{t as j}from"../../chunks/guest-names.js";function M(e,t){if(!e||!g(e))return{offer:p,follow(){}};let r=document.createElement(`div`),L=0;n(N(e,t),r);async function a(e){let L=e.value,a=await f(L).catch(e=>void v(e));a&&e.value===L&&n(N(a,t),r)}return{offer:r,follow:function({target:e}){e.name===`name`&&(clearTimeout(L),L=setTimeout(a,250,e))}}}function N(e,t){let{brought:n,left:r,games_against_accounts:L}=e,o=n.games?b(`Bring along {count} game that I played as a guest on this device`,`Bring along {count} games that I played as a guest on this device`,n.games):_(`Bring along what I have as a guest on this device`),s=m(`brought`,n);return a`<label class="choice" ?hidden=${!g(e)}>
      <input type="checkbox" name="bring" aria-describedby="if-left" checked />
      <span>${o}</span>
    </label>
    <div id="if-left" class="bringing small" aria-live="polite">
      ${s.length&&n.games?a`<p>${_(`Also brought along:`)}</p>`:p}
      ${s.length?a`<ul>
              ${s.map(e=>a`<li>${e}</li>`)}
            </ul>`:p}
      ${u(e).map(e=>a`<p><b>${e}</b></p>`)}
      <p class="quiet">
        ${L&&!r.games?_(`A game against the account that you sign in to can’t come along.`):p}
        ${_(`What you leave behind can’t be opened again on this device.`)} ${d(t)}
      </p>
    </div>`}function u(e){let t=b(`{count} guest game is against this account, so it stays behind: nobody can hold both seats.`,`{count} guest games are against this account, so they stay behind: nobody can hold both seats.`,e.left.games);return[...e.left.games?[t]:[],...m(`leftBehind`,e)]}async function F(e,t){let n=await S(e,()=>te(t));return re(),B(n.player),L().catch(v),n}async function I(e,t,n){await S(e,()=>C(t,n)),l(),P()}async function S(e,t){await r(),B(null);try{return await t()}catch(t){throw B(e),t}}function R(e){let t=d(e),n=t&&_(`You are in a timed game just now, and will lose it.`);document.getElementById(`sign-out-warning`)?.replaceChildren(t),document.getElementById(`delete-warning`)?.replaceChildren(n)}const z=e=>a`<p id=${e} class="warning" role="status"></p>`;function h({player:e,hasLostCode:t,next:n,onNewCode:r}){let L=_(`Your recovery code can’t be shown again. If you didn’t keep it, get a new one here.`);return a`<details class="paper sheet" ?open=${t}>
    <summary>${_(`Get a new recovery code`)}</summary>
    <p>${t?L:p} ${_(`The old code will stop working.`)}</p>
    ${O({name:`new-code`,owner:e.name,fields:[A(_(`Your password`))],button:_(`Show a new code`),send:async e=>r((await C(`/me/recovery-code`,e)).recovery_code)})}
    ${n?a`<p class="form-footer"><a href=${n}>${_(`I have kept it safe`)}</a></p>`:p}
  </details>`}const V={name:`name`,label:_(`Name`),autocomplete:`username`};function H(e){let t=new URLSearchParams(location.search).get(`next`),n=[e,t&&`next=${encodeURIComponent(t)}`].filter(Boolean).join(`&`);return n?`/account?${n}`:`/account`}const U=({bring:e,...t})=>({...t,bring_games:!!e});function ie({belongings:e,games:t,enter:n}){let{offer:r,follow:L}=M(e,t);return a`<section class="paper sheet" @input=${L}>
      ${O({name:`sign-in`,fields:[V,A(_(`Password`))],more:r,button:_(`Sign in`),send:e=>n(()=>C(`/login`,U(e)))})}
      <p class="form-footer">
        <a href=${H(`forgot`)}>${_(`I have forgotten my password`)}</a>
      </p>
    </section>
    <aside class="aside" aria-label=${_(`New here?`)}>
      <p>
        ${_(`You never need an account to play. One keeps your games on every device, and lets you play ranked.`)}
      </p>
      <a class="button" href=${H(`new`)}>${_(`Create an account`)}</a>
    </aside>`}function W({site:e,belongings:t,enter:n}){let r=t?.brought.games,L=e.player&&j(e.player.name),o=[{...V,hint:_(`Other players will see it.`),value:L?e.player?.name:void 0},k(`password`,_(`Password`))];if(e.members_only&&!e.player){let e=_(`This site is for members. Whoever runs it can give you the code.`),t=c()??void 0;o.push({name:`code`,label:_(`Entry code`),autocomplete:`off`,hint:e,value:t})}return a`<section class="paper sheet">
      <p>
        ${_(`Just a name and a password, with no e-mail.`)}
        ${r?b(`You keep your {count} game so far.`,`You keep your {count} games so far.`,r):p}
        ${r?_(`If you play on another device too, you will need to sign in there.`):p}
      </p>
      ${O({name:`sign-up`,fields:o,button:_(`Create my account`),send:e=>n(()=>C(`/accounts`,e))})}
    </section>
    <aside class="aside" aria-label=${_(`Been here before?`)}>
      <p>${_(`Do you have an account already?`)}</p>
      <a class="button" href=${H()}>${_(`Sign in`)}</a>
    </aside>`}function G({belongings:e,games:t,enter:n}){let{offer:r,follow:L}=M(e,t);return a`<section class="paper sheet" @input=${L}>
      <p>
        ${_(`Enter the recovery code that you were given with your account, and choose a new password.`)}
        ${_(`Your other devices will be signed out.`)}
      </p>
      ${O({name:`recover`,fields:[V,{name:`recovery_code`,label:_(`Recovery code`),autocomplete:`off`,hint:_(`Capitals and hyphens don’t matter.`)},k(`new_password`,_(`New password`))],more:r,button:_(`Set my new password`),send:e=>n(()=>C(`/recover`,U(e)))})}
    </section>
    <aside class="aside" aria-label=${_(`No code?`)}>
      <p>${_(`Lost the code too? Whoever runs this site can reset your password.`)}</p>
      <a class="button" href=${H()}>${_(`Back to signing in`)}</a>
    </aside>`}let K=[];const q=()=>new URLSearchParams(location.search);function J(){let e=q().get(`next`);try{let{href:t}=new URL(e??``,location.origin);return e&&t.startsWith(`${location.origin}/`)?t:null}catch{return null}}function Y(e,t,n){i(a`${n?a`<p class="confirmation" role="alert">${n}</p>`:p}
    ${t}`),w(e,{announce:n!==void 0})}async function ae(e,t){let{player:n,recovery_code:r,belongings:L}=await F(e,t),o=L?u(L):[],s=[_(`You are signed in.`),...o].join(` `),P=J(),l=()=>P&&o.length?function(e,t){history.replaceState(null,``,`/account`);let n=a`<p class="actions">
    <a class="button primary" href=${e}>${_(`Continue`)}</a>
  </p>`;Y(_(`Your account`),n,t)}(P,s):X(P,n,s);await(r?Z(n,r,l):l())}async function X(e,t,n){history.replaceState(null,``,`/account`),e?location.replace(e):Q(t,n)}function Z(e,t,n){history.replaceState({showedCode:!0},``),Y(_(`Your recovery code`),function(e,t,n){let r=[_(`Gin Rummy at {address}`,{address:location.origin}),_(`Name: {name}`,{name:e}),_(`Recovery code: {code}`,{code:t}),``].join(`\r
`);return a`<section class="paper sheet">
    <p>
      ${y(`If you ever forget your password, this code lets you set a new one. Write it down or save it now: <strong>it will not be shown again</strong>.`,{strong:x})}
    </p>
    <p class="recovery-code">
      <code translate="no"
        >${t.match(/[^-]+-?/g)?.map(e=>a`<span>${e}</span>`)}</code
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
  </section>`}(e.name,t,n),``)}function Q(e,t){let n=!!history.state?.showedCode,r=n?J():null;n||history.replaceState(null,``,`/account`);let L=()=>X(r,e,_(`Your old recovery code no longer works.`)),P=function(e){let{player:t,hasLostCode:n,onChanged:r}=e;return a`${n?h(e):p}
    <section class="paper sheet">
      <p class="signed-in">
        ${y(`Signed in as {name}`,{name:x(a`<bdi translate="no">${t.name}</bdi>`)})}
      </p>
      <p class="actions halves">
        ${s(o(`stats`)&&`/profile`,_(`See my profile`),`button primary`)}
        ${T(_(`Download my games`),D,`button`)}
      </p>
      ${E}
      <p class="quiet small">
        ${_(`Signing out clears your games and settings from this device. Your account keeps them.`)}
      </p>
      ${O({name:`sign-out`,fields:[],more:z(`sign-out-warning`),button:_(`Sign out`),buttonClass:``,send:async function(){await I(t,`/logout`,{}),await r(_(`You are signed out.`))}})}
    </section>
    <details class="paper sheet">
      <summary>${_(`Change my password`)}</summary>
      <p>${_(`Your other devices will be signed out.`)}</p>
      ${O({name:`change-password`,owner:t.name,fields:[A(_(`Current password`)),k(`new_password`,_(`New password`))],button:_(`Change password`),send:async function(e){await F(t,()=>C(`/me/password`,e)),await r(_(`Your password is changed.`))}})}
    </details>
    ${n?p:h(e)}
    <details class="paper sheet">
      <summary>${_(`Delete my account`)}</summary>
      <p>
        ${y(`Your name, history and rating go for good, and games in progress are resigned. Your opponents keep their own histories, without your name. <strong>This can’t be undone</strong>, so download your games first if you want them.`,{strong:x})}
      </p>
      ${O({name:`delete`,owner:t.name,fields:[A(_(`Your password, to confirm`))],more:z(`delete-warning`),button:_(`Delete for good`),buttonClass:`danger`,send:async function(e){await I(t,`/me/delete`,e),await r(_(`Your account is deleted.`))}})}
    </details>`}({player:e,hasLostCode:n,next:r,onChanged(e){return history.replaceState(null,``,`/account`),$(e)},onNewCode:t=>Z(e,t,L)});Y(_(`Your account`),P,t),R(K)}async function $(e){let t=await ee(),{player:n}=t;if(K=n?await ne():[],n?.kind===`account`)return Q(n,e);let r={site:t,belongings:n&&await f(),games:K,enter:ae.bind(null,n)};if(q().has(`new`))Y(_(`Create an account`),W(r),e);else if(q().has(`forgot`))Y(_(`Forgotten password`),G(r),e);else{let t=[ie(r),n?function(e,t){return a`<details class="paper sheet">
    <summary>${_(`Delete my guest data`)}</summary>
    <p>
      ${y(`Your name, history and settings go for good, and games in progress are resigned. Your opponents keep their own histories, without your name. <strong>This can’t be undone</strong>, so download your games first if you want them.`,{strong:x})}
    </p>
    <p class="actions">${T(_(`Download my games`),D,`button`)}</p>
    ${E}
    ${O({name:`delete`,fields:[],more:z(`delete-warning`),button:_(`Delete for good`),buttonClass:`danger`,send:async function(){await I(e,`/me/delete`,{}),await t(_(`Your guest data is deleted.`))}})}
  </details>`}(n,$):p];Y(_(`Sign in`),t,e),R(K)}}e({onMessage(e){e.type===`games`&&R(K=e.tables)}}),t($);