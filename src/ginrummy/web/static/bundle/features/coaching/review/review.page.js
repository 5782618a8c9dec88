import{Cn as g,Dn as t,On as n,Ut as r,Vt as i,a,an as o,bn as s,cn as c,s as D,xn as N}from"../../../chunks/common.js";import{_ as d,markup as T,ngettext as A}from"../../../lib/i18n.js";import{n as m,r as h}from"../../../chunks/download-link.js";import{a as e,i as _,n as v,r as y,s as b,t as x}from"../../../chunks/page.js";import{a as S,c as C,d as w,f,i as E,l,n as O,o as k,p,r as ee,s as j,t as M,u}from"../../../chunks/board.js";import{a as P,r as F,t as I}from"../../../chunks/format.js";import{n as L,r as R}from"../../../chunks/narration.js";import{t as z}from"../../../chunks/chart.js";import{t as B}from"../../../chunks/address.js";const V=e=>[0,1].map(t=>t===e.review.seat?d(`You`):H(e)),H=({players:e,review:t})=>c(e[1-t.seat]),U={deal:()=>d(`You dealt.`),pass:()=>d(`You passed.`),take:e=>T(`You took the {card}.`,e),draw:e=>T(`You drew the {card}.`,e),discard:e=>T(`You discarded the {card}.`,e),knock:e=>T(`You knocked with the {card}.`,e),gin:e=>T(`You went gin, discarding the {card}.`,e),"big-gin":()=>d(`You called big gin.`)};function W(e,t){let{seat:n,action:a,card:o}=u(e,t);return n===e.review.seat?U[a]({card:o&&r(i(o))}):R(H(e),a,o)}function G(e,{hand:t,move:n},{best:a,played:o}){if(f(o,a))return[d(`Expert would lay the melds out another way.`),d(`Expert: lay the melds out another way`)];let[s,c]=w(a);if(s===`pass`)return[d(`Expert would pass.`),d(`Expert: pass`)];if(s===`big-gin`)return[d(`Expert would call big gin.`),d(`Expert: call big gin`)];if(s===`draw`)return[d(`Expert would draw from the stock.`),d(`Expert: draw from the stock`)];let D=c??p(e,{hand:t,move:n-1}).top,N={card:D&&r(i(D))};return s===`take`?[T(`Expert would take the {card}.`,N),T(`Expert: take the {card}`,N)]:s===`knock`?[T(`Expert would knock with the {card}.`,N),T(`Expert: knock with the {card}`,N)]:w(o)[0]===`knock`?[T(`Expert would discard the {card}, and not knock.`,N),T(`Expert: discard the {card}, and don’t knock`,N)]:[T(`Expert would discard the {card}.`,N),T(`Expert: discard the {card}`,N)]}function K(e,t){let{result:n}=e.hands[t-1];return n?.winner===e.review.seat?(e=>({knock:A(`You scored {count} point for the knock.`,`You scored {count} points for the knock.`,e),undercut:A(`You scored {count} point for an undercut.`,`You scored {count} points for an undercut.`,e),gin:A(`You scored {count} point for gin.`,`You scored {count} points for gin.`,e),"big-gin":A(`You scored {count} point for big gin.`,`You scored {count} points for big gin.`,e)}))(n.points)[n.kind]:L(V(e),n)}function q({final:e,players:t,review:{seat:n}}){let r=o(t[1-n]);if(!e)return d(`Your game against {name}, so far.`,{name:r});let i={yours:e.totals[n],theirs:e.totals[1-n]},a={name:r,score:d(`{yours}\xA0to\xA0{theirs}`,i)};return(e.winner===n?{target:d(`You beat {name}, {score}.`,a),resigned:d(`You beat {name}: {name} resigned at {score}.`,a),timeout:d(`You beat {name}: {name} ran out of time at {score}.`,a),abandoned:d(`You beat {name}: {name} stopped playing at {score}.`,a)}:{target:d(`You lost to {name}, {score}.`,a),resigned:d(`You lost to {name}: you resigned at {score}.`,a),timeout:d(`You lost to {name}: you ran out of time at {score}.`,a),abandoned:d(`You lost to {name}: you stopped playing at {score}.`,a)})[e.reason]}const J=({moot:e,shrunk_cost:t})=>n`<span class="tag mistake">${e?d(`Mistake`):I(-t)}</span>`;function Y({final:e,review:t}){return e?.reason===`target`?e.winner===t.seat?d(`You won`):d(`You lost`):d(`Your chance where play stopped`)}function X({hands:e,rules:t},{hand:n,move:r}){let{dealer:i,scores:a,steps:o}=e[n-1],s=o.slice(0,Math.max(r,1)),c=o[r].seat??1-i,D=s[s.length-1],N=e=>[...D.hands[e].melds.flat(),...D.hands[e].unmelded],[d,T]=[N(c),N(1-c)],A=[...new Set(s.flatMap(({top:e})=>e??[]))],m=d.length===10?D.top:null;return B({cards:d,top:m,dead:A.filter(e=>![...d,...T,m].includes(e)),theirs:A.filter(e=>T.includes(e)),taken:D.move===`take`?D.card:null,upcard:t.oklahoma?o[0].top:null,stock:D.stock,scores:[a[c],a[1-c]],rules:t})}const te=[0,.5,1].map(e=>({value:e,label:P(e)}));async function ne(e){let t=!0,n=0;async function r(){let{ready:e}=await N(`/reviewer`).catch(()=>({ready:1}));t&&(b(e<1?ie(e):re),e<1&&(n=setTimeout(r,1e3)))}return n=setTimeout(r,1e3),e.finally(()=>{t=!1,clearTimeout(n)})}const re=n`<p class="waiting" role="status">${d(`Hank is going over the game…`)}</p>`,ie=e=>n`<div class="waiting">
    <p role="status">${d(`Hank is getting ready to review games. That happens only once.`)}</p>
    <progress value=${e} aria-label=${d(`Getting ready`)}></progress>
    <p aria-hidden="true">${P(e)}</p>
  </div>`,Z=location.pathname.split(`/`)[2],ae={href:`/api/tables/${Z}/record`,name:`gin-rummy-${Z}.json`};function oe(e){let i=new O(e,x),o=function(e,r,i){let o={shareable:r.final!==null,link:null},[s,c]=[``,``];async function D(e,t=``){[s,c]=[``,``];try{[o,s]=[await e,t]}catch(e){c=v(e)}i(),document.getElementById(`share`)?.focus()}let T=()=>D(g(`/tables/${e}/share`)),A=()=>D(g(`/tables/${e}/unshare`),d(`That link no longer works.`));async function m(){s=await a(document.querySelector(`.sharing input`)),i()}let h=({url:e,reach:r,note:i})=>n`<p class="actions">
        <input readonly aria-label=${d(`Link`)} .value=${e} />
        <button id="share" class="button primary" @click=${m}>${d(`Copy`)}</button>
        <button class="button" @click=${A}>${d(`Stop sharing`)}</button>
      </p>
      ${i?n`<p class=${r===`computer`?`problem`:`quiet`}>${i}</p>`:t}`;return o.shareable&&N(`/tables/${e}/share`).then(e=>{o=e,i()},v),()=>o.shareable?n`<section class="paper sheet sharing">
          <h2>${d(`Share this game`)}</h2>
          <p>
            ${d(`A link lets others replay it, with both names and both hands face up. It shows no chat, and none of this review.`)}
            ${r.daily?d(`A daily deal stays hidden from anyone who could still play it.`):t}
          </p>
          ${o.link?h(o.link):n`<p class="actions">
      <button id="share" class="button" @click=${T}>${d(`Share`)}</button>
    </p>`}
          <p role="status">${s}</p>
          <p class="problem" role="alert">${c}</p>
        </section>`:t}(Z,e,x),s=``;function c(e){i.go(e),document.getElementById(`viewer`)?.focus({preventScroll:!0}),document.querySelector(`.viewer`)?.scrollIntoView({block:`center`})}async function _(e){try{let{id:t}=await g(`/tables/${Z}/retry`,{hand:i.position.hand,seat:e});i.updateAddress(),location.assign(`/t/${t}?review=${Z}${location.hash}`)}catch(e){s=v(e),x()}}function x(){let{seat:a}=e.review;b(n`
      <p class="outcome">
        ${q(e)}
        ${e.daily&&n`<a href="/daily?date=${e.daily}">${d(`Results of this daily deal`)}</a>`}
      </p>
      <div class="columns overview">${function(e){let{summary:r,ledger:i}=e.review,[a,o,s,c,D]=[i.start,i.cards,i.own_play,i.their_play,i.end].map(Math.round),N=[[d(`The cards`),o],[d(`What nobody could see`),D-a-o-s-c],[d(`Your play`),s],[d(`{name}’s play`,{name:H(e)}),c]],T=(e,t)=>n`<tr>
      <th scope="row">${e}</th>
      <td><b>${t}</b></td>
    </tr>`;return n`<section class="paper sheet">
    <h2>
      ${d(`Luck and skill`)}
      ${e.helped?n`<span class="tag">${d(`Helped`)}</span>`:t}
    </h2>
    <p class="summary">${r}</p>
    <table class="data-table ledger">
      <tbody>
        ${T(d(`Your chance at the start`),P(a,100))}
        ${N.map(([e,t])=>T(e,I(t,0)))}
      </tbody>
      <tfoot>
        ${T(Y(e),P(D,100))}
      </tfoot>
    </table>
    <p class="quiet small">
      ${d(`Each line moves your chance of winning the game. A choice is judged only by what that player could see; “what nobody could see” is how it then met the hidden cards.`)}
      ${e.helped?d(`With a hint, an undo, the tutor or the analysis board, a game is left out of your average grade.`):t}
    </p>
  </section>`}(e)} ${function(e,i){let a=e.review.costliest.map((a,o)=>n`<li>
        <span class="marker" aria-hidden="true">${o+1}</span>
        <p>
          <strong>${function(e,t){return p(e,t).move===`draw`?d(`You drew from the stock.`):W(e,t)}(e,a)}</strong>
          ${G(e,a,a)[0]} ${r(a.why)}
          ${a.moot?d(`It no longer mattered.`):t}
        </p>
        <p class="actions">
          ${J(a)}
          <span class="quiet">${d(`Hand {number}`,{number:a.hand})}</span>
          <button
            class="button"
            aria-label=${d(`Show me decision {number}`,{number:o+1})}
            @click=${()=>i(a)}
          >
            ${d(`Show me`)}
          </button>
        </p>
      </li>`);return n`<section class="paper sheet">
    <h2>${d(`Your costliest decisions`)}</h2>
    ${a.length?n`<ol class="costliest">
            ${a}
          </ol>`:n`<p>${d(`No mistakes. Each of your choices was Expert’s, or too close to call.`)}</p>`}
  </section>`}(e,c)}</div>
      ${function(e,i){let a=i.position,[o,s,c]=[V(e),e.review.seat,function(e,t){let n=j(e,t);if(!n||C(n)===`best`)return null;let[r,i]=w(n.best);return i??{take:p(e,t).top,draw:`stock`}[r]??null}(e,a)];return n`${function(e,t,r){let i=k(e),{hands:a,costliest:o}=e.review,s=i.map(({hand:e,move:t})=>a[e-1].chances[t]),c=l(i,t),D=a.map(e=>P(e.chances[e.chances.length-1]));return n`<section class="paper sheet chances">
    <h2>
      ${d(`Your chance of winning`)}
      <span class="tag">${d(`{percent} here`,{percent:P(s[c])})}</span>
    </h2>
    ${z({description:d(`It began at {percent}. After each hand: {percents}.`,{percent:P(s[0]),percents:F(D)}),values:s,gridlines:te,base:.5,bands:a.map((e,t)=>({index:l(i,{hand:t+1,move:0}),label:`${t+1}`})),markers:o.map((e,t)=>({index:l(i,e),label:`${t+1}`})),cursor:c,pick:e=>r(i[e])})}
    <p class="chart-axis quiet" aria-hidden="true">${d(`Hand`)}</p>
  </section>`}(e,a,e=>i.go(e))}
    <div class="replay">
      <section class="viewer" aria-labelledby="viewer">
        <h2 id="viewer" class="spoken" tabindex="-1">${d(`Both hands, face up`)}</h2>
        ${M(e,a,{names:o,near:s,advised:c})} ${S(e,i)}
        ${function(e,i){let{hand:a,move:o}=i,s=o===e.hands[a-1].steps.length-1,c=j(e,i),N=o?d(`There was no choice.`):function(e,t){let{scores:n}=e.hands[t-1],{seat:r}=e.review;return A(`You had {count} point, and {name} had {theirs}.`,`You had {count} points, and {name} had {theirs}.`,n[r],{name:H(e),theirs:n[1-r]})}(e,a);return n`<div class="commentary" aria-live="polite" aria-atomic="true">
    <p class="played">
      ${W(e,i)} ${s?K(e,a):t}
    </p>
    <p>${c?function(e,t,i){let a=C(i),o=r(i.why);if(a===`best`)return n`${d(`Expert would do the same.`)} ${o}`;let[s]=G(e,t,i),c=n`<span class="advice">${s}</span>`;if(a===`close`)return n`${d(`It made little difference to the game.`)} ${c}`;if(a===`moot`)return n`${d(`That was a mistake, but it no longer mattered: the game was all but decided.`)}
    ${c} ${o}`;let N=d(`That gave up about {percent} of a chance to win the game.`,{percent:D(i.shrunk_cost/100)});return n`${N} ${c} ${o}`}(e,i,c):N}</p>
  </div>`}(e,a)}
        <p class="on-board">
          <a href=${X(e,a)}
            >${d(`Open this choice in the analysis board`)}</a
          >
        </p>
        ${ee()}
      </section>
      ${function(e,r){let{seat:i,hands:a}=e.review,{hand:o}=r.position,{luck:s}=a[o-1],c=n`${K(e,o)}
  ${d(`Luck: you {yours}, {name} {theirs}.`,{yours:I(s[i]),name:H(e),theirs:I(s[1-i])})}`;return E(e,r,{near:i,summary:c,row:function(r){let i=j(e,r),a=i&&C(i)!==`best`?n`<small>${G(e,r,i)[1]}</small>`:t,o=i?.moot?n`<small>${d(`It no longer mattered.`)}</small>`:t;return n`<span>${W(e,r)} ${a} ${o}</span>
      ${i?function(e){let t=C(e);return e.mistake?J(e):n`<span class="tag ${t}">${d(t===`best`?`Best`:`Near tie`)}</span>`}(i):t}`}})}(e,i)}
    </div>`}(e,i)}
      <div class="columns">
        <section class="paper sheet">
          <h2>${d(`Try it again`)}</h2>
          <p>
            ${d(`Play the deal of hand {number} against Hank. It counts in no statistics.`,{number:i.position.hand})}
          </p>
          <p class="actions">
            <button class="button" @click=${()=>_(a)}>${d(`With my cards`)}</button>
            <button class="button" @click=${()=>_(1-a)}>
              ${d(`With the other cards`)}
            </button>
          </p>
          <p class="problem" role="alert">${s}</p>
        </section>
        <section class="paper sheet">
          <h2>${d(`The record`)}</h2>
          <p>
            ${T(`Every deal and move in one file, with which anyone can <link>check the game</link>.`,{link:y(`/fair`)})}
          </p>
          <p class="actions">${m(d(`Download the record`),ae,`button`)}</p>
          ${h}
        </section>
      </div>
      ${o()}
    `)}i.start()}const Q=()=>_(d(`This review is for its players`),d(`If you played this game on another device, sign in to see it.`),n`<a class="button primary" href=${x(`sign-in`,location.pathname+location.hash)}
      >${d(`Sign in`)}</a
    >`),$=e=>_(d(`Nothing to review yet`),e,n`<a class="button primary" href="/t/${Z}">${d(`Go to the game`)}</a>`);function se({code:e,message:t}){if(e===`not-now`)return $(t);if(e===`not-seated`||e===`unknown-player`)return Q();if(e!==`not-found`)return null;let r=n`<a class="button primary" href="/profile">${d(`See my past games`)}</a>`;return _(d(`No such game`),d(`Part of the link may have been cut off.`),r)}e(async()=>{try{let{player:e}=await N(`/site`);if(!e)return b(Q());let t=await ne(N(`/tables/${Z}/review`,{timeoutMs:18e4}));t.hands.length?oe(t):b($(d(`A review begins once the first hand is over.`)))}catch(e){let t=e instanceof s&&se(e);if(!t)throw e;b(t)}});