import{It as e,Nt as t,Rt as l,Sn as r,c,xn as a}from"./common.js";import{_,markup as s,pgettext as i}from"../lib/i18n.js";import{n,t as u}from"./percent.js";function d(t,l,{isGin:r=!1}={}){let[c,a]=t.split(` `);if(c===`pass`)return _(`Pass`);if(c===`draw`)return _(`Draw from the stock`);if(c===`big-gin`)return _(`Call big gin`);if(c===`take`)return l?_(`Take the {card}`,{card:e(l)}):_(`Take the top discard`);let s=e(a);return _(c===`discard`?`Discard the {card}`:r?`Go gin, discarding the {card}`:`Knock with the {card}`,{card:s})}const f=e=>r`<span class="small-card">${t(e)}</span>`,p=e=>r`<span class="small-cards">${e.map(f)}</span>`,m=({card:e,chance:t})=>r`<li>${f(e)} ${n(t)}</li>`;function h({known:e,likely:t}){let l=r`<div>
    <p>${_(`Known to be there`)}</p>
    ${p(e)}
  </div>`,c=r`<div>
    <p>${_(`Hank’s best guesses`)}</p>
    <ul class="likely-cards">
      ${t.map(m)}
    </ul>
  </div>`,s=r`<p>${_(`No card is known to be there, and none stands out as likely.`)}</p>`;return r`<div class="other-hand">
    <h3>${_(`The other hand`)}</h3>
    ${e.length?l:a} ${t.length?c:a}
    ${e.length||t.length?a:s}
  </div>`}const g=({move:e,then:t})=>(t??e).split(` `)[0],o=e=>[`knock`,`big-gin`].includes(g(e)),v=e=>g(e)===`discard`,y=e=>r`<span class="remark">${e}</span>`,b=e=>r`<strong>${e}</strong>`;function x(t,{top:n=null,played:f=null}={}){let p=t.moves.find(({move:e})=>f&&e===c(f)),m=t.moves.slice(0,3);p&&!m.includes(p)&&(m[2]=p);let[g]=m,x=m.filter(e=>!o(e)),E=x.length>0,D=x.some(({gin:e})=>e.length),O=m.some(v),k=t=>{let{move:c,then:s,deadwood:u}=t,f=u===0;return r`<th scope="col" class=${t===g?`best`:``} data-move=${c}>
      <span class="tags">
        ${t===g?r`<span class="best-tag">${_(`Best`)}</span>`:a}
        ${t===p?r`<span class="own-tag">${i(`move`,`Yours`)}</span>`:a}
      </span>
      ${l(d(c,n,{isGin:f}))}
      ${s?r`<span class="remark">${l(function(t,l){let[r,c]=t.split(` `),a=e(c);return _(r===`discard`?`then discard the {card}`:l?`then go gin, discarding the {card}`:`then knock with the {card}`,{card:a})}(s,f))}</span>`:a}
    </th>`},A=(e,t,l)=>r`<tbody data-measure=${e}>
      <tr>
        <th scope="rowgroup" colspan=${m.length}>${t}</th>
      </tr>
      <tr>
        ${m.map(e=>r`<td class=${e===g?`best`:``}>${l(e)}</td>`)}
      </tr>
    </tbody>`;return r`<div class="comparison">
    <table aria-label=${_(`The moves compared`)}>
      <thead>
        <tr>
          ${m.map(k)}
        </tr>
      </thead>
      ${A(`chance`,_(`Chance to win the game`),function(e){if(e===g)return u(g.chance);let t=e.shrunk_cost;return t<.05?y(_(`About the same`)):u(-t/100)})}
      ${A(`deadwood`,_(`Deadwood`),S)}
      ${E?A(`outs`,_(`Outs`),e=>C(e,e.outs)):a}
      ${D?A(`gin`,_(`Gin cards`),w):a}
      ${O?A(`danger`,_(`Danger`),T):a}
    </table>
    <div class="comparison-key">
      ${E?r`<p>${s(`<b>Outs</b> are unseen cards that would meld some of your deadwood.`,{b})}</p>`:a}
      ${D?r`<p>${s(`<b>Gin cards</b> would give you gin.`,{b})}</p>`:a}
      ${O?r`<p>${s(`<b>Danger</b> is the chance that your discard melds in the other hand.`,{b})}</p>`:a}
    </div>
    ${h(t.other_hand)}
  </div>`}const S=({move:e,deadwood:t})=>e===`draw`?r`${t} ${y(_(`before the draw`))}`:t;function C(e,t){return o(e)?y(_(`The hand ends`)):t.length?r`${t.length} ${p(t)}`:0}const w=e=>e.deadwood||o(e)?C(e,e.gin):y(_(`Any card`));function T(e){return v(e)?n(e.danger):y(o(e)?_(`The hand ends`):_(`No discard yet`))}export{d as i,f as n,p as r,x as t};