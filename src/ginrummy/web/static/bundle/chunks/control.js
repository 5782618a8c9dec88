import{Dn as e,Nt as o,On as n,_n as d,hn as u,mn as l,t}from"./common.js";import{_}from"../lib/i18n.js";import{a,c,i,r,s,t as p}from"./device.js";var m=c({tellMe:()=>h});const h=o=>r?n`<tell-me .label=${o}></tell-me>`:e;var g=new WeakMap,f=new WeakMap,v=new WeakMap,y=new WeakMap,b=new WeakMap,x=new WeakMap,S=class extends HTMLElement{constructor(...t){super(...t),d(this,g,``),d(this,f,``),d(this,v,!1),d(this,y,async()=>{a()!==`turning-on`&&(u(v,this,!0),u(f,this,await s()),l(x,this).call(this),l(f,this)?addEventListener(`click`,l(b,this),{once:!0,capture:!0}):setTimeout(l(b,this),6e3))}),d(this,b,()=>{u(f,this,``),u(v,this,!1),l(x,this).call(this)}),d(this,x,()=>{let d=a(),t=d===`on`;t&&u(f,this,``),this.hidden=d===`unknown`||t&&!l(v,this);let c=n`<button
      type="button"
      class="button"
      aria-disabled=${d===`turning-on`}
      @click=${l(y,this)}
    >
      ${l(g,this)}
    </button>`,i=t?_(`Notifications are on for this device.`):l(f,this);o(n`${t?e:c}<small aria-live="polite">${i}</small>`,this)})}set label(e){u(g,this,e),l(x,this).call(this)}connectedCallback(){i.add(l(x,this)),p()}disconnectedCallback(){i.delete(l(x,this))}};t(`features/push/control.css`),customElements.define(`tell-me`,S),document.addEventListener(`visibilitychange`,()=>!document.hidden&&i.size&&p());export{h as n,m as t};