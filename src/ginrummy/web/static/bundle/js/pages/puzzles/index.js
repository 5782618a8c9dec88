import{Ht as e,It as t,Kt as n,Mt as r,Nt as _,Pt as a,Rt as o,Sn as f,V as g,_n as l,hn as u,mn as d,s,xn as p,z}from"../../chunks/common.js";import{a as h,c,i,n as v,s as y}from"../../chunks/page.js";import{_ as b,markup as x,ngettext as S,pgettext as C}from"../../lib/i18n.js";import{i as w,r as T,t as E}from"../../chunks/comparison.js";import{t as D}from"../../chunks/address.js";function O(e){let t=s(e).filter(({seat:t})=>t!==e.seat),n=e=>t.flatMap(({action:t,card:n})=>t===e&&n||[]),[r,_]=[n(`take`),n(`discard`)],a=r.filter(t=>![...e.cards,...e.discards].includes(t));return{took:r,threw:_,holds:[...new Set(a)]}}const k=({discards:e})=>e[e.length-1]??null,A=({history:e})=>e[e.length-1]?.[1]===`take`;function j({view:e,own:t}){let{scores:n,seat:r,rules:_,knock_limit:a}=e,o={yours:n[r],theirs:n[1-r],target:_.target,b:c},g=a?b(`Knock at {limit}`,{limit:a}):b(`Gin only`),l=[t&&f`<li class="own-game">${b(`From one of your own games`)}</li>`,a!==10&&f`<li>${g}</li>`,e.doubled&&f`<li>${b(`Doubled`)}</li>`].filter(Boolean);return f`<div class="situation">
    ${l.length?f`<ul>
            ${l}
          </ul>`:p}
    <p>${x(`You <b>{yours}</b>, opponent <b>{theirs}</b>, playing to {target}`,o)}</p>
  </div>`}const M=(e,t)=>f`<div>
    <dt>${e}</dt>
    <dd>${t.length?T(t):b(`Nothing yet`)}</dd>
  </div>`,N=({legal:e},t)=>e.some(e=>e.split(` `)[0]===t);function P({puzzle:{view:e},verdict:t},{play:n}){let o=k(e),g=(r,_,a,o)=>f`<div class="pile">
      <button
        aria-label=${_}
        ?disabled=${!!t||!N(e,r)}
        @click=${e=>e.detail<2&&n(r)}
      >
        ${a}</button
      ><span aria-hidden="true">${o}</span>
    </div>`;return f`<div class="piles">
    ${g(`draw`,S(`Stock, {count} left`,`Stock, {count} left`,e.stock),r(),x(`Stock {count}`,{count:f`<b>${e.stock}</b>`}))}
    ${g(`take`,o?b(`Discard pile, {card}`,{card:a(o)}):b(`Discard pile, empty`),o?_(o,{silent:!0}):f`<span class="card gap"></span>`,b(`Discards`))}
  </div>`}function F({puzzle:{view:e,hand:t},lifted:n,verdict:r},{lift:o}){let g=!r&&N(e,`discard`),l=t=>f`<button
      class=${t===e.drawn?`drawn`:``}
      aria-label=${a(t)}
      aria-pressed=${t===n}
      ?disabled=${!g}
      @click=${()=>o(t)}
    >
      ${_(t,{silent:!0})}
    </button>`;return f`<div class="puzzle-hand" role="group" aria-label=${b(`Your hand`)}>
    ${t.melds.map(e=>f`<span class="meld" role="group" aria-label=${b(`Meld`)}>${e.map(l)}</span>`)} ${t.unmelded.map(l)}
  </div>`}function I({puzzle:{view:e,hand:n},lifted:r},{play:_,refuse:a}){let o={take:C(`move`,`Take`),draw:C(`move`,`Draw`),pass:C(`move`,`Pass`),discard:C(`move`,`Discard`),knock:n.after[r??``]===0?b(`Gin!`):C(`move`,`Knock`),"big-gin":b(`Big gin!`)};return Object.entries(o).filter(([t])=>N(e,t)).map(([n,o])=>{let g=[`discard`,`knock`].includes(n)?`${n} ${r}`:n,l=e.legal.includes(g);return f`<button
        class="button ${l?`primary`:``}"
        aria-disabled=${l?p:`true`}
        @click=${()=>l?_(g):a(function(e,n){return n?n===e.drawn&&A(e)?b(`You just took that card.`):b(`Without the {card}, you have too much deadwood to knock.`,{card:t(n)}):b(`First tap the card to throw.`)}(e,r))}
      >
        ${o}
      </button>`})}async function L(t){if(t.player)return!0;if(t.members_only||n())return!1;let{player:r}=await e(()=>l(`/guests`));return z({player:r,settings:null}),g(r),!0}function R({puzzle:{view:e},played:t,verdict:n,problem:r},{next:_},a){if(!n)return p;let g=k(e),l=o(w(n.move,g,{isGin:n.moves[0].deadwood===0})),u=n.right?t===n.move?b(`Right!`):b(`Right: nearly as good as the best`):b(`There was a better move`);return f`<section class="paper sheet verdict" data-right=${n.right}>
    <h2 id="verdict" tabindex="-1">${u}</h2>
    <p class="best-move">${x(`Best: <b>{move}</b>`,{move:l,b:c})}</p>
    <p class="why">${o(n.why)}</p>
    <p class="actions">
      <button class="button primary" @click=${_}>${b(`Next puzzle`)}</button>
      <a class="button" href=${D({cards:e.cards,top:k(e),dead:e.discards.slice(0,-1),theirs:O(e).holds,taken:A(e)?e.drawn:null,upcard:e.rules.oklahoma?e.upcard:null,stock:e.stock,scores:[e.scores[e.seat],e.scores[1-e.seat]],rules:e.rules},a.presets)}
        >${b(`Open in the analysis board`)}</a
      >
    </p>
    <p class="problem" role="alert">${r||p}</p>
    ${E(n,{top:g,played:t})}
  </section>`}const m=e=>({puzzle:e,lifted:null,played:null,verdict:null,problem:``}),B=e=>document.querySelector(e);h(async()=>{let e=await u(`/site`);if(!await L(e))return y((e=>i(b(`Start at the table`),e.members_only?b(`This site is for members. Sign in or give your entry code at the table, then come back.`):b(`Sign in or carry on as a guest at the table, then come back.`),f`<a class="button primary" href="/">${b(`Go to the table`)}</a>`))(e));(function(e,n){let r=n,_=!1;function a(n){r={...r,...n},y(f`<div class="puzzle">
        ${function(e,n){let{puzzle:r,verdict:_,problem:a}=e,{view:g}=r;return f`<section class="puzzle-board" data-puzzle=${r.id}>
    ${j(r)}
    <div class="middle">
      ${P(e,n)}
      <dl>${M(b(`Your opponent took`),O(g).took)}</dl>
    </div>
    <h2 id="question" tabindex="-1">${o(function(e){let n=k(e);if(n&&N(e,`take`)){let r=t(n);return N(e,`pass`)?b(`Take the {card}, or pass?`,{card:r}):b(`Take the {card}, or draw?`,{card:r})}if(!e.drawn)return b(`What is your move?`);let r=t(e.drawn);return A(e)?b(`You took the {card}. What now?`,{card:r}):b(`You drew the {card}. What now?`,{card:r})}(g))}</h2>
    ${F(e,n)}
    <p class="deadwood">
      ${b(`Deadwood {points}`,{points:r.hand.after[e.lifted??``]??r.hand.count})}
    </p>
    ${_?p:f`<p class="actions">${I(e,n)}</p>`}
    <p class="problem" role="alert">${a&&!_?o(a):p}</p>
  </section>`}(r,s)}
        <div class="stack">
          ${R(r,s,e)} ${function(e){let{gin_bonus:t,undercut_bonus:n}=e.rules;return f`<section class="paper sheet cards-seen">
    <h2>${b(`This hand so far`)}</h2>
    <dl>
      ${M(b(`Your opponent threw`),O(e).threw)}
      ${e.discards.length?M(b(`In the discard pile`),e.discards):p}
    </dl>
    <p class="quiet small">
      ${b(`Cards are listed oldest first.`)}
      ${b(`The bonus is {gin} for gin, and {undercut} for an undercut.`,{gin:t,undercut:n})}
    </p>
  </section>`}(r.puzzle.view)}
        </div>
      </div>`)}async function g(e){if(!_){_=!0;try{await e()}catch(e){e instanceof d&&e.code===`not-found`?location.reload():a({problem:v(e)})}finally{_=!1}}}let s={lift(e){_||a({lifted:e===r.lifted?null:e,problem:``})},refuse:e=>a({problem:e}),play:e=>g(async()=>{a({played:e,verdict:await l(`/puzzles/${r.puzzle.id}`,{move:e}),problem:``}),history.replaceState({attempt:r},``),function(){let[e,t]=[B(`#question`),B(`#verdict`)];t.focus({preventScroll:!0});let{top:n}=t.getBoundingClientRect();n>e.getBoundingClientRect().top?e.scrollIntoView():n<0&&scrollTo(0,0)}()}),next:()=>g(async()=>{a(m(await u(`/puzzles/next`))),history.replaceState(null,``),B(`#question`).focus({preventScroll:!0}),scrollTo(0,0)})};a({})})(e,history.state?.attempt??m(await u(`/puzzles/next`)))});