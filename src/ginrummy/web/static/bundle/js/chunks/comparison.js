import{Lt as e,Pt as u,bn as l,c,jt as i,xn as a}from"./common.js";import{_,markup as s,pgettext as r}from"../lib/i18n.js";import{n,t}from"./percent.js";function d(e,l,{isGin:c=!1}={}){let[i,a]=e.split(` `);if(i===`pass`)return _(`Pass`);if(i===`draw`)return _(`Draw from the stock`);if(i===`big-gin`)return _(`Call big gin`);if(i===`take`)return l?_(`Take the {card}`,{card:u(l)}):_(`Take the top discard`);let s=u(a);return _(i===`discard`?`Discard the {card}`:c?`Go gin, discarding the {card}`:`Knock with the {card}`,{card:s})}const f=e=>a`<span class="small-card">${i(e)}</span>`,p=e=>a`<span class="small-cards">${e.map(f)}</span>`,m=({card:e,chance:u})=>a`<li>${f(e)} ${n(u)}</li>`;function h({known:e,likely:u}){let c=a`<div>
    <p>${_(`Known to be there`)}</p>
    ${p(e)}
  </div>`,i=a`<div>
    <p>${_(`Hank’s best guesses`)}</p>
    <ul class="likely-cards">
      ${u.map(m)}
    </ul>
  </div>`,s=a`<p>${_(`No card is known to be there, and none stands out as likely.`)}</p>`;return a`<div class="other-hand">
    <h3>${_(`The other hand`)}</h3>
    ${e.length?c:l} ${u.length?i:l}
    ${e.length||u.length?l:s}
  </div>`}const g=({move:e,then:u})=>(u??e).split(` `)[0],o=e=>[`knock`,`big-gin`].includes(g(e)),v=e=>g(e)===`discard`,y=e=>a`<span class="remark">${e}</span>`,b=e=>a`<strong>${e}</strong>`;function x(i,{top:n=null,played:f=null}={}){let p=i.moves.find(({move:e})=>f&&e===c(f)),m=i.moves.slice(0,3);p&&!m.includes(p)&&(m[2]=p);let[g]=m,x=m.filter(e=>!o(e)),E=x.length>0,D=x.some(({gin:e})=>e.length),O=m.some(v),k=c=>{let{move:i,then:s,deadwood:t}=c,f=t===0;return a`<th scope="col" class=${c===g?`best`:``} data-move=${i}>
      <span class="tags">
        ${c===g?a`<span class="best-tag">${_(`Best`)}</span>`:l}
        ${c===p?a`<span class="own-tag">${r(`move`,`Yours`)}</span>`:l}
      </span>
      ${e(d(i,n,{isGin:f}))}
      ${s?a`<span class="remark">${e(function(e,l){let[c,i]=e.split(` `),a=u(i);return _(c===`discard`?`then discard the {card}`:l?`then go gin, discarding the {card}`:`then knock with the {card}`,{card:a})}(s,f))}</span>`:l}
    </th>`},A=(e,u,l)=>a`<tbody data-measure=${e}>
      <tr>
        <th scope="rowgroup" colspan=${m.length}>${u}</th>
      </tr>
      <tr>
        ${m.map(e=>a`<td class=${e===g?`best`:``}>${l(e)}</td>`)}
      </tr>
    </tbody>`;return a`<div class="comparison">
    <table aria-label=${_(`The moves compared`)}>
      <thead>
        <tr>
          ${m.map(k)}
        </tr>
      </thead>
      ${A(`chance`,_(`Chance to win the game`),function(e){if(e===g)return t(g.chance);let u=e.shrunk_cost;return u<.05?y(_(`About the same`)):t(-u/100)})}
      ${A(`deadwood`,_(`Deadwood`),S)}
      ${E?A(`outs`,_(`Outs`),e=>C(e,e.outs)):l}
      ${D?A(`gin`,_(`Gin cards`),w):l}
      ${O?A(`danger`,_(`Danger`),T):l}
    </table>
    <div class="comparison-key">
      ${E?a`<p>${s(`<b>Outs</b> are unseen cards that would meld some of your deadwood.`,{b})}</p>`:l}
      ${D?a`<p>${s(`<b>Gin cards</b> would give you gin.`,{b})}</p>`:l}
      ${O?a`<p>${s(`<b>Danger</b> is the chance that your discard melds in the other hand.`,{b})}</p>`:l}
    </div>
    ${h(i.other_hand)}
  </div>`}const S=({move:e,deadwood:u})=>e===`draw`?a`${u} ${y(_(`before the draw`))}`:u;function C(e,u){return o(e)?y(_(`The hand ends`)):u.length?a`${u.length} ${p(u)}`:0}const w=e=>e.deadwood||o(e)?C(e,e.gin):y(_(`Any card`));function T(e){return v(e)?n(e.danger):y(o(e)?_(`The hand ends`):_(`No discard yet`))}export{d as i,f as n,p as r,x as t};