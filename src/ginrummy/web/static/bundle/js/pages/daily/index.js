import{Cn as e,Gt as t,Sn as n,Tt as f,a,gn as o,i,r}from"../../chunks/common.js";import{_,ngettext as l}from"../../lib/i18n.js";import{a as u,i as d,s}from"../../chunks/page.js";import{i as p}from"../../chunks/format.js";function m({won:e,resigned:t,totals:[n,f]}){return _(t?`Resigned at {yours} to {theirs}`:e?`Won {yours} to {theirs}`:`Lost {yours} to {theirs}`,{yours:n,theirs:f})}function h({currentTarget:e}){let t=e.closest(`section`);t.querySelector(`textarea`)?.select();let n=t.querySelector(`[role=status]`);n.textContent=document.execCommand(`copy`)?_(`Copied.`):_(`Copy the selected line.`)}function g({won:t,resigned:n,totals:f}){let a=_(n?`Resigned`:t?`Won`:`Lost`);return e`<td><b>${f[0]}–${f[1]}</b> <small>${a}</small></td>`}const c=({players:t,games:n,wins:a,expert:o},i)=>e`<section class="paper sheet">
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
        ${t.map(t=>function(t,n){let{place:a,name:o,kind:i,grade:r}=t;return e`<tr class=${n?`own`:``}>
    <td>${p(a)}</td>
    <th scope="row" class="text-cell">
      ${n?_(`You`):e`<bdi translate="no">${o}</bdi>`}
      ${i===`guest`&&!n?e`<span class="quiet">${_(`(guest)`)}</span>`:``}
      <small>${r&&f(r)}</small>
    </th>
    ${g(t)}
  </tr>`}(t,t.id===i))}
      </tbody>
    </table>
    <p class="quiet small">
      ${l(`{count} player has finished. Games won: {wins}.`,`{count} players have finished. Games won: {wins}.`,n,{wins:p(a)})}
      ${_(`Totals include the bonuses, and only a player’s first finished try is listed.`)}
    </p>
  </section>`,v=(t,n,f=`primary`)=>e`<a class="button ${f}" href=${t}>${n}</a>`;function y(t,n){let f={date:r(t)};if(t===a()){let e=_(`One short game against Expert Hank, with the same cards for everyone here today. You have one try, and no hints.`);return d(f.date,e,v(`/?daily`,_(`Play today’s deal`)))}if(n.open_days.includes(t)){let n=_(`This isn’t today’s deal, but it is open. It is one short game against Expert Hank, with the same cards for everyone here who plays it. You have one try, and no hints.`),a=v(`/?daily=${t}`,_(`Play the deal of {date}`,f));return d(f.date,n,e`${a} ${v(`/daily`,_(`Today’s deal`),``)}`)}let o=t<n.open_days[0]?_(`The deal of {date} has closed. Today’s has other cards.`,f):_(`The deal of {date} isn’t open yet. Today’s has other cards.`,f);return d(f.date,o,v(`/daily`,_(`Today’s deal`)))}async function b(){let{tables:t}=await o(`/me/tables`);return t.flatMap(({id:t,setup:{daily:n}})=>n?e`<p>
          <a href="/t/${t}">${_(`Finish the deal of {date}`,{date:r(n)})}</a>
        </p>`:[])}async function x(t,i,l,u=0){let{table:p,standings:g}=await o(`/daily/${t}`);if(!p)return s([y(t,i),await b()]);if(!g)return s(((e,t)=>d(r(e),_(`Finish your game to see how the others did with the same cards.`),v(`/t/${t}`,_(`Go to the game`))))(t,p));let S=g.players.find(({id:e})=>e===l);s(e`<div class="columns">
        ${S?function(t,n,a){let o=[_(`Gin Rummy’s daily deal, {date}`,{date:r(t)}),m(a),a.grade&&f(a.grade),`${location.origin}/daily?date=${t}`];return e`<section class="paper sheet own-result">
    <h2>${r(t)}</h2>
    <p class="headline"><b>${m(a)}</b> <span>${a.grade?f(a.grade):a.graded?_(`Too short to grade`):_(`Hank has yet to grade it`)}</span></p>
    <label>
      <span class="quiet small">${_(`A line to share. It gives no card away.`)}</span>
      <textarea readonly rows="4" .value=${o.filter(Boolean).join(` · `)}></textarea>
    </label>
    <p class="actions">
      <button class="button primary" @click=${h}>${_(`Copy the line`)}</button>
      <a class="button" href="/review/${n}">${_(`Review`)}</a>
      <span role="status"></span>
    </p>
  </section>`}(t,p,S):n} ${c(g,l)}
      </div>
      ${t===a()?n:e`<p><a href="/daily">${_(`Today’s deal`)}</a></p>`}`),!S||S.graded||u>=60||setTimeout(()=>x(t,i,l,u+1).catch(()=>{}),2e3)}u(async()=>{let e=await t(),n=new URLSearchParams(location.search).get(`date`)??``,f=i(n)?n:a();await(e.player?x(f,e,e.player.id):s(y(f,e)))});