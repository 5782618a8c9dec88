import{B as e,G as f,Nn as d,kn as r,nn as i}from"../../chunks/common.js";import{_ as c,markup as o,ngettext as u}from"../../lib/i18n.js";import{a,p,s}from"../../chunks/page.js";import{n,t}from"../../chunks/statistics.js";const l={knock:c(`A knock`),gin:c(`Gin`),"big-gin":c(`Big gin`),undercut:c(`An undercut`),void:c(`Nobody knocked`)},m=({games:i,hands:a,endings:s,mean_hands:m,mean_minutes:h,hank:g})=>d`
  <p>
    ${c(i?`Counted over every game that has been finished here.`:`No game has been finished here yet. Yours could be the first.`)}
  </p>
  ${n([{label:c(`Games`),value:p(i)},{label:c(`Hands`),value:p(a)},{label:c(`Hands a game`),value:p(m),note:c(`on average`)},{label:c(`Minutes a game`),value:p(h),note:c(`of active play`)}])}
  <div class="columns">
    <section class="paper sheet">
      <h2>${c(`How hands end`)}</h2>
      ${t(Object.entries(l).map(([e,f])=>({label:f,part:s[e],whole:a,note:u(`{count} hand`,`{count} hands`,s[e])})))}
    </section>
    <section class="paper sheet">
      <h2>${c(`How often Hank wins`)}</h2>
      ${t(Object.entries(g).map(([e,f])=>({label:r(e),part:f.wins,whole:f.games,note:f.games?u(`{wins} of {count} game`,`{wins} of {count} games`,f.games,{wins:p(f.wins)}):c(`not played`)})))}
      <p class="quiet small">
        ${o(`Every level gets <link>the same fair deals</link>. Only the play differs.`,{link:e(f(`guide`)&&`/fair`)})}
      </p>
    </section>
  </div>
`;a(async()=>s(m(await i(`/numbers`))));