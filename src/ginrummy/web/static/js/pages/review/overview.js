/** The head of a review: luck and skill apart, and the decisions that cost the most. */

import { html } from "../../../vendor/lit-html.js";
import { withCards } from "../../lib/cards.js";
import { figure, signed } from "../statistics.js";
import { advice, deed, nameOf, stepAt } from "./game.js";

/** @import { Game, Place } from "./game.js" */

/** @param {Game} game */
export function luckAndSkill(game) {
  const { seat, summary, luck, skill } = game.review;
  const seats = [seat, 1 - seat];
  return html`<section class="paper sheet">
    <h2>Luck and skill</h2>
    <p class="summary">${summary}</p>
    <table class="ledger">
      <thead>
        <tr>
          <td></td>
          ${seats.map((each) => html`<th scope="col">${nameOf(game, each)}</th>`)}
        </tr>
      </thead>
      <tbody>
        <tr>
          <th scope="row">Luck of the cards</th>
          ${seats.map((each) => html`<td><b>${signed(luck[each])}</b></td>`)}
        </tr>
        <tr>
          <th scope="row">Cost of decisions</th>
          ${seats.map((each) => html`<td><b>${signed(-skill[each])}</b></td>`)}
        </tr>
      </tbody>
    </table>
    <p class="quiet small">
      These points are not the score: one point is 1% of a chance to win the game. A decision is
      judged only by what that player could see at the time.
    </p>
  </section>`;
}

/**
 * The card that a draw happened to bring was no part of the choice.
 * @type {(game: Game, place: Place) => unknown}
 */
function chose(game, place) {
  const step = stepAt(game, place);
  return step.move === "draw" ? "drew from the stock" : withCards(deed(step));
}

/**
 * @param {Game} game
 * @param {(place: Place) => void} visit
 */
export function costliest(game, visit) {
  const entries = game.review.costliest.map(
    (decision, above) =>
      html`<li>
        <span class="flag" aria-hidden="true">${above + 1}</span>
        <p>
          <strong>You ${chose(game, decision)}.</strong>
          Expert would ${withCards(advice(game, decision, decision))}. ${withCards(decision.why)}
        </p>
        <p class="actions">
          <span class="tag mistake">Cost ${figure(decision.cost)}</span>
          <span class="quiet">Hand ${decision.hand}</span>
          <button
            class="button"
            aria-label="Show me decision ${above + 1}"
            @click=${() => visit(decision)}
          >
            Show me
          </button>
        </p>
      </li>`,
  );
  return html`<section class="paper sheet">
    <h2>Your costliest decisions</h2>
    ${
      entries.length
        ? html`<ol class="costliest">
            ${entries}
          </ol>`
        : html`<p>No mistakes. Each of your choices was Expert’s, or too close to call.</p>`
    }
  </section>`;
}
