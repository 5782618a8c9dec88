import{I as ce,Jt as J,Lt as an,R as r,St as i,cn as a,ct as o,ft as y,hn as c,ht as l,it,ln as u,mn as d,n as f,sn,un as p,w as ne}from"../../chunks/common.js";import{LOCALE as re,_,markup as ie,ngettext as h,pgettext as g}from"../../lib/i18n.js";import{i as m,n as v,o as ae,r as oe,s,t as se}from"../../chunks/page.js";import{t as e}from"../../chunks/members.js";import{i as b}from"../../chunks/format.js";import{i as x}from"../../chunks/narration.js";import{n as le,t as ue}from"../../chunks/labels.js";import{n as de}from"../../chunks/control.js";import{n as et}from"../../chunks/form.js";import{t as tt}from"../../chunks/guest-names.js";import{t as nt}from"../frame.js";import{n as rt,r as ee}from"../../chunks/download-link.js";function S(e,t,n){let r=document.createElement(`dialog`);r.className=`paper sheet question`,r.setAttribute(`aria-labelledby`,`question`),r.addEventListener(`close`,()=>r.remove());let a=!1;async function o({press:e}){a||=(a=!0,await e().then(()=>r.close(),e=>l(v(e))),!1)}let y=e=>c`<button class="button ${e.className}" @click=${()=>o(e)}>
      ${e.label}
    </button>`,l=(a=``)=>i(c`<h2 id="question">${e}</h2>
        <p>${t}</p>
        <p class="problem" role="alert">${a}</p>
        <p class="actions">
          ${n.map(y)}
          <button class="button" autofocus @click=${()=>r.close()}>${_(`Back`)}</button>
        </p>`,r);l(),document.body.append(r),r.showModal()}const C=e=>e.catch(e=>S(_(`That didn’t work`),v(e),[])),w=location.pathname.split(`/`)[2],T={link:null,viewedRound:null,problem:``};let E=new Map,D=()=>{};function O(e){Object.assign(T,e),D()}async function at(e,t){T.site=e,await k(),D=t,D(),setTimeout(j,2e3),document.addEventListener(`visibilitychange`,A)}async function k(){let e=T.event?`version=${T.event.version}`:``,{event:t,games:n}=await a(`/events/${w}/news?${e}`);t&&M(t),Object.assign(T,{games:n,gamesReadAt:performance.now()}),T.event.status===`open`&&(T.link??=await a(`/events/${w}/invitation`))}async function A(){document.hidden||O({problem:await k().then(()=>``,v)})}async function j(){await A(),T.event.status!==`cancelled`&&setTimeout(j,2e3)}function M(e){e.version<T.event?.version||(e.rounds.length!==T.event?.rounds.length&&(T.viewedRound=null),T.event=e,E=ot(e))}function ot({standings:e}){let t=e.map(({player:e})=>e).sort((e,t)=>e.id<t.id?-1:1),n=new Map;return new Map(t.map(({id:e,name:t})=>{let r=(n.get(t)??0)+1;n.set(t,r);let i={name:J(t),number:r};return[e,r>1?_(`{name} ({number})`,i):i.name]}))}async function N(e,t){M(await p(`/events/${w}/${e}`,t)),D(),A()}const P=e=>E.get(e)??``,F=e=>e!==null&&e===T.site.player?.id,I=()=>F(T.event.organiser.id),L=()=>[`finished`,`cancelled`].includes(T.event.status),R=()=>T.event.rounds.at(-1)??[],z=()=>T.event.held&&!L()&&R().every(({outcome:e})=>e),B=(e,t,n=``)=>c`<button class="button ${n}" @click=${t}>${e}</button>`;function st(){let{standings:e,planned_rounds:t}=T.event;S(h(`Start with {count} player?`,`Start with {count} players?`,e.length),h(`There will be {count} round. Nobody can join after the start.`,`There will be {count} rounds. Nobody can join after the start.`,t),[{label:_(`Start`),press:()=>N(`start`),className:`primary`}])}const ct=()=>S(_(`Call the tournament off?`),_(`Any games in play are stopped, and nobody wins. This can’t be undone.`),[{label:_(`Call it off`),press:()=>N(`cancel`),className:`danger`}]);function lt({player:e,departure:t}){if(!I()||L()||t||F(e.id))return d;let n={name:P(e.id)},r=T.event.status===`open`?_(`They can’t join again.`):_(`They forfeit any game in play, and can’t come back. Their results so far stay.`),i=()=>N(`remove`,{player:e.id});return c`<button
    class="remove close-up"
    aria-label=${_(`Remove {name}`,n)}
    title=${_(`Remove {name}`,n)}
    @click=${()=>S(_(`Remove {name}?`,n),r,[{label:_(`Remove`),press:i,className:`danger`}])}
  >
    ×
  </button>`}function V(e,{board:t,players:n,outcome:r,winner:i}){let a=[...n,null].filter(e=>!r||e!==i).map(n=>({label:n?_(`{name} wins`,{name:P(n)}):_(`Both lose`),press:()=>N(`results`,{round:e,board:t,winner:n})}));S(x(n.map(P)),function(e,t){let{format:n,rounds:r}=T.event;return t?n===`knockout`&&e<r.length?_(`The next round changes to match, which may stop a game. Everyone will see the change.`):_(`Everyone will see the change.`):_(`This stops their game. Everyone will see that you set the result.`)}(e,!!r),a)}const H=[null,`played`,`resigned`,`timeout`],U=({table:e,outcome:t})=>t?void 0:T.games.find(t=>t.table===e);function W(e){let{players:t,winner:n,outcome:r,points:i}=e,a=U(e),o=r&&H.includes(r)?i:null,y=a&&!a.awaited.includes(!0)?a.scores:o;return t.map((e,t)=>c`<div class="side ${e===n?`won`:r?`lost`:``}">
        <span class=${F(e)?`own`:``} translate="no">${P(e)}</span>
        ${e===n?c`<span role="img" aria-label=${_(`Won`)}>✓</span>`:d}
        <b>${y?b(y[t]):d}</b>
      </div>`)}function ut({table:e,players:t,outcome:n}){if(!e||!H.includes(n))return d;let r=t.some(F),i=_(n?`See`:r?`Play`:`Watch`);return c`<a class="close-up" href="/${r?`t`:`w`}/${e}"
    >${i}<span class="spoken"> ${x(t.map(P))}</span></a
  >`}const G=({outcome:e,winner:t,original_winner:n})=>e===`set`||t!==n;function dt(e,{players:t,winner:n,original_winner:r,outcome:i}){let[a,o]=t.map(P),[y,c]=n===t[0]?[a,o]:[o,a],l=n?_(`Round {number}: {won} beats {lost}.`,{number:e,won:y,lost:c}):_(`Round {number}: {first} and {second} both lose.`,{number:e,first:a,second:o});return i===`set`?l:`${l} ${r?_(`Before that, {name} had won.`,{name:P(r)}):_(`Before that, both had lost.`)}`}const K=(e,t)=>Array.from({length:t-e+1},(t,n)=>e+n),en={"round-robin":_(`Places go by wins. The tie-break is wins against those who are level with you, and after that the points that you scored, without bonuses for the game.`),swiss:_(`Places go by wins. The tie-break is all your opponents’ wins added up, and after that the points that you scored, without bonuses for the game.`),knockout:_(`Places go by the round reached.`)};let q=``;async function tn(){q=await f(document.querySelector(`#link`)),O()}async function nn({name:e}){let{site:t}=T;if(t.player)e&&e!==t.player.name&&(t.player=(await u(`/me`,{name:e})).player);else{let{player:n}=await an(()=>p(`/guests`,{name:e}));t.player=n,ce({player:n,settings:null}),nt(),r(n)}await N(`join`)}function rn({player:e,departure:t}){let n=R().find(({players:t})=>t.includes(e.id)),r=!t&&n?.outcome===null,i=function(e,t){let{format:n,rounds:r,planned_rounds:i}=T.event;if(e===`withdrew`)return _(`You have withdrawn.`);if(e===`removed`)return _(`The organiser has removed you from this tournament.`);let a=!t||t.outcome&&!F(t.winner);return n===`knockout`&&r.length&&a?_(`You are out. Stay and watch!`):r.length===i&&t?.outcome?_(`You have no more games. The others are finishing theirs.`):null}(t,n),a=c`<p class="actions">
    ${r?c`<a class="button primary" href="/t/${n.table}">${_(`Go to your table`)}</a>`:de(_(`Tell me when my game is ready`))}
    <button class="button" @click=${()=>function(e){let t=T.event.status===`open`?_(`You can join again until the tournament starts.`):_(e?`You lose this round’s game, and can’t come back. Your results so far stay.`:`You can’t come back. Your results so far stay.`),n={label:g(`from a tournament`,`Withdraw`),press:()=>N(`withdraw`),className:`danger`};S(_(`Withdraw from the tournament?`),t,[n])}(r)}>
      ${g(`from a tournament`,`Withdraw`)}
    </button>
  </p>`;return c`<section class="paper sheet own-place entered close-up">
    <p role="status">${i??function(e){if(!e)return _(`You have joined. While this site is open, it will call you to each game.`);if(e.outcome===`bye`)return _(`You have a bye in this round, which counts as a win.`);if(e.outcome)return _(`You are done with this round.`);let[t]=e.players.filter(e=>!F(e));return _(`You are playing {name} in this round.`,{name:P(t)})}(n)}</p>
    ${i?d:a}
  </section>`}const t=[_(`Wins`),`wins`],n=[_(`Points`),`points`],on={"round-robin":[t,[_(`Tie-break`),`tie_break`],n],swiss:[t,[_(`Tie-break`),`tie_break`],n],knockout:[t]},te={withdrew:g(`a player`,`withdrew`),removed:g(`a player`,`removed`)},Y=e=>c`<span class="entrant">
    <span class=${F(e.player.id)?`own`:``} translate="no"
      >${P(e.player.id)}</span
    >
    ${e.departure?c`<small>${te[e.departure]}</small>`:d}
    ${lt(e)}
  </span>`;function X(){let e=on[T.event.format],t={href:`/api/events/${w}/standings.csv`,name:`standings.csv`};return c`<section class="paper sheet standings">
    <h2>${_(`Standings`)}</h2>
    <table class="data-table">
      <thead>
        <tr>
          <th scope="col"><span class="spoken">${_(`Place`)}</span></th>
          <th scope="col" class="text-cell">${_(`Player`)}</th>
          ${e.map(([e])=>c`<th scope="col">${e}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${T.event.standings.map(t=>c`<tr>
      <td>${b(t.place)}</td>
      <th scope="row" class="text-cell">${Y(t)}</th>
      ${e.map(([,e])=>c`<td>${b(t[e])}</td>`)}
    </tr>`)}
      </tbody>
    </table>
    <p class="close-up small">${rt(_(`Download as CSV`),t)}</p>
    ${ee}
  </section>`}const Z=document.documentElement,Q=()=>Z.classList.contains(`television`);function cn(){let e=Z.classList.toggle(`television`);history.replaceState(null,``,e?`?tv`:location.pathname),e?Z.requestFullscreen?.().catch(()=>{}):document.fullscreenElement&&document.exitFullscreen(),O()}Z.classList.toggle(`television`,new URLSearchParams(location.search).has(`tv`)),setInterval(function(){let e=scrollY+innerHeight>=Z.scrollHeight-1;Q()&&scrollTo(0,e?0:scrollY+.85*innerHeight)},1e4);let $=``;function ln({format:e,standings:t,planned_rounds:n}){let r=t.filter(({place:t,wins:r})=>t===1&&r>=(e===`knockout`?n:1)).map(({player:e})=>P(e.id));return r.length?r.length===1?_(`{name} wins the tournament!`,{name:r[0]}):r.length>4?h(`{count} player is first`,`{count} players share first place`,r.length):_(`{names} share first place!`,{names:new Intl.ListFormat(re).format(r)}):_(`It is over, with no winner`)}function un({status:e,format:t,rounds:n}){if(e===`open`)return c`<div class="side-by-side">${function(){if(!T.link)return d;let{url:e,qr:t,reach:n,note:r}=T.link;return c`<section class="paper sheet invitation">
    <h2>${_(`Scan to join`)}</h2>
    <img src=${t} alt=${_(`The link as a QR code`)} />
    <input id="link" readonly aria-label=${_(`Link`)} .value=${e} />
    ${r?c`<p class=${n===`computer`?`problem`:`quiet`}>${r}</p>`:d}
    <p class="actions close-up">
      <button class="button" @click=${tn}>${_(`Copy the link`)}</button>
      ${`share`in navigator?c`<button class="button" @click=${()=>navigator.share({title:T.event.name,url:e}).catch(()=>{})}>${_(`Share`)}</button>`:d}
      <span role="status">${q}</span>
    </p>
  </section>`}()} ${function(){let{standings:e}=T.event;return c`<section class="paper sheet">
    <h2>${_(`Players`)}</h2>
    ${e.length?d:c`<p class="quiet">${_(`Nobody has joined yet.`)}</p>`}
    <ul class="entrants">
      ${e.map(e=>c`<li>${Y(e)}</li>`)}
    </ul>
  </section>`}()}</div>`;if(!n.length)return d;let r=t===`knockout`;return c`<div class="side-by-side ${e} ${t}">
      <div class="stack">${function(){let{rounds:e}=T.event,t=T.viewedRound??e.length,n=(t,n,r)=>c`<button
      class="button close-up"
      aria-label=${n}
      aria-disabled=${!e[t-1]}
      @click=${()=>e[t-1]&&O({viewedRound:t})}
    >
      ${r}
    </button>`;return c`<section class="paper sheet">
    <header class="round-title">
      <h2>${_(`Round {number}`,{number:t})}</h2>
      ${e.length>1?[n(t-1,_(`Earlier round`),`‹`),n(t+1,_(`Later round`),`›`)]:d}
    </header>
    <ul class="games">
      ${e[t-1].map(e=>((e,t)=>c`<li class="game ${t.outcome?``:`in-play`}">
    ${W(t)}
    <p>
      <span class=${G(t)?`problem`:`quiet`}>${function(e){let{outcome:t,players:n,winner:r}=e;if(!t)return function(e,t){if(!t)return``;let n=e.filter((e,n)=>t.awaited[n]);if(!n.length)return _(`Playing`);let r=(t.seconds_left??0)-(performance.now()-T.gamesReadAt)/1e3,i={name:P(n[0]),time:ne(Math.max(0,Math.ceil(r)))};return n.length===1?_(`Waiting {time} for {name}`,i):_(`Waiting {time} for both`,i)}(n,U(e));if(t===`set`)return _(`Set by the organiser`);if(G(e))return _(`Changed by the organiser`);let i={name:P(n.find(e=>e!==r)??``)};return{played:_(`Finished`),resigned:_(`{name} resigned`,i),timeout:T.event.move_seconds?_(`{name} ran out of time`,i):_(`{name} stopped playing`,i),bye:_(`A bye, which counts as a win`),"no-show":r?_(`{name} didn’t come`,i):_(`Neither came`),forfeit:r?_(`{name} forfeited`,i):_(`Both forfeited`),"called-off":_(`Called off`)}[t]}(t)}</span>
      ${ut(t)} ${function(e,t){if(!I()||!t.settable)return d;let n=t.outcome?_(`Change result`):_(`Set result`);return c`<button class="close-up" @click=${()=>V(e,t)}>${n}</button>`}(e,t)}
    </p>
  </li>`)(t,e))}
    </ul>
  </section>`}()} ${function(){let e=T.event.rounds.flatMap((e,t)=>e.filter(G).map(e=>c`<li>${dt(t+1,e)}</li>`));return e.length?c`<section class="paper sheet changes">
    <h2>${_(`Set by the organiser`)}</h2>
    <ul>
      ${e}
    </ul>
  </section>`:d}()}</div>
      ${r?function(){let{rounds:e,planned_rounds:t}=T.event,n=Math.max(1,Math.min(e.length,t-4+1));return c`<section class="paper sheet">
    <h2 id="bracket">${_(`Bracket`)}</h2>
    <div class="bracket" role="group" aria-labelledby="bracket" tabindex="0">
      ${K(n,Math.min(t,n+4-1)).map(e=>c`<div>
      <h3>${((e,t)=>[_(`Final`),_(`Semi-finals`),_(`Quarter-finals`)][t-e]??_(`Round {number}`,{number:e}))(e,t)}</h3>
      <ol>
        ${K(1,2**(t-e)).map(t=>c`<li><div class="match">${function(e,t){let{rounds:n,standings:r}=T.event,i=n[e-1]?.find(e=>e.board===t);return i?W(i):(n[e-2]??[]).filter(e=>Math.ceil(e.board/2)===t).map(({winner:e})=>r.find(({player:t})=>t.id===e)).map(e=>e&&!e.departure&&c`<div class="side"><span translate="no">${P(e.player.id)}</span></div>`).filter(Boolean)}(e,t)}</div></li>`)}
      </ol>
    </div>`)}
    </div>
  </section>`}():X()}
    </div>
    ${r?c`<div class="close-up">${X()}</div>`:d}`}function dn(){let{event:e,problem:t}=T;$!==e.name&&ae(J($=e.name)),s(c`<div class="headline">
        <p role="status">${function(e){let t={number:e.rounds.length||1,total:e.planned_rounds};switch(e.status){case`open`:return e.standings.length?h(`{count} player has joined`,`{count} players have joined`,e.standings.length):_(`Waiting for players`);case`playing`:return z()?_(`Round {number} of {total} is over. The organiser will open the next.`,t):_(`Round {number} of {total}`,t);case`finished`:return ln(e);case`cancelled`:return _(`This tournament was called off`)}}(e)}</p>
        ${c`<button class="button television-button" @click=${cn}>
    ${Q()?_(`Leave TV view`):_(`TV view`)}
  </button>`}
      </div>
      ${t?c`<p class="problem" role="alert">${t} ${_(`This page may be out of date.`)}</p>`:d}
      ${function(){let e=T.event.standings.find(({player:e})=>F(e.id));return e?L()?d:rn(e):I()||L()?d:T.event.status===`open`?function(){let{player:e}=T.site,t=e&&tt(e.name)?e.name:void 0,n=e?.kind!==`account`,r={link:oe(se(`sign-in`))};return c`<section class="paper sheet own-place joining close-up">
    <h2>${_(`Join in`)}</h2>
    <p>
      ${_(`For each of your games, you are given a seat and called to it.`)}
      ${n?ie(`You need no account, but if you have one, <link>sign in</link> first.`,r):d}
    </p>
    ${et({name:`join`,fields:n?[{name:`name`,label:_(`Your name`),autocomplete:`nickname`,value:t}]:[],button:_(`Join the tournament`),send:nn})}
  </section>`}():c`<p class="quiet close-up">${_(`It is too late to join, but you can watch.`)}</p>`}()} ${function(){if(!I()||L())return d;let{status:e,held:t,standings:n,rounds:r,planned_rounds:i}=T.event,a=e===`open`,o=a&&!n.some(({player:e})=>F(e.id));return c`<section class="aside organiser close-up" aria-label=${_(`The organiser’s controls`)}>
    <p>${function(){let{status:e,held:t,standings:n,rounds:r,planned_rounds:i}=T.event;return e===`open`?n.length>1?_(`Start when everyone has joined.`):_(`Pass the link round. You can start once two players have joined.`):r.length===i?_(`This is the last round.`):_(t?`The next round waits for you.`:`The next round opens as soon as this one is over.`)}()}</p>
    <p class="actions">
      ${a&&n.length>1?B(_(`Start`),st,`primary`):d}
      ${o?B(_(`Join as a player`),()=>C(N(`join`))):d}
      ${!a&&r.length<i?function(e){let t=()=>C(N(e?`resume`:`hold`));return e?z()?B(_(`Open the next round`),t,`primary`):B(_(`Stop holding`),t):B(_(`Hold the next round`),t)}(t):d}
      ${B(_(`Call it off`),ct)}
    </p>
  </section>`}()} ${un(e)} ${function(){let{format:e,rules:t,move_seconds:n,arrival_seconds:r,organiser:i}=T.event,{presets:a}=T.site,u=[_(`{name}: {summary}`,ue[e]),y(t,n,a),...o(t,a).map(e=>_(`{rule}: {value}.`,{rule:it[e],value:l(t[e])})),en[e],_(`A player with no opponent has a bye, which counts as a win.`),_(`A player who hasn’t come to their table within {wait} loses that game. If neither comes, both lose.`,{wait:le(r)})];return c`<section class="how-it-works close-up">
    <h2>${_(`How it works`)}</h2>
    <ul>
      ${u.map(e=>c`<li>${e}</li>`)}
      ${i.id?c`<li>${_(`{name} is the organiser, and can correct a result.`,{name:J(i.name)})}</li>`:d}
    </ul>
  </section>`}()}`)}function er(e){if(!(e instanceof sn&&e.code===`not-found`))throw e;s(m(_(`No such tournament`),_(`It may be gone, or part of the link may have been cut off.`),c`<a class="button primary" href="/events">${_(`Your tournaments`)}</a>`))}function tr(){T.games.some(({seconds_left:e})=>e)&&O()}e(e=>at(e,dn).then(()=>void setInterval(tr,1e3),er));