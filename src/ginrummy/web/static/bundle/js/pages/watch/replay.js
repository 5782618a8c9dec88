import{Dt as e,Tn as p,_n as d,in as l,nn as S,r,vn as h,vt as g,wn as c}from"../../chunks/common.js";import{_}from"../../lib/i18n.js";import{i,n,r as f,t}from"../../chunks/narration.js";import{i as m,o,s}from"../../chunks/page.js";import{a,i as v,n as y,r as b,t as x,u}from"../../chunks/board.js";import{t as C}from"../../chunks/members.js";const w=location.pathname.split(`/`)[2];function T(e){if(!(e instanceof d))throw e;if(e.code===`not-now`){let d=p`<a class="button primary" href="/daily?date=${e.daily}"
      >${_(`Daily deal`)}</a
    >`;return s(m(_(`No peeking yet`),e.message,d))}if(e.code!==`not-found`)throw e;let l=_(`Its player may have stopped sharing it, or part of the link may have been cut off.`);return s(m(_(`No such game`),l))}C(d=>h(`/replays/${w}`).then(h=>function(d,h){let{players:m,level:C,daily:w,shared_by:T}=d,E=m.map(l),D=m.map(({name:p},d)=>C&&d?e(C):S(p)),O=new y(d,function(){let{position:e}=O,{result:l,scores:S,steps:i}=d.hands[e.hand-1],f=n(E,l),m=_(`Before this hand, {first} had {firsts} and {second} had {seconds}.`,{first:E[T],firsts:S[T],second:E[1-T],seconds:S[1-T]});s(p`<p class="outcome">${t(D,d.final)}</p>
        <div class="replay">
          <section class="viewer" aria-label=${_(`Both hands, face up`)}>
            ${x(d,e,{names:E,near:T})} ${a(d,O)}
            <div class="commentary" aria-live="polite" aria-atomic="true">
              <p class="played">${k(e)}</p>
              <p>
                ${e.move===i.length-1?f:e.move?c:m}
              </p>
            </div>
            ${b()}
          </section>
          ${v(d,O,{near:T,summary:f,row:e=>p`<span>${k(e)}</span>`})}
        </div>
        <p class="quiet">
          ${_(`The rules: {rules}.`,{rules:g(d.rules,h.presets)})}
          ${w&&_(`The daily deal of {date}.`,{date:r(w)})}
          ${d.helped?_(`Played with hints, the tutor, undo or the analysis board.`):c}
        </p>`)});function k(e){let{seat:p,action:l,card:S}=u(d,e);return f(E[p],l,S)}o(i([D[T],D[1-T]])),O.start()}(h,d),T));