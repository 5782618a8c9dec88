import{_ as e,markup as t}from"../lib/i18n.js";import{Lt as n,Mn as r,Rt as i,_n as a,bn as o,jn as s,vn as c,xn as l,yn as u}from"./common.js";import{n as d,t as f}from"./laid-down.js";const p=e=>e.hands.flatMap(({steps:e},t)=>e.map((e,n)=>({hand:t+1,move:n}))),m=(e,{hand:t,move:n})=>e.findIndex(e=>e.hand===t&&e.move===n),h=(e,{hand:t,move:n})=>e.hands[t-1].steps[n];function g(e,t){let{seat:n,move:r,card:i,hands:a}=h(e,t);if(n===null||r===null)return{seat:e.hands[t.hand-1].dealer,action:`deal`,card:i};let[o]=v(r);return{seat:n,action:o===`knock`&&!a[n].count?`gin`:o,card:i}}function _(e,{hand:t,move:n}){let{decisions:r,opponent_decisions:i}=e.review.hands[t-1];return[...r,...i].find(e=>e.move===n)}const v=e=>e.split(` `,2),y=(e,t)=>`${v(e)}`==`${v(t)}`;function b({played:e,best:t,mistake:n,moot:r}){return n?r?`moot`:`mistake`:y(e,t)?`best`:`close`}var x=new WeakMap,S=new WeakMap,C=new WeakMap,w=new WeakSet,T=class{constructor(e,t){l(this,w),o(this,x,void 0),o(this,S,void 0),o(this,C,0),c(x,this,p(e)),c(S,this,t),this.position=u(w,this,D).call(this)??a(x,this)[0]}start(){addEventListener(`hashchange`,()=>this.go(u(w,this,D).call(this))),addEventListener(`keydown`,e=>u(w,this,O).call(this,e)),a(S,this).call(this),k()}go(e){e&&(this.position=e,a(S,this).call(this),k(),clearTimeout(a(C,this)),c(C,this,setTimeout(()=>this.updateAddress(),300)))}updateAddress(){clearTimeout(a(C,this)),history.replaceState(null,``,`#${this.position.hand}.${this.position.move}`)}ahead(e){return a(x,this)[m(a(x,this),this.position)+e]}};function E(e){return a(x,this)[m(a(x,this),e)]}function D(){let[e,t]=location.hash.slice(1).split(`.`).map(Number);return u(w,this,E).call(this,{hand:e,move:t})}function O(e){let t={ArrowLeft:-1,ArrowRight:1}[e.key],n=e.altKey||e.ctrlKey||e.metaKey,r=e.target instanceof Element&&e.target.matches(`select, input`);if(!t||n||r)return;e.preventDefault();let i={hand:this.position.hand+t,move:0};this.go(e.shiftKey?u(w,this,E).call(this,i):this.ahead(t))}function k(){let e=document.querySelector(`.moves [aria-current]`),t=e.closest(`ol`);if(t.contains(document.activeElement))return e.focus();t.scrollTop=e.offsetTop-(t.clientHeight-e.offsetHeight)/2}function A(t,n){let[i,a]=[n.ahead(-1),n.ahead(1)];return r`<div class="stepper">
    <button class="button" aria-disabled=${!i} @click=${()=>n.go(i)}>
      ${e(`Back`)}
    </button>
    <select aria-label=${e(`Hand`)} @change=${({currentTarget:e})=>n.go({hand:e.selectedIndex+1,move:0})}>
      ${t.hands.map((t,i)=>r`<option .selected=${i+1===n.position.hand}>
            ${e(`Hand {number}`,{number:i+1})}
          </option>`)}
    </select>
    <button class="button primary" aria-disabled=${!a} @click=${()=>n.go(a)}>
      ${e(`Next`)}
    </button>
  </div>`}const j=()=>r`<p class="keys quiet">
    ${e(`The arrow keys ← and → step too. With Shift, they go a hand at a time.`)}
  </p>`;function M(t,n,{near:i,summary:a,row:o}){let{hand:c,move:l}=n.position,u=t.hands[c-1].steps.map((e,t)=>r`<li>
        <button
          class=${e.seat===i?`own`:``}
          aria-current=${t===l?`step`:s}
          tabindex=${t===l?0:-1}
          @click=${()=>n.go({hand:c,move:t})}
        >
          ${o({hand:c,move:t})}
        </button>
      </li>`);return r`<section class="paper sheet moves">
    <h2>${e(`Hand {number}, move by move`,{number:c})}</h2>
    <p class="quiet small">${a}</p>
    <ol>
      ${u}
    </ol>
  </section>`}function N(e,{moved:t,advised:a}){return r`<span class="slot ${e===t?`moved`:e===a?`advised`:``}">${e===`stock`?n():i(e)}</span>`}function P(n,i,{names:a,near:o,advised:c=null}){let{stock:l,top:u,card:p}=h(n,i),m={moved:p,advised:c};function g(e){let t=function(e,t,n){let{result:r,steps:i}=e.hands[t.hand-1];if(r&&t.move===i.length-1)return d(r,n);let{melds:a,unmelded:o,count:s}=i[t.move].hands[n];return{groups:[...a,o],laidOff:[],count:s}}(n,i,e),o=(e,t=``)=>e.length?r`<span class="slots ${t}">${e.map(e=>N(e,m))}</span>`:s;return r`<div class="held" data-seat=${e}>
      <p>
        <strong>${a[e]}</strong>
        <span class="quiet">${f(t)}</span>
      </p>
      <div>${t.groups.map(e=>o(e))} ${o(t.laidOff,`laid-off`)}</div>
    </div>`}return r`<div class="board">
    ${g(1-o)}
    <div class="piles">
      <span class="quiet">${t(`Stock {count}`,{count:r`<b>${l}</b>`})}</span>
      ${N(`stock`,m)} ${u?N(u,m):r`<span class="slot gap"></span>`}
      <span class="quiet">${e(u?`Discards`:`No discards`)}</span>
    </div>
    ${g(o)}
  </div>`}export{A as a,b as c,v as d,y as f,M as i,m as l,T as n,p as o,h as p,j as r,_ as s,P as t,g as u};