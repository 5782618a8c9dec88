import{Mn as e,Nt as f,Tn as u,kt as r,wt as l}from"../../chunks/common.js";import{_ as a,markup as o,ngettext as s}from"../../lib/i18n.js";import{d,i,n}from"../../chunks/page.js";import{n as c,t}from"../../chunks/statistics.js";const p={knock:a(`A knock`),gin:a(`Gin`),"big-gin":a(`Big gin`),undercut:a(`An undercut`),void:a(`Nobody knocked`)},m=({games:u,hands:i,endings:n,mean_hands:m,mean_minutes:h,hank:g})=>e`
  <p>
    ${a(u?`Counted over every game that has been finished here.`:`No game has been finished here yet. Yours could be the first.`)}
  </p>
  ${c([{label:a(`Games`),value:d(u)},{label:a(`Hands`),value:d(i)},{label:a(`Hands a game`),value:d(m),note:a(`on average`)},{label:a(`Minutes a game`),value:d(h),note:a(`of active play`)}])}
  <div class="columns">
    <section class="paper sheet">
      <h2>${a(`How hands end`)}</h2>
      ${t(Object.entries(p).map(([e,f])=>({label:f,part:n[e],whole:i,note:s(`{count} hand`,`{count} hands`,n[e])})))}
    </section>
    <section class="paper sheet">
      <h2>${a(`How often Hank wins`)}</h2>
      ${t(Object.entries(g).map(([e,f])=>({label:l(e),part:f.wins,whole:f.games,note:f.games?s(`{wins} of {count} game`,`{wins} of {count} games`,f.games,{wins:d(f.wins)}):a(`not played`)})))}
      <p class="quiet small">
        ${o(`Every level gets <link>the same fair deals</link>. Only the play differs.`,{link:r(f(`guide`)&&`/fair`)})}
      </p>
    </section>
  </div>
`;n(async()=>i(m(await u(`/numbers`))));