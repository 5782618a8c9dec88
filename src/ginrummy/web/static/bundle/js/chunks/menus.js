import{$ as ie,Ft as nr,G,Jt as ia,N as i,P as a,Q,U,V,X,Z,Zt as A,at as j,b,bt as m,cn as N,ct,dt,et,hn as M,ht as C,it as v,k,lt as p,mn as z,n as re,nt as e,ot,q as oe,r as se,st,tt,un as E,ut,v as de,x as ne,xt as le,y as nt,yt as rt}from"./common.js";import{_,markup as it,ngettext as w,pgettext as T}from"../lib/i18n.js";import{C as at,S,_ as D,a as ae,b as O,c,d,f,g,h,i as ce,l as ee,m as lt,n as P,o as ue,p as te,r as F,s,t as L,u,v as en,w as tn,x,y}from"../pages/table/main.js";import{c as B,i as H,l,r as nn}from"./run-action.js";const rn=(e,t)=>s(_(`Clock`),tt.map(e=>[e,st(e)]),e,t),an=[`standard`,`classic`,`oklahoma`],on=[100,150,250],sn=[`knock_limit`,`gin_bonus`,`big_gin_bonus`,`undercut_bonus`,`game_bonus`,`shutout_bonus`,`line_bonus`],cn=[[`next_dealer`,[`alternate`,`loser`,`winner`]],[`winner`,[`first`,`total`]]],W=e=>({...B.site.presets[e.preset??B.site.rules],...e}),o=e=>ct(W(e),B.site.presets),ln=({preset:e,target:t})=>({...e&&{preset:e},...t&&{target:t}}),un=(e,t)=>[...new Set([...e,t])];function K(e){let t=W(e.get()),n=o(t).length;return M`
    ${s(_(`Rules`),un(an,t.preset).map(e=>[e,le(e)]),t.preset,t=>function(e,t){let n=e.get(),r=ln({...n,preset:t}),i=o(n).map(e=>[e,n[e]]),a={...r,...Object.fromEntries(i)};e.set(a);let Q=o(a).length;if(!Q)return;let U=w(`You have set {count} house rule. It can apply on top of the {preset} rules too.`,`You have set {count} house rules. They can apply on top of the {preset} rules too.`,Q,{preset:le(t)}),V=[{label:_(`Keep my house rules`)},{label:_(`No house rules`),press:()=>e.set(r)}];O(_(`Keep your house rules?`),U,V,B.dialog)}(e,t))}
    ${s(_(`Game length`),un(on,t.target).map(e=>[e,ut(e)]),t.target,t=>e.set({...e.get(),target:t}))}
    <div class="field">
      <span>${_(`House rules`)}</span>
      <button
        type="button"
        class="button"
        aria-label=${_(`Change house rules`)}
        @click=${()=>q(e)}
      >
        ${n?w(`Change ({count} set)`,`Change ({count} set)`,n):_(`Change`)}
      </button>
    </div>
  `}function q(e){let t=t=>n=>e.set({...e.get(),[t]:n});function n(){e.set(ln(e.get())),x()}let r=B.dialog;S({id:`house-rules`,title:_(`House rules`),body:function(){let r=W(e.get());return M`<div class="fields">
        ${sn.map(e=>{let n=e===`big_gin_bonus`?C(null):void 0,i={range:B.site.ranges[e],blank:n};return ee(v[e],r[e],i,t(e))})}
        ${cn.map(([e,n])=>s(v[e],n.map(e=>[e,C(e)]),r[e],t(e)))}
        ${f(v.oklahoma,r.oklahoma,t(`oklahoma`))}
      </div>
      <div class="buttons">
        <button class="button" @click=${n}>${_(`No house rules`)}</button>
        <button class="button primary" @click=${dn}>${_(`Done`)}</button>
      </div>`},wide:!0,parent:r})}function dn(){let e=document.querySelector(`.modal input[type=number]:invalid`);if(!(e instanceof HTMLInputElement))return x();e.checkValidity(),e.focus()}const er=3*e;function tr(e){let t={name:``,rules:a().rules,clock:er,watchable:!1,...e},n=e=>{Object.assign(t,e),l()},r={get:()=>t.rules,set:e=>n({rules:e})};function i({opponent:e}){let{player:n,clock:r,watchable:i}=t,a={rules:t.rules,move_seconds:r,watchable:i};return y(E(`/challenges`,{...n?{player:n}:{name:e},...a}))}let Q={required:!0,change:e=>n({name:e})},U=()=>c(_(`Send the challenge`),i,M`<div class="fields">
          ${t.player?``:d(_(`Their account`),`opponent`,t.name,Q)}
          ${K(r)} ${rn(t.clock,e=>n({clock:e}))}
          ${f(_(`Others may watch`),t.watchable,e=>n({watchable:e}))}
        </div>
        <p class="quiet">
          ${p(t.clock)?_(`A slow game: you needn’t be here at the same time.`):_(`You both need to be here to play it.`)}
        </p>`),V=t.player?_(`Challenge {name}`,{name:A(t.name)}):_(`Challenge a player`);S({id:`challenge`,title:V,body:U,wide:!0,draft:t,openChild:()=>q(r)})}async function t({id:e,setup:t}){let n=t.name?it(`Send this link to a friend. Or they can choose Join private, and type {name}.`,{name:M`<b translate="no">${t.name}</b>`}):_(`Send this link to a friend.`);J({id:`invitation`,title:_(`Invite players`)},await N(`/tables/${e}/invitation`),n)}async function rr({id:e}){let t=_(`Whoever opens this link can watch, but can’t see the cards that you hold.`);J({title:_(`Invite onlookers`)},await N(`/tables/${e}/invitation?watch=1`),t)}async function ir(){await i();let e=await E(`/handoffs`,{table:B.latest?.id});nr();let t=w(`Open this link there, and show it to nobody else. It works once, within {count} minute.`,`Open this link there, and show it to nobody else. It works once, within {count} minutes.`,Math.round(e.seconds/60));J({title:_(`Continue on another device`)},e,t)}function J(e,{url:t,qr:n,reach:r,note:i},a){let Q=``;async function U(){let e=document.querySelector(`.link input`);Q=await re(e),l()}let V=()=>navigator.share({title:_(`Gin Rummy`),url:t}).catch(()=>{}),X=()=>M`<div class="link">
      <img src=${n} alt=${_(`The link as a QR code`)} />
      <div>
        <p>${a}</p>
        <input readonly aria-label=${_(`Link`)} .value=${t} />
        <div class="buttons">
          <button class="button primary" @click=${U}>${_(`Copy`)}</button>
          ${`share`in navigator?M`<button class="button" @click=${V}>${_(`Share`)}</button>`:``}
          <span role="status">${Q}</span>
        </div>
        <p class=${r===`computer`?`problem`:`quiet`}>${i}</p>
      </div>
    </div>`;S({...e,body:X,wide:!0})}const ar=()=>S({id:`club`,title:_(`Club`),body:or,wide:!0}),or=()=>M`<div class="play-options">
    ${u(_(`Challenge`),_(`a player by name`),()=>h(()=>tr()))}
    ${F(`/people`,_(`People`),_(`that you have played`))}
    ${F(`/events`,_(`Tournaments`),_(`yours, or a new one`))}
    ${F(`/watch`,_(`Watch`),_(`games in play`))} ${function(){let e=B.latest;return e?.status!==`playing`||!e.setup.watchable?z:u(_(`Invite onlookers`),_(`to this game`),()=>nn(()=>rr(e)))}()}
  </div>`;function sr(e){let t={rules:a().rules,isPrivate:!1,watchable:!1,name:``,clock:void 0,ownName:void 0,...e},n=e=>{Object.assign(t,e),l()},r=()=>t.clock===void 0?t.isPrivate?null:60:t.clock,i=e=>n({clock:e,isPrivate:t.isPrivate||p(e)}),Q=e=>n({isPrivate:e,clock:p(t.clock)?void 0:t.clock});async function U({name:e,table:n}){await P(e),await y(E(`/tables`,{opponent:`person`,rules:t.rules,private:t.isPrivate,name:n,watchable:t.watchable,move_seconds:r()}))}let V={get:()=>t.rules,set:e=>n({rules:e})};S({id:`host`,title:_(`Host table`),body:function(){return c(_(`Open the table`),U,M`<div class="fields">
          ${K(V)} ${rn(r(),i)}
          ${L(e=>n({ownName:e}),t.ownName)}
          ${f(_(`Private`),t.isPrivate,Q)}
          ${t.isPrivate?d(_(`Table name`),`table`,t.name,{required:!0,change:e=>n({name:e})}):``}
          ${t.isPrivate?f(_(`Others may watch`),t.watchable,e=>n({watchable:e})):``}
        </div>
        <p class="quiet">
          ${t.isPrivate?_(`Only someone with its link or its name can sit down.`):_(`It goes on the public list, and anyone can sit down.`)}
        </p>`)},wide:!0,draft:t,openChild:()=>q(V)}),N(`/table-name`).then(({name:e})=>n({name:t.name||e}),H)}function cr(e={}){let t=t=>n=>{e[t]=n,l()};async function n({name:e,table:t}){await P(e);let n=await E(`/find`,{name:t});await(n.host_here&&j(n,B.site)||n.seated?lr(n):ur(n))}let r={required:!0,autofocus:!0,change:t(`table`)};S({id:`join`,title:_(`Join private`),body:()=>c(_(`Join`),n,M`<p class="quiet">${_(`Ask your friend for the name of their table.`)}</p>
      ${d(_(`Table name`),`table`,e.table??``,r)}
      ${L(t(`name`),e.name)}`),draft:e})}const lr=({id:e})=>y(E(`/tables/${e}/join`)),ur=e=>S({title:_(`{name}’s table`,{name:A(e.host)}),body:()=>c(_(`Sit down`),()=>lr(e),ue(e)),parent:B.dialog}),dr=[[`/guide`,_(`Guide`),_(`rules and strategy`)],[`/puzzles`,_(`Puzzles`),_(`find the best move`)],[`/daily`,_(`Daily deal`),_(`same cards for all`)],[`/analysis`,_(`Analysis board`),_(`ask about any hand`)],[`/profile#grade`,_(`Your grade`),_(`how well you play`)]],ei=()=>S({id:`learn`,title:_(`Learn`),body:ti,wide:!0});function ti(){return M`<div class="play-options">
      ${u(_(`Tutorial`),_(`learn in five minutes`),()=>h(en))}
      ${dr.map(([e,t,n])=>F(e,t,n))}
    </div>
    ${f(_(`Tutor`),a().tutor,e=>k({tutor:e}))}
    <p class="quiet">
      ${_(`Where there are hints, the tutor stops you before a clear mistake. A game with the tutor, a hint or an undo is marked as helped.`)}
    </p>`}function ni(e){return e.setup.opponent===`bot`?e.played?3:4:G(e)?0:e.status===`waiting`?1:2}function ri(e){let{id:t,opponent:n,kept_for:r,dealt:i,scores:a}=e,U=r?_(`Waiting for {name}`,{name:A(r.name)}):_(`Waiting for a player`),V=ie(e),X=Q(e)??(V||null),Z=[ii(e),i&&_(`{yours} to {theirs}`,{yours:a[0],theirs:a[1]}),X!==null&&ne(X),V===0&&_(`They may claim it`)],j=i?_(`Your turn`):T(`table`,`Ready`);return R(n??U,Z.filter(Boolean).join(` · `),e.your_turn?I(j,G(e)?`next`:`plain`):z,()=>Y(t))}function ii({setup:e,seating:t,event:n}){return n?ia(n.name):t===`challenge`?T(`kind of game`,`Challenge`):t===`rematch`?T(`kind of game`,`Rematch`):e.practice?T(`kind of game`,`Practice`):e.daily?_(`Daily deal, {date}`,{date:se(e.daily)}):e.name?e.name:e.level?m(e.level):e.ranked?T(`kind of game`,`Ranked`):T(`kind of game`,`Public`)}function ai(e){let{title:t,text:n}=de(e);return R(t,n,I(_(`See the terms`),`next`),()=>li(e.id))}function oi(e){let{title:t,text:n}=b(e);return R(t,n,I(T(`kind of game`,`Rematch`)),()=>Y(e.previous))}function si(e){let{title:t,text:n}=nt(e);return R(t,n,I(T(`game`,`Ended`),`plain`),()=>Y(e.id))}function ci({id:e,host:t,host_kind:n,rules:r,move_seconds:i,yours:a}){let{presets:Q}=B.site,V=`${dt(r,Q)} · ${ot(i)}`,X=(e,r)=>R(t,V,I(e),r,ae(n));if(a)return X(T(`table`,`Yours`),()=>Y(e));if(ct(r,Q).length)return X(_(`See rules`),()=>li(e));let Z=U(i)?g:h;return X(_(`Join`),()=>Z(()=>y(E(`/tables/${e}/join`))))}const li=e=>h(()=>tn(`/t/${e}`)),Y=e=>e===B.latest?.id?x():h(()=>D(e)),I=(e,t=``)=>M`<span class="tag ${t}">${e}</span>`,R=(e,t,n,r,i=z)=>M`<li>
    <button @click=${r}>
      <b class="name"><bdi translate="no">${e}</bdi>${i}</b>
      <small>${t}</small> ${n}
    </button>
  </li>`,ui=[[`/profile`,_(`Profile`)],[`/account`,_(`Account`)],[`/leaderboard`,_(`Leaderboard`)],[`/numbers`,_(`Numbers`)],[`/fair`,_(`Fair play`)]];async function n(){let e=null,t=!1,n=()=>{t=!0,l()},r={id:`menu`,title:T(`menu`,`Play`),body:()=>function(e){let{latest:t,site:n}=B,r=t?.status===`playing`&&t.view.upcard&&t.setup.counts.length>0;return M`<div class="menu">
    <div class="play-options">${function(){let e=e=>()=>h(e),t=_(`against {hank}`,{hank:rt(a().level)});return[[_(`New game`),t,te],[_(`Play anyone`),_(`whoever is waiting`),()=>g(()=>y(E(`/anyone`).then(at)))],[_(`Host table`),_(`and invite a friend`),e(sr)],[_(`Join private`),_(`by the table’s name`),e(cr)],[_(`Ranked`),_(`play for a rating`),di],[_(`Learn`),_(`tutorial and more`),ei]].map(([e,t,n],r)=>u(e,t,n,r===0))}()}</div>
    <div class="more">
      ${r?M`<button class="button" @click=${lt}>${_(`Resign`)}</button>`:``}
      ${n.player?.kind===`guest`?M`<button class="button" @click=${()=>nn(ir)}>${_(`Continue on another device`)}</button>`:``}
    </div>
    <nav aria-label=${_(`More pages`)}>
      <button class="link-button" aria-haspopup="dialog" @click=${ar}>${_(`Club`)}</button>
      ${ui.map(([e,t])=>M`<a href=${e} target=${ce()}>${t}</a>`)}
    </nav>
    <div class="lists">${e}</div>
  </div>`}(M`${function(e,t){let n=Z().sort((e,t)=>ni(e)-ni(t)||V(e,t)),r=n.filter(({setup:e})=>e.opponent===`person`),i=X(),a=[...i.map(ai),...r.map(ri),...oe().map(oi),...et().map(si),...n.slice(r.length).map(ri)];if(!a.length)return z;let Q=i.length+n.filter(G).length,U=e?1/0:Math.max(5,Q),A=w(`Show {count} more game`,`Show {count} more games`,a.length-U),j=a.length>U?[...a.slice(0,U),R(A,``,z,t)]:a;return M`<h3>${_(`My games`)}</h3>
    <ul>
      ${j}
    </ul>`}(t,n)} ${function(e){let t=e&&w(`{count} person online`,`{count} people online`,e.online),n=[...e?.tables??[]].sort((e,t)=>Number(t.yours)-Number(e.yours));return M`<h3>${_(`Public tables`)} <small>${t}</small></h3>
    ${n.length?M`<ul>
            ${n.map(ci)}
          </ul>`:M`<p class="quiet">${_(e?`Nobody is waiting just now.`:`Looking…`)}</p>`}`}(e)}`),wide:!0};for(S(r);B.dialog===r;)document.hidden||(e=await N(`/lobby`).catch(()=>e),l()),await new Promise(e=>setTimeout(e,2500))}function di(){if(B.site.player?.kind!==`account`)return h(ea);let{latest:e}=B;if(e?.setup.ranked&&[`waiting`,`playing`].includes(e.status))return x();let t=Z().find(({setup:e,status:t})=>e.ranked&&t===`playing`);return t?h(()=>D(t.id)):g(()=>y(E(`/ranked`)))}function ea(){let e=_(`It takes a name and a password, and your games come with you.`);return O(_(`Ranked games need an account`),e,[{label:_(`Sign up or sign in`),press:()=>location.assign(`/account?new&next=/%3Franked`)},{label:_(`Not now`)}])}const ta=[[`melds`,_(`By melds`)],[`suit`,_(`By suit`)],[`rank`,_(`By rank`)],[`dragging`,_(`By dragging`)]],na=[[`two-colour`,_(`Two-colour`)],[`four-colour`,_(`Four-colour`)],[`large-print`,_(`Large print`)],[`large-print-four-colour`,_(`Large, four-colour`)]],ra=[[`relaxed`,T(`speed`,`Relaxed`)],[`normal`,T(`speed`,`Normal`)],[`fast`,T(`speed`,`Fast`)],[`instant`,T(`speed`,`Instant`)]],$=e=>t=>k({[e]:t});function r(){let e=``,t=t=>n=>{e=_(`This applies from the next game.`),$(t)(n)};function n(t,n){n.value=t.normalize(`NFKD`).replace(/[^a-z0-9]/gi,``).slice(0,32),e=w(`Your cuts keep up to {count} letter (A to Z) or digit.`,`Your cuts keep up to {count} letters (A to Z) and digits.`,32),$(`cutWords`)(n.value)}let r=e=>P(e).then(()=>l({errorText:null}),H),i={get:()=>a().rules,set:t(`rules`)};function Q(t){e=t,l()}let U;import(`./notifications.js`).catch(()=>null).then(e=>{U=e?.notificationSwitch(Q),l()}),S({id:`settings`,title:_(`Settings`),body:function(){let{level:Q,sorting:V,deck:X,speed:Z,sound:A,cutWords:j,language:b}=a(),N=B.site.levels.map(e=>[e,m(e)]);return M`<div class="fields">
        ${K(i)} ${s(_(`Hank’s level`),N,Q,t(`level`))}
        ${s(_(`Sorting`),ta,V,$(`sorting`))}
        ${s(_(`Deck`),na,X,$(`deck`))}
        ${s(_(`Speed`),ra,Z,$(`speed`))} ${function(e){let t=B.site.languages.map(e=>[e,function(e){let[t,...n]=new Intl.DisplayNames(e,{type:`language`}).of(e)??e;return t.toLocaleUpperCase(e)+n.join(``)}(e)]),n=T(`language`,`Automatic`);return s(_(`Language`),[[``,n],...t],e,$(`language`))}(b)}
        <div class="switches">${f(_(`Sound`),A,$(`sound`))} ${U?.()}</div>
        ${L(r)}
        ${d(_(`Your words in each cut`),`cut`,j,{change:n,placeholder:_(`To stir the shuffle`)})}
      </div>
      <p class="note" role="status">${e}</p>`},wide:!0,openChild:()=>q(i)})}export{tr as openChallenge,ar as openClub,sr as openHosting,t as openInvitation,cr as openJoining,ei as openLearn,n as openPlayMenu,r as openSettings};