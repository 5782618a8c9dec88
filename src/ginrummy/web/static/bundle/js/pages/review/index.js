import{$t as h,Lt as t,Pt as n,bn as r,gn as i,mn as a,n as o,nn as s,pn as c,xn as l}from"../../chunks/common.js";import{_ as u,markup as d,ngettext as f}from"../../lib/i18n.js";import{n as O,r as m}from"../../chunks/download-link.js";import{a as e,i as g,n as _,r as v,s as y,t as b}from"../../chunks/page.js";import{a as x,c as S,d as C,f as ee,i as w,l as T,n as E,o as D,p,r as k,s as A,t as j,u as M}from"../../chunks/board.js";import{t as N}from"../../chunks/percent.js";import{a as P,r as F,t as I}from"../../chunks/format.js";import{n as L,r as R}from"../../chunks/narration.js";import{t as z}from"../../chunks/chart.js";import{t as B}from"../../chunks/address.js";const V=e=>[0,1].map(t=>t===e.review.seat?u(`You`):H(e)),H=({players:e,review:t})=>s(e[1-t.seat]),U={deal:()=>u(`You dealt.`),pass:()=>u(`You passed.`),take:e=>d(`You took the {card}.`,e),draw:e=>d(`You drew the {card}.`,e),discard:e=>d(`You discarded the {card}.`,e),knock:e=>d(`You knocked with the {card}.`,e),gin:e=>d(`You went gin, discarding the {card}.`,e),"big-gin":()=>u(`You called big gin.`)};function W(e,r){let{seat:i,action:a,card:o}=M(e,r);return i===e.review.seat?U[a]({card:o&&t(n(o))}):R(H(e),a,o)}function G(e,{hand:r,move:i},{best:a,played:o}){if(ee(o,a))return[u(`Expert would lay the melds out another way.`),u(`Expert: lay the melds out another way`)];let[s,c]=C(a);if(s===`pass`)return[u(`Expert would pass.`),u(`Expert: pass`)];if(s===`big-gin`)return[u(`Expert would call big gin.`),u(`Expert: call big gin`)];if(s===`draw`)return[u(`Expert would draw from the stock.`),u(`Expert: draw from the stock`)];let l=c??p(e,{hand:r,move:i-1}).top,f={card:l&&t(n(l))};return s===`take`?[d(`Expert would take the {card}.`,f),d(`Expert: take the {card}`,f)]:s===`knock`?[d(`Expert would knock with the {card}.`,f),d(`Expert: knock with the {card}`,f)]:C(o)[0]===`knock`?[d(`Expert would play on, discarding the {card}.`,f),d(`Expert: play on, discarding the {card}`,f)]:[d(`Expert would discard the {card}.`,f),d(`Expert: discard the {card}`,f)]}function K(e,t){let{result:n}=e.hands[t-1];return n?.winner===e.review.seat?(e=>({knock:f(`You scored {count} point for the knock.`,`You scored {count} points for the knock.`,e),undercut:f(`You scored {count} point for an undercut.`,`You scored {count} points for an undercut.`,e),gin:f(`You scored {count} point for gin.`,`You scored {count} points for gin.`,e),"big-gin":f(`You scored {count} point for big gin.`,`You scored {count} points for big gin.`,e)}))(n.points)[n.kind]:L(V(e),n)}function q({final:e,players:t,review:{seat:n}}){let r=h(t[1-n]);if(!e)return u(`Your game against {name}, so far.`,{name:r});let i={yours:e.totals[n],theirs:e.totals[1-n]},a={name:r,score:u(`{yours}\xA0to\xA0{theirs}`,i)};return(e.winner===n?{target:u(`You beat {name}, {score}.`,a),resigned:u(`You beat {name}: {name} resigned at {score}.`,a),timeout:u(`You beat {name}: {name} ran out of time at {score}.`,a),abandoned:u(`You beat {name}: {name} stopped playing at {score}.`,a)}:{target:u(`You lost to {name}, {score}.`,a),resigned:u(`You lost to {name}: you resigned at {score}.`,a),timeout:u(`You lost to {name}: you ran out of time at {score}.`,a),abandoned:u(`You lost to {name}: you stopped playing at {score}.`,a)})[e.reason]}const J=e=>l`<span class="tag mistake">${I(-e)}</span>`;function Y({final:e,review:t}){return e?.reason===`target`?e.winner===t.seat?u(`You won`):u(`You lost`):u(`Your chance where play stopped`)}function X({hands:e,rules:t},{hand:n,move:r}){let{dealer:i,scores:a,steps:o}=e[n-1],s=o.slice(0,Math.max(r,1)),c=o[r].seat??1-i,l=s[s.length-1],u=e=>[...l.hands[e].melds.flat(),...l.hands[e].unmelded],[d,f]=[u(c),u(1-c)],O=[...new Set(s.flatMap(({top:e})=>e??[]))],m=d.length===10?l.top:null;return B({cards:d,top:m,dead:O.filter(e=>![...d,...f,m].includes(e)),theirs:O.filter(e=>f.includes(e)),taken:l.move===`take`?l.card:null,upcard:t.oklahoma?o[0].top:null,stock:l.stock,scores:[a[c],a[1-c]],rules:t})}const te=[0,.5,1].map(e=>({value:e,label:P(e)}));async function ne(e){let t=!0,n=0;async function r(){let{ready:e}=await a(`/reviewer`).catch(()=>({ready:1}));t&&(y(e<1?ie(e):re),e<1&&(n=setTimeout(r,1e3)))}return n=setTimeout(r,1e3),e.finally(()=>{t=!1,clearTimeout(n)})}const re=l`<p class="waiting" role="status">${u(`Hank is going over the game…`)}</p>`,ie=e=>l`<div class="waiting">
    <p role="status">${u(`Hank is getting ready to review games. That happens only once.`)}</p>
    <progress value=${e} aria-label=${u(`Getting ready`)}></progress>
    <p aria-hidden="true">${P(e)}</p>
  </div>`,Z=location.pathname.split(`/`)[2],ae={href:`/api/tables/${Z}/record`,name:`gin-rummy-${Z}.json`};function oe(e){let n=new E(e,b),s=function(e,t,n){let s={shareable:t.final!==null,link:null},[c,d]=[``,``];async function f(e,t=``){[c,d]=[``,``];try{[s,c]=[await e,t]}catch(e){d=_(e)}n(),document.getElementById(`share`)?.focus()}let O=()=>f(i(`/tables/${e}/share`)),m=()=>f(i(`/tables/${e}/unshare`),u(`That link no longer works.`));async function h(){c=await o(document.querySelector(`.sharing input`)),n()}let g=({url:e,reach:t,note:n})=>l`<p class="actions">
        <input readonly aria-label=${u(`Link`)} .value=${e} />
        <button id="share" class="button primary" @click=${h}>${u(`Copy`)}</button>
        <button class="button" @click=${m}>${u(`Stop sharing`)}</button>
      </p>
      ${n?l`<p class=${t===`computer`?`problem`:`quiet`}>${n}</p>`:r}`;return s.shareable&&a(`/tables/${e}/share`).then(e=>{s=e,n()},_),()=>s.shareable?l`<section class="paper sheet sharing">
          <h2>${u(`Share this game`)}</h2>
          <p>
            ${u(`A link lets others replay it, with both names and both hands face up. It shows no chat, and none of this review.`)}
            ${t.daily?u(`A daily deal stays hidden from anyone who could still play it.`):r}
          </p>
          ${s.link?g(s.link):l`<p class="actions">
      <button id="share" class="button" @click=${O}>${u(`Share`)}</button>
    </p>`}
          <p role="status">${c}</p>
          <p class="problem" role="alert">${d}</p>
        </section>`:r}(Z,e,b),c=``;function h(e){n.go(e),document.getElementById(`viewer`)?.focus({preventScroll:!0}),document.querySelector(`.viewer`)?.scrollIntoView({block:`center`})}async function g(e){try{let{id:t}=await i(`/tables/${Z}/retry`,{hand:n.position.hand,seat:e});n.updateAddress(),location.assign(`/t/${t}?review=${Z}${location.hash}`)}catch(e){c=_(e),b()}}function b(){let{seat:i}=e.review;y(l`
      <p class="outcome">
        ${q(e)}
        ${e.daily&&l`<a href="/daily?date=${e.daily}">${u(`Results of this daily deal`)}</a>`}
      </p>
      <div class="columns overview">${function(e){let{summary:t,ledger:n}=e.review,[i,a,o,s,c]=[n.start,n.cards,n.own_play,n.their_play,n.end].map(Math.round),d=[[u(`The cards`),a],[u(`What nobody could see`),c-i-a-o-s],[u(`Your play`),o],[u(`{name}’s play`,{name:H(e)}),s]],f=(e,t)=>l`<tr>
      <th scope="row">${e}</th>
      <td><b>${t}</b></td>
    </tr>`;return l`<section class="paper sheet">
    <h2>
      ${u(`Luck and skill`)}
      ${e.helped?l`<span class="tag">${u(`Helped`)}</span>`:r}
    </h2>
    <p class="summary">${t}</p>
    <table class="data-table ledger">
      <tbody>
        ${f(u(`Your chance at the start`),P(i,100))}
        ${d.map(([e,t])=>f(e,I(t,0)))}
      </tbody>
      <tfoot>
        ${f(Y(e),P(c,100))}
      </tfoot>
    </table>
    <p class="quiet small">
      ${u(`Each line moves your chance of winning the game. A choice is judged only by what that player could see; “what nobody could see” is how it then met the hidden cards.`)}
      ${e.helped?u(`With a hint, an undo or the tutor, a game is left out of your average grade.`):r}
    </p>
  </section>`}(e)} ${function(e,n){let r=e.review.costliest.map((r,i)=>l`<li>
        <span class="marker" aria-hidden="true">${i+1}</span>
        <p>
          <strong>${function(e,t){return p(e,t).move===`draw`?u(`You drew from the stock.`):W(e,t)}(e,r)}</strong>
          ${G(e,r,r)[0]} ${t(r.why)}
        </p>
        <p class="actions">
          ${J(r.shrunk_cost)}
          <span class="quiet">${u(`Hand {number}`,{number:r.hand})}</span>
          <button
            class="button"
            aria-label=${u(`Show me decision {number}`,{number:i+1})}
            @click=${()=>n(r)}
          >
            ${u(`Show me`)}
          </button>
        </p>
      </li>`);return l`<section class="paper sheet">
    <h2>${u(`Your costliest decisions`)}</h2>
    ${r.length?l`<ol class="costliest">
            ${r}
          </ol>`:l`<p>${u(`No mistakes. Each of your choices was Expert’s, or too close to call.`)}</p>`}
  </section>`}(e,h)}</div>
      ${function(e,n){let i=n.position,[a,o,s]=[V(e),e.review.seat,function(e,t){let n=A(e,t);if(!n||S(n)===`best`)return null;let[r,i]=C(n.best);return i??{take:p(e,t).top,draw:`stock`}[r]??null}(e,i)];return l`${function(e,t,n){let r=D(e),{hands:i,costliest:a}=e.review,o=r.map(({hand:e,move:t})=>i[e-1].chances[t]),s=T(r,t),c=i.map(e=>P(e.chances[e.chances.length-1]));return l`<section class="paper sheet chances">
    <h2>
      ${u(`Your chance of winning`)}
      <span class="tag">${u(`{percent} here`,{percent:P(o[s])})}</span>
    </h2>
    ${z({description:u(`It began at {percent}. After each hand: {percents}.`,{percent:P(o[0]),percents:F(c)}),values:o,gridlines:te,base:.5,bands:i.map((e,t)=>({index:T(r,{hand:t+1,move:0}),label:`${t+1}`})),markers:a.map((e,t)=>({index:T(r,e),label:`${t+1}`})),cursor:s,pick:e=>n(r[e])})}
    <p class="chart-axis quiet" aria-hidden="true">${u(`Hand`)}</p>
  </section>`}(e,i,e=>n.go(e))}
    <div class="replay">
      <section class="viewer" aria-labelledby="viewer">
        <h2 id="viewer" class="spoken" tabindex="-1">${u(`Both hands, face up`)}</h2>
        ${j(e,i,{names:a,near:o,advised:s})} ${x(e,n)}
        ${function(e,n){let{hand:i,move:a}=n,o=a===e.hands[i-1].steps.length-1,s=A(e,n),c=a?u(`There was no choice.`):function(e,t){let{scores:n}=e.hands[t-1],{seat:r}=e.review;return f(`You had {count} point, and {name} had {theirs}.`,`You had {count} points, and {name} had {theirs}.`,n[r],{name:H(e),theirs:n[1-r]})}(e,i);return l`<div class="commentary" aria-live="polite" aria-atomic="true">
    <p class="played">
      ${W(e,n)} ${o?K(e,i):r}
    </p>
    <p>${s?function(e,n,r){let i=S(r),a=t(r.why);if(i===`best`)return l`${u(`Expert would do the same.`)} ${a}`;let[o]=G(e,n,r),s=l`<span class="advice">${o}</span>`;if(i===`close`)return l`${u(`It made little difference to the game.`)} ${s}`;let c=u(`That gave up about {percent} of a chance to win the game.`,{percent:N(r.shrunk_cost/100)});return l`${c} ${s} ${a}`}(e,n,s):c}</p>
  </div>`}(e,i)}
        <p class="on-board">
          <a href=${X(e,i)}
            >${u(`Open this choice in the analysis board`)}</a
          >
        </p>
        ${k()}
      </section>
      ${function(e,t){let{seat:n,hands:i}=e.review,{hand:a}=t.position,{luck:o}=i[a-1],s=l`${K(e,a)}
  ${u(`Luck: you {yours}, {name} {theirs}.`,{yours:I(o[n]),name:H(e),theirs:I(o[1-n])})}`;return w(e,t,{near:n,summary:s,row:function(t){let n=A(e,t),i=n&&S(n)!==`best`?l`<small>${G(e,t,n)[1]}</small>`:r;return l`<span>${W(e,t)} ${i}</span>
      ${n?function(e){let t=S(e);return t===`mistake`?J(e.shrunk_cost):l`<span class="tag ${t}">${u(t===`best`?`Best`:`Near tie`)}</span>`}(n):r}`}})}(e,n)}
    </div>`}(e,n)}
      <div class="columns">
        <section class="paper sheet">
          <h2>${u(`Try it again`)}</h2>
          <p>
            ${u(`Play the deal of hand {number} against Hank. It counts in no statistics.`,{number:n.position.hand})}
          </p>
          <p class="actions">
            <button class="button" @click=${()=>g(i)}>${u(`With my cards`)}</button>
            <button class="button" @click=${()=>g(1-i)}>
              ${u(`With the other cards`)}
            </button>
          </p>
          <p class="problem" role="alert">${c}</p>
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
      ${s()}
    `)}n.start()}const Q=()=>g(u(`This review is for its players`),u(`If you played this game on another device, sign in to see it.`),l`<a class="button primary" href=${b(`sign-in`,location.pathname+location.hash)}
      >${u(`Sign in`)}</a
    >`),$=e=>g(u(`Nothing to review yet`),e,l`<a class="button primary" href="/t/${Z}">${u(`Go to the game`)}</a>`);function se({code:e,message:t}){if(e===`not-now`)return $(t);if(e===`not-seated`||e===`unknown-player`)return Q();if(e!==`not-found`)return null;let n=l`<a class="button primary" href="/profile">${u(`See my past games`)}</a>`;return g(u(`No such game`),u(`Part of the link may have been cut off.`),n)}e(async()=>{try{let{player:e}=await a(`/site`);if(!e)return y(Q());let t=await ne(a(`/tables/${Z}/review`,{timeoutMs:18e4}));t.hands.length?oe(t):y($(u(`A review begins once the first hand is over.`)))}catch(e){let t=e instanceof c&&se(e);if(!t)throw e;y(t)}});