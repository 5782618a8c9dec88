import{_ as e,markup as t}from"../lib/i18n.js";import{Jt as n,Mn as r,Nn as i,X as a,Xt as o,Y as s,Yt as c,Zt as l,qt as u}from"./common.js";import{n as d,t as f}from"./narration.js";const p=e=>e.hands.flatMap(({steps:e},t)=>e.map((e,n)=>({hand:t+1,move:n}))),m=(e,{hand:t,move:n})=>e.findIndex(e=>e.hand===t&&e.move===n),h=(e,{hand:t,move:n})=>e.hands[t-1].steps[n];function g(e,t){let{seat:n,move:r,card:i,hands:a}=h(e,t);if(n===null||r===null)return{seat:e.hands[t.hand-1].dealer,action:`deal`,card:i};let[o]=v(r);return{seat:n,action:o===`knock`&&!a[n].count?`gin`:o,card:i}}function _(e,{hand:t,move:n}){let{decisions:r,opponent_decisions:i}=e.review.hands[t-1];return[...r,...i].find(e=>e.move===n)}const v=e=>e.split(` `,2),y=(e,t)=>`${v(e)}`==`${v(t)}`;function b({played:e,best:t,mistake:n,moot:r}){return n?r?`moot`:`mistake`:y(e,t)?`best`:`close`}var x=new WeakMap,S=new WeakMap,C=new WeakMap,w=new WeakSet,T=class{constructor(e,t){l(this,w),o(this,x,void 0),o(this,S,void 0),o(this,C,0),n(x,this,p(e)),n(S,this,t),this.position=c(w,this,D).call(this)??u(x,this)[0]}start(){addEventListener(`hashchange`,()=>this.go(c(w,this,D).call(this))),addEventListener(`keydown`,e=>c(w,this,O).call(this,e)),u(S,this).call(this),k()}go(e){e&&(this.position=e,u(S,this).call(this),k(),clearTimeout(u(C,this)),n(C,this,setTimeout(()=>this.updateAddress(),300)))}updateAddress(){clearTimeout(u(C,this)),history.replaceState(null,``,`#${this.position.hand}.${this.position.move}`)}ahead(e){return u(x,this)[m(u(x,this),this.position)+e]}};function E(e){return u(x,this)[m(u(x,this),e)]}function D(){let[e,t]=location.hash.slice(1).split(`.`).map(Number);return c(w,this,E).call(this,{hand:e,move:t})}function O(e){let t={ArrowLeft:-1,ArrowRight:1}[e.key],n=e.altKey||e.ctrlKey||e.metaKey,r=e.target instanceof Element&&e.target.matches(`select, input`);if(!t||n||r)return;e.preventDefault();let i={hand:this.position.hand+t,move:0};this.go(e.shiftKey?c(w,this,E).call(this,i):this.ahead(t))}function k(){let e=document.querySelector(`.moves [aria-current]`),t=e.closest(`ol`);if(t.contains(document.activeElement))return e.focus();t.scrollTop=e.offsetTop-(t.clientHeight-e.offsetHeight)/2}function A(t,n){let[r,a]=[n.ahead(-1),n.ahead(1)];return i`<div class="stepper">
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
  </p>`;function M(t,n,{near:a,summary:o,row:s}){let{hand:c,move:l}=n.position,u=t.hands[c-1].steps.map((e,t)=>i`<li>
        <button
          class=${e.seat===a?`own`:``}
          aria-current=${t===l?`step`:r}
          tabindex=${t===l?0:-1}
          @click=${()=>n.go({hand:c,move:t})}
        >
          ${s({hand:c,move:t})}
        </button>
      </li>`);return i`<section class="paper sheet moves">
    <h2>${e(`Hand {number}, move by move`,{number:c})}</h2>
    <p class="quiet small">${o}</p>
    <ol class="plain-list">
      ${u}
    </ol>
  </section>`}function N(e,{moved:t,advised:n}){return i`<span class="slot ${e===t?`moved`:e===n?`advised`:``}">${e===`stock`?s():a(e)}</span>`}function P(n,a,{names:o,near:s,advised:c=null}){let{stock:l,top:u,card:p}=h(n,a),m={moved:p,advised:c};function g(e){let t=function(e,t,n){let{result:r,steps:i}=e.hands[t.hand-1];if(r&&t.move===i.length-1)return d(r,n);let{melds:a,unmelded:o,count:s}=i[t.move].hands[n];return{groups:[...a,o],laidOff:[],count:s}}(n,a,e),s=(e,t=``)=>e.length?i`<span class="slots ${t}">${e.map(e=>N(e,m))}</span>`:r;return i`<div class="held" data-seat=${e}>
      <p>
        <strong>${o[e]}</strong>
        <span class="quiet">${f(t)}</span>
      </p>
      <div>${t.groups.map(e=>s(e))} ${s(t.laidOff,`laid-off`)}</div>
    </div>`}return i`<div class="board">
    ${g(1-s)}
    <div class="piles">
      <span class="quiet">${t(`Stock {count}`,{count:i`<b>${l}</b>`})}</span>
      ${N(`stock`,m)} ${u?N(u,m):i`<span class="slot gap"></span>`}
      <span class="quiet">${e(u?`Discards`:`No discards`)}</span>
    </div>
    ${g(s)}
  </div>`}export{A as a,b as c,v as d,y as f,M as i,m as l,T as n,p as o,h as p,j as r,_ as s,P as t,g as u};