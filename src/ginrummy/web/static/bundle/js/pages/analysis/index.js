import{At as re,Cn as g,Ft as n,Lt as r,Ot as i,Rt as a,_n as l,dn as s,fn as c,jt as ee,lt,mn as ne,o,pn as u,un as d,ut as e,wn as f,yn as ie,zt as p}from"../../chunks/common.js";import{_,ngettext as h}from"../../lib/i18n.js";import{a as t,i as ae,n as m,s as oe,t as se}from"../../chunks/page.js";import{i as ce,n as le,t as ue}from"../../chunks/comparison.js";import{t as de}from"../../chunks/address.js";const v=e=>e.length===2&&`A23456789TJQK`.includes(e[0])&&`cdhs`.includes(e[1]),y=({words:e})=>e.filter(v),b=e=>({text:e.map(e=>v(e)?a(e[0])+e[1]:e).join(` `),words:e,isRead:!0}),x=(e,t)=>e.trim()?{text:e,words:t?.words??[],isRead:!1}:{text:e,words:[],isRead:!0};async function et(e){let t=new URLSearchParams(e.map(e=>[`text`,e])),n=e.some(Boolean)?(await l(`/cards?${t}`)).words:[];return e.map((e,t)=>({text:e,words:n[t]??[],isRead:!0}))}const S=({move:e,moves:t},n)=>ce(e,y(n.top)[0],{isGin:t[0].deadwood===0});function tt({answer:e,draft:t,problem:n,isAsking:r}){let i=f`<p class="quiet">
    ${_(r?`Hank is thinking…`:`Hank’s move and his reason will appear here.`)}
  </p>`;return f`<section
    id="answer"
    class=${e||n?`paper sheet`:`sheet unanswered`}
    aria-label=${_(`Hank’s answer`)}
  >
    ${e?function(e,t){let n=f`<h3>${_(`What Hank assumed`)}</h3>
    <ul class="assumed">
      ${e.assumed.map(e=>f`<li>${p(e)}</li>`)}
    </ul>`,r=f`<p class="quiet">
    ${_(`You hold these cards in a game against Hank, which now counts as helped.`)}
  </p>`;return f`<h2>${p(S(e,t))}</h2>
    <p class="why">${p(e.why)}</p>
    ${e.helped?r:g} ${ue(e,{top:y(t.top)[0]})}
    ${e.assumed.length?n:g}`}(e,t):n?g:i}
    <p class="problem" role="alert">${n?p(n):g}</p>
  </section>`}const C=[`cards`,`top`,`dead`,`theirs`],w=[...C,`upcard`],T=e=>w.filter(t=>!e[t].isRead),E=({question:e})=>e===`discard`?11:10,D=e=>e.cards.words.length===E(e)&&(e.question===`discard`||e.top.words.length>0)&&!O(e),O=e=>e.cards.words.length>11||!C.every(t=>e[t].words.every(v));function k({question:e,cards:t,taken:n}){return e===`discard`&&y(t).includes(n)?n:``}const A=({preset:e},t)=>t.presets[e||t.rules]??{},j=(e,t)=>String(e.house.oklahoma??A(e,t).oklahoma)===`true`;function M(e){let t=e.cards.words.length;return t>10?{...e,question:`discard`}:t===10&&e.top.words.length?{...e,question:`draw`}:e}function N(e,t,n){let r=e[t].words,i={...e};for(let r of t===`upcard`?[t]:C){let t=e[r].words;t.includes(n)&&(i[r]=b(t.filter(e=>e!==n)))}if(r.includes(n))return i;let a=t===`top`||t===`upcard`;return{...i,[t]:b(a?[n]:[...r,n])}}const P=[3,2,0,1].map(e=>ee[e]);function F({label:e,chosen:t,unavailable:i=[],toggle:a}){return f`<div
    class="picker"
    role="toolbar"
    aria-label=${e}
    @keydown=${rt}
    @focusin=${nt}
  >
    ${P.map(e=>f`<div>${[...re].map(l=>function(e){let l=i.includes(e)&&!t.includes(e);return f`<button
      type="button"
      tabindex=${e===`A`+P[0]?0:-1}
      aria-label=${n(e)}
      aria-pressed=${t.includes(e)}
      aria-disabled=${l?`true`:g}
      @click=${()=>l||a(e)}
    >
      ${p(r(e))}
    </button>`}(l+e))}</div>`)}
  </div>`}const I=e=>[...e.currentTarget.querySelectorAll(`button`)];function nt(e){for(let t of I(e))t.tabIndex=t===e.target?0:-1}function rt(e){if(e.altKey||e.ctrlKey||e.metaKey)return;let t=I(e),n=e.target,r=t.filter(e=>e.offsetLeft===n.offsetLeft),i={ArrowLeft:t[t.indexOf(n)-1],ArrowRight:t[t.indexOf(n)+1],ArrowUp:r[r.indexOf(n)-1],ArrowDown:r[r.indexOf(n)+1],Home:t[0],End:t[t.length-1]};Object.hasOwn(i,e.key)&&(e.preventDefault(),i[e.key]?.focus())}const it=`${b([`7h`,`8h`,`Ts`,`As`,`Qd`]).text} …`,L=e=>e.target.value;function R(e,t,n){let{draft:r}=e,i=t!==`cards`&&(t!==`top`||r.question!==`draw`),a=i&&e.picking===t,l=f`<button
    type="button"
    class="button"
    aria-describedby="${t}-label"
    aria-expanded=${a}
    @click=${()=>e.update({picking:a?null:t})}
  >
    ${_(a?`Done`:`Pick`)}
  </button>`;return f`<div class="cards-field" data-field=${t}>
    <label id="${t}-label" for=${t}>${n}</label>
    <div class="with-button">
      <input
        id=${t}
        autocomplete="off"
        autocapitalize="none"
        autocorrect="off"
        spellcheck="false"
        enterkeyhint="go"
        placeholder=${t===`cards`?it:g}
        aria-describedby="suit-letters"
        .value=${r[t].text}
        @input=${n=>e.type(t,L(n))}
      />
      ${i?l:g}
    </div>
    ${a?F({label:n,chosen:y(r[t]),unavailable:t===`upcard`?[]:y(r.cards),toggle:n=>e.onceRead(()=>e.change(N(e.draft,t,n)))}):g}
  </div>`}const z=(e,t,n,r=``)=>f`<label class="short-field">
    ${e}
    <input
      inputmode="numeric"
      autocomplete="off"
      placeholder=${String(r)}
      .value=${t}
      @input=${e=>n(L(e))}
    />
  </label>`,B=(e,t,n,r)=>f`<label class="long-field">
    ${e}
    <select @change=${e=>r(L(e))}>
      ${t.map(([e,t])=>f`<option value=${e} .selected=${e===n}>${t}</option>`)}
    </select>
  </label>`,V=/^\d{1,9}$/,H={true:!0,false:!1,null:null};function U(e,t){let n=new URLSearchParams(e),r=e=>n.get(e)??``,i=e=>x(r(e)),[a,...l]=r(`scores`).split(/[-–]/),s=r(`rules`).trim().toLowerCase(),c=Object.entries(t.presets[s]??t.presets[t.rules]).filter(([e,t])=>e!==`preset`&&r(e)&&r(e)!==String(t)).map(([e])=>[e,r(e)]);return{question:`discard`,cards:i(`cards`),top:i(`top`),dead:i(`dead`),theirs:i(`theirs`),taken:r(`taken`),upcard:i(`upcard`),stock:r(`stock`),ownScore:a,theirScore:l.join(`-`),preset:s,house:Object.fromEntries(c)}}function W(e,t){let n=({text:e,words:t,isRead:n})=>n?t.join(t.every(v)?``:` `):e;return de({cards:[n(e.cards)],top:n(e.top),dead:[n(e.dead)],theirs:[n(e.theirs)],taken:k(e),upcard:j(e,t)?n(e.upcard):null,stock:e.stock.trim(),scores:G(e),rules:K(e,t)})}function at(e,t){let n=({words:e})=>e.join(` `);return{cards:n(e.cards),top:n(e.top),dead:n(e.dead),theirs:n(e.theirs),taken:k(e),upcard:j(e,t)?n(e.upcard):``,stock:e.stock.trim()?Number(e.stock):null,scores:G(e)?.map(Number),rules:K(e,t)}}function G({ownScore:e,theirScore:t}){let n=[e.trim(),t.trim()];return n.some(Boolean)?n.map(e=>e||`0`):null}function K(e,t){let n=A(e,t),r=Object.entries(e.house).map(([e,t])=>[e,t.trim()]).filter(([e,t])=>t&&t!==String(n[e])).map(([e,t])=>[e,function(e){if(V.test(e))return Number(e);let t=e.toLowerCase();return Object.hasOwn(H,t)?H[t]:t}(t)]);return{preset:e.preset||void 0,...Object.fromEntries(r)}}const ot={...e,preset:_(`Rules`),target:_(`Points to win`)},st=[`standard`,`classic`,`oklahoma`],ct=[`target`,`knock_limit`,`gin_bonus`,`undercut_bonus`],te=_(`Type c for clubs, d for diamonds, h for hearts and s for spades, or write “queen of spades”.`),ut=e=>e?le(e):f`<span class="empty-slot"></span>`;var q=new WeakMap,J=new WeakMap,Y=new WeakMap,X=new WeakMap,Z=new WeakMap,Q=new WeakSet,dt=class{constructor(e,t){ne(this,Q),o(this,`answer`,null),o(this,`problem`,``),o(this,`isAsking`,!1),o(this,`isOverfull`,!1),o(this,`picking`,null),u(this,q,0),u(this,J,0),u(this,Y,0),u(this,X,Promise.resolve()),u(this,Z,new Set),this.site=e,this.page=t,this.draft=U(``,e)}async readAddress(){let e=U(location.search,this.site);c(Q,this,nn).call(this,e);let t=[e.taken,...w.map(t=>e[t].text)],[n,...r]=await c(Q,this,tn).call(this,t)??[];if(!n||this.draft!==e)return;let i=w.map((e,t)=>[e,b(r[t].words)]);this.draft=M({...e,...Object.fromEntries(i),taken:y(n)[0]??``}),history.replaceState(null,``,W(this.draft,this.site)),D(this.draft)||O(this.draft)?this.ask({reveal:!0}):this.page.redraw()}change(e,{isTyping:t=!1,reveal:n=!1}={}){c(Q,this,nn).call(this,e),s(q,this,setTimeout(()=>c(Q,this,rn).call(this),300)),this.page.redraw(),!T(e).length&&D(e)&&(t?s(J,this,setTimeout(()=>this.ask(),600)):this.ask({reveal:n}))}type(e,t){let n=x(t,this.draft[e]);this.change({...this.draft,[e]:n},{isTyping:!0}),this.onceRead(()=>{})}onceRead(e){if(!T(this.draft).length)return e();s(X,this,d(X,this).then(()=>c(Q,this,en).call(this)).then(t=>t&&e()))}async ask({reveal:e=!1}={}){let{draft:t,site:n}=this,r=c(Q,this,$).call(this);this.isAsking=!0,this.page.redraw();let{answer:i,problem:a}=await an(t,n);r===d(Y,this)&&(Object.assign(this,{answer:i,problem:a,isAsking:!1}),i&&d(Z,this).add(W(t,n)),this.page.redraw(),e&&this.page.reveal())}update(e){Object.assign(this,e),this.page.redraw()}};async function en(){for(;T(this.draft).length;){let[e]=T(this.draft),{text:t}=this.draft[e],[n]=await c(Q,this,tn).call(this,[t])??[];if(!n)return!1;if(this.draft[e].text!==t)continue;let r={...this.draft,[e]:n};this.change(e===`cards`?M(r):r,{isTyping:!0})}return!0}function tn(e){return et(e).catch(e=>(this.problem=m(e),this.page.redraw(),null))}function nn(e){clearTimeout(d(q,this)),c(Q,this,$).call(this),this.draft=e,this.isOverfull=!1}function $(){var e;return clearTimeout(d(J,this)),Object.assign(this,{answer:null,problem:``,isAsking:!1}),s(Y,this,(e=d(Y,this),++e))}function rn(){let e=location.pathname+location.search,t=W(this.draft,this.site);t!==e&&(d(Z,this).has(e)?history.pushState(null,``,t):history.replaceState(null,``,t))}async function an(e,t){let n=function(e,t){let n=e.stock.trim();if(n&&!V.test(n))return _(`The stock is a number of cards, not “{text}”.`,{text:n});let r=G(e)?.find(e=>!V.test(e));return r?_(`A score is a number from 0 up, not “{text}”.`,{text:r}):Object.entries(K(e,t)).map(([e,n])=>function(e,t,n){let r={rule:ot[e],text:String(t)};if(e in n.ranges){let[i,a]=n.ranges[e];return typeof t==`number`&&t>=i&&t<=a||e===`big_gin_bonus`&&t===null?``:_(`“{rule}” is a whole number from {low} to {high}, not “{text}”.`,{...r,low:i,high:a})}return{...Object.fromEntries(lt),preset:[void 0,...Object.keys(n.presets)],oklahoma:[!0,!1]}[e].includes(t)?``:_(`The link sets “{rule}” to “{text}”, which isn’t one of its choices.`,r)}(e,n,t)).find(Boolean)??``}(e,t);if(n)return{answer:null,problem:n};try{return{answer:await ie(`/analysis`,at(e,t)),problem:``}}catch(e){return{answer:null,problem:m(e)}}}function on(){let e=document.getElementById(`answer`),t=document.querySelector(`.position`),n=e.offsetLeft>t.offsetLeft,r=matchMedia(`(prefers-reduced-motion: reduce)`).matches,{top:i}=e.getBoundingClientRect();(!n||i<0)&&e.scrollIntoView({behavior:r?`auto`:`smooth`})}t(async()=>{let e=await l(`/site`);if(e.members_only&&!e.player)return oe(ae(_(`Please sign in`),_(`On this site, the analysis board is for members.`),f`<a
      class="button primary"
      href=${se(`sign-in`,location.pathname+location.search)}
      >${_(`Sign in`)}</a
    >`));let t=new dt(e,{redraw:()=>oe(f`<div class="analysis">
        ${function(e){let{draft:t}=e,n=y(t.cards),r=Array.from({length:E(t)},(e,t)=>ut(n[t])),i=f`<div class="top-slot" role="group" aria-label=${_(`Top discard`)}>
    ${ut(y(t.top)[0])}
  </div>`;return f`<div class="hand-bar">
    <div class="entered">
      <div class="own-slots" role="group" aria-label=${_(`Your hand so far`)}>${r}</div>
      ${t.question===`draw`?i:g}
    </div>
    <p role="status" class=${e.answer&&!e.isOverfull?`answered`:``}>
      ${p(function(e){let{draft:t,answer:n}=e;if(e.isOverfull)return _(`That’s 11 already. Tap one to remove it.`);if(n)return S(n,t);if(e.problem)return _(`No answer. The reason is below.`);if(e.isAsking||D(t))return _(`Hank is thinking…`);if(O(t))return _(`Check the cards that you typed.`);let r=y(t.cards).length;if(r>=10)return t.question===`discard`?_(`Now tap the card that you drew.`):_(r===10?`Now tap the top discard.`:`Check the cards that you typed.`);let i=E(t)-r;return r?h(`Tap {count} more card.`,`Tap {count} more cards.`,i):h(`Tap the {count} card in your hand.`,`Tap the {count} cards in your hand.`,i)}(e))}
    </p>
  </div>`}(t)} ${function(e){let{draft:t}=e,r=t.question===`draw`,a=(n,r)=>f`<button
      type="button"
      aria-pressed=${t.question===n}
      @click=${()=>e.onceRead(()=>e.change(function(e,t){let n=y(e.cards);if(t===`discard`||n.length<=10)return{...e,question:t};let r=k(e)||n[n.length-1],i=b([...e.dead.words,...e.top.words]);return{...N({...e,dead:i},`top`,r),question:t,taken:``}}(e.draft,n)))}
    >
      ${r}
    </button>`;return f`<form class="paper sheet position" @submit=${function(t){t.preventDefault(),e.onceRead(()=>e.ask({reveal:!0}))}}>
    <div class="questions" role="group" aria-label=${_(`Your question`)}>
      ${a(`discard`,_(`What to throw?`))} ${a(`draw`,_(`Take or draw?`))}
    </div>
    ${F({label:_(`The deck`),chosen:[...y(t.cards),...r?y(t.top):[]],toggle:t=>e.onceRead(()=>function(t){let n=function(e,t){let n=y(e.cards),r=y(e.top).includes(t);if(n.includes(t))return N(e,`cards`,t);if(e.question===`draw`&&(r||n.length>=10))return N(e,`top`,t);if(n.length>=E(e))return null;let i=r&&n.length===10;return{...N(e,`cards`,t),taken:i?t:k(e)}}(e.draft,t);n?e.change(n,{reveal:!0}):e.update({isOverfull:!0})}(t))})}
    <div class="fields">
      ${R(e,`cards`,_(`Or type your hand`))}
      ${r?R(e,`top`,_(`Top discard`)):g}
    </div>
    <p id="suit-letters" class="quiet small">${te}</p>
    ${function(e){let{draft:t,site:r}=e,a=(n,r)=>z(r,t[n],t=>e.change({...e.draft,[n]:t},{isTyping:!0}));return f`<details>
    <summary>${_(`Discards, score and rules`)}</summary>
    <div class="fields">
      ${t.question===`discard`?R(e,`top`,_(`Top discard`)):g}
      ${R(e,`dead`,_(`Other discards`))}
      ${R(e,`theirs`,_(`Cards that your opponent took and kept`))}
      ${y(t.cards).length>10?function(e){let t=y(e.draft.cards).map(e=>[e,n(e)]);return B(_(`Card just taken from the discards`),[[``,_(`None: I drew from the stock`)],...t],k(e.draft),t=>e.change({...e.draft,taken:t}))}(e):g}
      ${a(`ownScore`,_(`Your score`))} ${a(`theirScore`,_(`Opponent’s score`))}
      ${a(`stock`,_(`Cards in the stock`))} ${function(e){let{draft:t,site:n}=e,r=t.preset||n.rules,a=[...new Set([...st,n.rules,r])].map(e=>[e,i(e)]);return f`
    ${B(_(`Rules`),a,r,n=>e.change({...t,preset:n}))}
    ${ct.map(r=>z(ot[r],t.house[r]??``,(n=>r=>e.change({...t,house:{...t.house,[n]:r}},{isTyping:!0}))(r),A(t,n)[r]))}
    ${function(e){let t=Object.entries(e.draft.house),n=t.filter(([e])=>ct.includes(e)),r=t.length-n.length;return r?f`<p class="with-button">
    <span>
      ${h(`The link set {count} other house rule.`,`The link set {count} other house rules.`,r)}
    </span>
    <button type="button" class="button" @click=${()=>e.change({...e.draft,house:Object.fromEntries(n)})}>${_(`Remove`)}</button>
  </p>`:g}(e)}
  `}(e)}
      ${j(t,r)?R(e,`upcard`,_(`First up-card`)):g}
    </div>
  </details>`}(e)}
    <p class="actions">
      <button class="button primary">${_(`Ask Hank`)}</button>
      <button type="button" class="button" @click=${function(){let{question:t,preset:n,house:r}=e.draft;e.picking=null,e.change({...U(``,e.site),question:t,preset:n,house:r}),scrollTo(0,0)}}>${_(`Start again`)}</button>
    </p>
  </form>`}(t)} ${tt(t)}
      </div>`),reveal:on});addEventListener(`popstate`,()=>{location.pathname+location.search!==W(t.draft,e)&&t.readAddress()}),await t.readAddress()});