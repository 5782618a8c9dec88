import{B as e,Cn as t,Dn as n,Lt as r,Mn as _,R as a,Rt as o,Tn as s,Ut as c,Vt as l,Zt as u,jn as d,qt as f,r as p,wn as m,zt as h}from"../../../chunks/common.js";import{a as g,i,n as v,t as y}from"../../../chunks/page.js";import{_ as b,markup as x,ngettext as S,pgettext as C}from"../../../lib/i18n.js";import{i as w,r as T,t as E}from"../../../chunks/comparison.js";import{t as D}from"../../../chunks/address.js";function O(e){let t=p(e).filter(({seat:t})=>t!==e.seat),n=e=>t.flatMap(({action:t,card:n})=>t===e&&n||[]),[r,_]=[n(`take`),n(`discard`)],a=r.filter(t=>![...e.cards,...e.discards].includes(t));return{took:r,threw:_,holds:[...new Set(a)]}}const k=({discards:e})=>e[e.length-1]??null,A=({history:e})=>e[e.length-1]?.[1]===`take`;function j({view:e,own:t}){let{scores:n,seat:r,rules:a,knock_limit:o}=e,s={yours:n[r],theirs:n[1-r],target:a.target,b:g},c=o?b(`Knock at {limit}`,{limit:o}):b(`Gin only`),l=[t&&_`<li class="own-game">${b(`From one of your own games`)}</li>`,o!==10&&_`<li>${c}</li>`,e.doubled&&_`<li>${b(`Doubled`)}</li>`].filter(Boolean);return _`<div class="situation">
    ${l.length?_`<ul>
            ${l}
          </ul>`:d}
    <p>${x(`You <b>{yours}</b>, opponent <b>{theirs}</b>, playing to {target}`,s)}</p>
  </div>`}const M=(e,t)=>_`<div>
    <dt>${e}</dt>
    <dd>${t.length?T(t):b(`Nothing yet`)}</dd>
  </div>`,N=({legal:e},t)=>e.some(e=>e.split(` `)[0]===t);function P({puzzle:{view:e},verdict:t},{play:n}){let a=k(e),s=(r,a,o,s)=>_`<div class="pile">
      <button
        aria-label=${a}
        ?disabled=${!!t||!N(e,r)}
        @click=${e=>e.detail<2&&n(r)}
      >
        ${o}</button
      ><span aria-hidden="true">${s}</span>
    </div>`;return _`<div class="piles">
    ${s(`draw`,S(`Stock, {count} left`,`Stock, {count} left`,e.stock),r(),x(`Stock {count}`,{count:_`<b>${e.stock}</b>`}))}
    ${s(`take`,a?b(`Discard pile, {card}`,{card:h(a)}):b(`Discard pile, empty`),a?o(a,{silent:!0}):_`<span class="card gap"></span>`,b(`Discards`))}
  </div>`}function F({puzzle:{view:e,hand:t},lifted:n,verdict:r},{lift:a}){let s=!r&&N(e,`discard`),c=t=>_`<button
      class=${t===e.drawn?`drawn`:``}
      aria-label=${h(t)}
      aria-pressed=${t===n}
      ?disabled=${!s}
      @click=${()=>a(t)}
    >
      ${o(t,{silent:!0})}
    </button>`;return _`<div class="puzzle-hand" role="group" aria-label=${b(`Your hand`)}>
    ${t.melds.map(e=>_`<span class="meld" role="group" aria-label=${b(`Meld`)}>${e.map(c)}</span>`)} ${t.unmelded.map(c)}
  </div>`}function I({puzzle:{view:e,hand:t},lifted:n},{play:r,refuse:a}){let o={take:C(`move`,`Take`),draw:C(`move`,`Draw`),pass:C(`move`,`Pass`),discard:C(`move`,`Discard`),knock:t.after[n??``]===0?b(`Gin!`):C(`move`,`Knock`),"big-gin":b(`Big gin!`)};return Object.entries(o).filter(([t])=>N(e,t)).map(([t,o])=>{let s=[`discard`,`knock`].includes(t)?`${t} ${n}`:t,c=e.legal.includes(s);return _`<button
        class="button ${c?`primary`:``}"
        aria-disabled=${c?d:`true`}
        @click=${()=>c?r(s):a(function(e,t){return t?t===e.drawn&&A(e)?b(`You just took that card.`):b(`Without the {card}, you have too much deadwood to knock.`,{card:l(t)}):b(`First tap the card to throw.`)}(e,n))}
      >
        ${o}
      </button>`})}async function L(t){if(t.player)return!0;if(t.members_only||u())return!1;let{player:r}=await f(()=>n(`/guests`));return a({player:r,settings:null}),e(r),!0}function R({puzzle:{view:e},played:t,verdict:n,problem:r},{next:a},o){if(!n)return d;let s=k(e),l=c(w(n.move,s,{isGin:n.moves[0].deadwood===0})),u=n.right?t===n.move?b(`Right!`):b(`Right: nearly as good as the best`):b(`There was a better move`);return _`<section class="paper sheet verdict" data-right=${n.right}>
    <h2 id="verdict" tabindex="-1">${u}</h2>
    <p class="best-move">${x(`Best: <b>{move}</b>`,{move:l,b:g})}</p>
    <p class="why">${c(n.why)}</p>
    <p class="actions">
      <button class="button primary" @click=${a}>${b(`Next puzzle`)}</button>
      <a class="button" href=${D({cards:e.cards,top:k(e),dead:e.discards.slice(0,-1),theirs:O(e).holds,taken:A(e)?e.drawn:null,upcard:e.rules.oklahoma?e.upcard:null,stock:e.stock,scores:[e.scores[e.seat],e.scores[1-e.seat]],rules:e.rules},o.presets)}
        >${b(`Open in the analysis board`)}</a
      >
    </p>
    <p class="problem" role="alert">${r||d}</p>
    ${E(n,{top:s,played:t})}
  </section>`}const z=e=>({puzzle:e,lifted:null,played:null,verdict:null,problem:``}),B=e=>document.querySelector(e);v(async()=>{let e=await s(`/site`);if(!await L(e))return i((e=>y(b(`Start at the table`),e.members_only?b(`This site is for members. Sign in or give your entry code at the table, then come back.`):b(`Sign in or carry on as a guest at the table, then come back.`),_`<a class="button primary" href="/">${b(`Go to the table`)}</a>`))(e));(function(e,r){let a=r,o=!1;function u(t){a={...a,...t},i(_`<div class="puzzle">
        ${function(e,t){let{puzzle:n,verdict:r,problem:a}=e,{view:o}=n;return _`<section class="puzzle-board" data-puzzle=${n.id}>
    ${j(n)}
    <div class="middle">
      ${P(e,t)}
      <dl>${M(b(`Your opponent took`),O(o).took)}</dl>
    </div>
    <h2 id="question" tabindex="-1">${c(function(e){let t=k(e);if(t&&N(e,`take`)){let n=l(t);return N(e,`pass`)?b(`Take the {card}, or pass?`,{card:n}):b(`Take the {card}, or draw?`,{card:n})}if(!e.drawn)return b(`What is your move?`);let n=l(e.drawn);return A(e)?b(`You took the {card}. What now?`,{card:n}):b(`You drew the {card}. What now?`,{card:n})}(o))}</h2>
    ${F(e,t)}
    <p class="deadwood">
      ${b(`Deadwood {points}`,{points:n.hand.after[e.lifted??``]??n.hand.count})}
    </p>
    ${r?d:_`<p class="actions">${I(e,t)}</p>`}
    <p class="problem" role="alert">${a&&!r?c(a):d}</p>
  </section>`}(a,p)}
        <div class="stack">
          ${R(a,p,e)} ${function(e){let{gin_bonus:t,undercut_bonus:n}=e.rules;return _`<section class="paper sheet cards-seen">
    <h2>${b(`This hand so far`)}</h2>
    <dl>
      ${M(b(`Your opponent threw`),O(e).threw)}
      ${e.discards.length?M(b(`In the discard pile`),e.discards):d}
    </dl>
    <p class="quiet small">
      ${b(`Cards are listed oldest first.`)}
      ${b(`The bonus is {gin} for gin, and {undercut} for an undercut.`,{gin:t,undercut:n})}
    </p>
  </section>`}(a.puzzle.view)}
        </div>
      </div>`)}async function f(e){if(!o){o=!0;try{await e()}catch(e){e instanceof t&&e.code===`not-found`?location.reload():u({problem:m(e)})}finally{o=!1}}}let p={lift(e){o||u({lifted:e===a.lifted?null:e,problem:``})},refuse:e=>u({problem:e}),play:e=>f(async()=>{u({played:e,verdict:await n(`/puzzles/${a.puzzle.id}`,{move:e}),problem:``}),history.replaceState({attempt:a},``),function(){let[e,t]=[B(`#question`),B(`#verdict`)];t.focus({preventScroll:!0});let{top:n}=t.getBoundingClientRect();n>e.getBoundingClientRect().top?e.scrollIntoView():n<0&&scrollTo(0,0)}()}),next:()=>f(async()=>{u(z(await s(`/puzzles/next`))),history.replaceState(null,``),B(`#question`).focus({preventScroll:!0}),scrollTo(0,0)})};u({})})(e,history.state?.attempt??z(await s(`/puzzles/next`)))});