import{$ as re,An as de,F as n,Jt as r,K as i,Mn as a,Nn as o,Xt as s,Yt as c,Z as ee,Zt as te,et,hn as e,in as ie,jn as ae,mn as oe,nn as l,pn as se,q as ce,qt as u,t as d,tn,tt as f,z as ue}from"../../../chunks/common.js";import{_,ngettext as m}from"../../../lib/i18n.js";import{a as t,c as ne,i as tt}from"../../../chunks/page.js";import{i as nt,n as rt,t as it}from"../../../chunks/comparison.js";import{t as at}from"../../../chunks/address.js";const h=e=>e.length===2&&`A23456789TJQK`.includes(e[0])&&`cdhs`.includes(e[1]),g=({words:e})=>e.filter(h),p=e=>({text:e.map(e=>h(e)?et(e[0])+e[1]:e).join(` `),words:e,isRead:!0}),v=(e,t)=>e.trim()?{text:e,words:t?.words??[],isRead:!1}:{text:e,words:[],isRead:!0};async function ot(e){let t=new URLSearchParams(e.map(e=>[`text`,e])),n=e.some(Boolean)?(await l(`/cards?${t}`)).words:[];return e.map((e,t)=>({text:e,words:n[t]??[],isRead:!0}))}const y=[`cards`,`top`,`dead`,`theirs`],b=[...y,`upcard`],x=e=>b.filter(t=>!e[t].isRead),S=({question:e})=>e===`discard`?11:10,C=e=>e.cards.words.length===S(e)&&(e.question===`discard`||e.top.words.length>0)&&!w(e),w=e=>e.cards.words.length>11||!y.every(t=>e[t].words.every(h));function T({question:e,cards:t,taken:n}){return e===`discard`&&g(t).includes(n)?n:``}const E=({preset:e},t)=>t.presets[e||t.rules]??{},D=(e,t)=>String(e.house.oklahoma??E(e,t).oklahoma)===`true`;function O(e){let t=e.cards.words.length;return t>10?{...e,question:`discard`}:t===10&&e.top.words.length?{...e,question:`draw`}:e}function k(e,t,n){let r=e[t].words,i={...e};for(let r of t===`upcard`?[t]:y){let t=e[r].words;t.includes(n)&&(i[r]=p(t.filter(e=>e!==n)))}if(r.includes(n))return i;let a=t===`top`||t===`upcard`;return{...i,[t]:p(a?[n]:[...r,n])}}const A=({move:e,moves:t},n)=>nt(e,g(n.top)[0],{isGin:t[0].deadwood===0});function st({answer:e,draft:t,problem:n,isAsking:r}){let i=o`<p class="quiet">
    ${_(r?`Hank is thinking…`:`Hank’s move and his reason will appear here.`)}
  </p>`;return o`<section
    id="answer"
    class=${e||n?`paper sheet`:`sheet unanswered`}
    aria-label=${_(`Hank’s answer`)}
  >
    ${e?function(e,t){let n=o`<h3>${_(`What Hank assumed`)}</h3>
    <ul class="assumed">
      ${e.assumed.map(e=>o`<li>${f(e)}</li>`)}
    </ul>`,r=o`<p class="quiet">
    ${_(`You hold these cards in a game against Hank, which now counts as helped.`)}
  </p>`;return o`<h2>${f(A(e,t))}</h2>
    <p class="why">${f(e.why)}</p>
    ${e.helped?r:a} ${it(e,{top:g(t.top)[0]})}
    ${e.assumed.length?n:a}`}(e,t):n?a:i}
    <p class="problem" role="alert">${n?f(n):a}</p>
  </section>`}const j=e=>e?rt(e):o`<span class="empty-slot"></span>`,ct=`${p([`7h`,`8h`,`Ts`,`As`,`Qd`]).text} …`,M=e=>e.target.value;function N(e,t,n){let{draft:r}=e,i=t!==`cards`&&(t!==`top`||r.question!==`draw`),s=i&&e.picking===t,c=o`<button
    type="button"
    class="button"
    aria-describedby="${t}-label"
    aria-expanded=${s}
    @click=${()=>e.update({picking:s?null:t})}
  >
    ${_(s?`Done`:`Pick`)}
  </button>`;return o`<div class="cards-field" data-field=${t}>
    <label id="${t}-label" for=${t}>${n}</label>
    <div class="with-button">
      <input
        id=${t}
        autocomplete="off"
        autocapitalize="none"
        autocorrect="off"
        spellcheck="false"
        enterkeyhint="go"
        placeholder=${t===`cards`?ct:a}
        aria-describedby="suit-letters"
        .value=${r[t].text}
        @input=${n=>e.type(t,M(n))}
      />
      ${i?c:a}
    </div>
    ${s?L({label:n,chosen:g(r[t]),unavailable:t===`upcard`?[]:g(r.cards),toggle:n=>e.onceRead(()=>e.change(k(e.draft,t,n)))}):a}
  </div>`}const P=(e,t,n,r=``)=>o`<label class="short-field">
    ${e}
    <input
      inputmode="numeric"
      autocomplete="off"
      placeholder=${String(r)}
      .value=${t}
      @input=${e=>n(M(e))}
    />
  </label>`,F=(e,t,n,r)=>o`<label class="long-field">
    ${e}
    <select @change=${e=>r(M(e))}>
      ${t.map(([e,t])=>o`<option value=${e} .selected=${e===n}>${t}</option>`)}
    </select>
  </label>`,I=[3,2,0,1].map(e=>ce[e]);function L({label:e,chosen:t,unavailable:n=[],toggle:r}){return o`<div
    class="picker"
    role="toolbar"
    aria-label=${e}
    @keydown=${ut}
    @focusin=${lt}
  >
    ${I.map(e=>o`<div>${[...i].map(i=>function(e){let i=n.includes(e)&&!t.includes(e);return o`<button
      type="button"
      tabindex=${e===`A`+I[0]?0:-1}
      aria-label=${ee(e)}
      aria-pressed=${t.includes(e)}
      aria-disabled=${i?`true`:a}
      @click=${()=>i||r(e)}
    >
      ${f(re(e))}
    </button>`}(i+e))}</div>`)}
  </div>`}const R=e=>[...e.currentTarget.querySelectorAll(`button`)];function lt(e){for(let t of R(e))t.tabIndex=t===e.target?0:-1}function ut(e){if(e.altKey||e.ctrlKey||e.metaKey)return;let t=R(e),n=e.target,r=t.filter(e=>e.offsetLeft===n.offsetLeft),i={ArrowLeft:t[t.indexOf(n)-1],ArrowRight:t[t.indexOf(n)+1],ArrowUp:r[r.indexOf(n)-1],ArrowDown:r[r.indexOf(n)+1],Home:t[0],End:t[t.length-1]};Object.hasOwn(i,e.key)&&(e.preventDefault(),i[e.key]?.focus())}const z=/^\d{1,9}$/,B={true:!0,false:!1,null:null};function V(e,t){let n=new URLSearchParams(e),r=e=>n.get(e)??``,i=e=>v(r(e)),[a,...o]=r(`scores`).split(/[-–]/),s=r(`rules`).trim().toLowerCase(),c=Object.entries(t.presets[s]??t.presets[t.rules]).filter(([e,t])=>e!==`preset`&&r(e)&&r(e)!==String(t)).map(([e])=>[e,r(e)]);return{question:`discard`,cards:i(`cards`),top:i(`top`),dead:i(`dead`),theirs:i(`theirs`),taken:r(`taken`),upcard:i(`upcard`),stock:r(`stock`),ownScore:a,theirScore:o.join(`-`),preset:s,house:Object.fromEntries(c)}}function H(e,t){let n=({text:e,words:t,isRead:n})=>n?t.join(t.every(h)?``:` `):e;return at({cards:[n(e.cards)],top:n(e.top),dead:[n(e.dead)],theirs:[n(e.theirs)],taken:T(e),upcard:D(e,t)?n(e.upcard):null,stock:e.stock.trim(),scores:U(e),rules:W(e,t)})}function dt(e,t){let n=({words:e})=>e.join(` `);return{cards:n(e.cards),top:n(e.top),dead:n(e.dead),theirs:n(e.theirs),taken:T(e),upcard:D(e,t)?n(e.upcard):``,stock:e.stock.trim()?Number(e.stock):null,scores:U(e)?.map(Number),rules:W(e,t)}}function U({ownScore:e,theirScore:t}){let n=[e.trim(),t.trim()];return n.some(Boolean)?n.map(e=>e||`0`):null}function W(e,t){let n=E(e,t),r=Object.entries(e.house).map(([e,t])=>[e,t.trim()]).filter(([e,t])=>t&&t!==String(n[e])).map(([e,t])=>[e,function(e){if(z.test(e))return Number(e);let t=e.toLowerCase();return Object.hasOwn(B,t)?B[t]:t}(t)]);return{preset:e.preset||void 0,...Object.fromEntries(r)}}const G={...e,preset:_(`Rules`),target:_(`Points to win`)},en=_(`Type c for clubs, d for diamonds, h for hearts and s for spades, or write “queen of spades”.`),K=[`target`,`knock_limit`,`gin_bonus`,`undercut_bonus`];var q=new WeakMap,J=new WeakMap,Y=new WeakMap,X=new WeakMap,Z=new WeakMap,Q=new WeakSet,le=class{constructor(e,t){te(this,Q),d(this,`answer`,null),d(this,`problem`,``),d(this,`isAsking`,!1),d(this,`isOverfull`,!1),d(this,`picking`,null),s(this,q,0),s(this,J,0),s(this,Y,0),s(this,X,Promise.resolve()),s(this,Z,new Set),this.site=e,this.page=t,this.draft=V(``,e)}async readAddress(){let e=V(location.search,this.site);c(Q,this,an).call(this,e);let t=[e.taken,...b.map(t=>e[t].text)],[n,...r]=await c(Q,this,rn).call(this,t)??[];if(!n||this.draft!==e)return;let i=b.map((e,t)=>[e,p(r[t].words)]);this.draft=O({...e,...Object.fromEntries(i),taken:g(n)[0]??``}),history.replaceState(null,``,H(this.draft,this.site)),C(this.draft)||w(this.draft)?this.ask({reveal:!0}):this.page.redraw()}change(e,{isTyping:t=!1,reveal:n=!1}={}){c(Q,this,an).call(this,e),r(q,this,setTimeout(()=>c(Q,this,on).call(this),300)),this.page.redraw(),!x(e).length&&C(e)&&(t?r(J,this,setTimeout(()=>this.ask(),600)):this.ask({reveal:n}))}type(e,t){let n=v(t,this.draft[e]);this.change({...this.draft,[e]:n},{isTyping:!0}),this.onceRead(()=>{})}onceRead(e){if(!x(this.draft).length)return e();r(X,this,u(X,this).then(()=>c(Q,this,nn).call(this)).then(t=>t&&e()))}async ask({reveal:e=!1}={}){let{draft:t,site:n}=this,r=c(Q,this,$).call(this);this.isAsking=!0,this.page.redraw();let{answer:i,problem:a}=await sn(t,n);r===u(Y,this)&&(Object.assign(this,{answer:i,problem:a,isAsking:!1}),i&&u(Z,this).add(H(t,n)),this.page.redraw(),e&&this.page.reveal())}update(e){Object.assign(this,e),this.page.redraw()}};async function nn(){for(;x(this.draft).length;){let[e]=x(this.draft),{text:t}=this.draft[e],[n]=await c(Q,this,rn).call(this,[t])??[];if(!n)return!1;if(this.draft[e].text!==t)continue;let r={...this.draft,[e]:n};this.change(e===`cards`?O(r):r,{isTyping:!0})}return!0}function rn(e){return ot(e).catch(e=>(this.problem=tn(e),this.page.redraw(),null))}function an(e){clearTimeout(u(q,this)),c(Q,this,$).call(this),this.draft=e,this.isOverfull=!1}function $(){var e;return clearTimeout(u(J,this)),Object.assign(this,{answer:null,problem:``,isAsking:!1}),r(Y,this,(e=u(Y,this),++e))}function on(){let e=location.pathname+location.search,t=H(this.draft,this.site);t!==e&&(u(Z,this).has(e)?history.pushState(null,``,t):history.replaceState(null,``,t))}async function sn(e,t){let n=function(e,t){let n=e.stock.trim();if(n&&!z.test(n))return _(`The stock is a number of cards, not “{text}”.`,{text:n});let r=U(e)?.find(e=>!z.test(e));return r?_(`A score is a number from 0 up, not “{text}”.`,{text:r}):Object.entries(W(e,t)).map(([e,n])=>function(e,t,n){let r={rule:G[e],text:String(t)};if(e in n.ranges){let[i,a]=n.ranges[e];return typeof t==`number`&&t>=i&&t<=a||e===`big_gin_bonus`&&t===null?``:_(`“{rule}” is a whole number from {low} to {high}, not “{text}”.`,{...r,low:i,high:a})}return{...Object.fromEntries(oe),preset:[void 0,...Object.keys(n.presets)],oklahoma:[!0,!1]}[e].includes(t)?``:_(`The link sets “{rule}” to “{text}”, which isn’t one of its choices.`,r)}(e,n,t)).find(Boolean)??``}(e,t);if(n)return{answer:null,problem:n};try{return{answer:await ie(`/analysis`,dt(e,t)),problem:``}}catch(e){return{answer:null,problem:tn(e)}}}function cn(){let e=document.getElementById(`answer`),t=document.querySelector(`.position`),n=e.offsetLeft>t.offsetLeft,r=matchMedia(`(prefers-reduced-motion: reduce)`).matches,{top:i}=e.getBoundingClientRect();(!n||i<0)&&e.scrollIntoView({behavior:r?`auto`:`smooth`})}t(async()=>{let e=await l(`/site`);if(e.members_only&&!e.player)return ne(tt(_(`Please sign in`),_(`On this site, the analysis board is for members.`),ue(n(`sign-in`,location.pathname+location.search),_(`Sign in`),`button primary`)));let t=new le(e,{redraw:()=>ne(o`<div class="analysis">
        ${function(e){let{draft:t}=e,n=g(t.cards),r=Array.from({length:S(t)},(e,t)=>j(n[t])),i=o`<div class="top-slot" role="group" aria-label=${_(`Top discard`)}>
    ${j(g(t.top)[0])}
  </div>`;return o`<div class="hand-bar">
    <div class="entered">
      <div class="own-slots" role="group" aria-label=${_(`Your hand so far`)}>${r}</div>
      ${t.question===`draw`?i:a}
    </div>
    <p role="status" class=${e.answer&&!e.isOverfull?`answered`:``}>
      ${f(function(e){let{draft:t,answer:n}=e;if(e.isOverfull)return _(`That’s 11 already. Tap one to remove it.`);if(n)return A(n,t);if(e.problem)return _(`No answer. The reason is below.`);if(e.isAsking||C(t))return _(`Hank is thinking…`);if(w(t))return _(`Check the cards that you typed.`);let r=g(t.cards).length;if(r>=10)return t.question===`discard`?_(`Now tap the card that you drew.`):_(r===10?`Now tap the top discard.`:`Check the cards that you typed.`);let i=S(t)-r;return r?m(`Tap {count} more card.`,`Tap {count} more cards.`,i):m(`Tap the {count} card in your hand.`,`Tap the {count} cards in your hand.`,i)}(e))}
    </p>
  </div>`}(t)} ${function(e){let{draft:t}=e,n=t.question===`draw`,r=(n,r)=>o`<button
      type="button"
      aria-pressed=${t.question===n}
      @click=${()=>e.onceRead(()=>e.change(function(e,t){let n=g(e.cards);if(t===`discard`||n.length<=10)return{...e,question:t};let r=T(e)||n[n.length-1],i=p([...e.dead.words,...e.top.words]);return{...k({...e,dead:i},`top`,r),question:t,taken:``}}(e.draft,n)))}
    >
      ${r}
    </button>`;return o`<form class="paper sheet position" @submit=${function(t){t.preventDefault(),e.onceRead(()=>e.ask({reveal:!0}))}}>
    <div class="questions" role="group" aria-label=${_(`Your question`)}>
      ${r(`discard`,_(`What to throw?`))} ${r(`draw`,_(`Take or draw?`))}
    </div>
    ${L({label:_(`The deck`),chosen:[...g(t.cards),...n?g(t.top):[]],toggle:t=>e.onceRead(()=>function(t){let n=function(e,t){let n=g(e.cards),r=g(e.top).includes(t);if(n.includes(t))return k(e,`cards`,t);if(e.question===`draw`&&(r||n.length>=10))return k(e,`top`,t);if(n.length>=S(e))return null;let i=r&&n.length===10;return{...k(e,`cards`,t),taken:i?t:T(e)}}(e.draft,t);n?e.change(n,{reveal:!0}):e.update({isOverfull:!0})}(t))})}
    <div class="fields">
      ${N(e,`cards`,_(`Or type your hand`))}
      ${n?N(e,`top`,_(`Top discard`)):a}
    </div>
    <p id="suit-letters" class="quiet small">${en}</p>
    ${function(e){let{draft:t,site:n}=e,r=(n,r)=>P(r,t[n],t=>e.change({...e.draft,[n]:t},{isTyping:!0}));return o`<details>
    <summary>${_(`Discards, score and rules`)}</summary>
    <div class="fields">
      ${t.question===`discard`?N(e,`top`,_(`Top discard`)):a}
      ${N(e,`dead`,_(`Other discards`))}
      ${N(e,`theirs`,_(`Cards that your opponent took and kept`))}
      ${g(t.cards).length>10?function(e){let t=de(g(e.draft.cards),ee);return F(_(`Card just taken from the discards`),[[``,_(`None: I drew from the stock`)],...t],T(e.draft),t=>e.change({...e.draft,taken:t}))}(e):a}
      ${r(`ownScore`,_(`Your score`))} ${r(`theirScore`,_(`Opponent’s score`))}
      ${r(`stock`,_(`Cards in the stock`))} ${function(e){let{draft:t,site:n}=e,r=t.preset||n.rules,i=de([...new Set([...se,n.rules,r])],ae);return o`
    ${F(_(`Rules`),i,r,n=>e.change({...t,preset:n}))}
    ${K.map(r=>P(G[r],t.house[r]??``,(n=>r=>e.change({...t,house:{...t.house,[n]:r}},{isTyping:!0}))(r),E(t,n)[r]))}
    ${function(e){let t=Object.entries(e.draft.house),n=t.filter(([e])=>K.includes(e)),r=t.length-n.length;return r?o`<p class="with-button">
    <span>
      ${m(`The link set {count} other house rule.`,`The link set {count} other house rules.`,r)}
    </span>
    <button type="button" class="button" @click=${()=>e.change({...e.draft,house:Object.fromEntries(n)})}>${_(`Remove`)}</button>
  </p>`:a}(e)}
  `}(e)}
      ${D(t,n)?N(e,`upcard`,_(`First up-card`)):a}
    </div>
  </details>`}(e)}
    <p class="actions">
      <button class="button primary">${_(`Ask Hank`)}</button>
      <button type="button" class="button" @click=${function(){let{question:t,preset:n,house:r}=e.draft;e.picking=null,e.change({...V(``,e.site),question:t,preset:n,house:r}),scrollTo(0,0)}}>${_(`Start again`)}</button>
    </p>
  </form>`}(t)} ${st(t)}
      </div>`),reveal:cn});addEventListener(`popstate`,()=>{location.pathname+location.search!==H(t.draft,e)&&t.readAddress()}),await t.readAddress()});