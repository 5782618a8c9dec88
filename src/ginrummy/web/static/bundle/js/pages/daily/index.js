import{Rt as e,a as t,cn as n,hn as o,i,mn as u,r,vt as f}from"../../chunks/common.js";import{_,ngettext as l}from"../../lib/i18n.js";import{a,i as d,s}from"../../chunks/page.js";import{i as p}from"../../chunks/format.js";function m({won:e,resigned:t,totals:[n,o]}){return _(t?`Resigned at {yours} to {theirs}`:e?`Won {yours} to {theirs}`:`Lost {yours} to {theirs}`,{yours:n,theirs:o})}function h({currentTarget:e}){let t=e.closest(`section`);t.querySelector(`textarea`)?.select();let n=t.querySelector(`[role=status]`);n.textContent=document.execCommand(`copy`)?_(`Copied.`):_(`Copy the selected line.`)}function g({won:e,resigned:t,totals:n}){let i=_(t?`Resigned`:e?`Won`:`Lost`);return o`<td><b>${n[0]}–${n[1]}</b> <small>${i}</small></td>`}const c=({players:e,games:t,wins:n,expert:i},u)=>o`<section class="paper sheet">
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
        ${e.map(e=>function(e,t){let{place:n,name:i,kind:u,grade:r}=e;return o`<tr class=${t?`own`:``}>
    <td>${p(n)}</td>
    <th scope="row" class="text-cell">
      ${t?_(`You`):o`<bdi translate="no">${i}</bdi>`}
      ${u===`guest`&&!t?o`<span class="quiet">${_(`(guest)`)}</span>`:``}
      <small>${r&&f(r)}</small>
    </th>
    ${g(e)}
  </tr>`}(e,e.id===u))}
      </tbody>
    </table>
    <p class="quiet small">
      ${l(`{count} player has finished. Games won: {wins}.`,`{count} players have finished. Games won: {wins}.`,t,{wins:p(n)})}
      ${_(`Totals include the bonuses, and only a player’s first finished try is listed.`)}
    </p>
  </section>`,v=()=>d(r(t()),_(`One short game against Expert Hank, with the same cards for everyone here today. You have one try, and no hints.`),o`<a class="button primary" href="/?daily">${_(`Play today’s deal`)}</a>`);async function y(){let{tables:e}=await n(`/me/tables`);return e.flatMap(({id:e,setup:{daily:t}})=>t?o`<p>
          <a href="/t/${e}">${_(`Finish the deal of {date}`,{date:r(t)})}</a>
        </p>`:[])}async function b(e,i,l=0){let{table:a,standings:p}=await n(`/daily/${e}`);if(!a)return e===t()?s([v(),await y()]):b(t(),i);if(!p)return s(((e,t)=>d(r(e),_(`Finish your game to see how the others did with the same cards.`),o`<a class="button primary" href="/t/${t}">${_(`Go to the game`)}</a>`))(e,a));let g=p.players.find(({id:e})=>e===i);s(o`<div class="columns">
        ${g?function(e,t,n){let i=[_(`Gin Rummy’s daily deal, {date}`,{date:r(e)}),m(n),n.grade&&f(n.grade),`${location.origin}/daily`];return o`<section class="paper sheet own-result">
    <h2>${r(e)}</h2>
    <p class="headline"><b>${m(n)}</b> <span>${n.grade?f(n.grade):n.graded?_(`Too short to grade`):_(`Hank has yet to grade it`)}</span></p>
    <label>
      <span class="quiet small">${_(`A line to share. It gives no card away.`)}</span>
      <textarea readonly rows="4" .value=${i.filter(Boolean).join(` · `)}></textarea>
    </label>
    <p class="actions">
      <button class="button primary" @click=${h}>${_(`Copy the line`)}</button>
      <a class="button" href="/review/${t}">${_(`Review`)}</a>
      <span role="status"></span>
    </p>
  </section>`}(e,a,g):u} ${c(p,i)}
      </div>
      ${e===t()?u:o`<p><a href="/daily">${_(`Today’s deal`)}</a></p>`}`),!g||g.graded||l>=60||setTimeout(()=>b(e,i,l+1).catch(()=>{}),2e3)}a(async()=>{let{player:n}=await e(),o=new URLSearchParams(location.search).get(`date`)??``,u=i(o)?o:t();await(n?b(u,n.id):s(v()))});