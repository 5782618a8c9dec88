import{$ as e,$t as t,Mn as n,Nn as r,V as i,X as a,Y as o,Z as s,in as m,n as l,nn as u,tn as d,tt as f}from"../../../chunks/common.js";import{a as p,c,o as h}from"../../../chunks/page.js";import{_,markup as g,ngettext as v,pgettext as y}from"../../../lib/i18n.js";import{t as b}from"../../../chunks/address.js";import{i as x,r as S,t as C}from"../../../chunks/comparison.js";function w({view:e,own:t}){let{scores:a,seat:o,rules:s,knock_limit:m}=e,l={yours:a[o],theirs:a[1-o],target:s.target,b:i},u=m?_(`Knock at {limit}`,{limit:m}):_(`Gin only`),d=[t&&r`<li class="own-game">${_(`From one of your own games`)}</li>`,m!==10&&r`<li>${u}</li>`,e.doubled&&r`<li>${_(`Doubled`)}</li>`].filter(Boolean);return r`<div class="situation">
    ${d.length?r`<ul class="plain-list">
            ${d}
          </ul>`:n}
    <p>${g(`You <b>{yours}</b>, opponent <b>{theirs}</b>, playing to {target}`,l)}</p>
  </div>`}const T=(e,t)=>r`<div>
    <dt>${e}</dt>
    <dd>${t.length?S(t):_(`Nothing yet`)}</dd>
  </div>`;function E(e){let t=l(e).filter(({seat:t})=>t!==e.seat),n=e=>t.flatMap(({action:t,card:n})=>t===e&&n||[]),[r,i]=[n(`take`),n(`discard`)],a=r.filter(t=>![...e.cards,...e.discards].includes(t));return{took:r,threw:i,holds:[...new Set(a)]}}const D=({discards:e})=>e[e.length-1]??null,O=({history:e})=>e[e.length-1]?.[1]===`take`,k=({legal:e},t)=>e.some(e=>e.split(` `)[0]===t);function A({puzzle:{view:e},verdict:t},{play:n}){let i=D(e),m=(i,a,o,s)=>r`<div class="pile">
      <button
        aria-label=${a}
        ?disabled=${!!t||!k(e,i)}
        @click=${e=>e.detail<2&&n(i)}
      >
        ${o}</button
      ><span aria-hidden="true">${s}</span>
    </div>`;return r`<div class="piles">
    ${m(`draw`,v(`Stock, {count} left`,`Stock, {count} left`,e.stock),o(),g(`Stock {count}`,{count:r`<b>${e.stock}</b>`}))}
    ${m(`take`,i?_(`Discard pile, {card}`,{card:s(i)}):_(`Discard pile, empty`),i?a(i,{silent:!0}):r`<span class="card gap"></span>`,_(`Discards`))}
  </div>`}function j({puzzle:{view:e,hand:t},lifted:n,verdict:i},{lift:o}){let m=!i&&k(e,`discard`),l=t=>r`<button
      class=${t===e.drawn?`drawn`:``}
      aria-label=${s(t)}
      aria-pressed=${t===n}
      ?disabled=${!m}
      @click=${()=>o(t)}
    >
      ${a(t,{silent:!0})}
    </button>`;return r`<div class="puzzle-hand" role="group" aria-label=${_(`Your hand`)}>
    ${t.melds.map(e=>r`<span class="meld" role="group" aria-label=${_(`Meld`)}>${e.map(l)}</span>`)} ${t.unmelded.map(l)}
  </div>`}function M({puzzle:{view:t,hand:i},lifted:a},{play:o,refuse:s}){let m={take:y(`move`,`Take`),draw:y(`move`,`Draw`),pass:y(`move`,`Pass`),discard:y(`move`,`Discard`),knock:i.after[a??``]===0?_(`Gin!`):y(`move`,`Knock`),"big-gin":_(`Big gin!`)};return Object.entries(m).filter(([e])=>k(t,e)).map(([i,m])=>{let l=[`discard`,`knock`].includes(i)?`${i} ${a}`:i,u=t.legal.includes(l);return r`<button
        class="button ${u?`primary`:``}"
        aria-disabled=${u?n:`true`}
        @click=${()=>u?o(l):s(function(t,n){return n?n===t.drawn&&O(t)?_(`You just took that card.`):_(`Without the {card}, you have too much deadwood to knock.`,{card:e(n)}):_(`First tap the card to throw.`)}(t,a))}
      >
        ${m}
      </button>`})}function N({puzzle:{view:e},played:t,verdict:a,problem:o},{next:s},m){if(!a)return n;let l=D(e),u=f(x(a.move,l,{isGin:a.moves[0].deadwood===0})),d=a.right?t===a.move?_(`Right!`):_(`Right: nearly as good as the best`):_(`There was a better move`);return r`<section class="paper sheet verdict" data-right=${a.right}>
    <h2 id="verdict" tabindex="-1">${d}</h2>
    <p class="best-move">${g(`Best: <b>{move}</b>`,{move:u,b:i})}</p>
    <p class="why">${f(a.why)}</p>
    <p class="actions">
      <button class="button primary" @click=${s}>${_(`Next puzzle`)}</button>
      <a class="button" href=${b({cards:e.cards,top:D(e),dead:e.discards.slice(0,-1),theirs:E(e).holds,taken:O(e)?e.drawn:null,upcard:e.rules.oklahoma?e.upcard:null,stock:e.stock,scores:[e.scores[e.seat],e.scores[1-e.seat]],rules:e.rules},m.presets)}
        >${_(`Open in the analysis board`)}</a
      >
    </p>
    <p class="problem" role="alert">${o||n}</p>
    ${C(a,{top:l,played:t})}
  </section>`}const P=e=>({puzzle:e,lifted:null,played:null,verdict:null,problem:``}),F=e=>document.querySelector(e);p(async()=>{let i=await u(`/site`);await h(i)&&function(i,a){let o=a,s=!1;function l(t){o={...o,...t},c(r`<div class="puzzle">
        ${function(t,i){let{puzzle:a,verdict:o,problem:s}=t,{view:m}=a;return r`<section class="puzzle-board" data-puzzle=${a.id}>
    ${w(a)}
    <div class="middle">
      ${A(t,i)}
      <dl>${T(_(`Your opponent took`),E(m).took)}</dl>
    </div>
    <h2 id="question" tabindex="-1">${f(function(t){let n=D(t);if(n&&k(t,`take`)){let r=e(n);return k(t,`pass`)?_(`Take the {card}, or pass?`,{card:r}):_(`Take the {card}, or draw?`,{card:r})}if(!t.drawn)return _(`What is your move?`);let r=e(t.drawn);return O(t)?_(`You took the {card}. What now?`,{card:r}):_(`You drew the {card}. What now?`,{card:r})}(m))}</h2>
    ${j(t,i)}
    <p class="deadwood">
      ${_(`Deadwood {points}`,{points:a.hand.after[t.lifted??``]??a.hand.count})}
    </p>
    ${o?n:r`<p class="actions">${M(t,i)}</p>`}
    <p class="problem" role="alert">${s&&!o?f(s):n}</p>
  </section>`}(o,h)}
        <div class="stack">
          ${N(o,h,i)} ${function(e){let{gin_bonus:t,undercut_bonus:i}=e.rules;return r`<section class="paper sheet cards-seen">
    <h2>${_(`This hand so far`)}</h2>
    <dl>
      ${T(_(`Your opponent threw`),E(e).threw)}
      ${e.discards.length?T(_(`In the discard pile`),e.discards):n}
    </dl>
    <p class="quiet small">
      ${_(`Cards are listed oldest first.`)}
      ${_(`The bonus is {gin} for gin, and {undercut} for an undercut.`,{gin:t,undercut:i})}
    </p>
  </section>`}(o.puzzle.view)}
        </div>
      </div>`)}async function p(e){if(!s){s=!0;try{await e()}catch(e){e instanceof t&&e.code===`not-found`?location.reload():l({problem:d(e)})}finally{s=!1}}}let h={lift(e){s||l({lifted:e===o.lifted?null:e,problem:``})},refuse:e=>l({problem:e}),play:e=>p(async()=>{l({played:e,verdict:await m(`/puzzles/${o.puzzle.id}`,{move:e}),problem:``}),history.replaceState({attempt:o},``),function(){let[e,t]=[F(`#question`),F(`#verdict`)];t.focus({preventScroll:!0});let{top:n}=t.getBoundingClientRect();n>e.getBoundingClientRect().top?e.scrollIntoView():n<0&&scrollTo(0,0)}()}),next:()=>p(async()=>{l(P(await u(`/puzzles/next`))),history.replaceState(null,``),F(`#question`).focus({preventScroll:!0}),scrollTo(0,0)})};l({})}(i,history.state?.attempt??P(await u(`/puzzles/next`)))});