import{Dt as e,Mn as p,Nt as u,Ot as r,Tn as d,jn as a,jt as o}from"../../chunks/common.js";import{_ as s,ngettext as c,pgettext as l}from"../../lib/i18n.js";import{f,i,n,t}from"../../chunks/page.js";const m=({name:e,rating:u,deviation:r,games:d,wins:l},i,n)=>p`<tr class=${e===n?`yours`:``}>
    <td class="rank">${i??p`<span aria-hidden="true">–</span>`}</td>
    <th scope="row" class="text-cell">
      <bdi translate="no">${e}</bdi
      >${e===n?p` <span class="tag">${s(`You`)}</span>`:a}
      <small
        >${c(`{count} game, {percent} won`,`{count} games, {percent} won`,d,{percent:f(l,d)})}</small
      >
      ${e===n?a:o(`playerLink`,{name:e})}
    </th>
    <td><b>${u}${i?a:`?`}</b><small>± ${r}</small></td>
  </tr>`;n(async()=>{let[{players:a},{player:o}]=await Promise.all([d(`/leaderboard`),d(`/site`)]);i(function(d,a){let o=a?.kind===`account`?a.name:null,c=o?r(u(`lobby`)&&`/?ranked`,s(`Play a ranked game`),`button primary`):r(e(`sign-up`),s(`Create an account to join in`),`button primary`);if(!d.length){let e=s(`The first two players to finish a ranked game will appear here.`);return t(s(`Nobody is ranked yet`),e,c)}return p`
    <p class="actions">${c}</p>
    ${function(e,u){let r=e.filter(({provisional:e})=>!e),d=e.filter(({provisional:e})=>e);return p`<section class="paper sheet">
    <table class="data-table ranking">
      <thead>
        <tr>
          <th scope="col">${l(`leaderboard`,`Rank`)}</th>
          <th scope="col" class="text-cell">${s(`Player`)}</th>
          <th scope="col">${s(`Rating`)}</th>
        </tr>
      </thead>
      <tbody>
        ${r.map((e,p)=>m(e,p+1,u))}
      </tbody>
      <tbody ?hidden=${!d.length}>
        <tr>
          <th scope="rowgroup" colspan="3" class="divider">
            ${s(`Provisional`)}
            <small>${s(`Too few recent games to be sure of these ratings.`)}</small>
          </th>
        </tr>
        ${d.map(e=>m(e,null,u))}
      </tbody>
    </table>
  </section>`}(d,o)}
    <p class="quiet small">
      ${s(`A rating rises with each ranked win and falls with each loss, by more when the result was a surprise. The ± shows how far off it may be: that shrinks as you play, and grows while you are away. The method is called Glicko-2.`)}
    </p>
  `}(a,o))});