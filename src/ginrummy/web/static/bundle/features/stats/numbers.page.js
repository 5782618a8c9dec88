import{B as e,G as f,Nn as d,kn as r,nn as i}from"../../chunks/common.js";import{_ as l,markup as o,ngettext as s}from"../../lib/i18n.js";import{a,c,m}from"../../chunks/page.js";import{n,t}from"../../chunks/statistics.js";const p={knock:l(`A knock`),gin:l(`Gin`),"big-gin":l(`Big gin`),undercut:l(`An undercut`),void:l(`Nobody knocked`)},u=({games:i,hands:a,endings:c,mean_hands:u,mean_minutes:h,hank:g})=>d`
  <p>
    ${l(i?`Counted over every game that has been finished here.`:`No game has been finished here yet. Yours could be the first.`)}
  </p>
  ${n([{label:l(`Games`),value:m(i)},{label:l(`Hands`),value:m(a)},{label:l(`Hands a game`),value:m(u),note:l(`on average`)},{label:l(`Minutes a game`),value:m(h),note:l(`of active play`)}])}
  <div class="columns">
    <section class="paper sheet">
      <h2>${l(`How hands end`)}</h2>
      ${t(Object.entries(p).map(([e,f])=>({label:f,part:c[e],whole:a,note:s(`{count} hand`,`{count} hands`,c[e])})))}
    </section>
    <section class="paper sheet">
      <h2>${l(`How often Hank wins`)}</h2>
      ${t(Object.entries(g).map(([e,f])=>({label:r(e),part:f.wins,whole:f.games,note:f.games?s(`{wins} of {count} game`,`{wins} of {count} games`,f.games,{wins:m(f.wins)}):l(`not played`)})))}
      <p class="quiet small">
        ${o(`Every level gets <link>the same fair deals</link>. Only the play differs.`,{link:e(f(`guide`)&&`/fair`)})}
      </p>
    </section>
  </div>
`;a(async()=>c(u(await i(`/numbers`))));