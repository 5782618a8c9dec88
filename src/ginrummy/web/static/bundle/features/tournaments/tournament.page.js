import{Cn as f,Dn as q,G as un,Nt as dn,On as i,Ot as a,S,Sn as g,St as c,Tt as l,U as ee,a as te,an as u,bn as ne,mt as re,qt as ie,vt as ae,xn as d}from"../../chunks/common.js";import{LOCALE as oe,_,markup as se,ngettext as p,pgettext as m}from"../../lib/i18n.js";import{i as ce,n as h,o as le,r as ue,s,t as de}from"../../chunks/page.js";import{t as e}from"../../chunks/members.js";import{i as v}from"../../chunks/format.js";import{i as y}from"../../chunks/narration.js";import{n as et,t as tt}from"../../chunks/labels2.js";import{n as nt}from"../../chunks/control.js";import{n as rt}from"../../chunks/form.js";import{t as it}from"../../chunks/guest-names.js";import{t as at}from"../../pages/frame.page.js";import{n as ot,r as st}from"../../chunks/download-link.js";function b(e,t,n){let r=document.createElement(`dialog`);r.className=`paper sheet question`,r.setAttribute(`aria-labelledby`,`question`),r.addEventListener(`close`,()=>r.remove());let a=!1;async function S({press:e}){a||=(a=!0,await e().then(()=>r.close(),e=>c(h(e))),!1)}let g=e=>i`<button class="button ${e.className}" @click=${()=>S(e)}>
      ${e.label}
    </button>`,c=(a=``)=>dn(i`<h2 id="question">${e}</h2>
        <p>${t}</p>
        <p class="problem" role="alert">${a}</p>
        <p class="actions">
          ${n.map(g)}
          <button class="button" autofocus @click=${()=>r.close()}>${_(`Back`)}</button>
        </p>`,r);c(),document.body.append(r),r.showModal()}const x=e=>e.catch(e=>b(_(`That didn’t work`),h(e),[])),o=location.pathname.split(`/`)[2],C={link:null,viewedRound:null,problem:``};let w=new Map,T=()=>{};function E(e){Object.assign(C,e),T()}async function ct(e,t){C.site=e,await D(),T=t,T(),setTimeout(k,2e3),document.addEventListener(`visibilitychange`,O)}async function D(){let e=C.event?.version,t=C.event?`version=${e}`:``,{event:n,games:r}=await d(`/events/${o}/news?${t}`);n&&n.version<e?j(n):n&&A(n),Object.assign(C,{games:r,gamesReadAt:performance.now()}),C.event.status===`open`&&(C.link??=await d(`/events/${o}/invitation`))}async function O(){document.hidden||E({problem:await D().then(()=>``,h)})}async function k(){await O(),C.event.status!==`cancelled`&&setTimeout(k,2e3)}function A(e){e.version<C.event?.version||j(e)}function j(e){e.rounds.length!==C.event?.rounds.length&&(C.viewedRound=null),C.event=e,w=lt(e)}const lt=({standings:e})=>new Map(e.map(({player:e,name_number:t})=>{let n=u(e.name);return[e.id,t?_(`{name} ({number})`,{name:n,number:t}):n]}));async function M(e,t){A(await f(`/events/${o}/${e}`,t)),T(),O()}const N=e=>w.get(e)??``,P=e=>e!==null&&e===C.site.player?.id,F=()=>P(C.event.organiser.id),I=()=>[`finished`,`cancelled`].includes(C.event.status),L=()=>C.event.rounds.at(-1)??[],R=()=>C.event.held&&!I()&&L().every(({outcome:e})=>e),z=()=>C.event.format===`round-robin`&&C.event.standings.some(({place:e})=>!e),B=(e,t,n=``)=>i`<button class="button ${n}" @click=${t}>${e}</button>`;function ut(){let{standings:e,planned_rounds:t}=C.event;b(p(`Start with {count} player?`,`Start with {count} players?`,e.length),p(`There will be {count} round. Nobody can join after the start.`,`There will be {count} rounds. Nobody can join after the start.`,t),[{label:_(`Start`),press:()=>M(`start`),className:`primary`}])}const dt=()=>b(_(`Call the tournament off?`),_(`Any games in play are stopped, and nobody wins. This can’t be undone.`),[{label:_(`Call it off`),press:()=>M(`cancel`),className:`danger`}]);function en({player:e,departure:t}){if(!F()||I()||t===`removed`||P(e.id))return q;let n={name:N(e.id)},r=()=>M(`remove`,{player:e.id});return i`<button
    class="remove close-up"
    aria-label=${_(`Remove {name}`,n)}
    title=${_(`Remove {name}`,n)}
    @click=${()=>b(_(`Remove {name}?`,n),function(){let{status:e,format:t}=C.event;if(e===`open`)return _(`They can’t join again.`);let n=_(t===`round-robin`?`Their games will count for nobody else.`:`Their opponents keep their results.`);return`${_(`They forfeit any game in play, get no place, and can’t come back.`)} ${n}`}(),[{label:_(`Remove`),press:r,className:`danger`}])}
  >
    ×
  </button>`}function tn(e,{board:t,players:n,outcome:r,winner:i}){let a=[...n,null].filter(e=>!r||e!==i).map(n=>({label:n?_(`{name} wins`,{name:N(n)}):_(`Both lose`),press:()=>M(`results`,{round:e,board:t,winner:n})}));b(y(n.map(N)),function(e,t){let{status:n,format:r,rounds:i,planned_rounds:a}=C.event;return t?n===`finished`?_(r===`knockout`&&e<a?`The tournament is over, but this reopens it from that game on, and it may have a different winner. Everyone will see the change.`:`The tournament is over, but its places are worked out again, and it may have a different winner. Everyone will see the change.`):r===`knockout`&&e<i.length?_(`The next round changes to match, which may stop a game. Everyone will see the change.`):_(`Everyone will see the change.`):_(`This stops their game. Everyone will see that you set the result.`)}(e,!!r),a)}const V=[null,`played`,`resigned`,`timeout`],H=({table:e,outcome:t})=>t?void 0:C.games.find(t=>t.table===e);function U(e){let{players:t,winner:n,outcome:r,points:a}=e,S=H(e),g=r&&V.includes(r)?a:null,c=S&&!S.awaited.includes(!0)?S.scores:g;return t.map((e,t)=>i`<div class="side ${e===n?`won`:r?`lost`:``}">
        <span class=${P(e)?`own`:``} translate="no">${N(e)}</span>
        ${e===n?i`<span role="img" aria-label=${_(`Won`)}>✓</span>`:q}
        <b>${c?v(c[t]):q}</b>
      </div>`)}function nn({table:e,players:t,outcome:n}){if(!e||!V.includes(n))return q;let r=t.some(P),a=_(n?`See`:r?`Play`:`Watch`);return i`<a class="close-up" href="/${r?`t`:`w`}/${e}"
    >${a}<span class="spoken"> ${y(t.map(N))}</span></a
  >`}const W=({outcome:e,winner:t,original_winner:n})=>e===`set`||t!==n;function G(e,{players:t,winner:n,original_winner:r,outcome:i}){let[a,S]=t.map(N),[g,c]=n===t[0]?[a,S]:[S,a],l=n?_(`Round {number}: {won} beats {lost}.`,{number:e,won:g,lost:c}):_(`Round {number}: {first} and {second} both lose.`,{number:e,first:a,second:S});return i===`set`?l:`${l} ${r?_(`Before that, {name} had won.`,{name:N(r)}):_(`Before that, both had lost.`)}`}const K=(e,t)=>Array.from({length:t-e+1},(t,n)=>e+n),rn={"round-robin":_(`Places go by wins. The tie-break is wins against those who are level with you, and after that the points that you scored, without bonuses for the game.`),swiss:_(`Places go by wins. The tie-break is all your opponents’ wins added up, and after that the points that you scored, without bonuses for the game.`),knockout:_(`Places go by the round reached.`)},an=_(`The places are those that it ended with, under the rules of that time.`),t=_(`A player whom the organiser removes has no place.`),on={"round-robin":[_(`A player who is removed, or who leaves before half of their games, has no place. Games against them count for nobody else, and neither does a bye in place of one.`)],swiss:[_(`In the tie-break, a round in which you played no game counts as an opponent with as many wins as you.`),t],knockout:[t]};let J=``;async function sn(){J=await te(document.querySelector(`#link`)),E()}async function cn({name:e}){let{site:t}=C;if(t.player)e&&e!==t.player.name&&(t.player=(await g(`/me`,{name:e})).player);else{let{player:n}=await ie(()=>f(`/guests`,{name:e}));t.player=n,ee({player:n,settings:null}),at(),un(n)}await M(`join`)}function ln({player:e,departure:t}){let n=L().find(({players:t})=>t.includes(e.id)),r=!t&&n?.outcome===null,a=function(e,t){let{format:n,rounds:r,planned_rounds:i}=C.event;if(e===`withdrew`)return _(`You have withdrawn.`);if(e===`removed`)return _(`The organiser has removed you from this tournament.`);let a=!t||t.outcome&&!P(t.winner);return n===`knockout`&&r.length&&a?_(`You are out. Stay and watch!`):r.length===i&&t?.outcome?_(`You have no more games. The others are finishing theirs.`):null}(t,n),S=i`<p class="actions">
    ${r?i`<a class="button primary" href="/t/${n.table}">${_(`Go to your table`)}</a>`:nt(_(`Tell me when my game is ready`))}
    <button class="button" @click=${()=>function(e){let t={label:m(`from a tournament`,`Withdraw`),press:()=>M(`withdraw`),className:`danger`};b(_(`Withdraw from the tournament?`),function(e){let{status:t,format:n}=C.event;return t===`open`?_(`You can join again until the tournament starts.`):`${_(e?`You lose this round’s game, and can’t come back.`:`You can’t come back.`)} ${_(n===`round-robin`?`If you leave before half of your games, you get no place. Otherwise your results stay.`:`Your results so far stay.`)}`}(e),[t])}(r)}>
      ${m(`from a tournament`,`Withdraw`)}
    </button>
  </p>`;return i`<section class="paper sheet own-place entered close-up">
    <p role="status">${a??function(e){if(!e)return _(`You have joined. While this site is open, it will call you to each game.`);if(e.outcome===`bye`)return z()?_(`You have no opponent in this round.`):_(`You have a bye in this round, which counts as a win.`);if(e.outcome)return _(`You are done with this round.`);let[t]=e.players.filter(e=>!P(e));return _(`You are playing {name} in this round.`,{name:N(t)})}(n)}</p>
    ${a?q:S}
  </section>`}const n=[_(`Wins`),`wins`],r=[_(`Points`),`points`],er={"round-robin":[n,[_(`Tie-break`),`tie_break`],r],swiss:[n,[_(`Tie-break`),`tie_break`],r],knockout:[n]},tr={withdrew:m(`a player`,`withdrew`),removed:m(`a player`,`removed`)},nr=i`<span aria-hidden="true">–</span
  ><span class="spoken">${_(`No place`)}</span>`,Y=e=>i`<span class="entrant">
    <span class=${P(e.player.id)?`own`:``} translate="no"
      >${N(e.player.id)}</span
    >
    ${e.departure?i`<small>${tr[e.departure]}</small>`:q}
    ${en(e)}
  </span>`;function X(){let e=er[C.event.format],t={href:`/api/events/${o}/standings.csv?separator=${function(){let e=new Intl.NumberFormat,t=/-(CH|LI)\b/.test(e.resolvedOptions().locale);return e.format(.5).includes(`,`)||t?`semicolon`:`comma`}()}`,name:`standings.csv`};return i`<section class="paper sheet standings">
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
        ${C.event.standings.map(t=>i`<tr>
      <td>${t.place?v(t.place):nr}</td>
      <th scope="row" class="text-cell">${Y(t)}</th>
      ${e.map(([,e])=>i`<td>${v(t[e])}</td>`)}
    </tr>`)}
      </tbody>
    </table>
    ${z()?i`<p class="quiet small">${_(`A game against a player with no place counts for nobody else.`)}</p>`:q}
    <p class="close-up small">${ot(_(`Download as CSV`),t)}</p>
    ${st}
  </section>`}const Z=document.documentElement,Q=()=>Z.classList.contains(`television`);function rr(){let e=Z.classList.toggle(`television`);history.replaceState(null,``,e?`?tv`:location.pathname),e?Z.requestFullscreen?.().catch(()=>{}):document.fullscreenElement&&document.exitFullscreen(),E()}Z.classList.toggle(`television`,new URLSearchParams(location.search).has(`tv`)),setInterval(function(){let e=scrollY+innerHeight>=Z.scrollHeight-1;Q()&&scrollTo(0,e?0:scrollY+.85*innerHeight)},1e4);let $=``;function ir({format:e,standings:t,planned_rounds:n}){let r=t.filter(({place:e})=>e).length===1&&!t[0].departure,i=e===`knockout`?n:+!r,a=t.filter(({place:e,wins:t})=>e===1&&t>=i).map(({player:e})=>N(e.id));return a.length?a.length===1?_(`{name} wins the tournament!`,{name:a[0]}):a.length>4?p(`{count} player is first`,`{count} players share first place`,a.length):_(`{names} share first place!`,{names:new Intl.ListFormat(oe).format(a)}):_(`It is over, with no winner`)}function ar({status:e,format:t,rounds:n}){if(e===`open`)return i`<div class="side-by-side">${function(){if(!C.link)return q;let{url:e,qr:t,reach:n,note:r}=C.link;return i`<section class="paper sheet invitation">
    <h2>${_(`Scan to join`)}</h2>
    <img src=${t} alt=${_(`The link as a QR code`)} />
    <input id="link" readonly aria-label=${_(`Link`)} .value=${e} />
    ${C.site.members_only?i`<p class="quiet close-up">${a(C.site)}</p>`:q}
    ${r?i`<p class=${n===`computer`?`problem`:`quiet`}>${r}</p>`:q}
    <p class="actions close-up">
      <button class="button" @click=${sn}>${_(`Copy the link`)}</button>
      ${`share`in navigator?i`<button class="button" @click=${()=>navigator.share({title:C.event.name,url:e}).catch(()=>{})}>${_(`Share`)}</button>`:q}
      <span role="status">${J}</span>
    </p>
  </section>`}()} ${function(){let{standings:e}=C.event;return i`<section class="paper sheet">
    <h2>${_(`Players`)}</h2>
    ${e.length?q:i`<p class="quiet">${_(`Nobody has joined yet.`)}</p>`}
    <ul class="entrants">
      ${e.map(e=>i`<li>${Y(e)}</li>`)}
    </ul>
  </section>`}()}</div>`;if(!n.length)return q;let r=t===`knockout`;return i`<div class="side-by-side ${e} ${t}">
      <div class="stack">${function(){let{rounds:e}=C.event,t=C.viewedRound??e.length,n=(t,n,r)=>i`<button
      class="button close-up"
      aria-label=${n}
      aria-disabled=${!e[t-1]}
      @click=${()=>e[t-1]&&E({viewedRound:t})}
    >
      ${r}
    </button>`;return i`<section class="paper sheet">
    <header class="round-title">
      <h2>${_(`Round {number}`,{number:t})}</h2>
      ${e.length>1?[n(t-1,_(`Earlier round`),`‹`),n(t+1,_(`Later round`),`›`)]:q}
    </header>
    <ul class="games">
      ${e[t-1].map(e=>((e,t)=>i`<li class="game ${t.outcome?``:`in-play`}">
    ${U(t)}
    <p>
      <span class=${W(t)?`problem`:`quiet`}>${function(e){let{outcome:t,players:n,winner:r}=e;if(!t)return function(e,t){if(!t)return``;let n=e.filter((e,n)=>t.awaited[n]);if(!n.length)return _(`Playing`);let r=(t.seconds_left??0)-(performance.now()-C.gamesReadAt)/1e3,i={name:N(n[0]),time:S(Math.max(0,Math.ceil(r)))};return n.length===1?_(`Waiting {time} for {name}`,i):_(`Waiting {time} for both`,i)}(n,H(e));if(t===`set`)return _(`Set by the organiser`);if(W(e))return _(`Changed by the organiser`);let i={name:N(n.find(e=>e!==r)??``)};return{played:_(`Finished`),resigned:_(`{name} resigned`,i),timeout:C.event.move_seconds?_(`{name} ran out of time`,i):_(`{name} stopped playing`,i),bye:z()?_(`No opponent`):_(`A bye, which counts as a win`),"no-show":r?_(`{name} didn’t come`,i):_(`Neither came`),forfeit:r?_(`{name} forfeited`,i):_(`Both forfeited`),"called-off":_(`Called off`)}[t]}(t)}</span>
      ${nn(t)} ${function(e,t){if(!F()||!t.settable)return q;let n=t.outcome?_(`Change result`):_(`Set result`);return i`<button class="close-up" @click=${()=>tn(e,t)}>${n}</button>`}(e,t)}
    </p>
  </li>`)(t,e))}
    </ul>
  </section>`}()} ${function(){let e=C.event.rounds.flatMap((e,t)=>e.filter(W).map(e=>i`<li>${G(t+1,e)}</li>`));return e.length?i`<section class="paper sheet changes">
    <h2>${_(`Set by the organiser`)}</h2>
    <ul>
      ${e}
    </ul>
  </section>`:q}()}</div>
      ${r?function(){let{rounds:e,planned_rounds:t}=C.event,n=Math.max(1,Math.min(e.length,t-4+1));return i`<section class="paper sheet">
    <h2 id="bracket">${_(`Bracket`)}</h2>
    <div class="bracket" role="group" aria-labelledby="bracket" tabindex="0">
      ${K(n,Math.min(t,n+4-1)).map(e=>i`<div>
      <h3>${((e,t)=>[_(`Final`),_(`Semi-finals`),_(`Quarter-finals`)][t-e]??_(`Round {number}`,{number:e}))(e,t)}</h3>
      <ol>
        ${K(1,2**(t-e)).map(t=>i`<li><div class="match">${function(e,t){let{rounds:n,standings:r}=C.event,a=n[e-1]?.find(e=>e.board===t);return a?U(a):(n[e-2]??[]).filter(e=>Math.ceil(e.board/2)===t).map(({winner:e})=>r.find(({player:t})=>t.id===e)).map(e=>e&&!e.departure&&i`<div class="side"><span translate="no">${N(e.player.id)}</span></div>`).filter(Boolean)}(e,t)}</div></li>`)}
      </ol>
    </div>`)}
    </div>
  </section>`}():X()}
    </div>
    ${r?i`<div class="close-up">${X()}</div>`:q}`}function or(){let{event:e,problem:t}=C;$!==e.name&&le(u($=e.name)),s(i`<div class="headline">
        <p role="status">${function(e){let t={number:e.rounds.length||1,total:e.planned_rounds};switch(e.status){case`open`:return e.standings.length?p(`{count} player has joined`,`{count} players have joined`,e.standings.length):_(`Waiting for players`);case`playing`:return R()?_(`Round {number} of {total} is over. The organiser will open the next.`,t):_(`Round {number} of {total}`,t);case`finished`:return ir(e);case`cancelled`:return _(`This tournament was called off`)}}(e)}</p>
        ${i`<button class="button television-button" @click=${rr}>
    ${Q()?_(`Leave TV view`):_(`TV view`)}
  </button>`}
      </div>
      ${t?i`<p class="problem" role="alert">${t} ${_(`This page may be out of date.`)}</p>`:q}
      ${function(){let e=C.event.standings.find(({player:e})=>P(e.id));return e?I()?q:ln(e):F()||I()?q:C.event.status===`open`?function(){let{player:e}=C.site,t=e&&it(e.name)?e.name:void 0,n=e?.kind!==`account`,r={link:ue(de(`sign-in`))};return i`<section class="paper sheet own-place joining close-up">
    <h2>${_(`Join in`)}</h2>
    <p>
      ${_(`For each of your games, you are given a seat and called to it.`)}
      ${n?se(`You need no account, but if you have one, <link>sign in</link> first.`,r):q}
    </p>
    ${rt({name:`join`,fields:n?[{name:`name`,label:_(`Your name`),autocomplete:`nickname`,value:t}]:[],button:_(`Join the tournament`),send:cn})}
  </section>`}():i`<p class="quiet close-up">${_(`It is too late to join, but you can watch.`)}</p>`}()} ${function(){if(!F()||I())return q;let{status:e,held:t,standings:n,rounds:r,planned_rounds:a}=C.event,S=e===`open`,g=S&&!n.some(({player:e})=>P(e.id));return i`<section class="aside organiser close-up" aria-label=${_(`The organiser’s controls`)}>
    <p>${function(){let{status:e,held:t,standings:n,rounds:r,planned_rounds:i}=C.event;return e===`open`?n.length>1?_(`Start when everyone has joined.`):_(`Pass the link round. You can start once two players have joined.`):r.length===i?_(`This is the last round.`):_(t?`The next round waits for you.`:`The next round opens as soon as this one is over.`)}()}</p>
    <p class="actions">
      ${S&&n.length>1?B(_(`Start`),ut,`primary`):q}
      ${g?B(_(`Join as a player`),()=>x(M(`join`))):q}
      ${!S&&r.length<a?function(e){let t=()=>x(M(e?`resume`:`hold`));return e?R()?B(_(`Open the next round`),t,`primary`):B(_(`Stop holding`),t):B(_(`Hold the next round`),t)}(t):q}
      ${B(_(`Call it off`),dt)}
    </p>
  </section>`}()} ${ar(e)} ${function(){let{format:e,rules:t,move_seconds:n,arrival_seconds:r,organiser:a}=C.event,{presets:S}=C.site,g=[_(`{name}: {summary}`,tt[e]),c(t,n,S),...ae(t,S).map(e=>_(`{rule}: {value}.`,{rule:re[e],value:l(t[e])})),rn[e],_(`A player with no opponent has a bye, which counts as a win.`),...C.event.placed_by_earlier_rules?[an]:on[e],_(`A player who hasn’t come to their table within {wait} loses that game. If neither comes, both lose.`,{wait:et(r)})];return i`<section class="how-it-works close-up">
    <h2>${_(`How it works`)}</h2>
    <ul>
      ${g.map(e=>i`<li>${e}</li>`)}
      ${a.id?i`<li>${_(`{name} is the organiser, and can correct a result.`,{name:u(a.name)})}</li>`:q}
    </ul>
  </section>`}()}`)}function sr(e){if(!(e instanceof ne&&e.code===`not-found`))throw e;s(ce(_(`No such tournament`),_(`It may be gone, or part of the link may have been cut off.`),i`<a class="button primary" href="/events">${_(`Your tournaments`)}</a>`))}function cr(){C.games.some(({seconds_left:e})=>e)&&E()}e(e=>ct(e,or).then(()=>void setInterval(cr,1e3),sr));