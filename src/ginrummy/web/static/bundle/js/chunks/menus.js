import{$ as te,Dt as ir,E as na,G as ca,Ht as i,K as a,L,N,Ot as j,R,St as B,T as M,Tn as W,Tt as p,Y,Z,_t as P,an as T,at,bn as v,ct as e,dt as H,ft as ne,gt as A,ht as V,it,kt as O,mt as ie,n as ae,nn,nt,ot,pt as le,q as ue,r as de,rt,st,ut,vn as C,vt as et,w as re,wn as w,x as ee}from"./common.js";import{_,markup as ce,ngettext as E,pgettext as D}from"../lib/i18n.js";import{C as tt,S,_ as k,a as ct,b,c,d,f,g,h,i as lt,l as se,m as dt,n as I,o as en,p as tn,r as o,s,t as z,u,v as oe,w as rn,x,y}from"../pages/table/main.js";import{c as U,i as an,l,r as on}from"./run-action.js";const sn=(e,t)=>s(_(`Clock`),st.map(e=>[e,ie(e)]),e,t),cn=[`standard`,`classic`,`oklahoma`],ln=[100,150,250],un=[`knock_limit`,`gin_bonus`,`big_gin_bonus`,`undercut_bonus`,`game_bonus`,`shutout_bonus`,`line_bonus`],G=e=>({...U.site.presets[e.preset??U.site.rules],...e}),K=e=>V(G(e),U.site.presets),dn=({preset:e,target:t})=>({...e&&{preset:e},...t&&{target:t}}),er=(e,t)=>[...new Set([...e,t])];function q(e){let t=G(e.get()),n=K(t).length;return W`
    ${s(_(`Rules`),er(cn,t.preset).map(e=>[e,O(e)]),t.preset,t=>function(e,t){let n=e.get(),r=dn({...n,preset:t}),i=K(n).map(e=>[e,n[e]]),a={...r,...Object.fromEntries(i)};e.set(a);let L=K(a).length;if(!L)return;let N=E(`You have set {count} house rule. It can apply on top of the {preset} rules too.`,`You have set {count} house rules. They can apply on top of the {preset} rules too.`,L,{preset:O(t)}),j=[{label:_(`Keep my house rules`)},{label:_(`No house rules`),press:()=>e.set(r)}];b(_(`Keep your house rules?`),N,j,U.dialog)}(e,t))}
    ${s(_(`Game length`),er(ln,t.target).map(e=>[e,P(e)]),t.target,t=>e.set({...e.get(),target:t}))}
    <div class="field">
      <span>${_(`House rules`)}</span>
      <button
        type="button"
        class="button"
        aria-label=${_(`Change house rules`)}
        @click=${()=>J(e)}
      >
        ${n?E(`Change ({count} set)`,`Change ({count} set)`,n):_(`Change`)}
      </button>
    </div>
  `}function J(e){let t=t=>n=>e.set({...e.get(),[t]:n});function n(){e.set(dn(e.get())),x()}let r=U.dialog;S({id:`house-rules`,title:_(`House rules`),body:function(){let r=G(e.get());return W`<div class="fields">
        ${un.map(e=>{let n=e===`big_gin_bonus`?B(null):void 0,i={range:U.site.ranges[e],blank:n};return se(H[e],r[e],i,t(e))})}
        ${ut.map(([e,n])=>s(H[e],n.map(e=>[e,B(e)]),r[e],t(e)))}
        ${f(H.oklahoma,r.oklahoma,t(`oklahoma`))}
      </div>
      <div class="buttons">
        <button class="button" @click=${n}>${_(`No house rules`)}</button>
        <button class="button primary" @click=${tr}>${_(`Done`)}</button>
      </div>`},wide:!0,parent:r})}function tr(){let e=document.querySelector(`.modal input[type=number]:invalid`);if(!(e instanceof HTMLInputElement))return x();e.checkValidity(),e.focus()}const nr=3*e;function rr(e){let t={name:``,rules:R().rules,clock:nr,watchable:!1,...e},n=e=>{Object.assign(t,e),l()},r={get:()=>t.rules,set:e=>n({rules:e})};function i({opponent:e}){let{player:n,clock:r,watchable:i}=t,a={rules:t.rules,move_seconds:r,watchable:i};return y(v(`/challenges`,{...n?{player:n}:{name:e},...a}))}let a={required:!0,change:e=>n({name:e})},L=()=>c(_(`Send the challenge`),i,W`<div class="fields">
          ${t.player?``:d(_(`Their account`),`opponent`,t.name,a)}
          ${q(r)} ${sn(t.clock,e=>n({clock:e}))}
          ${f(_(`Others may watch`),t.watchable,e=>n({watchable:e}))}
        </div>
        <p class="quiet">
          ${A(t.clock)?_(`A slow game: you needn’t be here at the same time.`):_(`You both need to be here to play it.`)}
        </p>`),N=t.player?_(`Challenge {name}`,{name:T(t.name)}):_(`Challenge a player`);S({id:`challenge`,title:N,body:L,wide:!0,draft:t,openChild:()=>J(r)})}async function t({id:e,setup:t}){let n=t.name?ce(`Send this link to a friend. Or they can choose Join private, and type {name}.`,{name:W`<b translate="no">${t.name}</b>`}):_(`Send this link to a friend.`);m({id:`invitation`,title:_(`Invite players`)},await C(`/tables/${e}/invitation`),W`${n} ${p(U.site)}`)}async function ar({id:e}){let t=U.site.members_only?_(`Any member who opens this link can watch, but can’t see the cards that you hold.`):_(`Whoever opens this link can watch, but can’t see the cards that you hold.`);m({title:_(`Invite onlookers`)},await C(`/tables/${e}/invitation?watch=1`),t)}async function or(){await L();let e=await v(`/handoffs`,{table:U.latest?.id,in_fragment:!0});i();let t=E(`Open this link there, and show it to nobody else. It works once, within {count} minute.`,`Open this link there, and show it to nobody else. It works once, within {count} minutes.`,Math.round(e.seconds/60));m({title:_(`Continue on another device`)},e,t)}function m(e,{url:t,qr:n,reach:r,note:i},a){let L=``;async function N(){let e=document.querySelector(`.link input`);L=await ae(e),l()}let j=()=>navigator.share({title:_(`Gin Rummy`),url:t}).catch(()=>{}),R=()=>W`<div class="link">
      <img src=${n} alt=${_(`The link as a QR code`)} />
      <div>
        <p>${a}</p>
        <input readonly aria-label=${_(`Link`)} .value=${t} />
        <div class="buttons">
          <button class="button primary" @click=${N}>${_(`Copy`)}</button>
          ${`share`in navigator?W`<button class="button" @click=${j}>${_(`Share`)}</button>`:``}
          <span role="status">${L}</span>
        </div>
        <p class=${r===`computer`?`problem`:`quiet`}>${i}</p>
      </div>
    </div>`;S({...e,body:R,wide:!0})}const sr=()=>S({id:`club`,title:_(`Club`),body:cr,wide:!0}),cr=()=>W`<div class="play-options">
    ${u(_(`Challenge`),_(`a player by name`),()=>h(()=>rr()))}
    ${o(`/people`,_(`People`),_(`that you have played`))}
    ${o(`/events`,_(`Tournaments`),_(`yours, or a new one`))}
    ${o(`/watch`,_(`Watch`),_(`games in play`))} ${function(){let e=U.latest;return e?.status!==`playing`||!e.setup.watchable?w:u(_(`Invite onlookers`),_(`to this game`),()=>on(()=>ar(e)))}()}
  </div>`;function lr(e){let t={rules:R().rules,isPrivate:!0,watchable:!1,name:``,clock:void 0,ownName:void 0,...e},n=e=>{Object.assign(t,e),l()},r=()=>t.clock===void 0?t.isPrivate?null:60:t.clock,i=e=>n({clock:e,isPrivate:t.isPrivate||A(e)}),a=e=>n({isPrivate:e,clock:A(t.clock)?void 0:t.clock});async function L({name:e,table:n}){await I(e),await y(v(`/tables`,{opponent:`person`,rules:t.rules,private:t.isPrivate,name:n,watchable:t.watchable,move_seconds:r()}))}let N={get:()=>t.rules,set:e=>n({rules:e})};S({id:`host`,title:_(`Host table`),body:function(){return c(_(`Open the table`),L,W`<div class="fields">
          ${q(N)} ${sn(r(),i)}
          ${z(e=>n({ownName:e}),t.ownName)}
          ${f(_(`Private`),t.isPrivate,a)}
          ${t.isPrivate?d(_(`Table name`),`table`,t.name,{change:e=>n({name:e})}):``}
          ${t.isPrivate?f(_(`Others may watch`),t.watchable,e=>n({watchable:e})):``}
        </div>
        <p class="quiet">
          ${t.isPrivate?_(`Only someone with its link or its name can sit down.`):_(`It goes on the public list, and anyone can sit down.`)}
        </p>`)},wide:!0,draft:t,openChild:()=>J(N)}),C(`/table-name`).then(({name:e})=>n({name:t.name||e}),an)}function ur(e={}){let t=t=>n=>{e[t]=n,l()};async function n({name:e,table:t}){await I(e);let n=await v(`/find`,{name:t});await(n.host_here&&ne(n,U.site)||n.seated?dr(n):ei(n))}let r={required:!0,autofocus:!0,change:t(`table`)};S({id:`join`,title:_(`Join private`),body:()=>c(_(`Join`),n,W`<p class="quiet">${_(`Ask your friend for the name of their table.`)}</p>
      ${d(_(`Table name`),`table`,e.table??``,r)}
      ${z(t(`name`),e.name)}`),draft:e})}const dr=({id:e})=>y(v(`/tables/${e}/join`)),ei=e=>S({title:_(`{name}’s table`,{name:T(e.host)}),body:()=>c(_(`Sit down`),()=>dr(e),en(e)),parent:U.dialog}),ti=[[`/guide`,_(`Guide`),_(`rules and strategy`)],[`/puzzles`,_(`Puzzles`),_(`find the best move`)],[`/daily`,_(`Daily deal`),_(`same cards for all`)],[`/analysis`,_(`Analysis board`),_(`ask about any hand`)],[`/profile#grade`,_(`Your grade`),_(`how well you play`)]],ni=()=>S({id:`learn`,title:_(`Learn`),body:ri,wide:!0});function ri(){return W`<div class="play-options">
      ${u(_(`Tutorial`),_(`learn in five minutes`),()=>h(oe))}
      ${ti.map(([e,t,n])=>o(e,t,n))}
    </div>
    ${f(_(`Tutor`),R().tutor,e=>N({tutor:e}))}
    <p class="quiet">
      ${_(`Where there are hints, the tutor stops you before a clear mistake. A game with the tutor, a hint, an undo or the analysis board is marked as helped.`)}
    </p>`}function ii(e){return e.setup.opponent===`bot`?e.played?3:4:Z(e)?0:e.status===`waiting`?1:2}function ai(e){let{id:t,opponent:n,kept_for:r,dealt:i,scores:L}=e,N=r?_(`Waiting for {name}`,{name:T(r.name)}):_(`Waiting for a player`),j=it(e),R=a(e)??at(e),B=[oi(e),i&&_(`{yours} to {theirs}`,{yours:L[0],theirs:L[1]}),R&&ee(R),j===0&&_(`They may claim it`)],M=i?_(`Your turn`):D(`table`,`Ready`);return Q(n??N,B.filter(Boolean).join(` · `),e.your_turn?F(M,Z(e)?`next`:`plain`):w,()=>X(t))}function oi({setup:e,seating:t,event:n}){return n?nn(n.name):t===`challenge`?D(`kind of game`,`Challenge`):t===`rematch`?D(`kind of game`,`Rematch`):e.practice?D(`kind of game`,`Practice`):e.daily?_(`Daily deal, {date}`,{date:de(e.daily)}):e.name?e.name:e.level?j(e.level):e.ranked?D(`kind of game`,`Ranked`):D(`kind of game`,`Public`)}function si(e){let{title:t,text:n}=re(e);return Q(t,n,F(_(`See the terms`),`next`),()=>ea(e.id))}function ci(e){let{title:t,text:n}=na(e);return Q(t,n,F(D(`kind of game`,`Rematch`)),()=>X(e.previous))}function li(e){let{title:t,text:n}=M(e);return Q(t,n,F(D(`game`,`Ended`),`plain`),()=>X(e.id))}function ui({id:e,opponent:t}){let n=()=>b(_(`Damaged game`),_(`The site’s copy of this game is damaged, so it can’t go on. Nobody wins or loses it.`),[{label:_(`Keep it in my list`)},{label:_(`Remove it`),press:()=>v(`/tables/${e}/dismiss`)}]),r=_(`This game can’t be opened`);return Q(t??_(`Damaged game`),r,F(D(`game`,`Damaged`),`plain`),n)}function di({id:e,host:t,host_kind:n,rules:r,move_seconds:i,yours:a}){let{presets:L}=U.site,N=`${et(r,L)} · ${le(i)}`,j=(e,r)=>Q(t,N,F(e),r,ct(n));if(a)return j(D(`table`,`Yours`),()=>X(e));if(V(r,L).length)return j(_(`See rules`),()=>ea(e));let R=Y(i)?g:h;return j(_(`Join`),()=>R(()=>y(v(`/tables/${e}/join`))))}const ea=e=>h(()=>rn(`/t/${e}`)),X=e=>e===U.latest?.id?x():h(()=>k(e)),F=(e,t=``)=>W`<span class="tag ${t}">${e}</span>`,Q=(e,t,n,r,i=w)=>W`<li>
    <button @click=${r}>
      <b class="name"><bdi translate="no">${e}</bdi>${i}</b>
      <small>${t}</small> ${n}
    </button>
  </li>`,ta=[[`/profile`,_(`Profile`)],[`/account`,_(`Account`)],[`/leaderboard`,_(`Leaderboard`)],[`/numbers`,_(`Numbers`)],[`/fair`,_(`Fair play`)]];async function n(){let e=null,t=!1,n=()=>{t=!0,l()},r={id:`menu`,title:D(`menu`,`Play`),body:()=>function(e){let{latest:t,site:n}=U,r=t?.status===`playing`&&t.view.upcard&&t.setup.counts.length>0;return W`<div class="menu">
    <div class="play-options">${function(){let e=e=>()=>h(e),t=_(`against {hank}`,{hank:ir(R().level)});return[[_(`New game`),t,tn],[_(`Play anyone`),_(`whoever is waiting`),()=>g(()=>y(v(`/anyone`).then(tt)))],[_(`Host table`),_(`and invite a friend`),e(lr)],[_(`Join private`),_(`by the table’s name`),e(ur)],[_(`Ranked`),_(`play for a rating`),ra],[_(`Learn`),_(`tutorial and more`),ni]].map(([e,t,n],r)=>u(e,t,n,r===0))}()}</div>
    <div class="more">
      ${r?W`<button class="button" @click=${dt}>${_(`Resign`)}</button>`:``}
      ${n.player?.kind===`guest`?W`<button class="button" @click=${()=>on(or)}>${_(`Continue on another device`)}</button>`:``}
    </div>
    <nav aria-label=${_(`More pages`)}>
      <button class="link-button" aria-haspopup="dialog" @click=${sr}>${_(`Club`)}</button>
      ${ta.map(([e,t])=>W`<a href=${e} target=${lt()}>${t}</a>`)}
    </nav>
    <div class="lists">${e}</div>
  </div>`}(W`${function(e,t){let n=rt().sort((e,t)=>ii(e)-ii(t)||ca(e,t)),r=n.filter(({setup:e})=>e.opponent===`person`),i=nt(),a=[...i.map(si),...r.map(ai),...ue().map(ui),...te().map(ci),...ot().map(li),...n.slice(r.length).map(ai)];if(!a.length)return w;let L=i.length+n.filter(Z).length,N=e?1/0:Math.max(5,L),j=E(`Show {count} more game`,`Show {count} more games`,a.length-N),R=a.length>N?[...a.slice(0,N),Q(j,``,w,t)]:a;return W`<h3>${_(`My games`)}</h3>
    <ul>
      ${R}
    </ul>`}(t,n)} ${function(e){let t=e&&E(`{count} person online`,`{count} people online`,e.online),n=[...e?.tables??[]].sort((e,t)=>Number(t.yours)-Number(e.yours));return W`<h3>${_(`Public tables`)} <small>${t}</small></h3>
    ${n.length?W`<ul>
            ${n.map(di)}
          </ul>`:W`<p class="quiet">${_(e?`Nobody is waiting just now.`:`Looking…`)}</p>`}`}(e)}`),wide:!0};for(S(r);U.dialog===r;)document.hidden||(e=await C(`/lobby`).catch(()=>e),l()),await new Promise(e=>setTimeout(e,2500))}function ra(){if(U.site.player?.kind!==`account`)return h(ia);let{latest:e}=U;if(e?.setup.ranked&&[`waiting`,`playing`].includes(e.status))return x();let t=rt().find(({setup:e,status:t})=>e.ranked&&t===`playing`);return t?h(()=>k(t.id)):g(()=>y(v(`/ranked`)))}function ia(){let e=_(`It takes a name and a password, and your games come with you.`);return b(_(`Ranked games need an account`),e,[{label:_(`Sign up or sign in`),press:()=>location.assign(`/account?new&next=/%3Franked`)},{label:_(`Not now`)}])}const aa=[[`melds`,_(`By melds`)],[`suit`,_(`By suit`)],[`rank`,_(`By rank`)],[`dragging`,_(`By dragging`)]],oa=[[`two-colour`,_(`Two-colour`)],[`four-colour`,_(`Four-colour`)],[`large-print`,_(`Large print`)],[`large-print-four-colour`,_(`Large, four-colour`)]],sa=[[`relaxed`,D(`speed`,`Relaxed`)],[`normal`,D(`speed`,`Normal`)],[`fast`,D(`speed`,`Fast`)],[`instant`,D(`speed`,`Instant`)]],$=e=>t=>N({[e]:t});function r(){let e=``,t=t=>n=>{e=_(`This applies from the next game.`),$(t)(n)};function n(t,n){n.value=t.normalize(`NFKD`).replace(/[^a-z0-9]/gi,``).slice(0,32),e=E(`Your cuts keep up to {count} letter (A to Z) or digit.`,`Your cuts keep up to {count} letters (A to Z) and digits.`,32),$(`cutWords`)(n.value)}let r=e=>I(e).then(()=>l({errorText:null}),an),i={get:()=>R().rules,set:t(`rules`)};function a(t){e=t,l()}let L;import(`./notifications.js`).catch(()=>null).then(e=>{L=e?.notificationSwitch(a),l()}),S({id:`settings`,title:_(`Settings`),body:function(){let{level:a,sorting:N,deck:B,speed:M,sound:p,cutWords:Y,language:Z}=R(),P=U.site.levels.map(e=>[e,j(e)]);return W`<div class="fields">
        ${q(i)} ${s(_(`Hank’s level`),P,a,t(`level`))}
        ${s(_(`Sorting`),aa,N,$(`sorting`))}
        ${s(_(`Deck`),oa,B,$(`deck`))}
        ${s(_(`Speed`),sa,M,$(`speed`))} ${function(e){let t=U.site.languages.map(e=>[e,function(e){let[t,...n]=new Intl.DisplayNames(e,{type:`language`}).of(e)??e;return t.toLocaleUpperCase(e)+n.join(``)}(e)]),n=D(`language`,`Automatic`);return s(_(`Language`),[[``,n],...t],e,$(`language`))}(Z)}
        <div class="switches">${f(_(`Sound`),p,$(`sound`))} ${L?.()}</div>
        ${z(r)}
        ${d(_(`Your words in each cut`),`cut`,Y,{change:n,placeholder:_(`To stir the shuffle`)})}
      </div>
      <p class="note" role="status">${e}</p>`},wide:!0,openChild:()=>J(i)})}export{rr as openChallenge,sr as openClub,lr as openHosting,t as openInvitation,ur as openJoining,ni as openLearn,n as openPlayMenu,r as openSettings};