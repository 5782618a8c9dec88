import{_,markup as ue,ngettext as B,pgettext as K}from"../lib/i18n.js";import{A as i,An as a,Bt as o,Ct as I,Dn as A,E,F,G,H as e,It as ee,Mn as p,Nn as N,On as M,R as te,Tn as ne,U,W as re,_ as ie,_n as ae,_t as oe,at,bn as ce,bt as le,dn as t,ft as f,g as de,gn as et,hn as v,in as z,it,j,jn as R,kn as nt,ln,mn as tt,mt as se,nn as l,ot,pn as st,un,ut,v as lt,vn as T,vt as dt,xn as en,xt as tn,yn as w,yt as nn}from"./common.js";import{C,D,O,S,T as rn,_ as an,a as on,b,c,d,f as sn,g as cn,h,i as rt,l as ct,m,n as P,o as dn,p as er,r as L,s,t as tr,u,v as nr,w as rr,x,y}from"../table/table.page.js";import{t as ir}from"./days.js";var n={menuEntries:()=>({links:[{order:20,label:_(`Account`),href:`/account`}]})};const ar=[100,150,250],or=[`knock_limit`,`gin_bonus`,`big_gin_bonus`,`undercut_bonus`,`game_bonus`,`shutout_bonus`,`line_bonus`],V=e=>({...D.site.presets[e.preset??D.site.rules],...e}),H=e=>T(V(e),D.site.presets),sr=({preset:e,target:t})=>({...e&&{preset:e},...t&&{target:t}}),g=(e,t)=>[...new Set([...e,t])];function W(e){let t=V(e.get()),n=H(t).length;return N`
    ${s(_(`Rules`),a(g(st,t.preset),R),t.preset,t=>function(e,t){let n=e.get(),r=sr({...n,preset:t}),i=H(n).map(e=>[e,n[e]]),a={...r,...Object.fromEntries(i)};e.set(a);let o=H(a).length;if(!o)return;let I=B(`You have set {count} house rule. It can apply on top of the {preset} rules too.`,`You have set {count} house rules. They can apply on top of the {preset} rules too.`,o,{preset:R(t)}),A=[{label:_(`Keep my house rules`)},{label:_(`No house rules`),press:()=>e.set(r)}];b(_(`Keep your house rules?`),I,A,D.dialog)}(e,t))}
    ${s(_(`Game length`),a(g(ar,t.target),ce),t.target,t=>e.set({...e.get(),target:t}))}
    <div class="field">
      <span>${_(`House rules`)}</span>
      <button
        type="button"
        class="button"
        aria-label=${_(`Change house rules`)}
        @click=${()=>k(e)}
      >
        ${n?B(`Change ({count} set)`,`Change ({count} set)`,n):_(`Change`)}
      </button>
    </div>
  `}function k(e){let t=t=>n=>e.set({...e.get(),[t]:n});function n(){e.set(sr(e.get())),x()}let r=D.dialog;S({id:`house-rules`,title:_(`House rules`),body:function(){let r=V(e.get());return N`<div class="fields">
        ${or.map(e=>{let n=e===`big_gin_bonus`?ne(null):void 0,i={range:D.site.ranges[e],blank:n};return ct(v[e],r[e],i,t(e))})}
        ${tt.map(([e,n])=>s(v[e],a([...n],ne),r[e],t(e)))}
        ${d(v.oklahoma,r.oklahoma,t(`oklahoma`))}
      </div>
      <div class="buttons">
        <button class="button" @click=${n}>${_(`No house rules`)}</button>
        <button class="button primary" @click=${cr}>${_(`Done`)}</button>
      </div>`},wide:!0,parent:r})}function cr(){let e=document.querySelector(`.modal input[type=number]:invalid`);if(!(e instanceof HTMLInputElement))return x();e.checkValidity(),e.focus()}const lr=(e,t)=>s(_(`Clock`),a(un,ae),e,t);function ur(e){let t={rules:j().rules,...e};function n(e){Object.assign(t,e),O()}let r={get:()=>t.rules,set:e=>n({rules:e})};return{draft:t,change:n,rules:r,openChild:()=>k(r)}}const dr=3*t;function ei(e){let{draft:t,change:n,rules:r,openChild:i}=ur({name:``,clock:dr,watchable:!1,...e});function a({opponent:e}){let{player:n,clock:r,watchable:i}=t,a={rules:t.rules,move_seconds:r,watchable:i};return y(z(`/challenges`,{...n?{player:n}:{name:e},...a}))}let I={required:!0,change:e=>n({name:e})},A=()=>c(_(`Send the challenge`),a,N`<div class="fields">
          ${t.player?``:u(_(`Their account`),`opponent`,t.name,I)}
          ${W(r)} ${lr(t.clock,e=>n({clock:e}))}
          ${G(`onlookers`)?d(_(`Others may watch`),t.watchable,e=>n({watchable:e})):``}
        </div>
        <p class="quiet">
          ${w(t.clock)?_(`A slow game: you needn’t be here at the same time.`):_(`You both need to be here to play it.`)}
        </p>`),E=t.player?_(`Challenge {name}`,{name:o(t.name)}):_(`Challenge a player`);S({id:`challenge`,title:E,body:A,wide:!0,draft:t,openChild:i})}const ti=()=>m(ei);var r={dialogs:()=>({challenge:ei}),gameLabel:({seating:e})=>e===`challenge`&&K(`kind of game`,`Challenge`),menuEntries:()=>({club:[{order:10,label:_(`Challenge`),about:_(`a player by name`),press:ti},{order:20,label:_(`People`),about:_(`that you have played`),href:`/people`}]})},ni={menuEntries:()=>({learn:[{order:20,label:_(`Puzzles`),about:_(`find the best move`),href:`/puzzles`},{order:40,label:_(`Analysis board`),about:_(`ask about any hand`),href:`/analysis`},G(`stats`)&&{order:50,label:_(`Your grade`),about:_(`how well you play`),href:`/profile#grade`}]}),inLearn:()=>N`${d(_(`Tutor`),j().tutor,e=>E({tutor:e}))}
      <p class="quiet">
        ${_(`Where there are hints, the tutor stops you before a clear mistake. A game with the tutor, a hint, an undo or the analysis board is marked as helped.`)}
      </p>`},ri={menuEntries:()=>({learn:[{order:30,label:_(`Daily deal`),about:_(`same cards for all`),href:`/daily`}]}),gameLabel:({setup:e})=>e.daily&&_(`Daily deal, {date}`,{date:ir(e.daily)})},ii={menuEntries:()=>({learn:[{order:10,label:_(`Guide`),about:_(`rules and strategy`),href:`/guide`}],links:[{order:50,label:_(`Fair play`),href:`/fair`}]})};function ai(e={}){let t=t=>n=>{e[t]=n,O()};async function n({name:e,table:t}){await L(e);let n=await z(`/find`,{name:t});await(n.host_here&&ci(n,D.site)||n.seated?oi(n):si(n))}let r={required:!0,autofocus:!0,change:t(`table`)};S({id:`join`,title:_(`Join private`),body:()=>c(_(`Join`),n,N`<p class="quiet">${_(`Ask your friend for the name of their table.`)}</p>
      ${u(_(`Table name`),`table`,e.table??``,r)}
      ${P(t(`name`),e.name)}`),draft:e})}const oi=({id:e})=>y(z(`/tables/${e}/join`)),si=e=>S({title:_(`{name}’s table`,{name:o(e.host)}),body:()=>c(_(`Sit down`),()=>oi(e),rt(e)),parent:D.dialog}),ci=({rules:e,move_seconds:t,watchable:n},{rules:r,presets:i})=>t===null&&!n&&e.preset===r&&e.target===i[r].target&&!T(e,i).length;function li(e){return e.setup.opponent===`bot`?e.played?3:4:f(e)?0:e.status===`waiting`?1:2}function ui(e){let{id:t,opponent:n,kept_for:r,dealt:i,scores:a}=e,I=r?_(`Waiting for {name}`,{name:o(r.name)}):_(`Waiting for a player`),A=nn(e),E=at(e)??le(e),F=[re(`gameLabel`,e)??di(e),i&&_(`{yours} to {theirs}`,{yours:a[0],theirs:a[1]}),E&&ln(E),A===0&&_(`They may claim it`)],G=i?_(`Your turn`):K(`table`,`Ready`);return Y(n??I,F.filter(Boolean).join(` · `),e.your_turn?J(G,f(e)?`next`:`plain`):p,()=>q(t))}function di({setup:e,seating:t}){return t===`rematch`?K(`kind of game`,`Rematch`):e.practice?K(`kind of game`,`Practice`):e.name?e.name:e.level?nt(e.level):e.ranked?K(`kind of game`,`Ranked`):K(`kind of game`,`Public`)}function ea(e){let{title:t,text:n}=de(e);return Y(t,n,J(_(`See the terms`),`next`),()=>ia(e.id))}function ta(e){let{title:t,text:n}=lt(e);return Y(t,n,J(K(`kind of game`,`Rematch`)),()=>q(e.previous))}function na(e){let{title:t,text:n}=ie(e);return Y(t,n,J(K(`game`,`Ended`),`plain`),()=>q(e.id))}function ra({id:e,opponent:t}){let n=()=>b(_(`Damaged game`),_(`The site’s copy of this game is damaged, so it can’t go on. Nobody wins or loses it.`),[{label:_(`Keep it in my list`)},{label:_(`Remove it`),press:()=>z(`/tables/${e}/dismiss`)}]),r=_(`This game can’t be opened`);return Y(t??_(`Damaged game`),r,J(K(`game`,`Damaged`),`plain`),n)}const ia=e=>m(()=>rn(`/t/${e}`)),q=e=>e===D.latest?.id?x():m(()=>cn(e)),J=(e,t=``)=>N`<span class="tag ${t}">${e}</span>`,Y=(e,t,n,r,i=p)=>N`<li>
    <button @click=${r}>
      <b class="name"><bdi translate="no">${e}</bdi>${i}</b>
      <small>${t}</small> ${n}
    </button>
  </li>`;function aa({id:e,host:t,host_kind:n,rules:r,move_seconds:i,yours:a}){let{presets:o}=D.site,I=`${en(r,o)} · ${et(i)}`,A=(e,r)=>Y(t,I,J(e),r,tr(n));if(a)return A(K(`table`,`Yours`),()=>q(e));if(T(r,o).length)return A(_(`See rules`),()=>ia(e));let E=ut(i)?h:m;return A(_(`Join`),()=>E(()=>y(z(`/tables/${e}/join`))))}const oa=()=>h(()=>y(z(`/anyone`).then(on))),sa=()=>m(ai);function ca(){if(D.site.player?.kind!==`account`)return m(la);let{latest:e}=D;if(e?.setup.ranked&&[`waiting`,`playing`].includes(e.status))return x();let t=oe().find(({setup:e,status:t})=>e.ranked&&t===`playing`);return t?m(()=>cn(t.id)):h(dn)}function la(){let e=_(`It takes a name and a password, and your games come with you.`);return b(_(`Ranked games need an account`),e,[{label:_(`Sign up or sign in`),press:()=>location.assign(String(F(`sign-up`,`/?ranked`)))},{label:_(`Not now`)}])}async function ua(){await i();let e=await z(`/handoffs`,{table:D.latest?.id,in_fragment:!0});I();let t=B(`Open this link there, and show it to nobody else. It works once, within {count} minute.`,`Open this link there, and show it to nobody else. It works once, within {count} minutes.`,Math.round(e.seconds/60));X({title:_(`Continue on another device`)},e,t)}function X(e,{url:t,qr:n,reach:r,note:i},a){let o=``;async function I(){let e=document.querySelector(`.link input`);o=await te(e),O()}let A=()=>navigator.share({title:_(`Gin Rummy`),url:t}).catch(()=>{}),E=()=>N`<div class="link">
      <img src=${n} alt=${_(`The link as a QR code`)} />
      <div>
        <p>${a}</p>
        <input readonly aria-label=${_(`Link`)} .value=${t} />
        <div class="buttons">
          <button class="button primary" @click=${I}>${_(`Copy`)}</button>
          ${`share`in navigator?N`<button class="button" @click=${A}>${_(`Share`)}</button>`:``}
          <span role="status">${o}</span>
        </div>
        <p class=${r===`computer`?`problem`:`quiet`}>${i}</p>
      </div>
    </div>`;S({...e,body:E,wide:!0})}async function da(){let e=D.site.members_only?_(`Any member who opens this link can watch, but can’t see the cards that you hold.`):_(`Whoever opens this link can watch, but can’t see the cards that you hold.`);X({title:_(`Invite onlookers`)},await l(`/tables/${D.latest?.id}/invitation?watch=1`),e)}var eo={accounts:n,challenges:r,coaching:ni,daily:ri,guide:ii,lobby:{menuEntries:()=>({play:[{order:10,label:_(`Play anyone`),about:_(`whoever is waiting`),press:oa},{order:60,label:_(`Join private`),about:_(`by the table’s name`),press:sa},G(`accounts`)&&{order:70,label:_(`Ranked`),about:_(`play for a rating`),press:ca}]}),dialogs:()=>({join:ai}),playList:function(e){let t=null;async function n(){e()&&(document.hidden||(t=await l(`/lobby`).catch(()=>t)),O(),setTimeout(n,2500))}return n(),()=>function(e){let t=e&&B(`{count} person online`,`{count} people online`,e.online),n=[...e?.tables??[]].sort((e,t)=>Number(t.yours)-Number(e.yours));return N`<h3>${_(`Public tables`)} <small>${t}</small></h3>
    ${n.length?N`<ul>
            ${n.map(aa)}
          </ul>`:N`<p class="quiet">${_(e?`Nobody is waiting just now.`:`Looking…`)}</p>`}`}(t)},howToInvite:({setup:e})=>e.name&&ue(`Send this link to a friend. Or they can choose Join private, and type {name}.`,{name:N`<b translate="no">${e.name}</b>`}),inHosting(e,t){let n=n=>t({private:n,move_seconds:w(e.move_seconds)?void 0:e.move_seconds}),r={change:e=>t({name:e})};return l(`/table-name`).then(({name:n})=>t({name:e.name||n}),rr),{fields:()=>[d(_(`Private`),!!e.private,n),e.private?u(_(`Table name`),`table`,e.name??``,r):``],note:()=>e.private?_(`Only someone with its link or its name can sit down.`):_(`It goes on the public list, and anyone can sit down.`)}}},onlookers:{menuEntries:()=>({club:[G(`lobby`)&&{order:40,label:_(`Watch`),about:_(`games in play`),href:`/watch`},D.latest?.status===`playing`&&D.latest.setup.watchable&&{order:50,label:_(`Invite onlookers`),about:_(`to this game`),press:()=>C(da)}]}),inHosting:(e,t)=>({fields:()=>e.private?d(_(`Others may watch`),!!e.watchable,e=>t({watchable:e})):``})},push:{inSettings(e){let t;return import(`./setting.js`).then(({notificationSwitch:n})=>{t=n(e),O()},()=>{}),()=>t?.()}},stats:{menuEntries:()=>({links:[{order:10,label:_(`Profile`),href:`/profile`},{order:30,label:_(`Leaderboard`),href:`/leaderboard`},{order:40,label:_(`Numbers`),href:`/numbers`}]})},tournaments:{menuEntries:()=>({club:[{order:30,label:_(`Tournaments`),about:_(`yours, or a new one`),href:`/events`}]}),gameLabel:({event:e})=>e&&ee(e.name)}};function to(e={private:!0}){let{draft:t,change:n,rules:r,openChild:i}=ur(e),a=()=>t.move_seconds===void 0?t.private?null:60:t.move_seconds,o=e=>n({move_seconds:e,private:t.private||w(e)});async function I({name:e,table:n}){await L(e);let r={...t,name:n,move_seconds:a(),ownName:void 0};await y(z(`/tables`,{...r,opponent:`person`}))}let A=U(`inHosting`,t,n);S({id:`host`,title:_(`Host table`),body:()=>c(_(`Open the table`),I,N`<div class="fields">
          ${W(r)} ${lr(a(),o)}
          ${P(e=>n({ownName:e}),t.ownName)}
          ${A.map(({fields:e})=>e())}
        </div>
        <p class="quiet">${A.map(({note:e})=>e?.())}</p>`),wide:!0,draft:t,openChild:i})}const Z=e=>[function(){let e=_(`against {hank}`,{hank:M(j().level)}),[t,n]=[to,nr].map(e=>()=>m(e));return{play:[{order:0,label:_(`New game`),about:e,press:sn},{order:50,label:_(`Host table`),about:_(`and invite a friend`),press:t},{order:100,label:_(`Learn`),about:_(`tutorial and more`),press:ro}],learn:[{order:0,label:_(`Tutorial`),about:_(`learn in five minutes`),press:n}]}}(),...U(`menuEntries`)].flatMap(t=>t[e]??[]).filter(e=>e!==!1).sort((e,t)=>e.order-t.order),Q=e=>N`<div class="play-options">${Z(e).map(no)}</div>`;function no({label:e,about:t,href:n,press:r}){let i=N`${e} <small aria-hidden="true">${t}</small>`;return n?N`<a class="button" href=${n} target=${an()} aria-description=${t}
        >${i}</a
      >`:N`<button class=${r===sn?`button primary`:`button`} aria-description=${t} @click=${r}>${i}</button>`}function ro(){S({id:`learn`,title:_(`Learn`),body:()=>[Q(`learn`),U(`inLearn`)],wide:!0})}const io=()=>S({id:`club`,title:_(`Club`),body:()=>Q(`club`),wide:!0}),ao=[[`melds`,_(`By melds`)],[`suit`,_(`By suit`)],[`rank`,_(`By rank`)],[`dragging`,_(`By dragging`)]],oo=[[`two-colour`,_(`Two-colour`)],[`four-colour`,_(`Four-colour`)],[`large-print`,_(`Large print`)],[`large-print-four-colour`,_(`Large, four-colour`)]],so=[[`relaxed`,K(`speed`,`Relaxed`)],[`normal`,K(`speed`,`Normal`)],[`fast`,K(`speed`,`Fast`)],[`instant`,K(`speed`,`Instant`)]];function co(e){let[t,...n]=new Intl.DisplayNames(e,{type:`language`}).of(e)??e;return t.toLocaleUpperCase(e)+n.join(``)}const $=e=>t=>E({[e]:t});e(eo);const lo=Object.assign({menu:function(){let e={id:`menu`,title:K(`menu`,`Play`),body:()=>function(e){let{latest:t,site:n}=D,r=t?.status===`playing`&&t.view.upcard&&t.setup.counts.length>0;return N`<div class="menu">
    ${Q(`play`)}
    <div class="more">
      ${r?N`<button class="button" @click=${er}>${_(`Resign`)}</button>`:``}
      ${n.player?.kind===`guest`?N`<button class="button" @click=${()=>C(ua)}>${_(`Continue on another device`)}</button>`:``}
    </div>
    <nav aria-label=${_(`More pages`)}>
      ${Z(`club`).length?N`<button class="link-button" aria-haspopup="dialog" @click=${io}>${_(`Club`)}</button>`:``}
      ${Z(`links`).map(({href:e,label:t})=>N`<a href=${e} target=${an()}>${t}</a>`)}
    </nav>
    <div class="lists">${e}</div>
  </div>`}(t.map(e=>e())),wide:!0};S(e);let t=[function(){let e=!1;function t(){e=!0,O()}return()=>function(e,t){let n=oe().sort((e,t)=>li(e)-li(t)||it(e,t)),r=n.filter(({setup:e})=>e.opponent===`person`),i=dt(),a=[...i.map(ea),...r.map(ui),...ot().map(ra),...se().map(ta),...tn().map(na),...n.slice(r.length).map(ui)];if(!a.length)return p;let o=i.length+n.filter(f).length,I=e?1/0:Math.max(5,o),A=B(`Show {count} more game`,`Show {count} more games`,a.length-I),E=a.length>I?[...a.slice(0,I),Y(A,``,p,t)]:a;return N`<h3>${_(`My games`)}</h3>
    <ul>
      ${E}
    </ul>`}(e,t)}(),...U(`playList`,()=>D.dialog===e)]},learn:ro,club:io,settings:function(){let e=``,t=t=>n=>{e=_(`This applies from the next game.`),$(t)(n)};function n(t,n){n.value=t.normalize(`NFKD`).replace(/[^a-z0-9]/gi,``).slice(0,32),e=B(`Your cuts keep up to {count} letter (A to Z) or digit.`,`Your cuts keep up to {count} letters (A to Z) and digits.`,32),$(`cutWords`)(n.value)}let r=e=>L(e).then(()=>O({errorText:null}),rr),i={get:()=>j().rules,set:t(`rules`)},o=U(`inSettings`,function(t){e=t,O()});S({id:`settings`,title:_(`Settings`),body:function(){let{level:I,sorting:A,deck:E,speed:F,sound:G,cutWords:ee,language:p}=j(),M=a(D.site.levels,nt);return N`<div class="fields">
        ${W(i)} ${s(_(`Hank’s level`),M,I,t(`level`))}
        ${s(_(`Sorting`),ao,A,$(`sorting`))}
        ${s(_(`Deck`),oo,E,$(`deck`))}
        ${s(_(`Speed`),so,F,$(`speed`))} ${function(e){let t=a(D.site.languages,co),n=K(`language`,`Automatic`);return s(_(`Language`),[[``,n],...t],e,$(`language`))}(p)}
        <div class="switches">
          ${d(_(`Sound`),G,$(`sound`))} ${o.map(e=>e())}
        </div>
        ${P(r)}
        ${u(_(`Your words in each cut`),`cut`,ee,{change:n,placeholder:_(`To stir the shuffle`)})}
      </div>
      <p class="note" role="status">${e}</p>`},wide:!0,openChild:()=>k(i)})},host:to,invitation:async function(){let{table:e}=D;if(e?.status!==`waiting`)return;let t=re(`howToInvite`,e)??_(`Send this link to a friend.`);X({id:`invitation`,title:_(`Invite players`)},await l(`/tables/${e.id}/invitation`),N`${t} ${A(D.site)}`)}},...U(`dialogs`));export{lo as DIALOGS};