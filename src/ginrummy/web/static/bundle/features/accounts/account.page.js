import{B,Cn as b,Dn as n,G as r,H as i,Nt as a,On as C,Wt as s,Yt as x,dn as e,en as u,in as d,m,nn as p,qt as f,tn as h,z}from"../../chunks/common.js";import{_,markup as v,ngettext as y}from"../../lib/i18n.js";import{a as t,c,n as S,o,s as ee}from"../../chunks/page.js";import{t as te}from"../../pages/frame.page.js";import{n as w,r as T,t as E}from"../../chunks/download-link.js";import{n as D,r as O,t as k}from"../../chunks/form.js";import{t as ne}from"../../chunks/guest-names.js";function A(e,t){if(!e||!p(e))return{offer:n,follow(){}};let r=document.createElement(`div`),i=0;a(j(e,t),r);async function C(e){let n=e.value,i=await d(n).catch(e=>void S(e));i&&e.value===n&&a(j(i,t),r)}return{offer:r,follow:function({target:e}){e.name===`name`&&(clearTimeout(i),i=setTimeout(C,250,e))}}}function j(e,t){let{brought:r,games_left:i,games_against_accounts:a}=e,s=r.games?y(`Bring along {count} game that I played as a guest on this device`,`Bring along {count} games that I played as a guest on this device`,r.games):_(`Bring along what I have as a guest on this device`),x=M(r);return C`<label class="choice" ?hidden=${!p(e)}>
      <input type="checkbox" name="bring" aria-describedby="if-left" checked />
      <span>${s}</span>
    </label>
    <div id="if-left" class="bringing small" aria-live="polite">
      ${x.length&&r.games?C`<p>${_(`Also brought along:`)}</p>`:n}
      ${x.length?C`<ul>
              ${x.map(e=>C`<li>${e}</li>`)}
            </ul>`:n}
      ${N(e).map(e=>C`<p><b>${e}</b></p>`)}
      <p class="quiet">
        ${a&&!i?_(`A game against the account that you sign in to can’t come along.`):n}
        ${_(`What you leave behind can’t be opened again on this device.`)} ${u(t)}
      </p>
    </div>`}const M=({entries:e,challenges:t,blocks:n,puzzles:r})=>[e&&y(`{count} tournament entry`,`{count} tournament entries`,e),t&&y(`{count} challenge to you`,`{count} challenges to you`,t),n&&y(`{count} block on a player`,`{count} blocks on players`,n),r&&y(`{count} puzzle tried`,`{count} puzzles tried`,r)].filter(e=>e!==0),N=({games_left:e,double_entries:t})=>[e&&y(`{count} guest game is against this account, so it stays behind: nobody can hold both seats.`,`{count} guest games are against this account, so they stay behind: nobody can hold both seats.`,e),t&&y(`You entered {count} tournament both as a guest and with this account, which keeps only one of the two entries.`,`You entered {count} tournaments both as a guest and with this account, which keeps only one entry in each.`,t)].filter(e=>e!==0);async function P(e,t){let n=await I(e,()=>f(t));return te(),r(n.player),i().catch(S),n}async function F(e,t,n){await I(e,()=>b(t,n)),s(),z()}async function I(e,t){await B(),r(null);try{return await t()}catch(t){throw r(e),t}}function L(e){let t=u(e),n=t&&_(`You are in a timed game just now, and will lose it.`);document.getElementById(`sign-out-warning`)?.replaceChildren(t),document.getElementById(`delete-warning`)?.replaceChildren(n)}const R=e=>C`<p id=${e} class="warning" role="status"></p>`;function g({player:e,hasLostCode:t,next:r,onNewCode:i}){let a=_(`Your recovery code can’t be shown again. If you didn’t keep it, get a new one here.`);return C`<details class="paper sheet" ?open=${t}>
    <summary>${_(`Get a new recovery code`)}</summary>
    <p>${t?a:n} ${_(`The old code will stop working.`)}</p>
    ${D({name:`new-code`,owner:e.name,fields:[k(_(`Your password`))],button:_(`Show a new code`),send:async e=>i((await b(`/me/recovery-code`,e)).recovery_code)})}
    ${r?C`<p class="form-footer"><a href=${r}>${_(`I have kept it safe`)}</a></p>`:n}
  </details>`}const l={name:`name`,label:_(`Name`),autocomplete:`username`};function V(e){let t=new URLSearchParams(location.search).get(`next`),n=[e,t&&`next=${encodeURIComponent(t)}`].filter(Boolean).join(`&`);return n?`/account?${n}`:`/account`}const H=({bring:e,...t})=>({...t,bring_games:!!e});function re({belongings:e,games:t,enter:n}){let{offer:r,follow:i}=A(e,t);return C`<section class="paper sheet" @input=${i}>
      ${D({name:`sign-in`,fields:[l,k(_(`Password`))],more:r,button:_(`Sign in`),send:e=>n(()=>b(`/login`,H(e)))})}
      <p class="form-footer">
        <a href=${V(`forgot`)}>${_(`I have forgotten my password`)}</a>
      </p>
    </section>
    <aside class="aside" aria-label=${_(`New here?`)}>
      <p>
        ${_(`You never need an account to play. One keeps your games on every device, and lets you play ranked.`)}
      </p>
      <a class="button" href=${V(`new`)}>${_(`Create an account`)}</a>
    </aside>`}function U({site:e,belongings:t,enter:r}){let i=t?.brought.games,a=e.player&&ne(e.player.name),s=[{...l,hint:_(`Other players will see it.`),value:a?e.player?.name:void 0},O(`password`,_(`Password`))];if(e.members_only&&!e.player){let e=_(`This site is for members. Whoever runs it can give you the code.`),t=m()??void 0;s.push({name:`code`,label:_(`Entry code`),autocomplete:`off`,hint:e,value:t})}return C`<section class="paper sheet">
      <p>
        ${_(`Just a name and a password, with no e-mail.`)}
        ${i?y(`You keep your {count} game so far.`,`You keep your {count} games so far.`,i):n}
        ${i?_(`If you play on another device too, you will need to sign in there.`):n}
      </p>
      ${D({name:`sign-up`,fields:s,button:_(`Create my account`),send:e=>r(()=>b(`/accounts`,e))})}
    </section>
    <aside class="aside" aria-label=${_(`Been here before?`)}>
      <p>${_(`Do you have an account already?`)}</p>
      <a class="button" href=${V()}>${_(`Sign in`)}</a>
    </aside>`}function W({belongings:e,games:t,enter:n}){let{offer:r,follow:i}=A(e,t);return C`<section class="paper sheet" @input=${i}>
      <p>
        ${_(`Enter the recovery code that you were given with your account, and choose a new password.`)}
        ${_(`Your other devices will be signed out.`)}
      </p>
      ${D({name:`recover`,fields:[l,{name:`recovery_code`,label:_(`Recovery code`),autocomplete:`off`,hint:_(`Capitals and hyphens don’t matter.`)},O(`new_password`,_(`New password`))],more:r,button:_(`Set my new password`),send:e=>n(()=>b(`/recover`,H(e)))})}
    </section>
    <aside class="aside" aria-label=${_(`No code?`)}>
      <p>${_(`Lost the code too? Whoever runs this site can reset your password.`)}</p>
      <a class="button" href=${V()}>${_(`Back to signing in`)}</a>
    </aside>`}let G=[];const K=()=>new URLSearchParams(location.search);function q(){let e=K().get(`next`);try{let{href:t}=new URL(e??``,location.origin);return e&&t.startsWith(`${location.origin}/`)?t:null}catch{return null}}function J(e,t,r){ee(C`${r?C`<p class="confirmation" role="alert">${r}</p>`:n}
    ${t}`),o(e,{announce:r!==void 0})}async function Y(e,t){let{player:n,recovery_code:r,belongings:i}=await P(e,t),a=i?N(i):[],s=[_(`You are signed in.`),...a].join(` `),x=q(),B=()=>x&&a.length?function(e,t){history.replaceState(null,``,`/account`);let n=C`<p class="actions">
    <a class="button primary" href=${e}>${_(`Continue`)}</a>
  </p>`;J(_(`Your account`),n,t)}(x,s):X(x,n,s);await(r?Z(n,r,B):B())}async function X(e,t,n){history.replaceState(null,``,`/account`),e?location.replace(e):Q(t,n)}function Z(e,t,n){history.replaceState({showedCode:!0},``),J(_(`Your recovery code`),function(e,t,n){let r=[_(`Gin Rummy at {address}`,{address:location.origin}),_(`Name: {name}`,{name:e}),_(`Recovery code: {code}`,{code:t}),``].join(`\r
`);return C`<section class="paper sheet">
    <p>
      ${v(`If you ever forget your password, this code lets you set a new one. Write it down or save it now: <strong>it will not be shown again</strong>.`,{strong:c})}
    </p>
    <p class="recovery-code">
      <code translate="no"
        >${t.match(/[^-]+-?/g)?.map(e=>C`<span>${e}</span>`)}</code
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
  </section>`}(e.name,t,n),``)}function Q(e,t){let r=!!history.state?.showedCode,i=r?q():null;r||history.replaceState(null,``,`/account`);let a=()=>X(i,e,_(`Your old recovery code no longer works.`)),s=function(e){let{player:t,hasLostCode:r,onChanged:i}=e;return C`${r?g(e):n}
    <section class="paper sheet">
      <p class="signed-in">
        ${v(`Signed in as {name}`,{name:c(C`<bdi translate="no">${t.name}</bdi>`)})}
      </p>
      <p class="actions halves">
        <a class="button primary" href="/profile">${_(`See my profile`)}</a>
        ${w(_(`Download my games`),E,`button`)}
      </p>
      ${T}
      <p class="quiet small">
        ${_(`Signing out clears your games and settings from this device. Your account keeps them.`)}
      </p>
      ${D({name:`sign-out`,fields:[],more:R(`sign-out-warning`),button:_(`Sign out`),buttonClass:``,send:async function(){await F(t,`/logout`,{}),await i(_(`You are signed out.`))}})}
    </section>
    <details class="paper sheet">
      <summary>${_(`Change my password`)}</summary>
      <p>${_(`Your other devices will be signed out.`)}</p>
      ${D({name:`change-password`,owner:t.name,fields:[k(_(`Current password`)),O(`new_password`,_(`New password`))],button:_(`Change password`),send:async function(e){await P(t,()=>b(`/me/password`,e)),await i(_(`Your password is changed.`))}})}
    </details>
    ${r?n:g(e)}
    <details class="paper sheet">
      <summary>${_(`Delete my account`)}</summary>
      <p>
        ${v(`Your name, history and rating go for good, and games in progress are resigned. Your opponents keep their own histories, without your name. <strong>This can’t be undone</strong>, so download your games first if you want them.`,{strong:c})}
      </p>
      ${D({name:`delete`,owner:t.name,fields:[k(_(`Your password, to confirm`))],more:R(`delete-warning`),button:_(`Delete for good`),buttonClass:`danger`,send:async function(e){await F(t,`/me/delete`,e),await i(_(`Your account is deleted.`))}})}
    </details>`}({player:e,hasLostCode:r,next:i,onChanged(e){return history.replaceState(null,``,`/account`),$(e)},onNewCode:t=>Z(e,t,a)});J(_(`Your account`),s,t),L(G)}async function $(e){let t=await x(),{player:r}=t;if(G=r?await h():[],r?.kind===`account`)return Q(r,e);let i={site:t,belongings:r&&await d(),games:G,enter:Y.bind(null,r)};if(K().has(`new`))J(_(`Create an account`),U(i),e);else if(K().has(`forgot`))J(_(`Forgotten password`),W(i),e);else{let t=[re(i),r?function(e,t){return C`<details class="paper sheet">
    <summary>${_(`Delete my guest data`)}</summary>
    <p>
      ${v(`Your name, history and settings go for good, and games in progress are resigned. Your opponents keep their own histories, without your name. <strong>This can’t be undone</strong>, so download your games first if you want them.`,{strong:c})}
    </p>
    <p class="actions">${w(_(`Download my games`),E,`button`)}</p>
    ${T}
    ${D({name:`delete`,fields:[],more:R(`delete-warning`),button:_(`Delete for good`),buttonClass:`danger`,send:async function(){await F(e,`/me/delete`,{}),await t(_(`Your guest data is deleted.`))}})}
  </details>`}(r,$):n];J(_(`Sign in`),t,e),L(G)}}e({onMessage(e){e.type===`games`&&L(G=e.tables)}}),t($);