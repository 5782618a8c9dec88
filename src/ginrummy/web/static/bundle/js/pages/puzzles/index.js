import{At as e,Lt as t,Mt as n,Pt as T,V as i,Vt as a,Wt as o,dn as d,fn as g,jt as l,mn as u,s,vn as f,yn as p,z}from"../../chunks/common.js";import{a as h,c,i as b,n as v,s as y}from"../../chunks/page.js";import{_,markup as x,ngettext as S,pgettext as C}from"../../lib/i18n.js";import{i as w,r,t as E}from"../../chunks/comparison.js";import{t as D}from"../../chunks/address.js";function O(e){let t=s(e).filter(({seat:t})=>t!==e.seat),n=e=>t.flatMap(({action:t,card:n})=>t===e&&n||[]),[T,i]=[n(`take`),n(`discard`)],a=T.filter(t=>![...e.cards,...e.discards].includes(t));return{took:T,threw:i,holds:[...new Set(a)]}}const k=({discards:e})=>e[e.length-1]??null,A=({history:e})=>e[e.length-1]?.[1]===`take`;function j({view:e,own:t}){let{scores:n,seat:T,rules:i,knock_limit:a}=e,o={yours:n[T],theirs:n[1-T],target:i.target,b:c},d=a?_(`Knock at {limit}`,{limit:a}):_(`Gin only`),g=[t&&p`<li class="own-game">${_(`From one of your own games`)}</li>`,a!==10&&p`<li>${d}</li>`,e.doubled&&p`<li>${_(`Doubled`)}</li>`].filter(Boolean);return p`<div class="situation">
    ${g.length?p`<ul>
            ${g}
          </ul>`:f}
    <p>${x(`You <b>{yours}</b>, opponent <b>{theirs}</b>, playing to {target}`,o)}</p>
  </div>`}const M=(e,t)=>p`<div>
    <dt>${e}</dt>
    <dd>${t.length?r(t):_(`Nothing yet`)}</dd>
  </div>`,N=({legal:e},t)=>e.some(e=>e.split(` `)[0]===t);function P({puzzle:{view:t},verdict:T},{play:i}){let a=k(t),o=(e,n,a,o)=>p`<div class="pile">
      <button
        aria-label=${n}
        ?disabled=${!!T||!N(t,e)}
        @click=${t=>t.detail<2&&i(e)}
      >
        ${a}</button
      ><span aria-hidden="true">${o}</span>
    </div>`;return p`<div class="piles">
    ${o(`draw`,S(`Stock, {count} left`,`Stock, {count} left`,t.stock),e(),x(`Stock {count}`,{count:p`<b>${t.stock}</b>`}))}
    ${o(`take`,a?_(`Discard pile, {card}`,{card:n(a)}):_(`Discard pile, empty`),a?l(a,{silent:!0}):p`<span class="card gap"></span>`,_(`Discards`))}
  </div>`}function F({puzzle:{view:e,hand:t},lifted:T,verdict:i},{lift:a}){let o=!i&&N(e,`discard`),d=t=>p`<button
      class=${t===e.drawn?`drawn`:``}
      aria-label=${n(t)}
      aria-pressed=${t===T}
      ?disabled=${!o}
      @click=${()=>a(t)}
    >
      ${l(t,{silent:!0})}
    </button>`;return p`<div class="puzzle-hand" role="group" aria-label=${_(`Your hand`)}>
    ${t.melds.map(e=>p`<span class="meld" role="group" aria-label=${_(`Meld`)}>${e.map(d)}</span>`)} ${t.unmelded.map(d)}
  </div>`}function I({puzzle:{view:e,hand:t},lifted:n},{play:i,refuse:a}){let o={take:C(`move`,`Take`),draw:C(`move`,`Draw`),pass:C(`move`,`Pass`),discard:C(`move`,`Discard`),knock:t.after[n??``]===0?_(`Gin!`):C(`move`,`Knock`),"big-gin":_(`Big gin!`)};return Object.entries(o).filter(([t])=>N(e,t)).map(([t,o])=>{let d=[`discard`,`knock`].includes(t)?`${t} ${n}`:t,g=e.legal.includes(d);return p`<button
        class="button ${g?`primary`:``}"
        aria-disabled=${g?f:`true`}
        @click=${()=>g?i(d):a(function(e,t){return t?t===e.drawn&&A(e)?_(`You just took that card.`):_(`Without the {card}, you have too much deadwood to knock.`,{card:T(t)}):_(`First tap the card to throw.`)}(e,n))}
      >
        ${o}
      </button>`})}async function L(e){if(e.player)return!0;if(e.members_only||o())return!1;let{player:t}=await a(()=>u(`/guests`));return z({player:t,settings:null}),i(t),!0}function R({puzzle:{view:e},played:n,verdict:T,problem:i},{next:a},o){if(!T)return f;let d=k(e),g=t(w(T.move,d,{isGin:T.moves[0].deadwood===0})),l=T.right?n===T.move?_(`Right!`):_(`Right: nearly as good as the best`):_(`There was a better move`);return p`<section class="paper sheet verdict" data-right=${T.right}>
    <h2 id="verdict" tabindex="-1">${l}</h2>
    <p class="best-move">${x(`Best: <b>{move}</b>`,{move:g,b:c})}</p>
    <p class="why">${t(T.why)}</p>
    <p class="actions">
      <button class="button primary" @click=${a}>${_(`Next puzzle`)}</button>
      <a class="button" href=${D({cards:e.cards,top:k(e),dead:e.discards.slice(0,-1),theirs:O(e).holds,taken:A(e)?e.drawn:null,upcard:e.rules.oklahoma?e.upcard:null,stock:e.stock,scores:[e.scores[e.seat],e.scores[1-e.seat]],rules:e.rules},o.presets)}
        >${_(`Open in the analysis board`)}</a
      >
    </p>
    <p class="problem" role="alert">${i||f}</p>
    ${E(T,{top:d,played:n})}
  </section>`}const m=e=>({puzzle:e,lifted:null,played:null,verdict:null,problem:``}),B=e=>document.querySelector(e);h(async()=>{let e=await g(`/site`);if(!await L(e))return y((e=>b(_(`Start at the table`),e.members_only?_(`This site is for members. Sign in or give your entry code at the table, then come back.`):_(`Sign in or carry on as a guest at the table, then come back.`),p`<a class="button primary" href="/">${_(`Go to the table`)}</a>`))(e));(function(e,n){let i=n,a=!1;function o(n){i={...i,...n},y(p`<div class="puzzle">
        ${function(e,n){let{puzzle:i,verdict:a,problem:o}=e,{view:d}=i;return p`<section class="puzzle-board" data-puzzle=${i.id}>
    ${j(i)}
    <div class="middle">
      ${P(e,n)}
      <dl>${M(_(`Your opponent took`),O(d).took)}</dl>
    </div>
    <h2 id="question" tabindex="-1">${t(function(e){let t=k(e);if(t&&N(e,`take`)){let n=T(t);return N(e,`pass`)?_(`Take the {card}, or pass?`,{card:n}):_(`Take the {card}, or draw?`,{card:n})}if(!e.drawn)return _(`What is your move?`);let n=T(e.drawn);return A(e)?_(`You took the {card}. What now?`,{card:n}):_(`You drew the {card}. What now?`,{card:n})}(d))}</h2>
    ${F(e,n)}
    <p class="deadwood">
      ${_(`Deadwood {points}`,{points:i.hand.after[e.lifted??``]??i.hand.count})}
    </p>
    ${a?f:p`<p class="actions">${I(e,n)}</p>`}
    <p class="problem" role="alert">${o&&!a?t(o):f}</p>
  </section>`}(i,s)}
        <div class="stack">
          ${R(i,s,e)} ${function(e){let{gin_bonus:t,undercut_bonus:n}=e.rules;return p`<section class="paper sheet cards-seen">
    <h2>${_(`This hand so far`)}</h2>
    <dl>
      ${M(_(`Your opponent threw`),O(e).threw)}
      ${e.discards.length?M(_(`In the discard pile`),e.discards):f}
    </dl>
    <p class="quiet small">
      ${_(`Cards are listed oldest first.`)}
      ${_(`The bonus is {gin} for gin, and {undercut} for an undercut.`,{gin:t,undercut:n})}
    </p>
  </section>`}(i.puzzle.view)}
        </div>
      </div>`)}async function l(e){if(!a){a=!0;try{await e()}catch(e){e instanceof d&&e.code===`not-found`?location.reload():o({problem:v(e)})}finally{a=!1}}}let s={lift(e){a||o({lifted:e===i.lifted?null:e,problem:``})},refuse:e=>o({problem:e}),play:e=>l(async()=>{o({played:e,verdict:await u(`/puzzles/${i.puzzle.id}`,{move:e}),problem:``}),history.replaceState({attempt:i},``),function(){let[e,t]=[B(`#question`),B(`#verdict`)];t.focus({preventScroll:!0});let{top:n}=t.getBoundingClientRect();n>e.getBoundingClientRect().top?e.scrollIntoView():n<0&&scrollTo(0,0)}()}),next:()=>l(async()=>{o(m(await g(`/puzzles/next`))),history.replaceState(null,``),B(`#question`).focus({preventScroll:!0}),scrollTo(0,0)})};o({})})(e,history.state?.attempt??m(await g(`/puzzles/next`)))});