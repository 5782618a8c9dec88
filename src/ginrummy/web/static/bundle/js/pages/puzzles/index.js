import{En as e,Ft as t,Gt as n,It as r,Lt as _,Tn as h,U as o,V as s,Vt as g,Yt as l,s as u,vn as d,xn as f,yn as p,zt as m}from"../../chunks/common.js";import{a,c,i,n as v,s as y}from"../../chunks/page.js";import{_ as b,markup as x,ngettext as S,pgettext as C}from"../../lib/i18n.js";import{i as w,r as T,t as E}from"../../chunks/comparison.js";import{t as D}from"../../chunks/address.js";function O(e){let t=u(e).filter(({seat:t})=>t!==e.seat),n=e=>t.flatMap(({action:t,card:n})=>t===e&&n||[]),[r,_]=[n(`take`),n(`discard`)],h=r.filter(t=>![...e.cards,...e.discards].includes(t));return{took:r,threw:_,holds:[...new Set(h)]}}const k=({discards:e})=>e[e.length-1]??null,A=({history:e})=>e[e.length-1]?.[1]===`take`;function j({view:t,own:n}){let{scores:r,seat:_,rules:o,knock_limit:s}=t,g={yours:r[_],theirs:r[1-_],target:o.target,b:c},l=s?b(`Knock at {limit}`,{limit:s}):b(`Gin only`),u=[n&&e`<li class="own-game">${b(`From one of your own games`)}</li>`,s!==10&&e`<li>${l}</li>`,t.doubled&&e`<li>${b(`Doubled`)}</li>`].filter(Boolean);return e`<div class="situation">
    ${u.length?e`<ul>
            ${u}
          </ul>`:h}
    <p>${x(`You <b>{yours}</b>, opponent <b>{theirs}</b>, playing to {target}`,g)}</p>
  </div>`}const M=(t,n)=>e`<div>
    <dt>${t}</dt>
    <dd>${n.length?T(n):b(`Nothing yet`)}</dd>
  </div>`,N=({legal:e},t)=>e.some(e=>e.split(` `)[0]===t);function P({puzzle:{view:n},verdict:h},{play:o}){let s=k(n),g=(t,r,_,s)=>e`<div class="pile">
      <button
        aria-label=${r}
        ?disabled=${!!h||!N(n,t)}
        @click=${e=>e.detail<2&&o(t)}
      >
        ${_}</button
      ><span aria-hidden="true">${s}</span>
    </div>`;return e`<div class="piles">
    ${g(`draw`,S(`Stock, {count} left`,`Stock, {count} left`,n.stock),t(),x(`Stock {count}`,{count:e`<b>${n.stock}</b>`}))}
    ${g(`take`,s?b(`Discard pile, {card}`,{card:_(s)}):b(`Discard pile, empty`),s?r(s,{silent:!0}):e`<span class="card gap"></span>`,b(`Discards`))}
  </div>`}function F({puzzle:{view:t,hand:n},lifted:h,verdict:o},{lift:s}){let g=!o&&N(t,`discard`),l=n=>e`<button
      class=${n===t.drawn?`drawn`:``}
      aria-label=${_(n)}
      aria-pressed=${n===h}
      ?disabled=${!g}
      @click=${()=>s(n)}
    >
      ${r(n,{silent:!0})}
    </button>`;return e`<div class="puzzle-hand" role="group" aria-label=${b(`Your hand`)}>
    ${n.melds.map(t=>e`<span class="meld" role="group" aria-label=${b(`Meld`)}>${t.map(l)}</span>`)} ${n.unmelded.map(l)}
  </div>`}function I({puzzle:{view:t,hand:n},lifted:r},{play:_,refuse:o}){let s={take:C(`move`,`Take`),draw:C(`move`,`Draw`),pass:C(`move`,`Pass`),discard:C(`move`,`Discard`),knock:n.after[r??``]===0?b(`Gin!`):C(`move`,`Knock`),"big-gin":b(`Big gin!`)};return Object.entries(s).filter(([e])=>N(t,e)).map(([n,s])=>{let g=[`discard`,`knock`].includes(n)?`${n} ${r}`:n,l=t.legal.includes(g);return e`<button
        class="button ${l?`primary`:``}"
        aria-disabled=${l?h:`true`}
        @click=${()=>l?_(g):o(function(e,t){return t?t===e.drawn&&A(e)?b(`You just took that card.`):b(`Without the {card}, you have too much deadwood to knock.`,{card:m(t)}):b(`First tap the card to throw.`)}(t,r))}
      >
        ${s}
      </button>`})}async function L(e){if(e.player)return!0;if(e.members_only||l())return!1;let{player:t}=await n(()=>f(`/guests`));return s({player:t,settings:null}),o(t),!0}function R({puzzle:{view:t},played:n,verdict:r,problem:_},{next:o},s){if(!r)return h;let l=k(t),u=g(w(r.move,l,{isGin:r.moves[0].deadwood===0})),d=r.right?n===r.move?b(`Right!`):b(`Right: nearly as good as the best`):b(`There was a better move`);return e`<section class="paper sheet verdict" data-right=${r.right}>
    <h2 id="verdict" tabindex="-1">${d}</h2>
    <p class="best-move">${x(`Best: <b>{move}</b>`,{move:u,b:c})}</p>
    <p class="why">${g(r.why)}</p>
    <p class="actions">
      <button class="button primary" @click=${o}>${b(`Next puzzle`)}</button>
      <a class="button" href=${D({cards:t.cards,top:k(t),dead:t.discards.slice(0,-1),theirs:O(t).holds,taken:A(t)?t.drawn:null,upcard:t.rules.oklahoma?t.upcard:null,stock:t.stock,scores:[t.scores[t.seat],t.scores[1-t.seat]],rules:t.rules},s.presets)}
        >${b(`Open in the analysis board`)}</a
      >
    </p>
    <p class="problem" role="alert">${_||h}</p>
    ${E(r,{top:l,played:n})}
  </section>`}const z=e=>({puzzle:e,lifted:null,played:null,verdict:null,problem:``}),B=e=>document.querySelector(e);a(async()=>{let t=await p(`/site`);if(!await L(t))return y((t=>i(b(`Start at the table`),t.members_only?b(`This site is for members. Sign in or give your entry code at the table, then come back.`):b(`Sign in or carry on as a guest at the table, then come back.`),e`<a class="button primary" href="/">${b(`Go to the table`)}</a>`))(t));(function(t,n){let r=n,_=!1;function o(n){r={...r,...n},y(e`<div class="puzzle">
        ${function(t,n){let{puzzle:r,verdict:_,problem:o}=t,{view:s}=r;return e`<section class="puzzle-board" data-puzzle=${r.id}>
    ${j(r)}
    <div class="middle">
      ${P(t,n)}
      <dl>${M(b(`Your opponent took`),O(s).took)}</dl>
    </div>
    <h2 id="question" tabindex="-1">${g(function(e){let t=k(e);if(t&&N(e,`take`)){let n=m(t);return N(e,`pass`)?b(`Take the {card}, or pass?`,{card:n}):b(`Take the {card}, or draw?`,{card:n})}if(!e.drawn)return b(`What is your move?`);let n=m(e.drawn);return A(e)?b(`You took the {card}. What now?`,{card:n}):b(`You drew the {card}. What now?`,{card:n})}(s))}</h2>
    ${F(t,n)}
    <p class="deadwood">
      ${b(`Deadwood {points}`,{points:r.hand.after[t.lifted??``]??r.hand.count})}
    </p>
    ${_?h:e`<p class="actions">${I(t,n)}</p>`}
    <p class="problem" role="alert">${o&&!_?g(o):h}</p>
  </section>`}(r,l)}
        <div class="stack">
          ${R(r,l,t)} ${function(t){let{gin_bonus:n,undercut_bonus:r}=t.rules;return e`<section class="paper sheet cards-seen">
    <h2>${b(`This hand so far`)}</h2>
    <dl>
      ${M(b(`Your opponent threw`),O(t).threw)}
      ${t.discards.length?M(b(`In the discard pile`),t.discards):h}
    </dl>
    <p class="quiet small">
      ${b(`Cards are listed oldest first.`)}
      ${b(`The bonus is {gin} for gin, and {undercut} for an undercut.`,{gin:n,undercut:r})}
    </p>
  </section>`}(r.puzzle.view)}
        </div>
      </div>`)}async function s(e){if(!_){_=!0;try{await e()}catch(e){e instanceof d&&e.code===`not-found`?location.reload():o({problem:v(e)})}finally{_=!1}}}let l={lift(e){_||o({lifted:e===r.lifted?null:e,problem:``})},refuse:e=>o({problem:e}),play:e=>s(async()=>{o({played:e,verdict:await f(`/puzzles/${r.puzzle.id}`,{move:e}),problem:``}),history.replaceState({attempt:r},``),function(){let[e,t]=[B(`#question`),B(`#verdict`)];t.focus({preventScroll:!0});let{top:n}=t.getBoundingClientRect();n>e.getBoundingClientRect().top?e.scrollIntoView():n<0&&scrollTo(0,0)}()}),next:()=>s(async()=>{o(z(await p(`/puzzles/next`))),history.replaceState(null,``),B(`#question`).focus({preventScroll:!0}),scrollTo(0,0)})};o({})})(t,history.state?.attempt??z(await p(`/puzzles/next`)))});