import{$t as y,D as rn,Et as ln,V as un,Vt as i,bn as a,dt as o,gn as v,hn as c,ht as l,mn as u,n as ee,pn as te,st,vt as d,xn as f,xt as re,z as ie}from"../../chunks/common.js";import{LOCALE as ae,_,markup as oe,ngettext as m,pgettext as h}from"../../lib/i18n.js";import{i as g,n as p,o as se,r as ce,s,t as le}from"../../chunks/page.js";import{t as e}from"../../chunks/members.js";import{i as b}from"../../chunks/format.js";import{i as x}from"../../chunks/narration.js";import{n as ue,t as de}from"../../chunks/labels.js";import{n as et}from"../../chunks/control.js";import{n as tt}from"../../chunks/form.js";import{t as nt}from"../../chunks/guest-names.js";import{t as rt}from"../frame.js";import{n as it,r as at}from"../../chunks/download-link.js";function S(e,t,n){let r=document.createElement(`dialog`);r.className=`paper sheet question`,r.setAttribute(`aria-labelledby`,`question`),r.addEventListener(`close`,()=>r.remove());let i=!1;async function a({press:e}){i||=(i=!0,await e().then(()=>r.close(),e=>v(p(e))),!1)}let o=e=>f`<button class="button ${e.className}" @click=${()=>a(e)}>
      ${e.label}
    </button>`,v=(i=``)=>ln(f`<h2 id="question">${e}</h2>
        <p>${t}</p>
        <p class="problem" role="alert">${i}</p>
        <p class="actions">
          ${n.map(o)}
          <button class="button" autofocus @click=${()=>r.close()}>${_(`Back`)}</button>
        </p>`,r);v(),document.body.append(r),r.showModal()}const C=e=>e.catch(e=>S(_(`That didn’t work`),p(e),[])),w=location.pathname.split(`/`)[2],T={link:null,viewedRound:null,problem:``};let E=new Map,D=()=>{};function O(e){Object.assign(T,e),D()}async function ot(e,t){T.site=e,await k(),D=t,D(),setTimeout(j,2e3),document.addEventListener(`visibilitychange`,A)}async function k(){let e=T.event?`version=${T.event.version}`:``,{event:t,games:n}=await u(`/events/${w}/news?${e}`);t&&M(t),Object.assign(T,{games:n,gamesReadAt:performance.now()}),T.event.status===`open`&&(T.link??=await u(`/events/${w}/invitation`))}async function A(){document.hidden||O({problem:await k().then(()=>``,p)})}async function j(){await A(),T.event.status!==`cancelled`&&setTimeout(j,2e3)}function M(e){e.version<T.event?.version||(e.rounds.length!==T.event?.rounds.length&&(T.viewedRound=null),T.event=e,E=ne(e))}const ne=({standings:e})=>new Map(e.map(({player:e,name_number:t})=>{let n=y(e.name);return[e.id,t?_(`{name} ({number})`,{name:n,number:t}):n]}));async function N(e,t){M(await v(`/events/${w}/${e}`,t)),D(),A()}const P=e=>E.get(e)??``,F=e=>e!==null&&e===T.site.player?.id,I=()=>F(T.event.organiser.id),L=()=>[`finished`,`cancelled`].includes(T.event.status),R=()=>T.event.rounds.at(-1)??[],z=()=>T.event.held&&!L()&&R().every(({outcome:e})=>e),B=()=>T.event.format===`round-robin`&&T.event.standings.some(({place:e})=>!e),V=(e,t,n=``)=>f`<button class="button ${n}" @click=${t}>${e}</button>`;function ct(){let{standings:e,planned_rounds:t}=T.event;S(m(`Start with {count} player?`,`Start with {count} players?`,e.length),m(`There will be {count} round. Nobody can join after the start.`,`There will be {count} rounds. Nobody can join after the start.`,t),[{label:_(`Start`),press:()=>N(`start`),className:`primary`}])}const lt=()=>S(_(`Call the tournament off?`),_(`Any games in play are stopped, and nobody wins. This can’t be undone.`),[{label:_(`Call it off`),press:()=>N(`cancel`),className:`danger`}]);function ut({player:e,departure:t}){if(!I()||L()||t===`removed`||F(e.id))return a;let n={name:P(e.id)},r=()=>N(`remove`,{player:e.id});return f`<button
    class="remove close-up"
    aria-label=${_(`Remove {name}`,n)}
    title=${_(`Remove {name}`,n)}
    @click=${()=>S(_(`Remove {name}?`,n),function(){let{status:e,format:t}=T.event;if(e===`open`)return _(`They can’t join again.`);let n=_(t===`round-robin`?`Their games will count for nobody else.`:`Their opponents keep their results.`);return`${_(`They forfeit any game in play, get no place, and can’t come back.`)} ${n}`}(),[{label:_(`Remove`),press:r,className:`danger`}])}
  >
    ×
  </button>`}function dt(e,{board:t,players:n,outcome:r,winner:i}){let a=[...n,null].filter(e=>!r||e!==i).map(n=>({label:n?_(`{name} wins`,{name:P(n)}):_(`Both lose`),press:()=>N(`results`,{round:e,board:t,winner:n})}));S(x(n.map(P)),function(e,t){let{status:n,format:r,rounds:i,planned_rounds:a}=T.event;return t?n===`finished`?_(r===`knockout`&&e<a?`The tournament is over, but this reopens it from that game on, and it may have a different winner. Everyone will see the change.`:`The tournament is over, but its places are worked out again, and it may have a different winner. Everyone will see the change.`):r===`knockout`&&e<i.length?_(`The next round changes to match, which may stop a game. Everyone will see the change.`):_(`Everyone will see the change.`):_(`This stops their game. Everyone will see that you set the result.`)}(e,!!r),a)}const H=[null,`played`,`resigned`,`timeout`],U=({table:e,outcome:t})=>t?void 0:T.games.find(t=>t.table===e);function W(e){let{players:t,winner:n,outcome:r,points:i}=e,o=U(e),v=r&&H.includes(r)?i:null,c=o&&!o.awaited.includes(!0)?o.scores:v;return t.map((e,t)=>f`<div class="side ${e===n?`won`:r?`lost`:``}">
        <span class=${F(e)?`own`:``} translate="no">${P(e)}</span>
        ${e===n?f`<span role="img" aria-label=${_(`Won`)}>✓</span>`:a}
        <b>${c?b(c[t]):a}</b>
      </div>`)}function G({table:e,players:t,outcome:n}){if(!e||!H.includes(n))return a;let r=t.some(F),i=_(n?`See`:r?`Play`:`Watch`);return f`<a class="close-up" href="/${r?`t`:`w`}/${e}"
    >${i}<span class="spoken"> ${x(t.map(P))}</span></a
  >`}const K=({outcome:e,winner:t,original_winner:n})=>e===`set`||t!==n;function en(e,{players:t,winner:n,original_winner:r,outcome:i}){let[a,o]=t.map(P),[v,c]=n===t[0]?[a,o]:[o,a],l=n?_(`Round {number}: {won} beats {lost}.`,{number:e,won:v,lost:c}):_(`Round {number}: {first} and {second} both lose.`,{number:e,first:a,second:o});return i===`set`?l:`${l} ${r?_(`Before that, {name} had won.`,{name:P(r)}):_(`Before that, both had lost.`)}`}const q=(e,t)=>Array.from({length:t-e+1},(t,n)=>e+n),tn={"round-robin":_(`Places go by wins. The tie-break is wins against those who are level with you, and after that the points that you scored, without bonuses for the game.`),swiss:_(`Places go by wins. The tie-break is all your opponents’ wins added up, and after that the points that you scored, without bonuses for the game.`),knockout:_(`Places go by the round reached.`)},nn=_(`The places are those that it ended with, under the rules of that time.`),t=_(`A player whom the organiser removes has no place.`),an={"round-robin":[_(`A player who is removed, or who leaves before half of their games, has no place. Games against them count for nobody else, and neither does a bye in place of one.`)],swiss:[_(`In the tie-break, a round in which you played no game counts as an opponent with as many wins as you.`),t],knockout:[t]};let J=``;async function on(){J=await ee(document.querySelector(`#link`)),O()}async function sn({name:e}){let{site:t}=T;if(t.player)e&&e!==t.player.name&&(t.player=(await c(`/me`,{name:e})).player);else{let{player:n}=await i(()=>v(`/guests`,{name:e}));t.player=n,ie({player:n,settings:null}),rt(),un(n)}await N(`join`)}function cn({player:e,departure:t}){let n=R().find(({players:t})=>t.includes(e.id)),r=!t&&n?.outcome===null,i=function(e,t){let{format:n,rounds:r,planned_rounds:i}=T.event;if(e===`withdrew`)return _(`You have withdrawn.`);if(e===`removed`)return _(`The organiser has removed you from this tournament.`);let a=!t||t.outcome&&!F(t.winner);return n===`knockout`&&r.length&&a?_(`You are out. Stay and watch!`):r.length===i&&t?.outcome?_(`You have no more games. The others are finishing theirs.`):null}(t,n),o=f`<p class="actions">
    ${r?f`<a class="button primary" href="/t/${n.table}">${_(`Go to your table`)}</a>`:et(_(`Tell me when my game is ready`))}
    <button class="button" @click=${()=>function(e){let t={label:h(`from a tournament`,`Withdraw`),press:()=>N(`withdraw`),className:`danger`};S(_(`Withdraw from the tournament?`),function(e){let{status:t,format:n}=T.event;return t===`open`?_(`You can join again until the tournament starts.`):`${_(e?`You lose this round’s game, and can’t come back.`:`You can’t come back.`)} ${_(n===`round-robin`?`If you have played at least half of your games, your results stay. If not, you get no place.`:`Your results so far stay.`)}`}(e),[t])}(r)}>
      ${h(`from a tournament`,`Withdraw`)}
    </button>
  </p>`;return f`<section class="paper sheet own-place entered close-up">
    <p role="status">${i??function(e){if(!e)return _(`You have joined. While this site is open, it will call you to each game.`);if(e.outcome===`bye`)return B()?_(`You have no opponent in this round.`):_(`You have a bye in this round, which counts as a win.`);if(e.outcome)return _(`You are done with this round.`);let[t]=e.players.filter(e=>!F(e));return _(`You are playing {name} in this round.`,{name:P(t)})}(n)}</p>
    ${i?a:o}
  </section>`}const n=[_(`Wins`),`wins`],r=[_(`Points`),`points`],dn={"round-robin":[n,[_(`Tie-break`),`tie_break`],r],swiss:[n,[_(`Tie-break`),`tie_break`],r],knockout:[n]},er={withdrew:h(`a player`,`withdrew`),removed:h(`a player`,`removed`)},tr=f`<span aria-hidden="true">–</span
  ><span class="spoken">${_(`No place`)}</span>`,Y=e=>f`<span class="entrant">
    <span class=${F(e.player.id)?`own`:``} translate="no"
      >${P(e.player.id)}</span
    >
    ${e.departure?f`<small>${er[e.departure]}</small>`:a}
    ${ut(e)}
  </span>`;function X(){let e=dn[T.event.format],t={href:`/api/events/${w}/standings.csv?separator=${function(){let e=new Intl.NumberFormat,t=/-(CH|LI)\b/.test(e.resolvedOptions().locale);return e.format(.5).includes(`,`)||t?`semicolon`:`comma`}()}`,name:`standings.csv`};return f`<section class="paper sheet standings">
    <h2>${_(`Standings`)}</h2>
    <table class="data-table">
      <thead>
        <tr>
          <th scope="col"><span class="spoken">${_(`Place`)}</span></th>
          <th scope="col" class="text-cell">${_(`Player`)}</th>
          ${e.map(([e])=>f`<th scope="col">${e}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${T.event.standings.map(t=>f`<tr>
      <td>${t.place?b(t.place):tr}</td>
      <th scope="row" class="text-cell">${Y(t)}</th>
      ${e.map(([,e])=>f`<td>${b(t[e])}</td>`)}
    </tr>`)}
      </tbody>
    </table>
    ${B()?f`<p class="quiet small">${_(`A game against a player with no place counts for nobody else.`)}</p>`:a}
    <p class="close-up small">${it(_(`Download as CSV`),t)}</p>
    ${at}
  </section>`}const Z=document.documentElement,Q=()=>Z.classList.contains(`television`);function nr(){let e=Z.classList.toggle(`television`);history.replaceState(null,``,e?`?tv`:location.pathname),e?Z.requestFullscreen?.().catch(()=>{}):document.fullscreenElement&&document.exitFullscreen(),O()}Z.classList.toggle(`television`,new URLSearchParams(location.search).has(`tv`)),setInterval(function(){let e=scrollY+innerHeight>=Z.scrollHeight-1;Q()&&scrollTo(0,e?0:scrollY+.85*innerHeight)},1e4);let $=``;function rr({format:e,standings:t,planned_rounds:n}){let r=t.filter(({place:e})=>e).length===1&&!t[0].departure,i=e===`knockout`?n:+!r,a=t.filter(({place:e,wins:t})=>e===1&&t>=i).map(({player:e})=>P(e.id));return a.length?a.length===1?_(`{name} wins the tournament!`,{name:a[0]}):a.length>4?m(`{count} player is first`,`{count} players share first place`,a.length):_(`{names} share first place!`,{names:new Intl.ListFormat(ae).format(a)}):_(`It is over, with no winner`)}function ir({status:e,format:t,rounds:n}){if(e===`open`)return f`<div class="side-by-side">${function(){if(!T.link)return a;let{url:e,qr:t,reach:n,note:r}=T.link;return f`<section class="paper sheet invitation">
    <h2>${_(`Scan to join`)}</h2>
    <img src=${t} alt=${_(`The link as a QR code`)} />
    <input id="link" readonly aria-label=${_(`Link`)} .value=${e} />
    ${T.site.members_only?f`<p class="quiet close-up">${re(T.site)}</p>`:a}
    ${r?f`<p class=${n===`computer`?`problem`:`quiet`}>${r}</p>`:a}
    <p class="actions close-up">
      <button class="button" @click=${on}>${_(`Copy the link`)}</button>
      ${`share`in navigator?f`<button class="button" @click=${()=>navigator.share({title:T.event.name,url:e}).catch(()=>{})}>${_(`Share`)}</button>`:a}
      <span role="status">${J}</span>
    </p>
  </section>`}()} ${function(){let{standings:e}=T.event;return f`<section class="paper sheet">
    <h2>${_(`Players`)}</h2>
    ${e.length?a:f`<p class="quiet">${_(`Nobody has joined yet.`)}</p>`}
    <ul class="entrants">
      ${e.map(e=>f`<li>${Y(e)}</li>`)}
    </ul>
  </section>`}()}</div>`;if(!n.length)return a;let r=t===`knockout`;return f`<div class="side-by-side ${e} ${t}">
      <div class="stack">${function(){let{rounds:e}=T.event,t=T.viewedRound??e.length,n=(t,n,r)=>f`<button
      class="button close-up"
      aria-label=${n}
      aria-disabled=${!e[t-1]}
      @click=${()=>e[t-1]&&O({viewedRound:t})}
    >
      ${r}
    </button>`;return f`<section class="paper sheet">
    <header class="round-title">
      <h2>${_(`Round {number}`,{number:t})}</h2>
      ${e.length>1?[n(t-1,_(`Earlier round`),`‹`),n(t+1,_(`Later round`),`›`)]:a}
    </header>
    <ul class="games">
      ${e[t-1].map(e=>((e,t)=>f`<li class="game ${t.outcome?``:`in-play`}">
    ${W(t)}
    <p>
      <span class=${K(t)?`problem`:`quiet`}>${function(e){let{outcome:t,players:n,winner:r}=e;if(!t)return function(e,t){if(!t)return``;let n=e.filter((e,n)=>t.awaited[n]);if(!n.length)return _(`Playing`);let r=(t.seconds_left??0)-(performance.now()-T.gamesReadAt)/1e3,i={name:P(n[0]),time:rn(Math.max(0,Math.ceil(r)))};return n.length===1?_(`Waiting {time} for {name}`,i):_(`Waiting {time} for both`,i)}(n,U(e));if(t===`set`)return _(`Set by the organiser`);if(K(e))return _(`Changed by the organiser`);let i={name:P(n.find(e=>e!==r)??``)};return{played:_(`Finished`),resigned:_(`{name} resigned`,i),timeout:T.event.move_seconds?_(`{name} ran out of time`,i):_(`{name} stopped playing`,i),bye:B()?_(`No opponent`):_(`A bye, which counts as a win`),"no-show":r?_(`{name} didn’t come`,i):_(`Neither came`),forfeit:r?_(`{name} forfeited`,i):_(`Both forfeited`),"called-off":_(`Called off`)}[t]}(t)}</span>
      ${G(t)} ${function(e,t){if(!I()||!t.settable)return a;let n=t.outcome?_(`Change result`):_(`Set result`);return f`<button class="close-up" @click=${()=>dt(e,t)}>${n}</button>`}(e,t)}
    </p>
  </li>`)(t,e))}
    </ul>
  </section>`}()} ${function(){let e=T.event.rounds.flatMap((e,t)=>e.filter(K).map(e=>f`<li>${en(t+1,e)}</li>`));return e.length?f`<section class="paper sheet changes">
    <h2>${_(`Set by the organiser`)}</h2>
    <ul>
      ${e}
    </ul>
  </section>`:a}()}</div>
      ${r?function(){let{rounds:e,planned_rounds:t}=T.event,n=Math.max(1,Math.min(e.length,t-4+1));return f`<section class="paper sheet">
    <h2 id="bracket">${_(`Bracket`)}</h2>
    <div class="bracket" role="group" aria-labelledby="bracket" tabindex="0">
      ${q(n,Math.min(t,n+4-1)).map(e=>f`<div>
      <h3>${((e,t)=>[_(`Final`),_(`Semi-finals`),_(`Quarter-finals`)][t-e]??_(`Round {number}`,{number:e}))(e,t)}</h3>
      <ol>
        ${q(1,2**(t-e)).map(t=>f`<li><div class="match">${function(e,t){let{rounds:n,standings:r}=T.event,i=n[e-1]?.find(e=>e.board===t);return i?W(i):(n[e-2]??[]).filter(e=>Math.ceil(e.board/2)===t).map(({winner:e})=>r.find(({player:t})=>t.id===e)).map(e=>e&&!e.departure&&f`<div class="side"><span translate="no">${P(e.player.id)}</span></div>`).filter(Boolean)}(e,t)}</div></li>`)}
      </ol>
    </div>`)}
    </div>
  </section>`}():X()}
    </div>
    ${r?f`<div class="close-up">${X()}</div>`:a}`}function ar(){let{event:e,problem:t}=T;$!==e.name&&se(y($=e.name)),s(f`<div class="headline">
        <p role="status">${function(e){let t={number:e.rounds.length||1,total:e.planned_rounds};switch(e.status){case`open`:return e.standings.length?m(`{count} player has joined`,`{count} players have joined`,e.standings.length):_(`Waiting for players`);case`playing`:return z()?_(`Round {number} of {total} is over. The organiser will open the next.`,t):_(`Round {number} of {total}`,t);case`finished`:return rr(e);case`cancelled`:return _(`This tournament was called off`)}}(e)}</p>
        ${f`<button class="button television-button" @click=${nr}>
    ${Q()?_(`Leave TV view`):_(`TV view`)}
  </button>`}
      </div>
      ${t?f`<p class="problem" role="alert">${t} ${_(`This page may be out of date.`)}</p>`:a}
      ${function(){let e=T.event.standings.find(({player:e})=>F(e.id));return e?L()?a:cn(e):I()||L()?a:T.event.status===`open`?function(){let{player:e}=T.site,t=e&&nt(e.name)?e.name:void 0,n=e?.kind!==`account`,r={link:ce(le(`sign-in`))};return f`<section class="paper sheet own-place joining close-up">
    <h2>${_(`Join in`)}</h2>
    <p>
      ${_(`For each of your games, you are given a seat and called to it.`)}
      ${n?oe(`You need no account, but if you have one, <link>sign in</link> first.`,r):a}
    </p>
    ${tt({name:`join`,fields:n?[{name:`name`,label:_(`Your name`),autocomplete:`nickname`,value:t}]:[],button:_(`Join the tournament`),send:sn})}
  </section>`}():f`<p class="quiet close-up">${_(`It is too late to join, but you can watch.`)}</p>`}()} ${function(){if(!I()||L())return a;let{status:e,held:t,standings:n,rounds:r,planned_rounds:i}=T.event,o=e===`open`,v=o&&!n.some(({player:e})=>F(e.id));return f`<section class="aside organiser close-up" aria-label=${_(`The organiser’s controls`)}>
    <p>${function(){let{status:e,held:t,standings:n,rounds:r,planned_rounds:i}=T.event;return e===`open`?n.length>1?_(`Start when everyone has joined.`):_(`Pass the link round. You can start once two players have joined.`):r.length===i?_(`This is the last round.`):_(t?`The next round waits for you.`:`The next round opens as soon as this one is over.`)}()}</p>
    <p class="actions">
      ${o&&n.length>1?V(_(`Start`),ct,`primary`):a}
      ${v?V(_(`Join as a player`),()=>C(N(`join`))):a}
      ${!o&&r.length<i?function(e){let t=()=>C(N(e?`resume`:`hold`));return e?z()?V(_(`Open the next round`),t,`primary`):V(_(`Stop holding`),t):V(_(`Hold the next round`),t)}(t):a}
      ${V(_(`Call it off`),lt)}
    </p>
  </section>`}()} ${ir(e)} ${function(){let{format:e,rules:t,move_seconds:n,arrival_seconds:r,organiser:i}=T.event,{presets:v}=T.site,c=[_(`{name}: {summary}`,de[e]),l(t,n,v),...o(t,v).map(e=>_(`{rule}: {value}.`,{rule:st[e],value:d(t[e])})),tn[e],_(`A player with no opponent has a bye, which counts as a win.`),...T.event.placed_by_earlier_rules?[nn]:an[e],_(`A player who hasn’t come to their table within {wait} loses that game. If neither comes, both lose.`,{wait:ue(r)})];return f`<section class="how-it-works close-up">
    <h2>${_(`How it works`)}</h2>
    <ul>
      ${c.map(e=>f`<li>${e}</li>`)}
      ${i.id?f`<li>${_(`{name} is the organiser, and can correct a result.`,{name:y(i.name)})}</li>`:a}
    </ul>
  </section>`}()}`)}function or(e){if(!(e instanceof te&&e.code===`not-found`))throw e;s(g(_(`No such tournament`),_(`It may be gone, or part of the link may have been cut off.`),f`<a class="button primary" href="/events">${_(`Your tournaments`)}</a>`))}function sr(){T.games.some(({seconds_left:e})=>e)&&O()}e(e=>ot(e,ar).then(()=>void setInterval(sr,1e3),or));