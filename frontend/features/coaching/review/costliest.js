/** The decisions that cost the most. */

import { html, nothing } from "../../../vendor/lit-html.js";
import { withCards } from "../../../lib/cards.js";
import { _ } from "../../../lib/i18n.js";
import { stepAt } from "../../../pages/replay/game.js";
import { mistakeTag } from "./moves.js";
import { describeBestMove, describeMove } from "./sentences.js";

/** @import { Position } from "../../../pages/replay/game.js" */

/**
 * The card that a draw happened to bring was no part of the choice.
 * @type {(game: Api.ReviewedGame, position: Position) => unknown}
 */
function describeChoice(game, position) {
  const isDraw = stepAt(game, position).move === "draw";
  return isDraw ? _("You drew from the stock.") : describeMove(game, position);
}

/**
 * @param {Api.ReviewedGame} game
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
          ${decision.moot ? _("It no longer mattered.") : nothing}
        </p>
        <p class="actions">
          ${mistakeTag(decision)}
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
        ? html`<ol class="costliest plain-list ruled">
            ${entries}
          </ol>`
        : html`<p>${_("No mistakes. Each of your choices was Expert’s, or too close to call.")}</p>`
    }
  </section>`;
}
