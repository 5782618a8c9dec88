import{Kt as e,R as f,Tn as v,_t as r,bn as h,gt as m,ht as o,kt as g,mt as c,st as l,vn as u,wn as d}from"../../chunks/common.js";import{_,pgettext as p}from"../../lib/i18n.js";import{a,i,s,t}from"../../chunks/page.js";import{n,t as y}from"../../chunks/labels.js";import{n as b}from"../../chunks/form.js";import{i as x}from"../../chunks/format.js";const S=[`standard`,`classic`,`oklahoma`],C=[50,100,150,250],w=[2,3,4,5,6,7,8,9,10],T=[120,300,600,900,1800],E={format:`round-robin`,target:100,clock:60,wait:300},D={isSwiss:!1,isSlow:!1},O=(e,f,r,h)=>v`<div class="field">
    <label for=${e}>${f}</label>
    <select id=${e} name=${e} autocomplete="off">
      ${r.map(([e,f])=>v`<option value=${e??``} ?selected=${e===h}>${f}</option>`)}
    </select>
  </div>`,k=(e,f)=>e.map(e=>[e,f(e)]);function A({presets:e,rules:v}){let r=k([...new Set([...S,v])],g),h={...e[f().rules.preset??v],...f().rules};return o(h,e).length&&r.push([`own`,_(`My house rules`)]),r}async function j({name:e,format:v,rounds:r,preset:m,target:o,clock:g,wait:c}){let{id:l}=await h(`/events`,{name:e,format:v,rounds:Number(r)||null,rules:{...m===`own`?f().rules:{preset:m},target:Number(o)},move_seconds:Number(g)||null,arrival_seconds:Number(c)||null});location.assign(`/e/${l}`)}const M={open:p(`a tournament`,`Not started`),playing:p(`a tournament`,`In play`),finished:p(`a tournament`,`Finished`),cancelled:p(`a tournament`,`Called off`)},N=({id:e,name:f,format:r,status:h,organising:m})=>v`<li>
    <a href="/e/${e}">
      <bdi translate="no">${f}</bdi>
      <small class="quiet">
        ${[y[r].name,M[h],...m?[_(`Run by you`)]:[]].join(` · `)}
      </small>
    </a>
  </li>`;a(async()=>{let f=await e(),{events:h}=f.player?await u(`/me/events`):{events:[]},o=()=>s([h.length?(e=>v`<section class="paper sheet">
    <h2>${_(`Your tournaments`)}</h2>
    <ul class="own-events">
      ${e.map(N)}
    </ul>
  </section>`)(h):d,f.player?.kind===`account`?function(e,f){return v`<section class="paper sheet new-event" @change=${function({target:{name:e,value:v}}){e===`format`&&(D.isSwiss=v===`swiss`),e===`clock`&&(D.isSlow=m(Number(v))),f()}}>
    <h2>${_(`Run a tournament`)}</h2>
    <p>${_(`You get a link to pass round, and start it when everyone has joined.`)}</p>
    ${b({name:`new-event`,fields:[{name:`name`,label:_(`The tournament’s name`),autocomplete:`off`}],more:[v`<fieldset>
    <legend>${_(`Format`)}</legend>
    ${Object.entries(y).map(([e,{name:f,summary:r}])=>v`<label class="choice">
          <input
            type="radio"
            name="format"
            value=${e}
            autocomplete="off"
            ?checked=${e===E.format}
          />
          <span><b>${f}</b> <small class="quiet">${r}</small></span>
        </label>`)}
  </fieldset>`,v`<div class="terms">
    ${D.isSwiss?O(`rounds`,_(`Rounds`),[[null,_(`Enough for a winner`)],...k(w,x)],null):d}
    ${O(`preset`,_(`Rules`),A(e),e.rules)}
    ${O(`target`,_(`Game length`),k(C,r),E.target)}
    ${O(`clock`,_(`Clock`),k(l,c),E.clock)}
    ${D.isSlow?d:O(`wait`,_(`Wait for a late player`),k(T,n),E.wait)}
  </div>`],button:_(`Create the tournament`),send:j})}
  </section>`}(f,o):i(_(`Run a tournament`),_(`You need an account to run one. To play in one, you need only its link.`),v`<a class="button primary" href=${t(`new`)}>${_(`Create an account`)}</a>
      <a class="button" href=${t(`sign-in`)}>${_(`Sign in`)}</a>`)]);o()});