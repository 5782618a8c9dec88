import{En as e,Tn as t}from"./common.js";import{a}from"./format.js";const r=a=>e`<dl class="tiles">
    ${a.map(({label:a,value:r,note:i})=>e`<div>
          <dt>${a}</dt>
          <dd>${r}${i?e` <small>${i}</small>`:t}</dd>
        </div>`)}
  </dl>`,i=t=>e`<dl class="bars">
    ${t.map(({label:t,part:r,whole:i,note:n})=>e`<div .style=${`--share: ${i?r/i:0}`}>
          <dt><bdi>${t}</bdi></dt>
          <dd>
            <span class="quiet">${n}</span> <b>${i?a(r,i):`–`}</b>
          </dd>
        </div>`)}
  </dl>`;export{r as n,i as t};