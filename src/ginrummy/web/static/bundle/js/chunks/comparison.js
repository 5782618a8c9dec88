import{Bt as e,Ft as t,Rt as i,Tn as r,l,wn as a}from"./common.js";import{_,markup as s,pgettext as c}from"../lib/i18n.js";import{n,t as u}from"./percent.js";function d(e,t,{isGin:r=!1}={}){let[l,a]=e.split(` `);if(l===`pass`)return _(`Pass`);if(l===`draw`)return _(`Draw from the stock`);if(l===`big-gin`)return _(`Call big gin`);if(l===`take`)return t?_(`Take the {card}`,{card:i(t)}):_(`Take the top discard`);let s=i(a);return _(l===`discard`?`Discard the {card}`:r?`Go gin, discarding the {card}`:`Knock with the {card}`,{card:s})}const f=e=>r`<span class="small-card">${t(e)}</span>`,p=e=>r`<span class="small-cards">${e.map(f)}</span>`,m=({card:e,chance:t})=>r`<li>${f(e)} ${n(t)}</li>`;function h({known:e,likely:t}){let i=r`<div>
    <p>${_(`Known to be there`)}</p>
    ${p(e)}
  </div>`,l=r`<div>
    <p>${_(`Hank’s best guesses`)}</p>
    <ul class="likely-cards">
      ${t.map(m)}
    </ul>
  </div>`,s=r`<p>${_(`No card is known to be there, and none stands out as likely.`)}</p>`;return r`<div class="other-hand">
    <h3>${_(`The other hand`)}</h3>
    ${e.length?i:a} ${t.length?l:a}
    ${e.length||t.length?a:s}
  </div>`}const g=({move:e,then:t,ends_hand:i})=>!i&&(t??e).startsWith(`discard`),o=e=>r`<span class="remark">${e}</span>`,v=e=>r`<strong>${e}</strong>`;function y({moves:e,rival:t},i){let r=[...new Set([e[0],i,e.find(({move:e})=>e===t),...e])].filter(Boolean).slice(0,3);return e.filter(e=>r.includes(e))}function b(t,{top:n=null,played:f=null}={}){let p=t.moves.find(({move:e})=>f&&e===l(f)),m=y(t,p),[b]=m,T=m.filter(({ends_hand:e})=>!e),E=T.length>0,D=T.some(({gin:e})=>e.length),O=m.some(g),k=t=>{let{move:l,then:s,deadwood:u}=t,f=u===0;return r`<th scope="col" class=${t===b?`best`:``} data-move=${l}>
      <span class="tags">
        ${t===b?r`<span class="best-tag">${_(`Best`)}</span>`:a}
        ${t===p?r`<span class="own-tag">${c(`move`,`Yours`)}</span>`:a}
      </span>
      ${e(d(l,n,{isGin:f}))}
      ${s?r`<span class="remark">${e(function(e,t){let[r,l]=e.split(` `),a=i(l);return _(r===`discard`?`then discard the {card}`:t?`then go gin, discarding the {card}`:`then knock with the {card}`,{card:a})}(s,f))}</span>`:a}
    </th>`},A=(e,t,i)=>r`<tbody data-measure=${e}>
      <tr>
        <th scope="rowgroup" colspan=${m.length}>${t}</th>
      </tr>
      <tr>
        ${m.map(e=>r`<td class=${e===b?`best`:``}>${i(e)}</td>`)}
      </tr>
    </tbody>`;return r`<div class="comparison">
    <table aria-label=${_(`The moves compared`)}>
      <thead>
        <tr>
          ${m.map(k)}
        </tr>
      </thead>
      ${A(`chance`,_(`Chance to win the game`),function(e){if(e===b)return u(b.chance);let t=e.shrunk_cost;return t>=.05?u(-t/100):o(e.mistake?_(`A mistake that no longer matters`):_(`About the same`))})}
      ${A(`deadwood`,_(`Deadwood`),x)}
      ${E?A(`outs`,_(`Outs`),e=>S(e,e.outs)):a}
      ${D?A(`gin`,_(`Gin cards`),C):a}
      ${O?A(`danger`,_(`Danger`),w):a}
    </table>
    <div class="comparison-key">
      ${E?r`<p>${s(`<b>Outs</b> are unseen cards that would meld some of your deadwood.`,{b:v})}</p>`:a}
      ${D?r`<p>${s(`<b>Gin cards</b> would give you gin.`,{b:v})}</p>`:a}
      ${O?r`<p>${s(`<b>Danger</b> is the chance that your discard melds in the other hand.`,{b:v})}</p>`:a}
    </div>
    ${h(t.other_hand)}
  </div>`}const x=({move:e,deadwood:t})=>e===`draw`?r`${t} ${o(_(`before the draw`))}`:t;function S(e,t){return e.ends_hand?o(_(`The hand ends`)):t.length?r`${t.length} ${p(t)}`:0}const C=e=>e.deadwood||e.ends_hand?S(e,e.gin):o(_(`Any card`));function w(e){return g(e)?n(e.danger):o(e.ends_hand?_(`The hand ends`):_(`No discard yet`))}export{d as i,f as n,p as r,b as t};