import{Cn as e,Lt as t,Pt as n,l,wn as i,zt as a}from"./common.js";import{_,markup as s,pgettext as c}from"../lib/i18n.js";import{n as r,t as u}from"./percent.js";function d(e,n,{isGin:l=!1}={}){let[i,a]=e.split(` `);if(i===`pass`)return _(`Pass`);if(i===`draw`)return _(`Draw from the stock`);if(i===`big-gin`)return _(`Call big gin`);if(i===`take`)return n?_(`Take the {card}`,{card:t(n)}):_(`Take the top discard`);let s=t(a);return _(i===`discard`?`Discard the {card}`:l?`Go gin, discarding the {card}`:`Knock with the {card}`,{card:s})}const f=e=>i`<span class="small-card">${n(e)}</span>`,p=e=>i`<span class="small-cards">${e.map(f)}</span>`,m=({card:e,chance:t})=>i`<li>${f(e)} ${r(t)}</li>`;function h({known:t,likely:n}){let l=i`<div>
    <p>${_(`Known to be there`)}</p>
    ${p(t)}
  </div>`,a=i`<div>
    <p>${_(`Hank’s best guesses`)}</p>
    <ul class="likely-cards">
      ${n.map(m)}
    </ul>
  </div>`,s=i`<p>${_(`No card is known to be there, and none stands out as likely.`)}</p>`;return i`<div class="other-hand">
    <h3>${_(`The other hand`)}</h3>
    ${t.length?l:e} ${n.length?a:e}
    ${t.length||n.length?e:s}
  </div>`}const g=({move:e,then:t,ends_hand:n})=>!n&&(t??e).startsWith(`discard`),o=e=>i`<span class="remark">${e}</span>`,v=e=>i`<strong>${e}</strong>`;function y({moves:e,rival:t},n){let l=[...new Set([e[0],n,e.find(({move:e})=>e===t),...e])].filter(Boolean).slice(0,3);return e.filter(e=>l.includes(e))}function b(n,{top:r=null,played:f=null}={}){let p=n.moves.find(({move:e})=>f&&e===l(f)),m=y(n,p),[b]=m,T=m.filter(({ends_hand:e})=>!e),E=T.length>0,D=T.some(({gin:e})=>e.length),O=m.some(g),k=n=>{let{move:l,then:s,deadwood:u}=n,f=u===0;return i`<th scope="col" class=${n===b?`best`:``} data-move=${l}>
      <span class="tags">
        ${n===b?i`<span class="best-tag">${_(`Best`)}</span>`:e}
        ${n===p?i`<span class="own-tag">${c(`move`,`Yours`)}</span>`:e}
      </span>
      ${a(d(l,r,{isGin:f}))}
      ${s?i`<span class="remark">${a(function(e,n){let[l,i]=e.split(` `),a=t(i);return _(l===`discard`?`then discard the {card}`:n?`then go gin, discarding the {card}`:`then knock with the {card}`,{card:a})}(s,f))}</span>`:e}
    </th>`},A=(e,t,n)=>i`<tbody data-measure=${e}>
      <tr>
        <th scope="rowgroup" colspan=${m.length}>${t}</th>
      </tr>
      <tr>
        ${m.map(e=>i`<td class=${e===b?`best`:``}>${n(e)}</td>`)}
      </tr>
    </tbody>`;return i`<div class="comparison">
    <table aria-label=${_(`The moves compared`)}>
      <thead>
        <tr>
          ${m.map(k)}
        </tr>
      </thead>
      ${A(`chance`,_(`Chance to win the game`),function(e){if(e===b)return u(b.chance);let t=e.shrunk_cost;return t>=.05?u(-t/100):o(e.mistake?_(`A mistake that no longer matters`):_(`About the same`))})}
      ${A(`deadwood`,_(`Deadwood`),x)}
      ${E?A(`outs`,_(`Outs`),e=>S(e,e.outs)):e}
      ${D?A(`gin`,_(`Gin cards`),C):e}
      ${O?A(`danger`,_(`Danger`),w):e}
    </table>
    <div class="comparison-key">
      ${E?i`<p>${s(`<b>Outs</b> are unseen cards that would meld some of your deadwood.`,{b:v})}</p>`:e}
      ${D?i`<p>${s(`<b>Gin cards</b> would give you gin.`,{b:v})}</p>`:e}
      ${O?i`<p>${s(`<b>Danger</b> is the chance that your discard melds in the other hand.`,{b:v})}</p>`:e}
    </div>
    ${h(n.other_hand)}
  </div>`}const x=({move:e,deadwood:t})=>e===`draw`?i`${t} ${o(_(`before the draw`))}`:t;function S(e,t){return e.ends_hand?o(_(`The hand ends`)):t.length?i`${t.length} ${p(t)}`:0}const C=e=>e.deadwood||e.ends_hand?S(e,e.gin):o(_(`Any card`));function w(e){return g(e)?r(e.danger):o(e.ends_hand?_(`The hand ends`):_(`No discard yet`))}export{d as i,f as n,p as r,b as t};