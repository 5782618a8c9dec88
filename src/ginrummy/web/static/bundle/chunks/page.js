import{At as e,Cn as t,Dn as n,Dt as r,Et as C,Lt as a,Mn as o,Mt as s,On as c,Ot as l,Tn as u,f,jn as d,kn as p,m,on as h,wn as g,wt as _}from"./common.js";import{LOCALE as v,_ as y,markup as b,ngettext as x}from"../lib/i18n.js";import{setPageTitle as S}from"../pages/frame.page.js";import{i,t as w}from"./days.js";const T=new Intl.NumberFormat(v,{maximumFractionDigits:1}),E=new Intl.DateTimeFormat(v,{dateStyle:`medium`}),D=new Intl.ListFormat(v,{type:`unit`}),O=e=>T.format(e),k=(e,t=1)=>(e/100).toLocaleString(v,{style:`percent`,minimumFractionDigits:t,signDisplay:`exceptZero`}).replace(`-`,`−`),A=(e,t=1)=>m(t?Math.round(100*e/t)/100:0),j=e=>E.format(e*1e3),M=e=>D.format(e),N=({name:e,kind:t})=>o`<bdi translate="no">${e}</bdi>
    ${t===`guest`?o`<span class="tag">${y(`guest`)}</span>`:d}`,P={learner:y(`Played below Beginner Hank`),beginner:y(`Played like Beginner Hank`),casual:y(`Played like Casual Hank`),strong:y(`Played like Strong Hank`),expert:y(`Played like Expert Hank`)},F=e=>P[e]??e;var I={brought:({blocks:e})=>e&&x(`{count} block on a player`,`{count} blocks on players`,e),inPeople({blocked:e},t){return{button:({id:e,name:n})=>o`<button
          class="button"
          aria-label=${y(`Block {name}`,{name:h(n)})}
          @click=${()=>t(c(`/me/blocks/${e}`),`blocked`)}
        >
          ${y(`Block`)}
        </button>`,section:o`<h2 id="blocked" tabindex="-1">${y(`Blocked`)}</h2>
        ${e.length?o`<ul class="people">
                ${e.map(e=>o`<li>
        <p>${N(e)}</p>
        <button
          class="button"
          aria-label=${y(`Unblock {name}`,{name:h(e.name)})}
          @click=${()=>t(p(`/me/blocks/${e.id}`),`blocked`)}
        >
          ${y(`Unblock`)}
        </button>
      </li>`)}
              </ul>`:o`<p>${y(`You have blocked nobody.`)}</p>`}
        <p class="quiet small">${i()}</p>`,ifNobody:e.length&&y(`Nobody, apart from any whom you have blocked.`)}}};function L({id:e,name:t}){let n=new URLSearchParams(e?{challenge:e}:{challenge:``,name:t}),r=y(`Challenge {name}`,{name:h(t)});return o`<a class="challenge-link" href="/?${n}" aria-label=${r}
    >${y(`Challenge`)}</a
  >`}var R={playerLink:L,brought:({challenges:e})=>e&&x(`{count} challenge to you`,`{count} challenges to you`,e)};const z=(e,t)=>o`<svg class=${e} viewBox="0 0 100 100" preserveAspectRatio="none">
    <path d=${t} />
  </svg>`;function B({description:e,values:t,gridlines:n,base:r,bands:C,markers:a,cursor:s,pick:c}){let l=t.length-1,[u,f]=[n[0].value,n[n.length-1].value],p=e=>l?100*e/l:50,m=e=>100*(f-e)/(f-u),h=`M${t.map((e,t)=>`${p(t)} ${m(e)}`).join(` `)}`,g=`${h} V${m(r)} H${p(0)}z`;return o`<div class="chart" role="img" aria-label=${e}>
    <div class="plot ${c?`pickable`:``}" .style=${`--base: ${m(r)}%`} @click=${function({clientX:e,currentTarget:t}){let{left:n,width:r}=t.getBoundingClientRect();c?.(Math.round(l*Math.min(1,Math.max(0,(e-n)/r))))}}>
      ${n.map(({value:e,label:t})=>o`<span class="gridline" .style=${`top: ${m(e)}%`}><span>${t}</span></span>`)}
      ${C?.map(({index:e,label:t},n)=>{let r=C[n+1]?.index??l,a=`left: ${p(e)}%; width: ${p(r)-p(e)}%`;return o`<span class="band" .style=${a}><span>${t}</span></span>`})}
      ${z(`above`,g)} ${z(`below`,g)} ${z(`line`,h)}
      ${c?o`<span class="cursor" .style=${`left: ${p(s)}%`}></span>`:d}
      <span class="dot" .style=${`left: ${p(s)}%; top: ${m(t[s])}%`}></span>
      ${a?.map(function({index:e,label:n},r){let C=m(t[e]),a=Math.abs((C<50?100:0)-r*15),s=`top: ${Math.min(C,a)}%; height: ${Math.abs(C-a)}%`;return o`<span class="marker-line" .style=${`left: ${p(e)}%; ${s}`}></span>
      <span class="marker" .style=${`left: ${p(e)}%; top: ${a}%`}>${n}</span>`})}
    </div>
  </div>`}const V=[`learner`,`beginner`,`casual`,`strong`,`expert`];function H(e,{expert:t,strong:n,casual:r,beginner:C}){let a=[0,t,n,r,C,2*C],o=[4,3.5,2.5,1.5,.5,0],s=a.findIndex(t=>t>e);if(s<0)return 0;let c=(e-a[s-1])/(a[s]-a[s-1]);return o[s-1]+c*(o[s]-o[s-1])}function U({games:e,limits:t}){let n=e.filter(({grade:e,helped:t})=>e&&!t).slice(0,40).reverse(),r=n.slice(-5).map(({grade:e})=>_(String(e)));return o`${B({description:y(`Your grade in each game. The latest, in order: {grades}.`,{grades:M(r)}),values:n.map(({error_rate:e})=>H(e,t)),gridlines:V.map((e,t)=>({value:t,label:_(e)})),base:0,cursor:n.length-1})}
    <p class="chart-ends quiet">
      <span>${j(n[0].at)}</span>
      <span>${j(n[n.length-1].at)}</span>
    </p>`}function W(e){let{recent:t}=e,n=t?x(`How your choices compare with Hank’s levels in {count} game, whatever the cards were. Helped games are left out.`,`How your choices compare with Hank’s levels in the last {count} games, whatever the cards were. Helped games are left out.`,t.games):y(`Hank grades each game after it ends. Play one out with no hint, undo, tutor or analysis board to get a grade.`);return o`<section id="grade" class="paper sheet grades">
    <h2>
      ${t?.grade?y(`Your grade: {level}`,{level:_(t.grade)}):y(`No grade yet`)}
    </h2>
    <p class="quiet small">${n}</p>
    ${t?U(e):d}
    <p class="actions"><a class="button" href="/puzzles">${y(`Practise with puzzles`)}</a></p>
  </section>`}e({blocks:I,challenges:R,coaching:{inProfile:()=>u(`/me/progress`).then(W),brought:({puzzles:e})=>e&&x(`{count} puzzle tried`,`{count} puzzles tried`,e)},daily:{gameKind:e=>`daily`in e&&e.daily&&{label:y(`Daily deal`),about:y(`The daily deal of {date}.`,{date:w(e.daily)}),home:{href:`/daily?date=${e.daily}`,label:y(`Results of this daily deal`)},whenShared:y(`A daily deal stays hidden from anyone who could still play it.`)},refusalLink:({details:{daily:e}})=>!!e&&{href:`/daily?date=${e}`,label:y(`Daily deal`)}},onlookers:{inReview:function(e,t,r){let C={shareable:t.final!==null,link:null},[a,c]=[``,``];async function l(e,t=``){[a,c]=[``,``];try{[C,a]=[await e,t]}catch(e){c=g(e)}r(),document.getElementById(`share`)?.focus()}let p=()=>l(n(`/tables/${e}/share`)),m=()=>l(n(`/tables/${e}/unshare`),y(`That link no longer works.`));async function h(){a=await f(document.querySelector(`.sharing input`)),r()}let _=({url:e,reach:t,note:n})=>o`<p class="actions">
        <input readonly aria-label=${y(`Link`)} .value=${e} />
        <button id="share" class="button primary" @click=${h}>${y(`Copy`)}</button>
        <button class="button" @click=${m}>${y(`Stop sharing`)}</button>
      </p>
      ${n?o`<p class=${t===`computer`?`problem`:`quiet`}>${n}</p>`:d}`;return C.shareable&&u(`/tables/${e}/share`).then(e=>{C=e,r()},g),()=>C.shareable?o`<section class="paper sheet sharing">
          <h2>${y(`Share this game`)}</h2>
          <p>
            ${y(`A link lets others replay it, with both names and both hands face up. It shows no chat, and none of this review.`)}
            ${s(`gameKind`,t)?.whenShared}
          </p>
          ${C.link?_(C.link):o`<p class="actions">
      <button id="share" class="button" @click=${p}>${y(`Share`)}</button>
    </p>`}
          <p role="status">${a}</p>
          <p class="problem" role="alert">${c}</p>
        </section>`:d}},tournaments:{brought:({entries:e})=>e&&x(`{count} tournament entry`,`{count} tournament entries`,e),leftBehind:({left:{entries:e}})=>e&&x(`You entered {count} tournament both as a guest and with this account, which keeps only one of the two entries.`,`You entered {count} tournaments both as a guest and with this account, which keeps only one entry in each.`,e),gameKind(e){if(!(`event`in e)||!e.event)return null;let{id:t,name:n,round:r}=e.event,C=`/e/${t}`,a=l(C,o`<bdi translate="no">${n}</bdi>`);return{about:b(`{tournament}, round {number}.`,{tournament:a,number:r}),home:{href:C,label:y(`Back to the tournament`)},whyCalledOff:e.called_off?.reason===`stopped`&&y(`The tournament has stopped this game.`)}}}});const G=document.getElementById(`content`),K=document.querySelector(`h1`),q=G.querySelector(`.loading`);function J(e){q?.remove(),C(e,G)}function Y(e,{announce:t=!1,isName:n=!1}={}){K.translate=!n,K.textContent=e,S(`${e} · Gin Rummy`),t&&(K.tabIndex=-1,K.focus())}async function X(e){addEventListener(`pageshow`,({persisted:e})=>e&&location.reload());try{await e()}catch(e){let n=g(e);if(e instanceof t&&e.status===401){let e=l(r(`sign-in`),y(`Sign in`),`button primary`);return J(Z(y(`Please sign in`),n,e))}if(e instanceof t&&e.code===`damaged`)return J(Z(y(`Damaged data`),n));let C=o`<button class="button primary" @click=${()=>location.reload()}>
      ${y(`Try again`)}
    </button>`;J(Z(y(`This page didn’t load`),n,C))}}const Z=(e,t,n)=>o`<section class="paper sheet notice">
    <span class="spread">${a()}${a()}${a()}</span>
    <h2>${e}</h2>
    <p>${t}</p>
    ${n?o`<p class="actions">${n}</p>`:d}
  </section>`,Q=e=>o`<strong>${e}</strong>`;export{Q as a,k as c,O as d,A as f,J as i,j as l,N as m,X as n,B as o,F as p,Y as r,L as s,Z as t,M as u};