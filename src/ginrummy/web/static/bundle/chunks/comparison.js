import{Dn as e,On as t,Rt as n,Ut as r,Vt as i,c as a,d,s}from"./common.js";import{_,markup as l,pgettext as u}from"../lib/i18n.js";function o(e,t,{isGin:n=!1}={}){let[r,a]=e.split(` `);if(r===`pass`)return _(`Pass`);if(r===`draw`)return _(`Draw from the stock`);if(r===`big-gin`)return _(`Call big gin`);if(r===`take`)return t?_(`Take the {card}`,{card:i(t)}):_(`Take the top discard`);let d=i(a);return _(r===`discard`?`Discard the {card}`:n?`Go gin, discarding the {card}`:`Knock with the {card}`,{card:d})}const f=e=>t`<span class="small-card">${n(e)}</span>`,p=e=>t`<span class="small-cards">${e.map(f)}</span>`,m=({card:e,chance:n})=>t`<li>${f(e)} ${a(n)}</li>`;function h({known:n,likely:r}){let i=t`<div>
    <p>${_(`Known to be there`)}</p>
    ${p(n)}
  </div>`,a=t`<div>
    <p>${_(`Hank’s best guesses`)}</p>
    <ul class="likely-cards">
      ${r.map(m)}
    </ul>
  </div>`,d=t`<p>${_(`No card is known to be there, and none stands out as likely.`)}</p>`;return t`<div class="other-hand">
    <h3>${_(`The other hand`)}</h3>
    ${n.length?i:e} ${r.length?a:e}
    ${n.length||r.length?e:d}
  </div>`}const g=({move:e,then:t,ends_hand:n})=>!n&&(t??e).startsWith(`discard`),c=e=>t`<span class="remark">${e}</span>`,v=e=>t`<strong>${e}</strong>`;function y({moves:e,rival:t},n){let r=[...new Set([e[0],n,e.find(({move:e})=>e===t),...e])].filter(Boolean).slice(0,3);return e.filter(e=>r.includes(e))}function b(n,{top:a=null,played:f=null}={}){let p=n.moves.find(({move:e})=>f&&e===d(f)),m=y(n,p),[b]=m,T=m.filter(({ends_hand:e})=>!e),E=T.length>0,D=T.some(({gin:e})=>e.length),O=m.some(g),k=n=>{let{move:d,then:s,deadwood:l}=n,f=l===0;return t`<th scope="col" class=${n===b?`best`:``} data-move=${d}>
      <span class="tags">
        ${n===b?t`<span class="best-tag">${_(`Best`)}</span>`:e}
        ${n===p?t`<span class="own-tag">${u(`move`,`Yours`)}</span>`:e}
      </span>
      ${r(o(d,a,{isGin:f}))}
      ${s?t`<span class="remark">${r(function(e,t){let[n,r]=e.split(` `),a=i(r);return _(n===`discard`?`then discard the {card}`:t?`then go gin, discarding the {card}`:`then knock with the {card}`,{card:a})}(s,f))}</span>`:e}
    </th>`},A=(e,n,r)=>t`<tbody data-measure=${e}>
      <tr>
        <th scope="rowgroup" colspan=${m.length}>${n}</th>
      </tr>
      <tr>
        ${m.map(e=>t`<td class=${e===b?`best`:``}>${r(e)}</td>`)}
      </tr>
    </tbody>`;return t`<div class="comparison">
    <table aria-label=${_(`The moves compared`)}>
      <thead>
        <tr>
          ${m.map(k)}
        </tr>
      </thead>
      ${A(`chance`,_(`Chance to win the game`),function(e){if(e===b)return s(b.chance);let t=e.shrunk_cost;return t>=.05?s(-t/100):c(e.mistake?_(`A mistake that no longer matters`):_(`About the same`))})}
      ${A(`deadwood`,_(`Deadwood`),x)}
      ${E?A(`outs`,_(`Outs`),e=>S(e,e.outs)):e}
      ${D?A(`gin`,_(`Gin cards`),C):e}
      ${O?A(`danger`,_(`Danger`),w):e}
    </table>
    <div class="comparison-key">
      ${E?t`<p>${l(`<b>Outs</b> are unseen cards that would meld some of your deadwood.`,{b:v})}</p>`:e}
      ${D?t`<p>${l(`<b>Gin cards</b> would give you gin.`,{b:v})}</p>`:e}
      ${O?t`<p>${l(`<b>Danger</b> is the chance that your discard melds in the other hand.`,{b:v})}</p>`:e}
    </div>
    ${h(n.other_hand)}
  </div>`}const x=({move:e,deadwood:n})=>e===`draw`?t`${n} ${c(_(`before the draw`))}`:n;function S(e,n){return e.ends_hand?c(_(`The hand ends`)):n.length?t`${n.length} ${p(n)}`:0}const C=e=>e.deadwood||e.ends_hand?S(e,e.gin):c(_(`Any card`));function w(e){return g(e)?a(e.danger):c(e.ends_hand?_(`The hand ends`):_(`No discard yet`))}export{o as i,f as n,p as r,b as t};