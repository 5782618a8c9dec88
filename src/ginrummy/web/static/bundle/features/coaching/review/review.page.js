import{$,$t as t,B as n,Bt as r,F as i,G as a,It as o,Mn as L,Nn as c,U,W,in as S,nn as f,tn as D,tt as m,z}from"../../../chunks/common.js";import{_,exactPercent as g,markup as v,ngettext as y}from"../../../lib/i18n.js";import{a as e,c as x,d,h,i as w,l,n as E,p,r as O}from"../../../chunks/page.js";import{a as k,c as A,d as j,f as ee,i as te,l as M,n as N,o as P,p as F,r as I,s,t as R,u}from"../../../chunks/board.js";import{a as B,i as V}from"../../../chunks/narration.js";import{t as H}from"../../../chunks/address.js";const T=e=>[0,1].map(t=>t===e.review.seat?_(`You`):C(e)),C=({players:e,review:t})=>r(e[1-t.seat]),G={deal:()=>_(`You dealt.`),pass:()=>_(`You passed.`),take:e=>v(`You took the {card}.`,e),draw:e=>v(`You drew the {card}.`,e),discard:e=>v(`You discarded the {card}.`,e),knock:e=>v(`You knocked with the {card}.`,e),gin:e=>v(`You went gin, discarding the {card}.`,e),"big-gin":()=>_(`You called big gin.`)};function K(e,t){let{seat:n,action:r,card:i}=u(e,t);return n===e.review.seat?G[r]({card:i&&m($(i))}):B(C(e),r,i)}function q(e,{hand:t,move:n},{best:r,played:i}){if(ee(i,r))return[_(`Expert would lay the melds out another way.`),_(`Expert: lay the melds out another way`)];let[a,o]=j(r);if(a===`pass`)return[_(`Expert would pass.`),_(`Expert: pass`)];if(a===`big-gin`)return[_(`Expert would call big gin.`),_(`Expert: call big gin`)];if(a===`draw`)return[_(`Expert would draw from the stock.`),_(`Expert: draw from the stock`)];let L=o??F(e,{hand:t,move:n-1}).top,c={card:L&&m($(L))};return a===`take`?[v(`Expert would take the {card}.`,c),v(`Expert: take the {card}`,c)]:a===`knock`?[v(`Expert would knock with the {card}.`,c),v(`Expert: knock with the {card}`,c)]:j(i)[0]===`knock`?[v(`Expert would discard the {card}, and not knock.`,c),v(`Expert: discard the {card}, and don’t knock`,c)]:[v(`Expert would discard the {card}.`,c),v(`Expert: discard the {card}`,c)]}function J(e,t){let{result:n}=e.hands[t-1];return n?.winner===e.review.seat?(e=>({knock:y(`You scored {count} point for the knock.`,`You scored {count} points for the knock.`,e),undercut:y(`You scored {count} point for an undercut.`,`You scored {count} points for an undercut.`,e),gin:y(`You scored {count} point for gin.`,`You scored {count} points for gin.`,e),"big-gin":y(`You scored {count} point for big gin.`,`You scored {count} points for big gin.`,e)}))(n.points)[n.kind]:V(T(e),n)}function Y({final:e,players:t,review:{seat:n}}){let r=o(t[1-n]);if(!e)return _(`Your game against {name}, so far.`,{name:r});let i={yours:e.totals[n],theirs:e.totals[1-n]},a={name:r,score:_(`{yours}\xA0to\xA0{theirs}`,i)};return(e.winner===n?{target:_(`You beat {name}, {score}.`,a),resigned:_(`You beat {name}: {name} resigned at {score}.`,a),timeout:_(`You beat {name}: {name} ran out of time at {score}.`,a),abandoned:_(`You beat {name}: {name} stopped playing at {score}.`,a)}:{target:_(`You lost to {name}, {score}.`,a),resigned:_(`You lost to {name}: you resigned at {score}.`,a),timeout:_(`You lost to {name}: you ran out of time at {score}.`,a),abandoned:_(`You lost to {name}: you stopped playing at {score}.`,a)})[e.reason]}const X=({moot:e,shrunk_cost:t})=>c`<span class="tag mistake">${e?_(`Mistake`):d(-t)}</span>`;function ne({final:e,review:t}){return e?.reason===`target`?e.winner===t.seat?_(`You won`):_(`You lost`):_(`Your chance where play stopped`)}const re=[0,.5,1].map(e=>({value:e,label:h(e)}));function ie({hands:e,rules:t},{hand:n,move:r}){let{dealer:i,scores:a,steps:o}=e[n-1],L=o.slice(0,Math.max(r,1)),c=o[r].seat??1-i,U=L[L.length-1],W=e=>[...U.hands[e].melds.flat(),...U.hands[e].unmelded],[S,f]=[W(c),W(1-c)],D=[...new Set(L.flatMap(({top:e})=>e??[]))],m=S.length===10?U.top:null;return H({cards:S,top:m,dead:D.filter(e=>![...S,...f,m].includes(e)),theirs:D.filter(e=>f.includes(e)),taken:U.move===`take`?U.card:null,upcard:t.oklahoma?o[0].top:null,stock:U.stock,scores:[a[c],a[1-c]],rules:t})}const Z=location.pathname.split(`/`)[2],ae={href:`/api/tables/${Z}/record`,name:`gin-rummy-${Z}.json`};function oe(e){let t=new N(e,w),r=U(`inReview`,Z,e,w),i=W(`gameKind`,e)?.home,o=``;function f(e){t.go(e),document.getElementById(`viewer`)?.focus({preventScroll:!0}),document.querySelector(`.viewer`)?.scrollIntoView({block:`center`})}async function $(e){try{let{id:n}=await S(`/tables/${Z}/retry`,{hand:t.position.hand,seat:e});t.updateAddress(),location.assign(`/t/${n}?review=${Z}${location.hash}`)}catch(e){o=D(e),w()}}function w(){let{seat:U}=e.review;x(c`
      <p class="outcome">${Y(e)} ${z(i?.href,i?.label)}</p>
      <div class="columns overview">${function(e){let{summary:t,ledger:n}=e.review,[r,i,a,o,U]=[n.start,n.cards,n.own_play,n.their_play,n.end].map(Math.round),W=[[_(`The cards`),i],[_(`What nobody could see`),U-r-i-a-o],[_(`Your play`),a],[_(`{name}’s play`,{name:C(e)}),o]],S=(e,t)=>c`<tr>
      <th scope="row">${e}</th>
      <td><b>${t}</b></td>
    </tr>`;return c`<section class="paper sheet">
    <h2>
      ${_(`Luck and skill`)}
      ${e.helped?c`<span class="tag">${_(`Helped`)}</span>`:L}
    </h2>
    <p class="summary">${t}</p>
    <table class="data-table ledger">
      <tbody>
        ${S(_(`Your chance at the start`),h(r,100))}
        ${W.map(([e,t])=>S(e,d(t,0)))}
      </tbody>
      <tfoot>
        ${S(ne(e),h(U,100))}
      </tfoot>
    </table>
    <p class="quiet small">
      ${_(`Each line moves your chance of winning the game. A choice is judged only by what that player could see; “what nobody could see” is how it then met the hidden cards.`)}
      ${e.helped?_(`With a hint, an undo, the tutor or the analysis board, a game is left out of your average grade.`):L}
    </p>
  </section>`}(e)} ${function(e,t){let n=e.review.costliest.map((n,r)=>c`<li>
        <span class="marker" aria-hidden="true">${r+1}</span>
        <p>
          <strong>${function(e,t){return F(e,t).move===`draw`?_(`You drew from the stock.`):K(e,t)}(e,n)}</strong>
          ${q(e,n,n)[0]} ${m(n.why)}
          ${n.moot?_(`It no longer mattered.`):L}
        </p>
        <p class="actions">
          ${X(n)}
          <span class="quiet">${_(`Hand {number}`,{number:n.hand})}</span>
          <button
            class="button"
            aria-label=${_(`Show me decision {number}`,{number:r+1})}
            @click=${()=>t(n)}
          >
            ${_(`Show me`)}
          </button>
        </p>
      </li>`);return c`<section class="paper sheet">
    <h2>${_(`Your costliest decisions`)}</h2>
    ${n.length?c`<ol class="costliest plain-list ruled">
            ${n}
          </ol>`:c`<p>${_(`No mistakes. Each of your choices was Expert’s, or too close to call.`)}</p>`}
  </section>`}(e,f)}</div>
      ${function(e,t){let n=t.position,[r,i,a]=[T(e),e.review.seat,function(e,t){let n=s(e,t);if(!n||A(n)===`best`)return null;let[r,i]=j(n.best);return i??{take:F(e,t).top,draw:`stock`}[r]??null}(e,n)];return c`${function(e,t,n){let r=P(e),{hands:i,costliest:a}=e.review,o=r.map(({hand:e,move:t})=>i[e-1].chances[t]),L=M(r,t),U=i.map(e=>h(e.chances[e.chances.length-1]));return c`<section class="paper sheet chances">
    <h2>
      ${_(`Your chance of winning`)}
      <span class="tag">${_(`{percent} here`,{percent:h(o[L])})}</span>
    </h2>
    ${l({description:_(`It began at {percent}. After each hand: {percents}.`,{percent:h(o[0]),percents:p(U)}),values:o,gridlines:re,base:.5,bands:i.map((e,t)=>({index:M(r,{hand:t+1,move:0}),label:`${t+1}`})),markers:a.map((e,t)=>({index:M(r,e),label:`${t+1}`})),cursor:L,pick:e=>n(r[e])})}
    <p class="chart-axis quiet" aria-hidden="true">${_(`Hand`)}</p>
  </section>`}(e,n,e=>t.go(e))}
    <div class="replay">
      <section class="viewer" aria-labelledby="viewer">
        <h2 id="viewer" class="spoken" tabindex="-1">${_(`Both hands, face up`)}</h2>
        ${R(e,n,{names:r,near:i,advised:a})} ${k(e,t)}
        ${function(e,t){let{hand:n,move:r}=t,i=r===e.hands[n-1].steps.length-1,a=s(e,t),o=r?_(`There was no choice.`):function(e,t){let{scores:n}=e.hands[t-1],{seat:r}=e.review;return y(`You had {count} point, and {name} had {theirs}.`,`You had {count} points, and {name} had {theirs}.`,n[r],{name:C(e),theirs:n[1-r]})}(e,n);return c`<div class="commentary" aria-live="polite" aria-atomic="true">
    <p class="played">
      ${K(e,t)} ${i?J(e,n):L}
    </p>
    <p>${a?function(e,t,n){let r=A(n),i=m(n.why);if(r===`best`)return c`${_(`Expert would do the same.`)} ${i}`;let[a]=q(e,t,n),o=c`<span class="advice">${a}</span>`;if(r===`close`)return c`${_(`It made little difference to the game.`)} ${o}`;if(r===`moot`)return c`${_(`That was a mistake, but it no longer mattered: the game was all but decided.`)}
    ${o} ${i}`;let L=_(`That gave up about {percent} of a chance to win the game.`,{percent:g(n.shrunk_cost/100)});return c`${L} ${o} ${i}`}(e,t,a):o}</p>
  </div>`}(e,n)}
        <p class="on-board">
          <a href=${ie(e,n)}
            >${_(`Open this choice in the analysis board`)}</a
          >
        </p>
        ${I()}
      </section>
      ${function(e,t){let{seat:n,hands:r}=e.review,{hand:i}=t.position,{luck:a}=r[i-1],o=c`${J(e,i)}
  ${_(`Luck: you {yours}, {name} {theirs}.`,{yours:d(a[n]),name:C(e),theirs:d(a[1-n])})}`;return te(e,t,{near:n,summary:o,row:function(t){let n=s(e,t),r=n&&A(n)!==`best`?c`<small>${q(e,t,n)[1]}</small>`:L,i=n?.moot?c`<small>${_(`It no longer mattered.`)}</small>`:L;return c`<span>${K(e,t)} ${r} ${i}</span>
      ${n?function(e){let t=A(e);return e.mistake?X(e):c`<span class="tag ${t}">${_(t===`best`?`Best`:`Near tie`)}</span>`}(n):L}`}})}(e,t)}
    </div>`}(e,t)}
      <div class="columns">
        <section class="paper sheet">
          <h2>${_(`Try it again`)}</h2>
          <p>
            ${_(`Play the deal of hand {number} against Hank. It counts in no statistics.`,{number:t.position.hand})}
          </p>
          <p class="actions">
            <button class="button" @click=${()=>$(U)}>${_(`With my cards`)}</button>
            <button class="button" @click=${()=>$(1-U)}>
              ${_(`With the other cards`)}
            </button>
          </p>
          <p class="problem" role="alert">${o}</p>
        </section>
        <section class="paper sheet">
          <h2>${_(`The record`)}</h2>
          <p>
            ${v(`Every deal and move in one file, with which anyone can <link>check the game</link>.`,{link:n(a(`guide`)&&`/fair`)})}
          </p>
          <p class="actions">${E(_(`Download the record`),ae,`button`)}</p>
          ${O}
        </section>
      </div>
      ${r.map(e=>e())}
    `)}t.start()}const Q=()=>w(_(`This review is for its players`),_(`If you played this game on another device, sign in to see it.`),z(i(`sign-in`,location.pathname+location.hash),_(`Sign in`),`button primary`)),b=e=>w(_(`Nothing to review yet`),e,z(`/t/${Z}`,_(`Go to the game`),`button primary`));function se({code:e,message:t}){if(e===`not-now`)return b(t);if(e===`not-seated`||e===`unknown-player`)return Q();if(e!==`not-found`)return null;let n=z(a(`stats`)&&`/profile`,_(`See my past games`),`button primary`);return w(_(`No such game`),_(`Part of the link may have been cut off.`),n)}async function ce(e){let t=!0,n=0;async function r(){let{ready:e}=await f(`/reviewer`).catch(()=>({ready:1}));t&&(x(e<1?ue(e):le),e<1&&(n=setTimeout(r,1e3)))}return n=setTimeout(r,1e3),e.finally(()=>{t=!1,clearTimeout(n)})}const le=c`<p class="waiting" role="status">${_(`Hank is going over the game…`)}</p>`,ue=e=>c`<div class="waiting">
    <p role="status">${_(`Hank is getting ready to review games. That happens only once.`)}</p>
    <progress value=${e} aria-label=${_(`Getting ready`)}></progress>
    <p aria-hidden="true">${h(e)}</p>
  </div>`;e(async()=>{try{let{player:e}=await f(`/site`);if(!e)return x(Q());let t=await ce(f(`/tables/${Z}/review`,{timeoutMs:18e4}));t.hands.length?oe(t):x(b(_(`A review begins once the first hand is over.`)))}catch(e){let n=e instanceof t&&se(e);if(!n)throw e;x(n)}});