import{Dn as e,On as t}from"./common.js";import{_ as i,ngettext as r}from"../lib/i18n.js";import{n}from"./page.js";function a(r,{name:n,label:a,autocomplete:s,hint:c,value:l}){let u=`${r}-${n}`,d=s.endsWith(`password`),f=t`<button
    type="button"
    class="button"
    aria-controls=${u}
    .textContent=${i(`Show`)}
    @click=${o}
  ></button>`;return t`<div class="field">
    <label for=${u}>${a}</label>
    ${c?t`<small id="${u}-hint" class="quiet">${c}</small>`:e}
    <span class="input-row">
      <input
        id=${u}
        name=${n}
        type=${d?`password`:`text`}
        autocomplete=${s}
        value=${l??e}
        minlength=${s===`new-password`?8:e}
        aria-describedby=${c?`${u}-hint`:e}
        autocapitalize="none"
        spellcheck="false"
        required
      />
      ${d?f:e}
    </span>
  </div>`}function o({currentTarget:e}){let t=e.previousElementSibling;t.type=t.type===`password`?`text`:`password`,e.textContent=t.type===`password`?i(`Show`):i(`Hide`)}const s=(e,t)=>({name:e,label:t,autocomplete:`new-password`,hint:r(`At least {count} character. A few words make a good one.`,`At least {count} characters. A few words make a good one.`,8)}),c=e=>({name:`password`,label:e,autocomplete:`current-password`});function l({name:i,owner:r,fields:o,more:s,button:c,buttonClass:l=`primary`,send:u}){return t`<form id=${i} method="post" @submit=${async function(e){e.preventDefault();let t=e.currentTarget,i=t.querySelector(`[type=submit]`),r=t.querySelector(`.problem`);if(!i.hasAttribute(`aria-disabled`)){i.setAttribute(`aria-disabled`,`true`),r.textContent=``;try{await u(Object.fromEntries(new FormData(t))),t.reset()}catch(e){r.textContent=n(e)}finally{i.removeAttribute(`aria-disabled`)}}}}>
    ${r?t`<input hidden readonly autocomplete="username" value=${r} />`:e}
    ${o.map(e=>a(i,e))} ${s}
    <p class="problem" role="alert"></p>
    <button type="submit" class="button ${l}">${c}</button>
  </form>`}export{l as n,s as r,c as t};