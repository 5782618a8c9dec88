import{Dn as e,Lt as t,Nt as n,On as r,bn as i}from"./common.js";import{_}from"../lib/i18n.js";import{setPageTitle as o}from"../pages/frame.page.js";const s=document.getElementById(`content`),c=document.querySelector(`h1`),l=s.querySelector(`.loading`);function u(e){l?.remove(),n(e,s)}function d(e,{announce:t=!1,isName:n=!1}={}){c.translate=!n,c.textContent=e,o(`${e} · Gin Rummy`),t&&(c.tabIndex=-1,c.focus())}async function f(e){addEventListener(`pageshow`,({persisted:e})=>e&&location.reload());try{await e()}catch(e){let t=p(e);if(e instanceof i&&e.status===401){let e=r`<a class="button primary" href=${h(`sign-in`)}
        >${_(`Sign in`)}</a
      >`;return u(m(_(`Please sign in`),t,e))}if(e instanceof i&&e.code===`damaged`)return u(m(_(`Damaged data`),t));let n=r`<button class="button primary" @click=${()=>location.reload()}>
      ${_(`Try again`)}
    </button>`;u(m(_(`This page didn’t load`),t,n))}}function p(e){if(e instanceof i)return e.message;throw e}const m=(n,i,_)=>r`<section class="paper sheet notice">
    <span class="spread">${t()}${t()}${t()}</span>
    <h2>${n}</h2>
    <p>${i}</p>
    ${_?r`<p class="actions">${_}</p>`:e}
  </section>`,h=(e,t=location.pathname)=>`/account?${e===`new`?`new&`:``}next=${encodeURIComponent(t)}`,g=e=>t=>r`<a href=${e}>${t}</a>`,a=e=>r`<strong>${e}</strong>`;export{f as a,a as c,m as i,p as n,d as o,g as r,u as s,h as t};