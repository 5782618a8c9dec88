import{En as h,Tn as t,Vt as n,n as r,on as i,rn as a,vn as o,xn as s,yn as S,zt as T}from"../../chunks/common.js";import{_ as u,markup as d,ngettext as f}from"../../lib/i18n.js";import{n as O,r as m}from"../../chunks/download-link.js";import{a as e,i as g,n as _,r as v,s as y,t as b}from"../../chunks/page.js";import{a as x,c,d as C,f as ee,i as w,l,n as E,o as D,p,r as k,s as A,t as j,u as M}from"../../chunks/board.js";import{t as N}from"../../chunks/percent.js";import{a as P,r as F,t as I}from"../../chunks/format.js";import{n as L,r as R}from"../../chunks/narration.js";import{t as z}from"../../chunks/chart.js";import{t as B}from"../../chunks/address.js";const V=e=>[0,1].map(t=>t===e.review.seat?u(`You`):H(e)),H=({players:e,review:t})=>i(e[1-t.seat]),U={deal:()=>u(`You dealt.`),pass:()=>u(`You passed.`),take:e=>d(`You took the {card}.`,e),draw:e=>d(`You drew the {card}.`,e),discard:e=>d(`You discarded the {card}.`,e),knock:e=>d(`You knocked with the {card}.`,e),gin:e=>d(`You went gin, discarding the {card}.`,e),"big-gin":()=>u(`You called big gin.`)};function W(e,t){let{seat:r,action:i,card:a}=M(e,t);return r===e.review.seat?U[i]({card:a&&n(T(a))}):R(H(e),i,a)}function G(e,{hand:t,move:r},{best:i,played:a}){if(ee(a,i))return[u(`Expert would lay the melds out another way.`),u(`Expert: lay the melds out another way`)];let[o,s]=C(i);if(o===`pass`)return[u(`Expert would pass.`),u(`Expert: pass`)];if(o===`big-gin`)return[u(`Expert would call big gin.`),u(`Expert: call big gin`)];if(o===`draw`)return[u(`Expert would draw from the stock.`),u(`Expert: draw from the stock`)];let S=s??p(e,{hand:t,move:r-1}).top,f={card:S&&n(T(S))};return o===`take`?[d(`Expert would take the {card}.`,f),d(`Expert: take the {card}`,f)]:o===`knock`?[d(`Expert would knock with the {card}.`,f),d(`Expert: knock with the {card}`,f)]:C(a)[0]===`knock`?[d(`Expert would discard the {card}, and not knock.`,f),d(`Expert: discard the {card}, and don’t knock`,f)]:[d(`Expert would discard the {card}.`,f),d(`Expert: discard the {card}`,f)]}function K(e,t){let{result:n}=e.hands[t-1];return n?.winner===e.review.seat?(e=>({knock:f(`You scored {count} point for the knock.`,`You scored {count} points for the knock.`,e),undercut:f(`You scored {count} point for an undercut.`,`You scored {count} points for an undercut.`,e),gin:f(`You scored {count} point for gin.`,`You scored {count} points for gin.`,e),"big-gin":f(`You scored {count} point for big gin.`,`You scored {count} points for big gin.`,e)}))(n.points)[n.kind]:L(V(e),n)}function q({final:e,players:t,review:{seat:n}}){let r=a(t[1-n]);if(!e)return u(`Your game against {name}, so far.`,{name:r});let i={yours:e.totals[n],theirs:e.totals[1-n]},o={name:r,score:u(`{yours}\xA0to\xA0{theirs}`,i)};return(e.winner===n?{target:u(`You beat {name}, {score}.`,o),resigned:u(`You beat {name}: {name} resigned at {score}.`,o),timeout:u(`You beat {name}: {name} ran out of time at {score}.`,o),abandoned:u(`You beat {name}: {name} stopped playing at {score}.`,o)}:{target:u(`You lost to {name}, {score}.`,o),resigned:u(`You lost to {name}: you resigned at {score}.`,o),timeout:u(`You lost to {name}: you ran out of time at {score}.`,o),abandoned:u(`You lost to {name}: you stopped playing at {score}.`,o)})[e.reason]}const J=({moot:e,shrunk_cost:t})=>h`<span class="tag mistake">${e?u(`Mistake`):I(-t)}</span>`;function Y({final:e,review:t}){return e?.reason===`target`?e.winner===t.seat?u(`You won`):u(`You lost`):u(`Your chance where play stopped`)}function X({hands:e,rules:t},{hand:n,move:r}){let{dealer:i,scores:a,steps:o}=e[n-1],s=o.slice(0,Math.max(r,1)),S=o[r].seat??1-i,T=s[s.length-1],u=e=>[...T.hands[e].melds.flat(),...T.hands[e].unmelded],[d,f]=[u(S),u(1-S)],O=[...new Set(s.flatMap(({top:e})=>e??[]))],m=d.length===10?T.top:null;return B({cards:d,top:m,dead:O.filter(e=>![...d,...f,m].includes(e)),theirs:O.filter(e=>f.includes(e)),taken:T.move===`take`?T.card:null,upcard:t.oklahoma?o[0].top:null,stock:T.stock,scores:[a[S],a[1-S]],rules:t})}const te=[0,.5,1].map(e=>({value:e,label:P(e)}));async function ne(e){let t=!0,n=0;async function r(){let{ready:e}=await S(`/reviewer`).catch(()=>({ready:1}));t&&(y(e<1?ie(e):re),e<1&&(n=setTimeout(r,1e3)))}return n=setTimeout(r,1e3),e.finally(()=>{t=!1,clearTimeout(n)})}const re=h`<p class="waiting" role="status">${u(`Hank is going over the game…`)}</p>`,ie=e=>h`<div class="waiting">
    <p role="status">${u(`Hank is getting ready to review games. That happens only once.`)}</p>
    <progress value=${e} aria-label=${u(`Getting ready`)}></progress>
    <p aria-hidden="true">${P(e)}</p>
  </div>`,Z=location.pathname.split(`/`)[2],ae={href:`/api/tables/${Z}/record`,name:`gin-rummy-${Z}.json`};function oe(e){let i=new E(e,b),a=function(e,n,i){let a={shareable:n.final!==null,link:null},[o,T]=[``,``];async function d(e,t=``){[o,T]=[``,``];try{[a,o]=[await e,t]}catch(e){T=_(e)}i(),document.getElementById(`share`)?.focus()}let f=()=>d(s(`/tables/${e}/share`)),O=()=>d(s(`/tables/${e}/unshare`),u(`That link no longer works.`));async function m(){o=await r(document.querySelector(`.sharing input`)),i()}let g=({url:e,reach:n,note:r})=>h`<p class="actions">
        <input readonly aria-label=${u(`Link`)} .value=${e} />
        <button id="share" class="button primary" @click=${m}>${u(`Copy`)}</button>
        <button class="button" @click=${O}>${u(`Stop sharing`)}</button>
      </p>
      ${r?h`<p class=${n===`computer`?`problem`:`quiet`}>${r}</p>`:t}`;return a.shareable&&S(`/tables/${e}/share`).then(e=>{a=e,i()},_),()=>a.shareable?h`<section class="paper sheet sharing">
          <h2>${u(`Share this game`)}</h2>
          <p>
            ${u(`A link lets others replay it, with both names and both hands face up. It shows no chat, and none of this review.`)}
            ${n.daily?u(`A daily deal stays hidden from anyone who could still play it.`):t}
          </p>
          ${a.link?g(a.link):h`<p class="actions">
      <button id="share" class="button" @click=${f}>${u(`Share`)}</button>
    </p>`}
          <p role="status">${o}</p>
          <p class="problem" role="alert">${T}</p>
        </section>`:t}(Z,e,b),o=``;function T(e){i.go(e),document.getElementById(`viewer`)?.focus({preventScroll:!0}),document.querySelector(`.viewer`)?.scrollIntoView({block:`center`})}async function g(e){try{let{id:t}=await s(`/tables/${Z}/retry`,{hand:i.position.hand,seat:e});i.updateAddress(),location.assign(`/t/${t}?review=${Z}${location.hash}`)}catch(e){o=_(e),b()}}function b(){let{seat:r}=e.review;y(h`
      <p class="outcome">
        ${q(e)}
        ${e.daily&&h`<a href="/daily?date=${e.daily}">${u(`Results of this daily deal`)}</a>`}
      </p>
      <div class="columns overview">${function(e){let{summary:n,ledger:r}=e.review,[i,a,o,s,S]=[r.start,r.cards,r.own_play,r.their_play,r.end].map(Math.round),T=[[u(`The cards`),a],[u(`What nobody could see`),S-i-a-o-s],[u(`Your play`),o],[u(`{name}’s play`,{name:H(e)}),s]],d=(e,t)=>h`<tr>
      <th scope="row">${e}</th>
      <td><b>${t}</b></td>
    </tr>`;return h`<section class="paper sheet">
    <h2>
      ${u(`Luck and skill`)}
      ${e.helped?h`<span class="tag">${u(`Helped`)}</span>`:t}
    </h2>
    <p class="summary">${n}</p>
    <table class="data-table ledger">
      <tbody>
        ${d(u(`Your chance at the start`),P(i,100))}
        ${T.map(([e,t])=>d(e,I(t,0)))}
      </tbody>
      <tfoot>
        ${d(Y(e),P(S,100))}
      </tfoot>
    </table>
    <p class="quiet small">
      ${u(`Each line moves your chance of winning the game. A choice is judged only by what that player could see; “what nobody could see” is how it then met the hidden cards.`)}
      ${e.helped?u(`With a hint, an undo, the tutor or the analysis board, a game is left out of your average grade.`):t}
    </p>
  </section>`}(e)} ${function(e,r){let i=e.review.costliest.map((i,a)=>h`<li>
        <span class="marker" aria-hidden="true">${a+1}</span>
        <p>
          <strong>${function(e,t){return p(e,t).move===`draw`?u(`You drew from the stock.`):W(e,t)}(e,i)}</strong>
          ${G(e,i,i)[0]} ${n(i.why)}
          ${i.moot?u(`It no longer mattered.`):t}
        </p>
        <p class="actions">
          ${J(i)}
          <span class="quiet">${u(`Hand {number}`,{number:i.hand})}</span>
          <button
            class="button"
            aria-label=${u(`Show me decision {number}`,{number:a+1})}
            @click=${()=>r(i)}
          >
            ${u(`Show me`)}
          </button>
        </p>
      </li>`);return h`<section class="paper sheet">
    <h2>${u(`Your costliest decisions`)}</h2>
    ${i.length?h`<ol class="costliest">
            ${i}
          </ol>`:h`<p>${u(`No mistakes. Each of your choices was Expert’s, or too close to call.`)}</p>`}
  </section>`}(e,T)}</div>
      ${function(e,r){let i=r.position,[a,o,s]=[V(e),e.review.seat,function(e,t){let n=A(e,t);if(!n||c(n)===`best`)return null;let[r,i]=C(n.best);return i??{take:p(e,t).top,draw:`stock`}[r]??null}(e,i)];return h`${function(e,t,n){let r=D(e),{hands:i,costliest:a}=e.review,o=r.map(({hand:e,move:t})=>i[e-1].chances[t]),s=l(r,t),S=i.map(e=>P(e.chances[e.chances.length-1]));return h`<section class="paper sheet chances">
    <h2>
      ${u(`Your chance of winning`)}
      <span class="tag">${u(`{percent} here`,{percent:P(o[s])})}</span>
    </h2>
    ${z({description:u(`It began at {percent}. After each hand: {percents}.`,{percent:P(o[0]),percents:F(S)}),values:o,gridlines:te,base:.5,bands:i.map((e,t)=>({index:l(r,{hand:t+1,move:0}),label:`${t+1}`})),markers:a.map((e,t)=>({index:l(r,e),label:`${t+1}`})),cursor:s,pick:e=>n(r[e])})}
    <p class="chart-axis quiet" aria-hidden="true">${u(`Hand`)}</p>
  </section>`}(e,i,e=>r.go(e))}
    <div class="replay">
      <section class="viewer" aria-labelledby="viewer">
        <h2 id="viewer" class="spoken" tabindex="-1">${u(`Both hands, face up`)}</h2>
        ${j(e,i,{names:a,near:o,advised:s})} ${x(e,r)}
        ${function(e,r){let{hand:i,move:a}=r,o=a===e.hands[i-1].steps.length-1,s=A(e,r),S=a?u(`There was no choice.`):function(e,t){let{scores:n}=e.hands[t-1],{seat:r}=e.review;return f(`You had {count} point, and {name} had {theirs}.`,`You had {count} points, and {name} had {theirs}.`,n[r],{name:H(e),theirs:n[1-r]})}(e,i);return h`<div class="commentary" aria-live="polite" aria-atomic="true">
    <p class="played">
      ${W(e,r)} ${o?K(e,i):t}
    </p>
    <p>${s?function(e,t,r){let i=c(r),a=n(r.why);if(i===`best`)return h`${u(`Expert would do the same.`)} ${a}`;let[o]=G(e,t,r),s=h`<span class="advice">${o}</span>`;if(i===`close`)return h`${u(`It made little difference to the game.`)} ${s}`;if(i===`moot`)return h`${u(`That was a mistake, but it no longer mattered: the game was all but decided.`)}
    ${s} ${a}`;let S=u(`That gave up about {percent} of a chance to win the game.`,{percent:N(r.shrunk_cost/100)});return h`${S} ${s} ${a}`}(e,r,s):S}</p>
  </div>`}(e,i)}
        <p class="on-board">
          <a href=${X(e,i)}
            >${u(`Open this choice in the analysis board`)}</a
          >
        </p>
        ${k()}
      </section>
      ${function(e,n){let{seat:r,hands:i}=e.review,{hand:a}=n.position,{luck:o}=i[a-1],s=h`${K(e,a)}
  ${u(`Luck: you {yours}, {name} {theirs}.`,{yours:I(o[r]),name:H(e),theirs:I(o[1-r])})}`;return w(e,n,{near:r,summary:s,row:function(n){let r=A(e,n),i=r&&c(r)!==`best`?h`<small>${G(e,n,r)[1]}</small>`:t,a=r?.moot?h`<small>${u(`It no longer mattered.`)}</small>`:t;return h`<span>${W(e,n)} ${i} ${a}</span>
      ${r?function(e){let t=c(e);return e.mistake?J(e):h`<span class="tag ${t}">${u(t===`best`?`Best`:`Near tie`)}</span>`}(r):t}`}})}(e,r)}
    </div>`}(e,i)}
      <div class="columns">
        <section class="paper sheet">
          <h2>${u(`Try it again`)}</h2>
          <p>
            ${u(`Play the deal of hand {number} against Hank. It counts in no statistics.`,{number:i.position.hand})}
          </p>
          <p class="actions">
            <button class="button" @click=${()=>g(r)}>${u(`With my cards`)}</button>
            <button class="button" @click=${()=>g(1-r)}>
              ${u(`With the other cards`)}
            </button>
          </p>
          <p class="problem" role="alert">${o}</p>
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
      ${a()}
    `)}i.start()}const Q=()=>g(u(`This review is for its players`),u(`If you played this game on another device, sign in to see it.`),h`<a class="button primary" href=${b(`sign-in`,location.pathname+location.hash)}
      >${u(`Sign in`)}</a
    >`),$=e=>g(u(`Nothing to review yet`),e,h`<a class="button primary" href="/t/${Z}">${u(`Go to the game`)}</a>`);function se({code:e,message:t}){if(e===`not-now`)return $(t);if(e===`not-seated`||e===`unknown-player`)return Q();if(e!==`not-found`)return null;let n=h`<a class="button primary" href="/profile">${u(`See my past games`)}</a>`;return g(u(`No such game`),u(`Part of the link may have been cut off.`),n)}e(async()=>{try{let{player:e}=await S(`/site`);if(!e)return y(Q());let t=await ne(S(`/tables/${Z}/review`,{timeoutMs:18e4}));t.hands.length?oe(t):y($(u(`A review begins once the first hand is over.`)))}catch(e){let t=e instanceof o&&se(e);if(!t)throw e;y(t)}});