import{_ as i,markup as ct,ngettext as B,pgettext as K}from"../lib/i18n.js";import{At as e,C,Ct as o,Dn as f,Dt as A,F,G,Gt as z,I,J,K as ee,Mn as N,Mt as M,Nt as g,Q as te,St as ne,T as re,Tn as _,Tt as ie,W as ae,X,at,b as se,bt as ce,dt,f as ue,ft as de,gt as et,ht as st,it,j,jn as k,jt as R,lt,mt as E,nt,on,ot,pt as a,rt,st as t,tt,un as w,ut as T,w as ut,wt as le}from"./common.js";import{C as en,D,O,S,T as tn,_ as nn,a as rn,b,c,d,f as an,g as oe,h,i as sn,l as cn,m,n as P,o as ln,p as un,r as l,s,t as dn,u,v as er,w as tr,x,y}from"../table/table.page.js";import{t as nr}from"./days.js";var n={menuEntries:()=>[{menu:`links`,order:20,label:i(`Account`),href:`/account`}]};const V=(e,t)=>s(i(`Clock`),ot.map(e=>[e,de(e)]),e,t),rr=[`standard`,`classic`,`oklahoma`],ir=[100,150,250],ar=[`knock_limit`,`gin_bonus`,`big_gin_bonus`,`undercut_bonus`,`game_bonus`,`shutout_bonus`,`line_bonus`],H=e=>({...D.site.presets[e.preset??D.site.rules],...e}),U=e=>a(H(e),D.site.presets),or=({preset:e,target:t})=>({...e&&{preset:e},...t&&{target:t}}),sr=(e,t)=>[...new Set([...e,t])];function W(e){let t=H(e.get()),n=U(t).length;return N`
    ${s(i(`Rules`),sr(rr,t.preset).map(e=>[e,ie(e)]),t.preset,t=>function(e,t){let n=e.get(),r=or({...n,preset:t}),C=U(n).map(e=>[e,n[e]]),o={...r,...Object.fromEntries(C)};e.set(o);let f=U(o).length;if(!f)return;let A=B(`You have set {count} house rule. It can apply on top of the {preset} rules too.`,`You have set {count} house rules. They can apply on top of the {preset} rules too.`,f,{preset:ie(t)}),F=[{label:i(`Keep my house rules`)},{label:i(`No house rules`),press:()=>e.set(r)}];b(i(`Keep your house rules?`),A,F,D.dialog)}(e,t))}
    ${s(i(`Game length`),sr(ir,t.target).map(e=>[e,st(e)]),t.target,t=>e.set({...e.get(),target:t}))}
    <div class="field">
      <span>${i(`House rules`)}</span>
      <button
        type="button"
        class="button"
        aria-label=${i(`Change house rules`)}
        @click=${()=>L(e)}
      >
        ${n?B(`Change ({count} set)`,`Change ({count} set)`,n):i(`Change`)}
      </button>
    </div>
  `}function L(e){let t=t=>n=>e.set({...e.get(),[t]:n});function n(){e.set(or(e.get())),x()}let r=D.dialog;S({id:`house-rules`,title:i(`House rules`),body:function(){let r=H(e.get());return N`<div class="fields">
        ${ar.map(e=>{let n=e===`big_gin_bonus`?ce(null):void 0,i={range:D.site.ranges[e],blank:n};return cn(T[e],r[e],i,t(e))})}
        ${lt.map(([e,n])=>s(T[e],n.map(e=>[e,ce(e)]),r[e],t(e)))}
        ${d(T.oklahoma,r.oklahoma,t(`oklahoma`))}
      </div>
      <div class="buttons">
        <button class="button" @click=${n}>${i(`No house rules`)}</button>
        <button class="button primary" @click=${cr}>${i(`Done`)}</button>
      </div>`},wide:!0,parent:r})}function cr(){let e=document.querySelector(`.modal input[type=number]:invalid`);if(!(e instanceof HTMLInputElement))return x();e.checkValidity(),e.focus()}const lr=3*t;function ur(e){let t={name:``,rules:I().rules,clock:lr,watchable:!1,...e},n=e=>{Object.assign(t,e),O()},r={get:()=>t.rules,set:e=>n({rules:e})};function C({opponent:e}){let{player:n,clock:r,watchable:i}=t,C={rules:t.rules,move_seconds:r,watchable:i};return y(f(`/challenges`,{...n?{player:n}:{name:e},...C}))}let o={required:!0,change:e=>n({name:e})},A=()=>c(i(`Send the challenge`),C,N`<div class="fields">
          ${t.player?``:u(i(`Their account`),`opponent`,t.name,o)}
          ${W(r)} ${V(t.clock,e=>n({clock:e}))}
          ${g(`onlookers`)?d(i(`Others may watch`),t.watchable,e=>n({watchable:e})):``}
        </div>
        <p class="quiet">
          ${E(t.clock)?i(`A slow game: you needn’t be here at the same time.`):i(`You both need to be here to play it.`)}
        </p>`),F=t.player?i(`Challenge {name}`,{name:w(t.name)}):i(`Challenge a player`);S({id:`challenge`,title:F,body:A,wide:!0,draft:t,openChild:()=>L(r)})}var r={dialogs:()=>({challenge:ur}),gameLabel:({seating:e})=>e===`challenge`&&K(`kind of game`,`Challenge`),menuEntries:()=>[{menu:`club`,order:10,label:i(`Challenge`),about:i(`a player by name`),press:()=>m(ur)},{menu:`club`,order:20,label:i(`People`),about:i(`that you have played`),href:`/people`}]},dr={menuEntries:()=>[{menu:`learn`,order:20,label:i(`Puzzles`),about:i(`find the best move`),href:`/puzzles`},{menu:`learn`,order:40,label:i(`Analysis board`),about:i(`ask about any hand`),href:`/analysis`},g(`stats`)&&{menu:`learn`,order:50,label:i(`Your grade`),about:i(`how well you play`),href:`/profile#grade`}],inLearn:()=>N`${d(i(`Tutor`),I().tutor,e=>j({tutor:e}))}
      <p class="quiet">
        ${i(`Where there are hints, the tutor stops you before a clear mistake. A game with the tutor, a hint, an undo or the analysis board is marked as helped.`)}
      </p>`},ei={menuEntries:()=>[{menu:`learn`,order:30,label:i(`Daily deal`),about:i(`same cards for all`),href:`/daily`}],gameLabel:({setup:e})=>e.daily&&i(`Daily deal, {date}`,{date:nr(e.daily)})},ti={menuEntries:()=>[{menu:`learn`,order:10,label:i(`Guide`),about:i(`rules and strategy`),href:`/guide`},{menu:`links`,order:50,label:i(`Fair play`),href:`/fair`}]};function ni(e={}){let t=t=>n=>{e[t]=n,O()};async function n({name:e,table:t}){await l(e);let n=await f(`/find`,{name:t});await(n.host_here&&ai(n,D.site)||n.seated?ri(n):ii(n))}let r={required:!0,autofocus:!0,change:t(`table`)};S({id:`join`,title:i(`Join private`),body:()=>c(i(`Join`),n,N`<p class="quiet">${i(`Ask your friend for the name of their table.`)}</p>
      ${u(i(`Table name`),`table`,e.table??``,r)}
      ${P(t(`name`),e.name)}`),draft:e})}const ri=({id:e})=>y(f(`/tables/${e}/join`)),ii=e=>S({title:i(`{name}’s table`,{name:w(e.host)}),body:()=>c(i(`Sit down`),()=>ri(e),sn(e)),parent:D.dialog}),ai=({rules:e,move_seconds:t,watchable:n},{rules:r,presets:i})=>t===null&&!n&&e.preset===r&&e.target===i[r].target&&!a(e,i).length;function oi(e){return e.setup.opponent===`bot`?e.played?3:4:X(e)?0:e.status===`waiting`?1:2}function si(e){let{id:t,opponent:n,kept_for:r,dealt:C,scores:o}=e,f=r?i(`Waiting for {name}`,{name:w(r.name)}):i(`Waiting for a player`),A=rt(e),F=G(e)??it(e),z=[M(`gameLabel`,e)??ci(e),C&&i(`{yours} to {theirs}`,{yours:o[0],theirs:o[1]}),F&&se(F),A===0&&i(`They may claim it`)],I=C?i(`Your turn`):K(`table`,`Ready`);return Y(n??f,z.filter(Boolean).join(` · `),e.your_turn?p(I,X(e)?`next`:`plain`):k,()=>q(t))}function ci({setup:e,seating:t}){return t===`rematch`?K(`kind of game`,`Rematch`):e.practice?K(`kind of game`,`Practice`):e.name?e.name:e.level?le(e.level):e.ranked?K(`kind of game`,`Ranked`):K(`kind of game`,`Public`)}function li(e){let{title:t,text:n}=C(e);return Y(t,n,p(i(`See the terms`),`next`),()=>ta(e.id))}function ui(e){let{title:t,text:n}=re(e);return Y(t,n,p(K(`kind of game`,`Rematch`)),()=>q(e.previous))}function di(e){let{title:t,text:n}=ut(e);return Y(t,n,p(K(`game`,`Ended`),`plain`),()=>q(e.id))}function ea({id:e,opponent:t}){let n=()=>b(i(`Damaged game`),i(`The site’s copy of this game is damaged, so it can’t go on. Nobody wins or loses it.`),[{label:i(`Keep it in my list`)},{label:i(`Remove it`),press:()=>f(`/tables/${e}/dismiss`)}]),r=i(`This game can’t be opened`);return Y(t??i(`Damaged game`),r,p(K(`game`,`Damaged`),`plain`),n)}const ta=e=>m(()=>tn(`/t/${e}`)),q=e=>e===D.latest?.id?x():m(()=>oe(e)),p=(e,t=``)=>N`<span class="tag ${t}">${e}</span>`,Y=(e,t,n,r,i=k)=>N`<li>
    <button @click=${r}>
      <b class="name"><bdi translate="no">${e}</bdi>${i}</b>
      <small>${t}</small> ${n}
    </button>
  </li>`;function na({id:e,host:t,host_kind:n,rules:r,move_seconds:C,yours:o}){let{presets:A}=D.site,F=`${et(r,A)} · ${dt(C)}`,G=(e,r)=>Y(t,F,p(e),r,dn(n));if(o)return G(K(`table`,`Yours`),()=>q(e));if(a(r,A).length)return G(i(`See rules`),()=>ta(e));let z=J(C)?h:m;return G(i(`Join`),()=>z(()=>y(f(`/tables/${e}/join`))))}function ra(){if(D.site.player?.kind!==`account`)return m(ia);let{latest:e}=D;if(e?.setup.ranked&&[`waiting`,`playing`].includes(e.status))return x();let t=tt().find(({setup:e,status:t})=>e.ranked&&t===`playing`);return t?m(()=>oe(t.id)):h(ln)}function ia(){let e=i(`It takes a name and a password, and your games come with you.`);return b(i(`Ranked games need an account`),e,[{label:i(`Sign up or sign in`),press:()=>location.assign(String(A(`sign-up`,`/?ranked`)))},{label:i(`Not now`)}])}async function aa(){await F();let e=await f(`/handoffs`,{table:D.latest?.id,in_fragment:!0});z();let t=B(`Open this link there, and show it to nobody else. It works once, within {count} minute.`,`Open this link there, and show it to nobody else. It works once, within {count} minutes.`,Math.round(e.seconds/60));v({title:i(`Continue on another device`)},e,t)}function v(e,{url:t,qr:n,reach:r,note:C},o){let f=``;async function A(){let e=document.querySelector(`.link input`);f=await ue(e),O()}let F=()=>navigator.share({title:i(`Gin Rummy`),url:t}).catch(()=>{}),G=()=>N`<div class="link">
      <img src=${n} alt=${i(`The link as a QR code`)} />
      <div>
        <p>${o}</p>
        <input readonly aria-label=${i(`Link`)} .value=${t} />
        <div class="buttons">
          <button class="button primary" @click=${A}>${i(`Copy`)}</button>
          ${`share`in navigator?N`<button class="button" @click=${F}>${i(`Share`)}</button>`:``}
          <span role="status">${f}</span>
        </div>
        <p class=${r===`computer`?`problem`:`quiet`}>${C}</p>
      </div>
    </div>`;S({...e,body:G,wide:!0})}async function oa({id:e}){let t=D.site.members_only?i(`Any member who opens this link can watch, but can’t see the cards that you hold.`):i(`Whoever opens this link can watch, but can’t see the cards that you hold.`);v({title:i(`Invite onlookers`)},await _(`/tables/${e}/invitation?watch=1`),t)}var sa={accounts:n,challenges:r,coaching:dr,daily:ei,guide:ti,lobby:{menuEntries:()=>[{menu:`play`,order:10,label:i(`Play anyone`),about:i(`whoever is waiting`),press:()=>h(()=>y(f(`/anyone`).then(rn)))},{menu:`play`,order:60,label:i(`Join private`),about:i(`by the table’s name`),press:()=>m(ni)},g(`accounts`)&&{menu:`play`,order:70,label:i(`Ranked`),about:i(`play for a rating`),press:ra}],dialogs:()=>({join:ni}),playList:function(e){let t=null;async function n(){e()&&(document.hidden||(t=await _(`/lobby`).catch(()=>t)),O(),setTimeout(n,2500))}return n(),()=>function(e){let t=e&&B(`{count} person online`,`{count} people online`,e.online),n=[...e?.tables??[]].sort((e,t)=>Number(t.yours)-Number(e.yours));return N`<h3>${i(`Public tables`)} <small>${t}</small></h3>
    ${n.length?N`<ul>
            ${n.map(na)}
          </ul>`:N`<p class="quiet">${i(e?`Nobody is waiting just now.`:`Looking…`)}</p>`}`}(t)},inHosting(e,t){let n=n=>t({private:n,move_seconds:E(e.move_seconds)?void 0:e.move_seconds}),r={change:e=>t({name:e})};return _(`/table-name`).then(({name:n})=>t({name:e.name||n}),tr),{fields:()=>[d(i(`Private`),!!e.private,n),e.private?u(i(`Table name`),`table`,e.name??``,r):``],note:()=>e.private?i(`Only someone with its link or its name can sit down.`):i(`It goes on the public list, and anyone can sit down.`)}}},onlookers:{menuEntries(){let e=D.latest;return[{menu:`club`,order:40,label:i(`Watch`),about:i(`games in play`),href:`/watch`},e?.status===`playing`&&e.setup.watchable&&{menu:`club`,order:50,label:i(`Invite onlookers`),about:i(`to this game`),press:()=>en(()=>oa(e))}]},inHosting:(e,t)=>({fields:()=>e.private?d(i(`Others may watch`),!!e.watchable,e=>t({watchable:e})):``})},push:{inSettings(e){let t;return import(`./setting.js`).then(({notificationSwitch:n})=>{t=n(e),O()},()=>{}),()=>t?.()}},stats:{menuEntries:()=>[{menu:`links`,order:10,label:i(`Profile`),href:`/profile`},{menu:`links`,order:30,label:i(`Leaderboard`),href:`/leaderboard`},{menu:`links`,order:40,label:i(`Numbers`),href:`/numbers`}]},tournaments:{menuEntries:()=>[{menu:`club`,order:30,label:i(`Tournaments`),about:i(`yours, or a new one`),href:`/events`}],gameLabel:({event:e})=>e&&on(e.name)}};function ca(e){let t={rules:I().rules,private:!0,...e},n=e=>{Object.assign(t,e),O()},r=()=>t.move_seconds===void 0?t.private?null:60:t.move_seconds,C=e=>n({move_seconds:e,private:t.private||E(e)});async function o({name:e,table:n}){await l(e);let i={...t,name:n,move_seconds:r(),ownName:void 0};await y(f(`/tables`,{...i,opponent:`person`}))}let A={get:()=>t.rules,set:e=>n({rules:e})},F=R(`inHosting`,t,n);S({id:`host`,title:i(`Host table`),body:()=>c(i(`Open the table`),o,N`<div class="fields">
          ${W(A)} ${V(r(),C)}
          ${P(e=>n({ownName:e}),t.ownName)}
          ${F.map(({fields:e})=>e())}
        </div>
        <p class="quiet">${F.map(({note:e})=>e?.())}</p>`),wide:!0,draft:t,openChild:()=>L(A)})}const Z=e=>[{menu:`play`,order:0,label:i(`New game`),about:i(`against {hank}`,{hank:o(I().level)}),press:an},{menu:`play`,order:50,label:i(`Host table`),about:i(`and invite a friend`),press:()=>m(ca)},{menu:`play`,order:100,label:i(`Learn`),about:i(`tutorial and more`),press:ua},{menu:`learn`,order:0,label:i(`Tutorial`),about:i(`learn in five minutes`),press:()=>m(er)},...R(`menuEntries`).flat()].flatMap(t=>t&&t.menu===e?t:[]).sort((e,t)=>e.order-t.order),Q=e=>N`<div class="play-options">${Z(e).map(la)}</div>`;function la({label:e,about:t,href:n,press:r}){let i=N`${e} <small aria-hidden="true">${t}</small>`;return n?N`<a class="button" href=${n} target=${nn()} aria-description=${t}
        >${i}</a
      >`:N`<button class=${r===an?`button primary`:`button`} aria-description=${t} @click=${r}>${i}</button>`}function ua(){S({id:`learn`,title:i(`Learn`),body:()=>[Q(`learn`),R(`inLearn`)],wide:!0})}const da=()=>S({id:`club`,title:i(`Club`),body:()=>Q(`club`),wide:!0}),eo=[[`melds`,i(`By melds`)],[`suit`,i(`By suit`)],[`rank`,i(`By rank`)],[`dragging`,i(`By dragging`)]],to=[[`two-colour`,i(`Two-colour`)],[`four-colour`,i(`Four-colour`)],[`large-print`,i(`Large print`)],[`large-print-four-colour`,i(`Large, four-colour`)]],no=[[`relaxed`,K(`speed`,`Relaxed`)],[`normal`,K(`speed`,`Normal`)],[`fast`,K(`speed`,`Fast`)],[`instant`,K(`speed`,`Instant`)]],$=e=>t=>j({[e]:t});e(sa);const ro=Object.assign({menu:function(){let e={id:`menu`,title:K(`menu`,`Play`),body:()=>function(e){let{latest:t,site:n}=D,r=t?.status===`playing`&&t.view.upcard&&t.setup.counts.length>0;return N`<div class="menu">
    ${Q(`play`)}
    <div class="more">
      ${r?N`<button class="button" @click=${un}>${i(`Resign`)}</button>`:``}
      ${n.player?.kind===`guest`?N`<button class="button" @click=${()=>en(aa)}>${i(`Continue on another device`)}</button>`:``}
    </div>
    <nav aria-label=${i(`More pages`)}>
      ${Z(`club`).length?N`<button class="link-button" aria-haspopup="dialog" @click=${da}>${i(`Club`)}</button>`:``}
      ${Z(`links`).map(({href:e,label:t})=>N`<a href=${e} target=${nn()}>${t}</a>`)}
    </nav>
    <div class="lists">${e}</div>
  </div>`}(t.map(e=>e())),wide:!0};S(e);let t=[function(){let e=!1;function t(){e=!0,O()}return()=>function(e,t){let n=tt().sort((e,t)=>oi(e)-oi(t)||ae(e,t)),r=n.filter(({setup:e})=>e.opponent===`person`),C=nt(),o=[...C.map(li),...r.map(si),...ee().map(ea),...te().map(ui),...at().map(di),...n.slice(r.length).map(si)];if(!o.length)return k;let f=C.length+n.filter(X).length,A=e?1/0:Math.max(5,f),F=B(`Show {count} more game`,`Show {count} more games`,o.length-A),G=o.length>A?[...o.slice(0,A),Y(F,``,k,t)]:o;return N`<h3>${i(`My games`)}</h3>
    <ul>
      ${G}
    </ul>`}(e,t)}(),...R(`playList`,()=>D.dialog===e)]},learn:ua,club:da,settings:function(){let e=``,t=t=>n=>{e=i(`This applies from the next game.`),$(t)(n)};function n(t,n){n.value=t.normalize(`NFKD`).replace(/[^a-z0-9]/gi,``).slice(0,32),e=B(`Your cuts keep up to {count} letter (A to Z) or digit.`,`Your cuts keep up to {count} letters (A to Z) and digits.`,32),$(`cutWords`)(n.value)}let r=e=>l(e).then(()=>O({errorText:null}),tr),C={get:()=>I().rules,set:t(`rules`)},o=R(`inSettings`,function(t){e=t,O()});S({id:`settings`,title:i(`Settings`),body:function(){let{level:f,sorting:A,deck:F,speed:G,sound:z,cutWords:J,language:ee}=I(),M=D.site.levels.map(e=>[e,le(e)]);return N`<div class="fields">
        ${W(C)} ${s(i(`Hank’s level`),M,f,t(`level`))}
        ${s(i(`Sorting`),eo,A,$(`sorting`))}
        ${s(i(`Deck`),to,F,$(`deck`))}
        ${s(i(`Speed`),no,G,$(`speed`))} ${function(e){let t=D.site.languages.map(e=>[e,function(e){let[t,...n]=new Intl.DisplayNames(e,{type:`language`}).of(e)??e;return t.toLocaleUpperCase(e)+n.join(``)}(e)]),n=K(`language`,`Automatic`);return s(i(`Language`),[[``,n],...t],e,$(`language`))}(ee)}
        <div class="switches">
          ${d(i(`Sound`),z,$(`sound`))} ${o.map(e=>e())}
        </div>
        ${P(r)}
        ${u(i(`Your words in each cut`),`cut`,J,{change:n,placeholder:i(`To stir the shuffle`)})}
      </div>
      <p class="note" role="status">${e}</p>`},wide:!0,openChild:()=>L(C)})},host:ca,invitation:async function(){if(D.table?.status!==`waiting`)return;let{id:e,setup:t}=D.table,n=t.name?ct(`Send this link to a friend. Or they can choose Join private, and type {name}.`,{name:N`<b translate="no">${t.name}</b>`}):i(`Send this link to a friend.`);v({id:`invitation`,title:i(`Invite players`)},await _(`/tables/${e}/invitation`),N`${n} ${ne(D.site)}`)}},...R(`dialogs`));export{ro as DIALOGS};