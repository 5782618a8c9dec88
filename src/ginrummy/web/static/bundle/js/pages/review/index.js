import{Lt as h,Pt as t,Qt as n,dn as r,fn as i,mn as a,n as o,tn as y,vn as S,yn as l}from"../../chunks/common.js";import{_ as u,markup as d,ngettext as f}from"../../lib/i18n.js";import{n as O,r as m}from"../../chunks/download-link.js";import{a as e,i as g,n as _,r as v,s,t as b}from"../../chunks/page.js";import{a as x,c,d as C,f as ee,i as w,l as T,n as E,o as D,p,r as k,s as A,t as j,u as M}from"../../chunks/board.js";import{t as N}from"../../chunks/percent.js";import{a as P,r as F,t as I}from"../../chunks/format.js";import{n as L,r as R}from"../../chunks/narration.js";import{t as z}from"../../chunks/chart.js";import{t as B}from"../../chunks/address.js";const V=e=>[0,1].map(t=>t===e.review.seat?u(`You`):H(e)),H=({players:e,review:t})=>y(e[1-t.seat]),U={deal:()=>u(`You dealt.`),pass:()=>u(`You passed.`),take:e=>d(`You took the {card}.`,e),draw:e=>d(`You drew the {card}.`,e),discard:e=>d(`You discarded the {card}.`,e),knock:e=>d(`You knocked with the {card}.`,e),gin:e=>d(`You went gin, discarding the {card}.`,e),"big-gin":()=>u(`You called big gin.`)};function W(e,n){let{seat:r,action:i,card:a}=M(e,n);return r===e.review.seat?U[i]({card:a&&h(t(a))}):R(H(e),i,a)}function G(e,{hand:n,move:r},{best:i,played:a}){if(ee(a,i))return[u(`Expert would lay the melds out another way.`),u(`Expert: lay the melds out another way`)];let[o,y]=C(i);if(o===`pass`)return[u(`Expert would pass.`),u(`Expert: pass`)];if(o===`big-gin`)return[u(`Expert would call big gin.`),u(`Expert: call big gin`)];if(o===`draw`)return[u(`Expert would draw from the stock.`),u(`Expert: draw from the stock`)];let S=y??p(e,{hand:n,move:r-1}).top,l={card:S&&h(t(S))};return o===`take`?[d(`Expert would take the {card}.`,l),d(`Expert: take the {card}`,l)]:o===`knock`?[d(`Expert would knock with the {card}.`,l),d(`Expert: knock with the {card}`,l)]:C(a)[0]===`knock`?[d(`Expert would play on, discarding the {card}.`,l),d(`Expert: play on, discarding the {card}`,l)]:[d(`Expert would discard the {card}.`,l),d(`Expert: discard the {card}`,l)]}function K(e,t){let{result:n}=e.hands[t-1];return n?.winner===e.review.seat?(e=>({knock:f(`You scored {count} point for the knock.`,`You scored {count} points for the knock.`,e),undercut:f(`You scored {count} point for an undercut.`,`You scored {count} points for an undercut.`,e),gin:f(`You scored {count} point for gin.`,`You scored {count} points for gin.`,e),"big-gin":f(`You scored {count} point for big gin.`,`You scored {count} points for big gin.`,e)}))(n.points)[n.kind]:L(V(e),n)}function q({final:e,players:t,review:{seat:r}}){let i=n(t[1-r]);if(!e)return u(`Your game against {name}, so far.`,{name:i});let a={yours:e.totals[r],theirs:e.totals[1-r]},o={name:i,score:u(`{yours}\xA0to\xA0{theirs}`,a)};return(e.winner===r?{target:u(`You beat {name}, {score}.`,o),resigned:u(`You beat {name}: {name} resigned at {score}.`,o),timeout:u(`You beat {name}: {name} ran out of time at {score}.`,o),abandoned:u(`You beat {name}: {name} stopped playing at {score}.`,o)}:{target:u(`You lost to {name}, {score}.`,o),resigned:u(`You lost to {name}: you resigned at {score}.`,o),timeout:u(`You lost to {name}: you ran out of time at {score}.`,o),abandoned:u(`You lost to {name}: you stopped playing at {score}.`,o)})[e.reason]}const J=e=>l`<span class="tag mistake">${I(-e)}</span>`;function Y({final:e,review:t}){return e?.reason===`target`?e.winner===t.seat?u(`You won`):u(`You lost`):u(`Your chance where play stopped`)}function X({hands:e,rules:t},{hand:n,move:r}){let{dealer:i,scores:a,steps:o}=e[n-1],y=o.slice(0,Math.max(r,1)),S=o[r].seat??1-i,l=y[y.length-1],u=e=>[...l.hands[e].melds.flat(),...l.hands[e].unmelded],[d,f]=[u(S),u(1-S)],O=[...new Set(y.flatMap(({top:e})=>e??[]))],m=d.length===10?l.top:null;return B({cards:d,top:m,dead:O.filter(e=>![...d,...f,m].includes(e)),theirs:O.filter(e=>f.includes(e)),taken:l.move===`take`?l.card:null,upcard:t.oklahoma?o[0].top:null,stock:l.stock,scores:[a[S],a[1-S]],rules:t})}const te=[0,.5,1].map(e=>({value:e,label:P(e)}));async function ne(e){let t=!0,n=0;async function r(){let{ready:e}=await i(`/reviewer`).catch(()=>({ready:1}));t&&(s(e<1?ie(e):re),e<1&&(n=setTimeout(r,1e3)))}return n=setTimeout(r,1e3),e.finally(()=>{t=!1,clearTimeout(n)})}const re=l`<p class="waiting" role="status">${u(`Hank is going over the game…`)}</p>`,ie=e=>l`<div class="waiting">
    <p role="status">${u(`Hank is getting ready to review games. That happens only once.`)}</p>
    <progress value=${e} aria-label=${u(`Getting ready`)}></progress>
    <p aria-hidden="true">${P(e)}</p>
  </div>`,Z=location.pathname.split(`/`)[2],ae={href:`/api/tables/${Z}/record`,name:`gin-rummy-${Z}.json`};function oe(e){let t=new E(e,b),n=function(e,t,n){let r={shareable:t.final!==null,link:null},[y,d]=[``,``];async function f(e,t=``){[y,d]=[``,``];try{[r,y]=[await e,t]}catch(e){d=_(e)}n(),document.getElementById(`share`)?.focus()}let O=()=>f(a(`/tables/${e}/share`)),m=()=>f(a(`/tables/${e}/unshare`),u(`That link no longer works.`));async function h(){y=await o(document.querySelector(`.sharing input`)),n()}let g=({url:e,reach:t,note:n})=>l`<p class="actions">
        <input readonly aria-label=${u(`Link`)} .value=${e} />
        <button id="share" class="button primary" @click=${h}>${u(`Copy`)}</button>
        <button class="button" @click=${m}>${u(`Stop sharing`)}</button>
      </p>
      ${n?l`<p class=${t===`computer`?`problem`:`quiet`}>${n}</p>`:S}`;return r.shareable&&i(`/tables/${e}/share`).then(e=>{r=e,n()},_),()=>r.shareable?l`<section class="paper sheet sharing">
          <h2>${u(`Share this game`)}</h2>
          <p>
            ${u(`A link lets others replay it, with both names and both hands face up. It shows no chat, and none of this review.`)}
            ${t.daily?u(`A daily deal stays hidden from anyone who could still play it.`):S}
          </p>
          ${r.link?g(r.link):l`<p class="actions">
      <button id="share" class="button" @click=${O}>${u(`Share`)}</button>
    </p>`}
          <p role="status">${y}</p>
          <p class="problem" role="alert">${d}</p>
        </section>`:S}(Z,e,b),r=``;function y(e){t.go(e),document.getElementById(`viewer`)?.focus({preventScroll:!0}),document.querySelector(`.viewer`)?.scrollIntoView({block:`center`})}async function g(e){try{let{id:n}=await a(`/tables/${Z}/retry`,{hand:t.position.hand,seat:e});t.updateAddress(),location.assign(`/t/${n}?review=${Z}${location.hash}`)}catch(e){r=_(e),b()}}function b(){let{seat:i}=e.review;s(l`
      <p class="outcome">
        ${q(e)}
        ${e.daily&&l`<a href="/daily?date=${e.daily}">${u(`Results of this daily deal`)}</a>`}
      </p>
      <div class="columns overview">${function(e){let{summary:t,ledger:n}=e.review,[r,i,a,o,y]=[n.start,n.cards,n.own_play,n.their_play,n.end].map(Math.round),d=[[u(`The cards`),i],[u(`What nobody could see`),y-r-i-a-o],[u(`Your play`),a],[u(`{name}’s play`,{name:H(e)}),o]],f=(e,t)=>l`<tr>
      <th scope="row">${e}</th>
      <td><b>${t}</b></td>
    </tr>`;return l`<section class="paper sheet">
    <h2>
      ${u(`Luck and skill`)}
      ${e.helped?l`<span class="tag">${u(`Helped`)}</span>`:S}
    </h2>
    <p class="summary">${t}</p>
    <table class="data-table ledger">
      <tbody>
        ${f(u(`Your chance at the start`),P(r,100))}
        ${d.map(([e,t])=>f(e,I(t,0)))}
      </tbody>
      <tfoot>
        ${f(Y(e),P(y,100))}
      </tfoot>
    </table>
    <p class="quiet small">
      ${u(`Each line moves your chance of winning the game. A choice is judged only by what that player could see; “what nobody could see” is how it then met the hidden cards.`)}
      ${e.helped?u(`With a hint, an undo or the tutor, a game is left out of your average grade.`):S}
    </p>
  </section>`}(e)} ${function(e,t){let n=e.review.costliest.map((n,r)=>l`<li>
        <span class="marker" aria-hidden="true">${r+1}</span>
        <p>
          <strong>${function(e,t){return p(e,t).move===`draw`?u(`You drew from the stock.`):W(e,t)}(e,n)}</strong>
          ${G(e,n,n)[0]} ${h(n.why)}
        </p>
        <p class="actions">
          ${J(n.shrunk_cost)}
          <span class="quiet">${u(`Hand {number}`,{number:n.hand})}</span>
          <button
            class="button"
            aria-label=${u(`Show me decision {number}`,{number:r+1})}
            @click=${()=>t(n)}
          >
            ${u(`Show me`)}
          </button>
        </p>
      </li>`);return l`<section class="paper sheet">
    <h2>${u(`Your costliest decisions`)}</h2>
    ${n.length?l`<ol class="costliest">
            ${n}
          </ol>`:l`<p>${u(`No mistakes. Each of your choices was Expert’s, or too close to call.`)}</p>`}
  </section>`}(e,y)}</div>
      ${function(e,t){let n=t.position,[r,i,a]=[V(e),e.review.seat,function(e,t){let n=A(e,t);if(!n||c(n)===`best`)return null;let[r,i]=C(n.best);return i??{take:p(e,t).top,draw:`stock`}[r]??null}(e,n)];return l`${function(e,t,n){let r=D(e),{hands:i,costliest:a}=e.review,o=r.map(({hand:e,move:t})=>i[e-1].chances[t]),y=T(r,t),S=i.map(e=>P(e.chances[e.chances.length-1]));return l`<section class="paper sheet chances">
    <h2>
      ${u(`Your chance of winning`)}
      <span class="tag">${u(`{percent} here`,{percent:P(o[y])})}</span>
    </h2>
    ${z({description:u(`It began at {percent}. After each hand: {percents}.`,{percent:P(o[0]),percents:F(S)}),values:o,gridlines:te,base:.5,bands:i.map((e,t)=>({index:T(r,{hand:t+1,move:0}),label:`${t+1}`})),markers:a.map((e,t)=>({index:T(r,e),label:`${t+1}`})),cursor:y,pick:e=>n(r[e])})}
    <p class="chart-axis quiet" aria-hidden="true">${u(`Hand`)}</p>
  </section>`}(e,n,e=>t.go(e))}
    <div class="replay">
      <section class="viewer" aria-labelledby="viewer">
        <h2 id="viewer" class="spoken" tabindex="-1">${u(`Both hands, face up`)}</h2>
        ${j(e,n,{names:r,near:i,advised:a})} ${x(e,t)}
        ${function(e,t){let{hand:n,move:r}=t,i=r===e.hands[n-1].steps.length-1,a=A(e,t),o=r?u(`There was no choice.`):function(e,t){let{scores:n}=e.hands[t-1],{seat:r}=e.review;return f(`You had {count} point, and {name} had {theirs}.`,`You had {count} points, and {name} had {theirs}.`,n[r],{name:H(e),theirs:n[1-r]})}(e,n);return l`<div class="commentary" aria-live="polite" aria-atomic="true">
    <p class="played">
      ${W(e,t)} ${i?K(e,n):S}
    </p>
    <p>${a?function(e,t,n){let r=c(n),i=h(n.why);if(r===`best`)return l`${u(`Expert would do the same.`)} ${i}`;let[a]=G(e,t,n),o=l`<span class="advice">${a}</span>`;if(r===`close`)return l`${u(`It made little difference to the game.`)} ${o}`;let y=u(`That gave up about {percent} of a chance to win the game.`,{percent:N(n.shrunk_cost/100)});return l`${y} ${o} ${i}`}(e,t,a):o}</p>
  </div>`}(e,n)}
        <p class="on-board">
          <a href=${X(e,n)}
            >${u(`Open this choice in the analysis board`)}</a
          >
        </p>
        ${k()}
      </section>
      ${function(e,t){let{seat:n,hands:r}=e.review,{hand:i}=t.position,{luck:a}=r[i-1],o=l`${K(e,i)}
  ${u(`Luck: you {yours}, {name} {theirs}.`,{yours:I(a[n]),name:H(e),theirs:I(a[1-n])})}`;return w(e,t,{near:n,summary:o,row:function(t){let n=A(e,t),r=n&&c(n)!==`best`?l`<small>${G(e,t,n)[1]}</small>`:S;return l`<span>${W(e,t)} ${r}</span>
      ${n?function(e){let t=c(e);return t===`mistake`?J(e.shrunk_cost):l`<span class="tag ${t}">${u(t===`best`?`Best`:`Near tie`)}</span>`}(n):S}`}})}(e,t)}
    </div>`}(e,t)}
      <div class="columns">
        <section class="paper sheet">
          <h2>${u(`Try it again`)}</h2>
          <p>
            ${u(`Play the deal of hand {number} against Hank. It counts in no statistics.`,{number:t.position.hand})}
          </p>
          <p class="actions">
            <button class="button" @click=${()=>g(i)}>${u(`With my cards`)}</button>
            <button class="button" @click=${()=>g(1-i)}>
              ${u(`With the other cards`)}
            </button>
          </p>
          <p class="problem" role="alert">${r}</p>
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
      ${n()}
    `)}t.start()}const Q=()=>g(u(`This review is for its players`),u(`If you played this game on another device, sign in to see it.`),l`<a class="button primary" href=${b(`sign-in`,location.pathname+location.hash)}
      >${u(`Sign in`)}</a
    >`),$=e=>g(u(`Nothing to review yet`),e,l`<a class="button primary" href="/t/${Z}">${u(`Go to the game`)}</a>`);function se({code:e,message:t}){if(e===`not-now`)return $(t);if(e===`not-seated`||e===`unknown-player`)return Q();if(e!==`not-found`)return null;let n=l`<a class="button primary" href="/profile">${u(`See my past games`)}</a>`;return g(u(`No such game`),u(`Part of the link may have been cut off.`),n)}e(async()=>{try{let{player:e}=await i(`/site`);if(!e)return s(Q());let t=await ne(i(`/tables/${Z}/review`,{timeoutMs:18e4}));t.hands.length?oe(t):s($(u(`A review begins once the first hand is over.`)))}catch(e){let t=e instanceof r&&se(e);if(!t)throw e;s(t)}});