import{Mn as e,Rt as t,Ut as n,Vt as r,a,jn as i,m,p}from"./common.js";import{_,markup as l,pgettext as u}from"../lib/i18n.js";function d(e,t,{isGin:n=!1}={}){let[a,i]=e.split(` `);if(a===`pass`)return _(`Pass`);if(a===`draw`)return _(`Draw from the stock`);if(a===`big-gin`)return _(`Call big gin`);if(a===`take`)return t?_(`Take the {card}`,{card:r(t)}):_(`Take the top discard`);let m=r(i);return _(a===`discard`?`Discard the {card}`:n?`Go gin, discarding the {card}`:`Knock with the {card}`,{card:m})}const f=n=>e`<span class="small-card">${t(n)}</span>`,s=t=>e`<span class="small-cards">${t.map(f)}</span>`,o=({card:t,chance:n})=>e`<li>${f(t)} ${m(n)}</li>`;function h({known:t,likely:n}){let r=e`<div>
    <p>${_(`Known to be there`)}</p>
    ${s(t)}
  </div>`,a=e`<div>
    <p>${_(`Hank’s best guesses`)}</p>
    <ul class="likely-cards">
      ${n.map(o)}
    </ul>
  </div>`,m=e`<p>${_(`No card is known to be there, and none stands out as likely.`)}</p>`;return e`<div class="other-hand">
    <h3>${_(`The other hand`)}</h3>
    ${t.length?r:i} ${n.length?a:i}
    ${t.length||n.length?i:m}
  </div>`}const g=({move:e,then:t,ends_hand:n})=>!n&&(t??e).startsWith(`discard`),c=t=>e`<span class="remark">${t}</span>`,v=t=>e`<strong>${t}</strong>`;function y({moves:e,rival:t},n){let r=[...new Set([e[0],n,e.find(({move:e})=>e===t),...e])].filter(Boolean).slice(0,3);return e.filter(e=>r.includes(e))}function b(t,{top:m=null,played:f=null}={}){let s=t.moves.find(({move:e})=>f&&e===a(f)),o=y(t,s),[b]=o,T=o.filter(({ends_hand:e})=>!e),E=T.length>0,D=T.some(({gin:e})=>e.length),O=o.some(g),k=t=>{let{move:a,then:p,deadwood:l}=t,f=l===0;return e`<th scope="col" class=${t===b?`best`:``} data-move=${a}>
      <span class="tags">
        ${t===b?e`<span class="best-tag">${_(`Best`)}</span>`:i}
        ${t===s?e`<span class="own-tag">${u(`move`,`Yours`)}</span>`:i}
      </span>
      ${n(d(a,m,{isGin:f}))}
      ${p?e`<span class="remark">${n(function(e,t){let[n,a]=e.split(` `),i=r(a);return _(n===`discard`?`then discard the {card}`:t?`then go gin, discarding the {card}`:`then knock with the {card}`,{card:i})}(p,f))}</span>`:i}
    </th>`},A=(t,n,r)=>e`<tbody data-measure=${t}>
      <tr>
        <th scope="rowgroup" colspan=${o.length}>${n}</th>
      </tr>
      <tr>
        ${o.map(t=>e`<td class=${t===b?`best`:``}>${r(t)}</td>`)}
      </tr>
    </tbody>`;return e`<div class="comparison">
    <table aria-label=${_(`The moves compared`)}>
      <thead>
        <tr>
          ${o.map(k)}
        </tr>
      </thead>
      ${A(`chance`,_(`Chance to win the game`),function(e){if(e===b)return p(b.chance);let t=e.shrunk_cost;return t>=.05?p(-t/100):c(e.mistake?_(`A mistake that no longer matters`):_(`About the same`))})}
      ${A(`deadwood`,_(`Deadwood`),x)}
      ${E?A(`outs`,_(`Outs`),e=>S(e,e.outs)):i}
      ${D?A(`gin`,_(`Gin cards`),C):i}
      ${O?A(`danger`,_(`Danger`),w):i}
    </table>
    <div class="comparison-key">
      ${E?e`<p>${l(`<b>Outs</b> are unseen cards that would meld some of your deadwood.`,{b:v})}</p>`:i}
      ${D?e`<p>${l(`<b>Gin cards</b> would give you gin.`,{b:v})}</p>`:i}
      ${O?e`<p>${l(`<b>Danger</b> is the chance that your discard melds in the other hand.`,{b:v})}</p>`:i}
    </div>
    ${h(t.other_hand)}
  </div>`}const x=({move:t,deadwood:n})=>t===`draw`?e`${n} ${c(_(`before the draw`))}`:n;function S(t,n){return t.ends_hand?c(_(`The hand ends`)):n.length?e`${n.length} ${s(n)}`:0}const C=e=>e.deadwood||e.ends_hand?S(e,e.gin):c(_(`Any card`));function w(e){return g(e)?m(e.danger):c(e.ends_hand?_(`The hand ends`):_(`No discard yet`))}export{d as i,f as n,s as r,b as t};