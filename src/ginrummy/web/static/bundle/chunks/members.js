import{Cn as e,Dn as t,Dt as m,Lt as r,Mn as g,Yt as a,c,kt as d,l,o,qt as f,s,u,wn as p}from"./common.js";import{_,markup as h}from"../lib/i18n.js";import{i,n}from"./page.js";addEventListener(`hashchange`,()=>s()&&location.reload());const v=e=>n(async()=>{let t=await a(),m=function(){let e=s();return history.replaceState(null,``,o()),e}()??c();l(t)?m?await y(m):b():await e(t)});async function y(m){try{await f(()=>t(`/guests`,{code:m})),location.reload()}catch(t){u(t instanceof e&&t.code===`entry-code`?null:m),b(p(t))}}function b(e=``){i(g`<form class="paper sheet notice" @submit=${function(e){e.preventDefault(),y(String(new FormData(e.currentTarget).get(`code`)))}}>
      <span class="spread">${r()}${r()}${r()}</span>
      <h2>${_(`This site is for members`)}</h2>
      <p>
        ${h(`To watch, give the site’s entry code, or <link>sign in</link>.`,{link:d(m(`sign-in`))})}
      </p>
      <p class="actions">
        <label for="code">${_(`Entry code`)}</label>
        <input id="code" name="code" required autocomplete="off" autocapitalize="none" />
        <button class="button primary">${_(`Watch`)}</button>
      </p>
      <p class="problem" role="alert">${e}</p>
    </form>`)}export{v as t};