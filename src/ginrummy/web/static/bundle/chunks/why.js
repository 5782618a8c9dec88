import{Mn as e,Ut as n,t}from"./common.js";import{t as r}from"./comparison.js";import{_ as i}from"../lib/i18n.js";import{D as a,E as o,S as s}from"../table/table.page.js";const c=t(`features/coaching/advice/advice.css`);async function l(){await c;let{hint:t}=a;if(!t)return;let l=o().view.discards.at(-1);s({title:i(`Why?`),body:()=>e`<div class="why" role="group" aria-label=${i(`Hank’s reasons`)} tabindex="0">
      <p>${n(t.why)}</p>
      ${r(t,{top:l,played:t.played})}
    </div>`,wide:!0,isAboutPosition:!0})}export{l as openWhy};