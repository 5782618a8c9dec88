/** One row of a list of finished games. Its styles are in past-games.css. */

import { html, nothing } from "../lib/html.js";
import { _ } from "../lib/i18n.js";
import { hankAtLevel } from "../lib/labels.js";

/**
 * Why a game ended early, by the API's reason.
 * @type {Record<string, { won: string, lost: string }>}
 */
const EARLY_ENDS = {
  resigned: { won: _("Opponent resigned"), lost: _("You resigned") },
  timeout: { won: _("Opponent ran out of time"), lost: _("You ran out of time") },
  abandoned: { won: _("Opponent stopped playing"), lost: _("You stopped playing") },
};

/** @type {(reason: string, won: boolean) => string | undefined} */
export const earlyEnd = (reason, won) => EARLY_ENDS[reason]?.[won ? "won" : "lost"];

/**
 * The content of a link or a button of the class "past-game".
 * @param {{ opponent?: string, level: string | null, won: boolean, totals: number[] }} game
 * @param {unknown[]} details those that are false are left out
 * @param {string | false} action what pressing it does
 */
export const gameSummary = ({ opponent, level, won, totals }, details, action) =>
  html`<span class="tag ${won ? "won" : "lost"}">${won ? _("Won") : _("Lost")}</span>
    <span class="against">
      <bdi translate=${level ? nothing : "no"}>${level ? hankAtLevel(level) : opponent}</bdi>
      <small>${details.filter(Boolean).map((detail) => html`<span>${detail}</span> `)}</small>
    </span>
    <span class="score">${totals[0]}–${totals[1]} <small>${action || nothing}</small></span>`;
