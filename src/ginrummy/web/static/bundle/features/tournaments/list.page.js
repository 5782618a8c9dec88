import{Dn as e,Dt as y,I as v,Mn as r,Ot as m,Tn as a,Tt as o,Yt as s,ft as c,ht as l,jn as u,mt as g,ot as f,pt as p}from"../../chunks/common.js";import{_,pgettext as h}from"../../lib/i18n.js";import{d,i,n,t}from"../../chunks/page.js";import{n as b,t as x}from"../../chunks/labels2.js";import{n as S}from"../../chunks/form.js";const C=[`standard`,`classic`,`oklahoma`],w=[50,100,150,250],T=[2,3,4,5,6,7,8,9,10],E=[120,300,600,900,1800],D={format:`round-robin`,target:100,clock:60,wait:300},O={isSwiss:!1,isSlow:!1},k=(e,y,v,m)=>r`<div class="field">
    <label for=${e}>${y}</label>
    <select id=${e} name=${e} autocomplete="off">
      ${v.map(([e,y])=>r`<option value=${e??``} ?selected=${e===m}>${y}</option>`)}
    </select>
  </div>`,A=(e,y)=>e.map(e=>[e,y(e)]);function j({presets:e,rules:y}){let r=A([...new Set([...C,y])],o),m={...e[v().rules.preset??y],...v().rules};return p(m,e).length&&r.push([`own`,_(`My house rules`)]),r}async function M({name:y,format:r,rounds:m,preset:a,target:o,clock:s,wait:c}){let{id:l}=await e(`/events`,{name:y,format:r,rounds:Number(m)||null,rules:{...a===`own`?v().rules:{preset:a},target:Number(o)},move_seconds:Number(s)||null,arrival_seconds:Number(c)||null});location.assign(`/e/${l}`)}const N={open:h(`a tournament`,`Not started`),playing:h(`a tournament`,`In play`),finished:h(`a tournament`,`Finished`),cancelled:h(`a tournament`,`Called off`)},P=({id:e,name:y,format:v,status:m,organising:a})=>r`<li>
    <a href="/e/${e}">
      <bdi translate="no">${y}</bdi>
      <small class="quiet">
        ${[x[v].name,N[m],...a?[_(`Run by you`)]:[]].join(` · `)}
      </small>
    </a>
  </li>`;n(async()=>{let e=await s(),{events:v}=e.player?await a(`/me/events`):{events:[]},o=()=>i([v.length?(e=>r`<section class="paper sheet">
    <h2>${_(`Your tournaments`)}</h2>
    <ul class="own-events">
      ${e.map(P)}
    </ul>
  </section>`)(v):u,e.player?.kind===`account`?function(e,y){return r`<section class="paper sheet new-event" @change=${function({target:{name:e,value:v}}){e===`format`&&(O.isSwiss=v===`swiss`),e===`clock`&&(O.isSlow=g(Number(v))),y()}}>
    <h2>${_(`Run a tournament`)}</h2>
    <p>${_(`You get a link to pass round, and start it when everyone has joined.`)}</p>
    ${S({name:`new-event`,fields:[{name:`name`,label:_(`The tournament’s name`),autocomplete:`off`}],more:[r`<fieldset>
    <legend>${_(`Format`)}</legend>
    ${Object.entries(x).map(([e,{name:y,summary:v}])=>r`<label class="choice">
          <input
            type="radio"
            name="format"
            value=${e}
            autocomplete="off"
            ?checked=${e===D.format}
          />
          <span><b>${y}</b> <small class="quiet">${v}</small></span>
        </label>`)}
  </fieldset>`,r`<div class="terms">
    ${O.isSwiss?k(`rounds`,_(`Rounds`),[[null,_(`Enough for a winner`)],...A(T,d)],null):u}
    ${k(`preset`,_(`Rules`),j(e),e.rules)}
    ${k(`target`,_(`Game length`),A(w,l),D.target)}
    ${k(`clock`,_(`Clock`),A(f,c),D.clock)}
    ${O.isSlow?u:k(`wait`,_(`Wait for a late player`),A(E,b),D.wait)}
  </div>`],button:_(`Create the tournament`),send:M})}
  </section>`}(e,o):t(_(`Run a tournament`),_(`You need an account to run one. To play in one, you need only its link.`),r`${m(y(`sign-up`),_(`Create an account`),`button primary`)}
    ${m(y(`sign-in`),_(`Sign in`),`button`)}`)]);o()});