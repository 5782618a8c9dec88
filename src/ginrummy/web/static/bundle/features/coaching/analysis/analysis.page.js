import{Dn as ne,Dt as oe,Ft as n,Ht as r,Mn as i,Ot as a,Pt as o,Tn as s,Tt as c,Ut as l,Vt as ee,_n as u,bn as d,jn as f,lt,n as p,ut as e,vn as m,wn as re,xn as ie,yn as h,zt as ae}from"../../../chunks/common.js";import{_,ngettext as g}from"../../../lib/i18n.js";import{i as v,n as t,t as se}from"../../../chunks/page.js";import{i as ce,n as le,t as ue}from"../../../chunks/comparison.js";import{t as de}from"../../../chunks/address.js";const y=e=>e.length===2&&`A23456789TJQK`.includes(e[0])&&`cdhs`.includes(e[1]),b=({words:e})=>e.filter(y),x=e=>({text:e.map(e=>y(e)?r(e[0])+e[1]:e).join(` `),words:e,isRead:!0}),S=(e,t)=>e.trim()?{text:e,words:t?.words??[],isRead:!1}:{text:e,words:[],isRead:!0};async function et(e){let t=new URLSearchParams(e.map(e=>[`text`,e])),n=e.some(Boolean)?(await s(`/cards?${t}`)).words:[];return e.map((e,t)=>({text:e,words:n[t]??[],isRead:!0}))}const C=({move:e,moves:t},n)=>ce(e,b(n.top)[0],{isGin:t[0].deadwood===0});function tt({answer:e,draft:t,problem:n,isAsking:r}){let a=i`<p class="quiet">
    ${_(r?`Hank is thinking…`:`Hank’s move and his reason will appear here.`)}
  </p>`;return i`<section
    id="answer"
    class=${e||n?`paper sheet`:`sheet unanswered`}
    aria-label=${_(`Hank’s answer`)}
  >
    ${e?function(e,t){let n=i`<h3>${_(`What Hank assumed`)}</h3>
    <ul class="assumed">
      ${e.assumed.map(e=>i`<li>${l(e)}</li>`)}
    </ul>`,r=i`<p class="quiet">
    ${_(`You hold these cards in a game against Hank, which now counts as helped.`)}
  </p>`;return i`<h2>${l(C(e,t))}</h2>
    <p class="why">${l(e.why)}</p>
    ${e.helped?r:f} ${ue(e,{top:b(t.top)[0]})}
    ${e.assumed.length?n:f}`}(e,t):n?f:a}
    <p class="problem" role="alert">${n?l(n):f}</p>
  </section>`}const w=[`cards`,`top`,`dead`,`theirs`],T=[...w,`upcard`],E=e=>T.filter(t=>!e[t].isRead),D=({question:e})=>e===`discard`?11:10,O=e=>e.cards.words.length===D(e)&&(e.question===`discard`||e.top.words.length>0)&&!k(e),k=e=>e.cards.words.length>11||!w.every(t=>e[t].words.every(y));function A({question:e,cards:t,taken:n}){return e===`discard`&&b(t).includes(n)?n:``}const j=({preset:e},t)=>t.presets[e||t.rules]??{},M=(e,t)=>String(e.house.oklahoma??j(e,t).oklahoma)===`true`;function N(e){let t=e.cards.words.length;return t>10?{...e,question:`discard`}:t===10&&e.top.words.length?{...e,question:`draw`}:e}function P(e,t,n){let r=e[t].words,i={...e};for(let r of t===`upcard`?[t]:w){let t=e[r].words;t.includes(n)&&(i[r]=x(t.filter(e=>e!==n)))}if(r.includes(n))return i;let a=t===`top`||t===`upcard`;return{...i,[t]:x(a?[n]:[...r,n])}}const F=[3,2,0,1].map(e=>n[e]);function I({label:e,chosen:t,unavailable:n=[],toggle:r}){return i`<div
    class="picker"
    role="toolbar"
    aria-label=${e}
    @keydown=${rt}
    @focusin=${nt}
  >
    ${F.map(e=>i`<div>${[...o].map(a=>function(e){let a=n.includes(e)&&!t.includes(e);return i`<button
      type="button"
      tabindex=${e===`A`+F[0]?0:-1}
      aria-label=${ae(e)}
      aria-pressed=${t.includes(e)}
      aria-disabled=${a?`true`:f}
      @click=${()=>a||r(e)}
    >
      ${l(ee(e))}
    </button>`}(a+e))}</div>`)}
  </div>`}const L=e=>[...e.currentTarget.querySelectorAll(`button`)];function nt(e){for(let t of L(e))t.tabIndex=t===e.target?0:-1}function rt(e){if(e.altKey||e.ctrlKey||e.metaKey)return;let t=L(e),n=e.target,r=t.filter(e=>e.offsetLeft===n.offsetLeft),i={ArrowLeft:t[t.indexOf(n)-1],ArrowRight:t[t.indexOf(n)+1],ArrowUp:r[r.indexOf(n)-1],ArrowDown:r[r.indexOf(n)+1],Home:t[0],End:t[t.length-1]};Object.hasOwn(i,e.key)&&(e.preventDefault(),i[e.key]?.focus())}const it=`${x([`7h`,`8h`,`Ts`,`As`,`Qd`]).text} …`,R=e=>e.target.value;function z(e,t,n){let{draft:r}=e,a=t!==`cards`&&(t!==`top`||r.question!==`draw`),o=a&&e.picking===t,s=i`<button
    type="button"
    class="button"
    aria-describedby="${t}-label"
    aria-expanded=${o}
    @click=${()=>e.update({picking:o?null:t})}
  >
    ${_(o?`Done`:`Pick`)}
  </button>`;return i`<div class="cards-field" data-field=${t}>
    <label id="${t}-label" for=${t}>${n}</label>
    <div class="with-button">
      <input
        id=${t}
        autocomplete="off"
        autocapitalize="none"
        autocorrect="off"
        spellcheck="false"
        enterkeyhint="go"
        placeholder=${t===`cards`?it:f}
        aria-describedby="suit-letters"
        .value=${r[t].text}
        @input=${n=>e.type(t,R(n))}
      />
      ${a?s:f}
    </div>
    ${o?I({label:n,chosen:b(r[t]),unavailable:t===`upcard`?[]:b(r.cards),toggle:n=>e.onceRead(()=>e.change(P(e.draft,t,n)))}):f}
  </div>`}const B=(e,t,n,r=``)=>i`<label class="short-field">
    ${e}
    <input
      inputmode="numeric"
      autocomplete="off"
      placeholder=${String(r)}
      .value=${t}
      @input=${e=>n(R(e))}
    />
  </label>`,V=(e,t,n,r)=>i`<label class="long-field">
    ${e}
    <select @change=${e=>r(R(e))}>
      ${t.map(([e,t])=>i`<option value=${e} .selected=${e===n}>${t}</option>`)}
    </select>
  </label>`,H=/^\d{1,9}$/,U={true:!0,false:!1,null:null};function W(e,t){let n=new URLSearchParams(e),r=e=>n.get(e)??``,i=e=>S(r(e)),[a,...o]=r(`scores`).split(/[-–]/),s=r(`rules`).trim().toLowerCase(),c=Object.entries(t.presets[s]??t.presets[t.rules]).filter(([e,t])=>e!==`preset`&&r(e)&&r(e)!==String(t)).map(([e])=>[e,r(e)]);return{question:`discard`,cards:i(`cards`),top:i(`top`),dead:i(`dead`),theirs:i(`theirs`),taken:r(`taken`),upcard:i(`upcard`),stock:r(`stock`),ownScore:a,theirScore:o.join(`-`),preset:s,house:Object.fromEntries(c)}}function G(e,t){let n=({text:e,words:t,isRead:n})=>n?t.join(t.every(y)?``:` `):e;return de({cards:[n(e.cards)],top:n(e.top),dead:[n(e.dead)],theirs:[n(e.theirs)],taken:A(e),upcard:M(e,t)?n(e.upcard):null,stock:e.stock.trim(),scores:K(e),rules:q(e,t)})}function at(e,t){let n=({words:e})=>e.join(` `);return{cards:n(e.cards),top:n(e.top),dead:n(e.dead),theirs:n(e.theirs),taken:A(e),upcard:M(e,t)?n(e.upcard):``,stock:e.stock.trim()?Number(e.stock):null,scores:K(e)?.map(Number),rules:q(e,t)}}function K({ownScore:e,theirScore:t}){let n=[e.trim(),t.trim()];return n.some(Boolean)?n.map(e=>e||`0`):null}function q(e,t){let n=j(e,t),r=Object.entries(e.house).map(([e,t])=>[e,t.trim()]).filter(([e,t])=>t&&t!==String(n[e])).map(([e,t])=>[e,function(e){if(H.test(e))return Number(e);let t=e.toLowerCase();return Object.hasOwn(U,t)?U[t]:t}(t)]);return{preset:e.preset||void 0,...Object.fromEntries(r)}}const ot={...e,preset:_(`Rules`),target:_(`Points to win`)},st=[`standard`,`classic`,`oklahoma`],ct=[`target`,`knock_limit`,`gin_bonus`,`undercut_bonus`],te=_(`Type c for clubs, d for diamonds, h for hearts and s for spades, or write “queen of spades”.`),ut=e=>e?le(e):i`<span class="empty-slot"></span>`;var J=new WeakMap,Y=new WeakMap,X=new WeakMap,Z=new WeakMap,Q=new WeakMap,$=new WeakSet,dt=class{constructor(e,t){ie(this,$),p(this,`answer`,null),p(this,`problem`,``),p(this,`isAsking`,!1),p(this,`isOverfull`,!1),p(this,`picking`,null),d(this,J,0),d(this,Y,0),d(this,X,0),d(this,Z,Promise.resolve()),d(this,Q,new Set),this.site=e,this.page=t,this.draft=W(``,e)}async readAddress(){let e=W(location.search,this.site);h($,this,nn).call(this,e);let t=[e.taken,...T.map(t=>e[t].text)],[n,...r]=await h($,this,tn).call(this,t)??[];if(!n||this.draft!==e)return;let i=T.map((e,t)=>[e,x(r[t].words)]);this.draft=N({...e,...Object.fromEntries(i),taken:b(n)[0]??``}),history.replaceState(null,``,G(this.draft,this.site)),O(this.draft)||k(this.draft)?this.ask({reveal:!0}):this.page.redraw()}change(e,{isTyping:t=!1,reveal:n=!1}={}){h($,this,nn).call(this,e),m(J,this,setTimeout(()=>h($,this,an).call(this),300)),this.page.redraw(),!E(e).length&&O(e)&&(t?m(Y,this,setTimeout(()=>this.ask(),600)):this.ask({reveal:n}))}type(e,t){let n=S(t,this.draft[e]);this.change({...this.draft,[e]:n},{isTyping:!0}),this.onceRead(()=>{})}onceRead(e){if(!E(this.draft).length)return e();m(Z,this,u(Z,this).then(()=>h($,this,en).call(this)).then(t=>t&&e()))}async ask({reveal:e=!1}={}){let{draft:t,site:n}=this,r=h($,this,rn).call(this);this.isAsking=!0,this.page.redraw();let{answer:i,problem:a}=await on(t,n);r===u(X,this)&&(Object.assign(this,{answer:i,problem:a,isAsking:!1}),i&&u(Q,this).add(G(t,n)),this.page.redraw(),e&&this.page.reveal())}update(e){Object.assign(this,e),this.page.redraw()}};async function en(){for(;E(this.draft).length;){let[e]=E(this.draft),{text:t}=this.draft[e],[n]=await h($,this,tn).call(this,[t])??[];if(!n)return!1;if(this.draft[e].text!==t)continue;let r={...this.draft,[e]:n};this.change(e===`cards`?N(r):r,{isTyping:!0})}return!0}function tn(e){return et(e).catch(e=>(this.problem=re(e),this.page.redraw(),null))}function nn(e){clearTimeout(u(J,this)),h($,this,rn).call(this),this.draft=e,this.isOverfull=!1}function rn(){var e;return clearTimeout(u(Y,this)),Object.assign(this,{answer:null,problem:``,isAsking:!1}),m(X,this,(e=u(X,this),++e))}function an(){let e=location.pathname+location.search,t=G(this.draft,this.site);t!==e&&(u(Q,this).has(e)?history.pushState(null,``,t):history.replaceState(null,``,t))}async function on(e,t){let n=function(e,t){let n=e.stock.trim();if(n&&!H.test(n))return _(`The stock is a number of cards, not “{text}”.`,{text:n});let r=K(e)?.find(e=>!H.test(e));return r?_(`A score is a number from 0 up, not “{text}”.`,{text:r}):Object.entries(q(e,t)).map(([e,n])=>function(e,t,n){let r={rule:ot[e],text:String(t)};if(e in n.ranges){let[i,a]=n.ranges[e];return typeof t==`number`&&t>=i&&t<=a||e===`big_gin_bonus`&&t===null?``:_(`“{rule}” is a whole number from {low} to {high}, not “{text}”.`,{...r,low:i,high:a})}return{...Object.fromEntries(lt),preset:[void 0,...Object.keys(n.presets)],oklahoma:[!0,!1]}[e].includes(t)?``:_(`The link sets “{rule}” to “{text}”, which isn’t one of its choices.`,r)}(e,n,t)).find(Boolean)??``}(e,t);if(n)return{answer:null,problem:n};try{return{answer:await ne(`/analysis`,at(e,t)),problem:``}}catch(e){return{answer:null,problem:re(e)}}}function sn(){let e=document.getElementById(`answer`),t=document.querySelector(`.position`),n=e.offsetLeft>t.offsetLeft,r=matchMedia(`(prefers-reduced-motion: reduce)`).matches,{top:i}=e.getBoundingClientRect();(!n||i<0)&&e.scrollIntoView({behavior:r?`auto`:`smooth`})}t(async()=>{let e=await s(`/site`);if(e.members_only&&!e.player)return v(se(_(`Please sign in`),_(`On this site, the analysis board is for members.`),a(oe(`sign-in`,location.pathname+location.search),_(`Sign in`),`button primary`)));let t=new dt(e,{redraw:()=>v(i`<div class="analysis">
        ${function(e){let{draft:t}=e,n=b(t.cards),r=Array.from({length:D(t)},(e,t)=>ut(n[t])),a=i`<div class="top-slot" role="group" aria-label=${_(`Top discard`)}>
    ${ut(b(t.top)[0])}
  </div>`;return i`<div class="hand-bar">
    <div class="entered">
      <div class="own-slots" role="group" aria-label=${_(`Your hand so far`)}>${r}</div>
      ${t.question===`draw`?a:f}
    </div>
    <p role="status" class=${e.answer&&!e.isOverfull?`answered`:``}>
      ${l(function(e){let{draft:t,answer:n}=e;if(e.isOverfull)return _(`That’s 11 already. Tap one to remove it.`);if(n)return C(n,t);if(e.problem)return _(`No answer. The reason is below.`);if(e.isAsking||O(t))return _(`Hank is thinking…`);if(k(t))return _(`Check the cards that you typed.`);let r=b(t.cards).length;if(r>=10)return t.question===`discard`?_(`Now tap the card that you drew.`):_(r===10?`Now tap the top discard.`:`Check the cards that you typed.`);let i=D(t)-r;return r?g(`Tap {count} more card.`,`Tap {count} more cards.`,i):g(`Tap the {count} card in your hand.`,`Tap the {count} cards in your hand.`,i)}(e))}
    </p>
  </div>`}(t)} ${function(e){let{draft:t}=e,n=t.question===`draw`,r=(n,r)=>i`<button
      type="button"
      aria-pressed=${t.question===n}
      @click=${()=>e.onceRead(()=>e.change(function(e,t){let n=b(e.cards);if(t===`discard`||n.length<=10)return{...e,question:t};let r=A(e)||n[n.length-1],i=x([...e.dead.words,...e.top.words]);return{...P({...e,dead:i},`top`,r),question:t,taken:``}}(e.draft,n)))}
    >
      ${r}
    </button>`;return i`<form class="paper sheet position" @submit=${function(t){t.preventDefault(),e.onceRead(()=>e.ask({reveal:!0}))}}>
    <div class="questions" role="group" aria-label=${_(`Your question`)}>
      ${r(`discard`,_(`What to throw?`))} ${r(`draw`,_(`Take or draw?`))}
    </div>
    ${I({label:_(`The deck`),chosen:[...b(t.cards),...n?b(t.top):[]],toggle:t=>e.onceRead(()=>function(t){let n=function(e,t){let n=b(e.cards),r=b(e.top).includes(t);if(n.includes(t))return P(e,`cards`,t);if(e.question===`draw`&&(r||n.length>=10))return P(e,`top`,t);if(n.length>=D(e))return null;let i=r&&n.length===10;return{...P(e,`cards`,t),taken:i?t:A(e)}}(e.draft,t);n?e.change(n,{reveal:!0}):e.update({isOverfull:!0})}(t))})}
    <div class="fields">
      ${z(e,`cards`,_(`Or type your hand`))}
      ${n?z(e,`top`,_(`Top discard`)):f}
    </div>
    <p id="suit-letters" class="quiet small">${te}</p>
    ${function(e){let{draft:t,site:n}=e,r=(n,r)=>B(r,t[n],t=>e.change({...e.draft,[n]:t},{isTyping:!0}));return i`<details>
    <summary>${_(`Discards, score and rules`)}</summary>
    <div class="fields">
      ${t.question===`discard`?z(e,`top`,_(`Top discard`)):f}
      ${z(e,`dead`,_(`Other discards`))}
      ${z(e,`theirs`,_(`Cards that your opponent took and kept`))}
      ${b(t.cards).length>10?function(e){let t=b(e.draft.cards).map(e=>[e,ae(e)]);return V(_(`Card just taken from the discards`),[[``,_(`None: I drew from the stock`)],...t],A(e.draft),t=>e.change({...e.draft,taken:t}))}(e):f}
      ${r(`ownScore`,_(`Your score`))} ${r(`theirScore`,_(`Opponent’s score`))}
      ${r(`stock`,_(`Cards in the stock`))} ${function(e){let{draft:t,site:n}=e,r=t.preset||n.rules,a=[...new Set([...st,n.rules,r])].map(e=>[e,c(e)]);return i`
    ${V(_(`Rules`),a,r,n=>e.change({...t,preset:n}))}
    ${ct.map(r=>B(ot[r],t.house[r]??``,(n=>r=>e.change({...t,house:{...t.house,[n]:r}},{isTyping:!0}))(r),j(t,n)[r]))}
    ${function(e){let t=Object.entries(e.draft.house),n=t.filter(([e])=>ct.includes(e)),r=t.length-n.length;return r?i`<p class="with-button">
    <span>
      ${g(`The link set {count} other house rule.`,`The link set {count} other house rules.`,r)}
    </span>
    <button type="button" class="button" @click=${()=>e.change({...e.draft,house:Object.fromEntries(n)})}>${_(`Remove`)}</button>
  </p>`:f}(e)}
  `}(e)}
      ${M(t,n)?z(e,`upcard`,_(`First up-card`)):f}
    </div>
  </details>`}(e)}
    <p class="actions">
      <button class="button primary">${_(`Ask Hank`)}</button>
      <button type="button" class="button" @click=${function(){let{question:t,preset:n,house:r}=e.draft;e.picking=null,e.change({...W(``,e.site),question:t,preset:n,house:r}),scrollTo(0,0)}}>${_(`Start again`)}</button>
    </p>
  </form>`}(t)} ${tt(t)}
      </div>`),reveal:sn});addEventListener(`popstate`,()=>{location.pathname+location.search!==G(t.draft,e)&&t.readAddress()}),await t.readAddress()});