import{St as e,Ut as t,a,bn as o,i,mn as n,r,xn as f}from"../../chunks/common.js";import{_,ngettext as l}from"../../lib/i18n.js";import{a as u,i as d,s}from"../../chunks/page.js";import{i as p}from"../../chunks/format.js";function m({won:e,resigned:t,totals:[a,o]}){return _(t?`Resigned at {yours} to {theirs}`:e?`Won {yours} to {theirs}`:`Lost {yours} to {theirs}`,{yours:a,theirs:o})}function h({currentTarget:e}){let t=e.closest(`section`);t.querySelector(`textarea`)?.select();let a=t.querySelector(`[role=status]`);a.textContent=document.execCommand(`copy`)?_(`Copied.`):_(`Copy the selected line.`)}function g({won:e,resigned:t,totals:a}){let o=_(t?`Resigned`:e?`Won`:`Lost`);return f`<td><b>${a[0]}–${a[1]}</b> <small>${o}</small></td>`}const c=({players:t,games:a,wins:o,expert:i},n)=>f`<section class="paper sheet">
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
        ${t.map(t=>function(t,a){let{place:o,name:i,kind:n,grade:r}=t;return f`<tr class=${a?`own`:``}>
    <td>${p(o)}</td>
    <th scope="row" class="text-cell">
      ${a?_(`You`):f`<bdi translate="no">${i}</bdi>`}
      ${n===`guest`&&!a?f`<span class="quiet">${_(`(guest)`)}</span>`:``}
      <small>${r&&e(r)}</small>
    </th>
    ${g(t)}
  </tr>`}(t,t.id===n))}
      </tbody>
    </table>
    <p class="quiet small">
      ${l(`{count} player has finished. Games won: {wins}.`,`{count} players have finished. Games won: {wins}.`,a,{wins:p(o)})}
      ${_(`Totals include the bonuses, and only a player’s first finished try is listed.`)}
    </p>
  </section>`,v=()=>d(r(a()),_(`One short game against Expert Hank, with the same cards for everyone here today. You have one try, and no hints.`),f`<a class="button primary" href="/?daily">${_(`Play today’s deal`)}</a>`);async function y(){let{tables:e}=await n(`/me/tables`);return e.flatMap(({id:e,setup:{daily:t}})=>t?f`<p>
          <a href="/t/${e}">${_(`Finish the deal of {date}`,{date:r(t)})}</a>
        </p>`:[])}async function b(t,i,l=0){let{table:u,standings:p}=await n(`/daily/${t}`);if(!u)return t===a()?s([v(),await y()]):b(a(),i);if(!p)return s(((e,t)=>d(r(e),_(`Finish your game to see how the others did with the same cards.`),f`<a class="button primary" href="/t/${t}">${_(`Go to the game`)}</a>`))(t,u));let g=p.players.find(({id:e})=>e===i);s(f`<div class="columns">
        ${g?function(t,a,o){let i=[_(`Gin Rummy’s daily deal, {date}`,{date:r(t)}),m(o),o.grade&&e(o.grade),`${location.origin}/daily`];return f`<section class="paper sheet own-result">
    <h2>${r(t)}</h2>
    <p class="headline"><b>${m(o)}</b> <span>${o.grade?e(o.grade):o.graded?_(`Too short to grade`):_(`Hank has yet to grade it`)}</span></p>
    <label>
      <span class="quiet small">${_(`A line to share. It gives no card away.`)}</span>
      <textarea readonly rows="4" .value=${i.filter(Boolean).join(` · `)}></textarea>
    </label>
    <p class="actions">
      <button class="button primary" @click=${h}>${_(`Copy the line`)}</button>
      <a class="button" href="/review/${a}">${_(`Review`)}</a>
      <span role="status"></span>
    </p>
  </section>`}(t,u,g):o} ${c(p,i)}
      </div>
      ${t===a()?o:f`<p><a href="/daily">${_(`Today’s deal`)}</a></p>`}`),!g||g.graded||l>=60||setTimeout(()=>b(t,i,l+1).catch(()=>{}),2e3)}u(async()=>{let{player:e}=await t(),o=new URLSearchParams(location.search).get(`date`)??``,n=i(o)?o:a();await(e?b(n,e.id):s(v()))});