import{Dn as e,On as t,Yt as n,i as r,kt as d,n as u,r as o,xn as f}from"../../chunks/common.js";import{_,ngettext as l}from"../../lib/i18n.js";import{a,i,s}from"../../chunks/page.js";import{i as p}from"../../chunks/format.js";function m({won:e,resigned:t,totals:[n,r]}){return _(t?`Resigned at {yours} to {theirs}`:e?`Won {yours} to {theirs}`:`Lost {yours} to {theirs}`,{yours:n,theirs:r})}function h({currentTarget:e}){let t=e.closest(`section`);t.querySelector(`textarea`)?.select();let n=t.querySelector(`[role=status]`);n.textContent=document.execCommand(`copy`)?_(`Copied.`):_(`Copy the selected line.`)}function g({won:e,resigned:n,totals:r}){let d=_(n?`Resigned`:e?`Won`:`Lost`);return t`<td><b>${r[0]}–${r[1]}</b> <small>${d}</small></td>`}const c=({players:e,games:n,wins:r,expert:u},o)=>t`<section class="paper sheet">
    <h2>${_(`With the same cards`)}</h2>
    <table class="data-table standings">
      <tbody>
        <tr>
          <td></td>
          <th scope="row" class="text-cell">
            ${_(`Expert Hank`)} <small>${_(`in your seat`)}</small>
          </th>
          ${g(u)}
        </tr>
        ${e.map(e=>function(e,n){let{place:r,name:u,kind:o,grade:f}=e;return t`<tr class=${n?`own`:``}>
    <td>${p(r)}</td>
    <th scope="row" class="text-cell">
      ${n?_(`You`):t`<bdi translate="no">${u}</bdi>`}
      ${o===`guest`&&!n?t`<span class="quiet">${_(`(guest)`)}</span>`:``}
      <small>${f&&d(f)}</small>
    </th>
    ${g(e)}
  </tr>`}(e,e.id===o))}
      </tbody>
    </table>
    <p class="quiet small">
      ${l(`{count} player has finished. Games won: {wins}.`,`{count} players have finished. Games won: {wins}.`,n,{wins:p(r)})}
      ${_(`Totals include the bonuses, and only a player’s first finished try is listed.`)}
    </p>
  </section>`,v=(e,n,r=`primary`)=>t`<a class="button ${r}" href=${e}>${n}</a>`;function y(e,n){let d={date:u(e)};if(e===r()){let e=_(`One short game against Expert Hank, with the same cards for everyone here today. You have one try, and no hints.`);return i(d.date,e,v(`/?daily`,_(`Play today’s deal`)))}if(n.open_days.includes(e)){let n=_(`This isn’t today’s deal, but it is open. It is one short game against Expert Hank, with the same cards for everyone here who plays it. You have one try, and no hints.`),r=v(`/?daily=${e}`,_(`Play the deal of {date}`,d));return i(d.date,n,t`${r} ${v(`/daily`,_(`Today’s deal`),``)}`)}let o=e<n.open_days[0]?_(`The deal of {date} has closed. Today’s has other cards.`,d):_(`The deal of {date} isn’t open yet. Today’s has other cards.`,d);return i(d.date,o,v(`/daily`,_(`Today’s deal`)))}async function b(){let{tables:e}=await f(`/me/tables`);return e.flatMap(({id:e,setup:{daily:n}})=>n?t`<p>
          <a href="/t/${e}">${_(`Finish the deal of {date}`,{date:u(n)})}</a>
        </p>`:[])}async function x(n,o,l,a=0){let{table:p,standings:g}=await f(`/daily/${n}`);if(!p)return s([y(n,o),await b()]);if(!g)return s(((e,t)=>i(u(e),_(`Finish your game to see how the others did with the same cards.`),v(`/t/${t}`,_(`Go to the game`))))(n,p));let S=g.players.find(({id:e})=>e===l);s(t`<div class="columns">
        ${S?function(e,n,r){let o=[_(`Gin Rummy’s daily deal, {date}`,{date:u(e)}),m(r),r.grade&&d(r.grade),`${location.origin}/daily?date=${e}`];return t`<section class="paper sheet own-result">
    <h2>${u(e)}</h2>
    <p class="headline"><b>${m(r)}</b> <span>${r.grade?d(r.grade):r.graded?_(`Too short to grade`):_(`Hank has yet to grade it`)}</span></p>
    <label>
      <span class="quiet small">${_(`A line to share. It gives no card away.`)}</span>
      <textarea readonly rows="4" .value=${o.filter(Boolean).join(` · `)}></textarea>
    </label>
    <p class="actions">
      <button class="button primary" @click=${h}>${_(`Copy the line`)}</button>
      <a class="button" href="/review/${n}">${_(`Review`)}</a>
      <span role="status"></span>
    </p>
  </section>`}(n,p,S):e} ${c(g,l)}
      </div>
      ${n===r()?e:t`<p><a href="/daily">${_(`Today’s deal`)}</a></p>`}`),!S||S.graded||a>=60||setTimeout(()=>x(n,o,l,a+1).catch(()=>{}),2e3)}a(async()=>{let e=await n(),t=new URLSearchParams(location.search).get(`date`)??``,d=o(t)?t:r();await(e.player?x(d,e,e.player.id):s(y(d,e)))});