import{$t as e,Ct as p,bn as d,mn as h,mt as S,pn as l,r,tn as g,xn as c}from"../../chunks/common.js";import{_}from"../../lib/i18n.js";import{i,n,r as f,t}from"../../chunks/narration.js";import{i as m,o,s}from"../../chunks/page.js";import{a,i as v,n as y,r as b,t as x,u}from"../../chunks/board.js";import{t as C}from"../../chunks/members.js";const w=location.pathname.split(`/`)[2];function T(e){if(!(e instanceof l))throw e;if(e.code===`not-now`){let p=c`<a class="button primary" href="/daily">${_(`Daily deal`)}</a>`;return s(m(_(`No peeking yet`),e.message,p))}if(e.code!==`not-found`)throw e;let p=_(`Its player may have stopped sharing it, or part of the link may have been cut off.`);return s(m(_(`No such game`),p))}C(l=>h(`/replays/${w}`).then(h=>function(h,l){let{players:m,level:C,daily:w,shared_by:T}=h,E=m.map(g),D=m.map(({name:d},h)=>C&&h?p(C):e(d)),O=new y(h,function(){let{position:e}=O,{result:p,scores:g,steps:i}=h.hands[e.hand-1],f=n(E,p),m=_(`Before this hand, {first} had {firsts} and {second} had {seconds}.`,{first:E[T],firsts:g[T],second:E[1-T],seconds:g[1-T]});s(c`<p class="outcome">${t(D,h.final)}</p>
        <div class="replay">
          <section class="viewer" aria-label=${_(`Both hands, face up`)}>
            ${x(h,e,{names:E,near:T})} ${a(h,O)}
            <div class="commentary" aria-live="polite" aria-atomic="true">
              <p class="played">${k(e)}</p>
              <p>
                ${e.move===i.length-1?f:e.move?d:m}
              </p>
            </div>
            ${b()}
          </section>
          ${v(h,O,{near:T,summary:f,row:e=>c`<span>${k(e)}</span>`})}
        </div>
        <p class="quiet">
          ${_(`The rules: {rules}.`,{rules:S(h.rules,l.presets)})}
          ${w&&_(`The daily deal of {date}.`,{date:r(w)})}
          ${h.helped?_(`Played with hints, the tutor or undo.`):d}
        </p>`)});function k(e){let{seat:p,action:d,card:S}=u(h,e);return f(E[p],d,S)}o(i([D[T],D[1-T]])),O.start()}(h,l),T));