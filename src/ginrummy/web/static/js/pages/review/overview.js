/** The top of a review: luck and skill apart, and the decisions that cost the most. */

import { html } from "../../../vendor/lit-html.js";
import { withCards } from "../../lib/cards.js";
import { _ } from "../../lib/i18n.js";
import { formatSigned } from "../format.js";
import { stepAt } from "./game.js";
import { mistakeTag } from "./moves.js";
import { describeBestMove, describeMove, playerLabel } from "./sentences.js";

/** @import { ReviewedGame } from "../../net/types.js" */
/** @import { Position } from "./game.js" */

/** @param {ReviewedGame} game */
export function luckAndSkill(game) {
  const { seat, summary, luck, skill } = game.review;
  const seats = [seat, 1 - seat];
  return html`<section class="paper sheet">
    <h2>${_("Luck and skill")}</h2>
    <p class="summary">${summary}</p>
    <table class="data-table">
      <thead>
        <tr>
          <td></td>
          ${seats.map((each) => html`<th scope="col">${playerLabel(game, each)}</th>`)}
        </tr>
      </thead>
      <tbody>
        <tr>
          <th scope="row">${_("Luck of the cards")}</th>
          ${seats.map((each) => html`<td><b>${formatSigned(luck[each])}</b></td>`)}
        </tr>
        <tr>
          <th scope="row">${_("Cost of decisions")}</th>
          ${seats.map((each) => html`<td><b>${formatSigned(-skill[each])}</b></td>`)}
        </tr>
      </tbody>
    </table>
    <p class="quiet small">
      ${_("These points are not the score: one point is 1% of a chance to win the game. A decision is judged only by what that player could see at the time.")}
    </p>
  </section>`;
}

/**
 * The card that a draw happened to bring was no part of the choice.
 * @type {(game: ReviewedGame, position: Position) => unknown}
 */
function describeChoice(game, position) {
  const isDraw = stepAt(game, position).move === "draw";
  return isDraw ? _("You drew from the stock.") : describeMove(game, position);
}

/**
 * @param {ReviewedGame} game
 * @param {(position: Position) => void} showOnBoard
 */
export function costliest(game, showOnBoard) {
  const entries = game.review.costliest.map(
    (decision, index) =>
      html`<li>
        <span class="marker" aria-hidden="true">${index + 1}</span>
        <p>
          <strong>${describeChoice(game, decision)}</strong>
          ${describeBestMove(game, decision, decision)[0]} ${withCards(decision.why)}
        </p>
        <p class="actions">
          ${mistakeTag(decision.cost)}
          <span class="quiet">${_("Hand {number}", { number: decision.hand })}</span>
          <button
            class="button"
            aria-label=${_("Show me decision {number}", { number: index + 1 })}
            @click=${() => showOnBoard(decision)}
          >
            ${_("Show me")}
          </button>
        </p>
      </li>`,
  );
  return html`<section class="paper sheet">
    <h2>${_("Your costliest decisions")}</h2>
    ${
      entries.length
        ? html`<ol class="costliest">
            ${entries}
          </ol>`
        : html`<p>${_("No mistakes. Each of your choices was Expert’s, or too close to call.")}</p>`
    }
  </section>`;
}
