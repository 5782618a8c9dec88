import{An as e,Dt as C,F as S,Mn as r,Nn as b,_n as v,bn as o,in as s,j,jn as l,nn as u,pn as d,un as f,vn as p,yn as x,z as h}from"../../chunks/common.js";import{_,pgettext as g}from"../../lib/i18n.js";import{a,c,i,m}from"../../chunks/page.js";import{n,t}from"../../chunks/labels2.js";import{n as w}from"../../chunks/form.js";const T=[50,100,150,250],E=[2,3,4,5,6,7,8,9,10],D=[120,300,600,900,1800],O={format:`round-robin`,target:100,clock:60,wait:300},k={isSwiss:!1,isSlow:!1},A=(e,C,S,r)=>b`<div class="field">
    <label for=${e}>${C}</label>
    <select id=${e} name=${e} autocomplete="off">
      ${S.map(([e,C])=>b`<option value=${e??``} ?selected=${e===r}>${C}</option>`)}
    </select>
  </div>`;function y({presets:C,rules:S}){let r=e([...new Set([...d,S])],l),b={...C[j().rules.preset??S],...j().rules};return p(b,C).length&&r.push([`own`,_(`My house rules`)]),r}async function M({name:e,format:C,rounds:S,preset:r,target:b,clock:v,wait:o}){let{id:l}=await s(`/events`,{name:e,format:C,rounds:Number(S)||null,rules:{...r===`own`?j().rules:{preset:r},target:Number(b)},move_seconds:Number(v)||null,arrival_seconds:Number(o)||null});location.assign(`/e/${l}`)}const N={open:g(`a tournament`,`Not started`),playing:g(`a tournament`,`In play`),finished:g(`a tournament`,`Finished`),cancelled:g(`a tournament`,`Called off`)},P=({id:e,name:C,format:S,status:r,organising:v})=>b`<li>
    <a href="/e/${e}">
      <bdi translate="no">${C}</bdi>
      <small class="quiet">
        ${[t[S].name,N[r],...v?[_(`Run by you`)]:[]].join(` · `)}
      </small>
    </a>
  </li>`;a(async()=>{let s=await C(),j=s.player?(await u(`/me/events`)).events:[],l=()=>c([j.length?(e=>b`<section class="paper sheet">
    <h2>${_(`Your tournaments`)}</h2>
    <ul class="own-tournaments plain-list ruled">
      ${e.map(P)}
    </ul>
  </section>`)(j):r,s.player?.kind===`account`?function(C,S){return b`<section class="paper sheet new-tournament" @change=${function({target:{name:e,value:C}}){e===`format`&&(k.isSwiss=C===`swiss`),e===`clock`&&(k.isSlow=x(Number(C))),S()}}>
    <h2>${_(`Run a tournament`)}</h2>
    <p>${_(`You get a link to pass round, and start it when everyone has joined.`)}</p>
    ${w({name:`new-tournament`,fields:[{name:`name`,label:_(`The tournament’s name`),autocomplete:`off`}],more:[b`<fieldset>
    <legend>${_(`Format`)}</legend>
    ${Object.entries(t).map(([e,{name:C,summary:S}])=>b`<label class="choice">
          <input
            type="radio"
            name="format"
            value=${e}
            autocomplete="off"
            ?checked=${e===O.format}
          />
          <span><b>${C}</b> <small class="quiet">${S}</small></span>
        </label>`)}
  </fieldset>`,b`<div class="terms">
    ${k.isSwiss?A(`rounds`,_(`Rounds`),[[null,_(`Enough for a winner`)],...e(E,m)],null):r}
    ${A(`preset`,_(`Rules`),y(C),C.rules)}
    ${A(`target`,_(`Game length`),e(T,o),O.target)}
    ${A(`clock`,_(`Clock`),e(f,v),O.clock)}
    ${k.isSlow?r:A(`wait`,_(`Wait for a late player`),e(D,n),O.wait)}
  </div>`],button:_(`Create the tournament`),send:M})}
  </section>`}(s,l):i(_(`Run a tournament`),_(`You need an account to run one. To play in one, you need only its link.`),b`${h(S(`sign-up`),_(`Create an account`),`button primary`)}
    ${h(S(`sign-in`),_(`Sign in`),`button`)}`)]);l()});