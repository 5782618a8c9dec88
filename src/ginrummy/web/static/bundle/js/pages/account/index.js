import{$t as e,F as te,Gt as n,Lt as r,M,N,Pt as x,R,Rt as y,St as f,Ut as u,Wt as ee,hn as d,l,mn as p,qt as m,un as h}from"../../chunks/common.js";import{_,markup as g,ngettext as v}from"../../lib/i18n.js";import{a as t,c,n as b,o,s}from"../../chunks/page.js";import{t as C}from"../frame.js";import{n as w,r as ne,t as T}from"../../chunks/download-link.js";import{n as E,r as D,t as O}from"../../chunks/form.js";import{t as k}from"../../chunks/guest-names.js";function A(e,t){if(!e||!n(e))return{offer:p,follow(){}};let r=document.createElement(`div`),M=0;f(j(e,t),r);async function N(e){let n=e.value,M=await m(n).catch(e=>void b(e));M&&e.value===n&&f(j(M,t),r)}return{offer:r,follow:function({target:e}){e.name===`name`&&(clearTimeout(M),M=setTimeout(N,250,e))}}}function j(e,t){let{brought:r,games_left:M,games_against_accounts:N}=e,x=r.games?v(`Bring along {count} game that I played as a guest on this device`,`Bring along {count} games that I played as a guest on this device`,r.games):_(`Bring along what I have as a guest on this device`),R=re(r);return d`<label class="choice" ?hidden=${!n(e)}>
      <input type="checkbox" name="bring" aria-describedby="if-left" checked />
      <span>${x}</span>
    </label>
    <div id="if-left" class="bringing small" aria-live="polite">
      ${R.length&&r.games?d`<p>${_(`Also brought along:`)}</p>`:p}
      ${R.length?d`<ul>
              ${R.map(e=>d`<li>${e}</li>`)}
            </ul>`:p}
      ${i(e).map(e=>d`<p><b>${e}</b></p>`)}
      <p class="quiet">
        ${N&&!M?_(`A game against the account that you sign in to can’t come along.`):p}
        ${_(`What you leave behind can’t be opened again on this device.`)} ${u(t)}
      </p>
    </div>`}const re=({entries:e,challenges:t,blocks:n,puzzles:r})=>[e&&v(`{count} tournament entry`,`{count} tournament entries`,e),t&&v(`{count} challenge to you`,`{count} challenges to you`,t),n&&v(`{count} block on a player`,`{count} blocks on players`,n),r&&v(`{count} puzzle tried`,`{count} puzzles tried`,r)].filter(e=>e!==0),i=({games_left:e,double_entries:t})=>[e&&v(`{count} guest game is against this account, so it stays behind: nobody can hold both seats.`,`{count} guest games are against this account, so they stay behind: nobody can hold both seats.`,e),t&&v(`You entered {count} tournament both as a guest and with this account, which keeps only one of the two entries.`,`You entered {count} tournaments both as a guest and with this account, which keeps only one entry in each.`,t)].filter(e=>e!==0);async function a(e,t){let n=await F(e,()=>r(t));return C(),R(n.player),te().catch(b),n}async function P(e,t,n){await F(e,()=>h(t,n)),x(),M()}async function F(e,t){await N(),R(null);try{return await t()}catch(t){throw R(e),t}}function I(e){let t=u(e),n=t&&_(`You are in a timed game just now, and will lose it.`);document.getElementById(`sign-out-warning`)?.replaceChildren(t),document.getElementById(`delete-warning`)?.replaceChildren(n)}const L=e=>d`<p id=${e} class="warning" role="status"></p>`;function S({player:e,hasLostCode:t,next:n,onNewCode:r}){let M=_(`Your recovery code can’t be shown again. If you didn’t keep it, get a new one here.`);return d`<details class="paper sheet" ?open=${t}>
    <summary>${_(`Get a new recovery code`)}</summary>
    <p>${t?M:p} ${_(`The old code will stop working.`)}</p>
    ${E({name:`new-code`,owner:e.name,fields:[O(_(`Your password`))],button:_(`Show a new code`),send:async e=>r((await h(`/me/recovery-code`,e)).recovery_code)})}
    ${n?d`<p class="form-footer"><a href=${n}>${_(`I have kept it safe`)}</a></p>`:p}
  </details>`}const z={name:`name`,label:_(`Name`),autocomplete:`username`};function B(e){let t=new URLSearchParams(location.search).get(`next`),n=[e,t&&`next=${encodeURIComponent(t)}`].filter(Boolean).join(`&`);return n?`/account?${n}`:`/account`}const V=({bring:e,...t})=>({...t,bring_games:!!e});function H({belongings:e,games:t,enter:n}){let{offer:r,follow:M}=A(e,t);return d`<section class="paper sheet" @input=${M}>
      ${E({name:`sign-in`,fields:[z,O(_(`Password`))],more:r,button:_(`Sign in`),send:e=>n(()=>h(`/login`,V(e)))})}
      <p class="form-footer">
        <a href=${B(`forgot`)}>${_(`I have forgotten my password`)}</a>
      </p>
    </section>
    <aside class="aside" aria-label=${_(`New here?`)}>
      <p>
        ${_(`You never need an account to play. One keeps your games on every device, and lets you play ranked.`)}
      </p>
      <a class="button" href=${B(`new`)}>${_(`Create an account`)}</a>
    </aside>`}function U({site:e,belongings:t,enter:n}){let r=t?.brought.games,M=e.player&&k(e.player.name),N=[{...z,hint:_(`Other players will see it.`),value:M?e.player?.name:void 0},D(`password`,_(`Password`))];if(e.members_only&&!e.player){let e=_(`This site is for members. Whoever runs it can give you the code.`),t=l()??void 0;N.push({name:`code`,label:_(`Entry code`),autocomplete:`off`,hint:e,value:t})}return d`<section class="paper sheet">
      <p>
        ${_(`Just a name and a password, with no e-mail.`)}
        ${r?v(`You keep your {count} game so far.`,`You keep your {count} games so far.`,r):p}
        ${r?_(`If you play on another device too, you will need to sign in there.`):p}
      </p>
      ${E({name:`sign-up`,fields:N,button:_(`Create my account`),send:e=>n(()=>h(`/accounts`,e))})}
    </section>
    <aside class="aside" aria-label=${_(`Been here before?`)}>
      <p>${_(`Do you have an account already?`)}</p>
      <a class="button" href=${B()}>${_(`Sign in`)}</a>
    </aside>`}function W({belongings:e,games:t,enter:n}){let{offer:r,follow:M}=A(e,t);return d`<section class="paper sheet" @input=${M}>
      <p>
        ${_(`Enter the recovery code that you were given with your account, and choose a new password.`)}
        ${_(`Your other devices will be signed out.`)}
      </p>
      ${E({name:`recover`,fields:[z,{name:`recovery_code`,label:_(`Recovery code`),autocomplete:`off`,hint:_(`Capitals and hyphens don’t matter.`)},D(`new_password`,_(`New password`))],more:r,button:_(`Set my new password`),send:e=>n(()=>h(`/recover`,V(e)))})}
    </section>
    <aside class="aside" aria-label=${_(`No code?`)}>
      <p>${_(`Lost the code too? Whoever runs this site can reset your password.`)}</p>
      <a class="button" href=${B()}>${_(`Back to signing in`)}</a>
    </aside>`}let G=[];const K=()=>new URLSearchParams(location.search);function q(){let e=K().get(`next`);try{let{href:t}=new URL(e??``,location.origin);return e&&t.startsWith(`${location.origin}/`)?t:null}catch{return null}}function J(e,t,n){s(d`${n?d`<p class="confirmation" role="alert">${n}</p>`:p}
    ${t}`),o(e,{announce:n!==void 0})}async function Y(e,t){let{player:n,recovery_code:r,belongings:M}=await a(e,t),N=M?i(M):[],x=[_(`You are signed in.`),...N].join(` `),R=q(),y=()=>R&&N.length?function(e,t){history.replaceState(null,``,`/account`);let n=d`<p class="actions">
    <a class="button primary" href=${e}>${_(`Continue`)}</a>
  </p>`;J(_(`Your account`),n,t)}(R,x):X(R,n,x);await(r?Z(n,r,y):y())}async function X(e,t,n){history.replaceState(null,``,`/account`),e?location.replace(e):Q(t,n)}function Z(e,t,n){history.replaceState({showedCode:!0},``),J(_(`Your recovery code`),function(e,t,n){let r=[_(`Gin Rummy at {address}`,{address:location.origin}),_(`Name: {name}`,{name:e}),_(`Recovery code: {code}`,{code:t}),``].join(`\r
`);return d`<section class="paper sheet">
    <p>
      ${g(`If you ever forget your password, this code lets you set a new one. Write it down or save it now: <strong>it will not be shown again</strong>.`,{strong:c})}
    </p>
    <p class="recovery-code">
      <code translate="no"
        >${t.match(/[^-]+-?/g)?.map(e=>d`<span>${e}</span>`)}</code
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
  </section>`}(e.name,t,n),``)}function Q(e,t){let n=!!history.state?.showedCode,r=n?q():null;n||history.replaceState(null,``,`/account`);let M=()=>X(r,e,_(`Your old recovery code no longer works.`)),N=function(e){let{player:t,hasLostCode:n,onChanged:r}=e;return d`${n?S(e):p}
    <section class="paper sheet">
      <p class="signed-in">
        ${g(`Signed in as {name}`,{name:c(d`<bdi translate="no">${t.name}</bdi>`)})}
      </p>
      <p class="actions halves">
        <a class="button primary" href="/profile">${_(`See my profile`)}</a>
        ${w(_(`Download my games`),T,`button`)}
      </p>
      ${ne}
      <p class="quiet small">
        ${_(`Signing out clears your games and settings from this device. Your account keeps them.`)}
      </p>
      ${E({name:`sign-out`,fields:[],more:L(`sign-out-warning`),button:_(`Sign out`),buttonClass:``,send:async function(){await P(t,`/logout`,{}),await r(_(`You are signed out.`))}})}
    </section>
    <details class="paper sheet">
      <summary>${_(`Change my password`)}</summary>
      <p>${_(`Your other devices will be signed out.`)}</p>
      ${E({name:`change-password`,owner:t.name,fields:[O(_(`Current password`)),D(`new_password`,_(`New password`))],button:_(`Change password`),send:async function(e){await a(t,()=>h(`/me/password`,e)),await r(_(`Your password is changed.`))}})}
    </details>
    ${n?p:S(e)}
    <details class="paper sheet">
      <summary>${_(`Delete my account`)}</summary>
      <p>
        ${g(`Your name, history and rating go for good, and games in progress are resigned. Your opponents keep their own histories, without your name. <strong>This can’t be undone</strong>, so download your games first if you want them.`,{strong:c})}
      </p>
      ${E({name:`delete`,owner:t.name,fields:[O(_(`Your password, to confirm`))],more:L(`delete-warning`),button:_(`Delete for good`),buttonClass:`danger`,send:async function(e){await P(t,`/me/delete`,e),await r(_(`Your account is deleted.`))}})}
    </details>`}({player:e,hasLostCode:n,next:r,onChanged(e){return history.replaceState(null,``,`/account`),$(e)},onNewCode:t=>Z(e,t,M)});J(_(`Your account`),N,t),I(G)}async function $(e){let t=await y(),{player:n}=t;if(G=n?await ee():[],n?.kind===`account`)return Q(n,e);let r={site:t,belongings:n&&await m(),games:G,enter:Y.bind(null,n)};K().has(`new`)?J(_(`Create an account`),U(r),e):K().has(`forgot`)?J(_(`Forgotten password`),W(r),e):J(_(`Sign in`),H(r),e)}e({onMessage(e){e.type===`games`&&I(G=e.tables)}}),t($);