import{$ as e,Mn as t,Nn as n,V as r,X as a,i,tt as o}from"./common.js";import{_,exactPercent as c,markup as l,percent as u,pgettext as d}from"../lib/i18n.js";function f(t,n,{isGin:r=!1}={}){let[a,i]=t.split(` `);if(a===`pass`)return _(`Pass`);if(a===`draw`)return _(`Draw from the stock`);if(a===`big-gin`)return _(`Call big gin`);if(a===`take`)return n?_(`Take the {card}`,{card:e(n)}):_(`Take the top discard`);let o=e(i);return _(a===`discard`?`Discard the {card}`:r?`Go gin, discarding the {card}`:`Knock with the {card}`,{card:o})}const p=({move:e,then:t,ends_hand:n})=>!n&&(t??e).startsWith(`discard`),m=e=>n`<span class="remark">${e}</span>`;function h({moves:e,rival:t},n){let r=[...new Set([e[0],n,e.find(({move:e})=>e===t),...e])].filter(Boolean).slice(0,3);return e.filter(e=>r.includes(e))}function g(a,{top:u=null,played:g=null}={}){let x=a.moves.find(({move:e})=>g&&e===i(g)),C=h(a,x),[w]=C,T=C.filter(({ends_hand:e})=>!e),E=T.length>0,D=T.some(({gin:e})=>e.length),O=C.some(p),k=r=>{let{move:a,then:i,deadwood:c}=r,l=c===0;return n`<th scope="col" class=${r===w?`best`:``} data-move=${a}>
      <span class="tags">
        ${r===w?n`<span class="best-tag">${_(`Best`)}</span>`:t}
        ${r===x?n`<span class="own-tag">${d(`move`,`Yours`)}</span>`:t}
      </span>
      ${o(f(a,u,{isGin:l}))}
      ${i?n`<span class="remark">${o(function(t,n){let[r,a]=t.split(` `),i=e(a);return _(r===`discard`?`then discard the {card}`:n?`then go gin, discarding the {card}`:`then knock with the {card}`,{card:i})}(i,l))}</span>`:t}
    </th>`},A=(e,t,r)=>n`<tbody data-measure=${e}>
      <tr>
        <th scope="rowgroup" colspan=${C.length}>${t}</th>
      </tr>
      <tr>
        ${C.map(e=>n`<td class=${e===w?`best`:``}>${r(e)}</td>`)}
      </tr>
    </tbody>`;return n`<div class="comparison">
    <table aria-label=${_(`The moves compared`)}>
      <thead>
        <tr>
          ${C.map(k)}
        </tr>
      </thead>
      ${A(`chance`,_(`Chance to win the game`),function(e){if(e===w)return c(w.chance);let t=e.shrunk_cost;return t>=.05?c(-t/100):m(e.mistake?_(`A mistake that no longer matters`):_(`About the same`))})}
      ${A(`deadwood`,_(`Deadwood`),s)}
      ${E?A(`outs`,_(`Outs`),e=>v(e,e.outs)):t}
      ${D?A(`gin`,_(`Gin cards`),y):t}
      ${O?A(`danger`,_(`Danger`),b):t}
    </table>
    <div class="comparison-key">
      ${E?n`<p>${l(`<b>Outs</b> are unseen cards that would meld some of your deadwood.`,{b:r})}</p>`:t}
      ${D?n`<p>${l(`<b>Gin cards</b> would give you gin.`,{b:r})}</p>`:t}
      ${O?n`<p>${l(`<b>Danger</b> is the chance that your discard melds in the other hand.`,{b:r})}</p>`:t}
    </div>
    ${S(a.other_hand)}
  </div>`}const s=({move:e,deadwood:t})=>e===`draw`?n`${t} ${m(_(`before the draw`))}`:t;function v(e,t){return e.ends_hand?m(_(`The hand ends`)):t.length?n`${t.length} ${w(t)}`:0}const y=e=>e.deadwood||e.ends_hand?v(e,e.gin):m(_(`Any card`));function b(e){return p(e)?u(e.danger):m(e.ends_hand?_(`The hand ends`):_(`No discard yet`))}const x=({card:e,chance:t})=>n`<li>${C(e)} ${u(t)}</li>`;function S({known:e,likely:r}){let a=n`<div>
    <p>${_(`Known to be there`)}</p>
    ${w(e)}
  </div>`,i=n`<div>
    <p>${_(`Hank’s best guesses`)}</p>
    <ul class="likely-cards plain-list">
      ${r.map(x)}
    </ul>
  </div>`,o=n`<p>${_(`No card is known to be there, and none stands out as likely.`)}</p>`;return n`<div class="other-hand">
    <h3>${_(`The other hand`)}</h3>
    ${e.length?a:t} ${r.length?i:t}
    ${e.length||r.length?t:o}
  </div>`}const C=e=>n`<span class="small-card">${a(e)}</span>`,w=e=>n`<span class="small-cards">${e.map(C)}</span>`;export{f as i,C as n,w as r,g as t};