import{At as e,Ut as h,Vt as m,d,f,gn as g,l,p,pn as c,u,xn as o}from"./common.js";import{_,markup as i}from"../lib/i18n.js";import{a,n,r,s,t}from"./page.js";addEventListener(`hashchange`,()=>u()&&location.reload());const v=e=>a(async()=>{let m=await h(),g=function(){let e=u();return history.replaceState(null,``,l()),e}()??d();f(m)?g?await y(g):b():await e(m)});async function y(e){try{await m(()=>g(`/guests`,{code:e})),location.reload()}catch(h){p(h instanceof c&&h.code===`entry-code`?null:e),b(n(h))}}function b(h=``){s(o`<form class="paper sheet notice" @submit=${function(e){e.preventDefault(),y(String(new FormData(e.currentTarget).get(`code`)))}}>
      <span class="spread">${e()}${e()}${e()}</span>
      <h2>${_(`This site is for members`)}</h2>
      <p>
        ${i(`To watch, give the site’s entry code, or <link>sign in</link>.`,{link:r(t(`sign-in`))})}
      </p>
      <p class="actions">
        <label for="code">${_(`Entry code`)}</label>
        <input id="code" name="code" required autocomplete="off" autocapitalize="none" />
        <button class="button primary">${_(`Watch`)}</button>
      </p>
      <p class="problem" role="alert">${h}</p>
    </form>`)}export{v as t};