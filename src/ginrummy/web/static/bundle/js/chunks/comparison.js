import{En as e,It as t,Tn as n,Vt as r,l,zt as a}from"./common.js";import{_,markup as s,pgettext as c}from"../lib/i18n.js";import{n as i,t as u}from"./percent.js";function d(e,t,{isGin:n=!1}={}){let[r,l]=e.split(` `);if(r===`pass`)return _(`Pass`);if(r===`draw`)return _(`Draw from the stock`);if(r===`big-gin`)return _(`Call big gin`);if(r===`take`)return t?_(`Take the {card}`,{card:a(t)}):_(`Take the top discard`);let s=a(l);return _(r===`discard`?`Discard the {card}`:n?`Go gin, discarding the {card}`:`Knock with the {card}`,{card:s})}const f=n=>e`<span class="small-card">${t(n)}</span>`,p=t=>e`<span class="small-cards">${t.map(f)}</span>`,m=({card:t,chance:n})=>e`<li>${f(t)} ${i(n)}</li>`;function h({known:t,likely:r}){let l=e`<div>
    <p>${_(`Known to be there`)}</p>
    ${p(t)}
  </div>`,a=e`<div>
    <p>${_(`Hank’s best guesses`)}</p>
    <ul class="likely-cards">
      ${r.map(m)}
    </ul>
  </div>`,s=e`<p>${_(`No card is known to be there, and none stands out as likely.`)}</p>`;return e`<div class="other-hand">
    <h3>${_(`The other hand`)}</h3>
    ${t.length?l:n} ${r.length?a:n}
    ${t.length||r.length?n:s}
  </div>`}const g=({move:e,then:t,ends_hand:n})=>!n&&(t??e).startsWith(`discard`),o=t=>e`<span class="remark">${t}</span>`,v=t=>e`<strong>${t}</strong>`;function y({moves:e,rival:t},n){let r=[...new Set([e[0],n,e.find(({move:e})=>e===t),...e])].filter(Boolean).slice(0,3);return e.filter(e=>r.includes(e))}function b(t,{top:i=null,played:f=null}={}){let p=t.moves.find(({move:e})=>f&&e===l(f)),m=y(t,p),[b]=m,T=m.filter(({ends_hand:e})=>!e),E=T.length>0,D=T.some(({gin:e})=>e.length),O=m.some(g),k=t=>{let{move:l,then:s,deadwood:u}=t,f=u===0;return e`<th scope="col" class=${t===b?`best`:``} data-move=${l}>
      <span class="tags">
        ${t===b?e`<span class="best-tag">${_(`Best`)}</span>`:n}
        ${t===p?e`<span class="own-tag">${c(`move`,`Yours`)}</span>`:n}
      </span>
      ${r(d(l,i,{isGin:f}))}
      ${s?e`<span class="remark">${r(function(e,t){let[n,r]=e.split(` `),l=a(r);return _(n===`discard`?`then discard the {card}`:t?`then go gin, discarding the {card}`:`then knock with the {card}`,{card:l})}(s,f))}</span>`:n}
    </th>`},A=(t,n,r)=>e`<tbody data-measure=${t}>
      <tr>
        <th scope="rowgroup" colspan=${m.length}>${n}</th>
      </tr>
      <tr>
        ${m.map(t=>e`<td class=${t===b?`best`:``}>${r(t)}</td>`)}
      </tr>
    </tbody>`;return e`<div class="comparison">
    <table aria-label=${_(`The moves compared`)}>
      <thead>
        <tr>
          ${m.map(k)}
        </tr>
      </thead>
      ${A(`chance`,_(`Chance to win the game`),function(e){if(e===b)return u(b.chance);let t=e.shrunk_cost;return t>=.05?u(-t/100):o(e.mistake?_(`A mistake that no longer matters`):_(`About the same`))})}
      ${A(`deadwood`,_(`Deadwood`),x)}
      ${E?A(`outs`,_(`Outs`),e=>S(e,e.outs)):n}
      ${D?A(`gin`,_(`Gin cards`),C):n}
      ${O?A(`danger`,_(`Danger`),w):n}
    </table>
    <div class="comparison-key">
      ${E?e`<p>${s(`<b>Outs</b> are unseen cards that would meld some of your deadwood.`,{b:v})}</p>`:n}
      ${D?e`<p>${s(`<b>Gin cards</b> would give you gin.`,{b:v})}</p>`:n}
      ${O?e`<p>${s(`<b>Danger</b> is the chance that your discard melds in the other hand.`,{b:v})}</p>`:n}
    </div>
    ${h(t.other_hand)}
  </div>`}const x=({move:t,deadwood:n})=>t===`draw`?e`${n} ${o(_(`before the draw`))}`:n;function S(t,n){return t.ends_hand?o(_(`The hand ends`)):n.length?e`${n.length} ${p(n)}`:0}const C=e=>e.deadwood||e.ends_hand?S(e,e.gin):o(_(`Any card`));function w(e){return g(e)?i(e.danger):o(e.ends_hand?_(`The hand ends`):_(`No discard yet`))}export{d as i,f as n,p as r,b as t};