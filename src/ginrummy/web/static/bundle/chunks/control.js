import{I as e,Jt as t,Mn as u,Nn as d,P as i,Xt as c,qt as o}from"./common.js";import{_}from"../lib/i18n.js";import{a,check as l,n,r}from"./device.js";var f=new WeakMap,p=new WeakMap,m=new WeakMap,h=new WeakMap,g=new WeakMap,s=class extends HTMLElement{constructor(...e){super(...e),c(this,f,``),c(this,p,!1),c(this,m,async()=>{r()!==`turning-on`&&(t(p,this,!0),t(f,this,await a()),o(g,this).call(this),o(f,this)?addEventListener(`click`,o(h,this),{once:!0,capture:!0}):setTimeout(o(h,this),6e3))}),c(this,h,()=>{t(f,this,``),t(p,this,!1),o(g,this).call(this)}),c(this,g,()=>{let e=r(),c=e===`on`;c&&t(f,this,``),this.hidden=e===`unknown`||c&&!o(p,this);let a=d`<button
      type="button"
      class="button"
      aria-disabled=${e===`turning-on`}
      @click=${o(m,this)}
    >
      ${this.getAttribute(`label`)}
    </button>`,l=c?_(`Notifications are on for this device.`):o(f,this);i(d`${c?u:a}<small aria-live="polite">${l}</small>`,this)})}connectedCallback(){n.add(o(g,this)),o(g,this).call(this),l()}disconnectedCallback(){n.delete(o(g,this))}};e(`features/push/control.css`),customElements.define(`tell-me`,s),document.addEventListener(`visibilitychange`,()=>!document.hidden&&n.size&&l());