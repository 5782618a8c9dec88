import{At as e,Bt as t,Dt as n,Et as r,I,Lt as a,Nt as o,Ot as f,R,cn as l,hn as u,mn as d,s,sn as p,un as m}from"../../chunks/common.js";import{a as h,c,i,n as v,s as y}from"../../chunks/page.js";import{_,markup as x,ngettext as S,pgettext as C}from"../../lib/i18n.js";import{i as w,r as T,t as E}from"../../chunks/comparison.js";import{t as D}from"../../chunks/address.js";function O(e){let t=s(e).filter(({seat:t})=>t!==e.seat),n=e=>t.flatMap(({action:t,card:n})=>t===e&&n||[]),[r,I]=[n(`take`),n(`discard`)],a=r.filter(t=>![...e.cards,...e.discards].includes(t));return{took:r,threw:I,holds:[...new Set(a)]}}const k=({discards:e})=>e[e.length-1]??null,A=({history:e})=>e[e.length-1]?.[1]===`take`;function j({view:e,own:t}){let{scores:n,seat:r,rules:I,knock_limit:a}=e,o={yours:n[r],theirs:n[1-r],target:I.target,b:c},f=a?_(`Knock at {limit}`,{limit:a}):_(`Gin only`),R=[t&&u`<li class="own-game">${_(`From one of your own games`)}</li>`,a!==10&&u`<li>${f}</li>`,e.doubled&&u`<li>${_(`Doubled`)}</li>`].filter(Boolean);return u`<div class="situation">
    ${R.length?u`<ul>
            ${R}
          </ul>`:d}
    <p>${x(`You <b>{yours}</b>, opponent <b>{theirs}</b>, playing to {target}`,o)}</p>
  </div>`}const M=(e,t)=>u`<div>
    <dt>${e}</dt>
    <dd>${t.length?T(t):_(`Nothing yet`)}</dd>
  </div>`,N=({legal:e},t)=>e.some(e=>e.split(` `)[0]===t);function P({puzzle:{view:e},verdict:t},{play:I}){let a=k(e),o=(n,r,a,o)=>u`<div class="pile">
      <button
        aria-label=${r}
        ?disabled=${!!t||!N(e,n)}
        @click=${e=>e.detail<2&&I(n)}
      >
        ${a}</button
      ><span aria-hidden="true">${o}</span>
    </div>`;return u`<div class="piles">
    ${o(`draw`,S(`Stock, {count} left`,`Stock, {count} left`,e.stock),r(),x(`Stock {count}`,{count:u`<b>${e.stock}</b>`}))}
    ${o(`take`,a?_(`Discard pile, {card}`,{card:f(a)}):_(`Discard pile, empty`),a?n(a,{silent:!0}):u`<span class="card gap"></span>`,_(`Discards`))}
  </div>`}function F({puzzle:{view:e,hand:t},lifted:r,verdict:I},{lift:a}){let o=!I&&N(e,`discard`),R=t=>u`<button
      class=${t===e.drawn?`drawn`:``}
      aria-label=${f(t)}
      aria-pressed=${t===r}
      ?disabled=${!o}
      @click=${()=>a(t)}
    >
      ${n(t,{silent:!0})}
    </button>`;return u`<div class="puzzle-hand" role="group" aria-label=${_(`Your hand`)}>
    ${t.melds.map(e=>u`<span class="meld" role="group" aria-label=${_(`Meld`)}>${e.map(R)}</span>`)} ${t.unmelded.map(R)}
  </div>`}function b({puzzle:{view:t,hand:n},lifted:r},{play:I,refuse:a}){let o={take:C(`move`,`Take`),draw:C(`move`,`Draw`),pass:C(`move`,`Pass`),discard:C(`move`,`Discard`),knock:n.after[r??``]===0?_(`Gin!`):C(`move`,`Knock`),"big-gin":_(`Big gin!`)};return Object.entries(o).filter(([e])=>N(t,e)).map(([n,o])=>{let f=[`discard`,`knock`].includes(n)?`${n} ${r}`:n,R=t.legal.includes(f);return u`<button
        class="button ${R?`primary`:``}"
        aria-disabled=${R?d:`true`}
        @click=${()=>R?I(f):a(function(t,n){return n?n===t.drawn&&A(t)?_(`You just took that card.`):_(`Without the {card}, you have too much deadwood to knock.`,{card:e(n)}):_(`First tap the card to throw.`)}(t,r))}
      >
        ${o}
      </button>`})}async function L(e){if(e.player)return!0;if(e.members_only||t())return!1;let{player:n}=await a(()=>m(`/guests`));return I({player:n,settings:null}),R(n),!0}function g({puzzle:{view:e},played:t,verdict:n,problem:r},{next:I},a){if(!n)return d;let f=k(e),R=o(w(n.move,f,{isGin:n.moves[0].deadwood===0})),l=n.right?t===n.move?_(`Right!`):_(`Right: nearly as good as the best`):_(`There was a better move`);return u`<section class="paper sheet verdict" data-right=${n.right}>
    <h2 id="verdict" tabindex="-1">${l}</h2>
    <p class="best-move">${x(`Best: <b>{move}</b>`,{move:R,b:c})}</p>
    <p class="why">${o(n.why)}</p>
    <p class="actions">
      <button class="button primary" @click=${I}>${_(`Next puzzle`)}</button>
      <a class="button" href=${D({cards:e.cards,top:k(e),dead:e.discards.slice(0,-1),theirs:O(e).holds,taken:A(e)?e.drawn:null,upcard:e.rules.oklahoma?e.upcard:null,stock:e.stock,scores:[e.scores[e.seat],e.scores[1-e.seat]],rules:e.rules},a.presets)}
        >${_(`Open in the analysis board`)}</a
      >
    </p>
    <p class="problem" role="alert">${r||d}</p>
    ${E(n,{top:f,played:t})}
  </section>`}const z=e=>({puzzle:e,lifted:null,played:null,verdict:null,problem:``}),B=e=>document.querySelector(e);h(async()=>{let t=await l(`/site`);if(!await L(t))return y((e=>i(_(`Start at the table`),e.members_only?_(`This site is for members. Sign in or give your entry code at the table, then come back.`):_(`Sign in or carry on as a guest at the table, then come back.`),u`<a class="button primary" href="/">${_(`Go to the table`)}</a>`))(t));(function(t,n){let r=n,I=!1;function a(n){r={...r,...n},y(u`<div class="puzzle">
        ${function(t,n){let{puzzle:r,verdict:I,problem:a}=t,{view:f}=r;return u`<section class="puzzle-board" data-puzzle=${r.id}>
    ${j(r)}
    <div class="middle">
      ${P(t,n)}
      <dl>${M(_(`Your opponent took`),O(f).took)}</dl>
    </div>
    <h2 id="question" tabindex="-1">${o(function(t){let n=k(t);if(n&&N(t,`take`)){let r=e(n);return N(t,`pass`)?_(`Take the {card}, or pass?`,{card:r}):_(`Take the {card}, or draw?`,{card:r})}if(!t.drawn)return _(`What is your move?`);let r=e(t.drawn);return A(t)?_(`You took the {card}. What now?`,{card:r}):_(`You drew the {card}. What now?`,{card:r})}(f))}</h2>
    ${F(t,n)}
    <p class="deadwood">
      ${_(`Deadwood {points}`,{points:r.hand.after[t.lifted??``]??r.hand.count})}
    </p>
    ${I?d:u`<p class="actions">${b(t,n)}</p>`}
    <p class="problem" role="alert">${a&&!I?o(a):d}</p>
  </section>`}(r,R)}
        <div class="stack">
          ${g(r,R,t)} ${function(e){let{gin_bonus:t,undercut_bonus:n}=e.rules;return u`<section class="paper sheet cards-seen">
    <h2>${_(`This hand so far`)}</h2>
    <dl>
      ${M(_(`Your opponent threw`),O(e).threw)}
      ${e.discards.length?M(_(`In the discard pile`),e.discards):d}
    </dl>
    <p class="quiet small">
      ${_(`Cards are listed oldest first.`)}
      ${_(`The bonus is {gin} for gin, and {undercut} for an undercut.`,{gin:t,undercut:n})}
    </p>
  </section>`}(r.puzzle.view)}
        </div>
      </div>`)}async function f(e){if(!I){I=!0;try{await e()}catch(e){e instanceof p&&e.code===`not-found`?location.reload():a({problem:v(e)})}finally{I=!1}}}let R={lift(e){I||a({lifted:e===r.lifted?null:e,problem:``})},refuse:e=>a({problem:e}),play:e=>f(async()=>{a({played:e,verdict:await m(`/puzzles/${r.puzzle.id}`,{move:e}),problem:``}),history.replaceState({attempt:r},``),function(){let[e,t]=[B(`#question`),B(`#verdict`)];t.focus({preventScroll:!0});let{top:n}=t.getBoundingClientRect();n>e.getBoundingClientRect().top?e.scrollIntoView():n<0&&scrollTo(0,0)}()}),next:()=>f(async()=>{a(z(await l(`/puzzles/next`))),history.replaceState(null,``),B(`#question`).focus({preventScroll:!0}),scrollTo(0,0)})};a({})})(t,history.state?.attempt??z(await l(`/puzzles/next`)))});