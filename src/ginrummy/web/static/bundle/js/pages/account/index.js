import{$t as p,F,Ht as n,I as r,Ot as i,R,Sn as S,V,Wt as b,Xt as l,Yt as u,Zt as d,_n as f,an as e,d as ee,xn as m,zt as h}from"../../chunks/common.js";import{_,markup as g,ngettext as v}from"../../lib/i18n.js";import{a as t,c,n as x,o,s}from"../../chunks/page.js";import{t as w}from"../frame.js";import{n as T,r as E,t as D}from"../../chunks/download-link.js";import{n as O,r as k,t as A}from"../../chunks/form.js";import{t as j}from"../../chunks/guest-names.js";function M(e,t){if(!e||!d(e))return{offer:m,follow(){}};let n=document.createElement(`div`),r=0;i(N(e,t),n);async function R(e){let r=e.value,R=await p(r).catch(e=>void x(e));R&&e.value===r&&i(N(R,t),n)}return{offer:n,follow:function({target:e}){e.name===`name`&&(clearTimeout(r),r=setTimeout(R,250,e))}}}function N(e,t){let{brought:n,games_left:r,games_against_accounts:i}=e,R=n.games?v(`Bring along {count} game that I played as a guest on this device`,`Bring along {count} games that I played as a guest on this device`,n.games):_(`Bring along what I have as a guest on this device`),V=P(n);return S`<label class="choice" ?hidden=${!d(e)}>
      <input type="checkbox" name="bring" aria-describedby="if-left" checked />
      <span>${R}</span>
    </label>
    <div id="if-left" class="bringing small" aria-live="polite">
      ${V.length&&n.games?S`<p>${_(`Also brought along:`)}</p>`:m}
      ${V.length?S`<ul>
              ${V.map(e=>S`<li>${e}</li>`)}
            </ul>`:m}
      ${y(e).map(e=>S`<p><b>${e}</b></p>`)}
      <p class="quiet">
        ${i&&!r?_(`A game against the account that you sign in to can’t come along.`):m}
        ${_(`What you leave behind can’t be opened again on this device.`)} ${u(t)}
      </p>
    </div>`}const P=({entries:e,challenges:t,blocks:n,puzzles:r})=>[e&&v(`{count} tournament entry`,`{count} tournament entries`,e),t&&v(`{count} challenge to you`,`{count} challenges to you`,t),n&&v(`{count} block on a player`,`{count} blocks on players`,n),r&&v(`{count} puzzle tried`,`{count} puzzles tried`,r)].filter(e=>e!==0),y=({games_left:e,double_entries:t})=>[e&&v(`{count} guest game is against this account, so it stays behind: nobody can hold both seats.`,`{count} guest games are against this account, so they stay behind: nobody can hold both seats.`,e),t&&v(`You entered {count} tournament both as a guest and with this account, which keeps only one of the two entries.`,`You entered {count} tournaments both as a guest and with this account, which keeps only one entry in each.`,t)].filter(e=>e!==0);async function I(e,t){let r=await a(e,()=>n(t));return w(),V(r.player),R().catch(x),r}async function L(e,t,n){await a(e,()=>f(t,n)),h(),F()}async function a(e,t){await r(),V(null);try{return await t()}catch(t){throw V(e),t}}function z(e){let t=u(e),n=t&&_(`You are in a timed game just now, and will lose it.`);document.getElementById(`sign-out-warning`)?.replaceChildren(t),document.getElementById(`delete-warning`)?.replaceChildren(n)}const B=e=>S`<p id=${e} class="warning" role="status"></p>`;function C({player:e,hasLostCode:t,next:n,onNewCode:r}){let i=_(`Your recovery code can’t be shown again. If you didn’t keep it, get a new one here.`);return S`<details class="paper sheet" ?open=${t}>
    <summary>${_(`Get a new recovery code`)}</summary>
    <p>${t?i:m} ${_(`The old code will stop working.`)}</p>
    ${O({name:`new-code`,owner:e.name,fields:[A(_(`Your password`))],button:_(`Show a new code`),send:async e=>r((await f(`/me/recovery-code`,e)).recovery_code)})}
    ${n?S`<p class="form-footer"><a href=${n}>${_(`I have kept it safe`)}</a></p>`:m}
  </details>`}const H={name:`name`,label:_(`Name`),autocomplete:`username`};function U(e){let t=new URLSearchParams(location.search).get(`next`),n=[e,t&&`next=${encodeURIComponent(t)}`].filter(Boolean).join(`&`);return n?`/account?${n}`:`/account`}const W=({bring:e,...t})=>({...t,bring_games:!!e});function G({belongings:e,games:t,enter:n}){let{offer:r,follow:i}=M(e,t);return S`<section class="paper sheet" @input=${i}>
      ${O({name:`sign-in`,fields:[H,A(_(`Password`))],more:r,button:_(`Sign in`),send:e=>n(()=>f(`/login`,W(e)))})}
      <p class="form-footer">
        <a href=${U(`forgot`)}>${_(`I have forgotten my password`)}</a>
      </p>
    </section>
    <aside class="aside" aria-label=${_(`New here?`)}>
      <p>
        ${_(`You never need an account to play. One keeps your games on every device, and lets you play ranked.`)}
      </p>
      <a class="button" href=${U(`new`)}>${_(`Create an account`)}</a>
    </aside>`}function te({site:e,belongings:t,enter:n}){let r=t?.brought.games,i=e.player&&j(e.player.name),R=[{...H,hint:_(`Other players will see it.`),value:i?e.player?.name:void 0},k(`password`,_(`Password`))];if(e.members_only&&!e.player){let e=_(`This site is for members. Whoever runs it can give you the code.`),t=ee()??void 0;R.push({name:`code`,label:_(`Entry code`),autocomplete:`off`,hint:e,value:t})}return S`<section class="paper sheet">
      <p>
        ${_(`Just a name and a password, with no e-mail.`)}
        ${r?v(`You keep your {count} game so far.`,`You keep your {count} games so far.`,r):m}
        ${r?_(`If you play on another device too, you will need to sign in there.`):m}
      </p>
      ${O({name:`sign-up`,fields:R,button:_(`Create my account`),send:e=>n(()=>f(`/accounts`,e))})}
    </section>
    <aside class="aside" aria-label=${_(`Been here before?`)}>
      <p>${_(`Do you have an account already?`)}</p>
      <a class="button" href=${U()}>${_(`Sign in`)}</a>
    </aside>`}function ne({belongings:e,games:t,enter:n}){let{offer:r,follow:i}=M(e,t);return S`<section class="paper sheet" @input=${i}>
      <p>
        ${_(`Enter the recovery code that you were given with your account, and choose a new password.`)}
        ${_(`Your other devices will be signed out.`)}
      </p>
      ${O({name:`recover`,fields:[H,{name:`recovery_code`,label:_(`Recovery code`),autocomplete:`off`,hint:_(`Capitals and hyphens don’t matter.`)},k(`new_password`,_(`New password`))],more:r,button:_(`Set my new password`),send:e=>n(()=>f(`/recover`,W(e)))})}
    </section>
    <aside class="aside" aria-label=${_(`No code?`)}>
      <p>${_(`Lost the code too? Whoever runs this site can reset your password.`)}</p>
      <a class="button" href=${U()}>${_(`Back to signing in`)}</a>
    </aside>`}let K=[];const q=()=>new URLSearchParams(location.search);function J(){let e=q().get(`next`);try{let{href:t}=new URL(e??``,location.origin);return e&&t.startsWith(`${location.origin}/`)?t:null}catch{return null}}function Y(e,t,n){s(S`${n?S`<p class="confirmation" role="alert">${n}</p>`:m}
    ${t}`),o(e,{announce:n!==void 0})}async function re(e,t){let{player:n,recovery_code:r,belongings:i}=await I(e,t),R=i?y(i):[],V=[_(`You are signed in.`),...R].join(` `),b=J(),l=()=>b&&R.length?function(e,t){history.replaceState(null,``,`/account`);let n=S`<p class="actions">
    <a class="button primary" href=${e}>${_(`Continue`)}</a>
  </p>`;Y(_(`Your account`),n,t)}(b,V):X(b,n,V);await(r?Z(n,r,l):l())}async function X(e,t,n){history.replaceState(null,``,`/account`),e?location.replace(e):Q(t,n)}function Z(e,t,n){history.replaceState({showedCode:!0},``),Y(_(`Your recovery code`),function(e,t,n){let r=[_(`Gin Rummy at {address}`,{address:location.origin}),_(`Name: {name}`,{name:e}),_(`Recovery code: {code}`,{code:t}),``].join(`\r
`);return S`<section class="paper sheet">
    <p>
      ${g(`If you ever forget your password, this code lets you set a new one. Write it down or save it now: <strong>it will not be shown again</strong>.`,{strong:c})}
    </p>
    <p class="recovery-code">
      <code translate="no"
        >${t.match(/[^-]+-?/g)?.map(e=>S`<span>${e}</span>`)}</code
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
  </section>`}(e.name,t,n),``)}function Q(e,t){let n=!!history.state?.showedCode,r=n?J():null;n||history.replaceState(null,``,`/account`);let i=()=>X(r,e,_(`Your old recovery code no longer works.`)),R=function(e){let{player:t,hasLostCode:n,onChanged:r}=e;return S`${n?C(e):m}
    <section class="paper sheet">
      <p class="signed-in">
        ${g(`Signed in as {name}`,{name:c(S`<bdi translate="no">${t.name}</bdi>`)})}
      </p>
      <p class="actions halves">
        <a class="button primary" href="/profile">${_(`See my profile`)}</a>
        ${T(_(`Download my games`),D,`button`)}
      </p>
      ${E}
      <p class="quiet small">
        ${_(`Signing out clears your games and settings from this device. Your account keeps them.`)}
      </p>
      ${O({name:`sign-out`,fields:[],more:B(`sign-out-warning`),button:_(`Sign out`),buttonClass:``,send:async function(){await L(t,`/logout`,{}),await r(_(`You are signed out.`))}})}
    </section>
    <details class="paper sheet">
      <summary>${_(`Change my password`)}</summary>
      <p>${_(`Your other devices will be signed out.`)}</p>
      ${O({name:`change-password`,owner:t.name,fields:[A(_(`Current password`)),k(`new_password`,_(`New password`))],button:_(`Change password`),send:async function(e){await I(t,()=>f(`/me/password`,e)),await r(_(`Your password is changed.`))}})}
    </details>
    ${n?m:C(e)}
    <details class="paper sheet">
      <summary>${_(`Delete my account`)}</summary>
      <p>
        ${g(`Your name, history and rating go for good, and games in progress are resigned. Your opponents keep their own histories, without your name. <strong>This can’t be undone</strong>, so download your games first if you want them.`,{strong:c})}
      </p>
      ${O({name:`delete`,owner:t.name,fields:[A(_(`Your password, to confirm`))],more:B(`delete-warning`),button:_(`Delete for good`),buttonClass:`danger`,send:async function(e){await L(t,`/me/delete`,e),await r(_(`Your account is deleted.`))}})}
    </details>`}({player:e,hasLostCode:n,next:r,onChanged(e){return history.replaceState(null,``,`/account`),$(e)},onNewCode:t=>Z(e,t,i)});Y(_(`Your account`),R,t),z(K)}async function $(e){let t=await b(),{player:n}=t;if(K=n?await l():[],n?.kind===`account`)return Q(n,e);let r={site:t,belongings:n&&await p(),games:K,enter:re.bind(null,n)};if(q().has(`new`))Y(_(`Create an account`),te(r),e);else if(q().has(`forgot`))Y(_(`Forgotten password`),ne(r),e);else{let t=[G(r),n?function(e,t){return S`<details class="paper sheet">
    <summary>${_(`Delete my guest data`)}</summary>
    <p>
      ${g(`Your name, history and settings go for good, and games in progress are resigned. Your opponents keep their own histories, without your name. <strong>This can’t be undone</strong>, so download your games first if you want them.`,{strong:c})}
    </p>
    <p class="actions">${T(_(`Download my games`),D,`button`)}</p>
    ${E}
    ${O({name:`delete`,fields:[],more:B(`delete-warning`),button:_(`Delete for good`),buttonClass:`danger`,send:async function(){await L(e,`/me/delete`,{}),await t(_(`Your guest data is deleted.`))}})}
  </details>`}(n,$):m];Y(_(`Sign in`),t,e),z(K)}}e({onMessage(e){e.type===`games`&&z(K=e.tables)}}),t($);