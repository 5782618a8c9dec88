import{Dn as e,On as t}from"./common.js";import{a}from"./format.js";const r=a=>t`<dl class="tiles">
    ${a.map(({label:a,value:r,note:i})=>t`<div>
          <dt>${a}</dt>
          <dd>${r}${i?t` <small>${i}</small>`:e}</dd>
        </div>`)}
  </dl>`,i=e=>t`<dl class="bars">
    ${e.map(({label:e,part:r,whole:i,note:n})=>t`<div .style=${`--share: ${i?r/i:0}`}>
          <dt><bdi>${e}</bdi></dt>
          <dd>
            <span class="quiet">${n}</span> <b>${i?a(r,i):`–`}</b>
          </dd>
        </div>`)}
  </dl>`;export{r as n,i as t};