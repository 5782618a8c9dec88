import{Cn as e,Sn as l,fn as n,kt as d,ln as u,t,un as o}from"./common.js";import{_}from"../lib/i18n.js";import{a,c,i,r,s,t as p}from"./device.js";var m=c({tellMe:()=>h});const h=n=>r?e`<tell-me .label=${n}></tell-me>`:l;var g=new WeakMap,f=new WeakMap,v=new WeakMap,y=new WeakMap,b=new WeakMap,x=new WeakMap,S=class extends HTMLElement{constructor(...t){super(...t),n(this,g,``),n(this,f,``),n(this,v,!1),n(this,y,async()=>{a()!==`turning-on`&&(o(v,this,!0),o(f,this,await s()),u(x,this).call(this),u(f,this)?addEventListener(`click`,u(b,this),{once:!0,capture:!0}):setTimeout(u(b,this),6e3))}),n(this,b,()=>{o(f,this,``),o(v,this,!1),u(x,this).call(this)}),n(this,x,()=>{let n=a(),t=n===`on`;t&&o(f,this,``),this.hidden=n===`unknown`||t&&!u(v,this);let c=e`<button
      type="button"
      class="button"
      aria-disabled=${n===`turning-on`}
      @click=${u(y,this)}
    >
      ${u(g,this)}
    </button>`,i=t?_(`Notifications are on for this device.`):u(f,this);d(e`${t?l:c}<small aria-live="polite">${i}</small>`,this)})}set label(e){o(g,this,e),u(x,this).call(this)}connectedCallback(){i.add(u(x,this)),p()}disconnectedCallback(){i.delete(u(x,this))}};t(`tell-me`),customElements.define(`tell-me`,S),document.addEventListener(`visibilitychange`,()=>!document.hidden&&i.size&&p());export{h as n,m as t};