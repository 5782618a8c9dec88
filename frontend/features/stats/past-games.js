/** The profile's list of finished games, a page at a time. */

import { allAnswers, firstAnswer, isInstalled } from "../../lib/hooks.js";
import { element, html, nothing, orderedList } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { presetName } from "../../lib/labels.js";
import { marked } from "../../lib/names.js";
import { get, whyRefused } from "../../net/api.js";
import { formatDate, gradeName } from "../../pages/format.js";
import { ALL_RECORDS, downloadLink, downloadProblem } from "../../pages/page.js";
import { earlyEnd, gameSummary } from "../../pages/past-game.js";

/** @param {Api.PastGame} game */
function gameLink(game) {
  const opponent = marked(game.opponent, game.opponent_kind);
  const { id, at, level, won, reason, totals, preset, rating, grade, helped } = game;
  const hasReview = isInstalled("coaching");
  const kind = firstAnswer("gameKind", game);
  const details = [
    formatDate(at),
    rating === null ? (kind?.label ?? presetName(preset)) : _("Rating {rating}", { rating }),
    ...(kind?.notes ?? []),
    earlyEnd(reason, won),
    grade && gradeName(grade),
    helped && _("Helped"),
  ];
  const summary = gameSummary({ opponent, level, won, totals }, details, hasReview && _("Review"));
  return html`<a class="past-game review" href=${hasReview ? `/review/${id}` : nothing}
      >${summary}</a
    >
    ${game.opponent_id ? allAnswers("playerLink", { id: game.opponent_id, name: opponent }) : nothing}`;
}

/** @param {string[]} cursors one for each page after the first, up to the one wanted */
function fetchPage(cursors) {
  const before = cursors.at(-1);
  return before ? get(`/me/games?before=${encodeURIComponent(before)}`) : get("/me/games");
}

/**
 * The page is kept in the history's entry, for a reload or the way back from a review.
 * @param {() => void} redraw
 * @returns {Promise<() => unknown>} renders the current page
 */
export async function pastGames(redraw) {
  /** @type {string[]} */
  let cursors = history.state?.cursors ?? [];
  let page = await fetchPage(cursors);
  let problem = "";

  /** @param {string[]} wanted */
  async function goToPage(wanted) {
    problem = await whyRefused(fetchPage(wanted).then((fetched) => (page = fetched)));
    if (problem) return redraw();
    cursors = wanted;
    history.replaceState({ cursors }, "");
    redraw();
    element("#past-games").focus();
  }

  const newer = () => goToPage(cursors.slice(0, -1));
  const older = () => goToPage([...cursors, String(page.next)]);
  const pager = () =>
    html`<nav class="actions pager" aria-label=${_("Pages of past games")}>
      <button class="button" ?disabled=${!cursors.length} @click=${newer}>${_("Newer")}</button>
      <span>${_("Page {number}", { number: cursors.length + 1 })}</span>
      <button class="button" ?disabled=${!page.next} @click=${older}>${_("Older")}</button>
    </nav>`;

  return () =>
    html`<section class="paper sheet">
      <h2 id="past-games" tabindex="-1">${_("Past games")}</h2>
      ${orderedList(page.games.map(gameLink), "past-games plain-list with-notes")}
      ${page.next || cursors.length ? pager() : nothing}
      <p class="problem" role="alert">${problem}</p>
      <p class="small">${downloadLink(_("Download all my games"), ALL_RECORDS)}</p>
      ${downloadProblem}
    </section>`;
}
