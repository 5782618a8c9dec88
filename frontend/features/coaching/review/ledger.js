/** A review's overview: how much was luck and how much skill, and the costliest decisions. */

import { withCards } from "../../../lib/cards.js";
import { button, dataTable, html, orderedList, sheet, tableRow } from "../../../lib/html.js";
import { _ } from "../../../lib/i18n.js";
import { formatChange, formatPercent } from "../../../pages/format.js";
import { stepAt } from "../../../pages/replay/game.js";
import { mistakeTag } from "./moves.js";
import { describeBestMove, describeMove, opponentName } from "./sentences.js";

/** @import { Position } from "../../../pages/replay/game.js" */

/** @param {Api.ReviewedGame} game */
export function ledger(game) {
  const { summary, ledger: exact } = game.review;
  const [start, cards, end] = [exact.start, exact.cards, exact.end].map(Math.round);
  const [own, theirs] = [exact.own_play, exact.their_play].map(Math.round);
  /** @type {[string, number][]} */
  const changes = [
    [_("The cards"), cards],
    // It takes the rounding too, so that the figures add up as they are shown.
    [_("What nobody could see"), end - start - cards - own - theirs],
    [_("Your play"), own],
    [_("{name}’s play", { name: opponentName(game) }), theirs],
  ];
  /** @type {(label: string, value: string) => unknown} */
  const row = (label, value) => tableRow(label, [html`<b>${value}</b>`]);
  const rows = [
    row(_("Your chance at the start"), formatPercent(start, 100)),
    changes.map(([label, change]) => row(label, formatChange(change, 0))),
  ];
  const totals = row(endLabel(game), formatPercent(end, 100));
  return html`<section class="paper sheet">
    <h2>
      ${_("Luck and skill")} ${game.helped ? html`<span class="tag">${_("Helped")}</span>` : ""}
    </h2>
    <p class="summary">${summary}</p>
    ${dataTable("data-table ledger", { rows, totals })}
    <p class="quiet small">
      ${_("Each line moves your chance of winning the game. A choice is judged only by what that player could see; “what nobody could see” is how it then met the hidden cards.")}
      ${game.rules.hollywood ? _("Under Hollywood, winning means having the higher sum of the three games.") : ""}
      ${game.helped ? _("With a hint, an undo, the tutor or the analysis board, a game is left out of your average grade.") : ""}
    </p>
  </section>`;
}

/** @param {Api.ReviewedGame} game */
function endLabel({ final, review }) {
  if (final?.reason !== "target") return _("Your chance where play stopped");
  return final.winner === review.seat ? _("You won") : _("You lost");
}

/**
 * The card that a draw happened to bring was no part of the choice.
 * @type {(game: Api.ReviewedGame, position: Position) => unknown}
 */
function describeChoice(game, position) {
  const isDraw = stepAt(game, position).move === "draw";
  return isDraw ? _("You drew from the stock.") : describeMove(game, position);
}

/** @type {(game: Api.ReviewedGame, showOnBoard: (position: Position) => void) => unknown} */
export function costliest(game, showOnBoard) {
  const entries = game.review.costliest.map((decision, index) => {
    const spoken = _("Show me decision {number}", { number: index + 1 });
    return html`<span class="marker" aria-hidden="true">${index + 1}</span>
      <p>
        <strong>${describeChoice(game, decision)}</strong>
        ${describeBestMove(game, decision, decision)[0]} ${withCards(decision.why)}
        ${decision.moot ? _("It no longer mattered.") : ""}
      </p>
      <p class="actions">
        ${mistakeTag(decision)}
        <span class="quiet">${_("Hand {number}", { number: decision.hand })}</span>
        ${button(_("Show me"), () => showOnBoard(decision), { spoken })}
      </p>`;
  });
  const content = entries.length
    ? orderedList(entries, "costliest plain-list ruled")
    : html`<p>${_("No mistakes. Each of your choices was Expert’s, or too close to call.")}</p>`;
  return sheet(_("Your costliest decisions"), content);
}
