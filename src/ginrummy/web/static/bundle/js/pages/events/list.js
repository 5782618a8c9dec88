import{At as e,En as f,Tn as v,_t as r,ct as h,gt as m,ht as o,qt as g,vt as c,xn as l,yn as u,z as d}from"../../chunks/common.js";import{_,pgettext as p}from"../../lib/i18n.js";import{a,i,s,t}from"../../chunks/page.js";import{n,t as y}from"../../chunks/labels.js";import{n as b}from"../../chunks/form.js";import{i as x}from"../../chunks/format.js";const S=[`standard`,`classic`,`oklahoma`],C=[50,100,150,250],w=[2,3,4,5,6,7,8,9,10],T=[120,300,600,900,1800],E={format:`round-robin`,target:100,clock:60,wait:300},D={isSwiss:!1,isSlow:!1},O=(e,v,r,h)=>f`<div class="field">
    <label for=${e}>${v}</label>
    <select id=${e} name=${e} autocomplete="off">
      ${r.map(([e,v])=>f`<option value=${e??``} ?selected=${e===h}>${v}</option>`)}
    </select>
  </div>`,k=(e,f)=>e.map(e=>[e,f(e)]);function A({presets:f,rules:v}){let r=k([...new Set([...S,v])],e),h={...f[d().rules.preset??v],...d().rules};return m(h,f).length&&r.push([`own`,_(`My house rules`)]),r}async function j({name:e,format:f,rounds:v,preset:r,target:h,clock:m,wait:o}){let{id:g}=await l(`/events`,{name:e,format:f,rounds:Number(v)||null,rules:{...r===`own`?d().rules:{preset:r},target:Number(h)},move_seconds:Number(m)||null,arrival_seconds:Number(o)||null});location.assign(`/e/${g}`)}const M={open:p(`a tournament`,`Not started`),playing:p(`a tournament`,`In play`),finished:p(`a tournament`,`Finished`),cancelled:p(`a tournament`,`Called off`)},N=({id:e,name:v,format:r,status:h,organising:m})=>f`<li>
    <a href="/e/${e}">
      <bdi translate="no">${v}</bdi>
      <small class="quiet">
        ${[y[r].name,M[h],...m?[_(`Run by you`)]:[]].join(` · `)}
      </small>
    </a>
  </li>`;a(async()=>{let e=await g(),{events:m}=e.player?await u(`/me/events`):{events:[]},l=()=>s([m.length?(e=>f`<section class="paper sheet">
    <h2>${_(`Your tournaments`)}</h2>
    <ul class="own-events">
      ${e.map(N)}
    </ul>
  </section>`)(m):v,e.player?.kind===`account`?function(e,m){return f`<section class="paper sheet new-event" @change=${function({target:{name:e,value:f}}){e===`format`&&(D.isSwiss=f===`swiss`),e===`clock`&&(D.isSlow=r(Number(f))),m()}}>
    <h2>${_(`Run a tournament`)}</h2>
    <p>${_(`You get a link to pass round, and start it when everyone has joined.`)}</p>
    ${b({name:`new-event`,fields:[{name:`name`,label:_(`The tournament’s name`),autocomplete:`off`}],more:[f`<fieldset>
    <legend>${_(`Format`)}</legend>
    ${Object.entries(y).map(([e,{name:v,summary:r}])=>f`<label class="choice">
          <input
            type="radio"
            name="format"
            value=${e}
            autocomplete="off"
            ?checked=${e===E.format}
          />
          <span><b>${v}</b> <small class="quiet">${r}</small></span>
        </label>`)}
  </fieldset>`,f`<div class="terms">
    ${D.isSwiss?O(`rounds`,_(`Rounds`),[[null,_(`Enough for a winner`)],...k(w,x)],null):v}
    ${O(`preset`,_(`Rules`),A(e),e.rules)}
    ${O(`target`,_(`Game length`),k(C,c),E.target)}
    ${O(`clock`,_(`Clock`),k(h,o),E.clock)}
    ${D.isSlow?v:O(`wait`,_(`Wait for a late player`),k(T,n),E.wait)}
  </div>`],button:_(`Create the tournament`),send:j})}
  </section>`}(e,l):i(_(`Run a tournament`),_(`You need an account to run one. To play in one, you need only its link.`),f`<a class="button primary" href=${t(`new`)}>${_(`Create an account`)}</a>
      <a class="button" href=${t(`sign-in`)}>${_(`Sign in`)}</a>`)]);l()});