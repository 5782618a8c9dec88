import{Mn as e,Nn as t,tn as n}from"./common.js";import{_ as r,ngettext as i}from"../lib/i18n.js";function a(n,{name:i,label:a,autocomplete:s,hint:c,value:l}){let u=`${n}-${i}`,d=s.endsWith(`password`),f=t`<button
    type="button"
    class="button"
    aria-controls=${u}
    .textContent=${r(`Show`)}
    @click=${o}
  ></button>`;return t`<div class="field">
    <label for=${u}>${a}</label>
    ${c?t`<small id="${u}-hint" class="quiet">${c}</small>`:e}
    <span class="input-row">
      <input
        id=${u}
        name=${i}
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
  </div>`}function o({currentTarget:e}){let t=e.previousElementSibling;t.type=t.type===`password`?`text`:`password`,e.textContent=t.type===`password`?r(`Show`):r(`Hide`)}const s=(e,t)=>({name:e,label:t,autocomplete:`new-password`,hint:i(`At least {count} character. A few words make a good one.`,`At least {count} characters. A few words make a good one.`,8)}),c=e=>({name:`password`,label:e,autocomplete:`current-password`});function l({name:r,owner:i,fields:o,more:s,button:c,buttonClass:l=`primary`,send:u}){return t`<form id=${r} method="post" @submit=${async function(e){e.preventDefault();let t=e.currentTarget,r=t.querySelector(`[type=submit]`),i=t.querySelector(`.problem`);if(!r.hasAttribute(`aria-disabled`)){r.setAttribute(`aria-disabled`,`true`),i.textContent=``;try{await u(Object.fromEntries(new FormData(t))),t.reset()}catch(e){i.textContent=n(e)}finally{r.removeAttribute(`aria-disabled`)}}}}>
    ${i?t`<input hidden readonly autocomplete="username" value=${i} />`:e}
    ${o.map(e=>a(r,e))} ${s}
    <p class="problem" role="alert"></p>
    <button type="submit" class="button ${l}">${c}</button>
  </form>`}function u(e){let[t]=/\d+/.exec(e)??[``];return![r(`Guest {number}`,{number:t}),`Guest ${t}`].includes(e)&&!e.endsWith(`(guest)`)}export{s as i,l as n,u as r,c as t};