import{At as le,B as rn,H as ln,St as un,Tn as i,Tt as a,Wt as o,_n as y,b,bn as l,dt,ht as u,n as te,nn as d,vn as f,wn as p,yn as ne,yt as re}from"../../chunks/common.js";import{LOCALE as ie,_,markup as ae,ngettext as h,pgettext as g}from"../../lib/i18n.js";import{i as m,n as v,o as oe,r as se,s,t as ce}from"../../chunks/page.js";import{t as e}from"../../chunks/members.js";import{i as c}from"../../chunks/format.js";import{i as x}from"../../chunks/narration.js";import{n as ue,t as de}from"../../chunks/labels.js";import{n as et}from"../../chunks/control.js";import{n as tt}from"../../chunks/form.js";import{t as nt}from"../../chunks/guest-names.js";import{t as rt}from"../frame.js";import{n as it,r as at}from"../../chunks/download-link.js";function S(e,t,n){let r=document.createElement(`dialog`);r.className=`paper sheet question`,r.setAttribute(`aria-labelledby`,`question`),r.addEventListener(`close`,()=>r.remove());let a=!1;async function o({press:e}){a||=(a=!0,await e().then(()=>r.close(),e=>b(v(e))),!1)}let y=e=>i`<button class="button ${e.className}" @click=${()=>o(e)}>
      ${e.label}
    </button>`,b=(a=``)=>le(i`<h2 id="question">${e}</h2>
        <p>${t}</p>
        <p class="problem" role="alert">${a}</p>
        <p class="actions">
          ${n.map(y)}
          <button class="button" autofocus @click=${()=>r.close()}>${_(`Back`)}</button>
        </p>`,r);b(),document.body.append(r),r.showModal()}const C=e=>e.catch(e=>S(_(`That didn’t work`),v(e),[])),w=location.pathname.split(`/`)[2],T={link:null,viewedRound:null,problem:``};let E=new Map,D=()=>{};function O(e){Object.assign(T,e),D()}async function ot(e,t){T.site=e,await k(),D=t,D(),setTimeout(j,2e3),document.addEventListener(`visibilitychange`,A)}async function k(){let e=T.event?`version=${T.event.version}`:``,{event:t,games:n}=await f(`/events/${w}/news?${e}`);t&&M(t),Object.assign(T,{games:n,gamesReadAt:performance.now()}),T.event.status===`open`&&(T.link??=await f(`/events/${w}/invitation`))}async function A(){document.hidden||O({problem:await k().then(()=>``,v)})}async function j(){await A(),T.event.status!==`cancelled`&&setTimeout(j,2e3)}function M(e){e.version<T.event?.version||(e.rounds.length!==T.event?.rounds.length&&(T.viewedRound=null),T.event=e,E=st(e))}const st=({standings:e})=>new Map(e.map(({player:e,name_number:t})=>{let n=d(e.name);return[e.id,t?_(`{name} ({number})`,{name:n,number:t}):n]}));async function N(e,t){M(await l(`/events/${w}/${e}`,t)),D(),A()}const P=e=>E.get(e)??``,F=e=>e!==null&&e===T.site.player?.id,I=()=>F(T.event.organiser.id),L=()=>[`finished`,`cancelled`].includes(T.event.status),R=()=>T.event.rounds.at(-1)??[],z=()=>T.event.held&&!L()&&R().every(({outcome:e})=>e),B=()=>T.event.format===`round-robin`&&T.event.standings.some(({place:e})=>!e),V=(e,t,n=``)=>i`<button class="button ${n}" @click=${t}>${e}</button>`;function ct(){let{standings:e,planned_rounds:t}=T.event;S(h(`Start with {count} player?`,`Start with {count} players?`,e.length),h(`There will be {count} round. Nobody can join after the start.`,`There will be {count} rounds. Nobody can join after the start.`,t),[{label:_(`Start`),press:()=>N(`start`),className:`primary`}])}const lt=()=>S(_(`Call the tournament off?`),_(`Any games in play are stopped, and nobody wins. This can’t be undone.`),[{label:_(`Call it off`),press:()=>N(`cancel`),className:`danger`}]);function ut({player:e,departure:t}){if(!I()||L()||t===`removed`||F(e.id))return p;let n={name:P(e.id)},r=()=>N(`remove`,{player:e.id});return i`<button
    class="remove close-up"
    aria-label=${_(`Remove {name}`,n)}
    title=${_(`Remove {name}`,n)}
    @click=${()=>S(_(`Remove {name}?`,n),function(){let{status:e,format:t}=T.event;if(e===`open`)return _(`They can’t join again.`);let n=_(t===`round-robin`?`Their games will count for nobody else.`:`Their opponents keep their results.`);return`${_(`They forfeit any game in play, get no place, and can’t come back.`)} ${n}`}(),[{label:_(`Remove`),press:r,className:`danger`}])}
  >
    ×
  </button>`}function ee(e,{board:t,players:n,outcome:r,winner:i}){let a=[...n,null].filter(e=>!r||e!==i).map(n=>({label:n?_(`{name} wins`,{name:P(n)}):_(`Both lose`),press:()=>N(`results`,{round:e,board:t,winner:n})}));S(x(n.map(P)),function(e,t){let{status:n,format:r,rounds:i,planned_rounds:a}=T.event;return t?n===`finished`?_(r===`knockout`&&e<a?`The tournament is over, but this reopens it from that game on, and it may have a different winner. Everyone will see the change.`:`The tournament is over, but its places are worked out again, and it may have a different winner. Everyone will see the change.`):r===`knockout`&&e<i.length?_(`The next round changes to match, which may stop a game. Everyone will see the change.`):_(`Everyone will see the change.`):_(`This stops their game. Everyone will see that you set the result.`)}(e,!!r),a)}const H=[null,`played`,`resigned`,`timeout`],U=({table:e,outcome:t})=>t?void 0:T.games.find(t=>t.table===e);function W(e){let{players:t,winner:n,outcome:r,points:a}=e,o=U(e),y=r&&H.includes(r)?a:null,b=o&&!o.awaited.includes(!0)?o.scores:y;return t.map((e,t)=>i`<div class="side ${e===n?`won`:r?`lost`:``}">
        <span class=${F(e)?`own`:``} translate="no">${P(e)}</span>
        ${e===n?i`<span role="img" aria-label=${_(`Won`)}>✓</span>`:p}
        <b>${b?c(b[t]):p}</b>
      </div>`)}function G({table:e,players:t,outcome:n}){if(!e||!H.includes(n))return p;let r=t.some(F),a=_(n?`See`:r?`Play`:`Watch`);return i`<a class="close-up" href="/${r?`t`:`w`}/${e}"
    >${a}<span class="spoken"> ${x(t.map(P))}</span></a
  >`}const K=({outcome:e,winner:t,original_winner:n})=>e===`set`||t!==n;function en(e,{players:t,winner:n,original_winner:r,outcome:i}){let[a,o]=t.map(P),[y,b]=n===t[0]?[a,o]:[o,a],l=n?_(`Round {number}: {won} beats {lost}.`,{number:e,won:y,lost:b}):_(`Round {number}: {first} and {second} both lose.`,{number:e,first:a,second:o});return i===`set`?l:`${l} ${r?_(`Before that, {name} had won.`,{name:P(r)}):_(`Before that, both had lost.`)}`}const q=(e,t)=>Array.from({length:t-e+1},(t,n)=>e+n),tn={"round-robin":_(`Places go by wins. The tie-break is wins against those who are level with you, and after that the points that you scored, without bonuses for the game.`),swiss:_(`Places go by wins. The tie-break is all your opponents’ wins added up, and after that the points that you scored, without bonuses for the game.`),knockout:_(`Places go by the round reached.`)},nn=_(`The places are those that it ended with, under the rules of that time.`),t=_(`A player whom the organiser removes has no place.`),an={"round-robin":[_(`A player who is removed, or who leaves before half of their games, has no place. Games against them count for nobody else, and neither does a bye in place of one.`)],swiss:[_(`In the tie-break, a round in which you played no game counts as an opponent with as many wins as you.`),t],knockout:[t]};let J=``;async function on(){J=await te(document.querySelector(`#link`)),O()}async function sn({name:e}){let{site:t}=T;if(t.player)e&&e!==t.player.name&&(t.player=(await ne(`/me`,{name:e})).player);else{let{player:n}=await o(()=>l(`/guests`,{name:e}));t.player=n,rn({player:n,settings:null}),rt(),ln(n)}await N(`join`)}function cn({player:e,departure:t}){let n=R().find(({players:t})=>t.includes(e.id)),r=!t&&n?.outcome===null,a=function(e,t){let{format:n,rounds:r,planned_rounds:i}=T.event;if(e===`withdrew`)return _(`You have withdrawn.`);if(e===`removed`)return _(`The organiser has removed you from this tournament.`);let a=!t||t.outcome&&!F(t.winner);return n===`knockout`&&r.length&&a?_(`You are out. Stay and watch!`):r.length===i&&t?.outcome?_(`You have no more games. The others are finishing theirs.`):null}(t,n),o=i`<p class="actions">
    ${r?i`<a class="button primary" href="/t/${n.table}">${_(`Go to your table`)}</a>`:et(_(`Tell me when my game is ready`))}
    <button class="button" @click=${()=>function(e){let t={label:g(`from a tournament`,`Withdraw`),press:()=>N(`withdraw`),className:`danger`};S(_(`Withdraw from the tournament?`),function(e){let{status:t,format:n}=T.event;return t===`open`?_(`You can join again until the tournament starts.`):`${_(e?`You lose this round’s game, and can’t come back.`:`You can’t come back.`)} ${_(n===`round-robin`?`If you leave before half of your games, you get no place. Otherwise your results stay.`:`Your results so far stay.`)}`}(e),[t])}(r)}>
      ${g(`from a tournament`,`Withdraw`)}
    </button>
  </p>`;return i`<section class="paper sheet own-place entered close-up">
    <p role="status">${a??function(e){if(!e)return _(`You have joined. While this site is open, it will call you to each game.`);if(e.outcome===`bye`)return B()?_(`You have no opponent in this round.`):_(`You have a bye in this round, which counts as a win.`);if(e.outcome)return _(`You are done with this round.`);let[t]=e.players.filter(e=>!F(e));return _(`You are playing {name} in this round.`,{name:P(t)})}(n)}</p>
    ${a?p:o}
  </section>`}const n=[_(`Wins`),`wins`],r=[_(`Points`),`points`],dn={"round-robin":[n,[_(`Tie-break`),`tie_break`],r],swiss:[n,[_(`Tie-break`),`tie_break`],r],knockout:[n]},er={withdrew:g(`a player`,`withdrew`),removed:g(`a player`,`removed`)},tr=i`<span aria-hidden="true">–</span
  ><span class="spoken">${_(`No place`)}</span>`,Y=e=>i`<span class="entrant">
    <span class=${F(e.player.id)?`own`:``} translate="no"
      >${P(e.player.id)}</span
    >
    ${e.departure?i`<small>${er[e.departure]}</small>`:p}
    ${ut(e)}
  </span>`;function X(){let e=dn[T.event.format],t={href:`/api/events/${w}/standings.csv?separator=${function(){let e=new Intl.NumberFormat,t=/-(CH|LI)\b/.test(e.resolvedOptions().locale);return e.format(.5).includes(`,`)||t?`semicolon`:`comma`}()}`,name:`standings.csv`};return i`<section class="paper sheet standings">
    <h2>${_(`Standings`)}</h2>
    <table class="data-table">
      <thead>
        <tr>
          <th scope="col"><span class="spoken">${_(`Place`)}</span></th>
          <th scope="col" class="text-cell">${_(`Player`)}</th>
          ${e.map(([e])=>i`<th scope="col">${e}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${T.event.standings.map(t=>i`<tr>
      <td>${t.place?c(t.place):tr}</td>
      <th scope="row" class="text-cell">${Y(t)}</th>
      ${e.map(([,e])=>i`<td>${c(t[e])}</td>`)}
    </tr>`)}
      </tbody>
    </table>
    ${B()?i`<p class="quiet small">${_(`A game against a player with no place counts for nobody else.`)}</p>`:p}
    <p class="close-up small">${it(_(`Download as CSV`),t)}</p>
    ${at}
  </section>`}const Z=document.documentElement,Q=()=>Z.classList.contains(`television`);function nr(){let e=Z.classList.toggle(`television`);history.replaceState(null,``,e?`?tv`:location.pathname),e?Z.requestFullscreen?.().catch(()=>{}):document.fullscreenElement&&document.exitFullscreen(),O()}Z.classList.toggle(`television`,new URLSearchParams(location.search).has(`tv`)),setInterval(function(){let e=scrollY+innerHeight>=Z.scrollHeight-1;Q()&&scrollTo(0,e?0:scrollY+.85*innerHeight)},1e4);let $=``;function rr({format:e,standings:t,planned_rounds:n}){let r=t.filter(({place:e})=>e).length===1&&!t[0].departure,i=e===`knockout`?n:+!r,a=t.filter(({place:e,wins:t})=>e===1&&t>=i).map(({player:e})=>P(e.id));return a.length?a.length===1?_(`{name} wins the tournament!`,{name:a[0]}):a.length>4?h(`{count} player is first`,`{count} players share first place`,a.length):_(`{names} share first place!`,{names:new Intl.ListFormat(ie).format(a)}):_(`It is over, with no winner`)}function ir({status:e,format:t,rounds:n}){if(e===`open`)return i`<div class="side-by-side">${function(){if(!T.link)return p;let{url:e,qr:t,reach:n,note:r}=T.link;return i`<section class="paper sheet invitation">
    <h2>${_(`Scan to join`)}</h2>
    <img src=${t} alt=${_(`The link as a QR code`)} />
    <input id="link" readonly aria-label=${_(`Link`)} .value=${e} />
    ${T.site.members_only?i`<p class="quiet close-up">${a(T.site)}</p>`:p}
    ${r?i`<p class=${n===`computer`?`problem`:`quiet`}>${r}</p>`:p}
    <p class="actions close-up">
      <button class="button" @click=${on}>${_(`Copy the link`)}</button>
      ${`share`in navigator?i`<button class="button" @click=${()=>navigator.share({title:T.event.name,url:e}).catch(()=>{})}>${_(`Share`)}</button>`:p}
      <span role="status">${J}</span>
    </p>
  </section>`}()} ${function(){let{standings:e}=T.event;return i`<section class="paper sheet">
    <h2>${_(`Players`)}</h2>
    ${e.length?p:i`<p class="quiet">${_(`Nobody has joined yet.`)}</p>`}
    <ul class="entrants">
      ${e.map(e=>i`<li>${Y(e)}</li>`)}
    </ul>
  </section>`}()}</div>`;if(!n.length)return p;let r=t===`knockout`;return i`<div class="side-by-side ${e} ${t}">
      <div class="stack">${function(){let{rounds:e}=T.event,t=T.viewedRound??e.length,n=(t,n,r)=>i`<button
      class="button close-up"
      aria-label=${n}
      aria-disabled=${!e[t-1]}
      @click=${()=>e[t-1]&&O({viewedRound:t})}
    >
      ${r}
    </button>`;return i`<section class="paper sheet">
    <header class="round-title">
      <h2>${_(`Round {number}`,{number:t})}</h2>
      ${e.length>1?[n(t-1,_(`Earlier round`),`‹`),n(t+1,_(`Later round`),`›`)]:p}
    </header>
    <ul class="games">
      ${e[t-1].map(e=>((e,t)=>i`<li class="game ${t.outcome?``:`in-play`}">
    ${W(t)}
    <p>
      <span class=${K(t)?`problem`:`quiet`}>${function(e){let{outcome:t,players:n,winner:r}=e;if(!t)return function(e,t){if(!t)return``;let n=e.filter((e,n)=>t.awaited[n]);if(!n.length)return _(`Playing`);let r=(t.seconds_left??0)-(performance.now()-T.gamesReadAt)/1e3,i={name:P(n[0]),time:b(Math.max(0,Math.ceil(r)))};return n.length===1?_(`Waiting {time} for {name}`,i):_(`Waiting {time} for both`,i)}(n,U(e));if(t===`set`)return _(`Set by the organiser`);if(K(e))return _(`Changed by the organiser`);let i={name:P(n.find(e=>e!==r)??``)};return{played:_(`Finished`),resigned:_(`{name} resigned`,i),timeout:T.event.move_seconds?_(`{name} ran out of time`,i):_(`{name} stopped playing`,i),bye:B()?_(`No opponent`):_(`A bye, which counts as a win`),"no-show":r?_(`{name} didn’t come`,i):_(`Neither came`),forfeit:r?_(`{name} forfeited`,i):_(`Both forfeited`),"called-off":_(`Called off`)}[t]}(t)}</span>
      ${G(t)} ${function(e,t){if(!I()||!t.settable)return p;let n=t.outcome?_(`Change result`):_(`Set result`);return i`<button class="close-up" @click=${()=>ee(e,t)}>${n}</button>`}(e,t)}
    </p>
  </li>`)(t,e))}
    </ul>
  </section>`}()} ${function(){let e=T.event.rounds.flatMap((e,t)=>e.filter(K).map(e=>i`<li>${en(t+1,e)}</li>`));return e.length?i`<section class="paper sheet changes">
    <h2>${_(`Set by the organiser`)}</h2>
    <ul>
      ${e}
    </ul>
  </section>`:p}()}</div>
      ${r?function(){let{rounds:e,planned_rounds:t}=T.event,n=Math.max(1,Math.min(e.length,t-4+1));return i`<section class="paper sheet">
    <h2 id="bracket">${_(`Bracket`)}</h2>
    <div class="bracket" role="group" aria-labelledby="bracket" tabindex="0">
      ${q(n,Math.min(t,n+4-1)).map(e=>i`<div>
      <h3>${((e,t)=>[_(`Final`),_(`Semi-finals`),_(`Quarter-finals`)][t-e]??_(`Round {number}`,{number:e}))(e,t)}</h3>
      <ol>
        ${q(1,2**(t-e)).map(t=>i`<li><div class="match">${function(e,t){let{rounds:n,standings:r}=T.event,a=n[e-1]?.find(e=>e.board===t);return a?W(a):(n[e-2]??[]).filter(e=>Math.ceil(e.board/2)===t).map(({winner:e})=>r.find(({player:t})=>t.id===e)).map(e=>e&&!e.departure&&i`<div class="side"><span translate="no">${P(e.player.id)}</span></div>`).filter(Boolean)}(e,t)}</div></li>`)}
      </ol>
    </div>`)}
    </div>
  </section>`}():X()}
    </div>
    ${r?i`<div class="close-up">${X()}</div>`:p}`}function ar(){let{event:e,problem:t}=T;$!==e.name&&oe(d($=e.name)),s(i`<div class="headline">
        <p role="status">${function(e){let t={number:e.rounds.length||1,total:e.planned_rounds};switch(e.status){case`open`:return e.standings.length?h(`{count} player has joined`,`{count} players have joined`,e.standings.length):_(`Waiting for players`);case`playing`:return z()?_(`Round {number} of {total} is over. The organiser will open the next.`,t):_(`Round {number} of {total}`,t);case`finished`:return rr(e);case`cancelled`:return _(`This tournament was called off`)}}(e)}</p>
        ${i`<button class="button television-button" @click=${nr}>
    ${Q()?_(`Leave TV view`):_(`TV view`)}
  </button>`}
      </div>
      ${t?i`<p class="problem" role="alert">${t} ${_(`This page may be out of date.`)}</p>`:p}
      ${function(){let e=T.event.standings.find(({player:e})=>F(e.id));return e?L()?p:cn(e):I()||L()?p:T.event.status===`open`?function(){let{player:e}=T.site,t=e&&nt(e.name)?e.name:void 0,n=e?.kind!==`account`,r={link:se(ce(`sign-in`))};return i`<section class="paper sheet own-place joining close-up">
    <h2>${_(`Join in`)}</h2>
    <p>
      ${_(`For each of your games, you are given a seat and called to it.`)}
      ${n?ae(`You need no account, but if you have one, <link>sign in</link> first.`,r):p}
    </p>
    ${tt({name:`join`,fields:n?[{name:`name`,label:_(`Your name`),autocomplete:`nickname`,value:t}]:[],button:_(`Join the tournament`),send:sn})}
  </section>`}():i`<p class="quiet close-up">${_(`It is too late to join, but you can watch.`)}</p>`}()} ${function(){if(!I()||L())return p;let{status:e,held:t,standings:n,rounds:r,planned_rounds:a}=T.event,o=e===`open`,y=o&&!n.some(({player:e})=>F(e.id));return i`<section class="aside organiser close-up" aria-label=${_(`The organiser’s controls`)}>
    <p>${function(){let{status:e,held:t,standings:n,rounds:r,planned_rounds:i}=T.event;return e===`open`?n.length>1?_(`Start when everyone has joined.`):_(`Pass the link round. You can start once two players have joined.`):r.length===i?_(`This is the last round.`):_(t?`The next round waits for you.`:`The next round opens as soon as this one is over.`)}()}</p>
    <p class="actions">
      ${o&&n.length>1?V(_(`Start`),ct,`primary`):p}
      ${y?V(_(`Join as a player`),()=>C(N(`join`))):p}
      ${!o&&r.length<a?function(e){let t=()=>C(N(e?`resume`:`hold`));return e?z()?V(_(`Open the next round`),t,`primary`):V(_(`Stop holding`),t):V(_(`Hold the next round`),t)}(t):p}
      ${V(_(`Call it off`),lt)}
    </p>
  </section>`}()} ${ir(e)} ${function(){let{format:e,rules:t,move_seconds:n,arrival_seconds:r,organiser:a}=T.event,{presets:o}=T.site,y=[_(`{name}: {summary}`,de[e]),re(t,n,o),...u(t,o).map(e=>_(`{rule}: {value}.`,{rule:dt[e],value:un(t[e])})),tn[e],_(`A player with no opponent has a bye, which counts as a win.`),...T.event.placed_by_earlier_rules?[nn]:an[e],_(`A player who hasn’t come to their table within {wait} loses that game. If neither comes, both lose.`,{wait:ue(r)})];return i`<section class="how-it-works close-up">
    <h2>${_(`How it works`)}</h2>
    <ul>
      ${y.map(e=>i`<li>${e}</li>`)}
      ${a.id?i`<li>${_(`{name} is the organiser, and can correct a result.`,{name:d(a.name)})}</li>`:p}
    </ul>
  </section>`}()}`)}function or(e){if(!(e instanceof y&&e.code===`not-found`))throw e;s(m(_(`No such tournament`),_(`It may be gone, or part of the link may have been cut off.`),i`<a class="button primary" href="/events">${_(`Your tournaments`)}</a>`))}function sr(){T.games.some(({seconds_left:e})=>e)&&O()}e(e=>ot(e,ar).then(()=>void setInterval(sr,1e3),or));