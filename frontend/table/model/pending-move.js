/** A move that the server has yet to confirm. This moves its card, and knows no rules. */

import { withoutLayout } from "../../lib/played-moves.js";
import { dealNumber, progress } from "./history.js";

/**
 * @typedef {object} PendingMove
 * @property {Api.Table} table the one at which it was chosen
 * @property {string} move
 * @property {boolean} isSlow
 */

/** Stands for a card that has been drawn, until the server says which it is. */
export const FACE_DOWN = "face-down";

/** @param {PendingMove} pending */
export const isCut = ({ move }) => move.startsWith("ready");

/**
 * The table with the move's card in its new place. What follows from that is the server's to say,
 * so nothing is legal, and a card that joins the hand is in none of its groups yet.
 * @param {Api.Table} table
 * @param {string} move
 * @returns {Api.Table}
 */
export function withMove(table, move) {
  const { view, hand } = table;
  const [action, card] = move.split(" ");
  const top = action === "take" ? view.discards[view.discards.length - 1] : null;
  const others = (/** @type {string[]} */ cards) => cards.filter((each) => each !== card);
  const discards = top ? view.discards.slice(0, -1) : view.discards;
  return {
    ...table,
    view: {
      ...view,
      cards: top ? [...view.cards, top] : others(view.cards),
      drawn: top,
      discards: action === "discard" ? [...discards, card] : discards,
      stock: view.stock - Number(action === "draw"),
      history: [...view.history, [view.seat, withoutLayout(move)]],
      legal: [],
    },
    hand: {
      melds: hand.melds.map(others),
      unmelded: others(hand.unmelded),
      count: hand.after[card] ?? hand.count,
      after: {},
      layouts: {},
    },
  };
}

/**
 * What a table from the server says of a pending move. It is "missed" if the table has moved on
 * without it.
 * @type {(pending: PendingMove, table: Api.Table) => "pending" | "made" | "missed"}
 */
export function outcomeOf(pending, table) {
  const { table: before, move } = pending;
  if (isCut(pending)) {
    // The other player's cut changes the version too. A cut that comes too late is no loss.
    const isAwaited = table.hand_number === before.hand_number && table.view.legal.length > 0;
    return isAwaited && table.view.turn === null ? "pending" : "made";
  }
  if (progress(table) === progress(before)) return "pending";
  // That hand can't have been played out without a move from this seat.
  if (dealNumber(table) !== dealNumber(before)) return "made";
  const [, made = ""] = table.view.history[before.view.history.length] ?? [];
  return withoutLayout(made) === withoutLayout(move) ? "made" : "missed";
}
