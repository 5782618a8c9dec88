/** /profile: a player's own record. */

import { html, nothing } from "../../vendor/lit-html.js";
import { get } from "../net/api.js";
import { levelName } from "../lib/labels.js";
import { lineChart } from "./chart.js";
import { bars, counted, day, figure, percent, tiles } from "./statistics.js";
import { accountLink, notice, openPage, retitle, show } from "./page.js";
import { pastGames } from "./past-games.js";

/** @import { Player } from "../net/types.js" */
/** @import { Share } from "./statistics.js" */

/**
 * @typedef {{ games: number, wins: number }} Played
 * @typedef {{ player: Player, stats: Record<string, number>, rating: number | null,
 *   provisional: boolean }} Me
 * @typedef {{ levels: (Played & { level: string })[], people: (Played & { name: string })[],
 *   ratings: { at: number, rating: number }[] }} Profile
 */

const RATING_STEP = 50;
const RIVALS_IN_SIGHT = 6;

const guestNote = html`<aside class="aside" aria-label="You are a guest">
  <p>
    You are a guest, so these games are kept for this browser only. An account keeps them on every
    device.
  </p>
  <p class="actions">
    <a class="button primary" href=${accountLink("new")}>Create an account</a>
    <a class="button" href=${accountLink("sign-in")}>Sign in</a>
  </p>
</aside>`;

/** @param {boolean} signedIn */
const noGames = (signedIn) =>
  notice(
    "No finished games yet",
    "Finish a game and it will be here, with your wins, your gins and a review of your play.",
    html`<a class="button primary" href="/">Play a game</a>
      ${signedIn ? nothing : html`<a class="button" href=${accountLink("sign-in")}>Sign in</a>`}`,
  );

/** @param {Profile["ratings"]} ratings */
function ratingChart(ratings) {
  const values = ratings.map(({ rating }) => rating);
  const low = (Math.ceil(Math.min(...values) / RATING_STEP) - 1) * RATING_STEP;
  const step = Math.ceil((Math.max(...values) + 1 - low) / (2 * RATING_STEP)) * RATING_STEP;
  const levels = [low, low + step, low + 2 * step].map((value) => ({ value, label: `${value}` }));
  const [first, last] = [ratings[0], ratings[ratings.length - 1]];
  const description =
    `Your rating after each of ${counted(values.length, "ranked game")}: ` +
    `first ${first.rating}, at best ${Math.max(...values)}, and last ${last.rating}.`;
  return html`${lineChart({ description, values, levels, base: low, cursor: values.length - 1 })}
    <p class="chart-ends quiet"><span>${day(first.at)}</span> <span>${day(last.at)}</span></p>`;
}

/**
 * @param {Me} me
 * @param {Profile} profile
 */
const ratingSheet = ({ rating, provisional }, { ratings }) =>
  html`<section class="paper sheet">
    <h2>
      ${ratings.length ? `Rating ${rating}` : "No rating yet"}
      ${ratings.length && provisional ? html`<span class="tag">Provisional</span>` : nothing}
    </h2>
    ${ratings.length ? ratingChart(ratings) : html`<p>Play a ranked game to get one.</p>`}
    <p class="actions">
      <a class="button" href="/?ranked">Play a ranked game</a>
      <a class="button" href="/leaderboard">Leaderboard</a>
    </p>
  </section>`;

/** @param {Me["stats"]} stats */
const handsSheet = (stats) =>
  html`<section class="paper sheet">
    <h2>Your hands</h2>
    <table class="ledger">
      <tbody>
        ${[
          ["Hands won", `${figure(stats.hands_won)} of ${figure(stats.hands)}`],
          ["Gins", figure(stats.gins)],
          ["Big gins", figure(stats.big_gins)],
          ["Undercuts made", figure(stats.undercuts)],
          ["Undercuts suffered", figure(stats.undercut_by)],
          ["Average points a hand", figure(stats.points_per_hand)],
          ["Average deadwood at a knock", figure(stats.deadwood_at_knock)],
        ].map(
          ([label, value]) =>
            html`<tr>
              <th scope="row">${label}</th>
              <td><b>${value}</b></td>
            </tr>`,
        )}
      </tbody>
    </table>
  </section>`;

/** @type {(label: string, played: Played) => Share} */
const share = (label, { games, wins }) => ({
  label,
  part: wins,
  whole: games,
  note: games ? `won ${figure(wins)} of ${figure(games)}` : "not played",
});

/** @param {Share[]} shares */
const rivals = (shares) =>
  html`${bars(shares.slice(0, RIVALS_IN_SIGHT))}
    <details ?hidden=${shares.length <= RIVALS_IN_SIGHT}>
      <summary>More people</summary>
      ${bars(shares.slice(RIVALS_IN_SIGHT))}
    </details>`;

/** @param {Profile} profile */
const opponentsSheets = ({ levels, people }) =>
  html`<section class="paper sheet">
      <h2>Against Hank</h2>
      ${bars(levels.map((played) => share(levelName(played.level), played)))}
    </section>
    <section class="paper sheet">
      <h2>Against people</h2>
      ${
        people.length
          ? rivals(people.map((played) => share(played.name, played)))
          : html`<p>
              Nobody yet. It takes one link to <a href="/guide/questions#friend">play a friend</a>.
            </p>`
      }
    </section>`;

/**
 * @param {Me} me
 * @param {Profile} profile
 * @param {unknown} games
 */
function page(me, profile, games) {
  const { stats } = me;
  return html`
    ${me.player.kind === "guest" ? guestNote : nothing}
    ${tiles([
      { label: "Games", value: figure(stats.games) },
      { label: "Wins", value: figure(stats.wins), note: percent(stats.wins, stats.games) },
      { label: "Winning streak", value: figure(stats.streak) },
      { label: "Best streak", value: figure(stats.best_streak) },
    ])}
    <div class="columns">
      <div class="stack">
        ${me.rating === null ? nothing : ratingSheet(me, profile)} ${handsSheet(stats)}
        ${opponentsSheets(profile)}
      </div>
      <div class="stack">${games}</div>
    </div>
  `;
}

openPage(async () => {
  const { player } = await get("/site");
  if (!player) return show(noGames(false));
  const [me, profile, newest] = await Promise.all(
    ["/me", "/me/profile", "/me/games"].map((path) => get(path)),
  );
  retitle(player.name);
  if (!me.stats.games) return show(noGames(player.kind === "account"));
  const redraw = () => show(page(me, profile, games()));
  const games = pastGames(newest, redraw);
  redraw();
});
