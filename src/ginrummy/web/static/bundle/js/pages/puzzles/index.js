import{B as e,Cn as t,Ft as n,H as r,Lt as _,Nt as h,Pt as o,Ut as d,_n as g,gn as l,qt as u,s,wn as f,yn as p,zt as m}from"../../chunks/common.js";import{a,c,i,n as v,s as y}from"../../chunks/page.js";import{_ as b,markup as x,ngettext as S,pgettext as C}from"../../lib/i18n.js";import{i as w,r as T,t as E}from"../../chunks/comparison.js";import{t as D}from"../../chunks/address.js";function O(e){let t=s(e).filter(({seat:t})=>t!==e.seat),n=e=>t.flatMap(({action:t,card:n})=>t===e&&n||[]),[r,_]=[n(`take`),n(`discard`)],h=r.filter(t=>![...e.cards,...e.discards].includes(t));return{took:r,threw:_,holds:[...new Set(h)]}}const k=({discards:e})=>e[e.length-1]??null,A=({history:e})=>e[e.length-1]?.[1]===`take`;function j({view:e,own:n}){let{scores:r,seat:_,rules:h,knock_limit:o}=e,d={yours:r[_],theirs:r[1-_],target:h.target,b:c},g=o?b(`Knock at {limit}`,{limit:o}):b(`Gin only`),l=[n&&f`<li class="own-game">${b(`From one of your own games`)}</li>`,o!==10&&f`<li>${g}</li>`,e.doubled&&f`<li>${b(`Doubled`)}</li>`].filter(Boolean);return f`<div class="situation">
    ${l.length?f`<ul>
            ${l}
          </ul>`:t}
    <p>${x(`You <b>{yours}</b>, opponent <b>{theirs}</b>, playing to {target}`,d)}</p>
  </div>`}const M=(e,t)=>f`<div>
    <dt>${e}</dt>
    <dd>${t.length?T(t):b(`Nothing yet`)}</dd>
  </div>`,N=({legal:e},t)=>e.some(e=>e.split(` `)[0]===t);function P({puzzle:{view:e},verdict:t},{play:r}){let _=k(e),d=(n,_,h,o)=>f`<div class="pile">
      <button
        aria-label=${_}
        ?disabled=${!!t||!N(e,n)}
        @click=${e=>e.detail<2&&r(n)}
      >
        ${h}</button
      ><span aria-hidden="true">${o}</span>
    </div>`;return f`<div class="piles">
    ${d(`draw`,S(`Stock, {count} left`,`Stock, {count} left`,e.stock),h(),x(`Stock {count}`,{count:f`<b>${e.stock}</b>`}))}
    ${d(`take`,_?b(`Discard pile, {card}`,{card:n(_)}):b(`Discard pile, empty`),_?o(_,{silent:!0}):f`<span class="card gap"></span>`,b(`Discards`))}
  </div>`}function F({puzzle:{view:e,hand:t},lifted:r,verdict:_},{lift:h}){let d=!_&&N(e,`discard`),g=t=>f`<button
      class=${t===e.drawn?`drawn`:``}
      aria-label=${n(t)}
      aria-pressed=${t===r}
      ?disabled=${!d}
      @click=${()=>h(t)}
    >
      ${o(t,{silent:!0})}
    </button>`;return f`<div class="puzzle-hand" role="group" aria-label=${b(`Your hand`)}>
    ${t.melds.map(e=>f`<span class="meld" role="group" aria-label=${b(`Meld`)}>${e.map(g)}</span>`)} ${t.unmelded.map(g)}
  </div>`}function I({puzzle:{view:e,hand:n},lifted:r},{play:h,refuse:o}){let d={take:C(`move`,`Take`),draw:C(`move`,`Draw`),pass:C(`move`,`Pass`),discard:C(`move`,`Discard`),knock:n.after[r??``]===0?b(`Gin!`):C(`move`,`Knock`),"big-gin":b(`Big gin!`)};return Object.entries(d).filter(([t])=>N(e,t)).map(([n,d])=>{let g=[`discard`,`knock`].includes(n)?`${n} ${r}`:n,l=e.legal.includes(g);return f`<button
        class="button ${l?`primary`:``}"
        aria-disabled=${l?t:`true`}
        @click=${()=>l?h(g):o(function(e,t){return t?t===e.drawn&&A(e)?b(`You just took that card.`):b(`Without the {card}, you have too much deadwood to knock.`,{card:_(t)}):b(`First tap the card to throw.`)}(e,r))}
      >
        ${d}
      </button>`})}async function L(t){if(t.player)return!0;if(t.members_only||u())return!1;let{player:n}=await d(()=>p(`/guests`));return e({player:n,settings:null}),r(n),!0}function R({puzzle:{view:e},played:n,verdict:r,problem:_},{next:h},o){if(!r)return t;let d=k(e),g=m(w(r.move,d,{isGin:r.moves[0].deadwood===0})),l=r.right?n===r.move?b(`Right!`):b(`Right: nearly as good as the best`):b(`There was a better move`);return f`<section class="paper sheet verdict" data-right=${r.right}>
    <h2 id="verdict" tabindex="-1">${l}</h2>
    <p class="best-move">${x(`Best: <b>{move}</b>`,{move:g,b:c})}</p>
    <p class="why">${m(r.why)}</p>
    <p class="actions">
      <button class="button primary" @click=${h}>${b(`Next puzzle`)}</button>
      <a class="button" href=${D({cards:e.cards,top:k(e),dead:e.discards.slice(0,-1),theirs:O(e).holds,taken:A(e)?e.drawn:null,upcard:e.rules.oklahoma?e.upcard:null,stock:e.stock,scores:[e.scores[e.seat],e.scores[1-e.seat]],rules:e.rules},o.presets)}
        >${b(`Open in the analysis board`)}</a
      >
    </p>
    <p class="problem" role="alert">${_||t}</p>
    ${E(r,{top:d,played:n})}
  </section>`}const z=e=>({puzzle:e,lifted:null,played:null,verdict:null,problem:``}),B=e=>document.querySelector(e);a(async()=>{let e=await g(`/site`);if(!await L(e))return y((e=>i(b(`Start at the table`),e.members_only?b(`This site is for members. Sign in or give your entry code at the table, then come back.`):b(`Sign in or carry on as a guest at the table, then come back.`),f`<a class="button primary" href="/">${b(`Go to the table`)}</a>`))(e));(function(e,n){let r=n,h=!1;function o(n){r={...r,...n},y(f`<div class="puzzle">
        ${function(e,n){let{puzzle:r,verdict:h,problem:o}=e,{view:d}=r;return f`<section class="puzzle-board" data-puzzle=${r.id}>
    ${j(r)}
    <div class="middle">
      ${P(e,n)}
      <dl>${M(b(`Your opponent took`),O(d).took)}</dl>
    </div>
    <h2 id="question" tabindex="-1">${m(function(e){let t=k(e);if(t&&N(e,`take`)){let n=_(t);return N(e,`pass`)?b(`Take the {card}, or pass?`,{card:n}):b(`Take the {card}, or draw?`,{card:n})}if(!e.drawn)return b(`What is your move?`);let n=_(e.drawn);return A(e)?b(`You took the {card}. What now?`,{card:n}):b(`You drew the {card}. What now?`,{card:n})}(d))}</h2>
    ${F(e,n)}
    <p class="deadwood">
      ${b(`Deadwood {points}`,{points:r.hand.after[e.lifted??``]??r.hand.count})}
    </p>
    ${h?t:f`<p class="actions">${I(e,n)}</p>`}
    <p class="problem" role="alert">${o&&!h?m(o):t}</p>
  </section>`}(r,u)}
        <div class="stack">
          ${R(r,u,e)} ${function(e){let{gin_bonus:n,undercut_bonus:r}=e.rules;return f`<section class="paper sheet cards-seen">
    <h2>${b(`This hand so far`)}</h2>
    <dl>
      ${M(b(`Your opponent threw`),O(e).threw)}
      ${e.discards.length?M(b(`In the discard pile`),e.discards):t}
    </dl>
    <p class="quiet small">
      ${b(`Cards are listed oldest first.`)}
      ${b(`The bonus is {gin} for gin, and {undercut} for an undercut.`,{gin:n,undercut:r})}
    </p>
  </section>`}(r.puzzle.view)}
        </div>
      </div>`)}async function d(e){if(!h){h=!0;try{await e()}catch(e){e instanceof l&&e.code===`not-found`?location.reload():o({problem:v(e)})}finally{h=!1}}}let u={lift(e){h||o({lifted:e===r.lifted?null:e,problem:``})},refuse:e=>o({problem:e}),play:e=>d(async()=>{o({played:e,verdict:await p(`/puzzles/${r.puzzle.id}`,{move:e}),problem:``}),history.replaceState({attempt:r},``),function(){let[e,t]=[B(`#question`),B(`#verdict`)];t.focus({preventScroll:!0});let{top:n}=t.getBoundingClientRect();n>e.getBoundingClientRect().top?e.scrollIntoView():n<0&&scrollTo(0,0)}()}),next:()=>d(async()=>{o(z(await g(`/puzzles/next`))),history.replaceState(null,``),B(`#question`).focus({preventScroll:!0}),scrollTo(0,0)})};o({})})(e,history.state?.attempt??z(await g(`/puzzles/next`)))});