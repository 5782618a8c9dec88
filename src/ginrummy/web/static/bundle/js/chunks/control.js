import{At as e,Tn as l,dn as n,fn as d,mn as u,t,wn as o}from"./common.js";import{_}from"../lib/i18n.js";import{a,c,i,r,s,t as p}from"./device.js";var m=c({tellMe:()=>h});const h=e=>r?l`<tell-me .label=${e}></tell-me>`:o;var g=new WeakMap,f=new WeakMap,v=new WeakMap,y=new WeakMap,b=new WeakMap,x=new WeakMap,S=class extends HTMLElement{constructor(...t){super(...t),u(this,g,``),u(this,f,``),u(this,v,!1),u(this,y,async()=>{a()!==`turning-on`&&(d(v,this,!0),d(f,this,await s()),n(x,this).call(this),n(f,this)?addEventListener(`click`,n(b,this),{once:!0,capture:!0}):setTimeout(n(b,this),6e3))}),u(this,b,()=>{d(f,this,``),d(v,this,!1),n(x,this).call(this)}),u(this,x,()=>{let u=a(),t=u===`on`;t&&d(f,this,``),this.hidden=u===`unknown`||t&&!n(v,this);let c=l`<button
      type="button"
      class="button"
      aria-disabled=${u===`turning-on`}
      @click=${n(y,this)}
    >
      ${n(g,this)}
    </button>`,i=t?_(`Notifications are on for this device.`):n(f,this);e(l`${t?o:c}<small aria-live="polite">${i}</small>`,this)})}set label(e){d(g,this,e),n(x,this).call(this)}connectedCallback(){i.add(n(x,this)),p()}disconnectedCallback(){i.delete(n(x,this))}};t(`tell-me`),customElements.define(`tell-me`,S),document.addEventListener(`visibilitychange`,()=>!document.hidden&&i.size&&p());export{h as n,m as t};