import{Cn as k,Dt as ir,E as ea,Et as oa,G as i,J,K,L,N,Ot as B,Q,R,T,Vt as ee,X,_n as m,_t as te,at,dt,ft as ie,gt as ae,ht as j,in as A,it,lt,mt as ce,n as le,nt,ot,pt as et,r as oe,rt,st as e,tn,tt,ut as v,w as ne,wn as O,wt as de,x as st,xt as E,yn as P}from"./common.js";import{_,markup as ct,ngettext as C,pgettext as w}from"../lib/i18n.js";import{C as se,S,_ as ut,a as re,b,c,d,f,g,h,i as en,l as ue,m as nn,n as M,o as rn,p as an,r as D,s,t as F,u,v as on,w as sn,x,y}from"../pages/table/main.js";import{c as z,i as cn,l,r as ln}from"./run-action.js";const un=(e,t)=>s(_(`Clock`),ot.map(e=>[e,et(e)]),e,t),dn=[`standard`,`classic`,`oklahoma`],er=[100,150,250],tr=[`knock_limit`,`gin_bonus`,`big_gin_bonus`,`undercut_bonus`,`game_bonus`,`shutout_bonus`,`line_bonus`],V=e=>({...z.site.presets[e.preset??z.site.rules],...e}),H=e=>ce(V(e),z.site.presets),U=({preset:e,target:t})=>({...e&&{preset:e},...t&&{target:t}}),W=(e,t)=>[...new Set([...e,t])];function G(e){let t=V(e.get()),n=H(t).length;return O`
    ${s(_(`Rules`),W(dn,t.preset).map(e=>[e,B(e)]),t.preset,t=>function(e,t){let n=e.get(),r=U({...n,preset:t}),i=H(n).map(e=>[e,n[e]]),J={...r,...Object.fromEntries(i)};e.set(J);let K=H(J).length;if(!K)return;let L=C(`You have set {count} house rule. It can apply on top of the {preset} rules too.`,`You have set {count} house rules. They can apply on top of the {preset} rules too.`,K,{preset:B(t)}),N=[{label:_(`Keep my house rules`)},{label:_(`No house rules`),press:()=>e.set(r)}];b(_(`Keep your house rules?`),L,N,z.dialog)}(e,t))}
    ${s(_(`Game length`),W(er,t.target).map(e=>[e,ae(e)]),t.target,t=>e.set({...e.get(),target:t}))}
    <div class="field">
      <span>${_(`House rules`)}</span>
      <button
        type="button"
        class="button"
        aria-label=${_(`Change house rules`)}
        @click=${()=>o(e)}
      >
        ${n?C(`Change ({count} set)`,`Change ({count} set)`,n):_(`Change`)}
      </button>
    </div>
  `}function o(e){let t=t=>n=>e.set({...e.get(),[t]:n});function n(){e.set(U(e.get())),x()}let r=z.dialog;S({id:`house-rules`,title:_(`House rules`),body:function(){let r=V(e.get());return O`<div class="fields">
        ${tr.map(e=>{let n=e===`big_gin_bonus`?E(null):void 0,i={range:z.site.ranges[e],blank:n};return ue(v[e],r[e],i,t(e))})}
        ${lt.map(([e,n])=>s(v[e],n.map(e=>[e,E(e)]),r[e],t(e)))}
        ${f(v.oklahoma,r.oklahoma,t(`oklahoma`))}
      </div>
      <div class="buttons">
        <button class="button" @click=${n}>${_(`No house rules`)}</button>
        <button class="button primary" @click=${nr}>${_(`Done`)}</button>
      </div>`},wide:!0,parent:r})}function nr(){let e=document.querySelector(`.modal input[type=number]:invalid`);if(!(e instanceof HTMLInputElement))return x();e.checkValidity(),e.focus()}const rr=3*e;function q(e){let t={name:``,rules:R().rules,clock:rr,watchable:!1,...e},n=e=>{Object.assign(t,e),l()},r={get:()=>t.rules,set:e=>n({rules:e})};function i({opponent:e}){let{player:n,clock:r,watchable:i}=t,J={rules:t.rules,move_seconds:r,watchable:i};return y(P(`/challenges`,{...n?{player:n}:{name:e},...J}))}let J={required:!0,change:e=>n({name:e})},K=()=>c(_(`Send the challenge`),i,O`<div class="fields">
          ${t.player?``:d(_(`Their account`),`opponent`,t.name,J)}
          ${G(r)} ${un(t.clock,e=>n({clock:e}))}
          ${f(_(`Others may watch`),t.watchable,e=>n({watchable:e}))}
        </div>
        <p class="quiet">
          ${j(t.clock)?_(`A slow game: you needn’t be here at the same time.`):_(`You both need to be here to play it.`)}
        </p>`),L=t.player?_(`Challenge {name}`,{name:A(t.name)}):_(`Challenge a player`);S({id:`challenge`,title:L,body:K,wide:!0,draft:t,openChild:()=>o(r)})}async function t({id:e,setup:t}){let n=t.name?ct(`Send this link to a friend. Or they can choose Join private, and type {name}.`,{name:O`<b translate="no">${t.name}</b>`}):_(`Send this link to a friend.`);a({id:`invitation`,title:_(`Invite players`)},await m(`/tables/${e}/invitation`),O`${n} ${de(z.site)}`)}async function ar({id:e}){let t=z.site.members_only?_(`Any member who opens this link can watch, but can’t see the cards that you hold.`):_(`Whoever opens this link can watch, but can’t see the cards that you hold.`);a({title:_(`Invite onlookers`)},await m(`/tables/${e}/invitation?watch=1`),t)}async function or(){await L();let e=await P(`/handoffs`,{table:z.latest?.id,in_fragment:!0});ee();let t=C(`Open this link there, and show it to nobody else. It works once, within {count} minute.`,`Open this link there, and show it to nobody else. It works once, within {count} minutes.`,Math.round(e.seconds/60));a({title:_(`Continue on another device`)},e,t)}function a(e,{url:t,qr:n,reach:r,note:i},J){let K=``;async function L(){let e=document.querySelector(`.link input`);K=await le(e),l()}let N=()=>navigator.share({title:_(`Gin Rummy`),url:t}).catch(()=>{}),B=()=>O`<div class="link">
      <img src=${n} alt=${_(`The link as a QR code`)} />
      <div>
        <p>${J}</p>
        <input readonly aria-label=${_(`Link`)} .value=${t} />
        <div class="buttons">
          <button class="button primary" @click=${L}>${_(`Copy`)}</button>
          ${`share`in navigator?O`<button class="button" @click=${N}>${_(`Share`)}</button>`:``}
          <span role="status">${K}</span>
        </div>
        <p class=${r===`computer`?`problem`:`quiet`}>${i}</p>
      </div>
    </div>`;S({...e,body:B,wide:!0})}const sr=()=>S({id:`club`,title:_(`Club`),body:cr,wide:!0}),cr=()=>O`<div class="play-options">
    ${u(_(`Challenge`),_(`a player by name`),()=>h(()=>q()))}
    ${D(`/people`,_(`People`),_(`that you have played`))}
    ${D(`/events`,_(`Tournaments`),_(`yours, or a new one`))}
    ${D(`/watch`,_(`Watch`),_(`games in play`))} ${function(){let e=z.latest;return e?.status!==`playing`||!e.setup.watchable?k:u(_(`Invite onlookers`),_(`to this game`),()=>ln(()=>ar(e)))}()}
  </div>`;function lr(e){let t={rules:R().rules,isPrivate:!0,watchable:!1,name:``,clock:void 0,ownName:void 0,...e},n=e=>{Object.assign(t,e),l()},r=()=>t.clock===void 0?t.isPrivate?null:60:t.clock,i=e=>n({clock:e,isPrivate:t.isPrivate||j(e)}),J=e=>n({isPrivate:e,clock:j(t.clock)?void 0:t.clock});async function K({name:e,table:n}){await M(e),await y(P(`/tables`,{opponent:`person`,rules:t.rules,private:t.isPrivate,name:n,watchable:t.watchable,move_seconds:r()}))}let L={get:()=>t.rules,set:e=>n({rules:e})};S({id:`host`,title:_(`Host table`),body:function(){return c(_(`Open the table`),K,O`<div class="fields">
          ${G(L)} ${un(r(),i)}
          ${F(e=>n({ownName:e}),t.ownName)}
          ${f(_(`Private`),t.isPrivate,J)}
          ${t.isPrivate?d(_(`Table name`),`table`,t.name,{change:e=>n({name:e})}):``}
          ${t.isPrivate?f(_(`Others may watch`),t.watchable,e=>n({watchable:e})):``}
        </div>
        <p class="quiet">
          ${t.isPrivate?_(`Only someone with its link or its name can sit down.`):_(`It goes on the public list, and anyone can sit down.`)}
        </p>`)},wide:!0,draft:t,openChild:()=>o(L)}),m(`/table-name`).then(({name:e})=>n({name:t.name||e}),cn)}function ur(e={}){let t=t=>n=>{e[t]=n,l()};async function n({name:e,table:t}){await M(e);let n=await P(`/find`,{name:t});await(n.host_here&&dt(n,z.site)||n.seated?dr(n):ei(n))}let r={required:!0,autofocus:!0,change:t(`table`)};S({id:`join`,title:_(`Join private`),body:()=>c(_(`Join`),n,O`<p class="quiet">${_(`Ask your friend for the name of their table.`)}</p>
      ${d(_(`Table name`),`table`,e.table??``,r)}
      ${F(t(`name`),e.name)}`),draft:e})}const dr=({id:e})=>y(P(`/tables/${e}/join`)),ei=e=>S({title:_(`{name}’s table`,{name:A(e.host)}),body:()=>c(_(`Sit down`),()=>dr(e),rn(e)),parent:z.dialog}),ti=[[`/guide`,_(`Guide`),_(`rules and strategy`)],[`/puzzles`,_(`Puzzles`),_(`find the best move`)],[`/daily`,_(`Daily deal`),_(`same cards for all`)],[`/analysis`,_(`Analysis board`),_(`ask about any hand`)],[`/profile#grade`,_(`Your grade`),_(`how well you play`)]],ni=()=>S({id:`learn`,title:_(`Learn`),body:ri,wide:!0});function ri(){return O`<div class="play-options">
      ${u(_(`Tutorial`),_(`learn in five minutes`),()=>h(on))}
      ${ti.map(([e,t,n])=>D(e,t,n))}
    </div>
    ${f(_(`Tutor`),R().tutor,e=>N({tutor:e}))}
    <p class="quiet">
      ${_(`Where there are hints, the tutor stops you before a clear mistake. A game with the tutor, a hint, an undo or the analysis board is marked as helped.`)}
    </p>`}function ii(e){return e.setup.opponent===`bot`?e.played?3:4:X(e)?0:e.status===`waiting`?1:2}function ai(e){let{id:t,opponent:n,kept_for:r,dealt:i,scores:J}=e,L=r?_(`Waiting for {name}`,{name:A(r.name)}):_(`Waiting for a player`),N=rt(e),B=K(e)??it(e),Q=[oi(e),i&&_(`{yours} to {theirs}`,{yours:J[0],theirs:J[1]}),B&&st(B),N===0&&_(`They may claim it`)],R=i?_(`Your turn`):w(`table`,`Ready`);return I(n??L,Q.filter(Boolean).join(` · `),e.your_turn?Z(R,X(e)?`next`:`plain`):k,()=>p(t))}function oi({setup:e,seating:t,event:n}){return n?tn(n.name):t===`challenge`?w(`kind of game`,`Challenge`):t===`rematch`?w(`kind of game`,`Rematch`):e.practice?w(`kind of game`,`Practice`):e.daily?_(`Daily deal, {date}`,{date:oe(e.daily)}):e.name?e.name:e.level?ir(e.level):e.ranked?w(`kind of game`,`Ranked`):w(`kind of game`,`Public`)}function si(e){let{title:t,text:n}=ne(e);return I(t,n,Z(_(`See the terms`),`next`),()=>Y(e.id))}function ci(e){let{title:t,text:n}=ea(e);return I(t,n,Z(w(`kind of game`,`Rematch`)),()=>p(e.previous))}function li(e){let{title:t,text:n}=T(e);return I(t,n,Z(w(`game`,`Ended`),`plain`),()=>p(e.id))}function ui({id:e,host:t,host_kind:n,rules:r,move_seconds:i,yours:K}){let{presets:L}=z.site,N=`${te(r,L)} · ${ie(i)}`,B=(e,r)=>I(t,N,Z(e),r,re(n));if(K)return B(w(`table`,`Yours`),()=>p(e));if(ce(r,L).length)return B(_(`See rules`),()=>Y(e));let Q=J(i)?g:h;return B(_(`Join`),()=>Q(()=>y(P(`/tables/${e}/join`))))}const Y=e=>h(()=>sn(`/t/${e}`)),p=e=>e===z.latest?.id?x():h(()=>ut(e)),Z=(e,t=``)=>O`<span class="tag ${t}">${e}</span>`,I=(e,t,n,r,i=k)=>O`<li>
    <button @click=${r}>
      <b class="name"><bdi translate="no">${e}</bdi>${i}</b>
      <small>${t}</small> ${n}
    </button>
  </li>`,di=[[`/profile`,_(`Profile`)],[`/account`,_(`Account`)],[`/leaderboard`,_(`Leaderboard`)],[`/numbers`,_(`Numbers`)],[`/fair`,_(`Fair play`)]];async function n(){let e=null,t=!1,n=()=>{t=!0,l()},r={id:`menu`,title:w(`menu`,`Play`),body:()=>function(e){let{latest:t,site:n}=z,r=t?.status===`playing`&&t.view.upcard&&t.setup.counts.length>0;return O`<div class="menu">
    <div class="play-options">${function(){let e=e=>()=>h(e),t=_(`against {hank}`,{hank:oa(R().level)});return[[_(`New game`),t,an],[_(`Play anyone`),_(`whoever is waiting`),()=>g(()=>y(P(`/anyone`).then(se)))],[_(`Host table`),_(`and invite a friend`),e(lr)],[_(`Join private`),_(`by the table’s name`),e(ur)],[_(`Ranked`),_(`play for a rating`),ta],[_(`Learn`),_(`tutorial and more`),ni]].map(([e,t,n],r)=>u(e,t,n,r===0))}()}</div>
    <div class="more">
      ${r?O`<button class="button" @click=${nn}>${_(`Resign`)}</button>`:``}
      ${n.player?.kind===`guest`?O`<button class="button" @click=${()=>ln(or)}>${_(`Continue on another device`)}</button>`:``}
    </div>
    <nav aria-label=${_(`More pages`)}>
      <button class="link-button" aria-haspopup="dialog" @click=${sr}>${_(`Club`)}</button>
      ${di.map(([e,t])=>O`<a href=${e} target=${en()}>${t}</a>`)}
    </nav>
    <div class="lists">${e}</div>
  </div>`}(O`${function(e,t){let n=nt().sort((e,t)=>ii(e)-ii(t)||i(e,t)),r=n.filter(({setup:e})=>e.opponent===`person`),J=tt(),K=[...J.map(si),...r.map(ai),...Q().map(ci),...at().map(li),...n.slice(r.length).map(ai)];if(!K.length)return k;let L=J.length+n.filter(X).length,N=e?1/0:Math.max(5,L),B=C(`Show {count} more game`,`Show {count} more games`,K.length-N),R=K.length>N?[...K.slice(0,N),I(B,``,k,t)]:K;return O`<h3>${_(`My games`)}</h3>
    <ul>
      ${R}
    </ul>`}(t,n)} ${function(e){let t=e&&C(`{count} person online`,`{count} people online`,e.online),n=[...e?.tables??[]].sort((e,t)=>Number(t.yours)-Number(e.yours));return O`<h3>${_(`Public tables`)} <small>${t}</small></h3>
    ${n.length?O`<ul>
            ${n.map(ui)}
          </ul>`:O`<p class="quiet">${_(e?`Nobody is waiting just now.`:`Looking…`)}</p>`}`}(e)}`),wide:!0};for(S(r);z.dialog===r;)document.hidden||(e=await m(`/lobby`).catch(()=>e),l()),await new Promise(e=>setTimeout(e,2500))}function ta(){if(z.site.player?.kind!==`account`)return h(na);let{latest:e}=z;if(e?.setup.ranked&&[`waiting`,`playing`].includes(e.status))return x();let t=nt().find(({setup:e,status:t})=>e.ranked&&t===`playing`);return t?h(()=>ut(t.id)):g(()=>y(P(`/ranked`)))}function na(){let e=_(`It takes a name and a password, and your games come with you.`);return b(_(`Ranked games need an account`),e,[{label:_(`Sign up or sign in`),press:()=>location.assign(`/account?new&next=/%3Franked`)},{label:_(`Not now`)}])}const ra=[[`melds`,_(`By melds`)],[`suit`,_(`By suit`)],[`rank`,_(`By rank`)],[`dragging`,_(`By dragging`)]],ia=[[`two-colour`,_(`Two-colour`)],[`four-colour`,_(`Four-colour`)],[`large-print`,_(`Large print`)],[`large-print-four-colour`,_(`Large, four-colour`)]],aa=[[`relaxed`,w(`speed`,`Relaxed`)],[`normal`,w(`speed`,`Normal`)],[`fast`,w(`speed`,`Fast`)],[`instant`,w(`speed`,`Instant`)]],$=e=>t=>N({[e]:t});function r(){let e=``,t=t=>n=>{e=_(`This applies from the next game.`),$(t)(n)};function n(t,n){n.value=t.normalize(`NFKD`).replace(/[^a-z0-9]/gi,``).slice(0,32),e=C(`Your cuts keep up to {count} letter (A to Z) or digit.`,`Your cuts keep up to {count} letters (A to Z) and digits.`,32),$(`cutWords`)(n.value)}let r=e=>M(e).then(()=>l({errorText:null}),cn),i={get:()=>R().rules,set:t(`rules`)};function J(t){e=t,l()}let K;import(`./notifications.js`).catch(()=>null).then(e=>{K=e?.notificationSwitch(J),l()}),S({id:`settings`,title:_(`Settings`),body:function(){let{level:J,sorting:L,deck:N,speed:B,sound:Q,cutWords:T,language:ee}=R(),X=z.site.levels.map(e=>[e,ir(e)]);return O`<div class="fields">
        ${G(i)} ${s(_(`Hank’s level`),X,J,t(`level`))}
        ${s(_(`Sorting`),ra,L,$(`sorting`))}
        ${s(_(`Deck`),ia,N,$(`deck`))}
        ${s(_(`Speed`),aa,B,$(`speed`))} ${function(e){let t=z.site.languages.map(e=>[e,function(e){let[t,...n]=new Intl.DisplayNames(e,{type:`language`}).of(e)??e;return t.toLocaleUpperCase(e)+n.join(``)}(e)]),n=w(`language`,`Automatic`);return s(_(`Language`),[[``,n],...t],e,$(`language`))}(ee)}
        <div class="switches">${f(_(`Sound`),Q,$(`sound`))} ${K?.()}</div>
        ${F(r)}
        ${d(_(`Your words in each cut`),`cut`,T,{change:n,placeholder:_(`To stir the shuffle`)})}
      </div>
      <p class="note" role="status">${e}</p>`},wide:!0,openChild:()=>o(i)})}export{q as openChallenge,sr as openClub,lr as openHosting,t as openInvitation,ur as openJoining,ni as openLearn,n as openPlayMenu,r as openSettings};