import{At as re,Ct as h,Mt as et,Nt as v,Ot as i,an as a,cn as f,hn as s,in as c,jt as l,mn as u,nn as d,o,on,rn as p,un as te,wt as m,xt as ne}from"../../chunks/common.js";import{_,ngettext as g}from"../../lib/i18n.js";import{a as e,i as ie,n as ae,s as oe,t as se}from"../../chunks/page.js";import{i as ce,n as le,t as ue}from"../../chunks/comparison.js";import{t as de}from"../../chunks/address.js";const t=`(?:10|[2-9atjqk])`,n=`(?:${[...h].map(l).join(`|`)})`,r=`(?:${n}[cdhs]|${t}[cdhs]|[cdhs]${t})`,tt=RegExp(`^(?:${n}|${t})[cdhs]$`,`i`),nt=RegExp(`^${r}$`,`i`),rt=RegExp(`${r}|.+`,`gi`),it=RegExp(`^${r}{2}`,`i`),at=/[^\s,;|/()[\]{}'"‘’“”]+/g;function y(e){return(e.normalize(`NFKC`).replace(/\ufe0e|\ufe0f|\ufeff|\u200b/g,``).replace(/[♣♦♥♠♧♢♡♤]/g,e=>`cdhs`[`♣♦♥♠♧♢♡♤`.indexOf(e)%4]).replace(/[\u{1f0a1}-\u{1f0de}]/gu,ot).match(at)??[]).flatMap(e=>it.test(e)?e.match(rt)??[]:e).map(e=>b(e)?function(e){let[t,n]=tt.test(e)?[e.slice(0,-1),e.slice(-1)]:[e.slice(1),e[0]];return et(t.toUpperCase())+n.toLowerCase()}(e):e)}function ot(e){let t=Number(e.codePointAt(0))-127137,n=h.replace(`Q`,` Q`)[t%16]?.trim();return n?n+m[3-Math.floor(t/16)]:e}const b=e=>nt.test(e),x=e=>y(e).filter(b),S=e=>e.map(e=>b(e)?l(e[0])+e[1]:e).join(` `),C=({move:e,moves:t},n)=>ce(e,x(n.top)[0],{isGin:t[0].deadwood===0});function st({answer:e,draft:t,problem:n,isAsking:r}){let i=s`<p class="quiet">
    ${_(r?`Hank is thinking…`:`Hank’s move and his reason will appear here.`)}
  </p>`;return s`<section
    id="answer"
    class=${e||n?`paper sheet`:`sheet unanswered`}
    aria-label=${_(`Hank’s answer`)}
  >
    ${e?function(e,t){let n=s`<h3>${_(`What Hank assumed`)}</h3>
    <ul class="assumed">
      ${e.assumed.map(e=>s`<li>${v(e)}</li>`)}
    </ul>`;return s`<h2>${v(C(e,t))}</h2>
    <p class="why">${v(e.why)}</p>
    ${ue(e,{top:x(t.top)[0]})}
    ${e.assumed.length?n:u}`}(e,t):n?u:i}
    <p class="problem" role="alert">${n?v(n):u}</p>
  </section>`}const w=[`cards`,`top`,`dead`,`theirs`],T=({question:e})=>e===`discard`?11:10,E=e=>y(e.cards).length===T(e)&&(e.question===`discard`||y(e.top).length>0)&&!D(e),D=e=>y(e.cards).length>11||!w.every(t=>y(e[t]).every(b));function O({question:e,cards:t,taken:n}){return e===`discard`&&x(t).includes(n)?n:``}const k=({preset:e},t)=>t.presets[e||t.rules]??{},A=(e,t)=>String(e.house.oklahoma??k(e,t).oklahoma)===`true`;function j(e){let t=y(e.cards).length;return t>10?{...e,question:`discard`}:t===10&&e.top.trim()?{...e,question:`draw`}:e}function M(e,t,n){let r=y(e[t]),i={...e};for(let r of t===`upcard`?[t]:w){let t=y(e[r]);t.includes(n)&&(i[r]=S(t.filter(e=>e!==n)))}if(r.includes(n))return i;let a=t===`top`||t===`upcard`;return{...i,[t]:S(a?[n]:[...r,n])}}const N=[3,2,0,1].map(e=>m[e]);function P({label:e,chosen:t,unavailable:n=[],toggle:r}){return s`<div
    class="picker"
    role="toolbar"
    aria-label=${e}
    @keydown=${lt}
    @focusin=${ct}
  >
    ${N.map(e=>s`<div>${[...h].map(a=>function(e){let a=n.includes(e)&&!t.includes(e);return s`<button
      type="button"
      tabindex=${e===`A`+N[0]?0:-1}
      aria-label=${i(e)}
      aria-pressed=${t.includes(e)}
      aria-disabled=${a?`true`:u}
      @click=${()=>a||r(e)}
    >
      ${v(re(e))}
    </button>`}(a+e))}</div>`)}
  </div>`}const F=e=>[...e.currentTarget.querySelectorAll(`button`)];function ct(e){for(let t of F(e))t.tabIndex=t===e.target?0:-1}function lt(e){if(e.altKey||e.ctrlKey||e.metaKey)return;let t=F(e),n=e.target,r=t.filter(e=>e.offsetLeft===n.offsetLeft),i={ArrowLeft:t[t.indexOf(n)-1],ArrowRight:t[t.indexOf(n)+1],ArrowUp:r[r.indexOf(n)-1],ArrowDown:r[r.indexOf(n)+1],Home:t[0],End:t[t.length-1]};Object.hasOwn(i,e.key)&&(e.preventDefault(),i[e.key]?.focus())}const ut=`${S([`7h`,`8h`,`Ts`,`As`,`Qd`])} …`,I=e=>e.target.value;function L(e,t,n){let{draft:r}=e,i=t!==`cards`&&(t!==`top`||r.question!==`draw`),a=i&&e.picking===t,f=s`<button
    type="button"
    class="button"
    aria-describedby="${t}-label"
    aria-expanded=${a}
    @click=${()=>e.update({picking:a?null:t})}
  >
    ${_(a?`Done`:`Pick`)}
  </button>`;return s`<div class="cards-field" data-field=${t}>
    <label id="${t}-label" for=${t}>${n}</label>
    <div class="with-button">
      <input
        id=${t}
        autocomplete="off"
        autocapitalize="none"
        autocorrect="off"
        spellcheck="false"
        enterkeyhint="go"
        placeholder=${t===`cards`?ut:u}
        aria-describedby="suit-letters"
        .value=${r[t]}
        @input=${function(n){let r={...e.draft,[t]:I(n)};e.change(t===`cards`?j(r):r,{isTyping:!0})}}
      />
      ${i?f:u}
    </div>
    ${a?P({label:n,chosen:x(r[t]),unavailable:t===`upcard`?[]:x(r.cards),toggle:n=>e.change(M(e.draft,t,n))}):u}
  </div>`}const R=(e,t,n,r=``)=>s`<label class="short-field">
    ${e}
    <input
      inputmode="numeric"
      autocomplete="off"
      placeholder=${String(r)}
      .value=${t}
      @input=${e=>n(I(e))}
    />
  </label>`,z=(e,t,n,r)=>s`<label class="long-field">
    ${e}
    <select @change=${e=>r(I(e))}>
      ${t.map(([e,t])=>s`<option value=${e} .selected=${e===n}>${t}</option>`)}
    </select>
  </label>`,dt=[`standard`,`classic`,`oklahoma`],B={target:_(`Points to win`),knock_limit:_(`Knock limit`),gin_bonus:_(`Gin bonus`),undercut_bonus:_(`Undercut bonus`)},V=/^\d{1,9}$/,H={true:!0,false:!1,null:null};function U(e,t){let n=new URLSearchParams(e),r=e=>n.get(e)??``,i=e=>S(y(r(e))),[a,...f]=r(`scores`).split(/[-–]/),s=Object.entries(t.presets[r(`rules`)]??t.presets[t.rules]).filter(([e,t])=>e!==`preset`&&r(e)&&r(e)!==String(t)).map(([e])=>[e,r(e)]);return j({question:`discard`,cards:i(`cards`),top:i(`top`),dead:i(`dead`),theirs:i(`theirs`),taken:x(r(`taken`))[0]??``,upcard:i(`upcard`),stock:r(`stock`),ownScore:a,theirScore:f.join(`-`),preset:r(`rules`),house:Object.fromEntries(s)})}function W(e,t){function n(e){let t=y(e);return t.join(t.every(b)?``:` `)}return de({cards:[n(e.cards)],top:n(e.top),dead:[n(e.dead)],theirs:[n(e.theirs)],taken:O(e),upcard:A(e,t)?n(e.upcard):null,stock:e.stock.trim(),scores:G(e),rules:K(e,t)})}function en(e,t){let n=e=>y(e).join(` `);return{cards:n(e.cards),top:n(e.top),dead:n(e.dead),theirs:n(e.theirs),taken:O(e),upcard:A(e,t)?n(e.upcard):``,stock:e.stock.trim()?Number(e.stock):null,scores:G(e)?.map(Number),rules:K(e,t)}}function G({ownScore:e,theirScore:t}){let n=[e.trim(),t.trim()];return n.some(Boolean)?n.map(e=>e||`0`):null}function K(e,t){let n=k(e,t),r=Object.entries(e.house).map(([e,t])=>[e,t.trim()]).filter(([e,t])=>t&&t!==String(n[e])).map(([e,t])=>[e,V.test(t)?Number(t):Object.hasOwn(H,t)?H[t]:t]);return{preset:e.preset||void 0,...Object.fromEntries(r)}}const tn=_(`Type c for clubs, d for diamonds, h for hearts and s for spades.`),q=e=>e?le(e):s`<span class="empty-slot"></span>`;var J=new WeakMap,Y=new WeakMap,X=new WeakMap,Z=new WeakMap,Q=new WeakSet,nn=class{constructor(e,t){on(this,Q),o(this,`answer`,null),o(this,`problem`,``),o(this,`isAsking`,!1),o(this,`isOverfull`,!1),o(this,`picking`,null),a(this,J,0),a(this,Y,0),a(this,X,0),a(this,Z,new Set),this.site=e,this.page=t,this.draft=U(``,e)}readAddress(){c(Q,this,rn).call(this,U(location.search,this.site)),history.replaceState(null,``,W(this.draft,this.site)),E(this.draft)||D(this.draft)?this.ask({reveal:!0}):this.page.redraw()}change(e,{isTyping:t=!1,reveal:n=!1}={}){c(Q,this,rn).call(this,e),p(J,this,setTimeout(()=>c(Q,this,an).call(this),300)),this.page.redraw(),E(e)&&(t?p(Y,this,setTimeout(()=>this.ask(),600)):this.ask({reveal:n}))}async ask({reveal:e=!1}={}){let{draft:t,site:n}=this,r=c(Q,this,$).call(this);this.isAsking=!0,this.page.redraw();let{answer:i,problem:a}=await ee(t,n);r===d(X,this)&&(Object.assign(this,{answer:i,problem:a,isAsking:!1}),i&&d(Z,this).add(W(t,n)),this.page.redraw(),e&&this.page.reveal())}update(e){Object.assign(this,e),this.page.redraw()}};function rn(e){clearTimeout(d(J,this)),c(Q,this,$).call(this),this.draft=e,this.isOverfull=!1}function $(){var e;return clearTimeout(d(Y,this)),Object.assign(this,{answer:null,problem:``,isAsking:!1}),p(X,this,(e=d(X,this),++e))}function an(){let e=location.pathname+location.search,t=W(this.draft,this.site);t!==e&&(d(Z,this).has(e)?history.pushState(null,``,t):history.replaceState(null,``,t))}async function ee(e,t){let n=function(e){let t=e.stock.trim();if(t&&!V.test(t))return _(`The stock is a number of cards, not “{text}”.`,{text:t});let n=G(e)?.find(e=>!V.test(e));return n?_(`A score is a number from 0 up, not “{text}”.`,{text:n}):``}(e);if(n)return{answer:null,problem:n};try{return{answer:await te(`/analysis`,en(e,t)),problem:``}}catch(e){return{answer:null,problem:ae(e)}}}function sn(){let e=document.getElementById(`answer`),t=document.querySelector(`.position`),n=e.offsetLeft>t.offsetLeft,r=matchMedia(`(prefers-reduced-motion: reduce)`).matches,{top:i}=e.getBoundingClientRect();(!n||i<0)&&e.scrollIntoView({behavior:r?`auto`:`smooth`})}e(async()=>{let e=await f(`/site`);if(e.members_only&&!e.player)return oe(ie(_(`Please sign in`),_(`On this site, the analysis board is for members.`),s`<a
      class="button primary"
      href=${se(`sign-in`,location.pathname+location.search)}
      >${_(`Sign in`)}</a
    >`));let t=new nn(e,{redraw:()=>oe(s`<div class="analysis">
        ${function(e){let{draft:t}=e,n=x(t.cards),r=Array.from({length:T(t)},(e,t)=>q(n[t])),i=s`<div class="top-slot" role="group" aria-label=${_(`Top discard`)}>
    ${q(x(t.top)[0])}
  </div>`;return s`<div class="hand-bar">
    <div class="entered">
      <div class="own-slots" role="group" aria-label=${_(`Your hand so far`)}>${r}</div>
      ${t.question===`draw`?i:u}
    </div>
    <p role="status" class=${e.answer&&!e.isOverfull?`answered`:``}>
      ${v(function(e){let{draft:t,answer:n}=e;if(e.isOverfull)return _(`That’s 11 already. Tap one to remove it.`);if(n)return C(n,t);if(e.problem)return _(`No answer. The reason is below.`);if(e.isAsking||E(t))return _(`Hank is thinking…`);if(D(t))return _(`Check the cards that you typed.`);let r=x(t.cards).length;if(r>=10)return t.question===`discard`?_(`Now tap the card that you drew.`):_(r===10?`Now tap the top discard.`:`Check the cards that you typed.`);let i=T(t)-r;return r?g(`Tap {count} more card.`,`Tap {count} more cards.`,i):g(`Tap the {count} card in your hand.`,`Tap the {count} cards in your hand.`,i)}(e))}
    </p>
  </div>`}(t)} ${function(e){let{draft:t}=e,n=t.question===`draw`,r=(n,r)=>s`<button
      type="button"
      aria-pressed=${t.question===n}
      @click=${()=>e.change(function(e,t){let n=x(e.cards);if(t===`discard`||n.length<=10)return{...e,question:t};let r=O(e)||n[n.length-1],i=S([...y(e.dead),...y(e.top)]);return{...M({...e,dead:i},`top`,r),question:t,taken:``}}(e.draft,n))}
    >
      ${r}
    </button>`;return s`<form class="paper sheet position" @submit=${function(t){t.preventDefault(),e.ask({reveal:!0})}}>
    <div class="questions" role="group" aria-label=${_(`Your question`)}>
      ${r(`discard`,_(`What to throw?`))} ${r(`draw`,_(`Take or draw?`))}
    </div>
    ${P({label:_(`The deck`),chosen:[...x(t.cards),...n?x(t.top):[]],toggle:function(t){let n=function(e,t){let n=x(e.cards),r=x(e.top).includes(t);if(n.includes(t))return M(e,`cards`,t);if(e.question===`draw`&&(r||n.length>=10))return M(e,`top`,t);if(n.length>=T(e))return null;let i=r&&n.length===10;return{...M(e,`cards`,t),taken:i?t:O(e)}}(e.draft,t);n?e.change(n,{reveal:!0}):e.update({isOverfull:!0})}})}
    <div class="fields">
      ${L(e,`cards`,_(`Or type your hand`))}
      ${n?L(e,`top`,_(`Top discard`)):u}
    </div>
    <p id="suit-letters" class="quiet small">${tn}</p>
    ${function(e){let{draft:t,site:n}=e,r=(n,r)=>R(r,t[n],t=>e.change({...e.draft,[n]:t},{isTyping:!0}));return s`<details>
    <summary>${_(`Discards, score and rules`)}</summary>
    <div class="fields">
      ${t.question===`discard`?L(e,`top`,_(`Top discard`)):u}
      ${L(e,`dead`,_(`Other discards`))}
      ${L(e,`theirs`,_(`Cards that your opponent took and kept`))}
      ${x(t.cards).length>10?function(e){let t=x(e.draft.cards).map(e=>[e,i(e)]);return z(_(`Card just taken from the discards`),[[``,_(`None: I drew from the stock`)],...t],O(e.draft),t=>e.change({...e.draft,taken:t}))}(e):u}
      ${r(`ownScore`,_(`Your score`))} ${r(`theirScore`,_(`Opponent’s score`))}
      ${r(`stock`,_(`Cards in the stock`))} ${function(e){let{draft:t,site:n}=e,r=t.preset||n.rules,i=[...new Set([...dt,n.rules,r])].map(e=>[e,ne(e)]);return s`
    ${z(_(`Rules`),i,r,n=>e.change({...t,preset:n}))}
    ${Object.entries(B).map(([r,i])=>R(i,t.house[r]??``,(n=>r=>e.change({...t,house:{...t.house,[n]:r}},{isTyping:!0}))(r),k(t,n)[r]))}
    ${function(e){let t=Object.entries(e.draft.house),n=t.filter(([e])=>e in B),r=t.length-n.length;return r?s`<p class="with-button">
    <span>
      ${g(`The link set {count} other house rule.`,`The link set {count} other house rules.`,r)}
    </span>
    <button type="button" class="button" @click=${()=>e.change({...e.draft,house:Object.fromEntries(n)})}>${_(`Remove`)}</button>
  </p>`:u}(e)}
  `}(e)}
      ${A(t,n)?L(e,`upcard`,_(`First up-card`)):u}
    </div>
  </details>`}(e)}
    <p class="actions">
      <button class="button primary">${_(`Ask Hank`)}</button>
      <button type="button" class="button" @click=${function(){let{question:t,preset:n,house:r}=e.draft;e.picking=null,e.change({...U(``,e.site),question:t,preset:n,house:r}),scrollTo(0,0)}}>${_(`Start again`)}</button>
    </p>
  </form>`}(t)} ${st(t)}
      </div>`),reveal:sn});addEventListener(`popstate`,()=>{location.pathname+location.search!==W(t.draft,e)&&t.readAddress()}),t.readAddress()});