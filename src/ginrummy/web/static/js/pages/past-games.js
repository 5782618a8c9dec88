/** The profile's list of finished games, a page at a time. */

import { html, nothing } from "../../vendor/lit-html.js";
import { _ } from "../lib/i18n.js";
import { hankAtLevel, presetName } from "../lib/labels.js";
import { get } from "../net/api.js";
import { formatDate } from "./format.js";
import { errorText } from "./page.js";

/** @import { PastGame, PastGames } from "../net/types.js" */

/**
 * Why a game ended early, by the API's reason.
 * @type {Record<string, { won: string, lost: string }>}
 */
const EARLY_ENDS = {
  resigned: { won: _("Opponent resigned"), lost: _("You resigned") },
  timeout: { won: _("Opponent ran out of time"), lost: _("You ran out of time") },
  abandoned: { won: _("Opponent left the game"), lost: _("You left the game") },
};

/** @param {PastGame} game */
function gameLink({ id, at, opponent, level, won, reason, totals, preset, rating }) {
  const result = won ? "won" : "lost";
  const details = [
    formatDate(at),
    rating === null ? presetName(preset) : _("Rating {rating}", { rating }),
    EARLY_ENDS[reason]?.[result],
  ];
  return html`<li>
    <a href="/review/${id}">
      <span class="tag ${result}">${won ? _("Won") : _("Lost")}</span>
      <span class="against">
        <bdi>${level ? hankAtLevel(level) : opponent}</bdi>
        <small>${details.filter(Boolean).map((detail) => html`<span>${detail}</span> `)}</small>
      </span>
      <span class="score">${totals[0]}–${totals[1]} <small>${_("Review")}</small></span>
    </a>
  </li>`;
}

/**
 * @param {PastGames} newest
 * @param {() => void} redraw
 * @returns {() => unknown} renders the current page
 */
export function pastGames(newest, redraw) {
  const pages = [newest];
  let current = 0;
  let problem = "";

  /** @param {number} wanted */
  async function goToPage(wanted) {
    problem = "";
    try {
      const before = encodeURIComponent(pages[wanted - 1]?.next ?? "");
      pages[wanted] ??= await get(`/me/games?before=${before}`);
      current = wanted;
    } catch (error) {
      problem = errorText(error);
    }
    redraw();
    if (!problem) document.getElementById("past-games")?.focus();
  }

  const pager = () =>
    html`<nav class="actions pager" aria-label=${_("Pages of past games")}>
      <button class="button" ?disabled=${!current} @click=${() => goToPage(current - 1)}>
        ${_("Newer")}
      </button>
      <span>${_("Page {number}", { number: current + 1 })}</span>
      <button
        class="button"
        ?disabled=${!pages[current].next}
        @click=${() => goToPage(current + 1)}
      >
        ${_("Older")}
      </button>
    </nav>`;

  return () =>
    html`<section class="paper sheet">
      <h2 id="past-games" tabindex="-1">${_("Past games")}</h2>
      <ol class="past-games">
        ${pages[current].games.map(gameLink)}
      </ol>
      ${newest.next ? pager() : nothing}
      <p class="problem" role="alert">${problem}</p>
      <p class="small"><a href="/api/me/records" download>${_("Download all my games")}</a></p>
    </section>`;
}
