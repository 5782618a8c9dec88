import{Sn as e,Wt as t,a as n,hn as r,i,r as u,wt as o,xn as f}from"../../chunks/common.js";import{_,ngettext as l}from"../../lib/i18n.js";import{a,i as d,s}from"../../chunks/page.js";import{i as p}from"../../chunks/format.js";function m({won:e,resigned:t,totals:[n,r]}){return _(t?`Resigned at {yours} to {theirs}`:e?`Won {yours} to {theirs}`:`Lost {yours} to {theirs}`,{yours:n,theirs:r})}function h({currentTarget:e}){let t=e.closest(`section`);t.querySelector(`textarea`)?.select();let n=t.querySelector(`[role=status]`);n.textContent=document.execCommand(`copy`)?_(`Copied.`):_(`Copy the selected line.`)}function g({won:t,resigned:n,totals:r}){let i=_(n?`Resigned`:t?`Won`:`Lost`);return e`<td><b>${r[0]}–${r[1]}</b> <small>${i}</small></td>`}const c=({players:t,games:n,wins:r,expert:i},u)=>e`<section class="paper sheet">
    <h2>${_(`With the same cards`)}</h2>
    <table class="data-table standings">
      <tbody>
        <tr>
          <td></td>
          <th scope="row" class="text-cell">
            ${_(`Expert Hank`)} <small>${_(`in your seat`)}</small>
          </th>
          ${g(i)}
        </tr>
        ${t.map(t=>function(t,n){let{place:r,name:i,kind:u,grade:f}=t;return e`<tr class=${n?`own`:``}>
    <td>${p(r)}</td>
    <th scope="row" class="text-cell">
      ${n?_(`You`):e`<bdi translate="no">${i}</bdi>`}
      ${u===`guest`&&!n?e`<span class="quiet">${_(`(guest)`)}</span>`:``}
      <small>${f&&o(f)}</small>
    </th>
    ${g(t)}
  </tr>`}(t,t.id===u))}
      </tbody>
    </table>
    <p class="quiet small">
      ${l(`{count} player has finished. Games won: {wins}.`,`{count} players have finished. Games won: {wins}.`,n,{wins:p(r)})}
      ${_(`Totals include the bonuses, and only a player’s first finished try is listed.`)}
    </p>
  </section>`,v=(t,n,r=`primary`)=>e`<a class="button ${r}" href=${t}>${n}</a>`;function y(t,r){let i={date:u(t)};if(t===n()){let e=_(`One short game against Expert Hank, with the same cards for everyone here today. You have one try, and no hints.`);return d(i.date,e,v(`/?daily`,_(`Play today’s deal`)))}if(r.open_days.includes(t)){let n=_(`This isn’t today’s deal, but it is open. It is one short game against Expert Hank, with the same cards for everyone here who plays it. You have one try, and no hints.`),r=v(`/?daily=${t}`,_(`Play the deal of {date}`,i));return d(i.date,n,e`${r} ${v(`/daily`,_(`Today’s deal`),``)}`)}let o=t<r.open_days[0]?_(`The deal of {date} has closed. Today’s has other cards.`,i):_(`The deal of {date} isn’t open yet. Today’s has other cards.`,i);return d(i.date,o,v(`/daily`,_(`Today’s deal`)))}async function b(){let{tables:t}=await r(`/me/tables`);return t.flatMap(({id:t,setup:{daily:n}})=>n?e`<p>
          <a href="/t/${t}">${_(`Finish the deal of {date}`,{date:u(n)})}</a>
        </p>`:[])}async function x(t,i,l,a=0){let{table:p,standings:g}=await r(`/daily/${t}`);if(!p)return s([y(t,i),await b()]);if(!g)return s(((e,t)=>d(u(e),_(`Finish your game to see how the others did with the same cards.`),v(`/t/${t}`,_(`Go to the game`))))(t,p));let S=g.players.find(({id:e})=>e===l);s(e`<div class="columns">
        ${S?function(t,n,r){let i=[_(`Gin Rummy’s daily deal, {date}`,{date:u(t)}),m(r),r.grade&&o(r.grade),`${location.origin}/daily?date=${t}`];return e`<section class="paper sheet own-result">
    <h2>${u(t)}</h2>
    <p class="headline"><b>${m(r)}</b> <span>${r.grade?o(r.grade):r.graded?_(`Too short to grade`):_(`Hank has yet to grade it`)}</span></p>
    <label>
      <span class="quiet small">${_(`A line to share. It gives no card away.`)}</span>
      <textarea readonly rows="4" .value=${i.filter(Boolean).join(` · `)}></textarea>
    </label>
    <p class="actions">
      <button class="button primary" @click=${h}>${_(`Copy the line`)}</button>
      <a class="button" href="/review/${n}">${_(`Review`)}</a>
      <span role="status"></span>
    </p>
  </section>`}(t,p,S):f} ${c(g,l)}
      </div>
      ${t===n()?f:e`<p><a href="/daily">${_(`Today’s deal`)}</a></p>`}`),!S||S.graded||a>=60||setTimeout(()=>x(t,i,l,a+1).catch(()=>{}),2e3)}a(async()=>{let e=await t(),r=new URLSearchParams(location.search).get(`date`)??``,u=i(r)?r:n();await(e.player?x(u,e,e.player.id):s(y(u,e)))});