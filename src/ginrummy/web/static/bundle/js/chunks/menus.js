import{At as V,Ct as ar,E as ra,En as $,Et as i,J,K,Ot as L,P,Q,R,T,Tn as M,Ut as p,X as ee,_t as m,at,ct,dt,et,ft as A,gt as N,ht as ae,it as w,kt as v,lt as e,mt as oe,n as se,on as k,ot,pt as le,q as ue,r as de,rn,rt,st,vt as tt,w as it,x as te,xn as B,yn as D,yt as ce,z}from"./common.js";import{_,markup as nt,ngettext as j,pgettext as E}from"../lib/i18n.js";import{C as ne,S,_ as O,a as lt,b,c,d,f,g,h,i as ut,l as re,m as en,n as F,o as tn,p as nn,r as I,s,t as C,u,v as ie,w as an,x,y}from"../pages/table/main.js";import{c as H,i as on,l,r as sn}from"./run-action.js";const cn=(e,t)=>s(_(`Clock`),ct.map(e=>[e,ae(e)]),e,t),ln=[`standard`,`classic`,`oklahoma`],un=[100,150,250],dn=[`knock_limit`,`gin_bonus`,`big_gin_bonus`,`undercut_bonus`,`game_bonus`,`shutout_bonus`,`line_bonus`],W=e=>({...H.site.presets[e.preset??H.site.rules],...e}),G=e=>N(W(e),H.site.presets),er=({preset:e,target:t})=>({...e&&{preset:e},...t&&{target:t}}),tr=(e,t)=>[...new Set([...e,t])];function o(e){let t=W(e.get()),n=G(t).length;return $`
    ${s(_(`Rules`),tr(ln,t.preset).map(e=>[e,V(e)]),t.preset,t=>function(e,t){let n=e.get(),r=er({...n,preset:t}),i=G(n).map(e=>[e,n[e]]),J={...r,...Object.fromEntries(i)};e.set(J);let K=G(J).length;if(!K)return;let L=j(`You have set {count} house rule. It can apply on top of the {preset} rules too.`,`You have set {count} house rules. They can apply on top of the {preset} rules too.`,K,{preset:V(t)}),P=[{label:_(`Keep my house rules`)},{label:_(`No house rules`),press:()=>e.set(r)}];b(_(`Keep your house rules?`),L,P,H.dialog)}(e,t))}
    ${s(_(`Game length`),tr(un,t.target).map(e=>[e,tt(e)]),t.target,t=>e.set({...e.get(),target:t}))}
    <div class="field">
      <span>${_(`House rules`)}</span>
      <button
        type="button"
        class="button"
        aria-label=${_(`Change house rules`)}
        @click=${()=>q(e)}
      >
        ${n?j(`Change ({count} set)`,`Change ({count} set)`,n):_(`Change`)}
      </button>
    </div>
  `}function q(e){let t=t=>n=>e.set({...e.get(),[t]:n});function n(){e.set(er(e.get())),x()}let r=H.dialog;S({id:`house-rules`,title:_(`House rules`),body:function(){let r=W(e.get());return $`<div class="fields">
        ${dn.map(e=>{let n=e===`big_gin_bonus`?ar(null):void 0,i={range:H.site.ranges[e],blank:n};return re(A[e],r[e],i,t(e))})}
        ${dt.map(([e,n])=>s(A[e],n.map(e=>[e,ar(e)]),r[e],t(e)))}
        ${f(A.oklahoma,r.oklahoma,t(`oklahoma`))}
      </div>
      <div class="buttons">
        <button class="button" @click=${n}>${_(`No house rules`)}</button>
        <button class="button primary" @click=${nr}>${_(`Done`)}</button>
      </div>`},wide:!0,parent:r})}function nr(){let e=document.querySelector(`.modal input[type=number]:invalid`);if(!(e instanceof HTMLInputElement))return x();e.checkValidity(),e.focus()}const rr=3*e;function ir(e){let t={name:``,rules:z().rules,clock:rr,watchable:!1,...e},n=e=>{Object.assign(t,e),l()},r={get:()=>t.rules,set:e=>n({rules:e})};function i({opponent:e}){let{player:n,clock:r,watchable:i}=t,J={rules:t.rules,move_seconds:r,watchable:i};return y(B(`/challenges`,{...n?{player:n}:{name:e},...J}))}let J={required:!0,change:e=>n({name:e})},K=()=>c(_(`Send the challenge`),i,$`<div class="fields">
          ${t.player?``:d(_(`Their account`),`opponent`,t.name,J)}
          ${o(r)} ${cn(t.clock,e=>n({clock:e}))}
          ${f(_(`Others may watch`),t.watchable,e=>n({watchable:e}))}
        </div>
        <p class="quiet">
          ${m(t.clock)?_(`A slow game: you needn’t be here at the same time.`):_(`You both need to be here to play it.`)}
        </p>`),L=t.player?_(`Challenge {name}`,{name:k(t.name)}):_(`Challenge a player`);S({id:`challenge`,title:L,body:K,wide:!0,draft:t,openChild:()=>q(r)})}async function t({id:e,setup:t}){let n=t.name?nt(`Send this link to a friend. Or they can choose Join private, and type {name}.`,{name:$`<b translate="no">${t.name}</b>`}):_(`Send this link to a friend.`);a({id:`invitation`,title:_(`Invite players`)},await D(`/tables/${e}/invitation`),$`${n} ${i(H.site)}`)}async function or({id:e}){let t=H.site.members_only?_(`Any member who opens this link can watch, but can’t see the cards that you hold.`):_(`Whoever opens this link can watch, but can’t see the cards that you hold.`);a({title:_(`Invite onlookers`)},await D(`/tables/${e}/invitation?watch=1`),t)}async function sr(){await R();let e=await B(`/handoffs`,{table:H.latest?.id,in_fragment:!0});p();let t=j(`Open this link there, and show it to nobody else. It works once, within {count} minute.`,`Open this link there, and show it to nobody else. It works once, within {count} minutes.`,Math.round(e.seconds/60));a({title:_(`Continue on another device`)},e,t)}function a(e,{url:t,qr:n,reach:r,note:i},J){let K=``;async function L(){let e=document.querySelector(`.link input`);K=await se(e),l()}let P=()=>navigator.share({title:_(`Gin Rummy`),url:t}).catch(()=>{}),Q=()=>$`<div class="link">
      <img src=${n} alt=${_(`The link as a QR code`)} />
      <div>
        <p>${J}</p>
        <input readonly aria-label=${_(`Link`)} .value=${t} />
        <div class="buttons">
          <button class="button primary" @click=${L}>${_(`Copy`)}</button>
          ${`share`in navigator?$`<button class="button" @click=${P}>${_(`Share`)}</button>`:``}
          <span role="status">${K}</span>
        </div>
        <p class=${r===`computer`?`problem`:`quiet`}>${i}</p>
      </div>
    </div>`;S({...e,body:Q,wide:!0})}const cr=()=>S({id:`club`,title:_(`Club`),body:lr,wide:!0}),lr=()=>$`<div class="play-options">
    ${u(_(`Challenge`),_(`a player by name`),()=>h(()=>ir()))}
    ${I(`/people`,_(`People`),_(`that you have played`))}
    ${I(`/events`,_(`Tournaments`),_(`yours, or a new one`))}
    ${I(`/watch`,_(`Watch`),_(`games in play`))} ${function(){let e=H.latest;return e?.status!==`playing`||!e.setup.watchable?M:u(_(`Invite onlookers`),_(`to this game`),()=>sn(()=>or(e)))}()}
  </div>`;function ur(e){let t={rules:z().rules,isPrivate:!0,watchable:!1,name:``,clock:void 0,ownName:void 0,...e},n=e=>{Object.assign(t,e),l()},r=()=>t.clock===void 0?t.isPrivate?null:60:t.clock,i=e=>n({clock:e,isPrivate:t.isPrivate||m(e)}),J=e=>n({isPrivate:e,clock:m(t.clock)?void 0:t.clock});async function K({name:e,table:n}){await F(e),await y(B(`/tables`,{opponent:`person`,rules:t.rules,private:t.isPrivate,name:n,watchable:t.watchable,move_seconds:r()}))}let L={get:()=>t.rules,set:e=>n({rules:e})};S({id:`host`,title:_(`Host table`),body:function(){return c(_(`Open the table`),K,$`<div class="fields">
          ${o(L)} ${cn(r(),i)}
          ${C(e=>n({ownName:e}),t.ownName)}
          ${f(_(`Private`),t.isPrivate,J)}
          ${t.isPrivate?d(_(`Table name`),`table`,t.name,{change:e=>n({name:e})}):``}
          ${t.isPrivate?f(_(`Others may watch`),t.watchable,e=>n({watchable:e})):``}
        </div>
        <p class="quiet">
          ${t.isPrivate?_(`Only someone with its link or its name can sit down.`):_(`It goes on the public list, and anyone can sit down.`)}
        </p>`)},wide:!0,draft:t,openChild:()=>q(L)}),D(`/table-name`).then(({name:e})=>n({name:t.name||e}),on)}function dr(e={}){let t=t=>n=>{e[t]=n,l()};async function n({name:e,table:t}){await F(e);let n=await B(`/find`,{name:t});await(n.host_here&&le(n,H.site)||n.seated?ei(n):ti(n))}let r={required:!0,autofocus:!0,change:t(`table`)};S({id:`join`,title:_(`Join private`),body:()=>c(_(`Join`),n,$`<p class="quiet">${_(`Ask your friend for the name of their table.`)}</p>
      ${d(_(`Table name`),`table`,e.table??``,r)}
      ${C(t(`name`),e.name)}`),draft:e})}const ei=({id:e})=>y(B(`/tables/${e}/join`)),ti=e=>S({title:_(`{name}’s table`,{name:k(e.host)}),body:()=>c(_(`Sit down`),()=>ei(e),tn(e)),parent:H.dialog}),ni=[[`/guide`,_(`Guide`),_(`rules and strategy`)],[`/puzzles`,_(`Puzzles`),_(`find the best move`)],[`/daily`,_(`Daily deal`),_(`same cards for all`)],[`/analysis`,_(`Analysis board`),_(`ask about any hand`)],[`/profile#grade`,_(`Your grade`),_(`how well you play`)]],ri=()=>S({id:`learn`,title:_(`Learn`),body:ii,wide:!0});function ii(){return $`<div class="play-options">
      ${u(_(`Tutorial`),_(`learn in five minutes`),()=>h(ie))}
      ${ni.map(([e,t,n])=>I(e,t,n))}
    </div>
    ${f(_(`Tutor`),z().tutor,e=>P({tutor:e}))}
    <p class="quiet">
      ${_(`Where there are hints, the tutor stops you before a clear mistake. A game with the tutor, a hint, an undo or the analysis board is marked as helped.`)}
    </p>`}function ai(e){return e.setup.opponent===`bot`?e.played?3:4:Q(e)?0:e.status===`waiting`?1:2}function oi(e){let{id:t,opponent:n,kept_for:r,dealt:i,scores:J}=e,K=r?_(`Waiting for {name}`,{name:k(r.name)}):_(`Waiting for a player`),L=at(e),P=ue(e)??ot(e),R=[si(e),i&&_(`{yours} to {theirs}`,{yours:J[0],theirs:J[1]}),P&&te(P),L===0&&_(`They may claim it`)],T=i?_(`Your turn`):E(`table`,`Ready`);return Z(n??K,R.filter(Boolean).join(` · `),e.your_turn?X(T,Q(e)?`next`:`plain`):M,()=>Y(t))}function si({setup:e,seating:t,event:n}){return n?rn(n.name):t===`challenge`?E(`kind of game`,`Challenge`):t===`rematch`?E(`kind of game`,`Rematch`):e.practice?E(`kind of game`,`Practice`):e.daily?_(`Daily deal, {date}`,{date:de(e.daily)}):e.name?e.name:e.level?v(e.level):e.ranked?E(`kind of game`,`Ranked`):E(`kind of game`,`Public`)}function ci(e){let{title:t,text:n}=it(e);return Z(t,n,X(_(`See the terms`),`next`),()=>ta(e.id))}function li(e){let{title:t,text:n}=ra(e);return Z(t,n,X(E(`kind of game`,`Rematch`)),()=>Y(e.previous))}function ui(e){let{title:t,text:n}=T(e);return Z(t,n,X(E(`game`,`Ended`),`plain`),()=>Y(e.id))}function di({id:e,opponent:t}){let n=()=>b(_(`Damaged game`),_(`The site’s copy of this game is damaged, so it can’t go on. Nobody wins or loses it.`),[{label:_(`Keep it in my list`)},{label:_(`Remove it`),press:()=>B(`/tables/${e}/dismiss`)}]),r=_(`This game can’t be opened`);return Z(t??_(`Damaged game`),r,X(E(`game`,`Damaged`),`plain`),n)}function ea({id:e,host:t,host_kind:n,rules:r,move_seconds:i,yours:J}){let{presets:K}=H.site,L=`${ce(r,K)} · ${oe(i)}`,P=(e,r)=>Z(t,L,X(e),r,lt(n));if(J)return P(E(`table`,`Yours`),()=>Y(e));if(N(r,K).length)return P(_(`See rules`),()=>ta(e));let Q=ee(i)?g:h;return P(_(`Join`),()=>Q(()=>y(B(`/tables/${e}/join`))))}const ta=e=>h(()=>an(`/t/${e}`)),Y=e=>e===H.latest?.id?x():h(()=>O(e)),X=(e,t=``)=>$`<span class="tag ${t}">${e}</span>`,Z=(e,t,n,r,i=M)=>$`<li>
    <button @click=${r}>
      <b class="name"><bdi translate="no">${e}</bdi>${i}</b>
      <small>${t}</small> ${n}
    </button>
  </li>`,na=[[`/profile`,_(`Profile`)],[`/account`,_(`Account`)],[`/leaderboard`,_(`Leaderboard`)],[`/numbers`,_(`Numbers`)],[`/fair`,_(`Fair play`)]];async function n(){let e=null,t=!1,n=()=>{t=!0,l()},r={id:`menu`,title:E(`menu`,`Play`),body:()=>function(e){let{latest:t,site:n}=H,r=t?.status===`playing`&&t.view.upcard&&t.setup.counts.length>0;return $`<div class="menu">
    <div class="play-options">${function(){let e=e=>()=>h(e),t=_(`against {hank}`,{hank:L(z().level)});return[[_(`New game`),t,nn],[_(`Play anyone`),_(`whoever is waiting`),()=>g(()=>y(B(`/anyone`).then(ne)))],[_(`Host table`),_(`and invite a friend`),e(ur)],[_(`Join private`),_(`by the table’s name`),e(dr)],[_(`Ranked`),_(`play for a rating`),ia],[_(`Learn`),_(`tutorial and more`),ri]].map(([e,t,n],r)=>u(e,t,n,r===0))}()}</div>
    <div class="more">
      ${r?$`<button class="button" @click=${en}>${_(`Resign`)}</button>`:``}
      ${n.player?.kind===`guest`?$`<button class="button" @click=${()=>sn(sr)}>${_(`Continue on another device`)}</button>`:``}
    </div>
    <nav aria-label=${_(`More pages`)}>
      <button class="link-button" aria-haspopup="dialog" @click=${cr}>${_(`Club`)}</button>
      ${na.map(([e,t])=>$`<a href=${e} target=${ut()}>${t}</a>`)}
    </nav>
    <div class="lists">${e}</div>
  </div>`}($`${function(e,t){let n=w().sort((e,t)=>ai(e)-ai(t)||K(e,t)),r=n.filter(({setup:e})=>e.opponent===`person`),i=rt(),L=[...i.map(ci),...r.map(oi),...J().map(di),...et().map(li),...st().map(ui),...n.slice(r.length).map(oi)];if(!L.length)return M;let P=i.length+n.filter(Q).length,R=e?1/0:Math.max(5,P),T=j(`Show {count} more game`,`Show {count} more games`,L.length-R),p=L.length>R?[...L.slice(0,R),Z(T,``,M,t)]:L;return $`<h3>${_(`My games`)}</h3>
    <ul>
      ${p}
    </ul>`}(t,n)} ${function(e){let t=e&&j(`{count} person online`,`{count} people online`,e.online),n=[...e?.tables??[]].sort((e,t)=>Number(t.yours)-Number(e.yours));return $`<h3>${_(`Public tables`)} <small>${t}</small></h3>
    ${n.length?$`<ul>
            ${n.map(ea)}
          </ul>`:$`<p class="quiet">${_(e?`Nobody is waiting just now.`:`Looking…`)}</p>`}`}(e)}`),wide:!0};for(S(r);H.dialog===r;)document.hidden||(e=await D(`/lobby`).catch(()=>e),l()),await new Promise(e=>setTimeout(e,2500))}function ia(){if(H.site.player?.kind!==`account`)return h(aa);let{latest:e}=H;if(e?.setup.ranked&&[`waiting`,`playing`].includes(e.status))return x();let t=w().find(({setup:e,status:t})=>e.ranked&&t===`playing`);return t?h(()=>O(t.id)):g(()=>y(B(`/ranked`)))}function aa(){let e=_(`It takes a name and a password, and your games come with you.`);return b(_(`Ranked games need an account`),e,[{label:_(`Sign up or sign in`),press:()=>location.assign(`/account?new&next=/%3Franked`)},{label:_(`Not now`)}])}const oa=[[`melds`,_(`By melds`)],[`suit`,_(`By suit`)],[`rank`,_(`By rank`)],[`dragging`,_(`By dragging`)]],sa=[[`two-colour`,_(`Two-colour`)],[`four-colour`,_(`Four-colour`)],[`large-print`,_(`Large print`)],[`large-print-four-colour`,_(`Large, four-colour`)]],ca=[[`relaxed`,E(`speed`,`Relaxed`)],[`normal`,E(`speed`,`Normal`)],[`fast`,E(`speed`,`Fast`)],[`instant`,E(`speed`,`Instant`)]],U=e=>t=>P({[e]:t});function r(){let e=``,t=t=>n=>{e=_(`This applies from the next game.`),U(t)(n)};function n(t,n){n.value=t.normalize(`NFKD`).replace(/[^a-z0-9]/gi,``).slice(0,32),e=j(`Your cuts keep up to {count} letter (A to Z) or digit.`,`Your cuts keep up to {count} letters (A to Z) and digits.`,32),U(`cutWords`)(n.value)}let r=e=>F(e).then(()=>l({errorText:null}),on),i={get:()=>z().rules,set:t(`rules`)};function J(t){e=t,l()}let K;import(`./notifications.js`).catch(()=>null).then(e=>{K=e?.notificationSwitch(J),l()}),S({id:`settings`,title:_(`Settings`),body:function(){let{level:J,sorting:L,deck:P,speed:Q,sound:R,cutWords:T,language:M}=z(),p=H.site.levels.map(e=>[e,v(e)]);return $`<div class="fields">
        ${o(i)} ${s(_(`Hank’s level`),p,J,t(`level`))}
        ${s(_(`Sorting`),oa,L,U(`sorting`))}
        ${s(_(`Deck`),sa,P,U(`deck`))}
        ${s(_(`Speed`),ca,Q,U(`speed`))} ${function(e){let t=H.site.languages.map(e=>[e,function(e){let[t,...n]=new Intl.DisplayNames(e,{type:`language`}).of(e)??e;return t.toLocaleUpperCase(e)+n.join(``)}(e)]),n=E(`language`,`Automatic`);return s(_(`Language`),[[``,n],...t],e,U(`language`))}(M)}
        <div class="switches">${f(_(`Sound`),R,U(`sound`))} ${K?.()}</div>
        ${C(r)}
        ${d(_(`Your words in each cut`),`cut`,T,{change:n,placeholder:_(`To stir the shuffle`)})}
      </div>
      <p class="note" role="status">${e}</p>`},wide:!0,openChild:()=>q(i)})}export{ir as openChallenge,cr as openClub,ur as openHosting,t as openInvitation,dr as openJoining,ri as openLearn,n as openPlayMenu,r as openSettings};