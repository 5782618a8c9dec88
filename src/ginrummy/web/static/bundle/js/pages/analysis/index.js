import{Dt as h,Ft as v,It as de,Lt as y,Mt as i,Ot as a,Pt as d,Tt as s,bn as c,cn as l,dn as ee,gn as te,ln as u,mn as ne,o,sn as f,un as p,xn as m}from"../../chunks/common.js";import{_,ngettext as g}from"../../lib/i18n.js";import{a as e,i as re,n as ie,s as ae,t as oe}from"../../chunks/page.js";import{i as se,n as ce,t as le}from"../../chunks/comparison.js";import{t as ue}from"../../chunks/address.js";const t=`(?:10|[2-9atjqk])`,n=`(?:${[...h].map(v).join(`|`)})`,r=`(?:${n}[cdhs]|${t}[cdhs]|[cdhs]${t})`,et=RegExp(`^(?:${n}|${t})[cdhs]$`,`i`),tt=RegExp(`^${r}$`,`i`),nt=RegExp(`${r}|.+`,`gi`),rt=RegExp(`^${r}{2}`,`i`),it=/[^\s,;|/()[\]{}'"‘’“”]+/g;function b(e){return(e.normalize(`NFKC`).replace(/\ufe0e|\ufe0f|\ufeff|\u200b/g,``).replace(/[♣♦♥♠♧♢♡♤]/g,e=>`cdhs`[`♣♦♥♠♧♢♡♤`.indexOf(e)%4]).replace(/[\u{1f0a1}-\u{1f0de}]/gu,at).match(it)??[]).flatMap(e=>rt.test(e)?e.match(nt)??[]:e).map(e=>x(e)?function(e){let[t,n]=et.test(e)?[e.slice(0,-1),e.slice(-1)]:[e.slice(1),e[0]];return de(t.toUpperCase())+n.toLowerCase()}(e):e)}function at(e){let t=Number(e.codePointAt(0))-127137,n=h.replace(`Q`,` Q`)[t%16]?.trim();return n?n+a[3-Math.floor(t/16)]:e}const x=e=>tt.test(e),S=e=>b(e).filter(x),C=e=>e.map(e=>x(e)?v(e[0])+e[1]:e).join(` `),w=({move:e,moves:t},n)=>se(e,S(n.top)[0],{isGin:t[0].deadwood===0});function ot({answer:e,draft:t,problem:n,isAsking:r}){let i=m`<p class="quiet">
    ${_(r?`Hank is thinking…`:`Hank’s move and his reason will appear here.`)}
  </p>`;return m`<section
    id="answer"
    class=${e||n?`paper sheet`:`sheet unanswered`}
    aria-label=${_(`Hank’s answer`)}
  >
    ${e?function(e,t){let n=m`<h3>${_(`What Hank assumed`)}</h3>
    <ul class="assumed">
      ${e.assumed.map(e=>m`<li>${y(e)}</li>`)}
    </ul>`;return m`<h2>${y(w(e,t))}</h2>
    <p class="why">${y(e.why)}</p>
    ${le(e,{top:S(t.top)[0]})}
    ${e.assumed.length?n:c}`}(e,t):n?c:i}
    <p class="problem" role="alert">${n?y(n):c}</p>
  </section>`}const T=[`cards`,`top`,`dead`,`theirs`],E=({question:e})=>e===`discard`?11:10,D=e=>b(e.cards).length===E(e)&&(e.question===`discard`||b(e.top).length>0)&&!O(e),O=e=>b(e.cards).length>11||!T.every(t=>b(e[t]).every(x));function k({question:e,cards:t,taken:n}){return e===`discard`&&S(t).includes(n)?n:``}const A=({preset:e},t)=>t.presets[e||t.rules]??{},j=(e,t)=>String(e.house.oklahoma??A(e,t).oklahoma)===`true`;function M(e){let t=b(e.cards).length;return t>10?{...e,question:`discard`}:t===10&&e.top.trim()?{...e,question:`draw`}:e}function N(e,t,n){let r=b(e[t]),i={...e};for(let r of t===`upcard`?[t]:T){let t=b(e[r]);t.includes(n)&&(i[r]=C(t.filter(e=>e!==n)))}if(r.includes(n))return i;let a=t===`top`||t===`upcard`;return{...i,[t]:C(a?[n]:[...r,n])}}const P=[3,2,0,1].map(e=>a[e]);function F({label:e,chosen:t,unavailable:n=[],toggle:r}){return m`<div
    class="picker"
    role="toolbar"
    aria-label=${e}
    @keydown=${ct}
    @focusin=${st}
  >
    ${P.map(e=>m`<div>${[...h].map(a=>function(e){let a=n.includes(e)&&!t.includes(e);return m`<button
      type="button"
      tabindex=${e===`A`+P[0]?0:-1}
      aria-label=${i(e)}
      aria-pressed=${t.includes(e)}
      aria-disabled=${a?`true`:c}
      @click=${()=>a||r(e)}
    >
      ${y(d(e))}
    </button>`}(a+e))}</div>`)}
  </div>`}const I=e=>[...e.currentTarget.querySelectorAll(`button`)];function st(e){for(let t of I(e))t.tabIndex=t===e.target?0:-1}function ct(e){if(e.altKey||e.ctrlKey||e.metaKey)return;let t=I(e),n=e.target,r=t.filter(e=>e.offsetLeft===n.offsetLeft),i={ArrowLeft:t[t.indexOf(n)-1],ArrowRight:t[t.indexOf(n)+1],ArrowUp:r[r.indexOf(n)-1],ArrowDown:r[r.indexOf(n)+1],Home:t[0],End:t[t.length-1]};Object.hasOwn(i,e.key)&&(e.preventDefault(),i[e.key]?.focus())}const lt=`${C([`7h`,`8h`,`Ts`,`As`,`Qd`])} …`,L=e=>e.target.value;function R(e,t,n){let{draft:r}=e,i=t!==`cards`&&(t!==`top`||r.question!==`draw`),a=i&&e.picking===t,d=m`<button
    type="button"
    class="button"
    aria-describedby="${t}-label"
    aria-expanded=${a}
    @click=${()=>e.update({picking:a?null:t})}
  >
    ${_(a?`Done`:`Pick`)}
  </button>`;return m`<div class="cards-field" data-field=${t}>
    <label id="${t}-label" for=${t}>${n}</label>
    <div class="with-button">
      <input
        id=${t}
        autocomplete="off"
        autocapitalize="none"
        autocorrect="off"
        spellcheck="false"
        enterkeyhint="go"
        placeholder=${t===`cards`?lt:c}
        aria-describedby="suit-letters"
        .value=${r[t]}
        @input=${function(n){let r={...e.draft,[t]:L(n)};e.change(t===`cards`?M(r):r,{isTyping:!0})}}
      />
      ${i?d:c}
    </div>
    ${a?F({label:n,chosen:S(r[t]),unavailable:t===`upcard`?[]:S(r.cards),toggle:n=>e.change(N(e.draft,t,n))}):c}
  </div>`}const z=(e,t,n,r=``)=>m`<label class="short-field">
    ${e}
    <input
      inputmode="numeric"
      autocomplete="off"
      placeholder=${String(r)}
      .value=${t}
      @input=${e=>n(L(e))}
    />
  </label>`,B=(e,t,n,r)=>m`<label class="long-field">
    ${e}
    <select @change=${e=>r(L(e))}>
      ${t.map(([e,t])=>m`<option value=${e} .selected=${e===n}>${t}</option>`)}
    </select>
  </label>`,ut=[`standard`,`classic`,`oklahoma`],V={target:_(`Points to win`),knock_limit:_(`Knock limit`),gin_bonus:_(`Gin bonus`),undercut_bonus:_(`Undercut bonus`)},H=/^\d{1,9}$/,U={true:!0,false:!1,null:null};function W(e,t){let n=new URLSearchParams(e),r=e=>n.get(e)??``,i=e=>C(b(r(e))),[a,...d]=r(`scores`).split(/[-–]/),s=Object.entries(t.presets[r(`rules`)]??t.presets[t.rules]).filter(([e,t])=>e!==`preset`&&r(e)&&r(e)!==String(t)).map(([e])=>[e,r(e)]);return M({question:`discard`,cards:i(`cards`),top:i(`top`),dead:i(`dead`),theirs:i(`theirs`),taken:S(r(`taken`))[0]??``,upcard:i(`upcard`),stock:r(`stock`),ownScore:a,theirScore:d.join(`-`),preset:r(`rules`),house:Object.fromEntries(s)})}function G(e,t){function n(e){let t=b(e);return t.join(t.every(x)?``:` `)}return ue({cards:[n(e.cards)],top:n(e.top),dead:[n(e.dead)],theirs:[n(e.theirs)],taken:k(e),upcard:j(e,t)?n(e.upcard):null,stock:e.stock.trim(),scores:K(e),rules:q(e,t)})}function dt(e,t){let n=e=>b(e).join(` `);return{cards:n(e.cards),top:n(e.top),dead:n(e.dead),theirs:n(e.theirs),taken:k(e),upcard:j(e,t)?n(e.upcard):``,stock:e.stock.trim()?Number(e.stock):null,scores:K(e)?.map(Number),rules:q(e,t)}}function K({ownScore:e,theirScore:t}){let n=[e.trim(),t.trim()];return n.some(Boolean)?n.map(e=>e||`0`):null}function q(e,t){let n=A(e,t),r=Object.entries(e.house).map(([e,t])=>[e,t.trim()]).filter(([e,t])=>t&&t!==String(n[e])).map(([e,t])=>[e,H.test(t)?Number(t):Object.hasOwn(U,t)?U[t]:t]);return{preset:e.preset||void 0,...Object.fromEntries(r)}}const en=_(`Type c for clubs, d for diamonds, h for hearts and s for spades.`),J=e=>e?ce(e):m`<span class="empty-slot"></span>`;var Y=new WeakMap,X=new WeakMap,Z=new WeakMap,Q=new WeakMap,$=new WeakSet,tn=class{constructor(e,t){ee(this,$),o(this,`answer`,null),o(this,`problem`,``),o(this,`isAsking`,!1),o(this,`isOverfull`,!1),o(this,`picking`,null),p(this,Y,0),p(this,X,0),p(this,Z,0),p(this,Q,new Set),this.site=e,this.page=t,this.draft=W(``,e)}readAddress(){u($,this,nn).call(this,W(location.search,this.site)),history.replaceState(null,``,G(this.draft,this.site)),D(this.draft)||O(this.draft)?this.ask({reveal:!0}):this.page.redraw()}change(e,{isTyping:t=!1,reveal:n=!1}={}){u($,this,nn).call(this,e),l(Y,this,setTimeout(()=>u($,this,an).call(this),300)),this.page.redraw(),D(e)&&(t?l(X,this,setTimeout(()=>this.ask(),600)):this.ask({reveal:n}))}async ask({reveal:e=!1}={}){let{draft:t,site:n}=this,r=u($,this,rn).call(this);this.isAsking=!0,this.page.redraw();let{answer:i,problem:a}=await on(t,n);r===f(Z,this)&&(Object.assign(this,{answer:i,problem:a,isAsking:!1}),i&&f(Q,this).add(G(t,n)),this.page.redraw(),e&&this.page.reveal())}update(e){Object.assign(this,e),this.page.redraw()}};function nn(e){clearTimeout(f(Y,this)),u($,this,rn).call(this),this.draft=e,this.isOverfull=!1}function rn(){var e;return clearTimeout(f(X,this)),Object.assign(this,{answer:null,problem:``,isAsking:!1}),l(Z,this,(e=f(Z,this),++e))}function an(){let e=location.pathname+location.search,t=G(this.draft,this.site);t!==e&&(f(Q,this).has(e)?history.pushState(null,``,t):history.replaceState(null,``,t))}async function on(e,t){let n=function(e){let t=e.stock.trim();if(t&&!H.test(t))return _(`The stock is a number of cards, not “{text}”.`,{text:t});let n=K(e)?.find(e=>!H.test(e));return n?_(`A score is a number from 0 up, not “{text}”.`,{text:n}):``}(e);if(n)return{answer:null,problem:n};try{return{answer:await te(`/analysis`,dt(e,t)),problem:``}}catch(e){return{answer:null,problem:ie(e)}}}function sn(){let e=document.getElementById(`answer`),t=document.querySelector(`.position`),n=e.offsetLeft>t.offsetLeft,r=matchMedia(`(prefers-reduced-motion: reduce)`).matches,{top:i}=e.getBoundingClientRect();(!n||i<0)&&e.scrollIntoView({behavior:r?`auto`:`smooth`})}e(async()=>{let e=await ne(`/site`);if(e.members_only&&!e.player)return ae(re(_(`Please sign in`),_(`On this site, the analysis board is for members.`),m`<a
      class="button primary"
      href=${oe(`sign-in`,location.pathname+location.search)}
      >${_(`Sign in`)}</a
    >`));let t=new tn(e,{redraw:()=>ae(m`<div class="analysis">
        ${function(e){let{draft:t}=e,n=S(t.cards),r=Array.from({length:E(t)},(e,t)=>J(n[t])),i=m`<div class="top-slot" role="group" aria-label=${_(`Top discard`)}>
    ${J(S(t.top)[0])}
  </div>`;return m`<div class="hand-bar">
    <div class="entered">
      <div class="own-slots" role="group" aria-label=${_(`Your hand so far`)}>${r}</div>
      ${t.question===`draw`?i:c}
    </div>
    <p role="status" class=${e.answer&&!e.isOverfull?`answered`:``}>
      ${y(function(e){let{draft:t,answer:n}=e;if(e.isOverfull)return _(`That’s 11 already. Tap one to remove it.`);if(n)return w(n,t);if(e.problem)return _(`No answer. The reason is below.`);if(e.isAsking||D(t))return _(`Hank is thinking…`);if(O(t))return _(`Check the cards that you typed.`);let r=S(t.cards).length;if(r>=10)return t.question===`discard`?_(`Now tap the card that you drew.`):_(r===10?`Now tap the top discard.`:`Check the cards that you typed.`);let i=E(t)-r;return r?g(`Tap {count} more card.`,`Tap {count} more cards.`,i):g(`Tap the {count} card in your hand.`,`Tap the {count} cards in your hand.`,i)}(e))}
    </p>
  </div>`}(t)} ${function(e){let{draft:t}=e,n=t.question===`draw`,r=(n,r)=>m`<button
      type="button"
      aria-pressed=${t.question===n}
      @click=${()=>e.change(function(e,t){let n=S(e.cards);if(t===`discard`||n.length<=10)return{...e,question:t};let r=k(e)||n[n.length-1],i=C([...b(e.dead),...b(e.top)]);return{...N({...e,dead:i},`top`,r),question:t,taken:``}}(e.draft,n))}
    >
      ${r}
    </button>`;return m`<form class="paper sheet position" @submit=${function(t){t.preventDefault(),e.ask({reveal:!0})}}>
    <div class="questions" role="group" aria-label=${_(`Your question`)}>
      ${r(`discard`,_(`What to throw?`))} ${r(`draw`,_(`Take or draw?`))}
    </div>
    ${F({label:_(`The deck`),chosen:[...S(t.cards),...n?S(t.top):[]],toggle:function(t){let n=function(e,t){let n=S(e.cards),r=S(e.top).includes(t);if(n.includes(t))return N(e,`cards`,t);if(e.question===`draw`&&(r||n.length>=10))return N(e,`top`,t);if(n.length>=E(e))return null;let i=r&&n.length===10;return{...N(e,`cards`,t),taken:i?t:k(e)}}(e.draft,t);n?e.change(n,{reveal:!0}):e.update({isOverfull:!0})}})}
    <div class="fields">
      ${R(e,`cards`,_(`Or type your hand`))}
      ${n?R(e,`top`,_(`Top discard`)):c}
    </div>
    <p id="suit-letters" class="quiet small">${en}</p>
    ${function(e){let{draft:t,site:n}=e,r=(n,r)=>z(r,t[n],t=>e.change({...e.draft,[n]:t},{isTyping:!0}));return m`<details>
    <summary>${_(`Discards, score and rules`)}</summary>
    <div class="fields">
      ${t.question===`discard`?R(e,`top`,_(`Top discard`)):c}
      ${R(e,`dead`,_(`Other discards`))}
      ${R(e,`theirs`,_(`Cards that your opponent took and kept`))}
      ${S(t.cards).length>10?function(e){let t=S(e.draft.cards).map(e=>[e,i(e)]);return B(_(`Card just taken from the discards`),[[``,_(`None: I drew from the stock`)],...t],k(e.draft),t=>e.change({...e.draft,taken:t}))}(e):c}
      ${r(`ownScore`,_(`Your score`))} ${r(`theirScore`,_(`Opponent’s score`))}
      ${r(`stock`,_(`Cards in the stock`))} ${function(e){let{draft:t,site:n}=e,r=t.preset||n.rules,i=[...new Set([...ut,n.rules,r])].map(e=>[e,s(e)]);return m`
    ${B(_(`Rules`),i,r,n=>e.change({...t,preset:n}))}
    ${Object.entries(V).map(([r,i])=>z(i,t.house[r]??``,(n=>r=>e.change({...t,house:{...t.house,[n]:r}},{isTyping:!0}))(r),A(t,n)[r]))}
    ${function(e){let t=Object.entries(e.draft.house),n=t.filter(([e])=>e in V),r=t.length-n.length;return r?m`<p class="with-button">
    <span>
      ${g(`The link set {count} other house rule.`,`The link set {count} other house rules.`,r)}
    </span>
    <button type="button" class="button" @click=${()=>e.change({...e.draft,house:Object.fromEntries(n)})}>${_(`Remove`)}</button>
  </p>`:c}(e)}
  `}(e)}
      ${j(t,n)?R(e,`upcard`,_(`First up-card`)):c}
    </div>
  </details>`}(e)}
    <p class="actions">
      <button class="button primary">${_(`Ask Hank`)}</button>
      <button type="button" class="button" @click=${function(){let{question:t,preset:n,house:r}=e.draft;e.picking=null,e.change({...W(``,e.site),question:t,preset:n,house:r}),scrollTo(0,0)}}>${_(`Start again`)}</button>
    </p>
  </form>`}(t)} ${ot(t)}
      </div>`),reveal:sn});addEventListener(`popstate`,()=>{location.pathname+location.search!==G(t.draft,e)&&t.readAddress()}),t.readAddress()});