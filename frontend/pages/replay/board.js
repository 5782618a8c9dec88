/** One position of a hand, with both players' cards face up, or the near one's alone. */

import { cardBack, cardFace } from "../../lib/cards.js";
import { html, nothing } from "../../lib/html.js";
import { _, markup } from "../../lib/i18n.js";
import { spokenGroups } from "../../lib/melds.js";
import { deadwoodLabel, laidDown } from "../narration.js";
import { stepAt } from "./game.js";

/** @import { Layout } from "../narration.js" */
/** @import { FaceUpGame, Position } from "./game.js" */

/** @typedef {{ moved: Api.Card | null, advised: Api.Card | "stock" | null }} Marks */

/** @type {(what: Api.Card | "stock", marks: Marks) => unknown} */
function slot(what, { moved, advised }) {
  const mark = what === moved ? "moved" : what === advised ? "advised" : "";
  return html`<span class="slot ${mark}">${what === "stock" ? cardBack() : cardFace(what)}</span>`;
}

/**
 * At the showdown the cards lie as they were laid out, which need not be as they were held.
 * @type {(game: FaceUpGame, position: Position, seat: number) => Layout}
 */
function cardsAt(game, position, seat) {
  const { result, steps } = game.hands[position.hand - 1];
  if (result && position.move === steps.length - 1) return laidDown(result, seat);
  const { melds, unmelded, count } = steps[position.move].hands[seat];
  return { melds, unmelded, laidOff: [], count };
}

/**
 * @param {FaceUpGame} game
 * @param {Position} position
 * @param {object} options
 * @param {string[]} options.names
 * @param {number} options.near the seat at the bottom
 * @param {Marks["advised"]} [options.advised] what Expert would have moved instead
 * @param {boolean} [options.isFarHidden] whether the other seat's cards lie face down
 */
export function board(game, position, { names, near, advised = null, isFarHidden = false }) {
  const { stock, top, card: moved, hands } = stepAt(game, position);
  const marks = { moved, advised };

  /** @param {number} seat */
  function held(seat) {
    const layout = cardsAt(game, position, seat);
    /** @type {(cards: Api.Card[], kind?: string) => unknown} */
    const group = (cards, kind = "") =>
      cards.length
        ? html`<span class="slots ${kind}">${cards.map((card) => slot(card, marks))}</span>`
        : nothing;
    return html`<div class="held" data-seat=${seat}>
      <p>
        <strong>${names[seat]}</strong>
        <span class="quiet">${deadwoodLabel(layout)}</span>
      </p>
      ${spokenGroups(layout)}
      <div aria-hidden="true">
        ${[...layout.melds, layout.unmelded].map((cards) => group(cards))}
        ${group(layout.laidOff, "laid-off")}
      </div>
    </div>`;
  }

  /** @param {number} seat */
  function faceDown(seat) {
    const { melds, unmelded } = hands[seat];
    const backs = [...melds.flat(), ...unmelded].map(
      () => html`<span class="slot">${cardBack()}</span>`,
    );
    return html`<div class="held" data-seat=${seat}>
      <p><strong>${names[seat]}</strong> <span class="quiet">${_("Face down")}</span></p>
      <div><span class="slots">${backs}</span></div>
    </div>`;
  }

  return html`<div class="board">
    ${isFarHidden ? faceDown(1 - near) : held(1 - near)}
    <div class="piles">
      <span class="quiet">${markup("Stock {count}", { count: html`<b>${stock}</b>` })}</span>
      ${slot("stock", marks)} ${top ? slot(top, marks) : html`<span class="slot gap"></span>`}
      <span class="quiet">${top ? _("Discards") : _("No discards")}</span>
    </div>
    ${held(near)}
  </div>`;
}
