import{At as e,Dn as p,On as l,an as f,bn as S,n,sn as h,xn as g,xt as c}from"../../chunks/common.js";import{_}from"../../lib/i18n.js";import{i,n as d,r,t}from"../../chunks/narration.js";import{i as m,o,s}from"../../chunks/page.js";import{a,i as v,n as y,r as b,t as x,u}from"../../chunks/board.js";import{t as C}from"../../chunks/members.js";const w=location.pathname.split(`/`)[2];function T(e){if(!(e instanceof S))throw e;if(e.code===`not-now`){let p=l`<a class="button primary" href="/daily?date=${e.daily}"
      >${_(`Daily deal`)}</a
    >`;return s(m(_(`No peeking yet`),e.message,p))}if(e.code!==`not-found`)throw e;let p=_(`Its player may have stopped sharing it, or part of the link may have been cut off.`);return s(m(_(`No such game`),p))}C(S=>g(`/replays/${w}`).then(g=>function(S,g){let{players:m,level:C,daily:w,shared_by:T}=S,E=m.map(h),D=m.map(({name:p},l)=>C&&l?e(C):f(p)),O=new y(S,function(){let{position:e}=O,{result:f,scores:h,steps:i}=S.hands[e.hand-1],r=d(E,f),m=_(`Before this hand, {first} had {firsts} and {second} had {seconds}.`,{first:E[T],firsts:h[T],second:E[1-T],seconds:h[1-T]});s(l`<p class="outcome">${t(D,S.final)}</p>
        <div class="replay">
          <section class="viewer" aria-label=${_(`Both hands, face up`)}>
            ${x(S,e,{names:E,near:T})} ${a(S,O)}
            <div class="commentary" aria-live="polite" aria-atomic="true">
              <p class="played">${k(e)}</p>
              <p>
                ${e.move===i.length-1?r:e.move?p:m}
              </p>
            </div>
            ${b()}
          </section>
          ${v(S,O,{near:T,summary:r,row:e=>l`<span>${k(e)}</span>`})}
        </div>
        <p class="quiet">
          ${_(`The rules: {rules}.`,{rules:c(S.rules,g.presets)})}
          ${w&&_(`The daily deal of {date}.`,{date:n(w)})}
          ${S.helped?_(`Played with hints, the tutor, undo or the analysis board.`):p}
        </p>`)});function k(e){let{seat:p,action:l,card:f}=u(S,e);return r(E[p],l,f)}o(i([D[T],D[1-T]])),O.start()}(g,S),T));