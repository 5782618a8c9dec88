import{$,C as nr,Ct as di,I as aa,J,K,L,M,Qt as k,S,Tt as R,W,X,at as e,ct as m,dt,et,fn as N,ft as I,it,lt,mn as w,mt as ie,n as ae,nt,pt as se,r as ce,rt,st as v,tn as B,tt,ut,vn as O,vt as z,w as te,wt as U,x as ue,xt as oe,yn as C,zt as le}from"./common.js";import{_,markup as ne,ngettext as T,pgettext as E}from"../lib/i18n.js";import{C as at,S as D,_ as ot,a as st,b,c,d,f,g,h,i as ct,l as re,m as de,n as P,o as ee,p as en,r as F,s,t as o,u,v as tn,w as nn,x,y}from"../pages/table/main.js";import{c as V,i,l,r as A}from"./run-action.js";const rn=(e,t)=>s(_(`Clock`),it.map(e=>[e,ut(e)]),e,t),an=[`standard`,`classic`,`oklahoma`],on=[100,150,250],sn=[`knock_limit`,`gin_bonus`,`big_gin_bonus`,`undercut_bonus`,`game_bonus`,`shutout_bonus`,`line_bonus`],cn=[[`next_dealer`,[`alternate`,`loser`,`winner`]],[`winner`,[`first`,`total`]]],G=e=>({...V.site.presets[e.preset??V.site.rules],...e}),a=e=>dt(G(e),V.site.presets),ln=({preset:e,target:t})=>({...e&&{preset:e},...t&&{target:t}}),un=(e,t)=>[...new Set([...e,t])];function q(e){let t=G(e.get()),n=a(t).length;return C`
    ${s(_(`Rules`),un(an,t.preset).map(e=>[e,R(e)]),t.preset,t=>function(e,t){let n=e.get(),r=ln({...n,preset:t}),J=a(n).map(e=>[e,n[e]]),K={...r,...Object.fromEntries(J)};e.set(K);let L=a(K).length;if(!L)return;let M=T(`You have set {count} house rule. It can apply on top of the {preset} rules too.`,`You have set {count} house rules. They can apply on top of the {preset} rules too.`,L,{preset:R(t)}),k=[{label:_(`Keep my house rules`)},{label:_(`No house rules`),press:()=>e.set(r)}];b(_(`Keep your house rules?`),M,k,V.dialog)}(e,t))}
    ${s(_(`Game length`),un(on,t.target).map(e=>[e,se(e)]),t.target,t=>e.set({...e.get(),target:t}))}
    <div class="field">
      <span>${_(`House rules`)}</span>
      <button
        type="button"
        class="button"
        aria-label=${_(`Change house rules`)}
        @click=${()=>H(e)}
      >
        ${n?T(`Change ({count} set)`,`Change ({count} set)`,n):_(`Change`)}
      </button>
    </div>
  `}function H(e){let t=t=>n=>e.set({...e.get(),[t]:n});function n(){e.set(ln(e.get())),x()}let r=V.dialog;D({id:`house-rules`,title:_(`House rules`),body:function(){let r=G(e.get());return C`<div class="fields">
        ${sn.map(e=>{let n=e===`big_gin_bonus`?z(null):void 0,J={range:V.site.ranges[e],blank:n};return re(v[e],r[e],J,t(e))})}
        ${cn.map(([e,n])=>s(v[e],n.map(e=>[e,z(e)]),r[e],t(e)))}
        ${f(v.oklahoma,r.oklahoma,t(`oklahoma`))}
      </div>
      <div class="buttons">
        <button class="button" @click=${n}>${_(`No house rules`)}</button>
        <button class="button primary" @click=${dn}>${_(`Done`)}</button>
      </div>`},wide:!0,parent:r})}function dn(){let e=document.querySelector(`.modal input[type=number]:invalid`);if(!(e instanceof HTMLInputElement))return x();e.checkValidity(),e.focus()}const er=3*e;function tr(e){let t={name:``,rules:L().rules,clock:er,watchable:!1,...e},n=e=>{Object.assign(t,e),l()},r={get:()=>t.rules,set:e=>n({rules:e})};function J({opponent:e}){let{player:n,clock:r,watchable:J}=t,K={rules:t.rules,move_seconds:r,watchable:J};return y(w(`/challenges`,{...n?{player:n}:{name:e},...K}))}let K={required:!0,change:e=>n({name:e})},M=()=>c(_(`Send the challenge`),J,C`<div class="fields">
          ${t.player?``:d(_(`Their account`),`opponent`,t.name,K)}
          ${q(r)} ${rn(t.clock,e=>n({clock:e}))}
          ${f(_(`Others may watch`),t.watchable,e=>n({watchable:e}))}
        </div>
        <p class="quiet">
          ${I(t.clock)?_(`A slow game: you needn’t be here at the same time.`):_(`You both need to be here to play it.`)}
        </p>`),k=t.player?_(`Challenge {name}`,{name:B(t.name)}):_(`Challenge a player`);D({id:`challenge`,title:k,body:M,wide:!0,draft:t,openChild:()=>H(r)})}async function t({id:e,setup:t}){let n=t.name?ne(`Send this link to a friend. Or they can choose Join private, and type {name}.`,{name:C`<b translate="no">${t.name}</b>`}):_(`Send this link to a friend.`);Y({id:`invitation`,title:_(`Invite players`)},await N(`/tables/${e}/invitation`),C`${n} ${oe(V.site)}`)}async function rr({id:e}){let t=V.site.members_only?_(`Any member who opens this link can watch, but can’t see the cards that you hold.`):_(`Whoever opens this link can watch, but can’t see the cards that you hold.`);Y({title:_(`Invite onlookers`)},await N(`/tables/${e}/invitation?watch=1`),t)}async function ir(){await aa();let e=await w(`/handoffs`,{table:V.latest?.id,in_fragment:!0});le();let t=T(`Open this link there, and show it to nobody else. It works once, within {count} minute.`,`Open this link there, and show it to nobody else. It works once, within {count} minutes.`,Math.round(e.seconds/60));Y({title:_(`Continue on another device`)},e,t)}function Y(e,{url:t,qr:n,reach:r,note:J},K){let L=``;async function M(){let e=document.querySelector(`.link input`);L=await ae(e),l()}let k=()=>navigator.share({title:_(`Gin Rummy`),url:t}).catch(()=>{}),S=()=>C`<div class="link">
      <img src=${n} alt=${_(`The link as a QR code`)} />
      <div>
        <p>${K}</p>
        <input readonly aria-label=${_(`Link`)} .value=${t} />
        <div class="buttons">
          <button class="button primary" @click=${M}>${_(`Copy`)}</button>
          ${`share`in navigator?C`<button class="button" @click=${k}>${_(`Share`)}</button>`:``}
          <span role="status">${L}</span>
        </div>
        <p class=${r===`computer`?`problem`:`quiet`}>${J}</p>
      </div>
    </div>`;D({...e,body:S,wide:!0})}const ar=()=>D({id:`club`,title:_(`Club`),body:or,wide:!0}),or=()=>C`<div class="play-options">
    ${u(_(`Challenge`),_(`a player by name`),()=>h(()=>tr()))}
    ${F(`/people`,_(`People`),_(`that you have played`))}
    ${F(`/events`,_(`Tournaments`),_(`yours, or a new one`))}
    ${F(`/watch`,_(`Watch`),_(`games in play`))} ${function(){let e=V.latest;return e?.status!==`playing`||!e.setup.watchable?O:u(_(`Invite onlookers`),_(`to this game`),()=>A(()=>rr(e)))}()}
  </div>`;function sr(e){let t={rules:L().rules,isPrivate:!0,watchable:!1,name:``,clock:void 0,ownName:void 0,...e},n=e=>{Object.assign(t,e),l()},r=()=>t.clock===void 0?t.isPrivate?null:60:t.clock,J=e=>n({clock:e,isPrivate:t.isPrivate||I(e)}),K=e=>n({isPrivate:e,clock:I(t.clock)?void 0:t.clock});async function M({name:e,table:n}){await P(e),await y(w(`/tables`,{opponent:`person`,rules:t.rules,private:t.isPrivate,name:n,watchable:t.watchable,move_seconds:r()}))}let k={get:()=>t.rules,set:e=>n({rules:e})};D({id:`host`,title:_(`Host table`),body:function(){return c(_(`Open the table`),M,C`<div class="fields">
          ${q(k)} ${rn(r(),J)}
          ${o(e=>n({ownName:e}),t.ownName)}
          ${f(_(`Private`),t.isPrivate,K)}
          ${t.isPrivate?d(_(`Table name`),`table`,t.name,{change:e=>n({name:e})}):``}
          ${t.isPrivate?f(_(`Others may watch`),t.watchable,e=>n({watchable:e})):``}
        </div>
        <p class="quiet">
          ${t.isPrivate?_(`Only someone with its link or its name can sit down.`):_(`It goes on the public list, and anyone can sit down.`)}
        </p>`)},wide:!0,draft:t,openChild:()=>H(k)}),N(`/table-name`).then(({name:e})=>n({name:t.name||e}),i)}function cr(e={}){let t=t=>n=>{e[t]=n,l()};async function n({name:e,table:t}){await P(e);let n=await w(`/find`,{name:t});await(n.host_here&&m(n,V.site)||n.seated?lr(n):ur(n))}let r={required:!0,autofocus:!0,change:t(`table`)};D({id:`join`,title:_(`Join private`),body:()=>c(_(`Join`),n,C`<p class="quiet">${_(`Ask your friend for the name of their table.`)}</p>
      ${d(_(`Table name`),`table`,e.table??``,r)}
      ${o(t(`name`),e.name)}`),draft:e})}const lr=({id:e})=>y(w(`/tables/${e}/join`)),ur=e=>D({title:_(`{name}’s table`,{name:B(e.host)}),body:()=>c(_(`Sit down`),()=>lr(e),ee(e)),parent:V.dialog}),dr=[[`/guide`,_(`Guide`),_(`rules and strategy`)],[`/puzzles`,_(`Puzzles`),_(`find the best move`)],[`/daily`,_(`Daily deal`),_(`same cards for all`)],[`/analysis`,_(`Analysis board`),_(`ask about any hand`)],[`/profile#grade`,_(`Your grade`),_(`how well you play`)]],ei=()=>D({id:`learn`,title:_(`Learn`),body:ti,wide:!0});function ti(){return C`<div class="play-options">
      ${u(_(`Tutorial`),_(`learn in five minutes`),()=>h(tn))}
      ${dr.map(([e,t,n])=>F(e,t,n))}
    </div>
    ${f(_(`Tutor`),L().tutor,e=>M({tutor:e}))}
    <p class="quiet">
      ${_(`Where there are hints, the tutor stops you before a clear mistake. A game with the tutor, a hint or an undo is marked as helped.`)}
    </p>`}function ni(e){return e.setup.opponent===`bot`?e.played?3:4:J(e)?0:e.status===`waiting`?1:2}function ri(e){let{id:t,opponent:n,kept_for:r,dealt:K,scores:L}=e,M=r?_(`Waiting for {name}`,{name:B(r.name)}):_(`Waiting for a player`),k=nt(e),S=tt(e)??(k||null),R=[ii(e),K&&_(`{yours} to {theirs}`,{yours:L[0],theirs:L[1]}),S!==null&&te(S),k===0&&_(`They may claim it`)],W=K?_(`Your turn`):E(`table`,`Ready`);return Q(n??M,R.filter(Boolean).join(` · `),e.your_turn?Z(W,J(e)?`next`:`plain`):O,()=>j(t))}function ii({setup:e,seating:t,event:n}){return n?k(n.name):t===`challenge`?E(`kind of game`,`Challenge`):t===`rematch`?E(`kind of game`,`Rematch`):e.practice?E(`kind of game`,`Practice`):e.daily?_(`Daily deal, {date}`,{date:ce(e.daily)}):e.name?e.name:e.level?U(e.level):e.ranked?E(`kind of game`,`Ranked`):E(`kind of game`,`Public`)}function ai(e){let{title:t,text:n}=ue(e);return Q(t,n,Z(_(`See the terms`),`next`),()=>li(e.id))}function oi(e){let{title:t,text:n}=nr(e);return Q(t,n,Z(E(`kind of game`,`Rematch`)),()=>j(e.previous))}function si(e){let{title:t,text:n}=S(e);return Q(t,n,Z(E(`game`,`Ended`),`plain`),()=>j(e.id))}function ci({id:e,host:t,host_kind:n,rules:r,move_seconds:J,yours:L}){let{presets:M}=V.site,k=`${ie(r,M)} · ${lt(J)}`,S=(e,r)=>Q(t,k,Z(e),r,st(n));if(L)return S(E(`table`,`Yours`),()=>j(e));if(dt(r,M).length)return S(_(`See rules`),()=>li(e));let R=K(J)?g:h;return S(_(`Join`),()=>R(()=>y(w(`/tables/${e}/join`))))}const li=e=>h(()=>nn(`/t/${e}`)),j=e=>e===V.latest?.id?x():h(()=>ot(e)),Z=(e,t=``)=>C`<span class="tag ${t}">${e}</span>`,Q=(e,t,n,r,J=O)=>C`<li>
    <button @click=${r}>
      <b class="name"><bdi translate="no">${e}</bdi>${J}</b>
      <small>${t}</small> ${n}
    </button>
  </li>`,ui=[[`/profile`,_(`Profile`)],[`/account`,_(`Account`)],[`/leaderboard`,_(`Leaderboard`)],[`/numbers`,_(`Numbers`)],[`/fair`,_(`Fair play`)]];async function n(){let e=null,t=!1,n=()=>{t=!0,l()},r={id:`menu`,title:E(`menu`,`Play`),body:()=>function(e){let{latest:t,site:n}=V,r=t?.status===`playing`&&t.view.upcard&&t.setup.counts.length>0;return C`<div class="menu">
    <div class="play-options">${function(){let e=e=>()=>h(e),t=_(`against {hank}`,{hank:di(L().level)});return[[_(`New game`),t,en],[_(`Play anyone`),_(`whoever is waiting`),()=>g(()=>y(w(`/anyone`).then(at)))],[_(`Host table`),_(`and invite a friend`),e(sr)],[_(`Join private`),_(`by the table’s name`),e(cr)],[_(`Ranked`),_(`play for a rating`),ea],[_(`Learn`),_(`tutorial and more`),ei]].map(([e,t,n],r)=>u(e,t,n,r===0))}()}</div>
    <div class="more">
      ${r?C`<button class="button" @click=${de}>${_(`Resign`)}</button>`:``}
      ${n.player?.kind===`guest`?C`<button class="button" @click=${()=>A(ir)}>${_(`Continue on another device`)}</button>`:``}
    </div>
    <nav aria-label=${_(`More pages`)}>
      <button class="link-button" aria-haspopup="dialog" @click=${ar}>${_(`Club`)}</button>
      ${ui.map(([e,t])=>C`<a href=${e} target=${ct()}>${t}</a>`)}
    </nav>
    <div class="lists">${e}</div>
  </div>`}(C`${function(e,t){let n=et().sort((e,t)=>ni(e)-ni(t)||W(e,t)),r=n.filter(({setup:e})=>e.opponent===`person`),K=$(),L=[...K.map(ai),...r.map(ri),...X().map(oi),...rt().map(si),...n.slice(r.length).map(ri)];if(!L.length)return O;let M=K.length+n.filter(J).length,k=e?1/0:Math.max(5,M),S=T(`Show {count} more game`,`Show {count} more games`,L.length-k),R=L.length>k?[...L.slice(0,k),Q(S,``,O,t)]:L;return C`<h3>${_(`My games`)}</h3>
    <ul>
      ${R}
    </ul>`}(t,n)} ${function(e){let t=e&&T(`{count} person online`,`{count} people online`,e.online),n=[...e?.tables??[]].sort((e,t)=>Number(t.yours)-Number(e.yours));return C`<h3>${_(`Public tables`)} <small>${t}</small></h3>
    ${n.length?C`<ul>
            ${n.map(ci)}
          </ul>`:C`<p class="quiet">${_(e?`Nobody is waiting just now.`:`Looking…`)}</p>`}`}(e)}`),wide:!0};for(D(r);V.dialog===r;)document.hidden||(e=await N(`/lobby`).catch(()=>e),l()),await new Promise(e=>setTimeout(e,2500))}function ea(){if(V.site.player?.kind!==`account`)return h(ta);let{latest:e}=V;if(e?.setup.ranked&&[`waiting`,`playing`].includes(e.status))return x();let t=et().find(({setup:e,status:t})=>e.ranked&&t===`playing`);return t?h(()=>ot(t.id)):g(()=>y(w(`/ranked`)))}function ta(){let e=_(`It takes a name and a password, and your games come with you.`);return b(_(`Ranked games need an account`),e,[{label:_(`Sign up or sign in`),press:()=>location.assign(`/account?new&next=/%3Franked`)},{label:_(`Not now`)}])}const na=[[`melds`,_(`By melds`)],[`suit`,_(`By suit`)],[`rank`,_(`By rank`)],[`dragging`,_(`By dragging`)]],ra=[[`two-colour`,_(`Two-colour`)],[`four-colour`,_(`Four-colour`)],[`large-print`,_(`Large print`)],[`large-print-four-colour`,_(`Large, four-colour`)]],ia=[[`relaxed`,E(`speed`,`Relaxed`)],[`normal`,E(`speed`,`Normal`)],[`fast`,E(`speed`,`Fast`)],[`instant`,E(`speed`,`Instant`)]],p=e=>t=>M({[e]:t});function r(){let e=``,t=t=>n=>{e=_(`This applies from the next game.`),p(t)(n)};function n(t,n){n.value=t.normalize(`NFKD`).replace(/[^a-z0-9]/gi,``).slice(0,32),e=T(`Your cuts keep up to {count} letter (A to Z) or digit.`,`Your cuts keep up to {count} letters (A to Z) and digits.`,32),p(`cutWords`)(n.value)}let r=e=>P(e).then(()=>l({errorText:null}),i),J={get:()=>L().rules,set:t(`rules`)};function K(t){e=t,l()}let M;import(`./notifications.js`).catch(()=>null).then(e=>{M=e?.notificationSwitch(K),l()}),D({id:`settings`,title:_(`Settings`),body:function(){let{level:K,sorting:k,deck:S,speed:R,sound:W,cutWords:X,language:$}=L(),m=V.site.levels.map(e=>[e,U(e)]);return C`<div class="fields">
        ${q(J)} ${s(_(`Hank’s level`),m,K,t(`level`))}
        ${s(_(`Sorting`),na,k,p(`sorting`))}
        ${s(_(`Deck`),ra,S,p(`deck`))}
        ${s(_(`Speed`),ia,R,p(`speed`))} ${function(e){let t=V.site.languages.map(e=>[e,function(e){let[t,...n]=new Intl.DisplayNames(e,{type:`language`}).of(e)??e;return t.toLocaleUpperCase(e)+n.join(``)}(e)]),n=E(`language`,`Automatic`);return s(_(`Language`),[[``,n],...t],e,p(`language`))}($)}
        <div class="switches">${f(_(`Sound`),W,p(`sound`))} ${M?.()}</div>
        ${o(r)}
        ${d(_(`Your words in each cut`),`cut`,X,{change:n,placeholder:_(`To stir the shuffle`)})}
      </div>
      <p class="note" role="status">${e}</p>`},wide:!0,openChild:()=>H(J)})}export{tr as openChallenge,ar as openClub,sr as openHosting,t as openInvitation,cr as openJoining,ei as openLearn,n as openPlayMenu,r as openSettings};