import{$t as f,B,En as n,Gt as r,Ht as i,L,Qt as x,R,Tn as y,U,en as u,f as ee,jt as d,ln as e,nn as p,qt as te,xn as m}from"../../chunks/common.js";import{_,markup as g,ngettext as h}from"../../lib/i18n.js";import{a as t,c,n as b,o,s as ne}from"../../chunks/page.js";import{t as re}from"../frame.js";import{n as S,r as C,t as w}from"../../chunks/download-link.js";import{n as T,r as E,t as D}from"../../chunks/form.js";import{t as O}from"../../chunks/guest-names.js";function k(e,t){if(!e||!u(e))return{offer:y,follow(){}};let n=document.createElement(`div`),r=0;d(A(e,t),n);async function i(e){let r=e.value,i=await p(r).catch(e=>void b(e));i&&e.value===r&&d(A(i,t),n)}return{offer:n,follow:function({target:e}){e.name===`name`&&(clearTimeout(r),r=setTimeout(i,250,e))}}}function A(e,t){let{brought:r,games_left:i,games_against_accounts:L}=e,R=r.games?h(`Bring along {count} game that I played as a guest on this device`,`Bring along {count} games that I played as a guest on this device`,r.games):_(`Bring along what I have as a guest on this device`),U=j(r);return n`<label class="choice" ?hidden=${!u(e)}>
      <input type="checkbox" name="bring" aria-describedby="if-left" checked />
      <span>${R}</span>
    </label>
    <div id="if-left" class="bringing small" aria-live="polite">
      ${U.length&&r.games?n`<p>${_(`Also brought along:`)}</p>`:y}
      ${U.length?n`<ul>
              ${U.map(e=>n`<li>${e}</li>`)}
            </ul>`:y}
      ${M(e).map(e=>n`<p><b>${e}</b></p>`)}
      <p class="quiet">
        ${L&&!i?_(`A game against the account that you sign in to can’t come along.`):y}
        ${_(`What you leave behind can’t be opened again on this device.`)} ${x(t)}
      </p>
    </div>`}const j=({entries:e,challenges:t,blocks:n,puzzles:r})=>[e&&h(`{count} tournament entry`,`{count} tournament entries`,e),t&&h(`{count} challenge to you`,`{count} challenges to you`,t),n&&h(`{count} block on a player`,`{count} blocks on players`,n),r&&h(`{count} puzzle tried`,`{count} puzzles tried`,r)].filter(e=>e!==0),M=({games_left:e,double_entries:t})=>[e&&h(`{count} guest game is against this account, so it stays behind: nobody can hold both seats.`,`{count} guest games are against this account, so they stay behind: nobody can hold both seats.`,e),t&&h(`You entered {count} tournament both as a guest and with this account, which keeps only one of the two entries.`,`You entered {count} tournaments both as a guest and with this account, which keeps only one entry in each.`,t)].filter(e=>e!==0);async function N(e,t){let n=await F(e,()=>r(t));return re(),U(n.player),B().catch(b),n}async function P(e,t,n){await F(e,()=>m(t,n)),i(),L()}async function F(e,t){await R(),U(null);try{return await t()}catch(t){throw U(e),t}}function I(e){let t=x(e),n=t&&_(`You are in a timed game just now, and will lose it.`);document.getElementById(`sign-out-warning`)?.replaceChildren(t),document.getElementById(`delete-warning`)?.replaceChildren(n)}const a=e=>n`<p id=${e} class="warning" role="status"></p>`;function s({player:e,hasLostCode:t,next:r,onNewCode:i}){let L=_(`Your recovery code can’t be shown again. If you didn’t keep it, get a new one here.`);return n`<details class="paper sheet" ?open=${t}>
    <summary>${_(`Get a new recovery code`)}</summary>
    <p>${t?L:y} ${_(`The old code will stop working.`)}</p>
    ${T({name:`new-code`,owner:e.name,fields:[D(_(`Your password`))],button:_(`Show a new code`),send:async e=>i((await m(`/me/recovery-code`,e)).recovery_code)})}
    ${r?n`<p class="form-footer"><a href=${r}>${_(`I have kept it safe`)}</a></p>`:y}
  </details>`}const z={name:`name`,label:_(`Name`),autocomplete:`username`};function v(e){let t=new URLSearchParams(location.search).get(`next`),n=[e,t&&`next=${encodeURIComponent(t)}`].filter(Boolean).join(`&`);return n?`/account?${n}`:`/account`}const V=({bring:e,...t})=>({...t,bring_games:!!e});function H({belongings:e,games:t,enter:r}){let{offer:i,follow:L}=k(e,t);return n`<section class="paper sheet" @input=${L}>
      ${T({name:`sign-in`,fields:[z,D(_(`Password`))],more:i,button:_(`Sign in`),send:e=>r(()=>m(`/login`,V(e)))})}
      <p class="form-footer">
        <a href=${v(`forgot`)}>${_(`I have forgotten my password`)}</a>
      </p>
    </section>
    <aside class="aside" aria-label=${_(`New here?`)}>
      <p>
        ${_(`You never need an account to play. One keeps your games on every device, and lets you play ranked.`)}
      </p>
      <a class="button" href=${v(`new`)}>${_(`Create an account`)}</a>
    </aside>`}function l({site:e,belongings:t,enter:r}){let i=t?.brought.games,L=e.player&&O(e.player.name),x=[{...z,hint:_(`Other players will see it.`),value:L?e.player?.name:void 0},E(`password`,_(`Password`))];if(e.members_only&&!e.player){let e=_(`This site is for members. Whoever runs it can give you the code.`),t=ee()??void 0;x.push({name:`code`,label:_(`Entry code`),autocomplete:`off`,hint:e,value:t})}return n`<section class="paper sheet">
      <p>
        ${_(`Just a name and a password, with no e-mail.`)}
        ${i?h(`You keep your {count} game so far.`,`You keep your {count} games so far.`,i):y}
        ${i?_(`If you play on another device too, you will need to sign in there.`):y}
      </p>
      ${T({name:`sign-up`,fields:x,button:_(`Create my account`),send:e=>r(()=>m(`/accounts`,e))})}
    </section>
    <aside class="aside" aria-label=${_(`Been here before?`)}>
      <p>${_(`Do you have an account already?`)}</p>
      <a class="button" href=${v()}>${_(`Sign in`)}</a>
    </aside>`}function W({belongings:e,games:t,enter:r}){let{offer:i,follow:L}=k(e,t);return n`<section class="paper sheet" @input=${L}>
      <p>
        ${_(`Enter the recovery code that you were given with your account, and choose a new password.`)}
        ${_(`Your other devices will be signed out.`)}
      </p>
      ${T({name:`recover`,fields:[z,{name:`recovery_code`,label:_(`Recovery code`),autocomplete:`off`,hint:_(`Capitals and hyphens don’t matter.`)},E(`new_password`,_(`New password`))],more:i,button:_(`Set my new password`),send:e=>r(()=>m(`/recover`,V(e)))})}
    </section>
    <aside class="aside" aria-label=${_(`No code?`)}>
      <p>${_(`Lost the code too? Whoever runs this site can reset your password.`)}</p>
      <a class="button" href=${v()}>${_(`Back to signing in`)}</a>
    </aside>`}let G=[];const K=()=>new URLSearchParams(location.search);function q(){let e=K().get(`next`);try{let{href:t}=new URL(e??``,location.origin);return e&&t.startsWith(`${location.origin}/`)?t:null}catch{return null}}function J(e,t,r){ne(n`${r?n`<p class="confirmation" role="alert">${r}</p>`:y}
    ${t}`),o(e,{announce:r!==void 0})}async function Y(e,t){let{player:r,recovery_code:i,belongings:L}=await N(e,t),x=L?M(L):[],R=[_(`You are signed in.`),...x].join(` `),y=q(),U=()=>y&&x.length?function(e,t){history.replaceState(null,``,`/account`);let r=n`<p class="actions">
    <a class="button primary" href=${e}>${_(`Continue`)}</a>
  </p>`;J(_(`Your account`),r,t)}(y,R):X(y,r,R);await(i?Z(r,i,U):U())}async function X(e,t,n){history.replaceState(null,``,`/account`),e?location.replace(e):Q(t,n)}function Z(e,t,r){history.replaceState({showedCode:!0},``),J(_(`Your recovery code`),function(e,t,r){let i=[_(`Gin Rummy at {address}`,{address:location.origin}),_(`Name: {name}`,{name:e}),_(`Recovery code: {code}`,{code:t}),``].join(`\r
`);return n`<section class="paper sheet">
    <p>
      ${g(`If you ever forget your password, this code lets you set a new one. Write it down or save it now: <strong>it will not be shown again</strong>.`,{strong:c})}
    </p>
    <p class="recovery-code">
      <code translate="no"
        >${t.match(/[^-]+-?/g)?.map(e=>n`<span>${e}</span>`)}</code
      >
    </p>
    <p class="actions halves">
      <button class="button" aria-live="polite" .textContent=${_(`Copy`)} @click=${async function({currentTarget:e}){getSelection()?.selectAllChildren(document.querySelector(`code`)),(await navigator.clipboard?.writeText(t).then(()=>!0,()=>!1)||document.execCommand(`copy`))&&(e.textContent=_(`Copied`))}}></button>
      <a
        class="button"
        href="data:text/plain;charset=utf-8,${encodeURIComponent(i)}"
        download="gin-rummy-recovery-code.txt"
        >${_(`Save as a file`)}</a
      >
    </p>
    <p class="actions halves">
      <button class="button primary" @click=${r}>${_(`I have kept it safe`)}</button>
    </p>
  </section>`}(e.name,t,r),``)}function Q(e,t){let r=!!history.state?.showedCode,i=r?q():null;r||history.replaceState(null,``,`/account`);let L=()=>X(i,e,_(`Your old recovery code no longer works.`)),x=function(e){let{player:t,hasLostCode:r,onChanged:i}=e;return n`${r?s(e):y}
    <section class="paper sheet">
      <p class="signed-in">
        ${g(`Signed in as {name}`,{name:c(n`<bdi translate="no">${t.name}</bdi>`)})}
      </p>
      <p class="actions halves">
        <a class="button primary" href="/profile">${_(`See my profile`)}</a>
        ${S(_(`Download my games`),w,`button`)}
      </p>
      ${C}
      <p class="quiet small">
        ${_(`Signing out clears your games and settings from this device. Your account keeps them.`)}
      </p>
      ${T({name:`sign-out`,fields:[],more:a(`sign-out-warning`),button:_(`Sign out`),buttonClass:``,send:async function(){await P(t,`/logout`,{}),await i(_(`You are signed out.`))}})}
    </section>
    <details class="paper sheet">
      <summary>${_(`Change my password`)}</summary>
      <p>${_(`Your other devices will be signed out.`)}</p>
      ${T({name:`change-password`,owner:t.name,fields:[D(_(`Current password`)),E(`new_password`,_(`New password`))],button:_(`Change password`),send:async function(e){await N(t,()=>m(`/me/password`,e)),await i(_(`Your password is changed.`))}})}
    </details>
    ${r?y:s(e)}
    <details class="paper sheet">
      <summary>${_(`Delete my account`)}</summary>
      <p>
        ${g(`Your name, history and rating go for good, and games in progress are resigned. Your opponents keep their own histories, without your name. <strong>This can’t be undone</strong>, so download your games first if you want them.`,{strong:c})}
      </p>
      ${T({name:`delete`,owner:t.name,fields:[D(_(`Your password, to confirm`))],more:a(`delete-warning`),button:_(`Delete for good`),buttonClass:`danger`,send:async function(e){await P(t,`/me/delete`,e),await i(_(`Your account is deleted.`))}})}
    </details>`}({player:e,hasLostCode:r,next:i,onChanged(e){return history.replaceState(null,``,`/account`),$(e)},onNewCode:t=>Z(e,t,L)});J(_(`Your account`),x,t),I(G)}async function $(e){let t=await te(),{player:r}=t;if(G=r?await f():[],r?.kind===`account`)return Q(r,e);let i={site:t,belongings:r&&await p(),games:G,enter:Y.bind(null,r)};if(K().has(`new`))J(_(`Create an account`),l(i),e);else if(K().has(`forgot`))J(_(`Forgotten password`),W(i),e);else{let t=[H(i),r?function(e,t){return n`<details class="paper sheet">
    <summary>${_(`Delete my guest data`)}</summary>
    <p>
      ${g(`Your name, history and settings go for good, and games in progress are resigned. Your opponents keep their own histories, without your name. <strong>This can’t be undone</strong>, so download your games first if you want them.`,{strong:c})}
    </p>
    <p class="actions">${S(_(`Download my games`),w,`button`)}</p>
    ${C}
    ${T({name:`delete`,fields:[],more:a(`delete-warning`),button:_(`Delete for good`),buttonClass:`danger`,send:async function(){await P(e,`/me/delete`,{}),await t(_(`Your guest data is deleted.`))}})}
  </details>`}(r,$):y];J(_(`Sign in`),t,e),I(G)}}e({onMessage(e){e.type===`games`&&I(G=e.tables)}}),t($);