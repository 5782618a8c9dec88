import{At as e,Pt as t,Tn as n,_n as r,wn as i}from"./common.js";import{_}from"../lib/i18n.js";import{setPageTitle as o}from"../pages/frame.js";const s=document.getElementById(`content`),c=document.querySelector(`h1`),l=s.querySelector(`.loading`);function u(t){l?.remove(),e(t,s)}function d(e,{announce:t=!1,isName:n=!1}={}){c.translate=!n,c.textContent=e,o(`${e} · Gin Rummy`),t&&(c.tabIndex=-1,c.focus())}async function f(e){addEventListener(`pageshow`,({persisted:e})=>e&&location.reload());try{await e()}catch(e){let t=p(e);if(e instanceof r&&e.status===401){let e=n`<a class="button primary" href=${h(`sign-in`)}
        >${_(`Sign in`)}</a
      >`;return u(m(_(`Please sign in`),t,e))}if(e instanceof r&&e.code===`damaged`)return u(m(_(`Damaged data`),t));let i=n`<button class="button primary" @click=${()=>location.reload()}>
      ${_(`Try again`)}
    </button>`;u(m(_(`This page didn’t load`),t,i))}}function p(e){if(e instanceof r)return e.message;throw e}const m=(e,r,_)=>n`<section class="paper sheet notice">
    <span class="spread">${t()}${t()}${t()}</span>
    <h2>${e}</h2>
    <p>${r}</p>
    ${_?n`<p class="actions">${_}</p>`:i}
  </section>`,h=(e,t=location.pathname)=>`/account?${e===`new`?`new&`:``}next=${encodeURIComponent(t)}`,g=e=>t=>n`<a href=${e}>${t}</a>`,a=e=>n`<strong>${e}</strong>`;export{f as a,a as c,m as i,p as n,d as o,g as r,u as s,h as t};