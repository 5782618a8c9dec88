/** What a puzzle's history shows of the other player. */

import { playedMoves } from "../../../lib/played-moves.js";

/** @import { Card, View } from "../../../net/types.js" */
/** @import { Position } from "../advice/address.js" */

/** The cards that the opponent took and threw, oldest first. @param {View} view */
export function opponentsCards(view) {
  const theirs = playedMoves(view).filter(({ seat }) => seat !== view.seat);
  /** @param {string} wanted */
  const moved = (wanted) => theirs.flatMap(({ action, card }) => (action === wanted && card) || []);
  const [took, threw] = [moved("take"), moved("discard")];
  const holds = took.filter((card) => ![...view.cards, ...view.discards].includes(card));
  return { took, threw, holds: [...new Set(holds)] };
}

/** @type {(view: View) => Card | null} */
export const topDiscard = ({ discards }) => discards[discards.length - 1] ?? null;

/** Whether the drawn card came from the discards. @param {View} view */
export const wasTaken = ({ history }) => history[history.length - 1]?.[1] === "take";

/** For the analysis board. @type {(view: View) => Position} */
export const positionOf = (view) => ({
  cards: view.cards,
  top: topDiscard(view),
  dead: view.discards.slice(0, -1),
  theirs: opponentsCards(view).holds,
  taken: wasTaken(view) ? view.drawn : null,
  upcard: view.rules.oklahoma ? view.upcard : null,
  stock: view.stock,
  scores: [view.scores[view.seat], view.scores[1 - view.seat]],
  rules: view.rules,
});
