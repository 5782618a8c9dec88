import{Cn as e,Dn as f,Mt as v,On as r,V as h,Yt as m,_t as o,bt as g,ut as c,vt as l,xn as u,yt as d}from"../../chunks/common.js";import{_,pgettext as p}from"../../lib/i18n.js";import{a,i,s,t}from"../../chunks/page.js";import{n,t as y}from"../../chunks/labels2.js";import{n as b}from"../../chunks/form.js";import{i as x}from"../../chunks/format.js";const S=[`standard`,`classic`,`oklahoma`],C=[50,100,150,250],w=[2,3,4,5,6,7,8,9,10],T=[120,300,600,900,1800],E={format:`round-robin`,target:100,clock:60,wait:300},D={isSwiss:!1,isSlow:!1},O=(e,f,v,h)=>r`<div class="field">
    <label for=${e}>${f}</label>
    <select id=${e} name=${e} autocomplete="off">
      ${v.map(([e,f])=>r`<option value=${e??``} ?selected=${e===h}>${f}</option>`)}
    </select>
  </div>`,k=(e,f)=>e.map(e=>[e,f(e)]);function A({presets:e,rules:f}){let r=k([...new Set([...S,f])],v),m={...e[h().rules.preset??f],...h().rules};return l(m,e).length&&r.push([`own`,_(`My house rules`)]),r}async function j({name:f,format:v,rounds:r,preset:m,target:o,clock:g,wait:c}){let{id:l}=await e(`/events`,{name:f,format:v,rounds:Number(r)||null,rules:{...m===`own`?h().rules:{preset:m},target:Number(o)},move_seconds:Number(g)||null,arrival_seconds:Number(c)||null});location.assign(`/e/${l}`)}const M={open:p(`a tournament`,`Not started`),playing:p(`a tournament`,`In play`),finished:p(`a tournament`,`Finished`),cancelled:p(`a tournament`,`Called off`)},N=({id:e,name:f,format:v,status:h,organising:m})=>r`<li>
    <a href="/e/${e}">
      <bdi translate="no">${f}</bdi>
      <small class="quiet">
        ${[y[v].name,M[h],...m?[_(`Run by you`)]:[]].join(` · `)}
      </small>
    </a>
  </li>`;a(async()=>{let e=await m(),{events:v}=e.player?await u(`/me/events`):{events:[]},h=()=>s([v.length?(e=>r`<section class="paper sheet">
    <h2>${_(`Your tournaments`)}</h2>
    <ul class="own-events">
      ${e.map(N)}
    </ul>
  </section>`)(v):f,e.player?.kind===`account`?function(e,v){return r`<section class="paper sheet new-event" @change=${function({target:{name:e,value:f}}){e===`format`&&(D.isSwiss=f===`swiss`),e===`clock`&&(D.isSlow=d(Number(f))),v()}}>
    <h2>${_(`Run a tournament`)}</h2>
    <p>${_(`You get a link to pass round, and start it when everyone has joined.`)}</p>
    ${b({name:`new-event`,fields:[{name:`name`,label:_(`The tournament’s name`),autocomplete:`off`}],more:[r`<fieldset>
    <legend>${_(`Format`)}</legend>
    ${Object.entries(y).map(([e,{name:f,summary:v}])=>r`<label class="choice">
          <input
            type="radio"
            name="format"
            value=${e}
            autocomplete="off"
            ?checked=${e===E.format}
          />
          <span><b>${f}</b> <small class="quiet">${v}</small></span>
        </label>`)}
  </fieldset>`,r`<div class="terms">
    ${D.isSwiss?O(`rounds`,_(`Rounds`),[[null,_(`Enough for a winner`)],...k(w,x)],null):f}
    ${O(`preset`,_(`Rules`),A(e),e.rules)}
    ${O(`target`,_(`Game length`),k(C,g),E.target)}
    ${O(`clock`,_(`Clock`),k(c,o),E.clock)}
    ${D.isSlow?f:O(`wait`,_(`Wait for a late player`),k(T,n),E.wait)}
  </div>`],button:_(`Create the tournament`),send:j})}
  </section>`}(e,h):i(_(`Run a tournament`),_(`You need an account to run one. To play in one, you need only its link.`),r`<a class="button primary" href=${t(`new`)}>${_(`Create an account`)}</a>
      <a class="button" href=${t(`sign-in`)}>${_(`Sign in`)}</a>`)]);h()});