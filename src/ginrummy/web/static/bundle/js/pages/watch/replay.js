import{Cn as e,Et as p,_n as d,_t as l,gn as S,r,rn as h,tn as g,wn as c}from"../../chunks/common.js";import{_}from"../../lib/i18n.js";import{i,n,r as f,t}from"../../chunks/narration.js";import{i as m,o,s}from"../../chunks/page.js";import{a,i as v,n as y,r as b,t as x,u}from"../../chunks/board.js";import{t as C}from"../../chunks/members.js";const w=location.pathname.split(`/`)[2];function T(e){if(!(e instanceof S))throw e;if(e.code===`not-now`){let p=c`<a class="button primary" href="/daily?date=${e.daily}"
      >${_(`Daily deal`)}</a
    >`;return s(m(_(`No peeking yet`),e.message,p))}if(e.code!==`not-found`)throw e;let p=_(`Its player may have stopped sharing it, or part of the link may have been cut off.`);return s(m(_(`No such game`),p))}C(S=>d(`/replays/${w}`).then(d=>function(d,S){let{players:m,level:C,daily:w,shared_by:T}=d,E=m.map(h),D=m.map(({name:e},d)=>C&&d?p(C):g(e)),O=new y(d,function(){let{position:p}=O,{result:h,scores:g,steps:i}=d.hands[p.hand-1],f=n(E,h),m=_(`Before this hand, {first} had {firsts} and {second} had {seconds}.`,{first:E[T],firsts:g[T],second:E[1-T],seconds:g[1-T]});s(c`<p class="outcome">${t(D,d.final)}</p>
        <div class="replay">
          <section class="viewer" aria-label=${_(`Both hands, face up`)}>
            ${x(d,p,{names:E,near:T})} ${a(d,O)}
            <div class="commentary" aria-live="polite" aria-atomic="true">
              <p class="played">${k(p)}</p>
              <p>
                ${p.move===i.length-1?f:p.move?e:m}
              </p>
            </div>
            ${b()}
          </section>
          ${v(d,O,{near:T,summary:f,row:e=>c`<span>${k(e)}</span>`})}
        </div>
        <p class="quiet">
          ${_(`The rules: {rules}.`,{rules:l(d.rules,S.presets)})}
          ${w&&_(`The daily deal of {date}.`,{date:r(w)})}
          ${d.helped?_(`Played with hints, the tutor, undo or the analysis board.`):e}
        </p>`)});function k(e){let{seat:p,action:l,card:S}=u(d,e);return f(E[p],l,S)}o(i([D[T],D[1-T]])),O.start()}(d,S),T));