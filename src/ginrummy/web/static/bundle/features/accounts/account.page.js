import{A,Dt as S,G as n,M as r,Mn as O,Mt as a,Nn as o,Nt as g,P,St as l,Tt as u,U,V,Wt as e,ct as m,in as h,k as ee,s,tn as y,z}from"../../chunks/common.js";import{_,markup as b,ngettext as x}from"../../lib/i18n.js";import{a as t,c,n as te,r as w,s as ne}from"../../chunks/page.js";import{n as T,t as E}from"../../chunks/belongings.js";import{removeSessionNotice as D}from"../../pages/frame.page.js";import{i,n as k,r as p,t as j}from"../../chunks/form.js";function M(e,t){if(!e||!E(e))return{offer:O,follow(){}};let n=document.createElement(`div`),r=0;P(N(e,t),n);async function a(e){let r=e.value,O=await T(r).catch(e=>void y(e));O&&e.value===r&&P(N(O,t),n)}return{offer:n,follow:function({target:e}){e.name===`name`&&(clearTimeout(r),r=setTimeout(a,250,e))}}}function N(e,t){let{brought:n,left:r,games_against_accounts:g}=e,P=n.games?x(`Bring along {count} game that I played as a guest on this device`,`Bring along {count} games that I played as a guest on this device`,n.games):_(`Bring along what I have as a guest on this device`),l=U(`brought`,n);return o`<label class="choice" ?hidden=${!E(e)}>
      <input type="checkbox" name="bring" aria-describedby="if-left" checked />
      <span>${P}</span>
    </label>
    <div id="if-left" class="bringing small" aria-live="polite">
      ${l.length&&n.games?o`<p>${_(`Also brought along:`)}</p>`:O}
      ${l.length?o`<ul>
              ${l.map(e=>o`<li>${e}</li>`)}
            </ul>`:O}
      ${C(e).map(e=>o`<p><b>${e}</b></p>`)}
      <p class="quiet">
        ${g&&!r.games?_(`A game against the account that you sign in to can’t come along.`):O}
        ${_(`What you leave behind can’t be opened again on this device.`)} ${a(t)}
      </p>
    </div>`}function C(e){let t=x(`{count} guest game is against this account, so it stays behind: nobody can hold both seats.`,`{count} guest games are against this account, so they stay behind: nobody can hold both seats.`,e.left.games);return[...e.left.games?[t]:[],...U(`leftBehind`,e)]}async function F(e,t){let n=await L(e,()=>u(t));return D(),m(n.player),r().catch(y),n}async function I(e,t,n){await L(e,()=>h(t,n)),l(),ee()}async function L(e,t){await A(),m(null);try{return await t()}catch(t){throw m(e),t}}function R(e){let t=a(e),n=t&&_(`You are in a timed game just now, and will lose it.`);document.getElementById(`sign-out-warning`)?.replaceChildren(t),document.getElementById(`delete-warning`)?.replaceChildren(n)}const v=()=>n(`stats`)?te(_(`Download my games`),{href:`/api/me/records`,name:`gin-games.zip`},`button`):O,B=e=>o`<p id=${e} class="warning" role="status"></p>`;function f({player:e,hasLostCode:t,next:n,onNewCode:r}){let a=_(`Your recovery code can’t be shown again. If you didn’t keep it, get a new one here.`);return o`<details class="paper sheet" ?open=${t}>
    <summary>${_(`Get a new recovery code`)}</summary>
    <p>${t?a:O} ${_(`The old code will stop working.`)}</p>
    ${k({name:`new-code`,owner:e.name,fields:[j(_(`Your password`))],button:_(`Show a new code`),send:async e=>r((await h(`/me/recovery-code`,e)).recovery_code)})}
    ${n?o`<p class="form-footer"><a href=${n}>${_(`I have kept it safe`)}</a></p>`:O}
  </details>`}const H={name:`name`,label:_(`Name`),autocomplete:`username`};function d(e){let t=new URLSearchParams(location.search).get(`next`),n=[e,t&&`next=${encodeURIComponent(t)}`].filter(Boolean).join(`&`);return n?`/account?${n}`:`/account`}const W=({bring:e,...t})=>({...t,bring_games:!!e});function G({belongings:e,games:t,enter:n}){let{offer:r,follow:O}=M(e,t);return o`<section class="paper sheet" @input=${O}>
      ${k({name:`sign-in`,fields:[H,j(_(`Password`))],more:r,button:_(`Sign in`),send:e=>n(()=>h(`/login`,W(e)))})}
      <p class="form-footer">
        <a href=${d(`forgot`)}>${_(`I have forgotten my password`)}</a>
      </p>
    </section>
    <aside class="aside" aria-label=${_(`New here?`)}>
      <p>
        ${_(`You never need an account to play. One keeps your games on every device, and lets you play ranked.`)}
      </p>
      <a class="button" href=${d(`new`)}>${_(`Create an account`)}</a>
    </aside>`}function re({site:e,belongings:t,enter:n}){let r=t?.brought.games,a=e.player&&p(e.player.name),g=[{...H,hint:_(`Other players will see it.`),value:a?e.player?.name:void 0},i(`password`,_(`Password`))];if(e.members_only&&!e.player){let e=_(`This site is for members. Whoever runs it can give you the code.`),t=s()??void 0;g.push({name:`code`,label:_(`Entry code`),autocomplete:`off`,hint:e,value:t})}return o`<section class="paper sheet">
      <p>
        ${_(`Just a name and a password, with no e-mail.`)}
        ${r?x(`You keep your {count} game so far.`,`You keep your {count} games so far.`,r):O}
        ${r?_(`If you play on another device too, you will need to sign in there.`):O}
      </p>
      ${k({name:`sign-up`,fields:g,button:_(`Create my account`),send:e=>n(()=>h(`/accounts`,e))})}
    </section>
    <aside class="aside" aria-label=${_(`Been here before?`)}>
      <p>${_(`Do you have an account already?`)}</p>
      <a class="button" href=${d()}>${_(`Sign in`)}</a>
    </aside>`}function ie({belongings:e,games:t,enter:n}){let{offer:r,follow:O}=M(e,t);return o`<section class="paper sheet" @input=${O}>
      <p>
        ${_(`Enter the recovery code that you were given with your account, and choose a new password.`)}
        ${_(`Your other devices will be signed out.`)}
      </p>
      ${k({name:`recover`,fields:[H,{name:`recovery_code`,label:_(`Recovery code`),autocomplete:`off`,hint:_(`Capitals and hyphens don’t matter.`)},i(`new_password`,_(`New password`))],more:r,button:_(`Set my new password`),send:e=>n(()=>h(`/recover`,W(e)))})}
    </section>
    <aside class="aside" aria-label=${_(`No code?`)}>
      <p>${_(`Lost the code too? Whoever runs this site can reset your password.`)}</p>
      <a class="button" href=${d()}>${_(`Back to signing in`)}</a>
    </aside>`}let K=[];const q=()=>new URLSearchParams(location.search);function J(){let e=q().get(`next`);try{let{href:t}=new URL(e??``,location.origin);return e&&t.startsWith(`${location.origin}/`)?t:null}catch{return null}}function Y(e,t,n){c(o`${n?o`<p class="confirmation" role="alert">${n}</p>`:O}
    ${t}`),ne(e,{announce:n!==void 0})}async function ae(e,t){let{player:n,recovery_code:r,belongings:O}=await F(e,t),a=O?C(O):[],g=[_(`You are signed in.`),...a].join(` `),P=J(),l=()=>P&&a.length?function(e,t){history.replaceState(null,``,`/account`);let n=o`<p class="actions">
    <a class="button primary" href=${e}>${_(`Continue`)}</a>
  </p>`;Y(_(`Your account`),n,t)}(P,g):X(P,n,g);await(r?Z(n,r,l):l())}async function X(e,t,n){history.replaceState(null,``,`/account`),e?location.replace(e):Q(t,n)}function Z(e,t,n){history.replaceState({showedCode:!0},``),Y(_(`Your recovery code`),function(e,t,n){let r=[_(`Gin Rummy at {address}`,{address:location.origin}),_(`Name: {name}`,{name:e}),_(`Recovery code: {code}`,{code:t}),``].join(`\r
`);return o`<section class="paper sheet">
    <p>
      ${b(`If you ever forget your password, this code lets you set a new one. Write it down or save it now: <strong>it will not be shown again</strong>.`,{strong:V})}
    </p>
    <p class="recovery-code">
      <code translate="no"
        >${t.match(/[^-]+-?/g)?.map(e=>o`<span>${e}</span>`)}</code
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
  </section>`}(e.name,t,n),``)}function Q(e,t){let r=!!history.state?.showedCode,a=r?J():null;r||history.replaceState(null,``,`/account`);let g=()=>X(a,e,_(`Your old recovery code no longer works.`)),P=function(e){let{player:t,hasLostCode:r,onChanged:a}=e;return o`${r?f(e):O}
    <section class="paper sheet">
      <p class="signed-in">
        ${b(`Signed in as {name}`,{name:V(o`<bdi translate="no">${t.name}</bdi>`)})}
      </p>
      <p class="actions halves">
        ${z(n(`stats`)&&`/profile`,_(`See my profile`),`button primary`)}
        ${v()}
      </p>
      ${w}
      <p class="quiet small">
        ${_(`Signing out clears your games and settings from this device. Your account keeps them.`)}
      </p>
      ${k({name:`sign-out`,fields:[],more:B(`sign-out-warning`),button:_(`Sign out`),buttonClass:``,send:async function(){await I(t,`/logout`,{}),await a(_(`You are signed out.`))}})}
    </section>
    <details class="paper sheet">
      <summary>${_(`Change my password`)}</summary>
      <p>${_(`Your other devices will be signed out.`)}</p>
      ${k({name:`change-password`,owner:t.name,fields:[j(_(`Current password`)),i(`new_password`,_(`New password`))],button:_(`Change password`),send:async function(e){await F(t,()=>h(`/me/password`,e)),await a(_(`Your password is changed.`))}})}
    </details>
    ${r?O:f(e)}
    <details class="paper sheet">
      <summary>${_(`Delete my account`)}</summary>
      <p>
        ${b(`Your name, history and rating go for good, and games in progress are resigned. Your opponents keep their own histories, without your name. <strong>This can’t be undone</strong>, so download your games first if you want them.`,{strong:V})}
      </p>
      ${k({name:`delete`,owner:t.name,fields:[j(_(`Your password, to confirm`))],more:B(`delete-warning`),button:_(`Delete for good`),buttonClass:`danger`,send:async function(e){await I(t,`/me/delete`,e),await a(_(`Your account is deleted.`))}})}
    </details>`}({player:e,hasLostCode:r,next:a,onChanged(e){return history.replaceState(null,``,`/account`),$(e)},onNewCode:t=>Z(e,t,g)});Y(_(`Your account`),P,t),R(K)}async function $(e){let t=await S(),{player:n}=t;if(K=n?await g():[],n?.kind===`account`)return Q(n,e);let r={site:t,belongings:n&&await T(),games:K,enter:ae.bind(null,n)};if(q().has(`new`))Y(_(`Create an account`),re(r),e);else if(q().has(`forgot`))Y(_(`Forgotten password`),ie(r),e);else{let t=[G(r),n?function(e,t){return o`<details class="paper sheet">
    <summary>${_(`Delete my guest data`)}</summary>
    <p>
      ${b(`Your name, history and settings go for good, and games in progress are resigned. Your opponents keep their own histories, without your name. <strong>This can’t be undone</strong>, so download your games first if you want them.`,{strong:V})}
    </p>
    <p class="actions">${v()}</p>
    ${w}
    ${k({name:`delete`,fields:[],more:B(`delete-warning`),button:_(`Delete for good`),buttonClass:`danger`,send:async function(){await I(e,`/me/delete`,{}),await t(_(`Your guest data is deleted.`))}})}
  </details>`}(n,$):O];Y(_(`Sign in`),t,e),R(K)}}e({onMessage(e){e.type===`games`&&R(K=e.tables)}}),t($);