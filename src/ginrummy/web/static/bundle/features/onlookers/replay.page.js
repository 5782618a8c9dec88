import{$t as e,It as d,Mn as x,Nn as h,On as p,Rt as f,W as m,nn as v,xn as g,z as l}from"../../chunks/common.js";import{_}from"../../lib/i18n.js";import{t}from"../../chunks/members.js";import{a,i,o,r}from"../../chunks/narration.js";import{c,i as w,s}from"../../chunks/page.js";import{a as y,i as b,n,r as S,t as C,u}from"../../chunks/board.js";const T=location.pathname.split(`/`)[2];function E(d){if(!(d instanceof e))throw d;if(d.code===`not-now`){let e=m(`refusalLink`,d);return c(w(_(`No peeking yet`),d.message,e&&l(e.href,e.label,`button primary`)))}if(d.code!==`not-found`)throw d;let x=_(`Its player may have stopped sharing it, or part of the link may have been cut off.`);return c(w(_(`No such game`),x))}t(e=>v(`/replays/${T}`).then(v=>function(e,v){let{players:l,level:t,shared_by:w}=e,T=l.map(f),E=l.map(({name:e},x)=>t&&x?p(t):d(e)),D=new n(e,function(){let{position:d}=D,{result:p,scores:f,steps:l}=e.hands[d.hand-1],t=i(T,p),a=_(`Before this hand, {first} had {firsts} and {second} had {seconds}.`,{first:T[w],firsts:f[w],second:T[1-w],seconds:f[1-w]});c(h`<p class="outcome">${r(E,e.final)}</p>
        <div class="replay">
          <section class="viewer" aria-label=${_(`Both hands, face up`)}>
            ${C(e,d,{names:T,near:w})} ${y(e,D)}
            <div class="commentary" aria-live="polite" aria-atomic="true">
              <p class="played">${O(d)}</p>
              <p>
                ${d.move===l.length-1?t:d.move?x:a}
              </p>
            </div>
            ${S()}
          </section>
          ${b(e,D,{near:w,summary:t,row:e=>h`<span>${O(e)}</span>`})}
        </div>
        <p class="quiet">
          ${_(`The rules: {rules}.`,{rules:g(e.rules,v.presets)})}
          ${m(`gameKind`,e)?.about}
          ${e.helped?_(`Played with hints, the tutor, undo or the analysis board.`):x}
        </p>`)});function O(d){let{seat:x,action:h,card:p}=u(e,d);return a(T[x],h,p)}s(o([E[w],E[1-w]])),D.start()}(v,e),E));