import{B as de,Cn as K,H as un,Sn as J,Ut as i,_n as a,b,gn as p,hn as c,kt as l,mt as ee,n as te,tn as u,ut,vn as d,vt as f,wt as re,xt as ie}from"../../chunks/common.js";import{LOCALE as ae,_,markup as oe,ngettext as m,pgettext as h}from"../../lib/i18n.js";import{i as se,n as g,o as ce,r as le,s,t as ue}from"../../chunks/page.js";import{t as e}from"../../chunks/members.js";import{i as v}from"../../chunks/format.js";import{i as y}from"../../chunks/narration.js";import{n as et,t as tt}from"../../chunks/labels.js";import{n as nt}from"../../chunks/control.js";import{n as rt}from"../../chunks/form.js";import{t as it}from"../../chunks/guest-names.js";import{t as at}from"../frame.js";import{n as ot,r as st}from"../../chunks/download-link.js";function o(e,t,n){let r=document.createElement(`dialog`);r.className=`paper sheet question`,r.setAttribute(`aria-labelledby`,`question`),r.addEventListener(`close`,()=>r.remove());let i=!1;async function a({press:e}){i||=(i=!0,await e().then(()=>r.close(),e=>p(g(e))),!1)}let b=e=>K`<button class="button ${e.className}" @click=${()=>a(e)}>
      ${e.label}
    </button>`,p=(i=``)=>l(K`<h2 id="question">${e}</h2>
        <p>${t}</p>
        <p class="problem" role="alert">${i}</p>
        <p class="actions">
          ${n.map(b)}
          <button class="button" autofocus @click=${()=>r.close()}>${_(`Back`)}</button>
        </p>`,r);p(),document.body.append(r),r.showModal()}const x=e=>e.catch(e=>o(_(`That didn’t work`),g(e),[])),S=location.pathname.split(`/`)[2],C={link:null,viewedRound:null,problem:``};let w=new Map,T=()=>{};function E(e){Object.assign(C,e),T()}async function ct(e,t){C.site=e,await D(),T=t,T(),setTimeout(k,2e3),document.addEventListener(`visibilitychange`,O)}async function D(){let e=C.event?`version=${C.event.version}`:``,{event:t,games:n}=await p(`/events/${S}/news?${e}`);t&&A(t),Object.assign(C,{games:n,gamesReadAt:performance.now()}),C.event.status===`open`&&(C.link??=await p(`/events/${S}/invitation`))}async function O(){document.hidden||E({problem:await D().then(()=>``,g)})}async function k(){await O(),C.event.status!==`cancelled`&&setTimeout(k,2e3)}function A(e){e.version<C.event?.version||(e.rounds.length!==C.event?.rounds.length&&(C.viewedRound=null),C.event=e,w=lt(e))}const lt=({standings:e})=>new Map(e.map(({player:e,name_number:t})=>{let n=u(e.name);return[e.id,t?_(`{name} ({number})`,{name:n,number:t}):n]}));async function j(e,t){A(await d(`/events/${S}/${e}`,t)),T(),O()}const M=e=>w.get(e)??``,N=e=>e!==null&&e===C.site.player?.id,P=()=>N(C.event.organiser.id),F=()=>[`finished`,`cancelled`].includes(C.event.status),I=()=>C.event.rounds.at(-1)??[],L=()=>C.event.held&&!F()&&I().every(({outcome:e})=>e),R=()=>C.event.format===`round-robin`&&C.event.standings.some(({place:e})=>!e),z=(e,t,n=``)=>K`<button class="button ${n}" @click=${t}>${e}</button>`;function ne(){let{standings:e,planned_rounds:t}=C.event;o(m(`Start with {count} player?`,`Start with {count} players?`,e.length),m(`There will be {count} round. Nobody can join after the start.`,`There will be {count} rounds. Nobody can join after the start.`,t),[{label:_(`Start`),press:()=>j(`start`),className:`primary`}])}const dt=()=>o(_(`Call the tournament off?`),_(`Any games in play are stopped, and nobody wins. This can’t be undone.`),[{label:_(`Call it off`),press:()=>j(`cancel`),className:`danger`}]);function en({player:e,departure:t}){if(!P()||F()||t===`removed`||N(e.id))return J;let n={name:M(e.id)},r=()=>j(`remove`,{player:e.id});return K`<button
    class="remove close-up"
    aria-label=${_(`Remove {name}`,n)}
    title=${_(`Remove {name}`,n)}
    @click=${()=>o(_(`Remove {name}?`,n),function(){let{status:e,format:t}=C.event;if(e===`open`)return _(`They can’t join again.`);let n=_(t===`round-robin`?`Their games will count for nobody else.`:`Their opponents keep their results.`);return`${_(`They forfeit any game in play, get no place, and can’t come back.`)} ${n}`}(),[{label:_(`Remove`),press:r,className:`danger`}])}
  >
    ×
  </button>`}function tn(e,{board:t,players:n,outcome:r,winner:i}){let a=[...n,null].filter(e=>!r||e!==i).map(n=>({label:n?_(`{name} wins`,{name:M(n)}):_(`Both lose`),press:()=>j(`results`,{round:e,board:t,winner:n})}));o(y(n.map(M)),function(e,t){let{status:n,format:r,rounds:i,planned_rounds:a}=C.event;return t?n===`finished`?_(r===`knockout`&&e<a?`The tournament is over, but this reopens it from that game on, and it may have a different winner. Everyone will see the change.`:`The tournament is over, but its places are worked out again, and it may have a different winner. Everyone will see the change.`):r===`knockout`&&e<i.length?_(`The next round changes to match, which may stop a game. Everyone will see the change.`):_(`Everyone will see the change.`):_(`This stops their game. Everyone will see that you set the result.`)}(e,!!r),a)}const B=[null,`played`,`resigned`,`timeout`],V=({table:e,outcome:t})=>t?void 0:C.games.find(t=>t.table===e);function H(e){let{players:t,winner:n,outcome:r,points:i}=e,a=V(e),b=r&&B.includes(r)?i:null,p=a&&!a.awaited.includes(!0)?a.scores:b;return t.map((e,t)=>K`<div class="side ${e===n?`won`:r?`lost`:``}">
        <span class=${N(e)?`own`:``} translate="no">${M(e)}</span>
        ${e===n?K`<span role="img" aria-label=${_(`Won`)}>✓</span>`:J}
        <b>${p?v(p[t]):J}</b>
      </div>`)}function U({table:e,players:t,outcome:n}){if(!e||!B.includes(n))return J;let r=t.some(N),i=_(n?`See`:r?`Play`:`Watch`);return K`<a class="close-up" href="/${r?`t`:`w`}/${e}"
    >${i}<span class="spoken"> ${y(t.map(M))}</span></a
  >`}const W=({outcome:e,winner:t,original_winner:n})=>e===`set`||t!==n;function nn(e,{players:t,winner:n,original_winner:r,outcome:i}){let[a,b]=t.map(M),[p,c]=n===t[0]?[a,b]:[b,a],l=n?_(`Round {number}: {won} beats {lost}.`,{number:e,won:p,lost:c}):_(`Round {number}: {first} and {second} both lose.`,{number:e,first:a,second:b});return i===`set`?l:`${l} ${r?_(`Before that, {name} had won.`,{name:M(r)}):_(`Before that, both had lost.`)}`}const G=(e,t)=>Array.from({length:t-e+1},(t,n)=>e+n),rn={"round-robin":_(`Places go by wins. The tie-break is wins against those who are level with you, and after that the points that you scored, without bonuses for the game.`),swiss:_(`Places go by wins. The tie-break is all your opponents’ wins added up, and after that the points that you scored, without bonuses for the game.`),knockout:_(`Places go by the round reached.`)},an=_(`The places are those that it ended with, under the rules of that time.`),t=_(`A player whom the organiser removes has no place.`),on={"round-robin":[_(`A player who is removed, or who leaves before half of their games, has no place. Games against them count for nobody else, and neither does a bye in place of one.`)],swiss:[_(`In the tie-break, a round in which you played no game counts as an opponent with as many wins as you.`),t],knockout:[t]};let q=``;async function sn(){q=await te(document.querySelector(`#link`)),E()}async function cn({name:e}){let{site:t}=C;if(t.player)e&&e!==t.player.name&&(t.player=(await a(`/me`,{name:e})).player);else{let{player:n}=await i(()=>d(`/guests`,{name:e}));t.player=n,de({player:n,settings:null}),at(),un(n)}await j(`join`)}function ln({player:e,departure:t}){let n=I().find(({players:t})=>t.includes(e.id)),r=!t&&n?.outcome===null,i=function(e,t){let{format:n,rounds:r,planned_rounds:i}=C.event;if(e===`withdrew`)return _(`You have withdrawn.`);if(e===`removed`)return _(`The organiser has removed you from this tournament.`);let a=!t||t.outcome&&!N(t.winner);return n===`knockout`&&r.length&&a?_(`You are out. Stay and watch!`):r.length===i&&t?.outcome?_(`You have no more games. The others are finishing theirs.`):null}(t,n),a=K`<p class="actions">
    ${r?K`<a class="button primary" href="/t/${n.table}">${_(`Go to your table`)}</a>`:nt(_(`Tell me when my game is ready`))}
    <button class="button" @click=${()=>function(e){let t={label:h(`from a tournament`,`Withdraw`),press:()=>j(`withdraw`),className:`danger`};o(_(`Withdraw from the tournament?`),function(e){let{status:t,format:n}=C.event;return t===`open`?_(`You can join again until the tournament starts.`):`${_(e?`You lose this round’s game, and can’t come back.`:`You can’t come back.`)} ${_(n===`round-robin`?`If you leave before half of your games, you get no place. Otherwise your results stay.`:`Your results so far stay.`)}`}(e),[t])}(r)}>
      ${h(`from a tournament`,`Withdraw`)}
    </button>
  </p>`;return K`<section class="paper sheet own-place entered close-up">
    <p role="status">${i??function(e){if(!e)return _(`You have joined. While this site is open, it will call you to each game.`);if(e.outcome===`bye`)return R()?_(`You have no opponent in this round.`):_(`You have a bye in this round, which counts as a win.`);if(e.outcome)return _(`You are done with this round.`);let[t]=e.players.filter(e=>!N(e));return _(`You are playing {name} in this round.`,{name:M(t)})}(n)}</p>
    ${i?J:a}
  </section>`}const n=[_(`Wins`),`wins`],r=[_(`Points`),`points`],dn={"round-robin":[n,[_(`Tie-break`),`tie_break`],r],swiss:[n,[_(`Tie-break`),`tie_break`],r],knockout:[n]},er={withdrew:h(`a player`,`withdrew`),removed:h(`a player`,`removed`)},tr=K`<span aria-hidden="true">–</span
  ><span class="spoken">${_(`No place`)}</span>`,Y=e=>K`<span class="entrant">
    <span class=${N(e.player.id)?`own`:``} translate="no"
      >${M(e.player.id)}</span
    >
    ${e.departure?K`<small>${er[e.departure]}</small>`:J}
    ${en(e)}
  </span>`;function X(){let e=dn[C.event.format],t={href:`/api/events/${S}/standings.csv?separator=${function(){let e=new Intl.NumberFormat,t=/-(CH|LI)\b/.test(e.resolvedOptions().locale);return e.format(.5).includes(`,`)||t?`semicolon`:`comma`}()}`,name:`standings.csv`};return K`<section class="paper sheet standings">
    <h2>${_(`Standings`)}</h2>
    <table class="data-table">
      <thead>
        <tr>
          <th scope="col"><span class="spoken">${_(`Place`)}</span></th>
          <th scope="col" class="text-cell">${_(`Player`)}</th>
          ${e.map(([e])=>K`<th scope="col">${e}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${C.event.standings.map(t=>K`<tr>
      <td>${t.place?v(t.place):tr}</td>
      <th scope="row" class="text-cell">${Y(t)}</th>
      ${e.map(([,e])=>K`<td>${v(t[e])}</td>`)}
    </tr>`)}
      </tbody>
    </table>
    ${R()?K`<p class="quiet small">${_(`A game against a player with no place counts for nobody else.`)}</p>`:J}
    <p class="close-up small">${ot(_(`Download as CSV`),t)}</p>
    ${st}
  </section>`}const Z=document.documentElement,Q=()=>Z.classList.contains(`television`);function nr(){let e=Z.classList.toggle(`television`);history.replaceState(null,``,e?`?tv`:location.pathname),e?Z.requestFullscreen?.().catch(()=>{}):document.fullscreenElement&&document.exitFullscreen(),E()}Z.classList.toggle(`television`,new URLSearchParams(location.search).has(`tv`)),setInterval(function(){let e=scrollY+innerHeight>=Z.scrollHeight-1;Q()&&scrollTo(0,e?0:scrollY+.85*innerHeight)},1e4);let $=``;function rr({format:e,standings:t,planned_rounds:n}){let r=t.filter(({place:e})=>e).length===1&&!t[0].departure,i=e===`knockout`?n:+!r,a=t.filter(({place:e,wins:t})=>e===1&&t>=i).map(({player:e})=>M(e.id));return a.length?a.length===1?_(`{name} wins the tournament!`,{name:a[0]}):a.length>4?m(`{count} player is first`,`{count} players share first place`,a.length):_(`{names} share first place!`,{names:new Intl.ListFormat(ae).format(a)}):_(`It is over, with no winner`)}function ir({status:e,format:t,rounds:n}){if(e===`open`)return K`<div class="side-by-side">${function(){if(!C.link)return J;let{url:e,qr:t,reach:n,note:r}=C.link;return K`<section class="paper sheet invitation">
    <h2>${_(`Scan to join`)}</h2>
    <img src=${t} alt=${_(`The link as a QR code`)} />
    <input id="link" readonly aria-label=${_(`Link`)} .value=${e} />
    ${C.site.members_only?K`<p class="quiet close-up">${re(C.site)}</p>`:J}
    ${r?K`<p class=${n===`computer`?`problem`:`quiet`}>${r}</p>`:J}
    <p class="actions close-up">
      <button class="button" @click=${sn}>${_(`Copy the link`)}</button>
      ${`share`in navigator?K`<button class="button" @click=${()=>navigator.share({title:C.event.name,url:e}).catch(()=>{})}>${_(`Share`)}</button>`:J}
      <span role="status">${q}</span>
    </p>
  </section>`}()} ${function(){let{standings:e}=C.event;return K`<section class="paper sheet">
    <h2>${_(`Players`)}</h2>
    ${e.length?J:K`<p class="quiet">${_(`Nobody has joined yet.`)}</p>`}
    <ul class="entrants">
      ${e.map(e=>K`<li>${Y(e)}</li>`)}
    </ul>
  </section>`}()}</div>`;if(!n.length)return J;let r=t===`knockout`;return K`<div class="side-by-side ${e} ${t}">
      <div class="stack">${function(){let{rounds:e}=C.event,t=C.viewedRound??e.length,n=(t,n,r)=>K`<button
      class="button close-up"
      aria-label=${n}
      aria-disabled=${!e[t-1]}
      @click=${()=>e[t-1]&&E({viewedRound:t})}
    >
      ${r}
    </button>`;return K`<section class="paper sheet">
    <header class="round-title">
      <h2>${_(`Round {number}`,{number:t})}</h2>
      ${e.length>1?[n(t-1,_(`Earlier round`),`‹`),n(t+1,_(`Later round`),`›`)]:J}
    </header>
    <ul class="games">
      ${e[t-1].map(e=>((e,t)=>K`<li class="game ${t.outcome?``:`in-play`}">
    ${H(t)}
    <p>
      <span class=${W(t)?`problem`:`quiet`}>${function(e){let{outcome:t,players:n,winner:r}=e;if(!t)return function(e,t){if(!t)return``;let n=e.filter((e,n)=>t.awaited[n]);if(!n.length)return _(`Playing`);let r=(t.seconds_left??0)-(performance.now()-C.gamesReadAt)/1e3,i={name:M(n[0]),time:b(Math.max(0,Math.ceil(r)))};return n.length===1?_(`Waiting {time} for {name}`,i):_(`Waiting {time} for both`,i)}(n,V(e));if(t===`set`)return _(`Set by the organiser`);if(W(e))return _(`Changed by the organiser`);let i={name:M(n.find(e=>e!==r)??``)};return{played:_(`Finished`),resigned:_(`{name} resigned`,i),timeout:C.event.move_seconds?_(`{name} ran out of time`,i):_(`{name} stopped playing`,i),bye:R()?_(`No opponent`):_(`A bye, which counts as a win`),"no-show":r?_(`{name} didn’t come`,i):_(`Neither came`),forfeit:r?_(`{name} forfeited`,i):_(`Both forfeited`),"called-off":_(`Called off`)}[t]}(t)}</span>
      ${U(t)} ${function(e,t){if(!P()||!t.settable)return J;let n=t.outcome?_(`Change result`):_(`Set result`);return K`<button class="close-up" @click=${()=>tn(e,t)}>${n}</button>`}(e,t)}
    </p>
  </li>`)(t,e))}
    </ul>
  </section>`}()} ${function(){let e=C.event.rounds.flatMap((e,t)=>e.filter(W).map(e=>K`<li>${nn(t+1,e)}</li>`));return e.length?K`<section class="paper sheet changes">
    <h2>${_(`Set by the organiser`)}</h2>
    <ul>
      ${e}
    </ul>
  </section>`:J}()}</div>
      ${r?function(){let{rounds:e,planned_rounds:t}=C.event,n=Math.max(1,Math.min(e.length,t-4+1));return K`<section class="paper sheet">
    <h2 id="bracket">${_(`Bracket`)}</h2>
    <div class="bracket" role="group" aria-labelledby="bracket" tabindex="0">
      ${G(n,Math.min(t,n+4-1)).map(e=>K`<div>
      <h3>${((e,t)=>[_(`Final`),_(`Semi-finals`),_(`Quarter-finals`)][t-e]??_(`Round {number}`,{number:e}))(e,t)}</h3>
      <ol>
        ${G(1,2**(t-e)).map(t=>K`<li><div class="match">${function(e,t){let{rounds:n,standings:r}=C.event,i=n[e-1]?.find(e=>e.board===t);return i?H(i):(n[e-2]??[]).filter(e=>Math.ceil(e.board/2)===t).map(({winner:e})=>r.find(({player:t})=>t.id===e)).map(e=>e&&!e.departure&&K`<div class="side"><span translate="no">${M(e.player.id)}</span></div>`).filter(Boolean)}(e,t)}</div></li>`)}
      </ol>
    </div>`)}
    </div>
  </section>`}():X()}
    </div>
    ${r?K`<div class="close-up">${X()}</div>`:J}`}function ar(){let{event:e,problem:t}=C;$!==e.name&&ce(u($=e.name)),s(K`<div class="headline">
        <p role="status">${function(e){let t={number:e.rounds.length||1,total:e.planned_rounds};switch(e.status){case`open`:return e.standings.length?m(`{count} player has joined`,`{count} players have joined`,e.standings.length):_(`Waiting for players`);case`playing`:return L()?_(`Round {number} of {total} is over. The organiser will open the next.`,t):_(`Round {number} of {total}`,t);case`finished`:return rr(e);case`cancelled`:return _(`This tournament was called off`)}}(e)}</p>
        ${K`<button class="button television-button" @click=${nr}>
    ${Q()?_(`Leave TV view`):_(`TV view`)}
  </button>`}
      </div>
      ${t?K`<p class="problem" role="alert">${t} ${_(`This page may be out of date.`)}</p>`:J}
      ${function(){let e=C.event.standings.find(({player:e})=>N(e.id));return e?F()?J:ln(e):P()||F()?J:C.event.status===`open`?function(){let{player:e}=C.site,t=e&&it(e.name)?e.name:void 0,n=e?.kind!==`account`,r={link:le(ue(`sign-in`))};return K`<section class="paper sheet own-place joining close-up">
    <h2>${_(`Join in`)}</h2>
    <p>
      ${_(`For each of your games, you are given a seat and called to it.`)}
      ${n?oe(`You need no account, but if you have one, <link>sign in</link> first.`,r):J}
    </p>
    ${rt({name:`join`,fields:n?[{name:`name`,label:_(`Your name`),autocomplete:`nickname`,value:t}]:[],button:_(`Join the tournament`),send:cn})}
  </section>`}():K`<p class="quiet close-up">${_(`It is too late to join, but you can watch.`)}</p>`}()} ${function(){if(!P()||F())return J;let{status:e,held:t,standings:n,rounds:r,planned_rounds:i}=C.event,a=e===`open`,b=a&&!n.some(({player:e})=>N(e.id));return K`<section class="aside organiser close-up" aria-label=${_(`The organiser’s controls`)}>
    <p>${function(){let{status:e,held:t,standings:n,rounds:r,planned_rounds:i}=C.event;return e===`open`?n.length>1?_(`Start when everyone has joined.`):_(`Pass the link round. You can start once two players have joined.`):r.length===i?_(`This is the last round.`):_(t?`The next round waits for you.`:`The next round opens as soon as this one is over.`)}()}</p>
    <p class="actions">
      ${a&&n.length>1?z(_(`Start`),ne,`primary`):J}
      ${b?z(_(`Join as a player`),()=>x(j(`join`))):J}
      ${!a&&r.length<i?function(e){let t=()=>x(j(e?`resume`:`hold`));return e?L()?z(_(`Open the next round`),t,`primary`):z(_(`Stop holding`),t):z(_(`Hold the next round`),t)}(t):J}
      ${z(_(`Call it off`),dt)}
    </p>
  </section>`}()} ${ir(e)} ${function(){let{format:e,rules:t,move_seconds:n,arrival_seconds:r,organiser:i}=C.event,{presets:a}=C.site,b=[_(`{name}: {summary}`,tt[e]),f(t,n,a),...ee(t,a).map(e=>_(`{rule}: {value}.`,{rule:ut[e],value:ie(t[e])})),rn[e],_(`A player with no opponent has a bye, which counts as a win.`),...C.event.placed_by_earlier_rules?[an]:on[e],_(`A player who hasn’t come to their table within {wait} loses that game. If neither comes, both lose.`,{wait:et(r)})];return K`<section class="how-it-works close-up">
    <h2>${_(`How it works`)}</h2>
    <ul>
      ${b.map(e=>K`<li>${e}</li>`)}
      ${i.id?K`<li>${_(`{name} is the organiser, and can correct a result.`,{name:u(i.name)})}</li>`:J}
    </ul>
  </section>`}()}`)}function or(e){if(!(e instanceof c&&e.code===`not-found`))throw e;s(se(_(`No such tournament`),_(`It may be gone, or part of the link may have been cut off.`),K`<a class="button primary" href="/events">${_(`Your tournaments`)}</a>`))}function sr(){C.games.some(({seconds_left:e})=>e)&&E()}e(e=>ct(e,ar).then(()=>void setInterval(sr,1e3),or));