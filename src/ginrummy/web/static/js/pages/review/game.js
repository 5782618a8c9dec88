/** A reviewed game as the server sends it, and its moves and results put into words. */

import { pretty } from "../../lib/cards.js";
import { shortName } from "../../lib/names.js";
import { counted } from "../statistics.js";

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

/** @typedef {{ hand: number, move: number }} Place hands count from 1, and move 0 is the deal */

/** What the loser did. @type {Record<string, string>} */
export const CUT_SHORT = {
  resigned: "resigned",
  timeout: "ran out of time",
  abandoned: "left the game",
};

/** @type {(game: Game, seat: number) => string} */
export const nameOf = (game, seat) =>
  seat === game.review.seat ? "You" : shortName(game.players[seat]);

/** @type {(game: Game, place: Place) => Step} */
export const stepAt = (game, { hand, move }) => game.hands[hand - 1].steps[move];

/** None where there was no choice. @type {(game: Game, place: Place) => Decision | undefined} */
export function decisionAt(game, { hand, move }) {
  const { decisions, opponent_decisions } = game.review.hands[hand - 1];
  return [...decisions, ...opponent_decisions].find((decision) => decision.move === move);
}

/** A move's action and its card, without any layout. @param {string} move */
export const partsOf = (move) => /** @type {[string, Card?]} */ (move.split(" ", 2));

/** @type {(one: string, other: string) => boolean} */
const sameMove = (one, other) => `${partsOf(one)}` === `${partsOf(other)}`;

/** @type {(decision: Decision) => "best" | "close" | "mistake"} */
export function gradeOf({ played, best, mistake }) {
  if (mistake) return "mistake";
  return sameMove(played, best) ? "best" : "close";
}

/** "discarded the 9♣" @param {Step} step */
export function deed({ seat, move, card, hands }) {
  const [action] = partsOf(move ?? "");
  const isGin = action === "knock" && seat !== null && !hands[seat].count;
  if (isGin && card) return `went gin, discarding the ${pretty(card)}`;
  const verb = { take: "took", draw: "drew", discard: "discarded", knock: "knocked with" }[action];
  if (verb && card) return `${verb} the ${pretty(card)}`;
  return action === "pass" ? "passed" : "called big gin";
}

/**
 * Expert's move, to follow "would": "discard the 9♣".
 * @param {Game} game
 * @param {Place} place
 * @param {Decision} decision
 */
export function advice(game, { hand, move }, { best, played }) {
  const [action, card] = partsOf(best);
  const knocked = partsOf(played)[0] === "knock";
  const { top } = stepAt(game, { hand, move: move - 1 });
  if (sameMove(played, best)) return "lay the melds out another way";
  if (card && knocked && action === "discard") return `play on, discarding the ${pretty(card)}`;
  if (card) return `${action === "knock" ? "knock with" : action} the ${pretty(card)}`;
  if (action === "take" && top) return `take the ${pretty(top)}`;
  return { draw: "draw from the stock", "big-gin": "call big gin" }[action] ?? action;
}

/** How a hand ended. @type {(game: Game, hand: number) => string} */
export function ending(game, hand) {
  const { result } = game.hands[hand - 1];
  if (!result) return "The game ended before this hand did.";
  const { kind, winner, points } = result;
  if (kind === "void" || winner === null) return "Nobody knocked, so nobody scored.";
  const how = { knock: "the knock", undercut: "an undercut", gin: "gin", "big-gin": "big gin" };
  return `${nameOf(game, winner)} scored ${counted(points, "point")} for ${how[kind]}.`;
}

/** @param {Game} game */
export function outcome({ final, players, review: { seat } }) {
  const opponent = isolated(players[1 - seat]);
  if (!final) return `Your game against ${opponent}, so far.`;
  const won = final.winner === seat;
  const result = `You ${won ? "beat" : "lost to"} ${opponent}`;
  const score = `${final.totals[seat]}\u00a0to\u00a0${final.totals[1 - seat]}`;
  if (final.reason === "target") return `${result}, ${score}.`;
  return `${result}: ${won ? opponent : "you"} ${CUT_SHORT[final.reason]} at ${score}.`;
}

/** Keeps a right-to-left name from reordering its sentence. @param {string} name */
const isolated = (name) => `\u2068${name}\u2069`;
