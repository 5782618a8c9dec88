import{Dn as e,On as t}from"./common.js";const n=(e,n)=>t`<svg class=${e} viewBox="0 0 100 100" preserveAspectRatio="none">
    <path d=${n} />
  </svg>`;function r({description:r,values:i,gridlines:a,base:o,bands:s,markers:c,cursor:l,pick:u}){let d=i.length-1,[f,p]=[a[0].value,a[a.length-1].value],m=e=>d?100*e/d:50,h=e=>100*(p-e)/(p-f),g=`M${i.map((e,t)=>`${m(t)} ${h(e)}`).join(` `)}`,_=`${g} V${h(o)} H${m(0)}z`;return t`<div class="chart" role="img" aria-label=${r}>
    <div class="plot ${u?`pickable`:``}" .style=${`--base: ${h(o)}%`} @click=${function({clientX:e,currentTarget:t}){let{left:n,width:r}=t.getBoundingClientRect();u?.(Math.round(d*Math.min(1,Math.max(0,(e-n)/r))))}}>
      ${a.map(({value:e,label:n})=>t`<span class="gridline" .style=${`top: ${h(e)}%`}><span>${n}</span></span>`)}
      ${s?.map(({index:e,label:n},r)=>{let i=s[r+1]?.index??d,a=`left: ${m(e)}%; width: ${m(i)-m(e)}%`;return t`<span class="band" .style=${a}><span>${n}</span></span>`})}
      ${n(`above`,_)} ${n(`below`,_)} ${n(`line`,g)}
      ${u?t`<span class="cursor" .style=${`left: ${m(l)}%`}></span>`:e}
      <span class="dot" .style=${`left: ${m(l)}%; top: ${h(i[l])}%`}></span>
      ${c?.map(function({index:e,label:n},r){let a=h(i[e]),o=Math.abs((a<50?100:0)-r*15),s=`top: ${Math.min(a,o)}%; height: ${Math.abs(a-o)}%`;return t`<span class="marker-line" .style=${`left: ${m(e)}%; ${s}`}></span>
      <span class="marker" .style=${`left: ${m(e)}%; top: ${o}%`}>${n}</span>`})}
    </div>
  </div>`}export{r as t};