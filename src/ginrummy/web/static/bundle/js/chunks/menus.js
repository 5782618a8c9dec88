import{$,$t as rr,C as di,Ct as aa,I as i,J,K,L,M,S as B,Tt as F,W,X as ee,at as e,bn as p,ct,dt as m,et,ft as A,gn as k,it,lt,mn as T,mt as ae,n as oe,nn as v,nt,pt as ce,r as le,rt,st as N,tt,ut,vt as b,w as de,wt as se,x as ue,xn as I,xt as re,zt as at}from"./common.js";import{_,markup as ot,ngettext as C,pgettext as w}from"../lib/i18n.js";import{C as st,S,_ as te,a as ie,b as ne,c,d,f,g,h,i as dt,l as en,m as tn,n as j,o as nn,p as rn,r as E,s,t as P,u,v as an,w as on,x,y}from"../pages/table/main.js";import{c as R,i as z,l,r as V}from"./run-action.js";const H=(e,t)=>s(_(`Clock`),it.map(e=>[e,ut(e)]),e,t),sn=[`standard`,`classic`,`oklahoma`],cn=[100,150,250],ln=[`knock_limit`,`gin_bonus`,`big_gin_bonus`,`undercut_bonus`,`game_bonus`,`shutout_bonus`,`line_bonus`],un=[[`next_dealer`,[`alternate`,`loser`,`winner`]],[`winner`,[`first`,`total`]]],U=e=>({...R.site.presets[e.preset??R.site.rules],...e}),D=e=>m(U(e),R.site.presets),G=({preset:e,target:t})=>({...e&&{preset:e},...t&&{target:t}}),dn=(e,t)=>[...new Set([...e,t])];function o(e){let t=U(e.get()),n=D(t).length;return I`
    ${s(_(`Rules`),dn(sn,t.preset).map(e=>[e,F(e)]),t.preset,t=>function(e,t){let n=e.get(),r=G({...n,preset:t}),i=D(n).map(e=>[e,n[e]]),J={...r,...Object.fromEntries(i)};e.set(J);let K=D(J).length;if(!K)return;let L=C(`You have set {count} house rule. It can apply on top of the {preset} rules too.`,`You have set {count} house rules. They can apply on top of the {preset} rules too.`,K,{preset:F(t)}),M=[{label:_(`Keep my house rules`)},{label:_(`No house rules`),press:()=>e.set(r)}];ne(_(`Keep your house rules?`),L,M,R.dialog)}(e,t))}
    ${s(_(`Game length`),dn(cn,t.target).map(e=>[e,ce(e)]),t.target,t=>e.set({...e.get(),target:t}))}
    <div class="field">
      <span>${_(`House rules`)}</span>
      <button
        type="button"
        class="button"
        aria-label=${_(`Change house rules`)}
        @click=${()=>q(e)}
      >
        ${n?C(`Change ({count} set)`,`Change ({count} set)`,n):_(`Change`)}
      </button>
    </div>
  `}function q(e){let t=t=>n=>e.set({...e.get(),[t]:n});function n(){e.set(G(e.get())),x()}let r=R.dialog;S({id:`house-rules`,title:_(`House rules`),body:function(){let r=U(e.get());return I`<div class="fields">
        ${ln.map(e=>{let n=e===`big_gin_bonus`?b(null):void 0,i={range:R.site.ranges[e],blank:n};return en(N[e],r[e],i,t(e))})}
        ${un.map(([e,n])=>s(N[e],n.map(e=>[e,b(e)]),r[e],t(e)))}
        ${f(N.oklahoma,r.oklahoma,t(`oklahoma`))}
      </div>
      <div class="buttons">
        <button class="button" @click=${n}>${_(`No house rules`)}</button>
        <button class="button primary" @click=${er}>${_(`Done`)}</button>
      </div>`},wide:!0,parent:r})}function er(){let e=document.querySelector(`.modal input[type=number]:invalid`);if(!(e instanceof HTMLInputElement))return x();e.checkValidity(),e.focus()}const tr=3*e;function nr(e){let t={name:``,rules:L().rules,clock:tr,watchable:!1,...e},n=e=>{Object.assign(t,e),l()},r={get:()=>t.rules,set:e=>n({rules:e})};function i({opponent:e}){let{player:n,clock:r,watchable:i}=t,J={rules:t.rules,move_seconds:r,watchable:i};return y(k(`/challenges`,{...n?{player:n}:{name:e},...J}))}let J={required:!0,change:e=>n({name:e})},K=()=>c(_(`Send the challenge`),i,I`<div class="fields">
          ${t.player?``:d(_(`Their account`),`opponent`,t.name,J)}
          ${o(r)} ${H(t.clock,e=>n({clock:e}))}
          ${f(_(`Others may watch`),t.watchable,e=>n({watchable:e}))}
        </div>
        <p class="quiet">
          ${A(t.clock)?_(`A slow game: you needn’t be here at the same time.`):_(`You both need to be here to play it.`)}
        </p>`),M=t.player?_(`Challenge {name}`,{name:v(t.name)}):_(`Challenge a player`);S({id:`challenge`,title:M,body:K,wide:!0,draft:t,openChild:()=>q(r)})}async function t({id:e,setup:t}){let n=t.name?ot(`Send this link to a friend. Or they can choose Join private, and type {name}.`,{name:I`<b translate="no">${t.name}</b>`}):_(`Send this link to a friend.`);a({id:`invitation`,title:_(`Invite players`)},await T(`/tables/${e}/invitation`),I`${n} ${re(R.site)}`)}async function ir({id:e}){let t=R.site.members_only?_(`Any member who opens this link can watch, but can’t see the cards that you hold.`):_(`Whoever opens this link can watch, but can’t see the cards that you hold.`);a({title:_(`Invite onlookers`)},await T(`/tables/${e}/invitation?watch=1`),t)}async function ar(){await i();let e=await k(`/handoffs`,{table:R.latest?.id,in_fragment:!0});at();let t=C(`Open this link there, and show it to nobody else. It works once, within {count} minute.`,`Open this link there, and show it to nobody else. It works once, within {count} minutes.`,Math.round(e.seconds/60));a({title:_(`Continue on another device`)},e,t)}function a(e,{url:t,qr:n,reach:r,note:i},J){let K=``;async function L(){let e=document.querySelector(`.link input`);K=await oe(e),l()}let M=()=>navigator.share({title:_(`Gin Rummy`),url:t}).catch(()=>{}),B=()=>I`<div class="link">
      <img src=${n} alt=${_(`The link as a QR code`)} />
      <div>
        <p>${J}</p>
        <input readonly aria-label=${_(`Link`)} .value=${t} />
        <div class="buttons">
          <button class="button primary" @click=${L}>${_(`Copy`)}</button>
          ${`share`in navigator?I`<button class="button" @click=${M}>${_(`Share`)}</button>`:``}
          <span role="status">${K}</span>
        </div>
        <p class=${r===`computer`?`problem`:`quiet`}>${i}</p>
      </div>
    </div>`;S({...e,body:B,wide:!0})}const or=()=>S({id:`club`,title:_(`Club`),body:sr,wide:!0}),sr=()=>I`<div class="play-options">
    ${u(_(`Challenge`),_(`a player by name`),()=>h(()=>nr()))}
    ${E(`/people`,_(`People`),_(`that you have played`))}
    ${E(`/events`,_(`Tournaments`),_(`yours, or a new one`))}
    ${E(`/watch`,_(`Watch`),_(`games in play`))} ${function(){let e=R.latest;return e?.status!==`playing`||!e.setup.watchable?p:u(_(`Invite onlookers`),_(`to this game`),()=>V(()=>ir(e)))}()}
  </div>`;function cr(e){let t={rules:L().rules,isPrivate:!0,watchable:!1,name:``,clock:void 0,ownName:void 0,...e},n=e=>{Object.assign(t,e),l()},r=()=>t.clock===void 0?t.isPrivate?null:60:t.clock,i=e=>n({clock:e,isPrivate:t.isPrivate||A(e)}),J=e=>n({isPrivate:e,clock:A(t.clock)?void 0:t.clock});async function K({name:e,table:n}){await j(e),await y(k(`/tables`,{opponent:`person`,rules:t.rules,private:t.isPrivate,name:n,watchable:t.watchable,move_seconds:r()}))}let M={get:()=>t.rules,set:e=>n({rules:e})};S({id:`host`,title:_(`Host table`),body:function(){return c(_(`Open the table`),K,I`<div class="fields">
          ${o(M)} ${H(r(),i)}
          ${P(e=>n({ownName:e}),t.ownName)}
          ${f(_(`Private`),t.isPrivate,J)}
          ${t.isPrivate?d(_(`Table name`),`table`,t.name,{change:e=>n({name:e})}):``}
          ${t.isPrivate?f(_(`Others may watch`),t.watchable,e=>n({watchable:e})):``}
        </div>
        <p class="quiet">
          ${t.isPrivate?_(`Only someone with its link or its name can sit down.`):_(`It goes on the public list, and anyone can sit down.`)}
        </p>`)},wide:!0,draft:t,openChild:()=>q(M)}),T(`/table-name`).then(({name:e})=>n({name:t.name||e}),z)}function lr(e={}){let t=t=>n=>{e[t]=n,l()};async function n({name:e,table:t}){await j(e);let n=await k(`/find`,{name:t});await(n.host_here&&ct(n,R.site)||n.seated?ur(n):dr(n))}let r={required:!0,autofocus:!0,change:t(`table`)};S({id:`join`,title:_(`Join private`),body:()=>c(_(`Join`),n,I`<p class="quiet">${_(`Ask your friend for the name of their table.`)}</p>
      ${d(_(`Table name`),`table`,e.table??``,r)}
      ${P(t(`name`),e.name)}`),draft:e})}const ur=({id:e})=>y(k(`/tables/${e}/join`)),dr=e=>S({title:_(`{name}’s table`,{name:v(e.host)}),body:()=>c(_(`Sit down`),()=>ur(e),nn(e)),parent:R.dialog}),ei=[[`/guide`,_(`Guide`),_(`rules and strategy`)],[`/puzzles`,_(`Puzzles`),_(`find the best move`)],[`/daily`,_(`Daily deal`),_(`same cards for all`)],[`/analysis`,_(`Analysis board`),_(`ask about any hand`)],[`/profile#grade`,_(`Your grade`),_(`how well you play`)]],Y=()=>S({id:`learn`,title:_(`Learn`),body:ti,wide:!0});function ti(){return I`<div class="play-options">
      ${u(_(`Tutorial`),_(`learn in five minutes`),()=>h(an))}
      ${ei.map(([e,t,n])=>E(e,t,n))}
    </div>
    ${f(_(`Tutor`),L().tutor,e=>M({tutor:e}))}
    <p class="quiet">
      ${_(`Where there are hints, the tutor stops you before a clear mistake. A game with the tutor, a hint or an undo is marked as helped.`)}
    </p>`}function ni(e){return e.setup.opponent===`bot`?e.played?3:4:J(e)?0:e.status===`waiting`?1:2}function ri(e){let{id:t,opponent:n,kept_for:r,dealt:i,scores:K}=e,L=r?_(`Waiting for {name}`,{name:v(r.name)}):_(`Waiting for a player`),M=nt(e),B=tt(e)??(M||null),F=[ii(e),i&&_(`{yours} to {theirs}`,{yours:K[0],theirs:K[1]}),B!==null&&de(B),M===0&&_(`They may claim it`)],W=i?_(`Your turn`):w(`table`,`Ready`);return Q(n??L,F.filter(Boolean).join(` · `),e.your_turn?Z(W,J(e)?`next`:`plain`):p,()=>X(t))}function ii({setup:e,seating:t,event:n}){return n?rr(n.name):t===`challenge`?w(`kind of game`,`Challenge`):t===`rematch`?w(`kind of game`,`Rematch`):e.practice?w(`kind of game`,`Practice`):e.daily?_(`Daily deal, {date}`,{date:le(e.daily)}):e.name?e.name:e.level?se(e.level):e.ranked?w(`kind of game`,`Ranked`):w(`kind of game`,`Public`)}function ai(e){let{title:t,text:n}=ue(e);return Q(t,n,Z(_(`See the terms`),`next`),()=>li(e.id))}function oi(e){let{title:t,text:n}=di(e);return Q(t,n,Z(w(`kind of game`,`Rematch`)),()=>X(e.previous))}function si(e){let{title:t,text:n}=B(e);return Q(t,n,Z(w(`game`,`Ended`),`plain`),()=>X(e.id))}function ci({id:e,host:t,host_kind:n,rules:r,move_seconds:i,yours:J}){let{presets:L}=R.site,M=`${ae(r,L)} · ${lt(i)}`,B=(e,r)=>Q(t,M,Z(e),r,ie(n));if(J)return B(w(`table`,`Yours`),()=>X(e));if(m(r,L).length)return B(_(`See rules`),()=>li(e));let F=K(i)?g:h;return B(_(`Join`),()=>F(()=>y(k(`/tables/${e}/join`))))}const li=e=>h(()=>on(`/t/${e}`)),X=e=>e===R.latest?.id?x():h(()=>te(e)),Z=(e,t=``)=>I`<span class="tag ${t}">${e}</span>`,Q=(e,t,n,r,i=p)=>I`<li>
    <button @click=${r}>
      <b class="name"><bdi translate="no">${e}</bdi>${i}</b>
      <small>${t}</small> ${n}
    </button>
  </li>`,ui=[[`/profile`,_(`Profile`)],[`/account`,_(`Account`)],[`/leaderboard`,_(`Leaderboard`)],[`/numbers`,_(`Numbers`)],[`/fair`,_(`Fair play`)]];async function n(){let e=null,t=!1,n=()=>{t=!0,l()},r={id:`menu`,title:w(`menu`,`Play`),body:()=>function(e){let{latest:t,site:n}=R,r=t?.status===`playing`&&t.view.upcard&&t.setup.counts.length>0;return I`<div class="menu">
    <div class="play-options">${function(){let e=e=>()=>h(e),t=_(`against {hank}`,{hank:aa(L().level)});return[[_(`New game`),t,rn],[_(`Play anyone`),_(`whoever is waiting`),()=>g(()=>y(k(`/anyone`).then(st)))],[_(`Host table`),_(`and invite a friend`),e(cr)],[_(`Join private`),_(`by the table’s name`),e(lr)],[_(`Ranked`),_(`play for a rating`),ea],[_(`Learn`),_(`tutorial and more`),Y]].map(([e,t,n],r)=>u(e,t,n,r===0))}()}</div>
    <div class="more">
      ${r?I`<button class="button" @click=${tn}>${_(`Resign`)}</button>`:``}
      ${n.player?.kind===`guest`?I`<button class="button" @click=${()=>V(ar)}>${_(`Continue on another device`)}</button>`:``}
    </div>
    <nav aria-label=${_(`More pages`)}>
      <button class="link-button" aria-haspopup="dialog" @click=${or}>${_(`Club`)}</button>
      ${ui.map(([e,t])=>I`<a href=${e} target=${dt()}>${t}</a>`)}
    </nav>
    <div class="lists">${e}</div>
  </div>`}(I`${function(e,t){let n=et().sort((e,t)=>ni(e)-ni(t)||W(e,t)),r=n.filter(({setup:e})=>e.opponent===`person`),i=$(),K=[...i.map(ai),...r.map(ri),...ee().map(oi),...rt().map(si),...n.slice(r.length).map(ri)];if(!K.length)return p;let L=i.length+n.filter(J).length,M=e?1/0:Math.max(5,L),B=C(`Show {count} more game`,`Show {count} more games`,K.length-M),F=K.length>M?[...K.slice(0,M),Q(B,``,p,t)]:K;return I`<h3>${_(`My games`)}</h3>
    <ul>
      ${F}
    </ul>`}(t,n)} ${function(e){let t=e&&C(`{count} person online`,`{count} people online`,e.online),n=[...e?.tables??[]].sort((e,t)=>Number(t.yours)-Number(e.yours));return I`<h3>${_(`Public tables`)} <small>${t}</small></h3>
    ${n.length?I`<ul>
            ${n.map(ci)}
          </ul>`:I`<p class="quiet">${_(e?`Nobody is waiting just now.`:`Looking…`)}</p>`}`}(e)}`),wide:!0};for(S(r);R.dialog===r;)document.hidden||(e=await T(`/lobby`).catch(()=>e),l()),await new Promise(e=>setTimeout(e,2500))}function ea(){if(R.site.player?.kind!==`account`)return h(ta);let{latest:e}=R;if(e?.setup.ranked&&[`waiting`,`playing`].includes(e.status))return x();let t=et().find(({setup:e,status:t})=>e.ranked&&t===`playing`);return t?h(()=>te(t.id)):g(()=>y(k(`/ranked`)))}function ta(){let e=_(`It takes a name and a password, and your games come with you.`);return ne(_(`Ranked games need an account`),e,[{label:_(`Sign up or sign in`),press:()=>location.assign(`/account?new&next=/%3Franked`)},{label:_(`Not now`)}])}const na=[[`melds`,_(`By melds`)],[`suit`,_(`By suit`)],[`rank`,_(`By rank`)],[`dragging`,_(`By dragging`)]],ra=[[`two-colour`,_(`Two-colour`)],[`four-colour`,_(`Four-colour`)],[`large-print`,_(`Large print`)],[`large-print-four-colour`,_(`Large, four-colour`)]],ia=[[`relaxed`,w(`speed`,`Relaxed`)],[`normal`,w(`speed`,`Normal`)],[`fast`,w(`speed`,`Fast`)],[`instant`,w(`speed`,`Instant`)]],O=e=>t=>M({[e]:t});function r(){let e=``,t=t=>n=>{e=_(`This applies from the next game.`),O(t)(n)};function n(t,n){n.value=t.normalize(`NFKD`).replace(/[^a-z0-9]/gi,``).slice(0,32),e=C(`Your cuts keep up to {count} letter (A to Z) or digit.`,`Your cuts keep up to {count} letters (A to Z) and digits.`,32),O(`cutWords`)(n.value)}let r=e=>j(e).then(()=>l({errorText:null}),z),i={get:()=>L().rules,set:t(`rules`)};function J(t){e=t,l()}let K;import(`./notifications.js`).catch(()=>null).then(e=>{K=e?.notificationSwitch(J),l()}),S({id:`settings`,title:_(`Settings`),body:function(){let{level:J,sorting:M,deck:B,speed:F,sound:W,cutWords:ee,language:$}=L(),p=R.site.levels.map(e=>[e,se(e)]);return I`<div class="fields">
        ${o(i)} ${s(_(`Hank’s level`),p,J,t(`level`))}
        ${s(_(`Sorting`),na,M,O(`sorting`))}
        ${s(_(`Deck`),ra,B,O(`deck`))}
        ${s(_(`Speed`),ia,F,O(`speed`))} ${function(e){let t=R.site.languages.map(e=>[e,function(e){let[t,...n]=new Intl.DisplayNames(e,{type:`language`}).of(e)??e;return t.toLocaleUpperCase(e)+n.join(``)}(e)]),n=w(`language`,`Automatic`);return s(_(`Language`),[[``,n],...t],e,O(`language`))}($)}
        <div class="switches">${f(_(`Sound`),W,O(`sound`))} ${K?.()}</div>
        ${P(r)}
        ${d(_(`Your words in each cut`),`cut`,ee,{change:n,placeholder:_(`To stir the shuffle`)})}
      </div>
      <p class="note" role="status">${e}</p>`},wide:!0,openChild:()=>q(i)})}export{nr as openChallenge,or as openClub,cr as openHosting,t as openInvitation,lr as openJoining,Y as openLearn,n as openPlayMenu,r as openSettings};