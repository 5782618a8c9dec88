import{On as e,Ut as n,t}from"./common.js";import{t as r}from"./comparison.js";import{_ as i}from"../lib/i18n.js";import{c,s}from"./run-action.js";import{S as o}from"../table/table.page.js";const a=t(`features/coaching/advice/advice.css`);async function l(){await a;let{hint:t}=c;if(!t)return;let l=s().view.discards.at(-1);o({title:i(`Why?`),body:()=>e`<div class="why" role="group" aria-label=${i(`Hank’s reasons`)} tabindex="0">
      <p>${n(t.why)}</p>
      ${r(t,{top:l,played:t.played})}
    </div>`,wide:!0,isAboutPosition:!0})}export{l as openWhy};