import{Bt as h,Rt as t,Tn as n,_n as r,an as i,bn as a,n as o,nn as s,vn as S,wn as l}from"../../chunks/common.js";import{_ as u,markup as d,ngettext as f}from"../../lib/i18n.js";import{n as O,r as m}from"../../chunks/download-link.js";import{a as e,i as g,n as _,r as v,s as y,t as b}from"../../chunks/page.js";import{a as x,c,d as C,f as ee,i as w,l as T,n as E,o as D,p,r as k,s as A,t as j,u as M}from"../../chunks/board.js";import{t as N}from"../../chunks/percent.js";import{a as P,r as F,t as I}from"../../chunks/format.js";import{n as L,r as R}from"../../chunks/narration.js";import{t as z}from"../../chunks/chart.js";import{t as B}from"../../chunks/address.js";const V=e=>[0,1].map(t=>t===e.review.seat?u(`You`):H(e)),H=({players:e,review:t})=>i(e[1-t.seat]),U={deal:()=>u(`You dealt.`),pass:()=>u(`You passed.`),take:e=>d(`You took the {card}.`,e),draw:e=>d(`You drew the {card}.`,e),discard:e=>d(`You discarded the {card}.`,e),knock:e=>d(`You knocked with the {card}.`,e),gin:e=>d(`You went gin, discarding the {card}.`,e),"big-gin":()=>u(`You called big gin.`)};function W(e,n){let{seat:r,action:i,card:a}=M(e,n);return r===e.review.seat?U[i]({card:a&&h(t(a))}):R(H(e),i,a)}function G(e,{hand:n,move:r},{best:i,played:a}){if(ee(a,i))return[u(`Expert would lay the melds out another way.`),u(`Expert: lay the melds out another way`)];let[o,s]=C(i);if(o===`pass`)return[u(`Expert would pass.`),u(`Expert: pass`)];if(o===`big-gin`)return[u(`Expert would call big gin.`),u(`Expert: call big gin`)];if(o===`draw`)return[u(`Expert would draw from the stock.`),u(`Expert: draw from the stock`)];let S=s??p(e,{hand:n,move:r-1}).top,l={card:S&&h(t(S))};return o===`take`?[d(`Expert would take the {card}.`,l),d(`Expert: take the {card}`,l)]:o===`knock`?[d(`Expert would knock with the {card}.`,l),d(`Expert: knock with the {card}`,l)]:C(a)[0]===`knock`?[d(`Expert would discard the {card}, and not knock.`,l),d(`Expert: discard the {card}, and don’t knock`,l)]:[d(`Expert would discard the {card}.`,l),d(`Expert: discard the {card}`,l)]}function K(e,t){let{result:n}=e.hands[t-1];return n?.winner===e.review.seat?(e=>({knock:f(`You scored {count} point for the knock.`,`You scored {count} points for the knock.`,e),undercut:f(`You scored {count} point for an undercut.`,`You scored {count} points for an undercut.`,e),gin:f(`You scored {count} point for gin.`,`You scored {count} points for gin.`,e),"big-gin":f(`You scored {count} point for big gin.`,`You scored {count} points for big gin.`,e)}))(n.points)[n.kind]:L(V(e),n)}function q({final:e,players:t,review:{seat:n}}){let r=s(t[1-n]);if(!e)return u(`Your game against {name}, so far.`,{name:r});let i={yours:e.totals[n],theirs:e.totals[1-n]},a={name:r,score:u(`{yours}\xA0to\xA0{theirs}`,i)};return(e.winner===n?{target:u(`You beat {name}, {score}.`,a),resigned:u(`You beat {name}: {name} resigned at {score}.`,a),timeout:u(`You beat {name}: {name} ran out of time at {score}.`,a),abandoned:u(`You beat {name}: {name} stopped playing at {score}.`,a)}:{target:u(`You lost to {name}, {score}.`,a),resigned:u(`You lost to {name}: you resigned at {score}.`,a),timeout:u(`You lost to {name}: you ran out of time at {score}.`,a),abandoned:u(`You lost to {name}: you stopped playing at {score}.`,a)})[e.reason]}const J=({moot:e,shrunk_cost:t})=>n`<span class="tag mistake">${e?u(`Mistake`):I(-t)}</span>`;function Y({final:e,review:t}){return e?.reason===`target`?e.winner===t.seat?u(`You won`):u(`You lost`):u(`Your chance where play stopped`)}function X({hands:e,rules:t},{hand:n,move:r}){let{dealer:i,scores:a,steps:o}=e[n-1],s=o.slice(0,Math.max(r,1)),S=o[r].seat??1-i,l=s[s.length-1],u=e=>[...l.hands[e].melds.flat(),...l.hands[e].unmelded],[d,f]=[u(S),u(1-S)],O=[...new Set(s.flatMap(({top:e})=>e??[]))],m=d.length===10?l.top:null;return B({cards:d,top:m,dead:O.filter(e=>![...d,...f,m].includes(e)),theirs:O.filter(e=>f.includes(e)),taken:l.move===`take`?l.card:null,upcard:t.oklahoma?o[0].top:null,stock:l.stock,scores:[a[S],a[1-S]],rules:t})}const te=[0,.5,1].map(e=>({value:e,label:P(e)}));async function ne(e){let t=!0,n=0;async function r(){let{ready:e}=await S(`/reviewer`).catch(()=>({ready:1}));t&&(y(e<1?ie(e):re),e<1&&(n=setTimeout(r,1e3)))}return n=setTimeout(r,1e3),e.finally(()=>{t=!1,clearTimeout(n)})}const re=n`<p class="waiting" role="status">${u(`Hank is going over the game…`)}</p>`,ie=e=>n`<div class="waiting">
    <p role="status">${u(`Hank is getting ready to review games. That happens only once.`)}</p>
    <progress value=${e} aria-label=${u(`Getting ready`)}></progress>
    <p aria-hidden="true">${P(e)}</p>
  </div>`,Z=location.pathname.split(`/`)[2],ae={href:`/api/tables/${Z}/record`,name:`gin-rummy-${Z}.json`};function oe(e){let t=new E(e,b),r=function(e,t,r){let i={shareable:t.final!==null,link:null},[s,d]=[``,``];async function f(e,t=``){[s,d]=[``,``];try{[i,s]=[await e,t]}catch(e){d=_(e)}r(),document.getElementById(`share`)?.focus()}let O=()=>f(a(`/tables/${e}/share`)),m=()=>f(a(`/tables/${e}/unshare`),u(`That link no longer works.`));async function h(){s=await o(document.querySelector(`.sharing input`)),r()}let g=({url:e,reach:t,note:r})=>n`<p class="actions">
        <input readonly aria-label=${u(`Link`)} .value=${e} />
        <button id="share" class="button primary" @click=${h}>${u(`Copy`)}</button>
        <button class="button" @click=${m}>${u(`Stop sharing`)}</button>
      </p>
      ${r?n`<p class=${t===`computer`?`problem`:`quiet`}>${r}</p>`:l}`;return i.shareable&&S(`/tables/${e}/share`).then(e=>{i=e,r()},_),()=>i.shareable?n`<section class="paper sheet sharing">
          <h2>${u(`Share this game`)}</h2>
          <p>
            ${u(`A link lets others replay it, with both names and both hands face up. It shows no chat, and none of this review.`)}
            ${t.daily?u(`A daily deal stays hidden from anyone who could still play it.`):l}
          </p>
          ${i.link?g(i.link):n`<p class="actions">
      <button id="share" class="button" @click=${O}>${u(`Share`)}</button>
    </p>`}
          <p role="status">${s}</p>
          <p class="problem" role="alert">${d}</p>
        </section>`:l}(Z,e,b),i=``;function s(e){t.go(e),document.getElementById(`viewer`)?.focus({preventScroll:!0}),document.querySelector(`.viewer`)?.scrollIntoView({block:`center`})}async function g(e){try{let{id:n}=await a(`/tables/${Z}/retry`,{hand:t.position.hand,seat:e});t.updateAddress(),location.assign(`/t/${n}?review=${Z}${location.hash}`)}catch(e){i=_(e),b()}}function b(){let{seat:a}=e.review;y(n`
      <p class="outcome">
        ${q(e)}
        ${e.daily&&n`<a href="/daily?date=${e.daily}">${u(`Results of this daily deal`)}</a>`}
      </p>
      <div class="columns overview">${function(e){let{summary:t,ledger:r}=e.review,[i,a,o,s,S]=[r.start,r.cards,r.own_play,r.their_play,r.end].map(Math.round),d=[[u(`The cards`),a],[u(`What nobody could see`),S-i-a-o-s],[u(`Your play`),o],[u(`{name}’s play`,{name:H(e)}),s]],f=(e,t)=>n`<tr>
      <th scope="row">${e}</th>
      <td><b>${t}</b></td>
    </tr>`;return n`<section class="paper sheet">
    <h2>
      ${u(`Luck and skill`)}
      ${e.helped?n`<span class="tag">${u(`Helped`)}</span>`:l}
    </h2>
    <p class="summary">${t}</p>
    <table class="data-table ledger">
      <tbody>
        ${f(u(`Your chance at the start`),P(i,100))}
        ${d.map(([e,t])=>f(e,I(t,0)))}
      </tbody>
      <tfoot>
        ${f(Y(e),P(S,100))}
      </tfoot>
    </table>
    <p class="quiet small">
      ${u(`Each line moves your chance of winning the game. A choice is judged only by what that player could see; “what nobody could see” is how it then met the hidden cards.`)}
      ${e.helped?u(`With a hint, an undo, the tutor or the analysis board, a game is left out of your average grade.`):l}
    </p>
  </section>`}(e)} ${function(e,t){let r=e.review.costliest.map((r,i)=>n`<li>
        <span class="marker" aria-hidden="true">${i+1}</span>
        <p>
          <strong>${function(e,t){return p(e,t).move===`draw`?u(`You drew from the stock.`):W(e,t)}(e,r)}</strong>
          ${G(e,r,r)[0]} ${h(r.why)}
          ${r.moot?u(`It no longer mattered.`):l}
        </p>
        <p class="actions">
          ${J(r)}
          <span class="quiet">${u(`Hand {number}`,{number:r.hand})}</span>
          <button
            class="button"
            aria-label=${u(`Show me decision {number}`,{number:i+1})}
            @click=${()=>t(r)}
          >
            ${u(`Show me`)}
          </button>
        </p>
      </li>`);return n`<section class="paper sheet">
    <h2>${u(`Your costliest decisions`)}</h2>
    ${r.length?n`<ol class="costliest">
            ${r}
          </ol>`:n`<p>${u(`No mistakes. Each of your choices was Expert’s, or too close to call.`)}</p>`}
  </section>`}(e,s)}</div>
      ${function(e,t){let r=t.position,[i,a,o]=[V(e),e.review.seat,function(e,t){let n=A(e,t);if(!n||c(n)===`best`)return null;let[r,i]=C(n.best);return i??{take:p(e,t).top,draw:`stock`}[r]??null}(e,r)];return n`${function(e,t,r){let i=D(e),{hands:a,costliest:o}=e.review,s=i.map(({hand:e,move:t})=>a[e-1].chances[t]),S=T(i,t),l=a.map(e=>P(e.chances[e.chances.length-1]));return n`<section class="paper sheet chances">
    <h2>
      ${u(`Your chance of winning`)}
      <span class="tag">${u(`{percent} here`,{percent:P(s[S])})}</span>
    </h2>
    ${z({description:u(`It began at {percent}. After each hand: {percents}.`,{percent:P(s[0]),percents:F(l)}),values:s,gridlines:te,base:.5,bands:a.map((e,t)=>({index:T(i,{hand:t+1,move:0}),label:`${t+1}`})),markers:o.map((e,t)=>({index:T(i,e),label:`${t+1}`})),cursor:S,pick:e=>r(i[e])})}
    <p class="chart-axis quiet" aria-hidden="true">${u(`Hand`)}</p>
  </section>`}(e,r,e=>t.go(e))}
    <div class="replay">
      <section class="viewer" aria-labelledby="viewer">
        <h2 id="viewer" class="spoken" tabindex="-1">${u(`Both hands, face up`)}</h2>
        ${j(e,r,{names:i,near:a,advised:o})} ${x(e,t)}
        ${function(e,t){let{hand:r,move:i}=t,a=i===e.hands[r-1].steps.length-1,o=A(e,t),s=i?u(`There was no choice.`):function(e,t){let{scores:n}=e.hands[t-1],{seat:r}=e.review;return f(`You had {count} point, and {name} had {theirs}.`,`You had {count} points, and {name} had {theirs}.`,n[r],{name:H(e),theirs:n[1-r]})}(e,r);return n`<div class="commentary" aria-live="polite" aria-atomic="true">
    <p class="played">
      ${W(e,t)} ${a?K(e,r):l}
    </p>
    <p>${o?function(e,t,r){let i=c(r),a=h(r.why);if(i===`best`)return n`${u(`Expert would do the same.`)} ${a}`;let[o]=G(e,t,r),s=n`<span class="advice">${o}</span>`;if(i===`close`)return n`${u(`It made little difference to the game.`)} ${s}`;if(i===`moot`)return n`${u(`That was a mistake, but it no longer mattered: the game was all but decided.`)}
    ${s} ${a}`;let S=u(`That gave up about {percent} of a chance to win the game.`,{percent:N(r.shrunk_cost/100)});return n`${S} ${s} ${a}`}(e,t,o):s}</p>
  </div>`}(e,r)}
        <p class="on-board">
          <a href=${X(e,r)}
            >${u(`Open this choice in the analysis board`)}</a
          >
        </p>
        ${k()}
      </section>
      ${function(e,t){let{seat:r,hands:i}=e.review,{hand:a}=t.position,{luck:o}=i[a-1],s=n`${K(e,a)}
  ${u(`Luck: you {yours}, {name} {theirs}.`,{yours:I(o[r]),name:H(e),theirs:I(o[1-r])})}`;return w(e,t,{near:r,summary:s,row:function(t){let r=A(e,t),i=r&&c(r)!==`best`?n`<small>${G(e,t,r)[1]}</small>`:l,a=r?.moot?n`<small>${u(`It no longer mattered.`)}</small>`:l;return n`<span>${W(e,t)} ${i} ${a}</span>
      ${r?function(e){let t=c(e);return e.mistake?J(e):n`<span class="tag ${t}">${u(t===`best`?`Best`:`Near tie`)}</span>`}(r):l}`}})}(e,t)}
    </div>`}(e,t)}
      <div class="columns">
        <section class="paper sheet">
          <h2>${u(`Try it again`)}</h2>
          <p>
            ${u(`Play the deal of hand {number} against Hank. It counts in no statistics.`,{number:t.position.hand})}
          </p>
          <p class="actions">
            <button class="button" @click=${()=>g(a)}>${u(`With my cards`)}</button>
            <button class="button" @click=${()=>g(1-a)}>
              ${u(`With the other cards`)}
            </button>
          </p>
          <p class="problem" role="alert">${i}</p>
        </section>
        <section class="paper sheet">
          <h2>${u(`The record`)}</h2>
          <p>
            ${d(`Every deal and move in one file, with which anyone can <link>check the game</link>.`,{link:v(`/fair`)})}
          </p>
          <p class="actions">${O(u(`Download the record`),ae,`button`)}</p>
          ${m}
        </section>
      </div>
      ${r()}
    `)}t.start()}const Q=()=>g(u(`This review is for its players`),u(`If you played this game on another device, sign in to see it.`),n`<a class="button primary" href=${b(`sign-in`,location.pathname+location.hash)}
      >${u(`Sign in`)}</a
    >`),$=e=>g(u(`Nothing to review yet`),e,n`<a class="button primary" href="/t/${Z}">${u(`Go to the game`)}</a>`);function se({code:e,message:t}){if(e===`not-now`)return $(t);if(e===`not-seated`||e===`unknown-player`)return Q();if(e!==`not-found`)return null;let r=n`<a class="button primary" href="/profile">${u(`See my past games`)}</a>`;return g(u(`No such game`),u(`Part of the link may have been cut off.`),r)}e(async()=>{try{let{player:e}=await S(`/site`);if(!e)return y(Q());let t=await ne(S(`/tables/${Z}/review`,{timeoutMs:18e4}));t.hands.length?oe(t):y($(u(`A review begins once the first hand is over.`)))}catch(e){let t=e instanceof r&&se(e);if(!t)throw e;y(t)}});