import{P as e,Rt as f,cn as v,ct as r,hn as h,lt as m,mn as o,st as g,tt as c,un as l,ut as u,xt as d}from"../../chunks/common.js";import{_,pgettext as p}from"../../lib/i18n.js";import{a,i,s,t}from"../../chunks/page.js";import{n,t as y}from"../../chunks/labels.js";import{n as b}from"../../chunks/form.js";import{i as x}from"../../chunks/format.js";const S=[`standard`,`classic`,`oklahoma`],C=[50,100,150,250],w=[2,3,4,5,6,7,8,9,10],T=[120,300,600,900,1800],E={format:`round-robin`,target:100,clock:60,wait:300},D={isSwiss:!1,isSlow:!1},O=(e,f,v,r)=>h`<div class="field">
    <label for=${e}>${f}</label>
    <select id=${e} name=${e} autocomplete="off">
      ${v.map(([e,f])=>h`<option value=${e??``} ?selected=${e===r}>${f}</option>`)}
    </select>
  </div>`,k=(e,f)=>e.map(e=>[e,f(e)]);function A({presets:f,rules:v}){let h=k([...new Set([...S,v])],d),m={...f[e().rules.preset??v],...e().rules};return r(m,f).length&&h.push([`own`,_(`My house rules`)]),h}async function j({name:f,format:v,rounds:r,preset:h,target:m,clock:o,wait:g}){let{id:c}=await l(`/events`,{name:f,format:v,rounds:Number(r)||null,rules:{...h===`own`?e().rules:{preset:h},target:Number(m)},move_seconds:Number(o)||null,arrival_seconds:Number(g)||null});location.assign(`/e/${c}`)}const M={open:p(`a tournament`,`Not started`),playing:p(`a tournament`,`In play`),finished:p(`a tournament`,`Finished`),cancelled:p(`a tournament`,`Called off`)},N=({id:e,name:f,format:v,status:r,organising:m})=>h`<li>
    <a href="/e/${e}">
      <bdi translate="no">${f}</bdi>
      <small class="quiet">
        ${[y[v].name,M[r],...m?[_(`Run by you`)]:[]].join(` · `)}
      </small>
    </a>
  </li>`;a(async()=>{let e=await f(),{events:r}=e.player?await v(`/me/events`):{events:[]},l=()=>s([r.length?(e=>h`<section class="paper sheet">
    <h2>${_(`Your tournaments`)}</h2>
    <ul class="own-events">
      ${e.map(N)}
    </ul>
  </section>`)(r):o,e.player?.kind===`account`?function(e,f){return h`<section class="paper sheet new-event" @change=${function({target:{name:e,value:v}}){e===`format`&&(D.isSwiss=v===`swiss`),e===`clock`&&(D.isSlow=m(Number(v))),f()}}>
    <h2>${_(`Run a tournament`)}</h2>
    <p>${_(`You get a link to pass round, and start it when everyone has joined.`)}</p>
    ${b({name:`new-event`,fields:[{name:`name`,label:_(`The tournament’s name`),autocomplete:`off`}],more:[h`<fieldset>
    <legend>${_(`Format`)}</legend>
    ${Object.entries(y).map(([e,{name:f,summary:v}])=>h`<label class="choice">
          <input
            type="radio"
            name="format"
            value=${e}
            autocomplete="off"
            ?checked=${e===E.format}
          />
          <span><b>${f}</b> <small class="quiet">${v}</small></span>
        </label>`)}
  </fieldset>`,h`<div class="terms">
    ${D.isSwiss?O(`rounds`,_(`Rounds`),[[null,_(`Enough for a winner`)],...k(w,x)],null):o}
    ${O(`preset`,_(`Rules`),A(e),e.rules)}
    ${O(`target`,_(`Game length`),k(C,u),E.target)}
    ${O(`clock`,_(`Clock`),k(c,g),E.clock)}
    ${D.isSlow?o:O(`wait`,_(`Wait for a late player`),k(T,n),E.wait)}
  </div>`],button:_(`Create the tournament`),send:j})}
  </section>`}(e,l):i(_(`Run a tournament`),_(`You need an account to run one. To play in one, you need only its link.`),h`<a class="button primary" href=${t(`new`)}>${_(`Create an account`)}</a>
      <a class="button" href=${t(`sign-in`)}>${_(`Sign in`)}</a>`)]);l()});