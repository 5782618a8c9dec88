import{Jt as e,Xt as p,cn as d,dt as h,hn as S,mn as l,r,sn as g,yt as c}from"../../chunks/common.js";import{_}from"../../lib/i18n.js";import{i,n,r as f,t}from"../../chunks/narration.js";import{i as m,o,s}from"../../chunks/page.js";import{a,i as v,n as y,r as b,t as x,u}from"../../chunks/board.js";import{t as C}from"../../chunks/members.js";const w=location.pathname.split(`/`)[2];function T(e){if(!(e instanceof g))throw e;if(e.code===`not-now`){let p=S`<a class="button primary" href="/daily">${_(`Daily deal`)}</a>`;return s(m(_(`No peeking yet`),e.message,p))}if(e.code!==`not-found`)throw e;let p=_(`Its player may have stopped sharing it, or part of the link may have been cut off.`);return s(m(_(`No such game`),p))}C(g=>d(`/replays/${w}`).then(d=>function(d,g){let{players:m,level:C,daily:w,shared_by:T}=d,E=m.map(p),D=m.map(({name:p},d)=>C&&d?c(C):e(p)),O=new y(d,function(){let{position:e}=O,{result:p,scores:c,steps:i}=d.hands[e.hand-1],f=n(E,p),m=_(`Before this hand, {first} had {firsts} and {second} had {seconds}.`,{first:E[T],firsts:c[T],second:E[1-T],seconds:c[1-T]});s(S`<p class="outcome">${t(D,d.final)}</p>
        <div class="replay">
          <section class="viewer" aria-label=${_(`Both hands, face up`)}>
            ${x(d,e,{names:E,near:T})} ${a(d,O)}
            <div class="commentary" aria-live="polite" aria-atomic="true">
              <p class="played">${k(e)}</p>
              <p>
                ${e.move===i.length-1?f:e.move?l:m}
              </p>
            </div>
            ${b()}
          </section>
          ${v(d,O,{near:T,summary:f,row:e=>S`<span>${k(e)}</span>`})}
        </div>
        <p class="quiet">
          ${_(`The rules: {rules}.`,{rules:h(d.rules,g.presets)})}
          ${w&&_(`The daily deal of {date}.`,{date:r(w)})}
          ${d.helped?_(`Played with hints, the tutor or undo.`):l}
        </p>`)});function k(e){let{seat:p,action:h,card:S}=u(d,e);return f(E[p],h,S)}o(i([D[T],D[1-T]])),O.start()}(d,g),T));