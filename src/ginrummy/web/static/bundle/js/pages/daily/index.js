import{Ht as e,St as t,a,fn as n,i,r,vn as o,yn as f}from"../../chunks/common.js";import{_,ngettext as l}from"../../lib/i18n.js";import{a as u,i as d,s}from"../../chunks/page.js";import{i as p}from"../../chunks/format.js";function m({won:e,resigned:t,totals:[a,n]}){return _(t?`Resigned at {yours} to {theirs}`:e?`Won {yours} to {theirs}`:`Lost {yours} to {theirs}`,{yours:a,theirs:n})}function h({currentTarget:e}){let t=e.closest(`section`);t.querySelector(`textarea`)?.select();let a=t.querySelector(`[role=status]`);a.textContent=document.execCommand(`copy`)?_(`Copied.`):_(`Copy the selected line.`)}function g({won:e,resigned:t,totals:a}){let n=_(t?`Resigned`:e?`Won`:`Lost`);return f`<td><b>${a[0]}–${a[1]}</b> <small>${n}</small></td>`}const c=({players:e,games:a,wins:n,expert:i},r)=>f`<section class="paper sheet">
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
        ${e.map(e=>function(e,a){let{place:n,name:i,kind:r,grade:o}=e;return f`<tr class=${a?`own`:``}>
    <td>${p(n)}</td>
    <th scope="row" class="text-cell">
      ${a?_(`You`):f`<bdi translate="no">${i}</bdi>`}
      ${r===`guest`&&!a?f`<span class="quiet">${_(`(guest)`)}</span>`:``}
      <small>${o&&t(o)}</small>
    </th>
    ${g(e)}
  </tr>`}(e,e.id===r))}
      </tbody>
    </table>
    <p class="quiet small">
      ${l(`{count} player has finished. Games won: {wins}.`,`{count} players have finished. Games won: {wins}.`,a,{wins:p(n)})}
      ${_(`Totals include the bonuses, and only a player’s first finished try is listed.`)}
    </p>
  </section>`,v=()=>d(r(a()),_(`One short game against Expert Hank, with the same cards for everyone here today. You have one try, and no hints.`),f`<a class="button primary" href="/?daily">${_(`Play today’s deal`)}</a>`);async function y(){let{tables:e}=await n(`/me/tables`);return e.flatMap(({id:e,setup:{daily:t}})=>t?f`<p>
          <a href="/t/${e}">${_(`Finish the deal of {date}`,{date:r(t)})}</a>
        </p>`:[])}async function b(e,i,l=0){let{table:u,standings:p}=await n(`/daily/${e}`);if(!u)return e===a()?s([v(),await y()]):b(a(),i);if(!p)return s(((e,t)=>d(r(e),_(`Finish your game to see how the others did with the same cards.`),f`<a class="button primary" href="/t/${t}">${_(`Go to the game`)}</a>`))(e,u));let g=p.players.find(({id:e})=>e===i);s(f`<div class="columns">
        ${g?function(e,a,n){let i=[_(`Gin Rummy’s daily deal, {date}`,{date:r(e)}),m(n),n.grade&&t(n.grade),`${location.origin}/daily`];return f`<section class="paper sheet own-result">
    <h2>${r(e)}</h2>
    <p class="headline"><b>${m(n)}</b> <span>${n.grade?t(n.grade):n.graded?_(`Too short to grade`):_(`Hank has yet to grade it`)}</span></p>
    <label>
      <span class="quiet small">${_(`A line to share. It gives no card away.`)}</span>
      <textarea readonly rows="4" .value=${i.filter(Boolean).join(` · `)}></textarea>
    </label>
    <p class="actions">
      <button class="button primary" @click=${h}>${_(`Copy the line`)}</button>
      <a class="button" href="/review/${a}">${_(`Review`)}</a>
      <span role="status"></span>
    </p>
  </section>`}(e,u,g):o} ${c(p,i)}
      </div>
      ${e===a()?o:f`<p><a href="/daily">${_(`Today’s deal`)}</a></p>`}`),!g||g.graded||l>=60||setTimeout(()=>b(e,i,l+1).catch(()=>{}),2e3)}u(async()=>{let{player:t}=await e(),n=new URLSearchParams(location.search).get(`date`)??``,r=i(n)?n:a();await(t?b(r,t.id):s(v()))});