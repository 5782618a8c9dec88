/** One position of a hand, with both players' cards face up. */

import { html, nothing } from "../../../vendor/lit-html.js";
import { cardBack, cardFace } from "../../lib/cards.js";
import { _, markup, ngettext } from "../../lib/i18n.js";
import { decisionAt, gradeOf, partsOf, stepAt } from "./game.js";
import { playerLabel } from "./sentences.js";

/** @import { Card, ReviewedGame } from "../../net/types.js" */
/** @import { Position } from "./game.js" */

/** @typedef {{ moved: Card | null, advised: Card | "stock" | null }} Marks */

/**
 * What moved, and what Expert would have moved instead.
 * @type {(game: ReviewedGame, position: Position) => Marks}
 */
function marksAt(game, position) {
  const { card: moved, top } = stepAt(game, position);
  const decision = decisionAt(game, position);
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
 * @type {(game: ReviewedGame, position: Position, seat: number) => { groups: Card[][], laidOff: Card[], count: number }}
 */
function cardsAt(game, position, seat) {
  const { result, steps } = game.hands[position.hand - 1];
  if (result && position.move === steps.length - 1) {
    const laidOff = seat === result.knocker ? [] : result.layoffs;
    const groups = [...result.melds[seat], result.unmelded[seat]];
    return { groups, laidOff, count: result.deadwood[seat] };
  }
  const { melds, unmelded, count } = steps[position.move].hands[seat];
  return { groups: [...melds, unmelded], laidOff: [], count };
}

/** @type {(points: number, laidOff: number) => string} */
const deadwoodLabel = (points, laidOff) =>
  laidOff
    ? ngettext(
        "Deadwood {points}, with {count} laid off",
        "Deadwood {points}, with {count} laid off",
        laidOff,
        { points },
      )
    : _("Deadwood {points}", { points });

/**
 * @param {ReviewedGame} game
 * @param {Position} position
 */
export function board(game, position) {
  const { stock, top } = stepAt(game, position);
  const marks = marksAt(game, position);

  /** @param {number} seat */
  function held(seat) {
    const { groups, laidOff, count } = cardsAt(game, position, seat);
    /** @type {(cards: Card[], kind?: string) => unknown} */
    const group = (cards, kind = "") =>
      cards.length
        ? html`<span class="slots ${kind}">${cards.map((card) => slot(card, marks))}</span>`
        : nothing;
    return html`<div class="held" data-seat=${seat}>
      <p>
        <strong>${playerLabel(game, seat)}</strong>
        <span class="quiet">${deadwoodLabel(count, laidOff.length)}</span>
      </p>
      <div>${groups.map((cards) => group(cards))} ${group(laidOff, "laid-off")}</div>
    </div>`;
  }

  return html`<div class="board">
    ${held(1 - game.review.seat)}
    <div class="piles">
      <span class="quiet">${markup("Stock {count}", { count: html`<b>${stock}</b>` })}</span>
      ${slot("stock", marks)} ${top ? slot(top, marks) : html`<span class="slot gap"></span>`}
      <span class="quiet">${top ? _("Discards") : _("No discards")}</span>
    </div>
    ${held(game.review.seat)}
  </div>`;
}
