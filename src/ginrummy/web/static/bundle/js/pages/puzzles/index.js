import{At as e,Gt as t,Lt as n,Mt as r,Pt as _,V as a,Vt as o,bn as f,gn as g,jt as l,mn as u,pn as d,s,xn as p,z}from"../../chunks/common.js";import{a as h,c,i,n as v,s as y}from"../../chunks/page.js";import{_ as b,markup as x,ngettext as S,pgettext as C}from"../../lib/i18n.js";import{i as w,r as T,t as E}from"../../chunks/comparison.js";import{t as D}from"../../chunks/address.js";function O(e){let t=s(e).filter(({seat:t})=>t!==e.seat),n=e=>t.flatMap(({action:t,card:n})=>t===e&&n||[]),[r,_]=[n(`take`),n(`discard`)],a=r.filter(t=>![...e.cards,...e.discards].includes(t));return{took:r,threw:_,holds:[...new Set(a)]}}const k=({discards:e})=>e[e.length-1]??null,A=({history:e})=>e[e.length-1]?.[1]===`take`;function j({view:e,own:t}){let{scores:n,seat:r,rules:_,knock_limit:a}=e,o={yours:n[r],theirs:n[1-r],target:_.target,b:c},g=a?b(`Knock at {limit}`,{limit:a}):b(`Gin only`),l=[t&&p`<li class="own-game">${b(`From one of your own games`)}</li>`,a!==10&&p`<li>${g}</li>`,e.doubled&&p`<li>${b(`Doubled`)}</li>`].filter(Boolean);return p`<div class="situation">
    ${l.length?p`<ul>
            ${l}
          </ul>`:f}
    <p>${x(`You <b>{yours}</b>, opponent <b>{theirs}</b>, playing to {target}`,o)}</p>
  </div>`}const M=(e,t)=>p`<div>
    <dt>${e}</dt>
    <dd>${t.length?T(t):b(`Nothing yet`)}</dd>
  </div>`,N=({legal:e},t)=>e.some(e=>e.split(` `)[0]===t);function P({puzzle:{view:t},verdict:n},{play:_}){let a=k(t),o=(e,r,a,o)=>p`<div class="pile">
      <button
        aria-label=${r}
        ?disabled=${!!n||!N(t,e)}
        @click=${t=>t.detail<2&&_(e)}
      >
        ${a}</button
      ><span aria-hidden="true">${o}</span>
    </div>`;return p`<div class="piles">
    ${o(`draw`,S(`Stock, {count} left`,`Stock, {count} left`,t.stock),e(),x(`Stock {count}`,{count:p`<b>${t.stock}</b>`}))}
    ${o(`take`,a?b(`Discard pile, {card}`,{card:r(a)}):b(`Discard pile, empty`),a?l(a,{silent:!0}):p`<span class="card gap"></span>`,b(`Discards`))}
  </div>`}function F({puzzle:{view:e,hand:t},lifted:n,verdict:_},{lift:a}){let o=!_&&N(e,`discard`),f=t=>p`<button
      class=${t===e.drawn?`drawn`:``}
      aria-label=${r(t)}
      aria-pressed=${t===n}
      ?disabled=${!o}
      @click=${()=>a(t)}
    >
      ${l(t,{silent:!0})}
    </button>`;return p`<div class="puzzle-hand" role="group" aria-label=${b(`Your hand`)}>
    ${t.melds.map(e=>p`<span class="meld" role="group" aria-label=${b(`Meld`)}>${e.map(f)}</span>`)} ${t.unmelded.map(f)}
  </div>`}function I({puzzle:{view:e,hand:t},lifted:n},{play:r,refuse:a}){let o={take:C(`move`,`Take`),draw:C(`move`,`Draw`),pass:C(`move`,`Pass`),discard:C(`move`,`Discard`),knock:t.after[n??``]===0?b(`Gin!`):C(`move`,`Knock`),"big-gin":b(`Big gin!`)};return Object.entries(o).filter(([t])=>N(e,t)).map(([t,o])=>{let g=[`discard`,`knock`].includes(t)?`${t} ${n}`:t,l=e.legal.includes(g);return p`<button
        class="button ${l?`primary`:``}"
        aria-disabled=${l?f:`true`}
        @click=${()=>l?r(g):a(function(e,t){return t?t===e.drawn&&A(e)?b(`You just took that card.`):b(`Without the {card}, you have too much deadwood to knock.`,{card:_(t)}):b(`First tap the card to throw.`)}(e,n))}
      >
        ${o}
      </button>`})}async function L(e){if(e.player)return!0;if(e.members_only||t())return!1;let{player:n}=await o(()=>g(`/guests`));return z({player:n,settings:null}),a(n),!0}function R({puzzle:{view:e},played:t,verdict:r,problem:_},{next:a},o){if(!r)return f;let g=k(e),l=n(w(r.move,g,{isGin:r.moves[0].deadwood===0})),u=r.right?t===r.move?b(`Right!`):b(`Right: nearly as good as the best`):b(`There was a better move`);return p`<section class="paper sheet verdict" data-right=${r.right}>
    <h2 id="verdict" tabindex="-1">${u}</h2>
    <p class="best-move">${x(`Best: <b>{move}</b>`,{move:l,b:c})}</p>
    <p class="why">${n(r.why)}</p>
    <p class="actions">
      <button class="button primary" @click=${a}>${b(`Next puzzle`)}</button>
      <a class="button" href=${D({cards:e.cards,top:k(e),dead:e.discards.slice(0,-1),theirs:O(e).holds,taken:A(e)?e.drawn:null,upcard:e.rules.oklahoma?e.upcard:null,stock:e.stock,scores:[e.scores[e.seat],e.scores[1-e.seat]],rules:e.rules},o.presets)}
        >${b(`Open in the analysis board`)}</a
      >
    </p>
    <p class="problem" role="alert">${_||f}</p>
    ${E(r,{top:g,played:t})}
  </section>`}const m=e=>({puzzle:e,lifted:null,played:null,verdict:null,problem:``}),B=e=>document.querySelector(e);h(async()=>{let e=await u(`/site`);if(!await L(e))return y((e=>i(b(`Start at the table`),e.members_only?b(`This site is for members. Sign in or give your entry code at the table, then come back.`):b(`Sign in or carry on as a guest at the table, then come back.`),p`<a class="button primary" href="/">${b(`Go to the table`)}</a>`))(e));(function(e,t){let r=t,a=!1;function o(t){r={...r,...t},y(p`<div class="puzzle">
        ${function(e,t){let{puzzle:r,verdict:a,problem:o}=e,{view:g}=r;return p`<section class="puzzle-board" data-puzzle=${r.id}>
    ${j(r)}
    <div class="middle">
      ${P(e,t)}
      <dl>${M(b(`Your opponent took`),O(g).took)}</dl>
    </div>
    <h2 id="question" tabindex="-1">${n(function(e){let t=k(e);if(t&&N(e,`take`)){let n=_(t);return N(e,`pass`)?b(`Take the {card}, or pass?`,{card:n}):b(`Take the {card}, or draw?`,{card:n})}if(!e.drawn)return b(`What is your move?`);let n=_(e.drawn);return A(e)?b(`You took the {card}. What now?`,{card:n}):b(`You drew the {card}. What now?`,{card:n})}(g))}</h2>
    ${F(e,t)}
    <p class="deadwood">
      ${b(`Deadwood {points}`,{points:r.hand.after[e.lifted??``]??r.hand.count})}
    </p>
    ${a?f:p`<p class="actions">${I(e,t)}</p>`}
    <p class="problem" role="alert">${o&&!a?n(o):f}</p>
  </section>`}(r,s)}
        <div class="stack">
          ${R(r,s,e)} ${function(e){let{gin_bonus:t,undercut_bonus:n}=e.rules;return p`<section class="paper sheet cards-seen">
    <h2>${b(`This hand so far`)}</h2>
    <dl>
      ${M(b(`Your opponent threw`),O(e).threw)}
      ${e.discards.length?M(b(`In the discard pile`),e.discards):f}
    </dl>
    <p class="quiet small">
      ${b(`Cards are listed oldest first.`)}
      ${b(`The bonus is {gin} for gin, and {undercut} for an undercut.`,{gin:t,undercut:n})}
    </p>
  </section>`}(r.puzzle.view)}
        </div>
      </div>`)}async function l(e){if(!a){a=!0;try{await e()}catch(e){e instanceof d&&e.code===`not-found`?location.reload():o({problem:v(e)})}finally{a=!1}}}let s={lift(e){a||o({lifted:e===r.lifted?null:e,problem:``})},refuse:e=>o({problem:e}),play:e=>l(async()=>{o({played:e,verdict:await g(`/puzzles/${r.puzzle.id}`,{move:e}),problem:``}),history.replaceState({attempt:r},``),function(){let[e,t]=[B(`#question`),B(`#verdict`)];t.focus({preventScroll:!0});let{top:n}=t.getBoundingClientRect();n>e.getBoundingClientRect().top?e.scrollIntoView():n<0&&scrollTo(0,0)}()}),next:()=>l(async()=>{o(m(await u(`/puzzles/next`))),history.replaceState(null,``),B(`#question`).focus({preventScroll:!0}),scrollTo(0,0)})};o({})})(e,history.state?.attempt??m(await u(`/puzzles/next`)))});