import{B as et,Cn as on,Dn as J,Dt as dn,En as i,Et as a,Mn as o,R,St as c,Tn as l,_t as ee,bt as te,f as ne,jn as u,jt as re,kt as ie,on as p,pt as ae,qt as oe,ut,wn as f,y as ce}from"../../chunks/common.js";import{LOCALE as le,_,markup as m,ngettext as h,pgettext as g}from"../../lib/i18n.js";import{d,i as v,r as ue,t as de}from"../../chunks/page.js";import{t as e}from"../../chunks/members.js";import{i as y}from"../../chunks/narration.js";import{n as tt,t as nt}from"../../chunks/labels2.js";import{n as rt}from"../../chunks/form.js";import{t as it}from"../../chunks/guest-names.js";import{t as at}from"../../pages/frame.page.js";import{n as ot,r as st}from"../../chunks/download-link.js";function b(e,t,n){let r=document.createElement(`dialog`);r.className=`paper sheet question`,r.setAttribute(`aria-labelledby`,`question`),r.addEventListener(`close`,()=>r.remove());let i=!1;async function R({press:e}){i||=(i=!0,await e().then(()=>r.close(),e=>l(f(e))),!1)}let c=e=>o`<button class="button ${e.className}" @click=${()=>R(e)}>
      ${e.label}
    </button>`,l=(i=``)=>a(o`<h2 id="question">${e}</h2>
        <p>${t}</p>
        <p class="problem" role="alert">${i}</p>
        <p class="actions">
          ${n.map(c)}
          <button class="button" autofocus @click=${()=>r.close()}>${_(`Back`)}</button>
        </p>`,r);l(),document.body.append(r),r.showModal()}const x=e=>e.catch(e=>b(_(`That didn’t work`),f(e),[])),S=location.pathname.split(`/`)[2],C={link:null,viewedRound:null,problem:``};let w=new Map,T=()=>{};function E(e){Object.assign(C,e),T()}async function ct(e,t){C.site=e,await D(),T=t,T(),setTimeout(k,2e3),document.addEventListener(`visibilitychange`,O)}async function D(){let e=C.event?.version,t=C.event?`version=${e}`:``,{event:n,games:r}=await l(`/events/${S}/news?${t}`);n&&n.version<e?j(n):n&&A(n),Object.assign(C,{games:r,gamesReadAt:performance.now()}),C.event.status===`open`&&(C.link??=await l(`/events/${S}/invitation`))}async function O(){document.hidden||E({problem:await D().then(()=>``,f)})}async function k(){await O(),C.event.status!==`cancelled`&&setTimeout(k,2e3)}function A(e){e.version<C.event?.version||j(e)}function j(e){e.rounds.length!==C.event?.rounds.length&&(C.viewedRound=null),C.event=e,w=lt(e)}const lt=({standings:e})=>new Map(e.map(({player:e,name_number:t})=>{let n=p(e.name);return[e.id,t?_(`{name} ({number})`,{name:n,number:t}):n]}));async function M(e,t){A(await J(`/events/${S}/${e}`,t)),T(),O()}const N=e=>w.get(e)??``,P=e=>e!==null&&e===C.site.player?.id,F=()=>P(C.event.organiser.id),I=()=>[`finished`,`cancelled`].includes(C.event.status),L=()=>C.event.rounds.at(-1)??[],s=()=>C.event.held&&!I()&&L().every(({outcome:e})=>e),z=()=>C.event.format===`round-robin`&&C.event.standings.some(({place:e})=>!e),B=(e,t,n=``)=>o`<button class="button ${n}" @click=${t}>${e}</button>`;function se(){let{standings:e,planned_rounds:t}=C.event;b(h(`Start with {count} player?`,`Start with {count} players?`,e.length),h(`There will be {count} round. Nobody can join after the start.`,`There will be {count} rounds. Nobody can join after the start.`,t),[{label:_(`Start`),press:()=>M(`start`),className:`primary`}])}const dt=()=>b(_(`Call the tournament off?`),_(`Any games in play are stopped, and nobody wins. This can’t be undone.`),[{label:_(`Call it off`),press:()=>M(`cancel`),className:`danger`}]);function en({player:e,departure:t}){if(!F()||I()||t===`removed`||P(e.id))return u;let n={name:N(e.id)},r=()=>M(`remove`,{player:e.id});return o`<button
    class="remove close-up"
    aria-label=${_(`Remove {name}`,n)}
    title=${_(`Remove {name}`,n)}
    @click=${()=>b(_(`Remove {name}?`,n),function(){let{status:e,format:t}=C.event;if(e===`open`)return _(`They can’t join again.`);let n=_(t===`round-robin`?`Their games will count for nobody else.`:`Their opponents keep their results.`);return`${_(`They forfeit any game in play, get no place, and can’t come back.`)} ${n}`}(),[{label:_(`Remove`),press:r,className:`danger`}])}
  >
    ×
  </button>`}function tn(e,{board:t,players:n,outcome:r,winner:i}){let a=[...n,null].filter(e=>!r||e!==i).map(n=>({label:n?_(`{name} wins`,{name:N(n)}):_(`Both lose`),press:()=>M(`results`,{round:e,board:t,winner:n})}));b(y(n.map(N)),function(e,t){let{status:n,format:r,rounds:i,planned_rounds:a}=C.event;return t?n===`finished`?_(r===`knockout`&&e<a?`The tournament is over, but this reopens it from that game on, and it may have a different winner. Everyone will see the change.`:`The tournament is over, but its places are worked out again, and it may have a different winner. Everyone will see the change.`):r===`knockout`&&e<i.length?_(`The next round changes to match, which may stop a game. Everyone will see the change.`):_(`Everyone will see the change.`):_(`This stops their game. Everyone will see that you set the result.`)}(e,!!r),a)}const V=[null,`played`,`resigned`,`timeout`],H=({table:e,outcome:t})=>t?void 0:C.games.find(t=>t.table===e);function U(e){let{players:t,winner:n,outcome:r,points:i}=e,a=H(e),R=r&&V.includes(r)?i:null,c=a&&!a.awaited.includes(!0)?a.scores:R;return t.map((e,t)=>o`<div class="side ${e===n?`won`:r?`lost`:``}">
        <span class=${P(e)?`own`:``} translate="no">${N(e)}</span>
        ${e===n?o`<span role="img" aria-label=${_(`Won`)}>✓</span>`:u}
        <b>${c?d(c[t]):u}</b>
      </div>`)}function nn({table:e,players:t,outcome:n}){if(!e||!V.includes(n))return u;let r=t.some(P),i=_(n?`See`:r?`Play`:`Watch`);return o`<a class="close-up" href="/${r?`t`:`w`}/${e}"
    >${i}<span class="spoken"> ${y(t.map(N))}</span></a
  >`}const W=({outcome:e,winner:t,original_winner:n})=>e===`set`||t!==n;function G(e,{players:t,winner:n,original_winner:r,outcome:i}){let[a,o]=t.map(N),[R,c]=n===t[0]?[a,o]:[o,a],l=n?_(`Round {number}: {won} beats {lost}.`,{number:e,won:R,lost:c}):_(`Round {number}: {first} and {second} both lose.`,{number:e,first:a,second:o});return i===`set`?l:`${l} ${r?_(`Before that, {name} had won.`,{name:N(r)}):_(`Before that, both had lost.`)}`}const K=(e,t)=>Array.from({length:t-e+1},(t,n)=>e+n),rn={"round-robin":_(`Places go by wins. The tie-break is wins against those who are level with you, and after that the points that you scored, without bonuses for the game.`),swiss:_(`Places go by wins. The tie-break is all your opponents’ wins added up, and after that the points that you scored, without bonuses for the game.`),knockout:_(`Places go by the round reached.`)},an=_(`The places are those that it ended with, under the rules of that time.`),t=_(`A player whom the organiser removes has no place.`),sn={"round-robin":[_(`A player who is removed, or who leaves before half of their games, has no place. Games against them count for nobody else, and neither does a bye in place of one.`)],swiss:[_(`In the tie-break, a round in which you played no game counts as an opponent with as many wins as you.`),t],knockout:[t]};let q=``;async function cn(){q=await ne(document.querySelector(`#link`)),E()}async function ln({name:e}){let{site:t}=C;if(t.player)e&&e!==t.player.name&&(t.player=(await i(`/me`,{name:e})).player);else{let{player:n}=await oe(()=>J(`/guests`,{name:e}));t.player=n,R({player:n,settings:null}),at(),et(n)}await M(`join`)}function un({player:e,departure:t}){let n=L().find(({players:t})=>t.includes(e.id)),r=!t&&n?.outcome===null,i=function(e,t){let{format:n,rounds:r,planned_rounds:i}=C.event;if(e===`withdrew`)return _(`You have withdrawn.`);if(e===`removed`)return _(`The organiser has removed you from this tournament.`);let a=!t||t.outcome&&!P(t.winner);return n===`knockout`&&r.length&&a?_(`You are out. Stay and watch!`):r.length===i&&t?.outcome?_(`You have no more games. The others are finishing theirs.`):null}(t,n),a=o`<p class="actions">
    ${r?o`<a class="button primary" href="/t/${n.table}">${_(`Go to your table`)}</a>`:re(`notifyButton`,_(`Tell me when my game is ready`))}
    <button class="button" @click=${()=>function(e){let t={label:g(`from a tournament`,`Withdraw`),press:()=>M(`withdraw`),className:`danger`};b(_(`Withdraw from the tournament?`),function(e){let{status:t,format:n}=C.event;return t===`open`?_(`You can join again until the tournament starts.`):`${_(e?`You lose this round’s game, and can’t come back.`:`You can’t come back.`)} ${_(n===`round-robin`?`If you leave before half of your games, you get no place. Otherwise your results stay.`:`Your results so far stay.`)}`}(e),[t])}(r)}>
      ${g(`from a tournament`,`Withdraw`)}
    </button>
  </p>`;return o`<section class="paper sheet own-place entered close-up">
    <p role="status">${i??function(e){if(!e)return _(`You have joined. While this site is open, it will call you to each game.`);if(e.outcome===`bye`)return z()?_(`You have no opponent in this round.`):_(`You have a bye in this round, which counts as a win.`);if(e.outcome)return _(`You are done with this round.`);let[t]=e.players.filter(e=>!P(e));return _(`You are playing {name} in this round.`,{name:N(t)})}(n)}</p>
    ${i?u:a}
  </section>`}const n=[_(`Wins`),`wins`],r=[_(`Points`),`points`],er={"round-robin":[n,[_(`Tie-break`),`tie_break`],r],swiss:[n,[_(`Tie-break`),`tie_break`],r],knockout:[n]},tr={withdrew:g(`a player`,`withdrew`),removed:g(`a player`,`removed`)},nr=o`<span aria-hidden="true">–</span
  ><span class="spoken">${_(`No place`)}</span>`,Y=e=>o`<span class="entrant">
    <span class=${P(e.player.id)?`own`:``} translate="no"
      >${N(e.player.id)}</span
    >
    ${e.departure?o`<small>${tr[e.departure]}</small>`:u}
    ${en(e)}
  </span>`;function X(){let e=er[C.event.format],t={href:`/api/events/${S}/standings.csv?separator=${function(){let e=new Intl.NumberFormat,t=/-(CH|LI)\b/.test(e.resolvedOptions().locale);return e.format(.5).includes(`,`)||t?`semicolon`:`comma`}()}`,name:`standings.csv`};return o`<section class="paper sheet standings">
    <h2>${_(`Standings`)}</h2>
    <table class="data-table">
      <thead>
        <tr>
          <th scope="col"><span class="spoken">${_(`Place`)}</span></th>
          <th scope="col" class="text-cell">${_(`Player`)}</th>
          ${e.map(([e])=>o`<th scope="col">${e}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${C.event.standings.map(t=>o`<tr>
      <td>${t.place?d(t.place):nr}</td>
      <th scope="row" class="text-cell">${Y(t)}</th>
      ${e.map(([,e])=>o`<td>${d(t[e])}</td>`)}
    </tr>`)}
      </tbody>
    </table>
    ${z()?o`<p class="quiet small">${_(`A game against a player with no place counts for nobody else.`)}</p>`:u}
    <p class="close-up small">${ot(_(`Download as CSV`),t)}</p>
    ${st}
  </section>`}const Z=document.documentElement,Q=()=>Z.classList.contains(`television`);function rr(){let e=Z.classList.toggle(`television`);history.replaceState(null,``,e?`?tv`:location.pathname),e?Z.requestFullscreen?.().catch(()=>{}):document.fullscreenElement&&document.exitFullscreen(),E()}Z.classList.toggle(`television`,new URLSearchParams(location.search).has(`tv`)),setInterval(function(){let e=scrollY+innerHeight>=Z.scrollHeight-1;Q()&&scrollTo(0,e?0:scrollY+.85*innerHeight)},1e4);let $=``;function ir({format:e,standings:t,planned_rounds:n}){let r=t.filter(({place:e})=>e).length===1&&!t[0].departure,i=e===`knockout`?n:+!r,a=t.filter(({place:e,wins:t})=>e===1&&t>=i).map(({player:e})=>N(e.id));return a.length?a.length===1?_(`{name} wins the tournament!`,{name:a[0]}):a.length>4?h(`{count} player is first`,`{count} players share first place`,a.length):_(`{names} share first place!`,{names:new Intl.ListFormat(le).format(a)}):_(`It is over, with no winner`)}function ar({status:e,format:t,rounds:n}){if(e===`open`)return o`<div class="side-by-side">${function(){if(!C.link)return u;let{url:e,qr:t,reach:n,note:r}=C.link;return o`<section class="paper sheet invitation">
    <h2>${_(`Scan to join`)}</h2>
    <img src=${t} alt=${_(`The link as a QR code`)} />
    <input id="link" readonly aria-label=${_(`Link`)} .value=${e} />
    ${C.site.members_only?o`<p class="quiet close-up">${c(C.site)}</p>`:u}
    ${r?o`<p class=${n===`computer`?`problem`:`quiet`}>${r}</p>`:u}
    <p class="actions close-up">
      <button class="button" @click=${cn}>${_(`Copy the link`)}</button>
      ${`share`in navigator?o`<button class="button" @click=${()=>navigator.share({title:C.event.name,url:e}).catch(()=>{})}>${_(`Share`)}</button>`:u}
      <span role="status">${q}</span>
    </p>
  </section>`}()} ${function(){let{standings:e}=C.event;return o`<section class="paper sheet">
    <h2>${_(`Players`)}</h2>
    ${e.length?u:o`<p class="quiet">${_(`Nobody has joined yet.`)}</p>`}
    <ul class="entrants">
      ${e.map(e=>o`<li>${Y(e)}</li>`)}
    </ul>
  </section>`}()}</div>`;if(!n.length)return u;let r=t===`knockout`;return o`<div class="side-by-side ${e} ${t}">
      <div class="stack">${function(){let{rounds:e}=C.event,t=C.viewedRound??e.length,n=(t,n,r)=>o`<button
      class="button close-up"
      aria-label=${n}
      aria-disabled=${!e[t-1]}
      @click=${()=>e[t-1]&&E({viewedRound:t})}
    >
      ${r}
    </button>`;return o`<section class="paper sheet">
    <header class="round-title">
      <h2>${_(`Round {number}`,{number:t})}</h2>
      ${e.length>1?[n(t-1,_(`Earlier round`),`‹`),n(t+1,_(`Later round`),`›`)]:u}
    </header>
    <ul class="games">
      ${e[t-1].map(e=>((e,t)=>o`<li class="game ${t.outcome?``:`in-play`}">
    ${U(t)}
    <p>
      <span class=${W(t)?`problem`:`quiet`}>${function(e){let{outcome:t,players:n,winner:r}=e;if(!t)return function(e,t){if(!t)return``;let n=e.filter((e,n)=>t.awaited[n]);if(!n.length)return _(`Playing`);let r=(t.seconds_left??0)-(performance.now()-C.gamesReadAt)/1e3,i={name:N(n[0]),time:ce(Math.max(0,Math.ceil(r)))};return n.length===1?_(`Waiting {time} for {name}`,i):_(`Waiting {time} for both`,i)}(n,H(e));if(t===`set`)return _(`Set by the organiser`);if(W(e))return _(`Changed by the organiser`);let i={name:N(n.find(e=>e!==r)??``)};return{played:_(`Finished`),resigned:_(`{name} resigned`,i),timeout:C.event.move_seconds?_(`{name} ran out of time`,i):_(`{name} stopped playing`,i),bye:z()?_(`No opponent`):_(`A bye, which counts as a win`),"no-show":r?_(`{name} didn’t come`,i):_(`Neither came`),forfeit:r?_(`{name} forfeited`,i):_(`Both forfeited`),"called-off":_(`Called off`)}[t]}(t)}</span>
      ${nn(t)} ${function(e,t){if(!F()||!t.settable)return u;let n=t.outcome?_(`Change result`):_(`Set result`);return o`<button class="close-up" @click=${()=>tn(e,t)}>${n}</button>`}(e,t)}
    </p>
  </li>`)(t,e))}
    </ul>
  </section>`}()} ${function(){let e=C.event.rounds.flatMap((e,t)=>e.filter(W).map(e=>o`<li>${G(t+1,e)}</li>`));return e.length?o`<section class="paper sheet changes">
    <h2>${_(`Set by the organiser`)}</h2>
    <ul>
      ${e}
    </ul>
  </section>`:u}()}</div>
      ${r?function(){let{rounds:e,planned_rounds:t}=C.event,n=Math.max(1,Math.min(e.length,t-4+1));return o`<section class="paper sheet">
    <h2 id="bracket">${_(`Bracket`)}</h2>
    <div class="bracket" role="group" aria-labelledby="bracket" tabindex="0">
      ${K(n,Math.min(t,n+4-1)).map(e=>o`<div>
      <h3>${((e,t)=>[_(`Final`),_(`Semi-finals`),_(`Quarter-finals`)][t-e]??_(`Round {number}`,{number:e}))(e,t)}</h3>
      <ol>
        ${K(1,2**(t-e)).map(t=>o`<li><div class="match">${function(e,t){let{rounds:n,standings:r}=C.event,i=n[e-1]?.find(e=>e.board===t);return i?U(i):(n[e-2]??[]).filter(e=>Math.ceil(e.board/2)===t).map(({winner:e})=>r.find(({player:t})=>t.id===e)).map(e=>e&&!e.departure&&o`<div class="side"><span translate="no">${N(e.player.id)}</span></div>`).filter(Boolean)}(e,t)}</div></li>`)}
      </ol>
    </div>`)}
    </div>
  </section>`}():X()}
    </div>
    ${r?o`<div class="close-up">${X()}</div>`:u}`}function or(){let{event:e,problem:t}=C;$!==e.name&&ue(p($=e.name)),v(o`<div class="headline">
        <p role="status">${function(e){let t={number:e.rounds.length||1,total:e.planned_rounds};switch(e.status){case`open`:return e.standings.length?h(`{count} player has joined`,`{count} players have joined`,e.standings.length):_(`Waiting for players`);case`playing`:return s()?_(`Round {number} of {total} is over. The organiser will open the next.`,t):_(`Round {number} of {total}`,t);case`finished`:return ir(e);case`cancelled`:return _(`This tournament was called off`)}}(e)}</p>
        ${o`<button class="button television-button" @click=${rr}>
    ${Q()?_(`Leave TV view`):_(`TV view`)}
  </button>`}
      </div>
      ${t?o`<p class="problem" role="alert">${t} ${_(`This page may be out of date.`)}</p>`:u}
      ${function(){let e=C.event.standings.find(({player:e})=>P(e.id));return e?I()?u:un(e):F()||I()?u:C.event.status===`open`?function(){let{player:e}=C.site,t=e&&it(e.name)?e.name:void 0,n=e?.kind!==`account`,r={link:ie(dn(`sign-in`))};return o`<section class="paper sheet own-place joining close-up">
    <h2>${_(`Join in`)}</h2>
    <p>
      ${_(`For each of your games, you are given a seat and called to it.`)}
      ${n?m(`You need no account, but if you have one, <link>sign in</link> first.`,r):u}
    </p>
    ${rt({name:`join`,fields:n?[{name:`name`,label:_(`Your name`),autocomplete:`nickname`,value:t}]:[],button:_(`Join the tournament`),send:ln})}
  </section>`}():o`<p class="quiet close-up">${_(`It is too late to join, but you can watch.`)}</p>`}()} ${function(){if(!F()||I())return u;let{status:e,held:t,standings:n,rounds:r,planned_rounds:i}=C.event,a=e===`open`,R=a&&!n.some(({player:e})=>P(e.id));return o`<section class="aside organiser close-up" aria-label=${_(`The organiser’s controls`)}>
    <p>${function(){let{status:e,held:t,standings:n,rounds:r,planned_rounds:i}=C.event;return e===`open`?n.length>1?_(`Start when everyone has joined.`):_(`Pass the link round. You can start once two players have joined.`):r.length===i?_(`This is the last round.`):_(t?`The next round waits for you.`:`The next round opens as soon as this one is over.`)}()}</p>
    <p class="actions">
      ${a&&n.length>1?B(_(`Start`),se,`primary`):u}
      ${R?B(_(`Join as a player`),()=>x(M(`join`))):u}
      ${!a&&r.length<i?function(e){let t=()=>x(M(e?`resume`:`hold`));return e?s()?B(_(`Open the next round`),t,`primary`):B(_(`Stop holding`),t):B(_(`Hold the next round`),t)}(t):u}
      ${B(_(`Call it off`),dt)}
    </p>
  </section>`}()} ${ar(e)} ${function(){let{format:e,rules:t,move_seconds:n,arrival_seconds:r,organiser:i}=C.event,{presets:a}=C.site,R=[_(`{name}: {summary}`,nt[e]),ee(t,n,a),...ae(t,a).map(e=>_(`{rule}: {value}.`,{rule:ut[e],value:te(t[e])})),rn[e],_(`A player with no opponent has a bye, which counts as a win.`),...C.event.placed_by_earlier_rules?[an]:sn[e],_(`A player who hasn’t come to their table within {wait} loses that game. If neither comes, both lose.`,{wait:tt(r)})];return o`<section class="how-it-works close-up">
    <h2>${_(`How it works`)}</h2>
    <ul>
      ${R.map(e=>o`<li>${e}</li>`)}
      ${i.id?o`<li>${_(`{name} is the organiser, and can correct a result.`,{name:p(i.name)})}</li>`:u}
    </ul>
  </section>`}()}`)}function sr(e){if(!(e instanceof on&&e.code===`not-found`))throw e;v(de(_(`No such tournament`),_(`It may be gone, or part of the link may have been cut off.`),o`<a class="button primary" href="/events">${_(`Your tournaments`)}</a>`))}function cr(){C.games.some(({seconds_left:e})=>e)&&E()}e(e=>ct(e,or).then(()=>void setInterval(cr,1e3),sr));