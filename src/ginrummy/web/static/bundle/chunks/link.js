import{On as e,an as t}from"./common.js";import{_ as n}from"../lib/i18n.js";function r({id:r,name:i}){let a=new URLSearchParams(r?{challenge:r}:{challenge:``,name:i}),o=n(`Challenge {name}`,{name:t(i)});return e`<a class="challenge-link" href="/?${a}" aria-label=${o}
    >${n(`Challenge`)}</a
  >`}export{r as t};