import{$ as e,$t as t,Mn as n,Nn as r,V as i,X as a,Y as o,Z as x,in as c,kt as l,n as u,nn as d,tn as f,tt as p,z as m}from"../../../chunks/common.js";import{_,markup as g,ngettext as h,pgettext as v}from"../../../lib/i18n.js";import{a as y,i as b,s,t as S}from"../../../chunks/page.js";import{t as C}from"../../../chunks/address.js";import{i as w,r as T,t as E}from"../../../chunks/comparison.js";function D({view:e,own:t}){let{scores:a,seat:o,rules:x,knock_limit:c}=e,l={yours:a[o],theirs:a[1-o],target:x.target,b:i},u=c?_(`Knock at {limit}`,{limit:c}):_(`Gin only`),d=[t&&r`<li class="own-game">${_(`From one of your own games`)}</li>`,c!==10&&r`<li>${u}</li>`,e.doubled&&r`<li>${_(`Doubled`)}</li>`].filter(Boolean);return r`<div class="situation">
    ${d.length?r`<ul class="plain-list">
            ${d}
          </ul>`:n}
    <p>${g(`You <b>{yours}</b>, opponent <b>{theirs}</b>, playing to {target}`,l)}</p>
  </div>`}const O=(e,t)=>r`<div>
    <dt>${e}</dt>
    <dd>${t.length?T(t):_(`Nothing yet`)}</dd>
  </div>`;function k(e){let t=u(e).filter(({seat:t})=>t!==e.seat),n=e=>t.flatMap(({action:t,card:n})=>t===e&&n||[]),[r,i]=[n(`take`),n(`discard`)],a=r.filter(t=>![...e.cards,...e.discards].includes(t));return{took:r,threw:i,holds:[...new Set(a)]}}const A=({discards:e})=>e[e.length-1]??null,j=({history:e})=>e[e.length-1]?.[1]===`take`,M=({legal:e},t)=>e.some(e=>e.split(` `)[0]===t);function N({puzzle:{view:e},verdict:t},{play:n}){let i=A(e),c=(i,a,o,x)=>r`<div class="pile">
      <button
        aria-label=${a}
        ?disabled=${!!t||!M(e,i)}
        @click=${e=>e.detail<2&&n(i)}
      >
        ${o}</button
      ><span aria-hidden="true">${x}</span>
    </div>`;return r`<div class="piles">
    ${c(`draw`,h(`Stock, {count} left`,`Stock, {count} left`,e.stock),o(),g(`Stock {count}`,{count:r`<b>${e.stock}</b>`}))}
    ${c(`take`,i?_(`Discard pile, {card}`,{card:x(i)}):_(`Discard pile, empty`),i?a(i,{silent:!0}):r`<span class="card gap"></span>`,_(`Discards`))}
  </div>`}function P({puzzle:{view:e,hand:t},lifted:n,verdict:i},{lift:o}){let c=!i&&M(e,`discard`),l=t=>r`<button
      class=${t===e.drawn?`drawn`:``}
      aria-label=${x(t)}
      aria-pressed=${t===n}
      ?disabled=${!c}
      @click=${()=>o(t)}
    >
      ${a(t,{silent:!0})}
    </button>`;return r`<div class="puzzle-hand" role="group" aria-label=${_(`Your hand`)}>
    ${t.melds.map(e=>r`<span class="meld" role="group" aria-label=${_(`Meld`)}>${e.map(l)}</span>`)} ${t.unmelded.map(l)}
  </div>`}function F({puzzle:{view:t,hand:i},lifted:a},{play:o,refuse:x}){let c={take:v(`move`,`Take`),draw:v(`move`,`Draw`),pass:v(`move`,`Pass`),discard:v(`move`,`Discard`),knock:i.after[a??``]===0?_(`Gin!`):v(`move`,`Knock`),"big-gin":_(`Big gin!`)};return Object.entries(c).filter(([e])=>M(t,e)).map(([i,c])=>{let l=[`discard`,`knock`].includes(i)?`${i} ${a}`:i,u=t.legal.includes(l);return r`<button
        class="button ${u?`primary`:``}"
        aria-disabled=${u?n:`true`}
        @click=${()=>u?o(l):x(function(t,n){return n?n===t.drawn&&j(t)?_(`You just took that card.`):_(`Without the {card}, you have too much deadwood to knock.`,{card:e(n)}):_(`First tap the card to throw.`)}(t,a))}
      >
        ${c}
      </button>`})}function I({puzzle:{view:e},played:t,verdict:a,problem:o},{next:x},c){if(!a)return n;let l=A(e),u=p(w(a.move,l,{isGin:a.moves[0].deadwood===0})),d=a.right?t===a.move?_(`Right!`):_(`Right: nearly as good as the best`):_(`There was a better move`);return r`<section class="paper sheet verdict" data-right=${a.right}>
    <h2 id="verdict" tabindex="-1">${d}</h2>
    <p class="best-move">${g(`Best: <b>{move}</b>`,{move:u,b:i})}</p>
    <p class="why">${p(a.why)}</p>
    <p class="actions">
      <button class="button primary" @click=${x}>${_(`Next puzzle`)}</button>
      <a class="button" href=${C({cards:e.cards,top:A(e),dead:e.discards.slice(0,-1),theirs:k(e).holds,taken:j(e)?e.drawn:null,upcard:e.rules.oklahoma?e.upcard:null,stock:e.stock,scores:[e.scores[e.seat],e.scores[1-e.seat]],rules:e.rules},c.presets)}
        >${_(`Open in the analysis board`)}</a
      >
    </p>
    <p class="problem" role="alert">${o||n}</p>
    ${E(a,{top:l,played:t})}
  </section>`}const L=e=>({puzzle:e,lifted:null,played:null,verdict:null,problem:``}),R=e=>document.querySelector(e);y(async()=>{let i=await d(`/site`);if(!i.player&&(i.members_only||l()))return s((e=>b(_(`Start at the table`),e.members_only?_(`This site is for members. Sign in or give your entry code at the table, then come back.`):_(`Sign in or carry on as a guest at the table, then come back.`),m(`/`,_(`Go to the table`),`button primary`)))(i));i.player||await S(),function(i,a){let o=a,x=!1;function l(t){o={...o,...t},s(r`<div class="puzzle">
        ${function(t,i){let{puzzle:a,verdict:o,problem:x}=t,{view:c}=a;return r`<section class="puzzle-board" data-puzzle=${a.id}>
    ${D(a)}
    <div class="middle">
      ${N(t,i)}
      <dl>${O(_(`Your opponent took`),k(c).took)}</dl>
    </div>
    <h2 id="question" tabindex="-1">${p(function(t){let n=A(t);if(n&&M(t,`take`)){let r=e(n);return M(t,`pass`)?_(`Take the {card}, or pass?`,{card:r}):_(`Take the {card}, or draw?`,{card:r})}if(!t.drawn)return _(`What is your move?`);let r=e(t.drawn);return j(t)?_(`You took the {card}. What now?`,{card:r}):_(`You drew the {card}. What now?`,{card:r})}(c))}</h2>
    ${P(t,i)}
    <p class="deadwood">
      ${_(`Deadwood {points}`,{points:a.hand.after[t.lifted??``]??a.hand.count})}
    </p>
    ${o?n:r`<p class="actions">${F(t,i)}</p>`}
    <p class="problem" role="alert">${x&&!o?p(x):n}</p>
  </section>`}(o,m)}
        <div class="stack">
          ${I(o,m,i)} ${function(e){let{gin_bonus:t,undercut_bonus:i}=e.rules;return r`<section class="paper sheet cards-seen">
    <h2>${_(`This hand so far`)}</h2>
    <dl>
      ${O(_(`Your opponent threw`),k(e).threw)}
      ${e.discards.length?O(_(`In the discard pile`),e.discards):n}
    </dl>
    <p class="quiet small">
      ${_(`Cards are listed oldest first.`)}
      ${_(`The bonus is {gin} for gin, and {undercut} for an undercut.`,{gin:t,undercut:i})}
    </p>
  </section>`}(o.puzzle.view)}
        </div>
      </div>`)}async function u(e){if(!x){x=!0;try{await e()}catch(e){e instanceof t&&e.code===`not-found`?location.reload():l({problem:f(e)})}finally{x=!1}}}let m={lift(e){x||l({lifted:e===o.lifted?null:e,problem:``})},refuse:e=>l({problem:e}),play:e=>u(async()=>{l({played:e,verdict:await c(`/puzzles/${o.puzzle.id}`,{move:e}),problem:``}),history.replaceState({attempt:o},``),function(){let[e,t]=[R(`#question`),R(`#verdict`)];t.focus({preventScroll:!0});let{top:n}=t.getBoundingClientRect();n>e.getBoundingClientRect().top?e.scrollIntoView():n<0&&scrollTo(0,0)}()}),next:()=>u(async()=>{l(L(await d(`/puzzles/next`))),history.replaceState(null,``),R(`#question`).focus({preventScroll:!0}),scrollTo(0,0)})};l({})}(i,history.state?.attempt??L(await d(`/puzzles/next`)))});