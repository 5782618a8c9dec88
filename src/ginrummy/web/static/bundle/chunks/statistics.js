import{Mn as e,jn as t}from"./common.js";import{f as n}from"./page.js";const r=n=>e`<dl class="tiles">
    ${n.map(({label:n,value:r,note:i})=>e`<div>
          <dt>${n}</dt>
          <dd>${r}${i?e` <small>${i}</small>`:t}</dd>
        </div>`)}
  </dl>`,i=t=>e`<dl class="bars">
    ${t.map(({label:t,part:r,whole:i,note:a})=>e`<div .style=${`--share: ${i?r/i:0}`}>
          <dt><bdi>${t}</bdi></dt>
          <dd>
            <span class="quiet">${a}</span> <b>${i?n(r,i):`–`}</b>
          </dd>
        </div>`)}
  </dl>`;export{r as n,i as t};