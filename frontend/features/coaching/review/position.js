/** A step of the game as the analysis board takes it: what the mover knew, just before the move. */

import { analysisAddress } from "../advice/address.js";

/** @import { Card, ReviewedGame } from "../../../net/types.js" */
/** @import { Position } from "../../../pages/replay/game.js" */

const HAND_SIZE = 10;

/** The deal stands for the first move. @type {(game: ReviewedGame, position: Position) => string} */
export function addressOnBoard({ hands, rules }, { hand, move }) {
  const { dealer, scores, steps } = hands[hand - 1];
  const past = steps.slice(0, Math.max(move, 1));
  const mover = steps[move].seat ?? 1 - dealer;
  const last = past[past.length - 1];
  /** @type {(seat: number) => Card[]} */
  const heldBy = (seat) => [...last.hands[seat].melds.flat(), ...last.hands[seat].unmelded];
  const [cards, others] = [heldBy(mover), heldBy(1 - mover)];

  // Whatever has lain face up is either in the pile still, or in the hand that took it.
  const shown = [...new Set(past.flatMap(({ top }) => top ?? []))];
  const top = cards.length === HAND_SIZE ? last.top : null;
  return analysisAddress({
    cards,
    top,
    dead: shown.filter((card) => ![...cards, ...others, top].includes(card)),
    theirs: shown.filter((card) => others.includes(card)),
    taken: last.move === "take" ? last.card : null,
    upcard: rules.oklahoma ? steps[0].top : null,
    stock: last.stock,
    scores: [scores[mover], scores[1 - mover]],
    rules,
  });
}
