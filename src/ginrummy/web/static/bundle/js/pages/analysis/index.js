import{Bt as s,It as h,Mt as n,Rt as r,Tn as i,bn as a,dn as u,dt as e,fn as c,hn as ee,jt as te,kt as ne,mn as l,o,pn as d,ut,vn as ie,wn as f,zt as ae}from"../../chunks/common.js";import{_,ngettext as m}from"../../lib/i18n.js";import{a as t,i as oe,n as g,s as se,t as ce}from"../../chunks/page.js";import{i as le,n as ue,t as de}from"../../chunks/comparison.js";import{t as et}from"../../chunks/address.js";const p=e=>e.length===2&&`A23456789TJQK`.includes(e[0])&&`cdhs`.includes(e[1]),v=({words:e})=>e.filter(p),y=e=>({text:e.map(e=>p(e)?ae(e[0])+e[1]:e).join(` `),words:e,isRead:!0}),b=(e,t)=>e.trim()?{text:e,words:t?.words??[],isRead:!1}:{text:e,words:[],isRead:!0};async function tt(e){let t=new URLSearchParams(e.map(e=>[`text`,e])),n=e.some(Boolean)?(await ie(`/cards?${t}`)).words:[];return e.map((e,t)=>({text:e,words:n[t]??[],isRead:!0}))}const x=({move:e,moves:t},n)=>le(e,v(n.top)[0],{isGin:t[0].deadwood===0});function nt({answer:e,draft:t,problem:n,isAsking:r}){let a=i`<p class="quiet">
    ${_(r?`Hank is thinking…`:`Hank’s move and his reason will appear here.`)}
  </p>`;return i`<section
    id="answer"
    class=${e||n?`paper sheet`:`sheet unanswered`}
    aria-label=${_(`Hank’s answer`)}
  >
    ${e?function(e,t){let n=i`<h3>${_(`What Hank assumed`)}</h3>
    <ul class="assumed">
      ${e.assumed.map(e=>i`<li>${s(e)}</li>`)}
    </ul>`,r=i`<p class="quiet">
    ${_(`You hold these cards in a game against Hank, which now counts as helped.`)}
  </p>`;return i`<h2>${s(x(e,t))}</h2>
    <p class="why">${s(e.why)}</p>
    ${e.helped?r:f} ${de(e,{top:v(t.top)[0]})}
    ${e.assumed.length?n:f}`}(e,t):n?f:a}
    <p class="problem" role="alert">${n?s(n):f}</p>
  </section>`}const S=[`cards`,`top`,`dead`,`theirs`],C=[...S,`upcard`],w=e=>C.filter(t=>!e[t].isRead),T=({question:e})=>e===`discard`?11:10,E=e=>e.cards.words.length===T(e)&&(e.question===`discard`||e.top.words.length>0)&&!D(e),D=e=>e.cards.words.length>11||!S.every(t=>e[t].words.every(p));function O({question:e,cards:t,taken:n}){return e===`discard`&&v(t).includes(n)?n:``}const k=({preset:e},t)=>t.presets[e||t.rules]??{},A=(e,t)=>String(e.house.oklahoma??k(e,t).oklahoma)===`true`;function j(e){let t=e.cards.words.length;return t>10?{...e,question:`discard`}:t===10&&e.top.words.length?{...e,question:`draw`}:e}function M(e,t,n){let r=e[t].words,i={...e};for(let r of t===`upcard`?[t]:S){let t=e[r].words;t.includes(n)&&(i[r]=y(t.filter(e=>e!==n)))}if(r.includes(n))return i;let a=t===`top`||t===`upcard`;return{...i,[t]:y(a?[n]:[...r,n])}}const N=[3,2,0,1].map(e=>n[e]);function P({label:e,chosen:t,unavailable:n=[],toggle:a}){return i`<div
    class="picker"
    role="toolbar"
    aria-label=${e}
    @keydown=${it}
    @focusin=${rt}
  >
    ${N.map(e=>i`<div>${[...te].map(u=>function(e){let u=n.includes(e)&&!t.includes(e);return i`<button
      type="button"
      tabindex=${e===`A`+N[0]?0:-1}
      aria-label=${h(e)}
      aria-pressed=${t.includes(e)}
      aria-disabled=${u?`true`:f}
      @click=${()=>u||a(e)}
    >
      ${s(r(e))}
    </button>`}(u+e))}</div>`)}
  </div>`}const F=e=>[...e.currentTarget.querySelectorAll(`button`)];function rt(e){for(let t of F(e))t.tabIndex=t===e.target?0:-1}function it(e){if(e.altKey||e.ctrlKey||e.metaKey)return;let t=F(e),n=e.target,r=t.filter(e=>e.offsetLeft===n.offsetLeft),i={ArrowLeft:t[t.indexOf(n)-1],ArrowRight:t[t.indexOf(n)+1],ArrowUp:r[r.indexOf(n)-1],ArrowDown:r[r.indexOf(n)+1],Home:t[0],End:t[t.length-1]};Object.hasOwn(i,e.key)&&(e.preventDefault(),i[e.key]?.focus())}const at=`${y([`7h`,`8h`,`Ts`,`As`,`Qd`]).text} …`,I=e=>e.target.value;function L(e,t,n){let{draft:r}=e,a=t!==`cards`&&(t!==`top`||r.question!==`draw`),u=a&&e.picking===t,s=i`<button
    type="button"
    class="button"
    aria-describedby="${t}-label"
    aria-expanded=${u}
    @click=${()=>e.update({picking:u?null:t})}
  >
    ${_(u?`Done`:`Pick`)}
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
        placeholder=${t===`cards`?at:f}
        aria-describedby="suit-letters"
        .value=${r[t].text}
        @input=${n=>e.type(t,I(n))}
      />
      ${a?s:f}
    </div>
    ${u?P({label:n,chosen:v(r[t]),unavailable:t===`upcard`?[]:v(r.cards),toggle:n=>e.onceRead(()=>e.change(M(e.draft,t,n)))}):f}
  </div>`}const R=(e,t,n,r=``)=>i`<label class="short-field">
    ${e}
    <input
      inputmode="numeric"
      autocomplete="off"
      placeholder=${String(r)}
      .value=${t}
      @input=${e=>n(I(e))}
    />
  </label>`,z=(e,t,n,r)=>i`<label class="long-field">
    ${e}
    <select @change=${e=>r(I(e))}>
      ${t.map(([e,t])=>i`<option value=${e} .selected=${e===n}>${t}</option>`)}
    </select>
  </label>`,B=/^\d{1,9}$/,V={true:!0,false:!1,null:null};function H(e,t){let n=new URLSearchParams(e),r=e=>n.get(e)??``,i=e=>b(r(e)),[a,...u]=r(`scores`).split(/[-–]/),s=r(`rules`).trim().toLowerCase(),c=Object.entries(t.presets[s]??t.presets[t.rules]).filter(([e,t])=>e!==`preset`&&r(e)&&r(e)!==String(t)).map(([e])=>[e,r(e)]);return{question:`discard`,cards:i(`cards`),top:i(`top`),dead:i(`dead`),theirs:i(`theirs`),taken:r(`taken`),upcard:i(`upcard`),stock:r(`stock`),ownScore:a,theirScore:u.join(`-`),preset:s,house:Object.fromEntries(c)}}function U(e,t){let n=({text:e,words:t,isRead:n})=>n?t.join(t.every(p)?``:` `):e;return et({cards:[n(e.cards)],top:n(e.top),dead:[n(e.dead)],theirs:[n(e.theirs)],taken:O(e),upcard:A(e,t)?n(e.upcard):null,stock:e.stock.trim(),scores:W(e),rules:G(e,t)})}function ot(e,t){let n=({words:e})=>e.join(` `);return{cards:n(e.cards),top:n(e.top),dead:n(e.dead),theirs:n(e.theirs),taken:O(e),upcard:A(e,t)?n(e.upcard):``,stock:e.stock.trim()?Number(e.stock):null,scores:W(e)?.map(Number),rules:G(e,t)}}function W({ownScore:e,theirScore:t}){let n=[e.trim(),t.trim()];return n.some(Boolean)?n.map(e=>e||`0`):null}function G(e,t){let n=k(e,t),r=Object.entries(e.house).map(([e,t])=>[e,t.trim()]).filter(([e,t])=>t&&t!==String(n[e])).map(([e,t])=>[e,function(e){if(B.test(e))return Number(e);let t=e.toLowerCase();return Object.hasOwn(V,t)?V[t]:t}(t)]);return{preset:e.preset||void 0,...Object.fromEntries(r)}}const K={...e,preset:_(`Rules`),target:_(`Points to win`)},st=[`standard`,`classic`,`oklahoma`],ct=[`target`,`knock_limit`,`gin_bonus`,`undercut_bonus`],lt=_(`Type c for clubs, d for diamonds, h for hearts and s for spades, or write “queen of spades”.`),re=e=>e?ue(e):i`<span class="empty-slot"></span>`;var q=new WeakMap,J=new WeakMap,Y=new WeakMap,X=new WeakMap,Z=new WeakMap,Q=new WeakSet,dt=class{constructor(e,t){ee(this,Q),o(this,`answer`,null),o(this,`problem`,``),o(this,`isAsking`,!1),o(this,`isOverfull`,!1),o(this,`picking`,null),l(this,q,0),l(this,J,0),l(this,Y,0),l(this,X,Promise.resolve()),l(this,Z,new Set),this.site=e,this.page=t,this.draft=H(``,e)}async readAddress(){let e=H(location.search,this.site);d(Q,this,nn).call(this,e);let t=[e.taken,...C.map(t=>e[t].text)],[n,...r]=await d(Q,this,tn).call(this,t)??[];if(!n||this.draft!==e)return;let i=C.map((e,t)=>[e,y(r[t].words)]);this.draft=j({...e,...Object.fromEntries(i),taken:v(n)[0]??``}),history.replaceState(null,``,U(this.draft,this.site)),E(this.draft)||D(this.draft)?this.ask({reveal:!0}):this.page.redraw()}change(e,{isTyping:t=!1,reveal:n=!1}={}){d(Q,this,nn).call(this,e),c(q,this,setTimeout(()=>d(Q,this,rn).call(this),300)),this.page.redraw(),!w(e).length&&E(e)&&(t?c(J,this,setTimeout(()=>this.ask(),600)):this.ask({reveal:n}))}type(e,t){let n=b(t,this.draft[e]);this.change({...this.draft,[e]:n},{isTyping:!0}),this.onceRead(()=>{})}onceRead(e){if(!w(this.draft).length)return e();c(X,this,u(X,this).then(()=>d(Q,this,en).call(this)).then(t=>t&&e()))}async ask({reveal:e=!1}={}){let{draft:t,site:n}=this,r=d(Q,this,$).call(this);this.isAsking=!0,this.page.redraw();let{answer:i,problem:a}=await an(t,n);r===u(Y,this)&&(Object.assign(this,{answer:i,problem:a,isAsking:!1}),i&&u(Z,this).add(U(t,n)),this.page.redraw(),e&&this.page.reveal())}update(e){Object.assign(this,e),this.page.redraw()}};async function en(){for(;w(this.draft).length;){let[e]=w(this.draft),{text:t}=this.draft[e],[n]=await d(Q,this,tn).call(this,[t])??[];if(!n)return!1;if(this.draft[e].text!==t)continue;let r={...this.draft,[e]:n};this.change(e===`cards`?j(r):r,{isTyping:!0})}return!0}function tn(e){return tt(e).catch(e=>(this.problem=g(e),this.page.redraw(),null))}function nn(e){clearTimeout(u(q,this)),d(Q,this,$).call(this),this.draft=e,this.isOverfull=!1}function $(){var e;return clearTimeout(u(J,this)),Object.assign(this,{answer:null,problem:``,isAsking:!1}),c(Y,this,(e=u(Y,this),++e))}function rn(){let e=location.pathname+location.search,t=U(this.draft,this.site);t!==e&&(u(Z,this).has(e)?history.pushState(null,``,t):history.replaceState(null,``,t))}async function an(e,t){let n=function(e,t){let n=e.stock.trim();if(n&&!B.test(n))return _(`The stock is a number of cards, not “{text}”.`,{text:n});let r=W(e)?.find(e=>!B.test(e));return r?_(`A score is a number from 0 up, not “{text}”.`,{text:r}):Object.entries(G(e,t)).map(([e,n])=>function(e,t,n){let r={rule:K[e],text:String(t)};if(e in n.ranges){let[i,a]=n.ranges[e];return typeof t==`number`&&t>=i&&t<=a||e===`big_gin_bonus`&&t===null?``:_(`“{rule}” is a whole number from {low} to {high}, not “{text}”.`,{...r,low:i,high:a})}return{...Object.fromEntries(ut),preset:[void 0,...Object.keys(n.presets)],oklahoma:[!0,!1]}[e].includes(t)?``:_(`The link sets “{rule}” to “{text}”, which isn’t one of its choices.`,r)}(e,n,t)).find(Boolean)??``}(e,t);if(n)return{answer:null,problem:n};try{return{answer:await a(`/analysis`,ot(e,t)),problem:``}}catch(e){return{answer:null,problem:g(e)}}}function on(){let e=document.getElementById(`answer`),t=document.querySelector(`.position`),n=e.offsetLeft>t.offsetLeft,r=matchMedia(`(prefers-reduced-motion: reduce)`).matches,{top:i}=e.getBoundingClientRect();(!n||i<0)&&e.scrollIntoView({behavior:r?`auto`:`smooth`})}t(async()=>{let e=await ie(`/site`);if(e.members_only&&!e.player)return se(oe(_(`Please sign in`),_(`On this site, the analysis board is for members.`),i`<a
      class="button primary"
      href=${ce(`sign-in`,location.pathname+location.search)}
      >${_(`Sign in`)}</a
    >`));let t=new dt(e,{redraw:()=>se(i`<div class="analysis">
        ${function(e){let{draft:t}=e,n=v(t.cards),r=Array.from({length:T(t)},(e,t)=>re(n[t])),a=i`<div class="top-slot" role="group" aria-label=${_(`Top discard`)}>
    ${re(v(t.top)[0])}
  </div>`;return i`<div class="hand-bar">
    <div class="entered">
      <div class="own-slots" role="group" aria-label=${_(`Your hand so far`)}>${r}</div>
      ${t.question===`draw`?a:f}
    </div>
    <p role="status" class=${e.answer&&!e.isOverfull?`answered`:``}>
      ${s(function(e){let{draft:t,answer:n}=e;if(e.isOverfull)return _(`That’s 11 already. Tap one to remove it.`);if(n)return x(n,t);if(e.problem)return _(`No answer. The reason is below.`);if(e.isAsking||E(t))return _(`Hank is thinking…`);if(D(t))return _(`Check the cards that you typed.`);let r=v(t.cards).length;if(r>=10)return t.question===`discard`?_(`Now tap the card that you drew.`):_(r===10?`Now tap the top discard.`:`Check the cards that you typed.`);let i=T(t)-r;return r?m(`Tap {count} more card.`,`Tap {count} more cards.`,i):m(`Tap the {count} card in your hand.`,`Tap the {count} cards in your hand.`,i)}(e))}
    </p>
  </div>`}(t)} ${function(e){let{draft:t}=e,n=t.question===`draw`,r=(n,r)=>i`<button
      type="button"
      aria-pressed=${t.question===n}
      @click=${()=>e.onceRead(()=>e.change(function(e,t){let n=v(e.cards);if(t===`discard`||n.length<=10)return{...e,question:t};let r=O(e)||n[n.length-1],i=y([...e.dead.words,...e.top.words]);return{...M({...e,dead:i},`top`,r),question:t,taken:``}}(e.draft,n)))}
    >
      ${r}
    </button>`;return i`<form class="paper sheet position" @submit=${function(t){t.preventDefault(),e.onceRead(()=>e.ask({reveal:!0}))}}>
    <div class="questions" role="group" aria-label=${_(`Your question`)}>
      ${r(`discard`,_(`What to throw?`))} ${r(`draw`,_(`Take or draw?`))}
    </div>
    ${P({label:_(`The deck`),chosen:[...v(t.cards),...n?v(t.top):[]],toggle:t=>e.onceRead(()=>function(t){let n=function(e,t){let n=v(e.cards),r=v(e.top).includes(t);if(n.includes(t))return M(e,`cards`,t);if(e.question===`draw`&&(r||n.length>=10))return M(e,`top`,t);if(n.length>=T(e))return null;let i=r&&n.length===10;return{...M(e,`cards`,t),taken:i?t:O(e)}}(e.draft,t);n?e.change(n,{reveal:!0}):e.update({isOverfull:!0})}(t))})}
    <div class="fields">
      ${L(e,`cards`,_(`Or type your hand`))}
      ${n?L(e,`top`,_(`Top discard`)):f}
    </div>
    <p id="suit-letters" class="quiet small">${lt}</p>
    ${function(e){let{draft:t,site:n}=e,r=(n,r)=>R(r,t[n],t=>e.change({...e.draft,[n]:t},{isTyping:!0}));return i`<details>
    <summary>${_(`Discards, score and rules`)}</summary>
    <div class="fields">
      ${t.question===`discard`?L(e,`top`,_(`Top discard`)):f}
      ${L(e,`dead`,_(`Other discards`))}
      ${L(e,`theirs`,_(`Cards that your opponent took and kept`))}
      ${v(t.cards).length>10?function(e){let t=v(e.draft.cards).map(e=>[e,h(e)]);return z(_(`Card just taken from the discards`),[[``,_(`None: I drew from the stock`)],...t],O(e.draft),t=>e.change({...e.draft,taken:t}))}(e):f}
      ${r(`ownScore`,_(`Your score`))} ${r(`theirScore`,_(`Opponent’s score`))}
      ${r(`stock`,_(`Cards in the stock`))} ${function(e){let{draft:t,site:n}=e,r=t.preset||n.rules,a=[...new Set([...st,n.rules,r])].map(e=>[e,ne(e)]);return i`
    ${z(_(`Rules`),a,r,n=>e.change({...t,preset:n}))}
    ${ct.map(r=>R(K[r],t.house[r]??``,(n=>r=>e.change({...t,house:{...t.house,[n]:r}},{isTyping:!0}))(r),k(t,n)[r]))}
    ${function(e){let t=Object.entries(e.draft.house),n=t.filter(([e])=>ct.includes(e)),r=t.length-n.length;return r?i`<p class="with-button">
    <span>
      ${m(`The link set {count} other house rule.`,`The link set {count} other house rules.`,r)}
    </span>
    <button type="button" class="button" @click=${()=>e.change({...e.draft,house:Object.fromEntries(n)})}>${_(`Remove`)}</button>
  </p>`:f}(e)}
  `}(e)}
      ${A(t,n)?L(e,`upcard`,_(`First up-card`)):f}
    </div>
  </details>`}(e)}
    <p class="actions">
      <button class="button primary">${_(`Ask Hank`)}</button>
      <button type="button" class="button" @click=${function(){let{question:t,preset:n,house:r}=e.draft;e.picking=null,e.change({...H(``,e.site),question:t,preset:n,house:r}),scrollTo(0,0)}}>${_(`Start again`)}</button>
    </p>
  </form>`}(t)} ${nt(t)}
      </div>`),reveal:on});addEventListener(`popstate`,()=>{location.pathname+location.search!==U(t.draft,e)&&t.readAddress()}),await t.readAddress()});