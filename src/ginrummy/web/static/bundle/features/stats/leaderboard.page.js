import{F as e,G as t,Mn as n,Nn as r,U as p,nn as u,z as o}from"../../chunks/common.js";import{_ as s,ngettext as d,pgettext as l}from"../../lib/i18n.js";import{a,c,h as f,i}from"../../chunks/page.js";const m=({name:e,rating:t,deviation:u,games:o,wins:l},a,c)=>r`<tr class=${e===c?`yours`:``}>
    <td class="rank">${a??r`<span aria-hidden="true">–</span>`}</td>
    <th scope="row" class="text-cell">
      <bdi translate="no">${e}</bdi
      >${e===c?r` <span class="tag">${s(`You`)}</span>`:n}
      <small
        >${d(`{count} game, {percent} won`,`{count} games, {percent} won`,o,{percent:f(l,o)})}</small
      >
      ${e===c?n:p(`playerLink`,{name:e})}
    </th>
    <td><b>${t}${a?n:`?`}</b><small>± ${u}</small></td>
  </tr>`;a(async()=>{let[{players:n},{player:p}]=await Promise.all([u(`/leaderboard`),u(`/site`)]);c(function(n,p){let u=p?.kind===`account`?p.name:null,d=u?o(t(`lobby`)&&`/?ranked`,s(`Play a ranked game`),`button primary`):o(e(`sign-up`),s(`Create an account to join in`),`button primary`);if(!n.length){let e=s(`The first two players to finish a ranked game will appear here.`);return i(s(`Nobody is ranked yet`),e,d)}return r`
    <p class="actions">${d}</p>
    ${function(e,t){let n=e.filter(({provisional:e})=>!e),p=e.filter(({provisional:e})=>e);return r`<section class="paper sheet">
    <table class="data-table ranking">
      <thead>
        <tr>
          <th scope="col">${l(`leaderboard`,`Rank`)}</th>
          <th scope="col" class="text-cell">${s(`Player`)}</th>
          <th scope="col">${s(`Rating`)}</th>
        </tr>
      </thead>
      <tbody>
        ${n.map((e,n)=>m(e,n+1,t))}
      </tbody>
      <tbody ?hidden=${!p.length}>
        <tr>
          <th scope="rowgroup" colspan="3" class="divider">
            ${s(`Provisional`)}
            <small>${s(`Too few recent games to be sure of these ratings.`)}</small>
          </th>
        </tr>
        ${p.map(e=>m(e,null,t))}
      </tbody>
    </table>
  </section>`}(n,u)}
    <p class="quiet small">
      ${s(`A rating rises with each ranked win and falls with each loss, by more when the result was a surprise. The ± shows how far off it may be: that shrinks as you play, and grows while you are away. The method is called Glicko-2.`)}
    </p>
  `}(n,p))});