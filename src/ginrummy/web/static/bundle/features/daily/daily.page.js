import{Dt as e,G as t,Mn as n,Nn as s,nn as h,z as d}from"../../chunks/common.js";import{n as o,r,t as f}from"../../chunks/days.js";import{_,ngettext as u}from"../../lib/i18n.js";import{a,c,g,i,m}from"../../chunks/page.js";function p({won:e,resigned:t,totals:[n,s]}){return _(t?`Resigned at {yours} to {theirs}`:e?`Won {yours} to {theirs}`:`Lost {yours} to {theirs}`,{yours:n,theirs:s})}function l({currentTarget:e}){let t=e.closest(`section`);t.querySelector(`textarea`)?.select();let n=t.querySelector(`[role=status]`);n.textContent=document.execCommand(`copy`)?_(`Copied.`):_(`Copy the selected line.`)}function v({won:e,resigned:t,totals:n}){let h=_(t?`Resigned`:e?`Won`:`Lost`);return s`<td><b>${n[0]}–${n[1]}</b> <small>${h}</small></td>`}const y=({players:e,games:t,wins:n,expert:h},d)=>s`<section class="paper sheet">
    <h2>${_(`With the same cards`)}</h2>
    <table class="data-table standings">
      <tbody>
        <tr>
          <td></td>
          <th scope="row" class="text-cell">
            ${_(`Expert Hank`)} <small>${_(`in your seat`)}</small>
          </th>
          ${v(h)}
        </tr>
        ${e.map(e=>function(e,t){let{place:n,name:h,kind:d,grade:o}=e;return s`<tr class=${t?`own`:``}>
    <td>${m(n)}</td>
    <th scope="row" class="text-cell">
      ${t?_(`You`):s`<bdi translate="no">${h}</bdi>`}
      ${d===`guest`&&!t?s`<span class="quiet">${_(`(guest)`)}</span>`:``}
      <small>${o&&g(o)}</small>
    </th>
    ${v(e)}
  </tr>`}(e,e.id===d))}
      </tbody>
    </table>
    <p class="quiet small">
      ${u(`{count} player has finished. Games won: {wins}.`,`{count} players have finished. Games won: {wins}.`,t,{wins:m(n)})}
      ${_(`Totals include the bonuses, and only a player’s first finished try is listed.`)}
    </p>
  </section>`,b=(e,t,n=`primary`)=>s`<a class="button ${n}" href=${e}>${t}</a>`;function x(e,t){let n={date:f(e)};if(e===r()){let e=_(`One short game against Expert Hank, with the same cards for everyone here today. You have one try, and no hints.`);return i(n.date,e,b(`/?daily`,_(`Play today’s deal`)))}if(t.open_days.includes(e)){let t=_(`This isn’t today’s deal, but it is open. It is one short game against Expert Hank, with the same cards for everyone here who plays it. You have one try, and no hints.`),h=b(`/?daily=${e}`,_(`Play the deal of {date}`,n));return i(n.date,t,s`${h} ${b(`/daily`,_(`Today’s deal`),``)}`)}let h=e<t.open_days[0]?_(`The deal of {date} has closed. Today’s has other cards.`,n):_(`The deal of {date} isn’t open yet. Today’s has other cards.`,n);return i(n.date,h,b(`/daily`,_(`Today’s deal`)))}async function S(){let{tables:e}=await h(`/me/tables`);return e.flatMap(({id:e,setup:{daily:t}})=>t?s`<p>
          <a href="/t/${e}">${_(`Finish the deal of {date}`,{date:f(t)})}</a>
        </p>`:[])}async function C(e,o,u,a=0){let{table:m,standings:v}=await h(`/daily/${e}`);if(!m)return c([x(e,o),await S()]);if(!v)return c(((e,t)=>i(f(e),_(`Finish your game to see how the others did with the same cards.`),b(`/t/${t}`,_(`Go to the game`))))(e,m));let w=v.players.find(({id:e})=>e===u);c(s`<div class="columns">
        ${w?function(e,n,h){let o=[_(`Gin Rummy’s daily deal, {date}`,{date:f(e)}),p(h),h.grade&&g(h.grade),`${location.origin}/daily?date=${e}`];return s`<section class="paper sheet own-result">
    <h2>${f(e)}</h2>
    <p class="headline"><b>${p(h)}</b> <span>${h.grade?g(h.grade):h.graded?_(`Too short to grade`):_(`Hank has yet to grade it`)}</span></p>
    <label>
      <span class="quiet small">${_(`A line to share. It gives no card away.`)}</span>
      <textarea readonly rows="4" .value=${o.filter(Boolean).join(` · `)}></textarea>
    </label>
    <p class="actions">
      <button class="button primary" @click=${l}>${_(`Copy the line`)}</button>
      ${d(t(`coaching`)&&`/review/${n}`,_(`Review`),`button`)}
      <span role="status"></span>
    </p>
  </section>`}(e,m,w):n} ${y(v,u)}
      </div>
      ${e===r()?n:s`<p><a href="/daily">${_(`Today’s deal`)}</a></p>`}`),!w||w.graded||a>=60||setTimeout(()=>C(e,o,u,a+1).catch(()=>{}),2e3)}a(async()=>{let t=await e(),n=new URLSearchParams(location.search).get(`date`)??``,s=o(n)?n:r();await(t.player?C(s,t,t.player.id):c(x(s,t)))});