/** One moment of a hand, with both players' cards face up. */

import { html, nothing } from "../../../vendor/lit-html.js";
import { cardBack, cardFace } from "../../lib/cards.js";
import { decisionAt, gradeOf, nameOf, partsOf, stepAt } from "./game.js";

/** @import { Card } from "../../net/types.js" */
/** @import { Game, Place } from "./game.js" */

/** @typedef {{ moved: Card | null, advised: Card | "stock" | null }} Marks */

/** What moved, and what Expert would have moved instead. @type {(game: Game, place: Place) => Marks} */
function marksAt(game, place) {
  const { card: moved, top } = stepAt(game, place);
  const decision = decisionAt(game, place);
  if (!decision || gradeOf(decision) === "best") return { moved, advised: null };
  const [action, card] = partsOf(decision.best);
  const advised = card ?? { take: top, draw: "stock" }[action] ?? null;
  return { moved, advised: advised === moved ? null : advised };
}

/** @type {(what: Card | "stock", marks: Marks) => unknown} */
function slot(what, { moved, advised }) {
  const mark = what === moved ? "moved" : what === advised ? "advised" : "";
  return html`<span class="slot ${mark}">${what === "stock" ? cardBack() : cardFace(what)}</span>`;
}

/**
 * At the showdown the cards lie as they were laid out, which need not be as they were held.
 * @type {(game: Game, place: Place, seat: number) => { groups: Card[][], laidOff: Card[], count: number }}
 */
function cardsAt(game, place, seat) {
  const { result, steps } = game.hands[place.hand - 1];
  if (result && place.move === steps.length - 1) {
    const laidOff = seat === result.knocker ? [] : result.layoffs;
    const groups = [...result.melds[seat], result.unmelded[seat]];
    return { groups, laidOff, count: result.deadwood[seat] };
  }
  const { melds, unmelded, count } = steps[place.move].hands[seat];
  return { groups: [...melds, unmelded], laidOff: [], count };
}

/**
 * @param {Game} game
 * @param {Place} place
 */
export function board(game, place) {
  const { stock, top } = stepAt(game, place);
  const marks = marksAt(game, place);

  /** @param {number} seat */
  function held(seat) {
    const { groups, laidOff, count } = cardsAt(game, place, seat);
    /** @type {(cards: Card[], kind?: string) => unknown} */
    const group = (cards, kind = "") =>
      cards.length
        ? html`<span class="slots ${kind}">${cards.map((card) => slot(card, marks))}</span>`
        : nothing;
    return html`<div class="held" data-seat=${seat}>
      <p>
        <strong>${nameOf(game, seat)}</strong>
        <span class="quiet"
          >Deadwood ${count}${laidOff.length ? `, with ${laidOff.length} laid off` : ""}</span
        >
      </p>
      <div>${groups.map((cards) => group(cards))} ${group(laidOff, "laid-off")}</div>
    </div>`;
  }

  return html`<div class="board">
    ${held(1 - game.review.seat)}
    <div class="piles">
      <span class="quiet">Stock <b>${stock}</b></span>
      ${slot("stock", marks)} ${top ? slot(top, marks) : html`<span class="slot gap"></span>`}
      <span class="quiet">${top ? "Discards" : "No discards"}</span>
    </div>
    ${held(game.review.seat)}
  </div>`;
}
