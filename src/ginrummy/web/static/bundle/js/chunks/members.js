import{Kt as e,Pt as o,Tn as c,Wt as h,_n as i,bn as l,d,f,m,p,u}from"./common.js";import{_,markup as g}from"../lib/i18n.js";import{a,n,r,s,t}from"./page.js";addEventListener(`hashchange`,()=>d()&&location.reload());const v=o=>a(async()=>{let c=await e(),h=function(){let e=d();return history.replaceState(null,``,u()),e}()??f();p(c)?h?await y(h):b():await o(c)});async function y(e){try{await h(()=>l(`/guests`,{code:e})),location.reload()}catch(o){m(o instanceof i&&o.code===`entry-code`?null:e),b(n(o))}}function b(e=``){s(c`<form class="paper sheet notice" @submit=${function(e){e.preventDefault(),y(String(new FormData(e.currentTarget).get(`code`)))}}>
      <span class="spread">${o()}${o()}${o()}</span>
      <h2>${_(`This site is for members`)}</h2>
      <p>
        ${g(`To watch, give the site’s entry code, or <link>sign in</link>.`,{link:r(t(`sign-in`))})}
      </p>
      <p class="actions">
        <label for="code">${_(`Entry code`)}</label>
        <input id="code" name="code" required autocomplete="off" autocapitalize="none" />
        <button class="button primary">${_(`Watch`)}</button>
      </p>
      <p class="problem" role="alert">${e}</p>
    </form>`)}export{v as t};