import{Cn as e,Gt as f,Ot as v,R as r,_n as h,gt as m,ht as o,mt as g,ot as c,pt as l,wn as u,yn as d}from"../../chunks/common.js";import{_,pgettext as p}from"../../lib/i18n.js";import{a,i,s,t}from"../../chunks/page.js";import{n,t as y}from"../../chunks/labels.js";import{n as b}from"../../chunks/form.js";import{i as x}from"../../chunks/format.js";const S=[`standard`,`classic`,`oklahoma`],C=[50,100,150,250],w=[2,3,4,5,6,7,8,9,10],T=[120,300,600,900,1800],E={format:`round-robin`,target:100,clock:60,wait:300},D={isSwiss:!1,isSlow:!1},O=(e,f,v,r)=>u`<div class="field">
    <label for=${e}>${f}</label>
    <select id=${e} name=${e} autocomplete="off">
      ${v.map(([e,f])=>u`<option value=${e??``} ?selected=${e===r}>${f}</option>`)}
    </select>
  </div>`,k=(e,f)=>e.map(e=>[e,f(e)]);function A({presets:e,rules:f}){let h=k([...new Set([...S,f])],v),m={...e[r().rules.preset??f],...r().rules};return g(m,e).length&&h.push([`own`,_(`My house rules`)]),h}async function j({name:e,format:f,rounds:v,preset:h,target:m,clock:o,wait:g}){let{id:c}=await d(`/events`,{name:e,format:f,rounds:Number(v)||null,rules:{...h===`own`?r().rules:{preset:h},target:Number(m)},move_seconds:Number(o)||null,arrival_seconds:Number(g)||null});location.assign(`/e/${c}`)}const M={open:p(`a tournament`,`Not started`),playing:p(`a tournament`,`In play`),finished:p(`a tournament`,`Finished`),cancelled:p(`a tournament`,`Called off`)},N=({id:e,name:f,format:v,status:r,organising:h})=>u`<li>
    <a href="/e/${e}">
      <bdi translate="no">${f}</bdi>
      <small class="quiet">
        ${[y[v].name,M[r],...h?[_(`Run by you`)]:[]].join(` · `)}
      </small>
    </a>
  </li>`;a(async()=>{let v=await f(),{events:r}=v.player?await h(`/me/events`):{events:[]},g=()=>s([r.length?(e=>u`<section class="paper sheet">
    <h2>${_(`Your tournaments`)}</h2>
    <ul class="own-events">
      ${e.map(N)}
    </ul>
  </section>`)(r):e,v.player?.kind===`account`?function(f,v){return u`<section class="paper sheet new-event" @change=${function({target:{name:e,value:f}}){e===`format`&&(D.isSwiss=f===`swiss`),e===`clock`&&(D.isSlow=o(Number(f))),v()}}>
    <h2>${_(`Run a tournament`)}</h2>
    <p>${_(`You get a link to pass round, and start it when everyone has joined.`)}</p>
    ${b({name:`new-event`,fields:[{name:`name`,label:_(`The tournament’s name`),autocomplete:`off`}],more:[u`<fieldset>
    <legend>${_(`Format`)}</legend>
    ${Object.entries(y).map(([e,{name:f,summary:v}])=>u`<label class="choice">
          <input
            type="radio"
            name="format"
            value=${e}
            autocomplete="off"
            ?checked=${e===E.format}
          />
          <span><b>${f}</b> <small class="quiet">${v}</small></span>
        </label>`)}
  </fieldset>`,u`<div class="terms">
    ${D.isSwiss?O(`rounds`,_(`Rounds`),[[null,_(`Enough for a winner`)],...k(w,x)],null):e}
    ${O(`preset`,_(`Rules`),A(f),f.rules)}
    ${O(`target`,_(`Game length`),k(C,m),E.target)}
    ${O(`clock`,_(`Clock`),k(c,l),E.clock)}
    ${D.isSlow?e:O(`wait`,_(`Wait for a late player`),k(T,n),E.wait)}
  </div>`],button:_(`Create the tournament`),send:j})}
  </section>`}(v,g):i(_(`Run a tournament`),_(`You need an account to run one. To play in one, you need only its link.`),u`<a class="button primary" href=${t(`new`)}>${_(`Create an account`)}</a>
      <a class="button" href=${t(`sign-in`)}>${_(`Sign in`)}</a>`)]);g()});