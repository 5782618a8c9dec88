import{$ as e,$t as t,Mn as n,Nn as r,V as i,X as a,Y as o,Z as b,in as c,kt as l,n as u,nn as d,tn as f,tt as p}from"../../../chunks/common.js";import{_,markup as h,ngettext as g,pgettext as m}from"../../../lib/i18n.js";import{a as v,i as y,s,t as x}from"../../../chunks/page.js";import{i as S,r as C,t as w}from"../../../chunks/comparison.js";import{t as T}from"../../../chunks/address.js";function E({view:e,own:t}){let{scores:a,seat:o,rules:b,knock_limit:c}=e,l={yours:a[o],theirs:a[1-o],target:b.target,b:i},u=c?_(`Knock at {limit}`,{limit:c}):_(`Gin only`),d=[t&&r`<li class="own-game">${_(`From one of your own games`)}</li>`,c!==10&&r`<li>${u}</li>`,e.doubled&&r`<li>${_(`Doubled`)}</li>`].filter(Boolean);return r`<div class="situation">
    ${d.length?r`<ul>
            ${d}
          </ul>`:n}
    <p>${h(`You <b>{yours}</b>, opponent <b>{theirs}</b>, playing to {target}`,l)}</p>
  </div>`}const D=(e,t)=>r`<div>
    <dt>${e}</dt>
    <dd>${t.length?C(t):_(`Nothing yet`)}</dd>
  </div>`;function O(e){let t=u(e).filter(({seat:t})=>t!==e.seat),n=e=>t.flatMap(({action:t,card:n})=>t===e&&n||[]),[r,i]=[n(`take`),n(`discard`)],a=r.filter(t=>![...e.cards,...e.discards].includes(t));return{took:r,threw:i,holds:[...new Set(a)]}}const k=({discards:e})=>e[e.length-1]??null,A=({history:e})=>e[e.length-1]?.[1]===`take`,j=({legal:e},t)=>e.some(e=>e.split(` `)[0]===t);function M({puzzle:{view:e},verdict:t},{play:n}){let i=k(e),c=(i,a,o,b)=>r`<div class="pile">
      <button
        aria-label=${a}
        ?disabled=${!!t||!j(e,i)}
        @click=${e=>e.detail<2&&n(i)}
      >
        ${o}</button
      ><span aria-hidden="true">${b}</span>
    </div>`;return r`<div class="piles">
    ${c(`draw`,g(`Stock, {count} left`,`Stock, {count} left`,e.stock),o(),h(`Stock {count}`,{count:r`<b>${e.stock}</b>`}))}
    ${c(`take`,i?_(`Discard pile, {card}`,{card:b(i)}):_(`Discard pile, empty`),i?a(i,{silent:!0}):r`<span class="card gap"></span>`,_(`Discards`))}
  </div>`}function N({puzzle:{view:e,hand:t},lifted:n,verdict:i},{lift:o}){let c=!i&&j(e,`discard`),l=t=>r`<button
      class=${t===e.drawn?`drawn`:``}
      aria-label=${b(t)}
      aria-pressed=${t===n}
      ?disabled=${!c}
      @click=${()=>o(t)}
    >
      ${a(t,{silent:!0})}
    </button>`;return r`<div class="puzzle-hand" role="group" aria-label=${_(`Your hand`)}>
    ${t.melds.map(e=>r`<span class="meld" role="group" aria-label=${_(`Meld`)}>${e.map(l)}</span>`)} ${t.unmelded.map(l)}
  </div>`}function P({puzzle:{view:t,hand:i},lifted:a},{play:o,refuse:b}){let c={take:m(`move`,`Take`),draw:m(`move`,`Draw`),pass:m(`move`,`Pass`),discard:m(`move`,`Discard`),knock:i.after[a??``]===0?_(`Gin!`):m(`move`,`Knock`),"big-gin":_(`Big gin!`)};return Object.entries(c).filter(([e])=>j(t,e)).map(([i,c])=>{let l=[`discard`,`knock`].includes(i)?`${i} ${a}`:i,u=t.legal.includes(l);return r`<button
        class="button ${u?`primary`:``}"
        aria-disabled=${u?n:`true`}
        @click=${()=>u?o(l):b(function(t,n){return n?n===t.drawn&&A(t)?_(`You just took that card.`):_(`Without the {card}, you have too much deadwood to knock.`,{card:e(n)}):_(`First tap the card to throw.`)}(t,a))}
      >
        ${c}
      </button>`})}function F({puzzle:{view:e},played:t,verdict:a,problem:o},{next:b},c){if(!a)return n;let l=k(e),u=p(S(a.move,l,{isGin:a.moves[0].deadwood===0})),d=a.right?t===a.move?_(`Right!`):_(`Right: nearly as good as the best`):_(`There was a better move`);return r`<section class="paper sheet verdict" data-right=${a.right}>
    <h2 id="verdict" tabindex="-1">${d}</h2>
    <p class="best-move">${h(`Best: <b>{move}</b>`,{move:u,b:i})}</p>
    <p class="why">${p(a.why)}</p>
    <p class="actions">
      <button class="button primary" @click=${b}>${_(`Next puzzle`)}</button>
      <a class="button" href=${T({cards:e.cards,top:k(e),dead:e.discards.slice(0,-1),theirs:O(e).holds,taken:A(e)?e.drawn:null,upcard:e.rules.oklahoma?e.upcard:null,stock:e.stock,scores:[e.scores[e.seat],e.scores[1-e.seat]],rules:e.rules},c.presets)}
        >${_(`Open in the analysis board`)}</a
      >
    </p>
    <p class="problem" role="alert">${o||n}</p>
    ${w(a,{top:l,played:t})}
  </section>`}const I=e=>({puzzle:e,lifted:null,played:null,verdict:null,problem:``}),L=e=>document.querySelector(e);v(async()=>{let i=await d(`/site`);if(!i.player&&(i.members_only||l()))return s((e=>y(_(`Start at the table`),e.members_only?_(`This site is for members. Sign in or give your entry code at the table, then come back.`):_(`Sign in or carry on as a guest at the table, then come back.`),r`<a class="button primary" href="/">${_(`Go to the table`)}</a>`))(i));i.player||await x(),function(i,a){let o=a,b=!1;function l(t){o={...o,...t},s(r`<div class="puzzle">
        ${function(t,i){let{puzzle:a,verdict:o,problem:b}=t,{view:c}=a;return r`<section class="puzzle-board" data-puzzle=${a.id}>
    ${E(a)}
    <div class="middle">
      ${M(t,i)}
      <dl>${D(_(`Your opponent took`),O(c).took)}</dl>
    </div>
    <h2 id="question" tabindex="-1">${p(function(t){let n=k(t);if(n&&j(t,`take`)){let r=e(n);return j(t,`pass`)?_(`Take the {card}, or pass?`,{card:r}):_(`Take the {card}, or draw?`,{card:r})}if(!t.drawn)return _(`What is your move?`);let r=e(t.drawn);return A(t)?_(`You took the {card}. What now?`,{card:r}):_(`You drew the {card}. What now?`,{card:r})}(c))}</h2>
    ${N(t,i)}
    <p class="deadwood">
      ${_(`Deadwood {points}`,{points:a.hand.after[t.lifted??``]??a.hand.count})}
    </p>
    ${o?n:r`<p class="actions">${P(t,i)}</p>`}
    <p class="problem" role="alert">${b&&!o?p(b):n}</p>
  </section>`}(o,h)}
        <div class="stack">
          ${F(o,h,i)} ${function(e){let{gin_bonus:t,undercut_bonus:i}=e.rules;return r`<section class="paper sheet cards-seen">
    <h2>${_(`This hand so far`)}</h2>
    <dl>
      ${D(_(`Your opponent threw`),O(e).threw)}
      ${e.discards.length?D(_(`In the discard pile`),e.discards):n}
    </dl>
    <p class="quiet small">
      ${_(`Cards are listed oldest first.`)}
      ${_(`The bonus is {gin} for gin, and {undercut} for an undercut.`,{gin:t,undercut:i})}
    </p>
  </section>`}(o.puzzle.view)}
        </div>
      </div>`)}async function u(e){if(!b){b=!0;try{await e()}catch(e){e instanceof t&&e.code===`not-found`?location.reload():l({problem:f(e)})}finally{b=!1}}}let h={lift(e){b||l({lifted:e===o.lifted?null:e,problem:``})},refuse:e=>l({problem:e}),play:e=>u(async()=>{l({played:e,verdict:await c(`/puzzles/${o.puzzle.id}`,{move:e}),problem:``}),history.replaceState({attempt:o},``),function(){let[e,t]=[L(`#question`),L(`#verdict`)];t.focus({preventScroll:!0});let{top:n}=t.getBoundingClientRect();n>e.getBoundingClientRect().top?e.scrollIntoView():n<0&&scrollTo(0,0)}()}),next:()=>u(async()=>{l(I(await d(`/puzzles/next`))),history.replaceState(null,``),L(`#question`).focus({preventScroll:!0}),scrollTo(0,0)})};l({})}(i,history.state?.attempt??I(await d(`/puzzles/next`)))});