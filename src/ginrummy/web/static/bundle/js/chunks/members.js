import{Cn as e,Gt as i,Nt as g,Ut as h,d,f,hn as o,m,p,u,vn as l}from"./common.js";import{_,markup as c}from"../lib/i18n.js";import{a,n,r,s,t}from"./page.js";addEventListener(`hashchange`,()=>d()&&location.reload());const v=e=>a(async()=>{let g=await i(),h=function(){let e=d();return history.replaceState(null,``,u()),e}()??f();p(g)?h?await y(h):b():await e(g)});async function y(e){try{await h(()=>l(`/guests`,{code:e})),location.reload()}catch(i){m(i instanceof o&&i.code===`entry-code`?null:e),b(n(i))}}function b(i=``){s(e`<form class="paper sheet notice" @submit=${function(e){e.preventDefault(),y(String(new FormData(e.currentTarget).get(`code`)))}}>
      <span class="spread">${g()}${g()}${g()}</span>
      <h2>${_(`This site is for members`)}</h2>
      <p>
        ${c(`To watch, give the site’s entry code, or <link>sign in</link>.`,{link:r(t(`sign-in`))})}
      </p>
      <p class="actions">
        <label for="code">${_(`Entry code`)}</label>
        <input id="code" name="code" required autocomplete="off" autocapitalize="none" />
        <button class="button primary">${_(`Watch`)}</button>
      </p>
      <p class="problem" role="alert">${i}</p>
    </form>`)}export{v as t};