import{Ht as e,Mt as g,Sn as m,Wt as h,_n as i,d,f,l,mn as c,p,u}from"./common.js";import{_,markup as o}from"../lib/i18n.js";import{a,n,r,s,t}from"./page.js";addEventListener(`hashchange`,()=>u()&&location.reload());const v=e=>a(async()=>{let g=await h(),m=function(){let e=u();return history.replaceState(null,``,l()),e}()??d();f(g)?m?await y(m):b():await e(g)});async function y(g){try{await e(()=>i(`/guests`,{code:g})),location.reload()}catch(e){p(e instanceof c&&e.code===`entry-code`?null:g),b(n(e))}}function b(e=``){s(m`<form class="paper sheet notice" @submit=${function(e){e.preventDefault(),y(String(new FormData(e.currentTarget).get(`code`)))}}>
      <span class="spread">${g()}${g()}${g()}</span>
      <h2>${_(`This site is for members`)}</h2>
      <p>
        ${o(`To watch, give the site’s entry code, or <link>sign in</link>.`,{link:r(t(`sign-in`))})}
      </p>
      <p class="actions">
        <label for="code">${_(`Entry code`)}</label>
        <input id="code" name="code" required autocomplete="off" autocapitalize="none" />
        <button class="button primary">${_(`Watch`)}</button>
      </p>
      <p class="problem" role="alert">${e}</p>
    </form>`)}export{v as t};