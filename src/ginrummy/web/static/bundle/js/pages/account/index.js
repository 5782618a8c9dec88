import{Et as p,F,I as n,Jt as r,Qt as i,R,Rt as x,Ut as S,V,Vt as l,Xt as u,Yt as ee,bn as d,d as te,gn as f,in as e,xn as m}from"../../chunks/common.js";import{_,markup as g,ngettext as h}from"../../lib/i18n.js";import{a as t,c,n as b,o,s}from"../../chunks/page.js";import{t as C}from"../frame.js";import{n as w,r as T,t as E}from"../../chunks/download-link.js";import{n as D,r as O,t as k}from"../../chunks/form.js";import{t as A}from"../../chunks/guest-names.js";function j(e,t){if(!e||!u(e))return{offer:d,follow(){}};let n=document.createElement(`div`),r=0;p(M(e,t),n);async function R(e){let r=e.value,R=await i(r).catch(e=>void b(e));R&&e.value===r&&p(M(R,t),n)}return{offer:n,follow:function({target:e}){e.name===`name`&&(clearTimeout(r),r=setTimeout(R,250,e))}}}function M(e,t){let{brought:n,games_left:i,games_against_accounts:R}=e,x=n.games?h(`Bring along {count} game that I played as a guest on this device`,`Bring along {count} games that I played as a guest on this device`,n.games):_(`Bring along what I have as a guest on this device`),S=N(n);return m`<label class="choice" ?hidden=${!u(e)}>
      <input type="checkbox" name="bring" aria-describedby="if-left" checked />
      <span>${x}</span>
    </label>
    <div id="if-left" class="bringing small" aria-live="polite">
      ${S.length&&n.games?m`<p>${_(`Also brought along:`)}</p>`:d}
      ${S.length?m`<ul>
              ${S.map(e=>m`<li>${e}</li>`)}
            </ul>`:d}
      ${P(e).map(e=>m`<p><b>${e}</b></p>`)}
      <p class="quiet">
        ${R&&!i?_(`A game against the account that you sign in to can’t come along.`):d}
        ${_(`What you leave behind can’t be opened again on this device.`)} ${r(t)}
      </p>
    </div>`}const N=({entries:e,challenges:t,blocks:n,puzzles:r})=>[e&&h(`{count} tournament entry`,`{count} tournament entries`,e),t&&h(`{count} challenge to you`,`{count} challenges to you`,t),n&&h(`{count} block on a player`,`{count} blocks on players`,n),r&&h(`{count} puzzle tried`,`{count} puzzles tried`,r)].filter(e=>e!==0),P=({games_left:e,double_entries:t})=>[e&&h(`{count} guest game is against this account, so it stays behind: nobody can hold both seats.`,`{count} guest games are against this account, so they stay behind: nobody can hold both seats.`,e),t&&h(`You entered {count} tournament both as a guest and with this account, which keeps only one of the two entries.`,`You entered {count} tournaments both as a guest and with this account, which keeps only one entry in each.`,t)].filter(e=>e!==0);async function v(e,t){let n=await L(e,()=>l(t));return C(),V(n.player),R().catch(b),n}async function I(e,t,n){await L(e,()=>f(t,n)),x(),F()}async function L(e,t){await n(),V(null);try{return await t()}catch(t){throw V(e),t}}function a(e){let t=r(e),n=t&&_(`You are in a timed game just now, and will lose it.`);document.getElementById(`sign-out-warning`)?.replaceChildren(t),document.getElementById(`delete-warning`)?.replaceChildren(n)}const z=e=>m`<p id=${e} class="warning" role="status"></p>`;function B({player:e,hasLostCode:t,next:n,onNewCode:r}){let i=_(`Your recovery code can’t be shown again. If you didn’t keep it, get a new one here.`);return m`<details class="paper sheet" ?open=${t}>
    <summary>${_(`Get a new recovery code`)}</summary>
    <p>${t?i:d} ${_(`The old code will stop working.`)}</p>
    ${D({name:`new-code`,owner:e.name,fields:[k(_(`Your password`))],button:_(`Show a new code`),send:async e=>r((await f(`/me/recovery-code`,e)).recovery_code)})}
    ${n?m`<p class="form-footer"><a href=${n}>${_(`I have kept it safe`)}</a></p>`:d}
  </details>`}const y={name:`name`,label:_(`Name`),autocomplete:`username`};function H(e){let t=new URLSearchParams(location.search).get(`next`),n=[e,t&&`next=${encodeURIComponent(t)}`].filter(Boolean).join(`&`);return n?`/account?${n}`:`/account`}const U=({bring:e,...t})=>({...t,bring_games:!!e});function W({belongings:e,games:t,enter:n}){let{offer:r,follow:i}=j(e,t);return m`<section class="paper sheet" @input=${i}>
      ${D({name:`sign-in`,fields:[y,k(_(`Password`))],more:r,button:_(`Sign in`),send:e=>n(()=>f(`/login`,U(e)))})}
      <p class="form-footer">
        <a href=${H(`forgot`)}>${_(`I have forgotten my password`)}</a>
      </p>
    </section>
    <aside class="aside" aria-label=${_(`New here?`)}>
      <p>
        ${_(`You never need an account to play. One keeps your games on every device, and lets you play ranked.`)}
      </p>
      <a class="button" href=${H(`new`)}>${_(`Create an account`)}</a>
    </aside>`}function G({site:e,belongings:t,enter:n}){let r=t?.brought.games,i=e.player&&A(e.player.name),R=[{...y,hint:_(`Other players will see it.`),value:i?e.player?.name:void 0},O(`password`,_(`Password`))];if(e.members_only&&!e.player){let e=_(`This site is for members. Whoever runs it can give you the code.`),t=te()??void 0;R.push({name:`code`,label:_(`Entry code`),autocomplete:`off`,hint:e,value:t})}return m`<section class="paper sheet">
      <p>
        ${_(`Just a name and a password, with no e-mail.`)}
        ${r?h(`You keep your {count} game so far.`,`You keep your {count} games so far.`,r):d}
        ${r?_(`If you play on another device too, you will need to sign in there.`):d}
      </p>
      ${D({name:`sign-up`,fields:R,button:_(`Create my account`),send:e=>n(()=>f(`/accounts`,e))})}
    </section>
    <aside class="aside" aria-label=${_(`Been here before?`)}>
      <p>${_(`Do you have an account already?`)}</p>
      <a class="button" href=${H()}>${_(`Sign in`)}</a>
    </aside>`}function ne({belongings:e,games:t,enter:n}){let{offer:r,follow:i}=j(e,t);return m`<section class="paper sheet" @input=${i}>
      <p>
        ${_(`Enter the recovery code that you were given with your account, and choose a new password.`)}
        ${_(`Your other devices will be signed out.`)}
      </p>
      ${D({name:`recover`,fields:[y,{name:`recovery_code`,label:_(`Recovery code`),autocomplete:`off`,hint:_(`Capitals and hyphens don’t matter.`)},O(`new_password`,_(`New password`))],more:r,button:_(`Set my new password`),send:e=>n(()=>f(`/recover`,U(e)))})}
    </section>
    <aside class="aside" aria-label=${_(`No code?`)}>
      <p>${_(`Lost the code too? Whoever runs this site can reset your password.`)}</p>
      <a class="button" href=${H()}>${_(`Back to signing in`)}</a>
    </aside>`}let K=[];const q=()=>new URLSearchParams(location.search);function J(){let e=q().get(`next`);try{let{href:t}=new URL(e??``,location.origin);return e&&t.startsWith(`${location.origin}/`)?t:null}catch{return null}}function Y(e,t,n){s(m`${n?m`<p class="confirmation" role="alert">${n}</p>`:d}
    ${t}`),o(e,{announce:n!==void 0})}async function re(e,t){let{player:n,recovery_code:r,belongings:i}=await v(e,t),R=i?P(i):[],x=[_(`You are signed in.`),...R].join(` `),S=J(),V=()=>S&&R.length?function(e,t){history.replaceState(null,``,`/account`);let n=m`<p class="actions">
    <a class="button primary" href=${e}>${_(`Continue`)}</a>
  </p>`;Y(_(`Your account`),n,t)}(S,x):X(S,n,x);await(r?Z(n,r,V):V())}async function X(e,t,n){history.replaceState(null,``,`/account`),e?location.replace(e):Q(t,n)}function Z(e,t,n){history.replaceState({showedCode:!0},``),Y(_(`Your recovery code`),function(e,t,n){let r=[_(`Gin Rummy at {address}`,{address:location.origin}),_(`Name: {name}`,{name:e}),_(`Recovery code: {code}`,{code:t}),``].join(`\r
`);return m`<section class="paper sheet">
    <p>
      ${g(`If you ever forget your password, this code lets you set a new one. Write it down or save it now: <strong>it will not be shown again</strong>.`,{strong:c})}
    </p>
    <p class="recovery-code">
      <code translate="no"
        >${t.match(/[^-]+-?/g)?.map(e=>m`<span>${e}</span>`)}</code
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
  </section>`}(e.name,t,n),``)}function Q(e,t){let n=!!history.state?.showedCode,r=n?J():null;n||history.replaceState(null,``,`/account`);let i=()=>X(r,e,_(`Your old recovery code no longer works.`)),R=function(e){let{player:t,hasLostCode:n,onChanged:r}=e;return m`${n?B(e):d}
    <section class="paper sheet">
      <p class="signed-in">
        ${g(`Signed in as {name}`,{name:c(m`<bdi translate="no">${t.name}</bdi>`)})}
      </p>
      <p class="actions halves">
        <a class="button primary" href="/profile">${_(`See my profile`)}</a>
        ${w(_(`Download my games`),E,`button`)}
      </p>
      ${T}
      <p class="quiet small">
        ${_(`Signing out clears your games and settings from this device. Your account keeps them.`)}
      </p>
      ${D({name:`sign-out`,fields:[],more:z(`sign-out-warning`),button:_(`Sign out`),buttonClass:``,send:async function(){await I(t,`/logout`,{}),await r(_(`You are signed out.`))}})}
    </section>
    <details class="paper sheet">
      <summary>${_(`Change my password`)}</summary>
      <p>${_(`Your other devices will be signed out.`)}</p>
      ${D({name:`change-password`,owner:t.name,fields:[k(_(`Current password`)),O(`new_password`,_(`New password`))],button:_(`Change password`),send:async function(e){await v(t,()=>f(`/me/password`,e)),await r(_(`Your password is changed.`))}})}
    </details>
    ${n?d:B(e)}
    <details class="paper sheet">
      <summary>${_(`Delete my account`)}</summary>
      <p>
        ${g(`Your name, history and rating go for good, and games in progress are resigned. Your opponents keep their own histories, without your name. <strong>This can’t be undone</strong>, so download your games first if you want them.`,{strong:c})}
      </p>
      ${D({name:`delete`,owner:t.name,fields:[k(_(`Your password, to confirm`))],more:z(`delete-warning`),button:_(`Delete for good`),buttonClass:`danger`,send:async function(e){await I(t,`/me/delete`,e),await r(_(`Your account is deleted.`))}})}
    </details>`}({player:e,hasLostCode:n,next:r,onChanged(e){return history.replaceState(null,``,`/account`),$(e)},onNewCode:t=>Z(e,t,i)});Y(_(`Your account`),R,t),a(K)}async function $(e){let t=await S(),{player:n}=t;if(K=n?await ee():[],n?.kind===`account`)return Q(n,e);let r={site:t,belongings:n&&await i(),games:K,enter:re.bind(null,n)};if(q().has(`new`))Y(_(`Create an account`),G(r),e);else if(q().has(`forgot`))Y(_(`Forgotten password`),ne(r),e);else{let t=[W(r),n?function(e,t){return m`<details class="paper sheet">
    <summary>${_(`Delete my guest data`)}</summary>
    <p>
      ${g(`Your name, history and settings go for good, and games in progress are resigned. Your opponents keep their own histories, without your name. <strong>This can’t be undone</strong>, so download your games first if you want them.`,{strong:c})}
    </p>
    <p class="actions">${w(_(`Download my games`),E,`button`)}</p>
    ${T}
    ${D({name:`delete`,fields:[],more:z(`delete-warning`),button:_(`Delete for good`),buttonClass:`danger`,send:async function(){await I(e,`/me/delete`,{}),await t(_(`Your guest data is deleted.`))}})}
  </details>`}(n,$):d];Y(_(`Sign in`),t,e),a(K)}}e({onMessage(e){e.type===`games`&&a(K=e.tables)}}),t($);