import{Cn as e,Gt as t,Ot as v,R as r,Sn as h,gn as m,gt as o,ht as g,mt as c,ot as l,pt as u,vn as d}from"../../chunks/common.js";import{_,pgettext as p}from"../../lib/i18n.js";import{a,i,s,t as f}from"../../chunks/page.js";import{n,t as y}from"../../chunks/labels.js";import{n as b}from"../../chunks/form.js";import{i as x}from"../../chunks/format.js";const S=[`standard`,`classic`,`oklahoma`],C=[50,100,150,250],w=[2,3,4,5,6,7,8,9,10],T=[120,300,600,900,1800],E={format:`round-robin`,target:100,clock:60,wait:300},D={isSwiss:!1,isSlow:!1},O=(t,v,r,h)=>e`<div class="field">
    <label for=${t}>${v}</label>
    <select id=${t} name=${t} autocomplete="off">
      ${r.map(([t,v])=>e`<option value=${t??``} ?selected=${t===h}>${v}</option>`)}
    </select>
  </div>`,k=(e,t)=>e.map(e=>[e,t(e)]);function A({presets:e,rules:t}){let h=k([...new Set([...S,t])],v),m={...e[r().rules.preset??t],...r().rules};return c(m,e).length&&h.push([`own`,_(`My house rules`)]),h}async function j({name:e,format:t,rounds:v,preset:h,target:m,clock:o,wait:g}){let{id:c}=await d(`/events`,{name:e,format:t,rounds:Number(v)||null,rules:{...h===`own`?r().rules:{preset:h},target:Number(m)},move_seconds:Number(o)||null,arrival_seconds:Number(g)||null});location.assign(`/e/${c}`)}const M={open:p(`a tournament`,`Not started`),playing:p(`a tournament`,`In play`),finished:p(`a tournament`,`Finished`),cancelled:p(`a tournament`,`Called off`)},N=({id:t,name:v,format:r,status:h,organising:m})=>e`<li>
    <a href="/e/${t}">
      <bdi translate="no">${v}</bdi>
      <small class="quiet">
        ${[y[r].name,M[h],...m?[_(`Run by you`)]:[]].join(` · `)}
      </small>
    </a>
  </li>`;a(async()=>{let v=await t(),{events:r}=v.player?await m(`/me/events`):{events:[]},c=()=>s([r.length?(t=>e`<section class="paper sheet">
    <h2>${_(`Your tournaments`)}</h2>
    <ul class="own-events">
      ${t.map(N)}
    </ul>
  </section>`)(r):h,v.player?.kind===`account`?function(t,v){return e`<section class="paper sheet new-event" @change=${function({target:{name:e,value:t}}){e===`format`&&(D.isSwiss=t===`swiss`),e===`clock`&&(D.isSlow=g(Number(t))),v()}}>
    <h2>${_(`Run a tournament`)}</h2>
    <p>${_(`You get a link to pass round, and start it when everyone has joined.`)}</p>
    ${b({name:`new-event`,fields:[{name:`name`,label:_(`The tournament’s name`),autocomplete:`off`}],more:[e`<fieldset>
    <legend>${_(`Format`)}</legend>
    ${Object.entries(y).map(([t,{name:v,summary:r}])=>e`<label class="choice">
          <input
            type="radio"
            name="format"
            value=${t}
            autocomplete="off"
            ?checked=${t===E.format}
          />
          <span><b>${v}</b> <small class="quiet">${r}</small></span>
        </label>`)}
  </fieldset>`,e`<div class="terms">
    ${D.isSwiss?O(`rounds`,_(`Rounds`),[[null,_(`Enough for a winner`)],...k(w,x)],null):h}
    ${O(`preset`,_(`Rules`),A(t),t.rules)}
    ${O(`target`,_(`Game length`),k(C,o),E.target)}
    ${O(`clock`,_(`Clock`),k(l,u),E.clock)}
    ${D.isSlow?h:O(`wait`,_(`Wait for a late player`),k(T,n),E.wait)}
  </div>`],button:_(`Create the tournament`),send:j})}
  </section>`}(v,c):i(_(`Run a tournament`),_(`You need an account to run one. To play in one, you need only its link.`),e`<a class="button primary" href=${f(`new`)}>${_(`Create an account`)}</a>
      <a class="button" href=${f(`sign-in`)}>${_(`Sign in`)}</a>`)]);c()});