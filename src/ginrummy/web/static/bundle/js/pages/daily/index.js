import{Et as e,Kt as t,Tn as n,a,i,r,vn as o,wn as f}from"../../chunks/common.js";import{_,ngettext as l}from"../../lib/i18n.js";import{a as u,i as d,s}from"../../chunks/page.js";import{i as p}from"../../chunks/format.js";function m({won:e,resigned:t,totals:[n,a]}){return _(t?`Resigned at {yours} to {theirs}`:e?`Won {yours} to {theirs}`:`Lost {yours} to {theirs}`,{yours:n,theirs:a})}function h({currentTarget:e}){let t=e.closest(`section`);t.querySelector(`textarea`)?.select();let n=t.querySelector(`[role=status]`);n.textContent=document.execCommand(`copy`)?_(`Copied.`):_(`Copy the selected line.`)}function g({won:e,resigned:t,totals:a}){let i=_(t?`Resigned`:e?`Won`:`Lost`);return n`<td><b>${a[0]}–${a[1]}</b> <small>${i}</small></td>`}const c=({players:t,games:a,wins:i,expert:r},o)=>n`<section class="paper sheet">
    <h2>${_(`With the same cards`)}</h2>
    <table class="data-table standings">
      <tbody>
        <tr>
          <td></td>
          <th scope="row" class="text-cell">
            ${_(`Expert Hank`)} <small>${_(`in your seat`)}</small>
          </th>
          ${g(r)}
        </tr>
        ${t.map(t=>function(t,a){let{place:i,name:r,kind:o,grade:f}=t;return n`<tr class=${a?`own`:``}>
    <td>${p(i)}</td>
    <th scope="row" class="text-cell">
      ${a?_(`You`):n`<bdi translate="no">${r}</bdi>`}
      ${o===`guest`&&!a?n`<span class="quiet">${_(`(guest)`)}</span>`:``}
      <small>${f&&e(f)}</small>
    </th>
    ${g(t)}
  </tr>`}(t,t.id===o))}
      </tbody>
    </table>
    <p class="quiet small">
      ${l(`{count} player has finished. Games won: {wins}.`,`{count} players have finished. Games won: {wins}.`,a,{wins:p(i)})}
      ${_(`Totals include the bonuses, and only a player’s first finished try is listed.`)}
    </p>
  </section>`,v=(e,t,a=`primary`)=>n`<a class="button ${a}" href=${e}>${t}</a>`;function y(e,t){let i={date:r(e)};if(e===a()){let e=_(`One short game against Expert Hank, with the same cards for everyone here today. You have one try, and no hints.`);return d(i.date,e,v(`/?daily`,_(`Play today’s deal`)))}if(t.open_days.includes(e)){let t=_(`This isn’t today’s deal, but it is open. It is one short game against Expert Hank, with the same cards for everyone here who plays it. You have one try, and no hints.`),a=v(`/?daily=${e}`,_(`Play the deal of {date}`,i));return d(i.date,t,n`${a} ${v(`/daily`,_(`Today’s deal`),``)}`)}let o=e<t.open_days[0]?_(`The deal of {date} has closed. Today’s has other cards.`,i):_(`The deal of {date} isn’t open yet. Today’s has other cards.`,i);return d(i.date,o,v(`/daily`,_(`Today’s deal`)))}async function b(){let{tables:e}=await o(`/me/tables`);return e.flatMap(({id:e,setup:{daily:t}})=>t?n`<p>
          <a href="/t/${e}">${_(`Finish the deal of {date}`,{date:r(t)})}</a>
        </p>`:[])}async function x(t,i,l,u=0){let{table:p,standings:g}=await o(`/daily/${t}`);if(!p)return s([y(t,i),await b()]);if(!g)return s(((e,t)=>d(r(e),_(`Finish your game to see how the others did with the same cards.`),v(`/t/${t}`,_(`Go to the game`))))(t,p));let S=g.players.find(({id:e})=>e===l);s(n`<div class="columns">
        ${S?function(t,a,i){let o=[_(`Gin Rummy’s daily deal, {date}`,{date:r(t)}),m(i),i.grade&&e(i.grade),`${location.origin}/daily?date=${t}`];return n`<section class="paper sheet own-result">
    <h2>${r(t)}</h2>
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
  </section>`}(t,p,S):f} ${c(g,l)}
      </div>
      ${t===a()?f:n`<p><a href="/daily">${_(`Today’s deal`)}</a></p>`}`),!S||S.graded||u>=60||setTimeout(()=>x(t,i,l,u+1).catch(()=>{}),2e3)}u(async()=>{let e=await t(),n=new URLSearchParams(location.search).get(`date`)??``,r=i(n)?n:a();await(e.player?x(r,e,e.player.id):s(y(r,e)))});