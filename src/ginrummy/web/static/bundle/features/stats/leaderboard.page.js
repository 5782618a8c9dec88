import{Dn as e,On as o,xn as n}from"../../chunks/common.js";import{_ as r,ngettext as l,pgettext as u}from"../../lib/i18n.js";import{t}from"../../chunks/link.js";import{a}from"../../chunks/format.js";import{a as c,i,s,t as d}from"../../chunks/page.js";const f=({name:n,rating:u,deviation:c,games:i,wins:s},d,f)=>o`<tr class=${n===f?`yours`:``}>
    <td class="rank">${d??o`<span aria-hidden="true">–</span>`}</td>
    <th scope="row" class="text-cell">
      <bdi translate="no">${n}</bdi
      >${n===f?o` <span class="tag">${r(`You`)}</span>`:e}
      <small
        >${l(`{count} game, {percent} won`,`{count} games, {percent} won`,i,{percent:a(s,i)})}</small
      >
      ${n===f?e:t({name:n})}
    </th>
    <td><b>${u}${d?e:`?`}</b><small>± ${c}</small></td>
  </tr>`;c(async()=>{let[{players:e},{player:l}]=await Promise.all([n(`/leaderboard`),n(`/site`)]);s(function(e,n){let l=n?.kind===`account`?n.name:null,t=l?o`<a class="button primary" href="/?ranked">${r(`Play a ranked game`)}</a>`:o`<a class="button primary" href=${d(`new`)}
        >${r(`Create an account to join in`)}</a
      >`;if(!e.length){let e=r(`The first two players to finish a ranked game will appear here.`);return i(r(`Nobody is ranked yet`),e,t)}return o`
    <p class="actions">${t}</p>
    ${function(e,n){let l=e.filter(({provisional:e})=>!e),t=e.filter(({provisional:e})=>e);return o`<section class="paper sheet">
    <table class="data-table ranking">
      <thead>
        <tr>
          <th scope="col">${u(`leaderboard`,`Rank`)}</th>
          <th scope="col" class="text-cell">${r(`Player`)}</th>
          <th scope="col">${r(`Rating`)}</th>
        </tr>
      </thead>
      <tbody>
        ${l.map((e,o)=>f(e,o+1,n))}
      </tbody>
      <tbody ?hidden=${!t.length}>
        <tr>
          <th scope="rowgroup" colspan="3" class="divider">
            ${r(`Provisional`)}
            <small>${r(`Too few recent games to be sure of these ratings.`)}</small>
          </th>
        </tr>
        ${t.map(e=>f(e,null,n))}
      </tbody>
    </table>
  </section>`}(e,l)}
    <p class="quiet small">
      ${r(`A rating rises with each ranked win and falls with each loss, by more when the result was a surprise. The ± shows how far off it may be: that shrinks as you play, and grows while you are away. The method is called Glicko-2.`)}
    </p>
  `}(e,l))});