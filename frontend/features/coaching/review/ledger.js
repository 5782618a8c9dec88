/** The top of a review: one sentence, and the sum from the chance at the start to the result. */

import { html, nothing } from "../../../vendor/lit-html.js";
import { _ } from "../../../lib/i18n.js";
import { formatChange, formatPercent } from "../../../pages/format.js";
import { opponentName } from "./sentences.js";

/** @param {Api.ReviewedGame} game */
export function ledger(game) {
  const { summary, ledger: exact } = game.review;
  const [start, cards, own, theirs, end] = [
    exact.start,
    exact.cards,
    exact.own_play,
    exact.their_play,
    exact.end,
  ].map(Math.round);
  /** @type {[string, number][]} */
  const changes = [
    [_("The cards"), cards],
    // It takes the rounding too, so that the figures add up as they are shown.
    [_("What nobody could see"), end - start - cards - own - theirs],
    [_("Your play"), own],
    [_("{name}’s play", { name: opponentName(game) }), theirs],
  ];
  /** @type {(label: string, value: string) => unknown} */
  const row = (label, value) =>
    html`<tr>
      <th scope="row">${label}</th>
      <td><b>${value}</b></td>
    </tr>`;
  return html`<section class="paper sheet">
    <h2>
      ${_("Luck and skill")}
      ${game.helped ? html`<span class="tag">${_("Helped")}</span>` : nothing}
    </h2>
    <p class="summary">${summary}</p>
    <table class="data-table ledger">
      <tbody>
        ${row(_("Your chance at the start"), formatPercent(start, 100))}
        ${changes.map(([label, change]) => row(label, formatChange(change, 0)))}
      </tbody>
      <tfoot>
        ${row(endLabel(game), formatPercent(end, 100))}
      </tfoot>
    </table>
    <p class="quiet small">
      ${_("Each line moves your chance of winning the game. A choice is judged only by what that player could see; “what nobody could see” is how it then met the hidden cards.")}
      ${game.helped ? _("With a hint, an undo, the tutor or the analysis board, a game is left out of your average grade.") : nothing}
    </p>
  </section>`;
}

/** @param {Api.ReviewedGame} game */
function endLabel({ final, review }) {
  if (final?.reason !== "target") return _("Your chance where play stopped");
  return final.winner === review.seat ? _("You won") : _("You lost");
}
