import{Et as e,Mn as c,_n as u,bn as d,jn as i,t,vn as o}from"./common.js";import{_}from"../lib/i18n.js";import{a,check as l,n,r}from"./device.js";var f=new WeakMap,p=new WeakMap,m=new WeakMap,h=new WeakMap,g=new WeakMap,s=class extends HTMLElement{constructor(...t){super(...t),d(this,f,``),d(this,p,!1),d(this,m,async()=>{r()!==`turning-on`&&(o(p,this,!0),o(f,this,await a()),u(g,this).call(this),u(f,this)?addEventListener(`click`,u(h,this),{once:!0,capture:!0}):setTimeout(u(h,this),6e3))}),d(this,h,()=>{o(f,this,``),o(p,this,!1),u(g,this).call(this)}),d(this,g,()=>{let d=r(),t=d===`on`;t&&o(f,this,``),this.hidden=d===`unknown`||t&&!u(p,this);let a=c`<button
      type="button"
      class="button"
      aria-disabled=${d===`turning-on`}
      @click=${u(m,this)}
    >
      ${this.getAttribute(`label`)}
    </button>`,l=t?_(`Notifications are on for this device.`):u(f,this);e(c`${t?i:a}<small aria-live="polite">${l}</small>`,this)})}connectedCallback(){n.add(u(g,this)),u(g,this).call(this),l()}disconnectedCallback(){n.delete(u(g,this))}};t(`features/push/control.css`),customElements.define(`tell-me`,s),document.addEventListener(`visibilitychange`,()=>!document.hidden&&n.size&&l());