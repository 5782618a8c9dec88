import{At as ce,B as ar,C as ra,Cn as $,D as i,Dn as a,E as o,Gt as L,I,J,Mt as z,O,On as M,Ot as p,Q,Tt as P,V,X as ee,Y as te,_t as ne,a as re,an,at,bt as oe,cn as w,ct,dt as e,et as v,gt as le,ht as ue,jt as de,lt,mt as N,n as tt,nt,ot as k,pt as rt,st,ut,vt as B,xn as D,xt as ot,yt as C}from"./common.js";import{_,markup as it,ngettext as T,pgettext as E}from"../lib/i18n.js";import{C as se,S,_ as j,a as et,b,c,d,f,g,h,i as ae,l as dt,m as en,n as F,o as tn,p as nn,r as A,s,t as R,u,v as rn,w as ie,x,y}from"../table/table.page.js";import{c as H,i as on,l,r as sn}from"./run-action.js";const cn=(e,t)=>s(_(`Clock`),ut.map(e=>[e,ne(e)]),e,t),ln=[`standard`,`classic`,`oklahoma`],un=[100,150,250],dn=[`knock_limit`,`gin_bonus`,`big_gin_bonus`,`undercut_bonus`,`game_bonus`,`shutout_bonus`,`line_bonus`],W=e=>({...H.site.presets[e.preset??H.site.rules],...e}),G=e=>B(W(e),H.site.presets),er=({preset:e,target:t})=>({...e&&{preset:e},...t&&{target:t}}),tr=(e,t)=>[...new Set([...e,t])];function K(e){let t=W(e.get()),n=G(t).length;return M`
    ${s(_(`Rules`),tr(ln,t.preset).map(e=>[e,z(e)]),t.preset,t=>function(e,t){let n=e.get(),r=er({...n,preset:t}),i=G(n).map(e=>[e,n[e]]),a={...r,...Object.fromEntries(i)};e.set(a);let o=G(a).length;if(!o)return;let L=T(`You have set {count} house rule. It can apply on top of the {preset} rules too.`,`You have set {count} house rules. They can apply on top of the {preset} rules too.`,o,{preset:z(t)}),I=[{label:_(`Keep my house rules`)},{label:_(`No house rules`),press:()=>e.set(r)}];b(_(`Keep your house rules?`),L,I,H.dialog)}(e,t))}
    ${s(_(`Game length`),tr(un,t.target).map(e=>[e,oe(e)]),t.target,t=>e.set({...e.get(),target:t}))}
    <div class="field">
      <span>${_(`House rules`)}</span>
      <button
        type="button"
        class="button"
        aria-label=${_(`Change house rules`)}
        @click=${()=>q(e)}
      >
        ${n?T(`Change ({count} set)`,`Change ({count} set)`,n):_(`Change`)}
      </button>
    </div>
  `}function q(e){let t=t=>n=>e.set({...e.get(),[t]:n});function n(){e.set(er(e.get())),x()}let r=H.dialog;S({id:`house-rules`,title:_(`House rules`),body:function(){let r=W(e.get());return M`<div class="fields">
        ${dn.map(e=>{let n=e===`big_gin_bonus`?P(null):void 0,i={range:H.site.ranges[e],blank:n};return dt(N[e],r[e],i,t(e))})}
        ${rt.map(([e,n])=>s(N[e],n.map(e=>[e,P(e)]),r[e],t(e)))}
        ${f(N.oklahoma,r.oklahoma,t(`oklahoma`))}
      </div>
      <div class="buttons">
        <button class="button" @click=${n}>${_(`No house rules`)}</button>
        <button class="button primary" @click=${nr}>${_(`Done`)}</button>
      </div>`},wide:!0,parent:r})}function nr(){let e=document.querySelector(`.modal input[type=number]:invalid`);if(!(e instanceof HTMLInputElement))return x();e.checkValidity(),e.focus()}const rr=3*e;function ir(e){let t={name:``,rules:V().rules,clock:rr,watchable:!1,...e},n=e=>{Object.assign(t,e),l()},r={get:()=>t.rules,set:e=>n({rules:e})};function i({opponent:e}){let{player:n,clock:r,watchable:i}=t,a={rules:t.rules,move_seconds:r,watchable:i};return y($(`/challenges`,{...n?{player:n}:{name:e},...a}))}let a={required:!0,change:e=>n({name:e})},o=()=>c(_(`Send the challenge`),i,M`<div class="fields">
          ${t.player?``:d(_(`Their account`),`opponent`,t.name,a)}
          ${K(r)} ${cn(t.clock,e=>n({clock:e}))}
          ${f(_(`Others may watch`),t.watchable,e=>n({watchable:e}))}
        </div>
        <p class="quiet">
          ${C(t.clock)?_(`A slow game: you needn’t be here at the same time.`):_(`You both need to be here to play it.`)}
        </p>`),L=t.player?_(`Challenge {name}`,{name:w(t.name)}):_(`Challenge a player`);S({id:`challenge`,title:L,body:o,wide:!0,draft:t,openChild:()=>q(r)})}async function t({id:e,setup:t}){let n=t.name?it(`Send this link to a friend. Or they can choose Join private, and type {name}.`,{name:M`<b translate="no">${t.name}</b>`}):_(`Send this link to a friend.`);U({id:`invitation`,title:_(`Invite players`)},await D(`/tables/${e}/invitation`),M`${n} ${p(H.site)}`)}async function or({id:e}){let t=H.site.members_only?_(`Any member who opens this link can watch, but can’t see the cards that you hold.`):_(`Whoever opens this link can watch, but can’t see the cards that you hold.`);U({title:_(`Invite onlookers`)},await D(`/tables/${e}/invitation?watch=1`),t)}async function sr(){await ar();let e=await $(`/handoffs`,{table:H.latest?.id,in_fragment:!0});L();let t=T(`Open this link there, and show it to nobody else. It works once, within {count} minute.`,`Open this link there, and show it to nobody else. It works once, within {count} minutes.`,Math.round(e.seconds/60));U({title:_(`Continue on another device`)},e,t)}function U(e,{url:t,qr:n,reach:r,note:i},a){let o=``;async function L(){let e=document.querySelector(`.link input`);o=await re(e),l()}let I=()=>navigator.share({title:_(`Gin Rummy`),url:t}).catch(()=>{}),J=()=>M`<div class="link">
      <img src=${n} alt=${_(`The link as a QR code`)} />
      <div>
        <p>${a}</p>
        <input readonly aria-label=${_(`Link`)} .value=${t} />
        <div class="buttons">
          <button class="button primary" @click=${L}>${_(`Copy`)}</button>
          ${`share`in navigator?M`<button class="button" @click=${I}>${_(`Share`)}</button>`:``}
          <span role="status">${o}</span>
        </div>
        <p class=${r===`computer`?`problem`:`quiet`}>${i}</p>
      </div>
    </div>`;S({...e,body:J,wide:!0})}const cr=()=>S({id:`club`,title:_(`Club`),body:lr,wide:!0}),lr=()=>M`<div class="play-options">
    ${u(_(`Challenge`),_(`a player by name`),()=>h(()=>ir()))}
    ${A(`/people`,_(`People`),_(`that you have played`))}
    ${A(`/events`,_(`Tournaments`),_(`yours, or a new one`))}
    ${A(`/watch`,_(`Watch`),_(`games in play`))} ${function(){let e=H.latest;return e?.status!==`playing`||!e.setup.watchable?a:u(_(`Invite onlookers`),_(`to this game`),()=>sn(()=>or(e)))}()}
  </div>`;function ur(e){let t={rules:V().rules,isPrivate:!0,watchable:!1,name:``,clock:void 0,ownName:void 0,...e},n=e=>{Object.assign(t,e),l()},r=()=>t.clock===void 0?t.isPrivate?null:60:t.clock,i=e=>n({clock:e,isPrivate:t.isPrivate||C(e)}),a=e=>n({isPrivate:e,clock:C(t.clock)?void 0:t.clock});async function o({name:e,table:n}){await F(e),await y($(`/tables`,{opponent:`person`,rules:t.rules,private:t.isPrivate,name:n,watchable:t.watchable,move_seconds:r()}))}let L={get:()=>t.rules,set:e=>n({rules:e})};S({id:`host`,title:_(`Host table`),body:function(){return c(_(`Open the table`),o,M`<div class="fields">
          ${K(L)} ${cn(r(),i)}
          ${R(e=>n({ownName:e}),t.ownName)}
          ${f(_(`Private`),t.isPrivate,a)}
          ${t.isPrivate?d(_(`Table name`),`table`,t.name,{change:e=>n({name:e})}):``}
          ${t.isPrivate?f(_(`Others may watch`),t.watchable,e=>n({watchable:e})):``}
        </div>
        <p class="quiet">
          ${t.isPrivate?_(`Only someone with its link or its name can sit down.`):_(`It goes on the public list, and anyone can sit down.`)}
        </p>`)},wide:!0,draft:t,openChild:()=>q(L)}),D(`/table-name`).then(({name:e})=>n({name:t.name||e}),on)}function dr(e={}){let t=t=>n=>{e[t]=n,l()};async function n({name:e,table:t}){await F(e);let n=await $(`/find`,{name:t});await(n.host_here&&ue(n,H.site)||n.seated?ei(n):ti(n))}let r={required:!0,autofocus:!0,change:t(`table`)};S({id:`join`,title:_(`Join private`),body:()=>c(_(`Join`),n,M`<p class="quiet">${_(`Ask your friend for the name of their table.`)}</p>
      ${d(_(`Table name`),`table`,e.table??``,r)}
      ${R(t(`name`),e.name)}`),draft:e})}const ei=({id:e})=>y($(`/tables/${e}/join`)),ti=e=>S({title:_(`{name}’s table`,{name:w(e.host)}),body:()=>c(_(`Sit down`),()=>ei(e),tn(e)),parent:H.dialog}),ni=[[`/guide`,_(`Guide`),_(`rules and strategy`)],[`/puzzles`,_(`Puzzles`),_(`find the best move`)],[`/daily`,_(`Daily deal`),_(`same cards for all`)],[`/analysis`,_(`Analysis board`),_(`ask about any hand`)],[`/profile#grade`,_(`Your grade`),_(`how well you play`)]],ri=()=>S({id:`learn`,title:_(`Learn`),body:ii,wide:!0});function ii(){return M`<div class="play-options">
      ${u(_(`Tutorial`),_(`learn in five minutes`),()=>h(rn))}
      ${ni.map(([e,t,n])=>A(e,t,n))}
    </div>
    ${f(_(`Tutor`),V().tutor,e=>I({tutor:e}))}
    <p class="quiet">
      ${_(`Where there are hints, the tutor stops you before a clear mistake. A game with the tutor, a hint, an undo or the analysis board is marked as helped.`)}
    </p>`}function ai(e){return e.setup.opponent===`bot`?e.played?3:4:v(e)?0:e.status===`waiting`?1:2}function oi(e){let{id:t,opponent:n,kept_for:r,dealt:i,scores:o}=e,L=r?_(`Waiting for {name}`,{name:w(r.name)}):_(`Waiting for a player`),I=st(e),J=te(e)??ct(e),z=[si(e),i&&_(`{yours} to {theirs}`,{yours:o[0],theirs:o[1]}),J&&ra(J),I===0&&_(`They may claim it`)],O=i?_(`Your turn`):E(`table`,`Ready`);return Z(n??L,z.filter(Boolean).join(` · `),e.your_turn?X(O,v(e)?`next`:`plain`):a,()=>Y(t))}function si({setup:e,seating:t,event:n}){return n?an(n.name):t===`challenge`?E(`kind of game`,`Challenge`):t===`rematch`?E(`kind of game`,`Rematch`):e.practice?E(`kind of game`,`Practice`):e.daily?_(`Daily deal, {date}`,{date:tt(e.daily)}):e.name?e.name:e.level?de(e.level):e.ranked?E(`kind of game`,`Ranked`):E(`kind of game`,`Public`)}function ci(e){let{title:t,text:n}=o(e);return Z(t,n,X(_(`See the terms`),`next`),()=>ta(e.id))}function li(e){let{title:t,text:n}=O(e);return Z(t,n,X(E(`kind of game`,`Rematch`)),()=>Y(e.previous))}function ui(e){let{title:t,text:n}=i(e);return Z(t,n,X(E(`game`,`Ended`),`plain`),()=>Y(e.id))}function di({id:e,opponent:t}){let n=()=>b(_(`Damaged game`),_(`The site’s copy of this game is damaged, so it can’t go on. Nobody wins or loses it.`),[{label:_(`Keep it in my list`)},{label:_(`Remove it`),press:()=>$(`/tables/${e}/dismiss`)}]),r=_(`This game can’t be opened`);return Z(t??_(`Damaged game`),r,X(E(`game`,`Damaged`),`plain`),n)}function ea({id:e,host:t,host_kind:n,rules:r,move_seconds:i,yours:a}){let{presets:o}=H.site,L=`${ot(r,o)} · ${le(i)}`,I=(e,r)=>Z(t,L,X(e),r,et(n));if(a)return I(E(`table`,`Yours`),()=>Y(e));if(B(r,o).length)return I(_(`See rules`),()=>ta(e));let J=Q(i)?g:h;return I(_(`Join`),()=>J(()=>y($(`/tables/${e}/join`))))}const ta=e=>h(()=>ie(`/t/${e}`)),Y=e=>e===H.latest?.id?x():h(()=>j(e)),X=(e,t=``)=>M`<span class="tag ${t}">${e}</span>`,Z=(e,t,n,r,i=a)=>M`<li>
    <button @click=${r}>
      <b class="name"><bdi translate="no">${e}</bdi>${i}</b>
      <small>${t}</small> ${n}
    </button>
  </li>`,na=[[`/profile`,_(`Profile`)],[`/account`,_(`Account`)],[`/leaderboard`,_(`Leaderboard`)],[`/numbers`,_(`Numbers`)],[`/fair`,_(`Fair play`)]];async function n(){let e=null,t=!1,n=()=>{t=!0,l()},r={id:`menu`,title:E(`menu`,`Play`),body:()=>function(e){let{latest:t,site:n}=H,r=t?.status===`playing`&&t.view.upcard&&t.setup.counts.length>0;return M`<div class="menu">
    <div class="play-options">${function(){let e=e=>()=>h(e),t=_(`against {hank}`,{hank:ce(V().level)});return[[_(`New game`),t,nn],[_(`Play anyone`),_(`whoever is waiting`),()=>g(()=>y($(`/anyone`).then(se)))],[_(`Host table`),_(`and invite a friend`),e(ur)],[_(`Join private`),_(`by the table’s name`),e(dr)],[_(`Ranked`),_(`play for a rating`),ia],[_(`Learn`),_(`tutorial and more`),ri]].map(([e,t,n],r)=>u(e,t,n,r===0))}()}</div>
    <div class="more">
      ${r?M`<button class="button" @click=${en}>${_(`Resign`)}</button>`:``}
      ${n.player?.kind===`guest`?M`<button class="button" @click=${()=>sn(sr)}>${_(`Continue on another device`)}</button>`:``}
    </div>
    <nav aria-label=${_(`More pages`)}>
      <button class="link-button" aria-haspopup="dialog" @click=${cr}>${_(`Club`)}</button>
      ${na.map(([e,t])=>M`<a href=${e} target=${ae()}>${t}</a>`)}
    </nav>
    <div class="lists">${e}</div>
  </div>`}(M`${function(e,t){let n=k().sort((e,t)=>ai(e)-ai(t)||J(e,t)),r=n.filter(({setup:e})=>e.opponent===`person`),i=at(),o=[...i.map(ci),...r.map(oi),...ee().map(di),...nt().map(li),...lt().map(ui),...n.slice(r.length).map(oi)];if(!o.length)return a;let L=i.length+n.filter(v).length,I=e?1/0:Math.max(5,L),z=T(`Show {count} more game`,`Show {count} more games`,o.length-I),O=o.length>I?[...o.slice(0,I),Z(z,``,a,t)]:o;return M`<h3>${_(`My games`)}</h3>
    <ul>
      ${O}
    </ul>`}(t,n)} ${function(e){let t=e&&T(`{count} person online`,`{count} people online`,e.online),n=[...e?.tables??[]].sort((e,t)=>Number(t.yours)-Number(e.yours));return M`<h3>${_(`Public tables`)} <small>${t}</small></h3>
    ${n.length?M`<ul>
            ${n.map(ea)}
          </ul>`:M`<p class="quiet">${_(e?`Nobody is waiting just now.`:`Looking…`)}</p>`}`}(e)}`),wide:!0};for(S(r);H.dialog===r;)document.hidden||(e=await D(`/lobby`).catch(()=>e),l()),await new Promise(e=>setTimeout(e,2500))}function ia(){if(H.site.player?.kind!==`account`)return h(aa);let{latest:e}=H;if(e?.setup.ranked&&[`waiting`,`playing`].includes(e.status))return x();let t=k().find(({setup:e,status:t})=>e.ranked&&t===`playing`);return t?h(()=>j(t.id)):g(()=>y($(`/ranked`)))}function aa(){let e=_(`It takes a name and a password, and your games come with you.`);return b(_(`Ranked games need an account`),e,[{label:_(`Sign up or sign in`),press:()=>location.assign(`/account?new&next=/%3Franked`)},{label:_(`Not now`)}])}const oa=[[`melds`,_(`By melds`)],[`suit`,_(`By suit`)],[`rank`,_(`By rank`)],[`dragging`,_(`By dragging`)]],sa=[[`two-colour`,_(`Two-colour`)],[`four-colour`,_(`Four-colour`)],[`large-print`,_(`Large print`)],[`large-print-four-colour`,_(`Large, four-colour`)]],ca=[[`relaxed`,E(`speed`,`Relaxed`)],[`normal`,E(`speed`,`Normal`)],[`fast`,E(`speed`,`Fast`)],[`instant`,E(`speed`,`Instant`)]],m=e=>t=>I({[e]:t});function r(){let e=``,t=t=>n=>{e=_(`This applies from the next game.`),m(t)(n)};function n(t,n){n.value=t.normalize(`NFKD`).replace(/[^a-z0-9]/gi,``).slice(0,32),e=T(`Your cuts keep up to {count} letter (A to Z) or digit.`,`Your cuts keep up to {count} letters (A to Z) and digits.`,32),m(`cutWords`)(n.value)}let r=e=>F(e).then(()=>l({errorText:null}),on),i={get:()=>V().rules,set:t(`rules`)};function a(t){e=t,l()}let o;import(`./setting.js`).catch(()=>null).then(e=>{o=e?.notificationSwitch(a),l()}),S({id:`settings`,title:_(`Settings`),body:function(){let{level:a,sorting:L,deck:I,speed:J,sound:z,cutWords:O,language:p}=V(),Q=H.site.levels.map(e=>[e,de(e)]);return M`<div class="fields">
        ${K(i)} ${s(_(`Hank’s level`),Q,a,t(`level`))}
        ${s(_(`Sorting`),oa,L,m(`sorting`))}
        ${s(_(`Deck`),sa,I,m(`deck`))}
        ${s(_(`Speed`),ca,J,m(`speed`))} ${function(e){let t=H.site.languages.map(e=>[e,function(e){let[t,...n]=new Intl.DisplayNames(e,{type:`language`}).of(e)??e;return t.toLocaleUpperCase(e)+n.join(``)}(e)]),n=E(`language`,`Automatic`);return s(_(`Language`),[[``,n],...t],e,m(`language`))}(p)}
        <div class="switches">${f(_(`Sound`),z,m(`sound`))} ${o?.()}</div>
        ${R(r)}
        ${d(_(`Your words in each cut`),`cut`,O,{change:n,placeholder:_(`To stir the shuffle`)})}
      </div>
      <p class="note" role="status">${e}</p>`},wide:!0,openChild:()=>q(i)})}export{ir as openChallenge,cr as openClub,ur as openHosting,t as openInvitation,dr as openJoining,ri as openLearn,n as openPlayMenu,r as openSettings};