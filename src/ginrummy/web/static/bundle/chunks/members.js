import{Cn as e,Lt as d,On as c,Yt as o,bn as i,f,g,h,m,p,qt as u}from"./common.js";import{_,markup as l}from"../lib/i18n.js";import{a,n,r,s,t}from"./page.js";addEventListener(`hashchange`,()=>p()&&location.reload());const v=e=>a(async()=>{let d=await o(),c=function(){let e=p();return history.replaceState(null,``,f()),e}()??m();h(d)?c?await y(c):b():await e(d)});async function y(d){try{await u(()=>e(`/guests`,{code:d})),location.reload()}catch(e){g(e instanceof i&&e.code===`entry-code`?null:d),b(n(e))}}function b(e=``){s(c`<form class="paper sheet notice" @submit=${function(e){e.preventDefault(),y(String(new FormData(e.currentTarget).get(`code`)))}}>
      <span class="spread">${d()}${d()}${d()}</span>
      <h2>${_(`This site is for members`)}</h2>
      <p>
        ${l(`To watch, give the site’s entry code, or <link>sign in</link>.`,{link:r(t(`sign-in`))})}
      </p>
      <p class="actions">
        <label for="code">${_(`Entry code`)}</label>
        <input id="code" name="code" required autocomplete="off" autocapitalize="none" />
        <button class="button primary">${_(`Watch`)}</button>
      </p>
      <p class="problem" role="alert">${e}</p>
    </form>`)}export{v as t};