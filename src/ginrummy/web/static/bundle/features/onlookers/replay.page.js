import{Cn as e,Ct as d,Mn as p,Mt as m,Ot as f,Tn as y,cn as o,gt as s,jn as c,on as l}from"../../chunks/common.js";import{_}from"../../lib/i18n.js";import{t}from"../../chunks/members.js";import{i,n,r,t as h}from"../../chunks/narration.js";import{i as g,r as w,t as v}from"../../chunks/page.js";import{a,i as b,n as x,r as S,t as C,u}from"../../chunks/board.js";const T=location.pathname.split(`/`)[2];function E(d){if(!(d instanceof e))throw d;if(d.code===`not-now`){let e=m(`refusalLink`,d);return g(v(_(`No peeking yet`),d.message,e&&f(e.href,e.label,`button primary`)))}if(d.code!==`not-found`)throw d;let p=_(`Its player may have stopped sharing it, or part of the link may have been cut off.`);return g(v(_(`No such game`),p))}t(e=>y(`/replays/${T}`).then(f=>function(e,f){let{players:y,level:t,shared_by:v}=e,T=y.map(o),E=y.map(({name:e},p)=>t&&p?d(t):l(e)),D=new x(e,function(){let{position:d}=D,{result:y,scores:o,steps:l}=e.hands[d.hand-1],t=n(T,y),i=_(`Before this hand, {first} had {firsts} and {second} had {seconds}.`,{first:T[v],firsts:o[v],second:T[1-v],seconds:o[1-v]});g(p`<p class="outcome">${h(E,e.final)}</p>
        <div class="replay">
          <section class="viewer" aria-label=${_(`Both hands, face up`)}>
            ${C(e,d,{names:T,near:v})} ${a(e,D)}
            <div class="commentary" aria-live="polite" aria-atomic="true">
              <p class="played">${O(d)}</p>
              <p>
                ${d.move===l.length-1?t:d.move?c:i}
              </p>
            </div>
            ${S()}
          </section>
          ${b(e,D,{near:v,summary:t,row:e=>p`<span>${O(e)}</span>`})}
        </div>
        <p class="quiet">
          ${_(`The rules: {rules}.`,{rules:s(e.rules,f.presets)})}
          ${m(`gameKind`,e)?.about}
          ${e.helped?_(`Played with hints, the tutor, undo or the analysis board.`):c}
        </p>`)});function O(d){let{seat:p,action:m,card:f}=u(e,d);return r(T[p],m,f)}w(i([E[v],E[1-v]])),D.start()}(f,e),E));