/** The hands, each of which can be tapped to correct it, and the running tally. */

import { button, dataTable, html, list, nothing, sheet, tableRow } from "../../../lib/html.js";
import { _ } from "../../../lib/i18n.js";
import { inFull } from "../../../widgets/rule-fields.js";
import { scoreSheet } from "../../../widgets/score-sheet.js";
import { openCorrection } from "../forms/hand.js";
import { finalToTally, resetTally } from "../model/actions.js";
import { tallyOf } from "../model/running-tally.js";
import { scored } from "../model/scoring.js";
import { SITE } from "../model/state.js";
import { pad } from "../model/store.js";
import { asWritten } from "./words.js";

/** @import { Game } from "../model/format.js" */

/** @type {(label: unknown, place: number) => unknown} */
const handButton = (label, place) =>
  html`<button type="button" class="written" @click=${() => openCorrection(place)}>
    <span class="spoken">${_("Correct hand")}</span> ${label}
  </button>`;

/** @param {Game} game */
export function handsSheet(game) {
  const { names, hands } = game;
  if (!hands.length) return nothing;
  const { tally, isCurrent, isTrueSoFar } = scored(game);
  const counted = isTrueSoFar ? (tally?.results.length ?? 0) : 0;
  const others = hands
    .map((hand, place) => handButton(`${place + 1}. ${asWritten(hand, names)}`, place))
    .slice(counted);
  const uncounted = html`<h3>${isCurrent ? _("Not counted") : _("Not scored yet")}</h3>
    ${list(others, "plain-list ruled uncounted")}`;
  return sheet(
    _("Hands"),
    html`${tally && counted ? countedHands(tally, game) : nothing}
      ${others.length ? uncounted : nothing}
      <p class="quiet small">${_("Tap a hand to correct it or take it out.")}</p>`,
    "hands",
  );
}

/** @type {(tally: Api.Pad, game: Game) => unknown} */
function countedHands({ results, scored_in: scoredIn, games, final }, { names, rules }) {
  const lines = results.map((result, place) => ({
    ...result,
    kind: result.kind === "points" ? _("Points") : result.kind,
    scored_in: scoredIn?.[place],
  }));
  const shown = { names, lines, games, final, rules: inFull(SITE, rules), hand: handButton };
  return html`<div @click=${pressRow}>${scoreSheet(shown)}</div>`;
}

/** A tap anywhere in a hand's row is one on its button. @param {{ target: Element }} click */
function pressRow({ target }) {
  const own = target.closest("tr")?.querySelector("button");
  if (!own?.contains(target)) own?.click();
}

/** @param {Game} game */
export function runningTally(game) {
  const { names, games, points } = tallyOf(pad.tallies, game.names, finalToTally(game));
  if (!games.some(Boolean)) return nothing;
  const headings = html`<td></td>
    ${names.map((name) => html`<th translate="no">${name}</th>`)}`;
  const rows = [tableRow(_("Wins"), games), tableRow(_("Points"), points)];
  return sheet(
    _("Running tally"),
    html`${dataTable("figures", { headings, rows })}
      <p class="actions">${button(_("Reset the tally"), resetTally)}</p>`,
    "running-tally",
  );
}
