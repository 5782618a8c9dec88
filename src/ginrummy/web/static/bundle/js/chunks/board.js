import{_ as e,markup as t}from"../lib/i18n.js";import{Ft as n,Pt as r,Tn as i,dn as a,fn as o,hn as s,mn as c,pn as l,wn as u}from"./common.js";import{n as d,t as f}from"./laid-down.js";const p=e=>e.hands.flatMap(({steps:e},t)=>e.map((e,n)=>({hand:t+1,move:n}))),m=(e,{hand:t,move:n})=>e.findIndex(e=>e.hand===t&&e.move===n),h=(e,{hand:t,move:n})=>e.hands[t-1].steps[n];function g(e,t){let{seat:n,move:r,card:i,hands:a}=h(e,t);if(n===null||r===null)return{seat:e.hands[t.hand-1].dealer,action:`deal`,card:i};let[o]=v(r);return{seat:n,action:o===`knock`&&!a[n].count?`gin`:o,card:i}}function _(e,{hand:t,move:n}){let{decisions:r,opponent_decisions:i}=e.review.hands[t-1];return[...r,...i].find(e=>e.move===n)}const v=e=>e.split(` `,2),y=(e,t)=>`${v(e)}`==`${v(t)}`;function b({played:e,best:t,mistake:n,moot:r}){return n?r?`moot`:`mistake`:y(e,t)?`best`:`close`}var x=new WeakMap,S=new WeakMap,C=new WeakMap,w=new WeakSet,T=class{constructor(e,t){s(this,w),c(this,x,void 0),c(this,S,void 0),c(this,C,0),o(x,this,p(e)),o(S,this,t),this.position=l(w,this,D).call(this)??a(x,this)[0]}start(){addEventListener(`hashchange`,()=>this.go(l(w,this,D).call(this))),addEventListener(`keydown`,e=>l(w,this,O).call(this,e)),a(S,this).call(this),k()}go(e){e&&(this.position=e,a(S,this).call(this),k(),clearTimeout(a(C,this)),o(C,this,setTimeout(()=>this.updateAddress(),300)))}updateAddress(){clearTimeout(a(C,this)),history.replaceState(null,``,`#${this.position.hand}.${this.position.move}`)}ahead(e){return a(x,this)[m(a(x,this),this.position)+e]}};function E(e){return a(x,this)[m(a(x,this),e)]}function D(){let[e,t]=location.hash.slice(1).split(`.`).map(Number);return l(w,this,E).call(this,{hand:e,move:t})}function O(e){let t={ArrowLeft:-1,ArrowRight:1}[e.key],n=e.altKey||e.ctrlKey||e.metaKey,r=e.target instanceof Element&&e.target.matches(`select, input`);if(!t||n||r)return;e.preventDefault();let i={hand:this.position.hand+t,move:0};this.go(e.shiftKey?l(w,this,E).call(this,i):this.ahead(t))}function k(){let e=document.querySelector(`.moves [aria-current]`),t=e.closest(`ol`);if(t.contains(document.activeElement))return e.focus();t.scrollTop=e.offsetTop-(t.clientHeight-e.offsetHeight)/2}function A(t,n){let[r,a]=[n.ahead(-1),n.ahead(1)];return i`<div class="stepper">
    <button class="button" aria-disabled=${!r} @click=${()=>n.go(r)}>
      ${e(`Back`)}
    </button>
    <select aria-label=${e(`Hand`)} @change=${({currentTarget:e})=>n.go({hand:e.selectedIndex+1,move:0})}>
      ${t.hands.map((t,r)=>i`<option .selected=${r+1===n.position.hand}>
            ${e(`Hand {number}`,{number:r+1})}
          </option>`)}
    </select>
    <button class="button primary" aria-disabled=${!a} @click=${()=>n.go(a)}>
      ${e(`Next`)}
    </button>
  </div>`}const j=()=>i`<p class="keys quiet">
    ${e(`The arrow keys ← and → step too. With Shift, they go a hand at a time.`)}
  </p>`;function M(t,n,{near:r,summary:a,row:o}){let{hand:s,move:c}=n.position,l=t.hands[s-1].steps.map((e,t)=>i`<li>
        <button
          class=${e.seat===r?`own`:``}
          aria-current=${t===c?`step`:u}
          tabindex=${t===c?0:-1}
          @click=${()=>n.go({hand:s,move:t})}
        >
          ${o({hand:s,move:t})}
        </button>
      </li>`);return i`<section class="paper sheet moves">
    <h2>${e(`Hand {number}, move by move`,{number:s})}</h2>
    <p class="quiet small">${a}</p>
    <ol>
      ${l}
    </ol>
  </section>`}function N(e,{moved:t,advised:a}){return i`<span class="slot ${e===t?`moved`:e===a?`advised`:``}">${e===`stock`?r():n(e)}</span>`}function P(n,r,{names:a,near:o,advised:s=null}){let{stock:c,top:l,card:p}=h(n,r),m={moved:p,advised:s};function g(e){let t=function(e,t,n){let{result:r,steps:i}=e.hands[t.hand-1];if(r&&t.move===i.length-1)return d(r,n);let{melds:a,unmelded:o,count:s}=i[t.move].hands[n];return{groups:[...a,o],laidOff:[],count:s}}(n,r,e),o=(e,t=``)=>e.length?i`<span class="slots ${t}">${e.map(e=>N(e,m))}</span>`:u;return i`<div class="held" data-seat=${e}>
      <p>
        <strong>${a[e]}</strong>
        <span class="quiet">${f(t)}</span>
      </p>
      <div>${t.groups.map(e=>o(e))} ${o(t.laidOff,`laid-off`)}</div>
    </div>`}return i`<div class="board">
    ${g(1-o)}
    <div class="piles">
      <span class="quiet">${t(`Stock {count}`,{count:i`<b>${c}</b>`})}</span>
      ${N(`stock`,m)} ${l?N(l,m):i`<span class="slot gap"></span>`}
      <span class="quiet">${e(l?`Discards`:`No discards`)}</span>
    </div>
    ${g(o)}
  </div>`}export{A as a,b as c,v as d,y as f,M as i,m as l,T as n,p as o,h as p,j as r,_ as s,P as t,g as u};