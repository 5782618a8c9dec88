import{B as ue,Cn as q,H as ln,Ut as un,_n as i,b as a,gn as o,kt as v,mt as c,n as l,tn as u,ut,vn as te,vt as ne,wn as d,wt as f,xt as re,yn as p}from"../../chunks/common.js";import{LOCALE as ie,_,markup as ae,ngettext as h,pgettext as g}from"../../lib/i18n.js";import{i as oe,n as m,o as se,r as ce,s,t as le}from"../../chunks/page.js";import{t as e}from"../../chunks/members.js";import{i as y}from"../../chunks/format.js";import{i as b}from"../../chunks/narration.js";import{n as de,t as et}from"../../chunks/labels.js";import{n as tt}from"../../chunks/control.js";import{n as nt}from"../../chunks/form.js";import{t as rt}from"../../chunks/guest-names.js";import{t as it}from"../frame.js";import{n as at,r as ot}from"../../chunks/download-link.js";function x(e,t,n){let r=document.createElement(`dialog`);r.className=`paper sheet question`,r.setAttribute(`aria-labelledby`,`question`),r.addEventListener(`close`,()=>r.remove());let i=!1;async function a({press:e}){i||=(i=!0,await e().then(()=>r.close(),e=>c(m(e))),!1)}let o=e=>d`<button class="button ${e.className}" @click=${()=>a(e)}>
      ${e.label}
    </button>`,c=(i=``)=>v(d`<h2 id="question">${e}</h2>
        <p>${t}</p>
        <p class="problem" role="alert">${i}</p>
        <p class="actions">
          ${n.map(o)}
          <button class="button" autofocus @click=${()=>r.close()}>${_(`Back`)}</button>
        </p>`,r);c(),document.body.append(r),r.showModal()}const S=e=>e.catch(e=>x(_(`That didn’t work`),m(e),[])),C=location.pathname.split(`/`)[2],w={link:null,viewedRound:null,problem:``};let T=new Map,E=()=>{};function D(e){Object.assign(w,e),E()}async function st(e,t){w.site=e,await O(),E=t,E(),setTimeout(A,2e3),document.addEventListener(`visibilitychange`,k)}async function O(){let e=w.event?`version=${w.event.version}`:``,{event:t,games:n}=await i(`/events/${C}/news?${e}`);t&&j(t),Object.assign(w,{games:n,gamesReadAt:performance.now()}),w.event.status===`open`&&(w.link??=await i(`/events/${C}/invitation`))}async function k(){document.hidden||D({problem:await O().then(()=>``,m)})}async function A(){await k(),w.event.status!==`cancelled`&&setTimeout(A,2e3)}function j(e){e.version<w.event?.version||(e.rounds.length!==w.event?.rounds.length&&(w.viewedRound=null),w.event=e,T=ct(e))}const ct=({standings:e})=>new Map(e.map(({player:e,name_number:t})=>{let n=u(e.name);return[e.id,t?_(`{name} ({number})`,{name:n,number:t}):n]}));async function M(e,t){j(await p(`/events/${C}/${e}`,t)),E(),k()}const N=e=>T.get(e)??``,P=e=>e!==null&&e===w.site.player?.id,F=()=>P(w.event.organiser.id),I=()=>[`finished`,`cancelled`].includes(w.event.status),L=()=>w.event.rounds.at(-1)??[],R=()=>w.event.held&&!I()&&L().every(({outcome:e})=>e),z=()=>w.event.format===`round-robin`&&w.event.standings.some(({place:e})=>!e),B=(e,t,n=``)=>d`<button class="button ${n}" @click=${t}>${e}</button>`;function V(){let{standings:e,planned_rounds:t}=w.event;x(h(`Start with {count} player?`,`Start with {count} players?`,e.length),h(`There will be {count} round. Nobody can join after the start.`,`There will be {count} rounds. Nobody can join after the start.`,t),[{label:_(`Start`),press:()=>M(`start`),className:`primary`}])}const lt=()=>x(_(`Call the tournament off?`),_(`Any games in play are stopped, and nobody wins. This can’t be undone.`),[{label:_(`Call it off`),press:()=>M(`cancel`),className:`danger`}]);function ee({player:e,departure:t}){if(!F()||I()||t===`removed`||P(e.id))return q;let n={name:N(e.id)},r=()=>M(`remove`,{player:e.id});return d`<button
    class="remove close-up"
    aria-label=${_(`Remove {name}`,n)}
    title=${_(`Remove {name}`,n)}
    @click=${()=>x(_(`Remove {name}?`,n),function(){let{status:e,format:t}=w.event;if(e===`open`)return _(`They can’t join again.`);let n=_(t===`round-robin`?`Their games will count for nobody else.`:`Their opponents keep their results.`);return`${_(`They forfeit any game in play, get no place, and can’t come back.`)} ${n}`}(),[{label:_(`Remove`),press:r,className:`danger`}])}
  >
    ×
  </button>`}function dt(e,{board:t,players:n,outcome:r,winner:i}){let a=[...n,null].filter(e=>!r||e!==i).map(n=>({label:n?_(`{name} wins`,{name:N(n)}):_(`Both lose`),press:()=>M(`results`,{round:e,board:t,winner:n})}));x(b(n.map(N)),function(e,t){let{status:n,format:r,rounds:i,planned_rounds:a}=w.event;return t?n===`finished`?_(r===`knockout`&&e<a?`The tournament is over, but this reopens it from that game on, and it may have a different winner. Everyone will see the change.`:`The tournament is over, but its places are worked out again, and it may have a different winner. Everyone will see the change.`):r===`knockout`&&e<i.length?_(`The next round changes to match, which may stop a game. Everyone will see the change.`):_(`Everyone will see the change.`):_(`This stops their game. Everyone will see that you set the result.`)}(e,!!r),a)}const H=[null,`played`,`resigned`,`timeout`],U=({table:e,outcome:t})=>t?void 0:w.games.find(t=>t.table===e);function W(e){let{players:t,winner:n,outcome:r,points:i}=e,a=U(e),o=r&&H.includes(r)?i:null,v=a&&!a.awaited.includes(!0)?a.scores:o;return t.map((e,t)=>d`<div class="side ${e===n?`won`:r?`lost`:``}">
        <span class=${P(e)?`own`:``} translate="no">${N(e)}</span>
        ${e===n?d`<span role="img" aria-label=${_(`Won`)}>✓</span>`:q}
        <b>${v?y(v[t]):q}</b>
      </div>`)}function en({table:e,players:t,outcome:n}){if(!e||!H.includes(n))return q;let r=t.some(P),i=_(n?`See`:r?`Play`:`Watch`);return d`<a class="close-up" href="/${r?`t`:`w`}/${e}"
    >${i}<span class="spoken"> ${b(t.map(N))}</span></a
  >`}const G=({outcome:e,winner:t,original_winner:n})=>e===`set`||t!==n;function tn(e,{players:t,winner:n,original_winner:r,outcome:i}){let[a,o]=t.map(N),[v,c]=n===t[0]?[a,o]:[o,a],l=n?_(`Round {number}: {won} beats {lost}.`,{number:e,won:v,lost:c}):_(`Round {number}: {first} and {second} both lose.`,{number:e,first:a,second:o});return i===`set`?l:`${l} ${r?_(`Before that, {name} had won.`,{name:N(r)}):_(`Before that, both had lost.`)}`}const K=(e,t)=>Array.from({length:t-e+1},(t,n)=>e+n),nn={"round-robin":_(`Places go by wins. The tie-break is wins against those who are level with you, and after that the points that you scored, without bonuses for the game.`),swiss:_(`Places go by wins. The tie-break is all your opponents’ wins added up, and after that the points that you scored, without bonuses for the game.`),knockout:_(`Places go by the round reached.`)},rn=_(`The places are those that it ended with, under the rules of that time.`),t=_(`A player whom the organiser removes has no place.`),an={"round-robin":[_(`A player who is removed, or who leaves before half of their games, has no place. Games against them count for nobody else, and neither does a bye in place of one.`)],swiss:[_(`In the tie-break, a round in which you played no game counts as an opponent with as many wins as you.`),t],knockout:[t]};let J=``;async function on(){J=await l(document.querySelector(`#link`)),D()}async function sn({name:e}){let{site:t}=w;if(t.player)e&&e!==t.player.name&&(t.player=(await te(`/me`,{name:e})).player);else{let{player:n}=await un(()=>p(`/guests`,{name:e}));t.player=n,ue({player:n,settings:null}),it(),ln(n)}await M(`join`)}function cn({player:e,departure:t}){let n=L().find(({players:t})=>t.includes(e.id)),r=!t&&n?.outcome===null,i=function(e,t){let{format:n,rounds:r,planned_rounds:i}=w.event;if(e===`withdrew`)return _(`You have withdrawn.`);if(e===`removed`)return _(`The organiser has removed you from this tournament.`);let a=!t||t.outcome&&!P(t.winner);return n===`knockout`&&r.length&&a?_(`You are out. Stay and watch!`):r.length===i&&t?.outcome?_(`You have no more games. The others are finishing theirs.`):null}(t,n),a=d`<p class="actions">
    ${r?d`<a class="button primary" href="/t/${n.table}">${_(`Go to your table`)}</a>`:tt(_(`Tell me when my game is ready`))}
    <button class="button" @click=${()=>function(e){let t={label:g(`from a tournament`,`Withdraw`),press:()=>M(`withdraw`),className:`danger`};x(_(`Withdraw from the tournament?`),function(e){let{status:t,format:n}=w.event;return t===`open`?_(`You can join again until the tournament starts.`):`${_(e?`You lose this round’s game, and can’t come back.`:`You can’t come back.`)} ${_(n===`round-robin`?`If you leave before half of your games, you get no place. Otherwise your results stay.`:`Your results so far stay.`)}`}(e),[t])}(r)}>
      ${g(`from a tournament`,`Withdraw`)}
    </button>
  </p>`;return d`<section class="paper sheet own-place entered close-up">
    <p role="status">${i??function(e){if(!e)return _(`You have joined. While this site is open, it will call you to each game.`);if(e.outcome===`bye`)return z()?_(`You have no opponent in this round.`):_(`You have a bye in this round, which counts as a win.`);if(e.outcome)return _(`You are done with this round.`);let[t]=e.players.filter(e=>!P(e));return _(`You are playing {name} in this round.`,{name:N(t)})}(n)}</p>
    ${i?q:a}
  </section>`}const n=[_(`Wins`),`wins`],r=[_(`Points`),`points`],dn={"round-robin":[n,[_(`Tie-break`),`tie_break`],r],swiss:[n,[_(`Tie-break`),`tie_break`],r],knockout:[n]},er={withdrew:g(`a player`,`withdrew`),removed:g(`a player`,`removed`)},tr=d`<span aria-hidden="true">–</span
  ><span class="spoken">${_(`No place`)}</span>`,Y=e=>d`<span class="entrant">
    <span class=${P(e.player.id)?`own`:``} translate="no"
      >${N(e.player.id)}</span
    >
    ${e.departure?d`<small>${er[e.departure]}</small>`:q}
    ${ee(e)}
  </span>`;function X(){let e=dn[w.event.format],t={href:`/api/events/${C}/standings.csv?separator=${function(){let e=new Intl.NumberFormat,t=/-(CH|LI)\b/.test(e.resolvedOptions().locale);return e.format(.5).includes(`,`)||t?`semicolon`:`comma`}()}`,name:`standings.csv`};return d`<section class="paper sheet standings">
    <h2>${_(`Standings`)}</h2>
    <table class="data-table">
      <thead>
        <tr>
          <th scope="col"><span class="spoken">${_(`Place`)}</span></th>
          <th scope="col" class="text-cell">${_(`Player`)}</th>
          ${e.map(([e])=>d`<th scope="col">${e}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${w.event.standings.map(t=>d`<tr>
      <td>${t.place?y(t.place):tr}</td>
      <th scope="row" class="text-cell">${Y(t)}</th>
      ${e.map(([,e])=>d`<td>${y(t[e])}</td>`)}
    </tr>`)}
      </tbody>
    </table>
    ${z()?d`<p class="quiet small">${_(`A game against a player with no place counts for nobody else.`)}</p>`:q}
    <p class="close-up small">${at(_(`Download as CSV`),t)}</p>
    ${ot}
  </section>`}const Z=document.documentElement,Q=()=>Z.classList.contains(`television`);function nr(){let e=Z.classList.toggle(`television`);history.replaceState(null,``,e?`?tv`:location.pathname),e?Z.requestFullscreen?.().catch(()=>{}):document.fullscreenElement&&document.exitFullscreen(),D()}Z.classList.toggle(`television`,new URLSearchParams(location.search).has(`tv`)),setInterval(function(){let e=scrollY+innerHeight>=Z.scrollHeight-1;Q()&&scrollTo(0,e?0:scrollY+.85*innerHeight)},1e4);let $=``;function rr({format:e,standings:t,planned_rounds:n}){let r=t.filter(({place:e})=>e).length===1&&!t[0].departure,i=e===`knockout`?n:+!r,a=t.filter(({place:e,wins:t})=>e===1&&t>=i).map(({player:e})=>N(e.id));return a.length?a.length===1?_(`{name} wins the tournament!`,{name:a[0]}):a.length>4?h(`{count} player is first`,`{count} players share first place`,a.length):_(`{names} share first place!`,{names:new Intl.ListFormat(ie).format(a)}):_(`It is over, with no winner`)}function ir({status:e,format:t,rounds:n}){if(e===`open`)return d`<div class="side-by-side">${function(){if(!w.link)return q;let{url:e,qr:t,reach:n,note:r}=w.link;return d`<section class="paper sheet invitation">
    <h2>${_(`Scan to join`)}</h2>
    <img src=${t} alt=${_(`The link as a QR code`)} />
    <input id="link" readonly aria-label=${_(`Link`)} .value=${e} />
    ${w.site.members_only?d`<p class="quiet close-up">${f(w.site)}</p>`:q}
    ${r?d`<p class=${n===`computer`?`problem`:`quiet`}>${r}</p>`:q}
    <p class="actions close-up">
      <button class="button" @click=${on}>${_(`Copy the link`)}</button>
      ${`share`in navigator?d`<button class="button" @click=${()=>navigator.share({title:w.event.name,url:e}).catch(()=>{})}>${_(`Share`)}</button>`:q}
      <span role="status">${J}</span>
    </p>
  </section>`}()} ${function(){let{standings:e}=w.event;return d`<section class="paper sheet">
    <h2>${_(`Players`)}</h2>
    ${e.length?q:d`<p class="quiet">${_(`Nobody has joined yet.`)}</p>`}
    <ul class="entrants">
      ${e.map(e=>d`<li>${Y(e)}</li>`)}
    </ul>
  </section>`}()}</div>`;if(!n.length)return q;let r=t===`knockout`;return d`<div class="side-by-side ${e} ${t}">
      <div class="stack">${function(){let{rounds:e}=w.event,t=w.viewedRound??e.length,n=(t,n,r)=>d`<button
      class="button close-up"
      aria-label=${n}
      aria-disabled=${!e[t-1]}
      @click=${()=>e[t-1]&&D({viewedRound:t})}
    >
      ${r}
    </button>`;return d`<section class="paper sheet">
    <header class="round-title">
      <h2>${_(`Round {number}`,{number:t})}</h2>
      ${e.length>1?[n(t-1,_(`Earlier round`),`‹`),n(t+1,_(`Later round`),`›`)]:q}
    </header>
    <ul class="games">
      ${e[t-1].map(e=>((e,t)=>d`<li class="game ${t.outcome?``:`in-play`}">
    ${W(t)}
    <p>
      <span class=${G(t)?`problem`:`quiet`}>${function(e){let{outcome:t,players:n,winner:r}=e;if(!t)return function(e,t){if(!t)return``;let n=e.filter((e,n)=>t.awaited[n]);if(!n.length)return _(`Playing`);let r=(t.seconds_left??0)-(performance.now()-w.gamesReadAt)/1e3,i={name:N(n[0]),time:a(Math.max(0,Math.ceil(r)))};return n.length===1?_(`Waiting {time} for {name}`,i):_(`Waiting {time} for both`,i)}(n,U(e));if(t===`set`)return _(`Set by the organiser`);if(G(e))return _(`Changed by the organiser`);let i={name:N(n.find(e=>e!==r)??``)};return{played:_(`Finished`),resigned:_(`{name} resigned`,i),timeout:w.event.move_seconds?_(`{name} ran out of time`,i):_(`{name} stopped playing`,i),bye:z()?_(`No opponent`):_(`A bye, which counts as a win`),"no-show":r?_(`{name} didn’t come`,i):_(`Neither came`),forfeit:r?_(`{name} forfeited`,i):_(`Both forfeited`),"called-off":_(`Called off`)}[t]}(t)}</span>
      ${en(t)} ${function(e,t){if(!F()||!t.settable)return q;let n=t.outcome?_(`Change result`):_(`Set result`);return d`<button class="close-up" @click=${()=>dt(e,t)}>${n}</button>`}(e,t)}
    </p>
  </li>`)(t,e))}
    </ul>
  </section>`}()} ${function(){let e=w.event.rounds.flatMap((e,t)=>e.filter(G).map(e=>d`<li>${tn(t+1,e)}</li>`));return e.length?d`<section class="paper sheet changes">
    <h2>${_(`Set by the organiser`)}</h2>
    <ul>
      ${e}
    </ul>
  </section>`:q}()}</div>
      ${r?function(){let{rounds:e,planned_rounds:t}=w.event,n=Math.max(1,Math.min(e.length,t-4+1));return d`<section class="paper sheet">
    <h2 id="bracket">${_(`Bracket`)}</h2>
    <div class="bracket" role="group" aria-labelledby="bracket" tabindex="0">
      ${K(n,Math.min(t,n+4-1)).map(e=>d`<div>
      <h3>${((e,t)=>[_(`Final`),_(`Semi-finals`),_(`Quarter-finals`)][t-e]??_(`Round {number}`,{number:e}))(e,t)}</h3>
      <ol>
        ${K(1,2**(t-e)).map(t=>d`<li><div class="match">${function(e,t){let{rounds:n,standings:r}=w.event,i=n[e-1]?.find(e=>e.board===t);return i?W(i):(n[e-2]??[]).filter(e=>Math.ceil(e.board/2)===t).map(({winner:e})=>r.find(({player:t})=>t.id===e)).map(e=>e&&!e.departure&&d`<div class="side"><span translate="no">${N(e.player.id)}</span></div>`).filter(Boolean)}(e,t)}</div></li>`)}
      </ol>
    </div>`)}
    </div>
  </section>`}():X()}
    </div>
    ${r?d`<div class="close-up">${X()}</div>`:q}`}function ar(){let{event:e,problem:t}=w;$!==e.name&&se(u($=e.name)),s(d`<div class="headline">
        <p role="status">${function(e){let t={number:e.rounds.length||1,total:e.planned_rounds};switch(e.status){case`open`:return e.standings.length?h(`{count} player has joined`,`{count} players have joined`,e.standings.length):_(`Waiting for players`);case`playing`:return R()?_(`Round {number} of {total} is over. The organiser will open the next.`,t):_(`Round {number} of {total}`,t);case`finished`:return rr(e);case`cancelled`:return _(`This tournament was called off`)}}(e)}</p>
        ${d`<button class="button television-button" @click=${nr}>
    ${Q()?_(`Leave TV view`):_(`TV view`)}
  </button>`}
      </div>
      ${t?d`<p class="problem" role="alert">${t} ${_(`This page may be out of date.`)}</p>`:q}
      ${function(){let e=w.event.standings.find(({player:e})=>P(e.id));return e?I()?q:cn(e):F()||I()?q:w.event.status===`open`?function(){let{player:e}=w.site,t=e&&rt(e.name)?e.name:void 0,n=e?.kind!==`account`,r={link:ce(le(`sign-in`))};return d`<section class="paper sheet own-place joining close-up">
    <h2>${_(`Join in`)}</h2>
    <p>
      ${_(`For each of your games, you are given a seat and called to it.`)}
      ${n?ae(`You need no account, but if you have one, <link>sign in</link> first.`,r):q}
    </p>
    ${nt({name:`join`,fields:n?[{name:`name`,label:_(`Your name`),autocomplete:`nickname`,value:t}]:[],button:_(`Join the tournament`),send:sn})}
  </section>`}():d`<p class="quiet close-up">${_(`It is too late to join, but you can watch.`)}</p>`}()} ${function(){if(!F()||I())return q;let{status:e,held:t,standings:n,rounds:r,planned_rounds:i}=w.event,a=e===`open`,o=a&&!n.some(({player:e})=>P(e.id));return d`<section class="aside organiser close-up" aria-label=${_(`The organiser’s controls`)}>
    <p>${function(){let{status:e,held:t,standings:n,rounds:r,planned_rounds:i}=w.event;return e===`open`?n.length>1?_(`Start when everyone has joined.`):_(`Pass the link round. You can start once two players have joined.`):r.length===i?_(`This is the last round.`):_(t?`The next round waits for you.`:`The next round opens as soon as this one is over.`)}()}</p>
    <p class="actions">
      ${a&&n.length>1?B(_(`Start`),V,`primary`):q}
      ${o?B(_(`Join as a player`),()=>S(M(`join`))):q}
      ${!a&&r.length<i?function(e){let t=()=>S(M(e?`resume`:`hold`));return e?R()?B(_(`Open the next round`),t,`primary`):B(_(`Stop holding`),t):B(_(`Hold the next round`),t)}(t):q}
      ${B(_(`Call it off`),lt)}
    </p>
  </section>`}()} ${ir(e)} ${function(){let{format:e,rules:t,move_seconds:n,arrival_seconds:r,organiser:i}=w.event,{presets:a}=w.site,o=[_(`{name}: {summary}`,et[e]),ne(t,n,a),...c(t,a).map(e=>_(`{rule}: {value}.`,{rule:ut[e],value:re(t[e])})),nn[e],_(`A player with no opponent has a bye, which counts as a win.`),...w.event.placed_by_earlier_rules?[rn]:an[e],_(`A player who hasn’t come to their table within {wait} loses that game. If neither comes, both lose.`,{wait:de(r)})];return d`<section class="how-it-works close-up">
    <h2>${_(`How it works`)}</h2>
    <ul>
      ${o.map(e=>d`<li>${e}</li>`)}
      ${i.id?d`<li>${_(`{name} is the organiser, and can correct a result.`,{name:u(i.name)})}</li>`:q}
    </ul>
  </section>`}()}`)}function or(e){if(!(e instanceof o&&e.code===`not-found`))throw e;s(oe(_(`No such tournament`),_(`It may be gone, or part of the link may have been cut off.`),d`<a class="button primary" href="/events">${_(`Your tournaments`)}</a>`))}function sr(){w.games.some(({seconds_left:e})=>e)&&D()}e(e=>st(e,ar).then(()=>void setInterval(sr,1e3),or));