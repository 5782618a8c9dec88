import{Bt as ot,C as ir,Ct as ea,Dt as oa,Et as i,G,I,L,M,Sn as l,T,Tt as D,W as ee,Y,Z as te,_n as p,at as ne,b as re,bt as ie,ct,dt,en,et,ft as le,gt as ue,hn as m,ht as de,it,lt as A,mt as k,n as st,nt,ot as e,pt as F,q as ce,r as at,rn as v,rt,tt,ut,w as lt,xn as N}from"./common.js";import{_,markup as ae,ngettext as o,pgettext as C}from"../lib/i18n.js";import{C as oe,S,_ as w,a as se,b,c,d,f,g,h,i as tn,l as nn,m as rn,n as j,o as an,p as on,r as E,s,t as P,u,v as sn,w as cn,x,y}from"../pages/table/main.js";import{c as R,i as z,l as B,r as ln}from"./run-action.js";const un=(e,t)=>s(_(`Clock`),ne.map(e=>[e,le(e)]),e,t),dn=[`standard`,`classic`,`oklahoma`],er=[100,150,250],tr=[`knock_limit`,`gin_bonus`,`big_gin_bonus`,`undercut_bonus`,`game_bonus`,`shutout_bonus`,`line_bonus`],V=e=>({...R.site.presets[e.preset??R.site.rules],...e}),H=e=>F(V(e),R.site.presets),U=({preset:e,target:t})=>({...e&&{preset:e},...t&&{target:t}}),W=(e,t)=>[...new Set([...e,t])];function a(e){let t=V(e.get()),n=H(t).length;return l`
    ${s(_(`Rules`),W(dn,t.preset).map(e=>[e,oa(e)]),t.preset,t=>function(e,t){let n=e.get(),r=U({...n,preset:t}),i=H(n).map(e=>[e,n[e]]),G={...r,...Object.fromEntries(i)};e.set(G);let I=H(G).length;if(!I)return;let L=o(`You have set {count} house rule. It can apply on top of the {preset} rules too.`,`You have set {count} house rules. They can apply on top of the {preset} rules too.`,I,{preset:oa(t)}),M=[{label:_(`Keep my house rules`)},{label:_(`No house rules`),press:()=>e.set(r)}];b(_(`Keep your house rules?`),L,M,R.dialog)}(e,t))}
    ${s(_(`Game length`),W(er,t.target).map(e=>[e,de(e)]),t.target,t=>e.set({...e.get(),target:t}))}
    <div class="field">
      <span>${_(`House rules`)}</span>
      <button
        type="button"
        class="button"
        aria-label=${_(`Change house rules`)}
        @click=${()=>K(e)}
      >
        ${n?o(`Change ({count} set)`,`Change ({count} set)`,n):_(`Change`)}
      </button>
    </div>
  `}function K(e){let t=t=>n=>e.set({...e.get(),[t]:n});function n(){e.set(U(e.get())),x()}let r=R.dialog;S({id:`house-rules`,title:_(`House rules`),body:function(){let r=V(e.get());return l`<div class="fields">
        ${tr.map(e=>{let n=e===`big_gin_bonus`?ie(null):void 0,i={range:R.site.ranges[e],blank:n};return nn(A[e],r[e],i,t(e))})}
        ${ct.map(([e,n])=>s(A[e],n.map(e=>[e,ie(e)]),r[e],t(e)))}
        ${f(A.oklahoma,r.oklahoma,t(`oklahoma`))}
      </div>
      <div class="buttons">
        <button class="button" @click=${n}>${_(`No house rules`)}</button>
        <button class="button primary" @click=${nr}>${_(`Done`)}</button>
      </div>`},wide:!0,parent:r})}function nr(){let e=document.querySelector(`.modal input[type=number]:invalid`);if(!(e instanceof HTMLInputElement))return x();e.checkValidity(),e.focus()}const rr=3*e;function q(e){let t={name:``,rules:L().rules,clock:rr,watchable:!1,...e},n=e=>{Object.assign(t,e),B()},r={get:()=>t.rules,set:e=>n({rules:e})};function i({opponent:e}){let{player:n,clock:r,watchable:i}=t,G={rules:t.rules,move_seconds:r,watchable:i};return y(p(`/challenges`,{...n?{player:n}:{name:e},...G}))}let G={required:!0,change:e=>n({name:e})},I=()=>c(_(`Send the challenge`),i,l`<div class="fields">
          ${t.player?``:d(_(`Their account`),`opponent`,t.name,G)}
          ${a(r)} ${un(t.clock,e=>n({clock:e}))}
          ${f(_(`Others may watch`),t.watchable,e=>n({watchable:e}))}
        </div>
        <p class="quiet">
          ${k(t.clock)?_(`A slow game: you needn’t be here at the same time.`):_(`You both need to be here to play it.`)}
        </p>`),M=t.player?_(`Challenge {name}`,{name:v(t.name)}):_(`Challenge a player`);S({id:`challenge`,title:M,body:I,wide:!0,draft:t,openChild:()=>K(r)})}async function t({id:e,setup:t}){let n=t.name?ae(`Send this link to a friend. Or they can choose Join private, and type {name}.`,{name:l`<b translate="no">${t.name}</b>`}):_(`Send this link to a friend.`);J({id:`invitation`,title:_(`Invite players`)},await m(`/tables/${e}/invitation`),l`${n} ${ea(R.site)}`)}async function ar({id:e}){let t=R.site.members_only?_(`Any member who opens this link can watch, but can’t see the cards that you hold.`):_(`Whoever opens this link can watch, but can’t see the cards that you hold.`);J({title:_(`Invite onlookers`)},await m(`/tables/${e}/invitation?watch=1`),t)}async function or(){await I();let e=await p(`/handoffs`,{table:R.latest?.id,in_fragment:!0});ot();let t=o(`Open this link there, and show it to nobody else. It works once, within {count} minute.`,`Open this link there, and show it to nobody else. It works once, within {count} minutes.`,Math.round(e.seconds/60));J({title:_(`Continue on another device`)},e,t)}function J(e,{url:t,qr:n,reach:r,note:i},G){let I=``;async function L(){let e=document.querySelector(`.link input`);I=await st(e),B()}let M=()=>navigator.share({title:_(`Gin Rummy`),url:t}).catch(()=>{}),T=()=>l`<div class="link">
      <img src=${n} alt=${_(`The link as a QR code`)} />
      <div>
        <p>${G}</p>
        <input readonly aria-label=${_(`Link`)} .value=${t} />
        <div class="buttons">
          <button class="button primary" @click=${L}>${_(`Copy`)}</button>
          ${`share`in navigator?l`<button class="button" @click=${M}>${_(`Share`)}</button>`:``}
          <span role="status">${I}</span>
        </div>
        <p class=${r===`computer`?`problem`:`quiet`}>${i}</p>
      </div>
    </div>`;S({...e,body:T,wide:!0})}const sr=()=>S({id:`club`,title:_(`Club`),body:cr,wide:!0}),cr=()=>l`<div class="play-options">
    ${u(_(`Challenge`),_(`a player by name`),()=>h(()=>q()))}
    ${E(`/people`,_(`People`),_(`that you have played`))}
    ${E(`/events`,_(`Tournaments`),_(`yours, or a new one`))}
    ${E(`/watch`,_(`Watch`),_(`games in play`))} ${function(){let e=R.latest;return e?.status!==`playing`||!e.setup.watchable?N:u(_(`Invite onlookers`),_(`to this game`),()=>ln(()=>ar(e)))}()}
  </div>`;function lr(e){let t={rules:L().rules,isPrivate:!0,watchable:!1,name:``,clock:void 0,ownName:void 0,...e},n=e=>{Object.assign(t,e),B()},r=()=>t.clock===void 0?t.isPrivate?null:60:t.clock,i=e=>n({clock:e,isPrivate:t.isPrivate||k(e)}),G=e=>n({isPrivate:e,clock:k(t.clock)?void 0:t.clock});async function I({name:e,table:n}){await j(e),await y(p(`/tables`,{opponent:`person`,rules:t.rules,private:t.isPrivate,name:n,watchable:t.watchable,move_seconds:r()}))}let M={get:()=>t.rules,set:e=>n({rules:e})};S({id:`host`,title:_(`Host table`),body:function(){return c(_(`Open the table`),I,l`<div class="fields">
          ${a(M)} ${un(r(),i)}
          ${P(e=>n({ownName:e}),t.ownName)}
          ${f(_(`Private`),t.isPrivate,G)}
          ${t.isPrivate?d(_(`Table name`),`table`,t.name,{change:e=>n({name:e})}):``}
          ${t.isPrivate?f(_(`Others may watch`),t.watchable,e=>n({watchable:e})):``}
        </div>
        <p class="quiet">
          ${t.isPrivate?_(`Only someone with its link or its name can sit down.`):_(`It goes on the public list, and anyone can sit down.`)}
        </p>`)},wide:!0,draft:t,openChild:()=>K(M)}),m(`/table-name`).then(({name:e})=>n({name:t.name||e}),z)}function ur(e={}){let t=t=>n=>{e[t]=n,B()};async function n({name:e,table:t}){await j(e);let n=await p(`/find`,{name:t});await(n.host_here&&ut(n,R.site)||n.seated?dr(n):ei(n))}let r={required:!0,autofocus:!0,change:t(`table`)};S({id:`join`,title:_(`Join private`),body:()=>c(_(`Join`),n,l`<p class="quiet">${_(`Ask your friend for the name of their table.`)}</p>
      ${d(_(`Table name`),`table`,e.table??``,r)}
      ${P(t(`name`),e.name)}`),draft:e})}const dr=({id:e})=>y(p(`/tables/${e}/join`)),ei=e=>S({title:_(`{name}’s table`,{name:v(e.host)}),body:()=>c(_(`Sit down`),()=>dr(e),an(e)),parent:R.dialog}),ti=[[`/guide`,_(`Guide`),_(`rules and strategy`)],[`/puzzles`,_(`Puzzles`),_(`find the best move`)],[`/daily`,_(`Daily deal`),_(`same cards for all`)],[`/analysis`,_(`Analysis board`),_(`ask about any hand`)],[`/profile#grade`,_(`Your grade`),_(`how well you play`)]],ni=()=>S({id:`learn`,title:_(`Learn`),body:ri,wide:!0});function ri(){return l`<div class="play-options">
      ${u(_(`Tutorial`),_(`learn in five minutes`),()=>h(sn))}
      ${ti.map(([e,t,n])=>E(e,t,n))}
    </div>
    ${f(_(`Tutor`),L().tutor,e=>M({tutor:e}))}
    <p class="quiet">
      ${_(`Where there are hints, the tutor stops you before a clear mistake. A game with the tutor, a hint or an undo is marked as helped.`)}
    </p>`}function ii(e){return e.setup.opponent===`bot`?e.played?3:4:Y(e)?0:e.status===`waiting`?1:2}function ai(e){let{id:t,opponent:n,kept_for:r,dealt:i,scores:I}=e,L=r?_(`Waiting for {name}`,{name:v(r.name)}):_(`Waiting for a player`),M=nt(e),l=G(e)??rt(e),T=[oi(e),i&&_(`{yours} to {theirs}`,{yours:I[0],theirs:I[1]}),l&&re(l),M===0&&_(`They may claim it`)],D=i?_(`Your turn`):C(`table`,`Ready`);return Q(n??L,T.filter(Boolean).join(` · `),e.your_turn?Z(D,Y(e)?`next`:`plain`):N,()=>X(t))}function oi({setup:e,seating:t,event:n}){return n?en(n.name):t===`challenge`?C(`kind of game`,`Challenge`):t===`rematch`?C(`kind of game`,`Rematch`):e.practice?C(`kind of game`,`Practice`):e.daily?_(`Daily deal, {date}`,{date:at(e.daily)}):e.name?e.name:e.level?i(e.level):e.ranked?C(`kind of game`,`Ranked`):C(`kind of game`,`Public`)}function si(e){let{title:t,text:n}=ir(e);return Q(t,n,Z(_(`See the terms`),`next`),()=>O(e.id))}function ci(e){let{title:t,text:n}=T(e);return Q(t,n,Z(C(`kind of game`,`Rematch`)),()=>X(e.previous))}function li(e){let{title:t,text:n}=lt(e);return Q(t,n,Z(C(`game`,`Ended`),`plain`),()=>X(e.id))}function ui({id:e,host:t,host_kind:n,rules:r,move_seconds:i,yours:G}){let{presets:I}=R.site,L=`${ue(r,I)} · ${dt(i)}`,M=(e,r)=>Q(t,L,Z(e),r,se(n));if(G)return M(C(`table`,`Yours`),()=>X(e));if(F(r,I).length)return M(_(`See rules`),()=>O(e));let l=ce(i)?g:h;return M(_(`Join`),()=>l(()=>y(p(`/tables/${e}/join`))))}const O=e=>h(()=>cn(`/t/${e}`)),X=e=>e===R.latest?.id?x():h(()=>w(e)),Z=(e,t=``)=>l`<span class="tag ${t}">${e}</span>`,Q=(e,t,n,r,i=N)=>l`<li>
    <button @click=${r}>
      <b class="name"><bdi translate="no">${e}</bdi>${i}</b>
      <small>${t}</small> ${n}
    </button>
  </li>`,di=[[`/profile`,_(`Profile`)],[`/account`,_(`Account`)],[`/leaderboard`,_(`Leaderboard`)],[`/numbers`,_(`Numbers`)],[`/fair`,_(`Fair play`)]];async function n(){let e=null,t=!1,n=()=>{t=!0,B()},r={id:`menu`,title:C(`menu`,`Play`),body:()=>function(e){let{latest:t,site:n}=R,r=t?.status===`playing`&&t.view.upcard&&t.setup.counts.length>0;return l`<div class="menu">
    <div class="play-options">${function(){let e=e=>()=>h(e),t=_(`against {hank}`,{hank:D(L().level)});return[[_(`New game`),t,on],[_(`Play anyone`),_(`whoever is waiting`),()=>g(()=>y(p(`/anyone`).then(oe)))],[_(`Host table`),_(`and invite a friend`),e(lr)],[_(`Join private`),_(`by the table’s name`),e(ur)],[_(`Ranked`),_(`play for a rating`),ta],[_(`Learn`),_(`tutorial and more`),ni]].map(([e,t,n],r)=>u(e,t,n,r===0))}()}</div>
    <div class="more">
      ${r?l`<button class="button" @click=${rn}>${_(`Resign`)}</button>`:``}
      ${n.player?.kind===`guest`?l`<button class="button" @click=${()=>ln(or)}>${_(`Continue on another device`)}</button>`:``}
    </div>
    <nav aria-label=${_(`More pages`)}>
      <button class="link-button" aria-haspopup="dialog" @click=${sr}>${_(`Club`)}</button>
      ${di.map(([e,t])=>l`<a href=${e} target=${tn()}>${t}</a>`)}
    </nav>
    <div class="lists">${e}</div>
  </div>`}(l`${function(e,t){let n=tt().sort((e,t)=>ii(e)-ii(t)||ee(e,t)),r=n.filter(({setup:e})=>e.opponent===`person`),i=et(),G=[...i.map(si),...r.map(ai),...te().map(ci),...it().map(li),...n.slice(r.length).map(ai)];if(!G.length)return N;let I=i.length+n.filter(Y).length,L=e?1/0:Math.max(5,I),M=o(`Show {count} more game`,`Show {count} more games`,G.length-L),T=G.length>L?[...G.slice(0,L),Q(M,``,N,t)]:G;return l`<h3>${_(`My games`)}</h3>
    <ul>
      ${T}
    </ul>`}(t,n)} ${function(e){let t=e&&o(`{count} person online`,`{count} people online`,e.online),n=[...e?.tables??[]].sort((e,t)=>Number(t.yours)-Number(e.yours));return l`<h3>${_(`Public tables`)} <small>${t}</small></h3>
    ${n.length?l`<ul>
            ${n.map(ui)}
          </ul>`:l`<p class="quiet">${_(e?`Nobody is waiting just now.`:`Looking…`)}</p>`}`}(e)}`),wide:!0};for(S(r);R.dialog===r;)document.hidden||(e=await m(`/lobby`).catch(()=>e),B()),await new Promise(e=>setTimeout(e,2500))}function ta(){if(R.site.player?.kind!==`account`)return h(na);let{latest:e}=R;if(e?.setup.ranked&&[`waiting`,`playing`].includes(e.status))return x();let t=tt().find(({setup:e,status:t})=>e.ranked&&t===`playing`);return t?h(()=>w(t.id)):g(()=>y(p(`/ranked`)))}function na(){let e=_(`It takes a name and a password, and your games come with you.`);return b(_(`Ranked games need an account`),e,[{label:_(`Sign up or sign in`),press:()=>location.assign(`/account?new&next=/%3Franked`)},{label:_(`Not now`)}])}const ra=[[`melds`,_(`By melds`)],[`suit`,_(`By suit`)],[`rank`,_(`By rank`)],[`dragging`,_(`By dragging`)]],ia=[[`two-colour`,_(`Two-colour`)],[`four-colour`,_(`Four-colour`)],[`large-print`,_(`Large print`)],[`large-print-four-colour`,_(`Large, four-colour`)]],aa=[[`relaxed`,C(`speed`,`Relaxed`)],[`normal`,C(`speed`,`Normal`)],[`fast`,C(`speed`,`Fast`)],[`instant`,C(`speed`,`Instant`)]],$=e=>t=>M({[e]:t});function r(){let e=``,t=t=>n=>{e=_(`This applies from the next game.`),$(t)(n)};function n(t,n){n.value=t.normalize(`NFKD`).replace(/[^a-z0-9]/gi,``).slice(0,32),e=o(`Your cuts keep up to {count} letter (A to Z) or digit.`,`Your cuts keep up to {count} letters (A to Z) and digits.`,32),$(`cutWords`)(n.value)}let r=e=>j(e).then(()=>B({errorText:null}),z),G={get:()=>L().rules,set:t(`rules`)};function I(t){e=t,B()}let M;import(`./notifications.js`).catch(()=>null).then(e=>{M=e?.notificationSwitch(I),B()}),S({id:`settings`,title:_(`Settings`),body:function(){let{level:I,sorting:T,deck:D,speed:ee,sound:Y,cutWords:te,language:p}=L(),ne=R.site.levels.map(e=>[e,i(e)]);return l`<div class="fields">
        ${a(G)} ${s(_(`Hank’s level`),ne,I,t(`level`))}
        ${s(_(`Sorting`),ra,T,$(`sorting`))}
        ${s(_(`Deck`),ia,D,$(`deck`))}
        ${s(_(`Speed`),aa,ee,$(`speed`))} ${function(e){let t=R.site.languages.map(e=>[e,function(e){let[t,...n]=new Intl.DisplayNames(e,{type:`language`}).of(e)??e;return t.toLocaleUpperCase(e)+n.join(``)}(e)]),n=C(`language`,`Automatic`);return s(_(`Language`),[[``,n],...t],e,$(`language`))}(p)}
        <div class="switches">${f(_(`Sound`),Y,$(`sound`))} ${M?.()}</div>
        ${P(r)}
        ${d(_(`Your words in each cut`),`cut`,te,{change:n,placeholder:_(`To stir the shuffle`)})}
      </div>
      <p class="note" role="status">${e}</p>`},wide:!0,openChild:()=>K(G)})}export{q as openChallenge,sr as openClub,lr as openHosting,t as openInvitation,ur as openJoining,ni as openLearn,n as openPlayMenu,r as openSettings};