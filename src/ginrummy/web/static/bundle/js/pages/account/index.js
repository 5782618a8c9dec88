import{$t as p,At as b,H as n,I as r,Kt as i,L,Qt as C,Tn as s,Vt as x,Wt as l,Zt as u,bn as d,cn as e,f,tn as m,wn as h,z}from"../../chunks/common.js";import{_,markup as v,ngettext as y}from"../../lib/i18n.js";import{a as t,c,n as S,o,s as ee}from"../../chunks/page.js";import{t as w}from"../frame.js";import{n as T,r as E,t as D}from"../../chunks/download-link.js";import{n as O,r as k,t as A}from"../../chunks/form.js";import{t as j}from"../../chunks/guest-names.js";function M(e,t){if(!e||!p(e))return{offer:h,follow(){}};let n=document.createElement(`div`),r=0;b(N(e,t),n);async function i(e){let r=e.value,i=await m(r).catch(e=>void S(e));i&&e.value===r&&b(N(i,t),n)}return{offer:n,follow:function({target:e}){e.name===`name`&&(clearTimeout(r),r=setTimeout(i,250,e))}}}function N(e,t){let{brought:n,games_left:r,games_against_accounts:i}=e,L=n.games?y(`Bring along {count} game that I played as a guest on this device`,`Bring along {count} games that I played as a guest on this device`,n.games):_(`Bring along what I have as a guest on this device`),C=te(n);return s`<label class="choice" ?hidden=${!p(e)}>
      <input type="checkbox" name="bring" aria-describedby="if-left" checked />
      <span>${L}</span>
    </label>
    <div id="if-left" class="bringing small" aria-live="polite">
      ${C.length&&n.games?s`<p>${_(`Also brought along:`)}</p>`:h}
      ${C.length?s`<ul>
              ${C.map(e=>s`<li>${e}</li>`)}
            </ul>`:h}
      ${P(e).map(e=>s`<p><b>${e}</b></p>`)}
      <p class="quiet">
        ${i&&!r?_(`A game against the account that you sign in to can’t come along.`):h}
        ${_(`What you leave behind can’t be opened again on this device.`)} ${u(t)}
      </p>
    </div>`}const te=({entries:e,challenges:t,blocks:n,puzzles:r})=>[e&&y(`{count} tournament entry`,`{count} tournament entries`,e),t&&y(`{count} challenge to you`,`{count} challenges to you`,t),n&&y(`{count} block on a player`,`{count} blocks on players`,n),r&&y(`{count} puzzle tried`,`{count} puzzles tried`,r)].filter(e=>e!==0),P=({games_left:e,double_entries:t})=>[e&&y(`{count} guest game is against this account, so it stays behind: nobody can hold both seats.`,`{count} guest games are against this account, so they stay behind: nobody can hold both seats.`,e),t&&y(`You entered {count} tournament both as a guest and with this account, which keeps only one of the two entries.`,`You entered {count} tournaments both as a guest and with this account, which keeps only one entry in each.`,t)].filter(e=>e!==0);async function F(e,t){let r=await a(e,()=>l(t));return w(),n(r.player),z().catch(S),r}async function I(e,t,n){await a(e,()=>d(t,n)),x(),r()}async function a(e,t){await L(),n(null);try{return await t()}catch(t){throw n(e),t}}function R(e){let t=u(e),n=t&&_(`You are in a timed game just now, and will lose it.`);document.getElementById(`sign-out-warning`)?.replaceChildren(t),document.getElementById(`delete-warning`)?.replaceChildren(n)}const g=e=>s`<p id=${e} class="warning" role="status"></p>`;function B({player:e,hasLostCode:t,next:n,onNewCode:r}){let i=_(`Your recovery code can’t be shown again. If you didn’t keep it, get a new one here.`);return s`<details class="paper sheet" ?open=${t}>
    <summary>${_(`Get a new recovery code`)}</summary>
    <p>${t?i:h} ${_(`The old code will stop working.`)}</p>
    ${O({name:`new-code`,owner:e.name,fields:[A(_(`Your password`))],button:_(`Show a new code`),send:async e=>r((await d(`/me/recovery-code`,e)).recovery_code)})}
    ${n?s`<p class="form-footer"><a href=${n}>${_(`I have kept it safe`)}</a></p>`:h}
  </details>`}const V={name:`name`,label:_(`Name`),autocomplete:`username`};function H(e){let t=new URLSearchParams(location.search).get(`next`),n=[e,t&&`next=${encodeURIComponent(t)}`].filter(Boolean).join(`&`);return n?`/account?${n}`:`/account`}const U=({bring:e,...t})=>({...t,bring_games:!!e});function ne({belongings:e,games:t,enter:n}){let{offer:r,follow:i}=M(e,t);return s`<section class="paper sheet" @input=${i}>
      ${O({name:`sign-in`,fields:[V,A(_(`Password`))],more:r,button:_(`Sign in`),send:e=>n(()=>d(`/login`,U(e)))})}
      <p class="form-footer">
        <a href=${H(`forgot`)}>${_(`I have forgotten my password`)}</a>
      </p>
    </section>
    <aside class="aside" aria-label=${_(`New here?`)}>
      <p>
        ${_(`You never need an account to play. One keeps your games on every device, and lets you play ranked.`)}
      </p>
      <a class="button" href=${H(`new`)}>${_(`Create an account`)}</a>
    </aside>`}function re({site:e,belongings:t,enter:n}){let r=t?.brought.games,i=e.player&&j(e.player.name),L=[{...V,hint:_(`Other players will see it.`),value:i?e.player?.name:void 0},k(`password`,_(`Password`))];if(e.members_only&&!e.player){let e=_(`This site is for members. Whoever runs it can give you the code.`),t=f()??void 0;L.push({name:`code`,label:_(`Entry code`),autocomplete:`off`,hint:e,value:t})}return s`<section class="paper sheet">
      <p>
        ${_(`Just a name and a password, with no e-mail.`)}
        ${r?y(`You keep your {count} game so far.`,`You keep your {count} games so far.`,r):h}
        ${r?_(`If you play on another device too, you will need to sign in there.`):h}
      </p>
      ${O({name:`sign-up`,fields:L,button:_(`Create my account`),send:e=>n(()=>d(`/accounts`,e))})}
    </section>
    <aside class="aside" aria-label=${_(`Been here before?`)}>
      <p>${_(`Do you have an account already?`)}</p>
      <a class="button" href=${H()}>${_(`Sign in`)}</a>
    </aside>`}function W({belongings:e,games:t,enter:n}){let{offer:r,follow:i}=M(e,t);return s`<section class="paper sheet" @input=${i}>
      <p>
        ${_(`Enter the recovery code that you were given with your account, and choose a new password.`)}
        ${_(`Your other devices will be signed out.`)}
      </p>
      ${O({name:`recover`,fields:[V,{name:`recovery_code`,label:_(`Recovery code`),autocomplete:`off`,hint:_(`Capitals and hyphens don’t matter.`)},k(`new_password`,_(`New password`))],more:r,button:_(`Set my new password`),send:e=>n(()=>d(`/recover`,U(e)))})}
    </section>
    <aside class="aside" aria-label=${_(`No code?`)}>
      <p>${_(`Lost the code too? Whoever runs this site can reset your password.`)}</p>
      <a class="button" href=${H()}>${_(`Back to signing in`)}</a>
    </aside>`}let G=[];const K=()=>new URLSearchParams(location.search);function q(){let e=K().get(`next`);try{let{href:t}=new URL(e??``,location.origin);return e&&t.startsWith(`${location.origin}/`)?t:null}catch{return null}}function J(e,t,n){ee(s`${n?s`<p class="confirmation" role="alert">${n}</p>`:h}
    ${t}`),o(e,{announce:n!==void 0})}async function Y(e,t){let{player:n,recovery_code:r,belongings:i}=await F(e,t),L=i?P(i):[],C=[_(`You are signed in.`),...L].join(` `),x=q(),l=()=>x&&L.length?function(e,t){history.replaceState(null,``,`/account`);let n=s`<p class="actions">
    <a class="button primary" href=${e}>${_(`Continue`)}</a>
  </p>`;J(_(`Your account`),n,t)}(x,C):X(x,n,C);await(r?Z(n,r,l):l())}async function X(e,t,n){history.replaceState(null,``,`/account`),e?location.replace(e):Q(t,n)}function Z(e,t,n){history.replaceState({showedCode:!0},``),J(_(`Your recovery code`),function(e,t,n){let r=[_(`Gin Rummy at {address}`,{address:location.origin}),_(`Name: {name}`,{name:e}),_(`Recovery code: {code}`,{code:t}),``].join(`\r
`);return s`<section class="paper sheet">
    <p>
      ${v(`If you ever forget your password, this code lets you set a new one. Write it down or save it now: <strong>it will not be shown again</strong>.`,{strong:c})}
    </p>
    <p class="recovery-code">
      <code translate="no"
        >${t.match(/[^-]+-?/g)?.map(e=>s`<span>${e}</span>`)}</code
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
  </section>`}(e.name,t,n),``)}function Q(e,t){let n=!!history.state?.showedCode,r=n?q():null;n||history.replaceState(null,``,`/account`);let i=()=>X(r,e,_(`Your old recovery code no longer works.`)),L=function(e){let{player:t,hasLostCode:n,onChanged:r}=e;return s`${n?B(e):h}
    <section class="paper sheet">
      <p class="signed-in">
        ${v(`Signed in as {name}`,{name:c(s`<bdi translate="no">${t.name}</bdi>`)})}
      </p>
      <p class="actions halves">
        <a class="button primary" href="/profile">${_(`See my profile`)}</a>
        ${T(_(`Download my games`),D,`button`)}
      </p>
      ${E}
      <p class="quiet small">
        ${_(`Signing out clears your games and settings from this device. Your account keeps them.`)}
      </p>
      ${O({name:`sign-out`,fields:[],more:g(`sign-out-warning`),button:_(`Sign out`),buttonClass:``,send:async function(){await I(t,`/logout`,{}),await r(_(`You are signed out.`))}})}
    </section>
    <details class="paper sheet">
      <summary>${_(`Change my password`)}</summary>
      <p>${_(`Your other devices will be signed out.`)}</p>
      ${O({name:`change-password`,owner:t.name,fields:[A(_(`Current password`)),k(`new_password`,_(`New password`))],button:_(`Change password`),send:async function(e){await F(t,()=>d(`/me/password`,e)),await r(_(`Your password is changed.`))}})}
    </details>
    ${n?h:B(e)}
    <details class="paper sheet">
      <summary>${_(`Delete my account`)}</summary>
      <p>
        ${v(`Your name, history and rating go for good, and games in progress are resigned. Your opponents keep their own histories, without your name. <strong>This can’t be undone</strong>, so download your games first if you want them.`,{strong:c})}
      </p>
      ${O({name:`delete`,owner:t.name,fields:[A(_(`Your password, to confirm`))],more:g(`delete-warning`),button:_(`Delete for good`),buttonClass:`danger`,send:async function(e){await I(t,`/me/delete`,e),await r(_(`Your account is deleted.`))}})}
    </details>`}({player:e,hasLostCode:n,next:r,onChanged(e){return history.replaceState(null,``,`/account`),$(e)},onNewCode:t=>Z(e,t,i)});J(_(`Your account`),L,t),R(G)}async function $(e){let t=await i(),{player:n}=t;if(G=n?await C():[],n?.kind===`account`)return Q(n,e);let r={site:t,belongings:n&&await m(),games:G,enter:Y.bind(null,n)};if(K().has(`new`))J(_(`Create an account`),re(r),e);else if(K().has(`forgot`))J(_(`Forgotten password`),W(r),e);else{let t=[ne(r),n?function(e,t){return s`<details class="paper sheet">
    <summary>${_(`Delete my guest data`)}</summary>
    <p>
      ${v(`Your name, history and settings go for good, and games in progress are resigned. Your opponents keep their own histories, without your name. <strong>This can’t be undone</strong>, so download your games first if you want them.`,{strong:c})}
    </p>
    <p class="actions">${T(_(`Download my games`),D,`button`)}</p>
    ${E}
    ${O({name:`delete`,fields:[],more:g(`delete-warning`),button:_(`Delete for good`),buttonClass:`danger`,send:async function(){await I(e,`/me/delete`,{}),await t(_(`Your guest data is deleted.`))}})}
  </details>`}(n,$):h];J(_(`Sign in`),t,e),R(G)}}e({onMessage(e){e.type===`games`&&R(G=e.tables)}}),t($);