import{En as e,Ft as h,Gt as o,d,f,m,p,qt as g,u,vn as l,xn as c}from"./common.js";import{_,markup as i}from"../lib/i18n.js";import{a,n,r,s,t}from"./page.js";addEventListener(`hashchange`,()=>d()&&location.reload());const v=e=>a(async()=>{let h=await g(),o=function(){let e=d();return history.replaceState(null,``,u()),e}()??f();p(h)?o?await y(o):b():await e(h)});async function y(e){try{await o(()=>c(`/guests`,{code:e})),location.reload()}catch(h){m(h instanceof l&&h.code===`entry-code`?null:e),b(n(h))}}function b(o=``){s(e`<form class="paper sheet notice" @submit=${function(e){e.preventDefault(),y(String(new FormData(e.currentTarget).get(`code`)))}}>
      <span class="spread">${h()}${h()}${h()}</span>
      <h2>${_(`This site is for members`)}</h2>
      <p>
        ${i(`To watch, give the site’s entry code, or <link>sign in</link>.`,{link:r(t(`sign-in`))})}
      </p>
      <p class="actions">
        <label for="code">${_(`Entry code`)}</label>
        <input id="code" name="code" required autocomplete="off" autocapitalize="none" />
        <button class="button primary">${_(`Watch`)}</button>
      </p>
      <p class="problem" role="alert">${o}</p>
    </form>`)}export{v as t};