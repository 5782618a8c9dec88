import{$t as le,B as oe,Dn as ln,F as un,G as i,It as a,Mn as o,Nn as s,P,R,Sn as ee,Tn as te,U as ne,cn,hn as ie,in as ae,nn as u,rn,tn as d,vn as f,z}from"../../chunks/common.js";import{LOCALE as se,_,markup as ce,ngettext as h,pgettext as g}from"../../lib/i18n.js";import{t as e}from"../../chunks/members.js";import{c,i as ue,m,n as de,r as et,s as tt,t as nt}from"../../chunks/page.js";import{o as y}from"../../chunks/narration.js";import{n as rt,t as it}from"../../chunks/labels2.js";import{n as at,r as b}from"../../chunks/form.js";function x(e,t,n){let r=document.createElement(`dialog`);r.className=`paper sheet question`,r.setAttribute(`aria-labelledby`,`question`),r.addEventListener(`close`,()=>r.remove());let i=!1;async function a({press:e}){i||=(i=!0,await e().then(()=>r.close(),e=>R(d(e))),!1)}let o=e=>s`<button class="button ${e.className}" @click=${()=>a(e)}>
      ${e.label}
    </button>`,R=(i=``)=>P(s`<h2 id="question">${e}</h2>
        <p>${t}</p>
        <p class="problem" role="alert">${i}</p>
        <p class="actions">
          ${n.map(o)}
          <button class="button" autofocus @click=${()=>r.close()}>${_(`Back`)}</button>
        </p>`,r);R(),document.body.append(r),r.showModal()}const S=e=>e.catch(e=>x(_(`That didn’t work`),d(e),[])),C=location.pathname.split(`/`)[2],w={link:null,viewedRound:null,problem:``};let T=new Map,E=()=>{};function D(e){Object.assign(w,e),E()}async function ot(e,t){w.site=e,await O(),E=t,E(),setTimeout(A,2e3),document.addEventListener(`visibilitychange`,k)}async function O(){let e=w.tournament?.version,t=w.tournament?`version=${e}`:``,{event:n,games:r}=await u(`/events/${C}/news?${t}`);n&&n.version<e?M(n):n&&j(n),Object.assign(w,{games:r,gamesReadAt:performance.now()}),w.tournament.status===`open`&&(w.link??=await u(`/events/${C}/invitation`))}async function k(){document.hidden||D({problem:await O().then(()=>``,d)})}async function A(){await k(),w.tournament.status!==`cancelled`&&setTimeout(A,2e3)}function j(e){e.version<w.tournament?.version||M(e)}function M(e){e.rounds.length!==w.tournament?.rounds.length&&(w.viewedRound=null),w.tournament=e,T=st(e)}const st=({standings:e})=>new Map(e.map(({player:e,name_number:t})=>{let n=a(e.name);return[e.id,t?_(`{name} ({number})`,{name:n,number:t}):n]}));async function N(e,t){j(await ae(`/events/${C}/${e}`,t)),E(),k()}const v=e=>T.get(e)??``,F=e=>e!==null&&e===w.site.player?.id,I=()=>F(w.tournament.organiser.id),L=()=>[`finished`,`cancelled`].includes(w.tournament.status),l=()=>w.tournament.rounds.at(-1)??[],p=()=>w.tournament.held&&!L()&&l().every(({outcome:e})=>e),B=()=>w.tournament.format===`round-robin`&&w.tournament.standings.some(({place:e})=>!e),V=(e,t,n=``)=>s`<button class="button ${n}" @click=${t}>${e}</button>`;function ct(){let{standings:e,planned_rounds:t}=w.tournament;x(h(`Start with {count} player?`,`Start with {count} players?`,e.length),h(`There will be {count} round. Nobody can join after the start.`,`There will be {count} rounds. Nobody can join after the start.`,t),[{label:_(`Start`),press:()=>N(`start`),className:`primary`}])}const lt=()=>x(_(`Call the tournament off?`),_(`Any games in play are stopped, and nobody wins. This can’t be undone.`),[{label:_(`Call it off`),press:()=>N(`cancel`),className:`danger`}]);function ut({player:e,departure:t}){if(!I()||L()||t===`removed`||F(e.id))return o;let n={name:v(e.id)},r=()=>N(`remove`,{player:e.id});return s`<button
    class="remove close-up"
    aria-label=${_(`Remove {name}`,n)}
    title=${_(`Remove {name}`,n)}
    @click=${()=>x(_(`Remove {name}?`,n),function(){let{status:e,format:t}=w.tournament;if(e===`open`)return _(`They can’t join again.`);let n=_(t===`round-robin`?`Their games will count for nobody else.`:`Their opponents keep their results.`);return`${_(`They forfeit any game in play, get no place, and can’t come back.`)} ${n}`}(),[{label:_(`Remove`),press:r,className:`danger`}])}
  >
    ×
  </button>`}function H(e,{board:t,players:n,outcome:r,winner:i}){let a=[...n,null].filter(e=>!r||e!==i).map(n=>({label:n?_(`{name} wins`,{name:v(n)}):_(`Both lose`),press:()=>N(`results`,{round:e,board:t,winner:n})}));x(y(n.map(v)),function(e,t){let{status:n,format:r,rounds:i,planned_rounds:a}=w.tournament;return t?n===`finished`?_(r===`knockout`&&e<a?`The tournament is over, but this reopens it from that game on, and it may have a different winner. Everyone will see the change.`:`The tournament is over, but its places are worked out again, and it may have a different winner. Everyone will see the change.`):r===`knockout`&&e<i.length?_(`The next round changes to match, which may stop a game. Everyone will see the change.`):_(`Everyone will see the change.`):_(`This stops their game. Everyone will see that you set the result.`)}(e,!!r),a)}const U=[null,`played`,`resigned`,`timeout`],W=({table:e,outcome:t})=>t?void 0:w.games.find(t=>t.table===e);function G(e){let{players:t,winner:n,outcome:r,points:i}=e,a=W(e),P=r&&U.includes(r)?i:null,R=a&&!a.awaited.includes(!0)?a.scores:P;return t.map((e,t)=>s`<div class="side ${e===n?`won`:r?`lost`:``}">
        <span class=${F(e)?`own`:``} translate="no">${v(e)}</span>
        ${e===n?s`<span role="img" aria-label=${_(`Won`)}>✓</span>`:o}
        <b>${R?m(R[t]):o}</b>
      </div>`)}function dt({table:e,players:t,outcome:n}){if(!e||!U.includes(n))return o;let r=t.some(F);if(!r&&!i(`onlookers`))return o;let a=_(n?`See`:r?`Play`:`Watch`);return s`<a class="close-up" href="/${r?`t`:`w`}/${e}"
    >${a}<span class="spoken"> ${y(t.map(v))}</span></a
  >`}const K=({outcome:e,winner:t,original_winner:n})=>e===`set`||t!==n;function en(e,{players:t,winner:n,original_winner:r,outcome:i}){let[a,o]=t.map(v),[s,P]=n===t[0]?[a,o]:[o,a],R=n?_(`Round {number}: {won} beats {lost}.`,{number:e,won:s,lost:P}):_(`Round {number}: {first} and {second} both lose.`,{number:e,first:a,second:o});return i===`set`?R:`${R} ${r?_(`Before that, {name} had won.`,{name:v(r)}):_(`Before that, both had lost.`)}`}const q=(e,t)=>Array.from({length:t-e+1},(t,n)=>e+n),tn={"round-robin":_(`Places go by wins. The tie-break is wins against those who are level with you, and after that the points that you scored, without bonuses for the game.`),swiss:_(`Places go by wins. The tie-break is all your opponents’ wins added up, and after that the points that you scored, without bonuses for the game.`),knockout:_(`Places go by the round reached.`)},nn=_(`The places are those that it ended with, under the rules of that time.`),t=_(`A player whom the organiser removes has no place.`),an={"round-robin":[_(`A player who is removed, or who leaves before half of their games, has no place. Games against them count for nobody else, and neither does a bye in place of one.`)],swiss:[_(`In the tie-break, a round in which you played no game counts as an opponent with as many wins as you.`),t],knockout:[t]};let J=``;async function on(){J=await R(document.querySelector(`#link`)),D()}async function sn({name:e}){let{site:t}=w;t.player?e&&e!==t.player.name&&(t.player=(await rn(`/me`,{name:e})).player):t.player=await nt(e),await N(`join`)}function re({player:e,departure:t}){let n=l().find(({players:t})=>t.includes(e.id)),r=!t&&n?.outcome===null,i=function(e,t){let{format:n,rounds:r,planned_rounds:i}=w.tournament;if(e===`withdrew`)return _(`You have withdrawn.`);if(e===`removed`)return _(`The organiser has removed you from this tournament.`);let a=!t||t.outcome&&!F(t.winner);return n===`knockout`&&r.length&&a?_(`You are out. Stay and watch!`):r.length===i&&t?.outcome?_(`You have no more games. The others are finishing theirs.`):null}(t,n),a=s`<p class="actions">
    ${r?z(`/t/${n.table}`,_(`Go to your table`),`button primary`):ne(`notifyButton`,_(`Tell me when my game is ready`))}
    <button class="button" @click=${()=>function(e){let t={label:g(`from a tournament`,`Withdraw`),press:()=>N(`withdraw`),className:`danger`};x(_(`Withdraw from the tournament?`),function(e){let{status:t,format:n}=w.tournament;return t===`open`?_(`You can join again until the tournament starts.`):`${_(e?`You lose this round’s game, and can’t come back.`:`You can’t come back.`)} ${_(n===`round-robin`?`If you leave before half of your games, you get no place. Otherwise your results stay.`:`Your results so far stay.`)}`}(e),[t])}(r)}>
      ${g(`from a tournament`,`Withdraw`)}
    </button>
  </p>`;return s`<section class="paper sheet own-place entered close-up">
    <p role="status">${i??function(e){if(!e)return _(`You have joined. While this site is open, it will call you to each game.`);if(e.outcome===`bye`)return B()?_(`You have no opponent in this round.`):_(`You have a bye in this round, which counts as a win.`);if(e.outcome)return _(`You are done with this round.`);let[t]=e.players.filter(e=>!F(e));return _(`You are playing {name} in this round.`,{name:v(t)})}(n)}</p>
    ${i?o:a}
  </section>`}const n=[_(`Wins`),`wins`],r=[_(`Points`),`points`],dn={"round-robin":[n,[_(`Tie-break`),`tie_break`],r],swiss:[n,[_(`Tie-break`),`tie_break`],r],knockout:[n]},er={withdrew:g(`a player`,`withdrew`),removed:g(`a player`,`removed`)},tr=s`<span aria-hidden="true">–</span
  ><span class="spoken">${_(`No place`)}</span>`,Y=e=>s`<span class="entrant">
    <span class=${F(e.player.id)?`own`:``} translate="no"
      >${v(e.player.id)}</span
    >
    ${e.departure?s`<small>${er[e.departure]}</small>`:o}
    ${ut(e)}
  </span>`;function X(){let e=dn[w.tournament.format],t={href:`/api/events/${C}/standings.csv?separator=${function(){let e=new Intl.NumberFormat,t=/-(CH|LI)\b/.test(e.resolvedOptions().locale);return e.format(.5).includes(`,`)||t?`semicolon`:`comma`}()}`,name:`standings.csv`};return s`<section class="paper sheet standings">
    <h2>${_(`Standings`)}</h2>
    <table class="data-table">
      <thead>
        <tr>
          <th scope="col"><span class="spoken">${_(`Place`)}</span></th>
          <th scope="col" class="text-cell">${_(`Player`)}</th>
          ${e.map(([e])=>s`<th scope="col">${e}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${w.tournament.standings.map(t=>s`<tr>
      <td>${t.place?m(t.place):tr}</td>
      <th scope="row" class="text-cell">${Y(t)}</th>
      ${e.map(([,e])=>s`<td>${m(t[e])}</td>`)}
    </tr>`)}
      </tbody>
    </table>
    ${B()?s`<p class="quiet small">${_(`A game against a player with no place counts for nobody else.`)}</p>`:o}
    <p class="close-up small">${de(_(`Download as CSV`),t)}</p>
    ${et}
  </section>`}const Z=document.documentElement,Q=()=>Z.classList.contains(`television`);function nr(){let e=Z.classList.toggle(`television`);history.replaceState(null,``,e?`?tv`:location.pathname),e?Z.requestFullscreen?.().catch(()=>{}):document.fullscreenElement&&document.exitFullscreen(),D()}Z.classList.toggle(`television`,new URLSearchParams(location.search).has(`tv`)),setInterval(function(){let e=scrollY+innerHeight>=Z.scrollHeight-1;Q()&&scrollTo(0,e?0:scrollY+.85*innerHeight)},1e4);let $=``;function rr({format:e,standings:t,planned_rounds:n}){let r=t.filter(({place:e})=>e).length===1&&!t[0].departure,i=e===`knockout`?n:+!r,a=t.filter(({place:e,wins:t})=>e===1&&t>=i).map(({player:e})=>v(e.id));return a.length?a.length===1?_(`{name} wins the tournament!`,{name:a[0]}):a.length>4?h(`{count} player is first`,`{count} players share first place`,a.length):_(`{names} share first place!`,{names:new Intl.ListFormat(se).format(a)}):_(`It is over, with no winner`)}function ir({status:e,format:t,rounds:n}){if(e===`open`)return s`<div class="side-by-side">${function(){if(!w.link)return o;let{url:e,qr:t,reach:n,note:r}=w.link;return s`<section class="paper sheet joining-link">
    <h2>${_(`Scan to join`)}</h2>
    <img src=${t} alt=${_(`The link as a QR code`)} />
    <input id="link" readonly aria-label=${_(`Link`)} .value=${e} />
    ${w.site.members_only?s`<p class="quiet close-up">${ln(w.site)}</p>`:o}
    ${r?s`<p class=${n===`computer`?`problem`:`quiet`}>${r}</p>`:o}
    <p class="actions close-up">
      <button class="button" @click=${on}>${_(`Copy the link`)}</button>
      ${`share`in navigator?s`<button class="button" @click=${()=>navigator.share({title:w.tournament.name,url:e}).catch(()=>{})}>${_(`Share`)}</button>`:o}
      <span role="status">${J}</span>
    </p>
  </section>`}()} ${function(){let{standings:e}=w.tournament;return s`<section class="paper sheet">
    <h2>${_(`Players`)}</h2>
    ${e.length?o:s`<p class="quiet">${_(`Nobody has joined yet.`)}</p>`}
    <ul class="entrants plain-list">
      ${e.map(e=>s`<li>${Y(e)}</li>`)}
    </ul>
  </section>`}()}</div>`;if(!n.length)return o;let r=t===`knockout`;return s`<div class="side-by-side ${e} ${t}">
      <div class="stack">${function(){let{rounds:e}=w.tournament,t=w.viewedRound??e.length,n=(t,n,r)=>s`<button
      class="button close-up"
      aria-label=${n}
      aria-disabled=${!e[t-1]}
      @click=${()=>e[t-1]&&D({viewedRound:t})}
    >
      ${r}
    </button>`;return s`<section class="paper sheet">
    <header class="round-title">
      <h2>${_(`Round {number}`,{number:t})}</h2>
      ${e.length>1?[n(t-1,_(`Earlier round`),`‹`),n(t+1,_(`Later round`),`›`)]:o}
    </header>
    <ul class="games plain-list">
      ${e[t-1].map(e=>((e,t)=>s`<li class="game ${t.outcome?``:`in-play`}">
    ${G(t)}
    <p>
      <span class=${K(t)?`problem`:`quiet`}>${function(e){let{outcome:t,players:n,winner:r}=e;if(!t)return function(e,t){if(!t)return``;let n=e.filter((e,n)=>t.awaited[n]);if(!n.length)return _(`Playing`);let r=(t.seconds_left??0)-(performance.now()-w.gamesReadAt)/1e3,i={name:v(n[0]),time:cn(Math.max(0,Math.ceil(r)))};return n.length===1?_(`Waiting {time} for {name}`,i):_(`Waiting {time} for both`,i)}(n,W(e));if(t===`set`)return _(`Set by the organiser`);if(K(e))return _(`Changed by the organiser`);let i={name:v(n.find(e=>e!==r)??``)};return{played:_(`Finished`),resigned:_(`{name} resigned`,i),timeout:w.tournament.move_seconds?_(`{name} ran out of time`,i):_(`{name} stopped playing`,i),bye:B()?_(`No opponent`):_(`A bye, which counts as a win`),"no-show":r?_(`{name} didn’t come`,i):_(`Neither came`),forfeit:r?_(`{name} forfeited`,i):_(`Both forfeited`),"called-off":_(`Called off`)}[t]}(t)}</span>
      ${dt(t)} ${function(e,t){if(!I()||!t.settable)return o;let n=t.outcome?_(`Change result`):_(`Set result`);return s`<button class="close-up" @click=${()=>H(e,t)}>${n}</button>`}(e,t)}
    </p>
  </li>`)(t,e))}
    </ul>
  </section>`}()} ${function(){let e=w.tournament.rounds.flatMap((e,t)=>e.filter(K).map(e=>s`<li>${en(t+1,e)}</li>`));return e.length?s`<section class="paper sheet changes">
    <h2>${_(`Set by the organiser`)}</h2>
    <ul>
      ${e}
    </ul>
  </section>`:o}()}</div>
      ${r?function(){let{rounds:e,planned_rounds:t}=w.tournament,n=Math.max(1,Math.min(e.length,t-4+1));return s`<section class="paper sheet">
    <h2 id="bracket">${_(`Bracket`)}</h2>
    <div class="bracket" role="group" aria-labelledby="bracket" tabindex="0">
      ${q(n,Math.min(t,n+4-1)).map(e=>s`<div>
      <h3>${((e,t)=>[_(`Final`),_(`Semi-finals`),_(`Quarter-finals`)][t-e]??_(`Round {number}`,{number:e}))(e,t)}</h3>
      <ol class="plain-list">
        ${q(1,2**(t-e)).map(t=>s`<li><div class="match">${function(e,t){let{rounds:n,standings:r}=w.tournament,i=n[e-1]?.find(e=>e.board===t);return i?G(i):(n[e-2]??[]).filter(e=>Math.ceil(e.board/2)===t).map(({winner:e})=>r.find(({player:t})=>t.id===e)).map(e=>e&&!e.departure&&s`<div class="side"><span translate="no">${v(e.player.id)}</span></div>`).filter(Boolean)}(e,t)}</div></li>`)}
      </ol>
    </div>`)}
    </div>
  </section>`}():X()}
    </div>
    ${r?s`<div class="close-up">${X()}</div>`:o}`}function ar(){let{tournament:e,problem:t}=w;$!==e.name&&tt(a($=e.name)),c(s`<div class="headline">
        <p role="status">${function(e){let t={number:e.rounds.length||1,total:e.planned_rounds};switch(e.status){case`open`:return e.standings.length?h(`{count} player has joined`,`{count} players have joined`,e.standings.length):_(`Waiting for players`);case`playing`:return p()?_(`Round {number} of {total} is over. The organiser will open the next.`,t):_(`Round {number} of {total}`,t);case`finished`:return rr(e);case`cancelled`:return _(`This tournament was called off`)}}(e)}</p>
        ${s`<button class="button television-button" @click=${nr}>
    ${Q()?_(`Leave TV view`):_(`TV view`)}
  </button>`}
      </div>
      ${t?s`<p class="problem" role="alert">${t} ${_(`This page may be out of date.`)}</p>`:o}
      ${function(){let e=w.tournament.standings.find(({player:e})=>F(e.id));return e?L()?o:re(e):I()||L()?o:w.tournament.status===`open`?function(){let{player:e}=w.site,t=e&&b(e.name)?e.name:void 0,n=e?.kind!==`account`,r={link:oe(un(`sign-in`))};return s`<section class="paper sheet own-place joining close-up">
    <h2>${_(`Join in`)}</h2>
    <p>
      ${_(`For each of your games, you are given a seat and called to it.`)}
      ${n?ce(`You need no account, but if you have one, <link>sign in</link> first.`,r):o}
    </p>
    ${at({name:`join`,fields:n?[{name:`name`,label:_(`Your name`),autocomplete:`nickname`,value:t}]:[],button:_(`Join the tournament`),send:sn})}
  </section>`}():s`<p class="quiet close-up">${_(`It is too late to join, but you can watch.`)}</p>`}()} ${function(){if(!I()||L())return o;let{status:e,held:t,standings:n,rounds:r,planned_rounds:i}=w.tournament,a=e===`open`,P=a&&!n.some(({player:e})=>F(e.id));return s`<section class="aside organiser close-up" aria-label=${_(`The organiser’s controls`)}>
    <p>${function(){let{status:e,held:t,standings:n,rounds:r,planned_rounds:i}=w.tournament;return e===`open`?n.length>1?_(`Start when everyone has joined.`):_(`Pass the link round. You can start once two players have joined.`):r.length===i?_(`This is the last round.`):_(t?`The next round waits for you.`:`The next round opens as soon as this one is over.`)}()}</p>
    <p class="actions">
      ${a&&n.length>1?V(_(`Start`),ct,`primary`):o}
      ${P?V(_(`Join as a player`),()=>S(N(`join`))):o}
      ${!a&&r.length<i?function(e){let t=()=>S(N(e?`resume`:`hold`));return e?p()?V(_(`Open the next round`),t,`primary`):V(_(`Stop holding`),t):V(_(`Hold the next round`),t)}(t):o}
      ${V(_(`Call it off`),lt)}
    </p>
  </section>`}()} ${ir(e)} ${function(){let{format:e,rules:t,move_seconds:n,arrival_seconds:r,organiser:i}=w.tournament,{presets:P}=w.site,R=[_(`{name}: {summary}`,it[e]),ee(t,n,P),...f(t,P).map(e=>_(`{rule}: {value}.`,{rule:ie[e],value:te(t[e])})),tn[e],_(`A player with no opponent has a bye, which counts as a win.`),...w.tournament.placed_by_earlier_rules?[nn]:an[e],_(`A player who hasn’t come to their table within {wait} loses that game. If neither comes, both lose.`,{wait:rt(r)})];return s`<section class="how-it-works close-up">
    <h2>${_(`How it works`)}</h2>
    <ul>
      ${R.map(e=>s`<li>${e}</li>`)}
      ${i.id?s`<li>${_(`{name} is the organiser, and can correct a result.`,{name:a(i.name)})}</li>`:o}
    </ul>
  </section>`}()}`)}function or(e){if(!(e instanceof le&&e.code===`not-found`))throw e;c(ue(_(`No such tournament`),_(`It may be gone, or part of the link may have been cut off.`),z(`/events`,_(`Your tournaments`),`button primary`)))}function sr(){w.games.some(({seconds_left:e})=>e)&&D()}e(e=>ot(e,ar).then(()=>void setInterval(sr,1e3),or));