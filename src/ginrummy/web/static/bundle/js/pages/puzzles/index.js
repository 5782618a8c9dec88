import{B as e,Bt as t,Ft as n,H as r,It as _,Jt as a,Pt as o,Rt as f,Tn as g,Wt as l,_n as u,bn as d,s,vn as p,wn as m}from"../../chunks/common.js";import{a as h,c,i,n as v,s as y}from"../../chunks/page.js";import{_ as b,markup as x,ngettext as S,pgettext as C}from"../../lib/i18n.js";import{i as w,r as T,t as E}from"../../chunks/comparison.js";import{t as D}from"../../chunks/address.js";function O(e){let t=s(e).filter(({seat:t})=>t!==e.seat),n=e=>t.flatMap(({action:t,card:n})=>t===e&&n||[]),[r,_]=[n(`take`),n(`discard`)],a=r.filter(t=>![...e.cards,...e.discards].includes(t));return{took:r,threw:_,holds:[...new Set(a)]}}const k=({discards:e})=>e[e.length-1]??null,A=({history:e})=>e[e.length-1]?.[1]===`take`;function j({view:e,own:t}){let{scores:n,seat:r,rules:_,knock_limit:a}=e,o={yours:n[r],theirs:n[1-r],target:_.target,b:c},f=a?b(`Knock at {limit}`,{limit:a}):b(`Gin only`),l=[t&&g`<li class="own-game">${b(`From one of your own games`)}</li>`,a!==10&&g`<li>${f}</li>`,e.doubled&&g`<li>${b(`Doubled`)}</li>`].filter(Boolean);return g`<div class="situation">
    ${l.length?g`<ul>
            ${l}
          </ul>`:m}
    <p>${x(`You <b>{yours}</b>, opponent <b>{theirs}</b>, playing to {target}`,o)}</p>
  </div>`}const M=(e,t)=>g`<div>
    <dt>${e}</dt>
    <dd>${t.length?T(t):b(`Nothing yet`)}</dd>
  </div>`,N=({legal:e},t)=>e.some(e=>e.split(` `)[0]===t);function P({puzzle:{view:e},verdict:t},{play:r}){let a=k(e),f=(n,_,a,o)=>g`<div class="pile">
      <button
        aria-label=${_}
        ?disabled=${!!t||!N(e,n)}
        @click=${e=>e.detail<2&&r(n)}
      >
        ${a}</button
      ><span aria-hidden="true">${o}</span>
    </div>`;return g`<div class="piles">
    ${f(`draw`,S(`Stock, {count} left`,`Stock, {count} left`,e.stock),o(),x(`Stock {count}`,{count:g`<b>${e.stock}</b>`}))}
    ${f(`take`,a?b(`Discard pile, {card}`,{card:_(a)}):b(`Discard pile, empty`),a?n(a,{silent:!0}):g`<span class="card gap"></span>`,b(`Discards`))}
  </div>`}function F({puzzle:{view:e,hand:t},lifted:r,verdict:a},{lift:o}){let f=!a&&N(e,`discard`),l=t=>g`<button
      class=${t===e.drawn?`drawn`:``}
      aria-label=${_(t)}
      aria-pressed=${t===r}
      ?disabled=${!f}
      @click=${()=>o(t)}
    >
      ${n(t,{silent:!0})}
    </button>`;return g`<div class="puzzle-hand" role="group" aria-label=${b(`Your hand`)}>
    ${t.melds.map(e=>g`<span class="meld" role="group" aria-label=${b(`Meld`)}>${e.map(l)}</span>`)} ${t.unmelded.map(l)}
  </div>`}function I({puzzle:{view:e,hand:t},lifted:n},{play:r,refuse:_}){let a={take:C(`move`,`Take`),draw:C(`move`,`Draw`),pass:C(`move`,`Pass`),discard:C(`move`,`Discard`),knock:t.after[n??``]===0?b(`Gin!`):C(`move`,`Knock`),"big-gin":b(`Big gin!`)};return Object.entries(a).filter(([t])=>N(e,t)).map(([t,a])=>{let o=[`discard`,`knock`].includes(t)?`${t} ${n}`:t,l=e.legal.includes(o);return g`<button
        class="button ${l?`primary`:``}"
        aria-disabled=${l?m:`true`}
        @click=${()=>l?r(o):_(function(e,t){return t?t===e.drawn&&A(e)?b(`You just took that card.`):b(`Without the {card}, you have too much deadwood to knock.`,{card:f(t)}):b(`First tap the card to throw.`)}(e,n))}
      >
        ${a}
      </button>`})}async function L(t){if(t.player)return!0;if(t.members_only||a())return!1;let{player:n}=await l(()=>d(`/guests`));return e({player:n,settings:null}),r(n),!0}function R({puzzle:{view:e},played:n,verdict:r,problem:_},{next:a},o){if(!r)return m;let f=k(e),l=t(w(r.move,f,{isGin:r.moves[0].deadwood===0})),u=r.right?n===r.move?b(`Right!`):b(`Right: nearly as good as the best`):b(`There was a better move`);return g`<section class="paper sheet verdict" data-right=${r.right}>
    <h2 id="verdict" tabindex="-1">${u}</h2>
    <p class="best-move">${x(`Best: <b>{move}</b>`,{move:l,b:c})}</p>
    <p class="why">${t(r.why)}</p>
    <p class="actions">
      <button class="button primary" @click=${a}>${b(`Next puzzle`)}</button>
      <a class="button" href=${D({cards:e.cards,top:k(e),dead:e.discards.slice(0,-1),theirs:O(e).holds,taken:A(e)?e.drawn:null,upcard:e.rules.oklahoma?e.upcard:null,stock:e.stock,scores:[e.scores[e.seat],e.scores[1-e.seat]],rules:e.rules},o.presets)}
        >${b(`Open in the analysis board`)}</a
      >
    </p>
    <p class="problem" role="alert">${_||m}</p>
    ${E(r,{top:f,played:n})}
  </section>`}const z=e=>({puzzle:e,lifted:null,played:null,verdict:null,problem:``}),B=e=>document.querySelector(e);h(async()=>{let e=await p(`/site`);if(!await L(e))return y((e=>i(b(`Start at the table`),e.members_only?b(`This site is for members. Sign in or give your entry code at the table, then come back.`):b(`Sign in or carry on as a guest at the table, then come back.`),g`<a class="button primary" href="/">${b(`Go to the table`)}</a>`))(e));(function(e,n){let r=n,_=!1;function a(n){r={...r,...n},y(g`<div class="puzzle">
        ${function(e,n){let{puzzle:r,verdict:_,problem:a}=e,{view:o}=r;return g`<section class="puzzle-board" data-puzzle=${r.id}>
    ${j(r)}
    <div class="middle">
      ${P(e,n)}
      <dl>${M(b(`Your opponent took`),O(o).took)}</dl>
    </div>
    <h2 id="question" tabindex="-1">${t(function(e){let t=k(e);if(t&&N(e,`take`)){let n=f(t);return N(e,`pass`)?b(`Take the {card}, or pass?`,{card:n}):b(`Take the {card}, or draw?`,{card:n})}if(!e.drawn)return b(`What is your move?`);let n=f(e.drawn);return A(e)?b(`You took the {card}. What now?`,{card:n}):b(`You drew the {card}. What now?`,{card:n})}(o))}</h2>
    ${F(e,n)}
    <p class="deadwood">
      ${b(`Deadwood {points}`,{points:r.hand.after[e.lifted??``]??r.hand.count})}
    </p>
    ${_?m:g`<p class="actions">${I(e,n)}</p>`}
    <p class="problem" role="alert">${a&&!_?t(a):m}</p>
  </section>`}(r,l)}
        <div class="stack">
          ${R(r,l,e)} ${function(e){let{gin_bonus:t,undercut_bonus:n}=e.rules;return g`<section class="paper sheet cards-seen">
    <h2>${b(`This hand so far`)}</h2>
    <dl>
      ${M(b(`Your opponent threw`),O(e).threw)}
      ${e.discards.length?M(b(`In the discard pile`),e.discards):m}
    </dl>
    <p class="quiet small">
      ${b(`Cards are listed oldest first.`)}
      ${b(`The bonus is {gin} for gin, and {undercut} for an undercut.`,{gin:t,undercut:n})}
    </p>
  </section>`}(r.puzzle.view)}
        </div>
      </div>`)}async function o(e){if(!_){_=!0;try{await e()}catch(e){e instanceof u&&e.code===`not-found`?location.reload():a({problem:v(e)})}finally{_=!1}}}let l={lift(e){_||a({lifted:e===r.lifted?null:e,problem:``})},refuse:e=>a({problem:e}),play:e=>o(async()=>{a({played:e,verdict:await d(`/puzzles/${r.puzzle.id}`,{move:e}),problem:``}),history.replaceState({attempt:r},``),function(){let[e,t]=[B(`#question`),B(`#verdict`)];t.focus({preventScroll:!0});let{top:n}=t.getBoundingClientRect();n>e.getBoundingClientRect().top?e.scrollIntoView():n<0&&scrollTo(0,0)}()}),next:()=>o(async()=>{a(z(await p(`/puzzles/next`))),history.replaceState(null,``),B(`#question`).focus({preventScroll:!0}),scrollTo(0,0)})};a({})})(e,history.state?.attempt??z(await p(`/puzzles/next`)))});