import{En as e,Ot as p,Tn as d,an as S,r,rn as l,vn as h,yn as g,yt as c}from"../../chunks/common.js";import{_}from"../../lib/i18n.js";import{i,n,r as f,t}from"../../chunks/narration.js";import{i as m,o,s}from"../../chunks/page.js";import{a,i as v,n as y,r as b,t as x,u}from"../../chunks/board.js";import{t as C}from"../../chunks/members.js";const w=location.pathname.split(`/`)[2];function T(p){if(!(p instanceof h))throw p;if(p.code===`not-now`){let d=e`<a class="button primary" href="/daily?date=${p.daily}"
      >${_(`Daily deal`)}</a
    >`;return s(m(_(`No peeking yet`),p.message,d))}if(p.code!==`not-found`)throw p;let d=_(`Its player may have stopped sharing it, or part of the link may have been cut off.`);return s(m(_(`No such game`),d))}C(h=>g(`/replays/${w}`).then(g=>function(h,g){let{players:m,level:C,daily:w,shared_by:T}=h,E=m.map(S),D=m.map(({name:e},d)=>C&&d?p(C):l(e)),O=new y(h,function(){let{position:p}=O,{result:S,scores:l,steps:i}=h.hands[p.hand-1],f=n(E,S),m=_(`Before this hand, {first} had {firsts} and {second} had {seconds}.`,{first:E[T],firsts:l[T],second:E[1-T],seconds:l[1-T]});s(e`<p class="outcome">${t(D,h.final)}</p>
        <div class="replay">
          <section class="viewer" aria-label=${_(`Both hands, face up`)}>
            ${x(h,p,{names:E,near:T})} ${a(h,O)}
            <div class="commentary" aria-live="polite" aria-atomic="true">
              <p class="played">${k(p)}</p>
              <p>
                ${p.move===i.length-1?f:p.move?d:m}
              </p>
            </div>
            ${b()}
          </section>
          ${v(h,O,{near:T,summary:f,row:p=>e`<span>${k(p)}</span>`})}
        </div>
        <p class="quiet">
          ${_(`The rules: {rules}.`,{rules:c(h.rules,g.presets)})}
          ${w&&_(`The daily deal of {date}.`,{date:r(w)})}
          ${h.helped?_(`Played with hints, the tutor, undo or the analysis board.`):d}
        </p>`)});function k(e){let{seat:p,action:d,card:S}=u(h,e);return f(E[p],d,S)}o(i([D[T],D[1-T]])),O.start()}(g,h),T));