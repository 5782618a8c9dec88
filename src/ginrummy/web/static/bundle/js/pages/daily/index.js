import{Dt as e,En as t,Tn as n,a,i,qt as o,r,yn as f}from"../../chunks/common.js";import{_,ngettext as l}from"../../lib/i18n.js";import{a as u,i as d,s}from"../../chunks/page.js";import{i as p}from"../../chunks/format.js";function m({won:e,resigned:t,totals:[n,a]}){return _(t?`Resigned at {yours} to {theirs}`:e?`Won {yours} to {theirs}`:`Lost {yours} to {theirs}`,{yours:n,theirs:a})}function h({currentTarget:e}){let t=e.closest(`section`);t.querySelector(`textarea`)?.select();let n=t.querySelector(`[role=status]`);n.textContent=document.execCommand(`copy`)?_(`Copied.`):_(`Copy the selected line.`)}function g({won:e,resigned:n,totals:a}){let i=_(n?`Resigned`:e?`Won`:`Lost`);return t`<td><b>${a[0]}–${a[1]}</b> <small>${i}</small></td>`}const c=({players:n,games:a,wins:i,expert:o},r)=>t`<section class="paper sheet">
    <h2>${_(`With the same cards`)}</h2>
    <table class="data-table standings">
      <tbody>
        <tr>
          <td></td>
          <th scope="row" class="text-cell">
            ${_(`Expert Hank`)} <small>${_(`in your seat`)}</small>
          </th>
          ${g(o)}
        </tr>
        ${n.map(n=>function(n,a){let{place:i,name:o,kind:r,grade:f}=n;return t`<tr class=${a?`own`:``}>
    <td>${p(i)}</td>
    <th scope="row" class="text-cell">
      ${a?_(`You`):t`<bdi translate="no">${o}</bdi>`}
      ${r===`guest`&&!a?t`<span class="quiet">${_(`(guest)`)}</span>`:``}
      <small>${f&&e(f)}</small>
    </th>
    ${g(n)}
  </tr>`}(n,n.id===r))}
      </tbody>
    </table>
    <p class="quiet small">
      ${l(`{count} player has finished. Games won: {wins}.`,`{count} players have finished. Games won: {wins}.`,a,{wins:p(i)})}
      ${_(`Totals include the bonuses, and only a player’s first finished try is listed.`)}
    </p>
  </section>`,v=(e,n,a=`primary`)=>t`<a class="button ${a}" href=${e}>${n}</a>`;function y(e,n){let i={date:r(e)};if(e===a()){let e=_(`One short game against Expert Hank, with the same cards for everyone here today. You have one try, and no hints.`);return d(i.date,e,v(`/?daily`,_(`Play today’s deal`)))}if(n.open_days.includes(e)){let n=_(`This isn’t today’s deal, but it is open. It is one short game against Expert Hank, with the same cards for everyone here who plays it. You have one try, and no hints.`),a=v(`/?daily=${e}`,_(`Play the deal of {date}`,i));return d(i.date,n,t`${a} ${v(`/daily`,_(`Today’s deal`),``)}`)}let o=e<n.open_days[0]?_(`The deal of {date} has closed. Today’s has other cards.`,i):_(`The deal of {date} isn’t open yet. Today’s has other cards.`,i);return d(i.date,o,v(`/daily`,_(`Today’s deal`)))}async function b(){let{tables:e}=await f(`/me/tables`);return e.flatMap(({id:e,setup:{daily:n}})=>n?t`<p>
          <a href="/t/${e}">${_(`Finish the deal of {date}`,{date:r(n)})}</a>
        </p>`:[])}async function x(i,o,l,u=0){let{table:p,standings:g}=await f(`/daily/${i}`);if(!p)return s([y(i,o),await b()]);if(!g)return s(((e,t)=>d(r(e),_(`Finish your game to see how the others did with the same cards.`),v(`/t/${t}`,_(`Go to the game`))))(i,p));let S=g.players.find(({id:e})=>e===l);s(t`<div class="columns">
        ${S?function(n,a,i){let o=[_(`Gin Rummy’s daily deal, {date}`,{date:r(n)}),m(i),i.grade&&e(i.grade),`${location.origin}/daily?date=${n}`];return t`<section class="paper sheet own-result">
    <h2>${r(n)}</h2>
    <p class="headline"><b>${m(i)}</b> <span>${i.grade?e(i.grade):i.graded?_(`Too short to grade`):_(`Hank has yet to grade it`)}</span></p>
    <label>
      <span class="quiet small">${_(`A line to share. It gives no card away.`)}</span>
      <textarea readonly rows="4" .value=${o.filter(Boolean).join(` · `)}></textarea>
    </label>
    <p class="actions">
      <button class="button primary" @click=${h}>${_(`Copy the line`)}</button>
      <a class="button" href="/review/${a}">${_(`Review`)}</a>
      <span role="status"></span>
    </p>
  </section>`}(i,p,S):n} ${c(g,l)}
      </div>
      ${i===a()?n:t`<p><a href="/daily">${_(`Today’s deal`)}</a></p>`}`),!S||S.graded||u>=60||setTimeout(()=>x(i,o,l,u+1).catch(()=>{}),2e3)}u(async()=>{let e=await o(),t=new URLSearchParams(location.search).get(`date`)??``,n=i(t)?t:a();await(e.player?x(n,e,e.player.id):s(y(n,e)))});