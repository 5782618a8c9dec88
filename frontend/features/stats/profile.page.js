/** /profile: a player's own record. */

import { allAnswers, isInstalled } from "../../lib/hooks.js";
import { accountAddress, html, link, linkTo, nothing, primaryLink, sheet } from "../../lib/html.js";
import { _, markup, ngettext } from "../../lib/i18n.js";
import { marked } from "../../lib/names.js";
import { get } from "../../net/api.js";
import { readSite, wasSignedOut } from "../../net/session.js";
import { onChoicesChange } from "../../net/settings.js";
import { lineChart } from "../../pages/chart.js";
import { formatDate } from "../../pages/format.js";
import { notice, openPage, setTitle, show } from "../../pages/page.js";
import { gameTiles, handsSheet, hankSheet, share } from "../../pages/player-statistics.js";
import { bars } from "../../pages/statistics.js";
import { pastGames } from "./past-games.js";

const RATING_STEP = 50;
const PEOPLE_SHOWN = 6;

const guestNote = html`<aside class="aside" aria-label=${_("You are a guest")}>
  <p>
    ${_("You are a guest, so these games are kept for this browser only. An account keeps them on every device.")}
  </p>
  <p class="actions">
    ${primaryLink(accountAddress("sign-up"), _("Create an account"))}
    ${link(accountAddress("sign-in"), _("Sign in"), "button")}
  </p>
</aside>`;

/** @param {boolean} signedIn */
const noGames = (signedIn) =>
  notice(
    _("No finished games yet"),
    _(
      "Finish a game and it will be here, with your wins, your gins and a review of your play. After five games without help, you also see what to work on: any mistakes that you keep making.",
    ),
    html`${primaryLink("/", _("Play a game"))}
    ${signedIn ? nothing : link(accountAddress("sign-in"), _("Sign in"), "button")}`,
  );

/** @param {Api.Profile["ratings"]} ratings */
function ratingChart(ratings) {
  const values = ratings.map(({ rating }) => rating);
  const low = (Math.ceil(Math.min(...values) / RATING_STEP) - 1) * RATING_STEP;
  const step = Math.ceil((Math.max(...values) + 1 - low) / (2 * RATING_STEP)) * RATING_STEP;
  const lines = [low, low + step, low + 2 * step];
  const gridlines = lines.map((value) => ({ value, label: `${value}` }));
  const [first, last] = [ratings[0], ratings[ratings.length - 1]];
  const description = ngettext(
    "Your rating after each of {count} ranked game: first {first}, at best {best}, and last {last}.",
    "Your rating after each of {count} ranked games: first {first}, at best {best}, and last {last}.",
    values.length,
    { first: first.rating, best: Math.max(...values), last: last.rating },
  );
  return html`${lineChart({ description, values, gridlines, base: low, cursor: values.length - 1 })}
    <p class="chart-ends quiet">
      <span>${formatDate(first.at)}</span> <span>${formatDate(last.at)}</span>
    </p>`;
}

/** @type {(me: Api.Me, profile: Api.Profile) => unknown} */
const ratingSheet = ({ rating, provisional }, { ratings }) =>
  html`<section class="paper sheet">
    <h2>
      ${ratings.length ? _("Rating {rating}", { rating: `${rating}` }) : _("No rating yet")}
      ${ratings.length && provisional ? html`<span class="tag">${_("Provisional")}</span>` : nothing}
    </h2>
    ${ratings.length ? ratingChart(ratings) : html`<p>${_("Play a ranked game to get one.")}</p>`}
    <p class="actions">
      ${link(isInstalled("lobby") && "/?ranked", _("Play a ranked game"), "button")}
      <a class="button" href="/leaderboard">${_("Leaderboard")}</a>
    </p>
  </section>`;

/** @param {Api.Profile} profile */
function peopleSheet({ people }) {
  const shares = people.map((played) => share(marked(played.name, played.kind), played));
  const nobody = markup("Nobody yet. It takes one link to <link>play a friend</link>.", {
    link: linkTo(isInstalled("guide") && "/guide/questions#friend"),
  });
  const record = html`${bars(shares.slice(0, PEOPLE_SHOWN))}
    <details ?hidden=${shares.length <= PEOPLE_SHOWN}>
      <summary>${_("More people")}</summary>
      ${bars(shares.slice(PEOPLE_SHOWN))}
    </details>
    <p>${link(isInstalled("challenges") && "/people", _("Challenge or block someone"))}</p>`;
  return sheet(_("Against people"), people.length ? record : html`<p>${nobody}</p>`);
}

/**
 * @param {Api.Me} me
 * @param {Api.Profile} profile
 * @param {unknown[]} added the other features' sheets
 * @param {unknown} games
 */
function page(me, profile, added, games) {
  const { stats } = me;
  return html`
    ${me.player.kind === "guest" ? guestNote : nothing} ${gameTiles(stats)}
    <div class="columns">
      <div class="stack">
        ${added} ${me.rating === null ? nothing : ratingSheet(me, profile)} ${handsSheet(stats)}
        ${hankSheet(profile.levels)} ${peopleSheet(profile)}
      </div>
      <div class="stack">${games}</div>
    </div>
  `;
}

openPage(async () => {
  const { player } = await readSite();
  if (!player) {
    const text = _("This page shows the games of whoever is signed in.");
    return show(wasSignedOut() ? notice(_("Please sign in"), text) : noGames(false));
  }
  /** @type {() => void} */
  const redraw = () => show(page(me, profile, added, games()));
  const [me, profile, added, games] = await Promise.all([
    get("/me"),
    get("/me/profile"),
    Promise.all(allAnswers("inProfile")),
    pastGames(redraw),
  ]);
  setTitle(marked(player.name, player.kind), { isName: true });
  onChoicesChange(
    (changed) => changed && setTitle(marked(changed.name, player.kind), { isName: true }),
  );
  if (me.stats.games) redraw();
  else show(noGames(player.kind !== "guest"));
  // The browser looked for it before it was there.
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
});
