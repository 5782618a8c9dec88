import{F as e,G as t,Mn as n,Nn as r,U as d,nn as u,z as o}from"../../chunks/common.js";import{_ as p,ngettext as c,pgettext as l}from"../../lib/i18n.js";import{a,i,m,s}from"../../chunks/page.js";const f=({name:e,rating:t,deviation:u,games:o,wins:l},a,i)=>r`<tr class=${e===i?`yours`:``}>
    <td class="rank">${a??r`<span aria-hidden="true">–</span>`}</td>
    <th scope="row" class="text-cell">
      <bdi translate="no">${e}</bdi
      >${e===i?r` <span class="tag">${p(`You`)}</span>`:n}
      <small
        >${c(`{count} game, {percent} won`,`{count} games, {percent} won`,o,{percent:m(l,o)})}</small
      >
      ${e===i?n:d(`playerLink`,{name:e})}
    </th>
    <td><b>${t}${a?n:`?`}</b><small>± ${u}</small></td>
  </tr>`;a(async()=>{let[{players:n},{player:d}]=await Promise.all([u(`/leaderboard`),u(`/site`)]);s(function(n,d){let u=d?.kind===`account`?d.name:null,c=u?o(t(`lobby`)&&`/?ranked`,p(`Play a ranked game`),`button primary`):o(e(`sign-up`),p(`Create an account to join in`),`button primary`);if(!n.length){let e=p(`The first two players to finish a ranked game will appear here.`);return i(p(`Nobody is ranked yet`),e,c)}return r`
    <p class="actions">${c}</p>
    ${function(e,t){let n=e.filter(({provisional:e})=>!e),d=e.filter(({provisional:e})=>e);return r`<section class="paper sheet">
    <table class="data-table ranking">
      <thead>
        <tr>
          <th scope="col">${l(`leaderboard`,`Rank`)}</th>
          <th scope="col" class="text-cell">${p(`Player`)}</th>
          <th scope="col">${p(`Rating`)}</th>
        </tr>
      </thead>
      <tbody>
        ${n.map((e,n)=>f(e,n+1,t))}
      </tbody>
      <tbody ?hidden=${!d.length}>
        <tr>
          <th scope="rowgroup" colspan="3" class="divider">
            ${p(`Provisional`)}
            <small>${p(`Too few recent games to be sure of these ratings.`)}</small>
          </th>
        </tr>
        ${d.map(e=>f(e,null,t))}
      </tbody>
    </table>
  </section>`}(n,u)}
    <p class="quiet small">
      ${p(`A rating rises with each ranked win and falls with each loss, by more when the result was a surprise. The ± shows how far off it may be: that shrinks as you play, and grows while you are away. The method is called Glicko-2.`)}
    </p>
  `}(n,d))});