import{$t as M,F as ne,H as e,It as a,Mn as D,N,Nn as o,P,R,Tt as l,W,Y,an as f,ct as p,en as m,in as h,kn as g,kt as S,nn as v,on as ee,tn as y,z}from"./common.js";import{LOCALE as x,_,markup as te,ngettext as C,percent as w}from"../lib/i18n.js";import{removeSessionNotice as T,setPageTitle as E}from"../pages/frame.page.js";import{i,t as O}from"./days.js";const k=new Intl.NumberFormat(x,{maximumFractionDigits:1}),A=new Intl.DateTimeFormat(x,{dateStyle:`medium`}),j=new Intl.ListFormat(x,{type:`unit`}),t=e=>k.format(e),n=(e,t=1)=>(e/100).toLocaleString(x,{style:`percent`,minimumFractionDigits:t,signDisplay:`exceptZero`}).replace(`-`,`−`),r=(e,t=1)=>w(t?Math.round(100*e/t)/100:0),s=e=>A.format(e*1e3),F=e=>j.format(e),I=({name:e,kind:t})=>o`<bdi translate="no">${e}</bdi>
    ${t===`guest`?o`<span class="tag">${_(`guest`)}</span>`:D}`,L={learner:_(`Played below Beginner Hank`),beginner:_(`Played like Beginner Hank`),casual:_(`Played like Casual Hank`),strong:_(`Played like Strong Hank`),expert:_(`Played like Expert Hank`)},c=e=>L[e]??e;var b={brought:({blocks:e})=>e&&C(`{count} block on a player`,`{count} blocks on players`,e),inPeople({blocked:e},t){return{button:({id:e,name:n})=>o`<button
          class="button"
          aria-label=${_(`Block {name}`,{name:a(n)})}
          @click=${()=>t(f(`/me/blocks/${e}`),`blocked`)}
        >
          ${_(`Block`)}
        </button>`,section:o`<h2 id="blocked" tabindex="-1">${_(`Blocked`)}</h2>
        ${e.length?o`<ul class="people plain-list ruled">
                ${e.map(e=>o`<li>
        <p>${I(e)}</p>
        <button
          class="button"
          aria-label=${_(`Unblock {name}`,{name:a(e.name)})}
          @click=${()=>t(ee(`/me/blocks/${e.id}`),`blocked`)}
        >
          ${_(`Unblock`)}
        </button>
      </li>`)}
              </ul>`:o`<p>${_(`You have blocked nobody.`)}</p>`}
        <p class="quiet small">${i()}</p>`,ifNobody:e.length&&_(`Nobody, apart from any whom you have blocked.`)}}};function B({id:e,name:t}){let n=new URLSearchParams(e?{challenge:e}:{challenge:``,name:t}),r=_(`Challenge {name}`,{name:a(t)});return o`<a class="challenge-link" href="/?${n}" aria-label=${r}
    >${_(`Challenge`)}</a
  >`}var V={playerLink:B,brought:({challenges:e})=>e&&C(`{count} challenge to you`,`{count} challenges to you`,e)};const H=(e,t)=>o`<svg class=${e} viewBox="0 0 100 100" preserveAspectRatio="none">
    <path d=${t} />
  </svg>`;function U({description:e,values:t,gridlines:n,base:r,bands:N,markers:P,cursor:R,pick:l}){let W=t.length-1,[Y,f]=[n[0].value,n[n.length-1].value],p=e=>W?100*e/W:50,m=e=>100*(f-e)/(f-Y),h=`M${t.map((e,t)=>`${p(t)} ${m(e)}`).join(` `)}`,g=`${h} V${m(r)} H${p(0)}z`;return o`<div class="chart" role="img" aria-label=${e}>
    <div class="plot ${l?`pickable`:``}" .style=${`--base: ${m(r)}%`} @click=${function({clientX:e,currentTarget:t}){let{left:n,width:r}=t.getBoundingClientRect();l?.(Math.round(W*Math.min(1,Math.max(0,(e-n)/r))))}}>
      ${n.map(({value:e,label:t})=>o`<span class="gridline" .style=${`top: ${m(e)}%`}><span>${t}</span></span>`)}
      ${N?.map(({index:e,label:t},n)=>{let r=N[n+1]?.index??W,D=`left: ${p(e)}%; width: ${p(r)-p(e)}%`;return o`<span class="band" .style=${D}><span>${t}</span></span>`})}
      ${H(`above`,g)} ${H(`below`,g)} ${H(`line`,h)}
      ${l?o`<span class="cursor" .style=${`left: ${p(R)}%`}></span>`:D}
      <span class="dot" .style=${`left: ${p(R)}%; top: ${m(t[R])}%`}></span>
      ${P?.map(function({index:e,label:n},r){let D=m(t[e]),N=Math.abs((D<50?100:0)-r*15),P=`top: ${Math.min(D,N)}%; height: ${Math.abs(D-N)}%`;return o`<span class="marker-line" .style=${`left: ${p(e)}%; ${P}`}></span>
      <span class="marker" .style=${`left: ${p(e)}%; top: ${N}%`}>${n}</span>`})}
    </div>
  </div>`}const u=[`learner`,`beginner`,`casual`,`strong`,`expert`];function G(e,{expert:t,strong:n,casual:r,beginner:D}){let N=[0,t,n,r,D,2*D],o=[4,3.5,2.5,1.5,.5,0],P=N.findIndex(t=>t>e);if(P<0)return 0;let R=(e-N[P-1])/(N[P]-N[P-1]);return o[P-1]+R*(o[P]-o[P-1])}function K({games:e,limits:t}){let n=e.filter(({grade:e,helped:t})=>e&&!t).slice(0,40).reverse(),r=n.slice(-5).map(({grade:e})=>g(String(e)));return o`${U({description:_(`Your grade in each game. The latest, in order: {grades}.`,{grades:F(r)}),values:n.map(({error_rate:e})=>G(e,t)),gridlines:u.map((e,t)=>({value:t,label:g(e)})),base:0,cursor:n.length-1})}
    <p class="chart-ends quiet">
      <span>${s(n[0].at)}</span>
      <span>${s(n[n.length-1].at)}</span>
    </p>`}function q(e){let{recent:t}=e,n=t?C(`How your choices compare with Hank’s levels in {count} game, whatever the cards were. Helped games are left out.`,`How your choices compare with Hank’s levels in the last {count} games, whatever the cards were. Helped games are left out.`,t.games):_(`Hank grades each game after it ends. Play one out with no hint, undo, tutor or analysis board to get a grade.`);return o`<section id="grade" class="paper sheet grades">
    <h2>
      ${t?.grade?_(`Your grade: {level}`,{level:g(t.grade)}):_(`No grade yet`)}
    </h2>
    <p class="quiet small">${n}</p>
    ${t?K(e):D}
    <p class="actions"><a class="button" href="/puzzles">${_(`Practise with puzzles`)}</a></p>
  </section>`}e({blocks:b,challenges:V,coaching:{inProfile:()=>v(`/me/progress`).then(q),brought:({puzzles:e})=>e&&C(`{count} puzzle tried`,`{count} puzzles tried`,e)},daily:{gameKind:e=>`daily`in e&&e.daily&&{label:_(`Daily deal`),about:_(`The daily deal of {date}.`,{date:O(e.daily)}),home:{href:`/daily?date=${e.daily}`,label:_(`Results of this daily deal`)},whenShared:_(`A daily deal stays hidden from anyone who could still play it.`)},refusalLink:({details:{daily:e}})=>!!e&&{href:`/daily?date=${e}`,label:_(`Daily deal`)}},onlookers:{inReview:function(e,t,n){let r={shareable:t.final!==null,link:null},[N,P]=[``,``];async function l(e,t=``){[N,P]=[``,``];try{[r,N]=[await e,t]}catch(e){P=y(e)}n(),document.getElementById(`share`)?.focus()}let Y=()=>l(h(`/tables/${e}/share`)),f=()=>l(h(`/tables/${e}/unshare`),_(`That link no longer works.`));async function p(){N=await R(document.querySelector(`.sharing input`)),n()}let m=({url:e,reach:t,note:n})=>o`<p class="actions">
        <input readonly aria-label=${_(`Link`)} .value=${e} />
        <button id="share" class="button primary" @click=${p}>${_(`Copy`)}</button>
        <button class="button" @click=${f}>${_(`Stop sharing`)}</button>
      </p>
      ${n?o`<p class=${t===`computer`?`problem`:`quiet`}>${n}</p>`:D}`;return r.shareable&&v(`/tables/${e}/share`).then(e=>{r=e,n()},y),()=>r.shareable?o`<section class="paper sheet sharing">
          <h2>${_(`Share this game`)}</h2>
          <p>
            ${_(`A link lets others replay it, with both names and both hands face up. It shows no chat, and none of this review.`)}
            ${W(`gameKind`,t)?.whenShared}
          </p>
          ${r.link?m(r.link):o`<p class="actions">
      <button id="share" class="button" @click=${Y}>${_(`Share`)}</button>
    </p>`}
          <p role="status">${N}</p>
          <p class="problem" role="alert">${P}</p>
        </section>`:D}},tournaments:{brought:({entries:e})=>e&&C(`{count} tournament entry`,`{count} tournament entries`,e),leftBehind:({left:{entries:e}})=>e&&C(`You entered {count} tournament both as a guest and with this account, which keeps only one of the two entries.`,`You entered {count} tournaments both as a guest and with this account, which keeps only one entry in each.`,e),gameKind(e){if(!(`event`in e)||!e.event)return null;let{id:t,name:n,round:r}=e.event,D=`/e/${t}`,N=z(D,o`<bdi translate="no">${n}</bdi>`);return{about:te(`{tournament}, round {number}.`,{tournament:N,number:r}),home:{href:D,label:_(`Back to the tournament`)},whyCalledOff:e.called_off?.reason===`stopped`&&_(`The tournament has stopped this game.`)}}}});const J=document.getElementById(`content`),d=document.querySelector(`h1`),X=J.querySelector(`.loading`);function Z(e){X?.remove(),P(e,J)}function re(e,{announce:t=!1,isName:n=!1}={}){d.translate=!n,d.textContent=e,E(`${e} · Gin Rummy`),t&&(d.tabIndex=-1,d.focus())}async function ie(e){addEventListener(`pageshow`,({persisted:e})=>e&&location.reload());try{await e()}catch(e){let t=y(e);if(e instanceof M&&e.status===401){let e=z(ne(`sign-in`),_(`Sign in`),`button primary`);return Z(Q(_(`Please sign in`),t,e))}if(e instanceof M&&e.code===`damaged`)return Z(Q(_(`Damaged data`),t));let n=o`<button class="button primary" @click=${()=>location.reload()}>
      ${_(`Try again`)}
    </button>`;Z(Q(_(`This page didn’t load`),t,n))}}const Q=(e,t,n)=>o`<section class="paper sheet notice">
    <span class="spread">${Y()}${Y()}${Y()}</span>
    <h2>${e}</h2>
    <p>${t}</p>
    ${n?o`<p class="actions">${n}</p>`:D}
  </section>`;async function $(e){let{player:t}=await l(()=>h(`/guests`,{name:e}));return N({player:t,settings:null}),T(),p(t),t}async function ae(e){if(e.player)return!0;if(!e.members_only&&!S())return!!await $();let t=e.members_only?_(`This site is for members. Sign in or give your entry code at the table, then come back.`):_(`Sign in or carry on as a guest at the table, then come back.`);return Z(Q(_(`Start at the table`),t,z(`/`,_(`Go to the table`),`button primary`))),!1}const oe=o`<p class="problem download-problem" role="alert"></p>`,se=(e,{href:t,name:n},r=``)=>o`<a class=${r} href=${t} download=${n} @click=${ce}>${e}</a>`;async function ce(e){let t=e.currentTarget.closest(`section`).querySelector(`.download-problem`);t.textContent=``,t.textContent=await m(e).then(()=>``,y)}export{I as _,ie as a,Z as c,n as d,s as f,c as g,r as h,Q as i,U as l,t as m,se as n,ae as o,F as p,oe as r,re as s,$ as t,B as u};