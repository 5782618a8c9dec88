import{I as e,Nn as s,tt as n}from"./common.js";import{_ as r}from"../lib/i18n.js";import{D as i,E as a,S as o}from"../table/table.page.js";import{t}from"./comparison.js";const c=e(`features/coaching/advice/advice.css`);async function l(){await c;let{hint:e}=i;if(!e)return;let l=a().view.discards.at(-1);o({title:r(`Why?`),body:()=>s`<div class="why" role="group" aria-label=${r(`Hank’s reasons`)} tabindex="0">
      <p>${n(e.why)}</p>
      ${t(e,{top:l,played:e.played})}
    </div>`,wide:!0,isAboutPosition:!0})}export{l as openWhy};