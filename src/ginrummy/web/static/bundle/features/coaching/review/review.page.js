import{Cn as w,Dn as t,Dt as n,Mn as r,Mt as i,Nt as a,Ot as o,Tn as s,Ut as x,Vt as N,jn as D,jt as A,kt as S,on as m,p,un as h,wn as g}from"../../../chunks/common.js";import{_,markup as v,ngettext as y}from"../../../lib/i18n.js";import{n as ee,r as b}from"../../../chunks/download-link.js";import{c,f,i as C,n as e,o as T,t as E,u}from"../../../chunks/page.js";import{a as O,c as k,d,f as j,i as M,l,n as te,o as ne,p as P,r as re,s as F,t as I,u as L}from"../../../chunks/board.js";import{n as R,r as z}from"../../../chunks/narration.js";import{t as B}from"../../../chunks/address.js";const V=e=>[0,1].map(t=>t===e.review.seat?_(`You`):H(e)),H=({players:e,review:t})=>h(e[1-t.seat]),U={deal:()=>_(`You dealt.`),pass:()=>_(`You passed.`),take:e=>v(`You took the {card}.`,e),draw:e=>v(`You drew the {card}.`,e),discard:e=>v(`You discarded the {card}.`,e),knock:e=>v(`You knocked with the {card}.`,e),gin:e=>v(`You went gin, discarding the {card}.`,e),"big-gin":()=>_(`You called big gin.`)};function W(e,t){let{seat:n,action:r,card:i}=L(e,t);return n===e.review.seat?U[r]({card:i&&x(N(i))}):z(H(e),r,i)}function G(e,{hand:t,move:n},{best:r,played:i}){if(j(i,r))return[_(`Expert would lay the melds out another way.`),_(`Expert: lay the melds out another way`)];let[a,o]=d(r);if(a===`pass`)return[_(`Expert would pass.`),_(`Expert: pass`)];if(a===`big-gin`)return[_(`Expert would call big gin.`),_(`Expert: call big gin`)];if(a===`draw`)return[_(`Expert would draw from the stock.`),_(`Expert: draw from the stock`)];let s=o??P(e,{hand:t,move:n-1}).top,D={card:s&&x(N(s))};return a===`take`?[v(`Expert would take the {card}.`,D),v(`Expert: take the {card}`,D)]:a===`knock`?[v(`Expert would knock with the {card}.`,D),v(`Expert: knock with the {card}`,D)]:d(i)[0]===`knock`?[v(`Expert would discard the {card}, and not knock.`,D),v(`Expert: discard the {card}, and don’t knock`,D)]:[v(`Expert would discard the {card}.`,D),v(`Expert: discard the {card}`,D)]}function K(e,t){let{result:n}=e.hands[t-1];return n?.winner===e.review.seat?(e=>({knock:y(`You scored {count} point for the knock.`,`You scored {count} points for the knock.`,e),undercut:y(`You scored {count} point for an undercut.`,`You scored {count} points for an undercut.`,e),gin:y(`You scored {count} point for gin.`,`You scored {count} points for gin.`,e),"big-gin":y(`You scored {count} point for big gin.`,`You scored {count} points for big gin.`,e)}))(n.points)[n.kind]:R(V(e),n)}function q({final:e,players:t,review:{seat:n}}){let r=m(t[1-n]);if(!e)return _(`Your game against {name}, so far.`,{name:r});let i={yours:e.totals[n],theirs:e.totals[1-n]},a={name:r,score:_(`{yours}\xA0to\xA0{theirs}`,i)};return(e.winner===n?{target:_(`You beat {name}, {score}.`,a),resigned:_(`You beat {name}: {name} resigned at {score}.`,a),timeout:_(`You beat {name}: {name} ran out of time at {score}.`,a),abandoned:_(`You beat {name}: {name} stopped playing at {score}.`,a)}:{target:_(`You lost to {name}, {score}.`,a),resigned:_(`You lost to {name}: you resigned at {score}.`,a),timeout:_(`You lost to {name}: you ran out of time at {score}.`,a),abandoned:_(`You lost to {name}: you stopped playing at {score}.`,a)})[e.reason]}const J=({moot:e,shrunk_cost:t})=>r`<span class="tag mistake">${e?_(`Mistake`):c(-t)}</span>`;function Y({final:e,review:t}){return e?.reason===`target`?e.winner===t.seat?_(`You won`):_(`You lost`):_(`Your chance where play stopped`)}function ie({hands:e,rules:t},{hand:n,move:r}){let{dealer:i,scores:a,steps:o}=e[n-1],s=o.slice(0,Math.max(r,1)),x=o[r].seat??1-i,N=s[s.length-1],D=e=>[...N.hands[e].melds.flat(),...N.hands[e].unmelded],[A,S]=[D(x),D(1-x)],m=[...new Set(s.flatMap(({top:e})=>e??[]))],p=A.length===10?N.top:null;return B({cards:A,top:p,dead:m.filter(e=>![...A,...S,p].includes(e)),theirs:m.filter(e=>S.includes(e)),taken:N.move===`take`?N.card:null,upcard:t.oklahoma?o[0].top:null,stock:N.stock,scores:[a[x],a[1-x]],rules:t})}const ae=[0,.5,1].map(e=>({value:e,label:f(e)}));async function oe(e){let t=!0,n=0;async function r(){let{ready:e}=await s(`/reviewer`).catch(()=>({ready:1}));t&&(C(e<1?ce(e):se),e<1&&(n=setTimeout(r,1e3)))}return n=setTimeout(r,1e3),e.finally(()=>{t=!1,clearTimeout(n)})}const se=r`<p class="waiting" role="status">${_(`Hank is going over the game…`)}</p>`,ce=e=>r`<div class="waiting">
    <p role="status">${_(`Hank is getting ready to review games. That happens only once.`)}</p>
    <progress value=${e} aria-label=${_(`Getting ready`)}></progress>
    <p aria-hidden="true">${f(e)}</p>
  </div>`,X=location.pathname.split(`/`)[2],Z={href:`/api/tables/${X}/record`,name:`gin-rummy-${X}.json`};function le(e){let n=new te(e,E),s=A(`inReview`,X,e,E),N=i(`gameKind`,e)?.home,m=``;function h(e){n.go(e),document.getElementById(`viewer`)?.focus({preventScroll:!0}),document.querySelector(`.viewer`)?.scrollIntoView({block:`center`})}async function w(e){try{let{id:r}=await t(`/tables/${X}/retry`,{hand:n.position.hand,seat:e});n.updateAddress(),location.assign(`/t/${r}?review=${X}${location.hash}`)}catch(e){m=g(e),E()}}function E(){let{seat:t}=e.review;C(r`
      <p class="outcome">${q(e)} ${o(N?.href,N?.label)}</p>
      <div class="columns overview">${function(e){let{summary:t,ledger:n}=e.review,[i,a,o,s,x]=[n.start,n.cards,n.own_play,n.their_play,n.end].map(Math.round),N=[[_(`The cards`),a],[_(`What nobody could see`),x-i-a-o-s],[_(`Your play`),o],[_(`{name}’s play`,{name:H(e)}),s]],A=(e,t)=>r`<tr>
      <th scope="row">${e}</th>
      <td><b>${t}</b></td>
    </tr>`;return r`<section class="paper sheet">
    <h2>
      ${_(`Luck and skill`)}
      ${e.helped?r`<span class="tag">${_(`Helped`)}</span>`:D}
    </h2>
    <p class="summary">${t}</p>
    <table class="data-table ledger">
      <tbody>
        ${A(_(`Your chance at the start`),f(i,100))}
        ${N.map(([e,t])=>A(e,c(t,0)))}
      </tbody>
      <tfoot>
        ${A(Y(e),f(x,100))}
      </tfoot>
    </table>
    <p class="quiet small">
      ${_(`Each line moves your chance of winning the game. A choice is judged only by what that player could see; “what nobody could see” is how it then met the hidden cards.`)}
      ${e.helped?_(`With a hint, an undo, the tutor or the analysis board, a game is left out of your average grade.`):D}
    </p>
  </section>`}(e)} ${function(e,t){let n=e.review.costliest.map((n,i)=>r`<li>
        <span class="marker" aria-hidden="true">${i+1}</span>
        <p>
          <strong>${function(e,t){return P(e,t).move===`draw`?_(`You drew from the stock.`):W(e,t)}(e,n)}</strong>
          ${G(e,n,n)[0]} ${x(n.why)}
          ${n.moot?_(`It no longer mattered.`):D}
        </p>
        <p class="actions">
          ${J(n)}
          <span class="quiet">${_(`Hand {number}`,{number:n.hand})}</span>
          <button
            class="button"
            aria-label=${_(`Show me decision {number}`,{number:i+1})}
            @click=${()=>t(n)}
          >
            ${_(`Show me`)}
          </button>
        </p>
      </li>`);return r`<section class="paper sheet">
    <h2>${_(`Your costliest decisions`)}</h2>
    ${n.length?r`<ol class="costliest">
            ${n}
          </ol>`:r`<p>${_(`No mistakes. Each of your choices was Expert’s, or too close to call.`)}</p>`}
  </section>`}(e,h)}</div>
      ${function(e,t){let n=t.position,[i,a,o]=[V(e),e.review.seat,function(e,t){let n=F(e,t);if(!n||k(n)===`best`)return null;let[r,i]=d(n.best);return i??{take:P(e,t).top,draw:`stock`}[r]??null}(e,n)];return r`${function(e,t,n){let i=ne(e),{hands:a,costliest:o}=e.review,s=i.map(({hand:e,move:t})=>a[e-1].chances[t]),x=l(i,t),N=a.map(e=>f(e.chances[e.chances.length-1]));return r`<section class="paper sheet chances">
    <h2>
      ${_(`Your chance of winning`)}
      <span class="tag">${_(`{percent} here`,{percent:f(s[x])})}</span>
    </h2>
    ${T({description:_(`It began at {percent}. After each hand: {percents}.`,{percent:f(s[0]),percents:u(N)}),values:s,gridlines:ae,base:.5,bands:a.map((e,t)=>({index:l(i,{hand:t+1,move:0}),label:`${t+1}`})),markers:o.map((e,t)=>({index:l(i,e),label:`${t+1}`})),cursor:x,pick:e=>n(i[e])})}
    <p class="chart-axis quiet" aria-hidden="true">${_(`Hand`)}</p>
  </section>`}(e,n,e=>t.go(e))}
    <div class="replay">
      <section class="viewer" aria-labelledby="viewer">
        <h2 id="viewer" class="spoken" tabindex="-1">${_(`Both hands, face up`)}</h2>
        ${I(e,n,{names:i,near:a,advised:o})} ${O(e,t)}
        ${function(e,t){let{hand:n,move:i}=t,a=i===e.hands[n-1].steps.length-1,o=F(e,t),s=i?_(`There was no choice.`):function(e,t){let{scores:n}=e.hands[t-1],{seat:r}=e.review;return y(`You had {count} point, and {name} had {theirs}.`,`You had {count} points, and {name} had {theirs}.`,n[r],{name:H(e),theirs:n[1-r]})}(e,n);return r`<div class="commentary" aria-live="polite" aria-atomic="true">
    <p class="played">
      ${W(e,t)} ${a?K(e,n):D}
    </p>
    <p>${o?function(e,t,n){let i=k(n),a=x(n.why);if(i===`best`)return r`${_(`Expert would do the same.`)} ${a}`;let[o]=G(e,t,n),s=r`<span class="advice">${o}</span>`;if(i===`close`)return r`${_(`It made little difference to the game.`)} ${s}`;if(i===`moot`)return r`${_(`That was a mistake, but it no longer mattered: the game was all but decided.`)}
    ${s} ${a}`;let N=_(`That gave up about {percent} of a chance to win the game.`,{percent:p(n.shrunk_cost/100)});return r`${N} ${s} ${a}`}(e,t,o):s}</p>
  </div>`}(e,n)}
        <p class="on-board">
          <a href=${ie(e,n)}
            >${_(`Open this choice in the analysis board`)}</a
          >
        </p>
        ${re()}
      </section>
      ${function(e,t){let{seat:n,hands:i}=e.review,{hand:a}=t.position,{luck:o}=i[a-1],s=r`${K(e,a)}
  ${_(`Luck: you {yours}, {name} {theirs}.`,{yours:c(o[n]),name:H(e),theirs:c(o[1-n])})}`;return M(e,t,{near:n,summary:s,row:function(t){let n=F(e,t),i=n&&k(n)!==`best`?r`<small>${G(e,t,n)[1]}</small>`:D,a=n?.moot?r`<small>${_(`It no longer mattered.`)}</small>`:D;return r`<span>${W(e,t)} ${i} ${a}</span>
      ${n?function(e){let t=k(e);return e.mistake?J(e):r`<span class="tag ${t}">${_(t===`best`?`Best`:`Near tie`)}</span>`}(n):D}`}})}(e,t)}
    </div>`}(e,n)}
      <div class="columns">
        <section class="paper sheet">
          <h2>${_(`Try it again`)}</h2>
          <p>
            ${_(`Play the deal of hand {number} against Hank. It counts in no statistics.`,{number:n.position.hand})}
          </p>
          <p class="actions">
            <button class="button" @click=${()=>w(t)}>${_(`With my cards`)}</button>
            <button class="button" @click=${()=>w(1-t)}>
              ${_(`With the other cards`)}
            </button>
          </p>
          <p class="problem" role="alert">${m}</p>
        </section>
        <section class="paper sheet">
          <h2>${_(`The record`)}</h2>
          <p>
            ${v(`Every deal and move in one file, with which anyone can <link>check the game</link>.`,{link:S(a(`guide`)&&`/fair`)})}
          </p>
          <p class="actions">${ee(_(`Download the record`),Z,`button`)}</p>
          ${b}
        </section>
      </div>
      ${s.map(e=>e())}
    `)}n.start()}const Q=()=>E(_(`This review is for its players`),_(`If you played this game on another device, sign in to see it.`),o(n(`sign-in`,location.pathname+location.hash),_(`Sign in`),`button primary`)),$=e=>E(_(`Nothing to review yet`),e,r`<a class="button primary" href="/t/${X}">${_(`Go to the game`)}</a>`);function ue({code:e,message:t}){if(e===`not-now`)return $(t);if(e===`not-seated`||e===`unknown-player`)return Q();if(e!==`not-found`)return null;let n=o(a(`stats`)&&`/profile`,_(`See my past games`),`button primary`);return E(_(`No such game`),_(`Part of the link may have been cut off.`),n)}e(async()=>{try{let{player:e}=await s(`/site`);if(!e)return C(Q());let t=await oe(s(`/tables/${X}/review`,{timeoutMs:18e4}));t.hands.length?le(t):C($(_(`A review begins once the first hand is over.`)))}catch(e){let t=e instanceof w&&ue(e);if(!t)throw e;C(t)}});