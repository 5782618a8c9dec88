import{Et as e,Lt as m,Rt as d,hn as f,l,sn as o,u,un as p}from"./common.js";import{_,markup as i}from"../lib/i18n.js";import{a,n,r,s,t}from"./page.js";const h=e=>a(async()=>{let m=await d(),f=function(){let e=new URL(location.href),m=e.searchParams.get(`code`);return e.searchParams.delete(`code`),history.replaceState(null,``,e),m}()??l();m.player||!m.members_only?await e(m):f?await g(f):c()});async function g(e){try{await m(()=>p(`/guests`,{code:e})),location.reload()}catch(e){e instanceof o&&e.code===`entry-code`&&u(null),c(n(e))}}function c(m=``){s(f`<form class="paper sheet notice" @submit=${function(e){e.preventDefault(),g(String(new FormData(e.currentTarget).get(`code`)))}}>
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
      <p class="problem" role="alert">${m}</p>
    </form>`)}export{h as t};