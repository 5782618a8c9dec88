import{En as e,Tn as o,fn as n,hn as d,jt as u,pn as l,t}from"./common.js";import{_}from"../lib/i18n.js";import{a,c,i,r,s,t as p}from"./device.js";var m=c({tellMe:()=>h});const h=n=>r?e`<tell-me .label=${n}></tell-me>`:o;var g=new WeakMap,f=new WeakMap,v=new WeakMap,y=new WeakMap,b=new WeakMap,x=new WeakMap,S=class extends HTMLElement{constructor(...t){super(...t),d(this,g,``),d(this,f,``),d(this,v,!1),d(this,y,async()=>{a()!==`turning-on`&&(l(v,this,!0),l(f,this,await s()),n(x,this).call(this),n(f,this)?addEventListener(`click`,n(b,this),{once:!0,capture:!0}):setTimeout(n(b,this),6e3))}),d(this,b,()=>{l(f,this,``),l(v,this,!1),n(x,this).call(this)}),d(this,x,()=>{let d=a(),t=d===`on`;t&&l(f,this,``),this.hidden=d===`unknown`||t&&!n(v,this);let c=e`<button
      type="button"
      class="button"
      aria-disabled=${d===`turning-on`}
      @click=${n(y,this)}
    >
      ${n(g,this)}
    </button>`,i=t?_(`Notifications are on for this device.`):n(f,this);u(e`${t?o:c}<small aria-live="polite">${i}</small>`,this)})}set label(e){l(g,this,e),n(x,this).call(this)}connectedCallback(){i.add(n(x,this)),p()}disconnectedCallback(){i.delete(n(x,this))}};t(`tell-me`),customElements.define(`tell-me`,S),document.addEventListener(`visibilitychange`,()=>!document.hidden&&i.size&&p());export{h as n,m as t};