import{Cn as e,Gt as t,Tt as n,_n as r,a,i,r as o,wn as f}from"../../chunks/common.js";import{_,ngettext as l}from"../../lib/i18n.js";import{a as u,i as d,s}from"../../chunks/page.js";import{i as p}from"../../chunks/format.js";function m({won:e,resigned:t,totals:[n,r]}){return _(t?`Resigned at {yours} to {theirs}`:e?`Won {yours} to {theirs}`:`Lost {yours} to {theirs}`,{yours:n,theirs:r})}function h({currentTarget:e}){let t=e.closest(`section`);t.querySelector(`textarea`)?.select();let n=t.querySelector(`[role=status]`);n.textContent=document.execCommand(`copy`)?_(`Copied.`):_(`Copy the selected line.`)}function g({won:e,resigned:t,totals:n}){let r=_(t?`Resigned`:e?`Won`:`Lost`);return f`<td><b>${n[0]}–${n[1]}</b> <small>${r}</small></td>`}const c=({players:e,games:t,wins:r,expert:a},i)=>f`<section class="paper sheet">
    <h2>${_(`With the same cards`)}</h2>
    <table class="data-table standings">
      <tbody>
        <tr>
          <td></td>
          <th scope="row" class="text-cell">
            ${_(`Expert Hank`)} <small>${_(`in your seat`)}</small>
          </th>
          ${g(a)}
        </tr>
        ${e.map(e=>function(e,t){let{place:r,name:a,kind:i,grade:o}=e;return f`<tr class=${t?`own`:``}>
    <td>${p(r)}</td>
    <th scope="row" class="text-cell">
      ${t?_(`You`):f`<bdi translate="no">${a}</bdi>`}
      ${i===`guest`&&!t?f`<span class="quiet">${_(`(guest)`)}</span>`:``}
      <small>${o&&n(o)}</small>
    </th>
    ${g(e)}
  </tr>`}(e,e.id===i))}
      </tbody>
    </table>
    <p class="quiet small">
      ${l(`{count} player has finished. Games won: {wins}.`,`{count} players have finished. Games won: {wins}.`,t,{wins:p(r)})}
      ${_(`Totals include the bonuses, and only a player’s first finished try is listed.`)}
    </p>
  </section>`,v=(e,t,n=`primary`)=>f`<a class="button ${n}" href=${e}>${t}</a>`;function y(e,t){let n={date:o(e)};if(e===a()){let e=_(`One short game against Expert Hank, with the same cards for everyone here today. You have one try, and no hints.`);return d(n.date,e,v(`/?daily`,_(`Play today’s deal`)))}if(t.open_days.includes(e)){let t=_(`This isn’t today’s deal, but it is open. It is one short game against Expert Hank, with the same cards for everyone here who plays it. You have one try, and no hints.`),r=v(`/?daily=${e}`,_(`Play the deal of {date}`,n));return d(n.date,t,f`${r} ${v(`/daily`,_(`Today’s deal`),``)}`)}let r=e<t.open_days[0]?_(`The deal of {date} has closed. Today’s has other cards.`,n):_(`The deal of {date} isn’t open yet. Today’s has other cards.`,n);return d(n.date,r,v(`/daily`,_(`Today’s deal`)))}async function b(){let{tables:e}=await r(`/me/tables`);return e.flatMap(({id:e,setup:{daily:t}})=>t?f`<p>
          <a href="/t/${e}">${_(`Finish the deal of {date}`,{date:o(t)})}</a>
        </p>`:[])}async function x(t,i,l,u=0){let{table:p,standings:g}=await r(`/daily/${t}`);if(!p)return s([y(t,i),await b()]);if(!g)return s(((e,t)=>d(o(e),_(`Finish your game to see how the others did with the same cards.`),v(`/t/${t}`,_(`Go to the game`))))(t,p));let S=g.players.find(({id:e})=>e===l);s(f`<div class="columns">
        ${S?function(e,t,r){let a=[_(`Gin Rummy’s daily deal, {date}`,{date:o(e)}),m(r),r.grade&&n(r.grade),`${location.origin}/daily?date=${e}`];return f`<section class="paper sheet own-result">
    <h2>${o(e)}</h2>
    <p class="headline"><b>${m(r)}</b> <span>${r.grade?n(r.grade):r.graded?_(`Too short to grade`):_(`Hank has yet to grade it`)}</span></p>
    <label>
      <span class="quiet small">${_(`A line to share. It gives no card away.`)}</span>
      <textarea readonly rows="4" .value=${a.filter(Boolean).join(` · `)}></textarea>
    </label>
    <p class="actions">
      <button class="button primary" @click=${h}>${_(`Copy the line`)}</button>
      <a class="button" href="/review/${t}">${_(`Review`)}</a>
      <span role="status"></span>
    </p>
  </section>`}(t,p,S):e} ${c(g,l)}
      </div>
      ${t===a()?e:f`<p><a href="/daily">${_(`Today’s deal`)}</a></p>`}`),!S||S.graded||u>=60||setTimeout(()=>x(t,i,l,u+1).catch(()=>{}),2e3)}u(async()=>{let e=await t(),n=new URLSearchParams(location.search).get(`date`)??``,r=i(n)?n:a();await(e.player?x(r,e,e.player.id):s(y(r,e)))});