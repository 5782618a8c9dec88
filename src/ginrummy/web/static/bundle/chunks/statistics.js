import{Mn as e,Nn as t}from"./common.js";import{h as n}from"./page.js";const r=n=>t`<dl class="tiles">
    ${n.map(({label:n,value:r,note:i})=>t`<div>
          <dt>${n}</dt>
          <dd>${r}${i?t` <small>${i}</small>`:e}</dd>
        </div>`)}
  </dl>`,i=e=>t`<dl class="bars">
    ${e.map(({label:e,part:r,whole:i,note:a})=>t`<div .style=${`--share: ${i?r/i:0}`}>
          <dt><bdi>${e}</bdi></dt>
          <dd>
            <span class="quiet">${a}</span> <b>${i?n(r,i):`–`}</b>
          </dd>
        </div>`)}
  </dl>`;export{r as n,i as t};