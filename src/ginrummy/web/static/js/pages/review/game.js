/** A reviewed game as the server sends it, and look-ups in it. */

/** @import { Card, Final, Result, Rules } from "../../net/types.js" */

/**
 * @typedef {object} Decision
 * @property {number} move from 1
 * @property {string} played
 * @property {string} best
 * @property {number} cost in percentage points of the chance of winning
 * @property {boolean} mistake
 * @property {string} why
 */

/**
 * @typedef {object} Opinion
 * @property {number} seat
 * @property {string} summary
 * @property {number[]} luck
 * @property {number[]} skill
 * @property {{ decisions: Decision[], opponent_decisions: Decision[], luck: number[],
 *   chances: number[] }[]} hands
 * @property {(Decision & { hand: number })[]} costliest
 */

/**
 * The table after a move, or after the deal.
 * @typedef {object} Step
 * @property {number | null} seat
 * @property {string | null} move
 * @property {Card | null} card
 * @property {number} stock
 * @property {Card | null} top
 * @property {{ melds: Card[][], unmelded: Card[], count: number }[]} hands
 */

/**
 * @typedef {object} Game
 * @property {Opinion} review
 * @property {string[]} players
 * @property {Rules} rules
 * @property {Final | null} final
 * @property {{ dealer: number, scores: number[], result: Result | null, steps: Step[] }[]} hands
 */

/** @typedef {{ hand: number, move: number }} Position hands count from 1, and move 0 is the deal */

/** Every position of the game, in order. @type {(game: Game) => Position[]} */
export const allPositions = (game) =>
  game.hands.flatMap(({ steps }, index) => steps.map((_step, move) => ({ hand: index + 1, move })));

/** @type {(positions: Position[], position: Position) => number} */
export const indexOf = (positions, { hand, move }) =>
  positions.findIndex((other) => other.hand === hand && other.move === move);

/** @type {(game: Game, position: Position) => Step} */
export const stepAt = (game, { hand, move }) => game.hands[hand - 1].steps[move];

/**
 * None where there was no choice.
 * @type {(game: Game, position: Position) => Decision | undefined}
 */
export function decisionAt(game, { hand, move }) {
  const { decisions, opponent_decisions } = game.review.hands[hand - 1];
  return [...decisions, ...opponent_decisions].find((decision) => decision.move === move);
}

/** A move's action and its card, without any layout. @param {string} move */
export const partsOf = (move) => /** @type {[string, Card?]} */ (move.split(" ", 2));

/** @type {(one: string, other: string) => boolean} */
export const sameMove = (one, other) => `${partsOf(one)}` === `${partsOf(other)}`;

/** @type {(decision: Decision) => "best" | "close" | "mistake"} */
export function gradeOf({ played, best, mistake }) {
  if (mistake) return "mistake";
  return sameMove(played, best) ? "best" : "close";
}
