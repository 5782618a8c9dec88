import{En as e,Ft as t,Tn as n,jt as r,vn as i}from"./common.js";import{_}from"../lib/i18n.js";import{setPageTitle as o}from"../pages/frame.js";const s=document.getElementById(`content`),c=document.querySelector(`h1`),l=s.querySelector(`.loading`);function u(e){l?.remove(),r(e,s)}function d(e,{announce:t=!1,isName:n=!1}={}){c.translate=!n,c.textContent=e,o(`${e} · Gin Rummy`),t&&(c.tabIndex=-1,c.focus())}async function f(t){addEventListener(`pageshow`,({persisted:e})=>e&&location.reload());try{await t()}catch(t){let n=p(t);if(t instanceof i&&t.status===401){let t=e`<a class="button primary" href=${h(`sign-in`)}
        >${_(`Sign in`)}</a
      >`;return u(m(_(`Please sign in`),n,t))}if(t instanceof i&&t.code===`damaged`)return u(m(_(`Damaged data`),n));let r=e`<button class="button primary" @click=${()=>location.reload()}>
      ${_(`Try again`)}
    </button>`;u(m(_(`This page didn’t load`),n,r))}}function p(e){if(e instanceof i)return e.message;throw e}const m=(r,i,_)=>e`<section class="paper sheet notice">
    <span class="spread">${t()}${t()}${t()}</span>
    <h2>${r}</h2>
    <p>${i}</p>
    ${_?e`<p class="actions">${_}</p>`:n}
  </section>`,h=(e,t=location.pathname)=>`/account?${e===`new`?`new&`:``}next=${encodeURIComponent(t)}`,g=t=>n=>e`<a href=${t}>${n}</a>`,a=t=>e`<strong>${t}</strong>`;export{f as a,a as c,m as i,p as n,d as o,g as r,u as s,h as t};