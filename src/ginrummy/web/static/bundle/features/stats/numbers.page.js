import{On as e,jt as d,xn as u}from"../../chunks/common.js";import{_ as c,markup as o,ngettext as l}from"../../lib/i18n.js";import{i}from"../../chunks/format.js";import{a,r,s}from"../../chunks/page.js";import{n,t}from"../../chunks/statistics.js";const f={knock:c(`A knock`),gin:c(`Gin`),"big-gin":c(`Big gin`),undercut:c(`An undercut`),void:c(`Nobody knocked`)},p=({games:u,hands:a,endings:s,mean_hands:p,mean_minutes:m,hank:h})=>e`
  <p>
    ${c(u?`Counted over every game that has been finished here.`:`No game has been finished here yet. Yours could be the first.`)}
  </p>
  ${n([{label:c(`Games`),value:i(u)},{label:c(`Hands`),value:i(a)},{label:c(`Hands a game`),value:i(p),note:c(`on average`)},{label:c(`Minutes a game`),value:i(m),note:c(`of active play`)}])}
  <div class="columns">
    <section class="paper sheet">
      <h2>${c(`How hands end`)}</h2>
      ${t(Object.entries(f).map(([e,d])=>({label:d,part:s[e],whole:a,note:l(`{count} hand`,`{count} hands`,s[e])})))}
    </section>
    <section class="paper sheet">
      <h2>${c(`How often Hank wins`)}</h2>
      ${t(Object.entries(h).map(([e,u])=>({label:d(e),part:u.wins,whole:u.games,note:u.games?l(`{wins} of {count} game`,`{wins} of {count} games`,u.games,{wins:i(u.wins)}):c(`not played`)})))}
      <p class="quiet small">
        ${o(`Every level gets <link>the same fair deals</link>. Only the play differs.`,{link:r(`/fair`)})}
      </p>
    </section>
  </div>
`;a(async()=>s(p(await u(`/numbers`))));