import{Cn as e,Dn as t,G as n,Lt as r,On as _,Rt as a,U as o,Ut as y,Vt as g,Zt as d,bn as u,l,qt as f,xn as p,zt as m}from"../../../chunks/common.js";import{a as h,c,i,n as v,s}from"../../../chunks/page.js";import{_ as b,markup as x,ngettext as S,pgettext as C}from"../../../lib/i18n.js";import{i as w,r as T,t as E}from"../../../chunks/comparison.js";import{t as D}from"../../../chunks/address.js";function O(e){let t=l(e).filter(({seat:t})=>t!==e.seat),n=e=>t.flatMap(({action:t,card:n})=>t===e&&n||[]),[r,_]=[n(`take`),n(`discard`)],a=r.filter(t=>![...e.cards,...e.discards].includes(t));return{took:r,threw:_,holds:[...new Set(a)]}}const k=({discards:e})=>e[e.length-1]??null,A=({history:e})=>e[e.length-1]?.[1]===`take`;function j({view:e,own:n}){let{scores:r,seat:a,rules:o,knock_limit:y}=e,g={yours:r[a],theirs:r[1-a],target:o.target,b:c},d=y?b(`Knock at {limit}`,{limit:y}):b(`Gin only`),u=[n&&_`<li class="own-game">${b(`From one of your own games`)}</li>`,y!==10&&_`<li>${d}</li>`,e.doubled&&_`<li>${b(`Doubled`)}</li>`].filter(Boolean);return _`<div class="situation">
    ${u.length?_`<ul>
            ${u}
          </ul>`:t}
    <p>${x(`You <b>{yours}</b>, opponent <b>{theirs}</b>, playing to {target}`,g)}</p>
  </div>`}const M=(e,t)=>_`<div>
    <dt>${e}</dt>
    <dd>${t.length?T(t):b(`Nothing yet`)}</dd>
  </div>`,N=({legal:e},t)=>e.some(e=>e.split(` `)[0]===t);function P({puzzle:{view:e},verdict:t},{play:n}){let o=k(e),y=(r,a,o,y)=>_`<div class="pile">
      <button
        aria-label=${a}
        ?disabled=${!!t||!N(e,r)}
        @click=${e=>e.detail<2&&n(r)}
      >
        ${o}</button
      ><span aria-hidden="true">${y}</span>
    </div>`;return _`<div class="piles">
    ${y(`draw`,S(`Stock, {count} left`,`Stock, {count} left`,e.stock),r(),x(`Stock {count}`,{count:_`<b>${e.stock}</b>`}))}
    ${y(`take`,o?b(`Discard pile, {card}`,{card:m(o)}):b(`Discard pile, empty`),o?a(o,{silent:!0}):_`<span class="card gap"></span>`,b(`Discards`))}
  </div>`}function F({puzzle:{view:e,hand:t},lifted:n,verdict:r},{lift:o}){let y=!r&&N(e,`discard`),g=t=>_`<button
      class=${t===e.drawn?`drawn`:``}
      aria-label=${m(t)}
      aria-pressed=${t===n}
      ?disabled=${!y}
      @click=${()=>o(t)}
    >
      ${a(t,{silent:!0})}
    </button>`;return _`<div class="puzzle-hand" role="group" aria-label=${b(`Your hand`)}>
    ${t.melds.map(e=>_`<span class="meld" role="group" aria-label=${b(`Meld`)}>${e.map(g)}</span>`)} ${t.unmelded.map(g)}
  </div>`}function I({puzzle:{view:e,hand:n},lifted:r},{play:a,refuse:o}){let y={take:C(`move`,`Take`),draw:C(`move`,`Draw`),pass:C(`move`,`Pass`),discard:C(`move`,`Discard`),knock:n.after[r??``]===0?b(`Gin!`):C(`move`,`Knock`),"big-gin":b(`Big gin!`)};return Object.entries(y).filter(([t])=>N(e,t)).map(([n,y])=>{let d=[`discard`,`knock`].includes(n)?`${n} ${r}`:n,u=e.legal.includes(d);return _`<button
        class="button ${u?`primary`:``}"
        aria-disabled=${u?t:`true`}
        @click=${()=>u?a(d):o(function(e,t){return t?t===e.drawn&&A(e)?b(`You just took that card.`):b(`Without the {card}, you have too much deadwood to knock.`,{card:g(t)}):b(`First tap the card to throw.`)}(e,r))}
      >
        ${y}
      </button>`})}async function L(t){if(t.player)return!0;if(t.members_only||d())return!1;let{player:r}=await f(()=>e(`/guests`));return o({player:r,settings:null}),n(r),!0}function R({puzzle:{view:e},played:n,verdict:r,problem:a},{next:o},g){if(!r)return t;let d=k(e),u=y(w(r.move,d,{isGin:r.moves[0].deadwood===0})),l=r.right?n===r.move?b(`Right!`):b(`Right: nearly as good as the best`):b(`There was a better move`);return _`<section class="paper sheet verdict" data-right=${r.right}>
    <h2 id="verdict" tabindex="-1">${l}</h2>
    <p class="best-move">${x(`Best: <b>{move}</b>`,{move:u,b:c})}</p>
    <p class="why">${y(r.why)}</p>
    <p class="actions">
      <button class="button primary" @click=${o}>${b(`Next puzzle`)}</button>
      <a class="button" href=${D({cards:e.cards,top:k(e),dead:e.discards.slice(0,-1),theirs:O(e).holds,taken:A(e)?e.drawn:null,upcard:e.rules.oklahoma?e.upcard:null,stock:e.stock,scores:[e.scores[e.seat],e.scores[1-e.seat]],rules:e.rules},g.presets)}
        >${b(`Open in the analysis board`)}</a
      >
    </p>
    <p class="problem" role="alert">${a||t}</p>
    ${E(r,{top:d,played:n})}
  </section>`}const z=e=>({puzzle:e,lifted:null,played:null,verdict:null,problem:``}),B=e=>document.querySelector(e);h(async()=>{let n=await p(`/site`);if(!await L(n))return s((e=>i(b(`Start at the table`),e.members_only?b(`This site is for members. Sign in or give your entry code at the table, then come back.`):b(`Sign in or carry on as a guest at the table, then come back.`),_`<a class="button primary" href="/">${b(`Go to the table`)}</a>`))(n));(function(n,r){let a=r,o=!1;function d(e){a={...a,...e},s(_`<div class="puzzle">
        ${function(e,n){let{puzzle:r,verdict:a,problem:o}=e,{view:d}=r;return _`<section class="puzzle-board" data-puzzle=${r.id}>
    ${j(r)}
    <div class="middle">
      ${P(e,n)}
      <dl>${M(b(`Your opponent took`),O(d).took)}</dl>
    </div>
    <h2 id="question" tabindex="-1">${y(function(e){let t=k(e);if(t&&N(e,`take`)){let n=g(t);return N(e,`pass`)?b(`Take the {card}, or pass?`,{card:n}):b(`Take the {card}, or draw?`,{card:n})}if(!e.drawn)return b(`What is your move?`);let n=g(e.drawn);return A(e)?b(`You took the {card}. What now?`,{card:n}):b(`You drew the {card}. What now?`,{card:n})}(d))}</h2>
    ${F(e,n)}
    <p class="deadwood">
      ${b(`Deadwood {points}`,{points:r.hand.after[e.lifted??``]??r.hand.count})}
    </p>
    ${a?t:_`<p class="actions">${I(e,n)}</p>`}
    <p class="problem" role="alert">${o&&!a?y(o):t}</p>
  </section>`}(a,f)}
        <div class="stack">
          ${R(a,f,n)} ${function(e){let{gin_bonus:n,undercut_bonus:r}=e.rules;return _`<section class="paper sheet cards-seen">
    <h2>${b(`This hand so far`)}</h2>
    <dl>
      ${M(b(`Your opponent threw`),O(e).threw)}
      ${e.discards.length?M(b(`In the discard pile`),e.discards):t}
    </dl>
    <p class="quiet small">
      ${b(`Cards are listed oldest first.`)}
      ${b(`The bonus is {gin} for gin, and {undercut} for an undercut.`,{gin:n,undercut:r})}
    </p>
  </section>`}(a.puzzle.view)}
        </div>
      </div>`)}async function l(e){if(!o){o=!0;try{await e()}catch(e){e instanceof u&&e.code===`not-found`?location.reload():d({problem:v(e)})}finally{o=!1}}}let f={lift(e){o||d({lifted:e===a.lifted?null:e,problem:``})},refuse:e=>d({problem:e}),play:t=>l(async()=>{d({played:t,verdict:await e(`/puzzles/${a.puzzle.id}`,{move:t}),problem:``}),history.replaceState({attempt:a},``),function(){let[e,t]=[B(`#question`),B(`#verdict`)];t.focus({preventScroll:!0});let{top:n}=t.getBoundingClientRect();n>e.getBoundingClientRect().top?e.scrollIntoView():n<0&&scrollTo(0,0)}()}),next:()=>l(async()=>{d(z(await p(`/puzzles/next`))),history.replaceState(null,``),B(`#question`).focus({preventScroll:!0}),scrollTo(0,0)})};d({})})(n,history.state?.attempt??z(await p(`/puzzles/next`)))});