import{Dt as e,G as t,Mn as n,Nn as f,nn as m,z as d}from"../../chunks/common.js";import{n as o,r,t as c}from"../../chunks/days.js";import{_,ngettext as u}from"../../lib/i18n.js";import{a,h,i,p,s}from"../../chunks/page.js";function g({won:e,resigned:t,totals:[n,f]}){return _(t?`Resigned at {yours} to {theirs}`:e?`Won {yours} to {theirs}`:`Lost {yours} to {theirs}`,{yours:n,theirs:f})}function l({currentTarget:e}){let t=e.closest(`section`);t.querySelector(`textarea`)?.select();let n=t.querySelector(`[role=status]`);n.textContent=document.execCommand(`copy`)?_(`Copied.`):_(`Copy the selected line.`)}function v({won:e,resigned:t,totals:n}){let m=_(t?`Resigned`:e?`Won`:`Lost`);return f`<td><b>${n[0]}–${n[1]}</b> <small>${m}</small></td>`}const y=({players:e,games:t,wins:n,expert:m},d)=>f`<section class="paper sheet">
    <h2>${_(`With the same cards`)}</h2>
    <table class="data-table standings">
      <tbody>
        <tr>
          <td></td>
          <th scope="row" class="text-cell">
            ${_(`Expert Hank`)} <small>${_(`in your seat`)}</small>
          </th>
          ${v(m)}
        </tr>
        ${e.map(e=>function(e,t){let{place:n,name:m,kind:d,grade:o}=e;return f`<tr class=${t?`own`:``}>
    <td>${p(n)}</td>
    <th scope="row" class="text-cell">
      ${t?_(`You`):f`<bdi translate="no">${m}</bdi>`}
      ${d===`guest`&&!t?f`<span class="quiet">${_(`(guest)`)}</span>`:``}
      <small>${o&&h(o)}</small>
    </th>
    ${v(e)}
  </tr>`}(e,e.id===d))}
      </tbody>
    </table>
    <p class="quiet small">
      ${u(`{count} player has finished. Games won: {wins}.`,`{count} players have finished. Games won: {wins}.`,t,{wins:p(n)})}
      ${_(`Totals include the bonuses, and only a player’s first finished try is listed.`)}
    </p>
  </section>`,b=(e,t,n=`primary`)=>f`<a class="button ${n}" href=${e}>${t}</a>`;function x(e,t){let n={date:c(e)};if(e===r()){let e=_(`One short game against Expert Hank, with the same cards for everyone here today. You have one try, and no hints.`);return i(n.date,e,b(`/?daily`,_(`Play today’s deal`)))}if(t.open_days.includes(e)){let t=_(`This isn’t today’s deal, but it is open. It is one short game against Expert Hank, with the same cards for everyone here who plays it. You have one try, and no hints.`),m=b(`/?daily=${e}`,_(`Play the deal of {date}`,n));return i(n.date,t,f`${m} ${b(`/daily`,_(`Today’s deal`),``)}`)}let m=e<t.open_days[0]?_(`The deal of {date} has closed. Today’s has other cards.`,n):_(`The deal of {date} isn’t open yet. Today’s has other cards.`,n);return i(n.date,m,b(`/daily`,_(`Today’s deal`)))}async function S(){let{tables:e}=await m(`/me/tables`);return e.flatMap(({id:e,setup:{daily:t}})=>t?f`<p>
          <a href="/t/${e}">${_(`Finish the deal of {date}`,{date:c(t)})}</a>
        </p>`:[])}async function C(e,o,u,a=0){let{table:p,standings:v}=await m(`/daily/${e}`);if(!p)return s([x(e,o),await S()]);if(!v)return s(((e,t)=>i(c(e),_(`Finish your game to see how the others did with the same cards.`),b(`/t/${t}`,_(`Go to the game`))))(e,p));let w=v.players.find(({id:e})=>e===u);s(f`<div class="columns">
        ${w?function(e,n,m){let o=[_(`Gin Rummy’s daily deal, {date}`,{date:c(e)}),g(m),m.grade&&h(m.grade),`${location.origin}/daily?date=${e}`];return f`<section class="paper sheet own-result">
    <h2>${c(e)}</h2>
    <p class="headline"><b>${g(m)}</b> <span>${m.grade?h(m.grade):m.graded?_(`Too short to grade`):_(`Hank has yet to grade it`)}</span></p>
    <label>
      <span class="quiet small">${_(`A line to share. It gives no card away.`)}</span>
      <textarea readonly rows="4" .value=${o.filter(Boolean).join(` · `)}></textarea>
    </label>
    <p class="actions">
      <button class="button primary" @click=${l}>${_(`Copy the line`)}</button>
      ${d(t(`coaching`)&&`/review/${n}`,_(`Review`),`button`)}
      <span role="status"></span>
    </p>
  </section>`}(e,p,w):n} ${y(v,u)}
      </div>
      ${e===r()?n:f`<p><a href="/daily">${_(`Today’s deal`)}</a></p>`}`),!w||w.graded||a>=60||setTimeout(()=>C(e,o,u,a+1).catch(()=>{}),2e3)}a(async()=>{let t=await e(),n=new URLSearchParams(location.search).get(`date`)??``,f=o(n)?n:r();await(t.player?C(f,t,t.player.id):s(x(f,t)))});