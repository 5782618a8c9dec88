/**
 * An export's "Your results": the games that this browser has finished, and their records.
 * @standalone since no site has this page: see tools/bundle.js
 */

import { button, element, html, orderedList, primaryLink, sheet } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { presetName } from "../../lib/labels.js";
import { render } from "../../lib/render.js";
import { errorText, saveFile } from "../../net/api.js";
import { formatDate } from "../../pages/format.js";
import { notice } from "../../pages/notice.js";
import { earlyEnd, gameSummary } from "../../pages/past-game.js";
import { gameTiles, handsSheet, hankSheet } from "../../pages/player-statistics.js";
import "../../pages/site-map.js";
import { zipSync } from "../../vendor/fflate.js";
import { finishedGames } from "./store.js";
import { statsOf, winsByLevel } from "./totals.js";

/** @typedef {Awaited<ReturnType<typeof finishedGames>>[number]} Finished */

const content = element("#content");
const loading = element(".loading");
/** @type {string[]} */
const levels = JSON.parse(element("#levels").textContent);

/** As in the site's zip. @param {Finished} game */
const fileName = ({ id, endedAt }) =>
  `gin-${new Date(endedAt * 1000).toISOString().slice(0, 10)}-${id}.json`;

/** @param {Finished} game */
const fileBytes = ({ ending }) => new TextEncoder().encode(JSON.stringify(ending.record));

/** @param {Finished} game */
const saveOne = (game) =>
  saveFile(new Blob([fileBytes(game)], { type: "application/json" }), fileName(game));

/** @param {Finished[]} games */
function saveAll(games) {
  const zip = zipSync(Object.fromEntries(games.map((game) => [fileName(game), fileBytes(game)])));
  saveFile(new Blob([zip], { type: "application/zip" }), "gin-games.zip");
}

/** @param {Finished} game */
function gameButton(game) {
  const { endedAt, level, helped, totals, ending } = game;
  const { rules, ended } = ending.record;
  const won = ending.counts.wins > 0;
  const details = [
    formatDate(endedAt),
    presetName(String(rules.preset)),
    ended && earlyEnd(ended.reason, won),
    helped && _("Helped"),
  ];
  return html`<button type="button" class="past-game" @click=${() => saveOne(game)}>
    ${gameSummary({ level, won, totals }, details, _("Download"))}
  </button>`;
}

/** @param {Finished[]} games the oldest first */
function page(games) {
  if (!games.length) return noGames();
  const stats = statsOf(games);
  const listed = orderedList(games.map(gameButton).reverse(), "past-games plain-list with-notes");
  return html`
    <div class="aside">
      <p>${_("These games are kept only in this browser. Clearing its data deletes them.")}</p>
      <p class="actions">${button(_("Download all my games"), () => saveAll(games))}</p>
    </div>
    ${gameTiles(stats)}
    <div class="columns">
      <div class="stack">${handsSheet(stats)} ${hankSheet(winsByLevel(games, levels))}</div>
      <div class="stack">${sheet(_("Past games"), listed)}</div>
    </div>
  `;
}

const noGames = () =>
  notice(
    _("No finished games yet"),
    _(
      "Finish a game and it will be here, with your wins and your gins. Games are kept only in this browser.",
    ),
    primaryLink("../", _("Play a game")),
  );

/** @param {unknown} error */
function failure(error) {
  const again = button(_("Try again"), () => location.reload(), { kind: "primary" });
  return notice(_("Your games can’t be read"), errorText(error), again);
}

// The Back button may restore this page from before a game.
addEventListener("pageshow", async () => {
  const shown = await finishedGames().then(page, failure);
  loading.remove();
  render(shown, content);
});
