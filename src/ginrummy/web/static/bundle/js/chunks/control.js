import{Et as e,bn as u,cn as n,sn as d,t,un as l,xn as o}from"./common.js";import{_}from"../lib/i18n.js";import{a,c,i,r,s,t as p}from"./device.js";var m=c({tellMe:()=>h});const h=e=>r?o`<tell-me .label=${e}></tell-me>`:u;var g=new WeakMap,f=new WeakMap,v=new WeakMap,y=new WeakMap,b=new WeakMap,x=new WeakMap,S=class extends HTMLElement{constructor(...t){super(...t),l(this,g,``),l(this,f,``),l(this,v,!1),l(this,y,async()=>{a()!==`turning-on`&&(n(v,this,!0),n(f,this,await s()),d(x,this).call(this),d(f,this)?addEventListener(`click`,d(b,this),{once:!0,capture:!0}):setTimeout(d(b,this),6e3))}),l(this,b,()=>{n(f,this,``),n(v,this,!1),d(x,this).call(this)}),l(this,x,()=>{let t=a(),l=t===`on`;l&&n(f,this,``),this.hidden=t===`unknown`||l&&!d(v,this);let c=o`<button
      type="button"
      class="button"
      aria-disabled=${t===`turning-on`}
      @click=${d(y,this)}
    >
      ${d(g,this)}
    </button>`,i=l?_(`Notifications are on for this device.`):d(f,this);e(o`${l?u:c}<small aria-live="polite">${i}</small>`,this)})}set label(e){n(g,this,e),d(x,this).call(this)}connectedCallback(){i.add(d(x,this)),p()}disconnectedCallback(){i.delete(d(x,this))}};t(`tell-me`),customElements.define(`tell-me`,S),document.addEventListener(`visibilitychange`,()=>!document.hidden&&i.size&&p());export{h as n,m as t};