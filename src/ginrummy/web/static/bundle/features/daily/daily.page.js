import{Mn as e,Nt as t,Ot as n,Tn as r,Yt as f,jn as a}from"../../chunks/common.js";import{n as o,r as s,t as c}from"../../chunks/days.js";import{_,ngettext as u}from"../../lib/i18n.js";import{d,i,n as m,p,t as h}from"../../chunks/page.js";function g({won:e,resigned:t,totals:[n,r]}){return _(t?`Resigned at {yours} to {theirs}`:e?`Won {yours} to {theirs}`:`Lost {yours} to {theirs}`,{yours:n,theirs:r})}function l({currentTarget:e}){let t=e.closest(`section`);t.querySelector(`textarea`)?.select();let n=t.querySelector(`[role=status]`);n.textContent=document.execCommand(`copy`)?_(`Copied.`):_(`Copy the selected line.`)}function v({won:t,resigned:n,totals:r}){let f=_(n?`Resigned`:t?`Won`:`Lost`);return e`<td><b>${r[0]}–${r[1]}</b> <small>${f}</small></td>`}const y=({players:t,games:n,wins:r,expert:f},a)=>e`<section class="paper sheet">
    <h2>${_(`With the same cards`)}</h2>
    <table class="data-table standings">
      <tbody>
        <tr>
          <td></td>
          <th scope="row" class="text-cell">
            ${_(`Expert Hank`)} <small>${_(`in your seat`)}</small>
          </th>
          ${v(f)}
        </tr>
        ${t.map(t=>function(t,n){let{place:r,name:f,kind:a,grade:o}=t;return e`<tr class=${n?`own`:``}>
    <td>${d(r)}</td>
    <th scope="row" class="text-cell">
      ${n?_(`You`):e`<bdi translate="no">${f}</bdi>`}
      ${a===`guest`&&!n?e`<span class="quiet">${_(`(guest)`)}</span>`:``}
      <small>${o&&p(o)}</small>
    </th>
    ${v(t)}
  </tr>`}(t,t.id===a))}
      </tbody>
    </table>
    <p class="quiet small">
      ${u(`{count} player has finished. Games won: {wins}.`,`{count} players have finished. Games won: {wins}.`,n,{wins:d(r)})}
      ${_(`Totals include the bonuses, and only a player’s first finished try is listed.`)}
    </p>
  </section>`,b=(t,n,r=`primary`)=>e`<a class="button ${r}" href=${t}>${n}</a>`;function x(t,n){let r={date:c(t)};if(t===s()){let e=_(`One short game against Expert Hank, with the same cards for everyone here today. You have one try, and no hints.`);return h(r.date,e,b(`/?daily`,_(`Play today’s deal`)))}if(n.open_days.includes(t)){let n=_(`This isn’t today’s deal, but it is open. It is one short game against Expert Hank, with the same cards for everyone here who plays it. You have one try, and no hints.`),f=b(`/?daily=${t}`,_(`Play the deal of {date}`,r));return h(r.date,n,e`${f} ${b(`/daily`,_(`Today’s deal`),``)}`)}let f=t<n.open_days[0]?_(`The deal of {date} has closed. Today’s has other cards.`,r):_(`The deal of {date} isn’t open yet. Today’s has other cards.`,r);return h(r.date,f,b(`/daily`,_(`Today’s deal`)))}async function S(){let{tables:t}=await r(`/me/tables`);return t.flatMap(({id:t,setup:{daily:n}})=>n?e`<p>
          <a href="/t/${t}">${_(`Finish the deal of {date}`,{date:c(n)})}</a>
        </p>`:[])}async function C(f,o,u,d=0){let{table:m,standings:v}=await r(`/daily/${f}`);if(!m)return i([x(f,o),await S()]);if(!v)return i(((e,t)=>h(c(e),_(`Finish your game to see how the others did with the same cards.`),b(`/t/${t}`,_(`Go to the game`))))(f,m));let w=v.players.find(({id:e})=>e===u);i(e`<div class="columns">
        ${w?function(r,f,a){let o=[_(`Gin Rummy’s daily deal, {date}`,{date:c(r)}),g(a),a.grade&&p(a.grade),`${location.origin}/daily?date=${r}`];return e`<section class="paper sheet own-result">
    <h2>${c(r)}</h2>
    <p class="headline"><b>${g(a)}</b> <span>${a.grade?p(a.grade):a.graded?_(`Too short to grade`):_(`Hank has yet to grade it`)}</span></p>
    <label>
      <span class="quiet small">${_(`A line to share. It gives no card away.`)}</span>
      <textarea readonly rows="4" .value=${o.filter(Boolean).join(` · `)}></textarea>
    </label>
    <p class="actions">
      <button class="button primary" @click=${l}>${_(`Copy the line`)}</button>
      ${n(t(`coaching`)&&`/review/${f}`,_(`Review`),`button`)}
      <span role="status"></span>
    </p>
  </section>`}(f,m,w):a} ${y(v,u)}
      </div>
      ${f===s()?a:e`<p><a href="/daily">${_(`Today’s deal`)}</a></p>`}`),!w||w.graded||d>=60||setTimeout(()=>C(f,o,u,d+1).catch(()=>{}),2e3)}m(async()=>{let e=await f(),t=new URLSearchParams(location.search).get(`date`)??``,n=o(t)?t:s();await(e.player?C(n,e,e.player.id):i(x(n,e)))});