import{$t as e,B as t,Dt as n,F as r,Nn as i,Tt as f,Y as d,a,c,in as u,l,o,s,tn as p}from"./common.js";import{_,markup as h}from"../lib/i18n.js";import{a as g,c as m}from"./page.js";addEventListener(`hashchange`,()=>o()&&location.reload());const v=e=>g(async()=>{let t=await n(),r=function(){let e=o();return history.replaceState(null,``,a()),e}()??s();c(t)?r?await y(r):b():await e(t)});async function y(t){try{await f(()=>u(`/guests`,{code:t})),location.reload()}catch(n){l(n instanceof e&&n.code===`entry-code`?null:t),b(p(n))}}function b(e=``){m(i`<form class="paper sheet notice" @submit=${function(e){e.preventDefault(),y(String(new FormData(e.currentTarget).get(`code`)))}}>
      <span class="spread">${d()}${d()}${d()}</span>
      <h2>${_(`This site is for members`)}</h2>
      <p>
        ${h(`To watch, give the site’s entry code, or <link>sign in</link>.`,{link:t(r(`sign-in`))})}
      </p>
      <p class="actions">
        <label for="code">${_(`Entry code`)}</label>
        <input id="code" name="code" required autocomplete="off" autocapitalize="none" />
        <button class="button primary">${_(`Watch`)}</button>
      </p>
      <p class="problem" role="alert">${e}</p>
    </form>`)}export{v as t};