import{Mn as e,jn as t,wn as n}from"./common.js";import{_ as r,ngettext as i}from"../lib/i18n.js";function a(n,{name:i,label:a,autocomplete:s,hint:c,value:l}){let u=`${n}-${i}`,d=s.endsWith(`password`),f=e`<button
    type="button"
    class="button"
    aria-controls=${u}
    .textContent=${r(`Show`)}
    @click=${o}
  ></button>`;return e`<div class="field">
    <label for=${u}>${a}</label>
    ${c?e`<small id="${u}-hint" class="quiet">${c}</small>`:t}
    <span class="input-row">
      <input
        id=${u}
        name=${i}
        type=${d?`password`:`text`}
        autocomplete=${s}
        value=${l??t}
        minlength=${s===`new-password`?8:t}
        aria-describedby=${c?`${u}-hint`:t}
        autocapitalize="none"
        spellcheck="false"
        required
      />
      ${d?f:t}
    </span>
  </div>`}function o({currentTarget:e}){let t=e.previousElementSibling;t.type=t.type===`password`?`text`:`password`,e.textContent=t.type===`password`?r(`Show`):r(`Hide`)}const s=(e,t)=>({name:e,label:t,autocomplete:`new-password`,hint:i(`At least {count} character. A few words make a good one.`,`At least {count} characters. A few words make a good one.`,8)}),c=e=>({name:`password`,label:e,autocomplete:`current-password`});function l({name:r,owner:i,fields:o,more:s,button:c,buttonClass:l=`primary`,send:u}){return e`<form id=${r} method="post" @submit=${async function(e){e.preventDefault();let t=e.currentTarget,r=t.querySelector(`[type=submit]`),i=t.querySelector(`.problem`);if(!r.hasAttribute(`aria-disabled`)){r.setAttribute(`aria-disabled`,`true`),i.textContent=``;try{await u(Object.fromEntries(new FormData(t))),t.reset()}catch(e){i.textContent=n(e)}finally{r.removeAttribute(`aria-disabled`)}}}}>
    ${i?e`<input hidden readonly autocomplete="username" value=${i} />`:t}
    ${o.map(e=>a(r,e))} ${s}
    <p class="problem" role="alert"></p>
    <button type="submit" class="button ${l}">${c}</button>
  </form>`}export{l as n,s as r,c as t};