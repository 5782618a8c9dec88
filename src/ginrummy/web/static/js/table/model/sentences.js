/** The table's sentences. Cards are written "9♣", for `withCards` to draw and `aloud` to say. */

import { pretty } from "../../lib/cards.js";
import { shortName } from "../../lib/names.js";
import { steps } from "./history.js";

/** @import { Card, Result, Rules, Table } from "../../net/types.js" */

const DEAD_STOCK = 2;

/** @type {Record<string, string>} */
export const ENDINGS = {
  knock: "Knock",
  undercut: "Undercut",
  gin: "Gin",
  "big-gin": "Big gin",
  void: "Void",
};

/** @param {string} word */
export const capital = (word) => word[0].toUpperCase() + word.slice(1);

/** @type {(count: number, one: string, many?: string) => string} */
export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/** With a full stop, unless it ends in a name that has its own dots. @param {string} text */
export const sentence = (text) => (/[.…]\u2069?$/.test(text) ? text : `${text}.`);

/** @param {Table} table */
export const opponentName = ({ players, view }) => shortName(players[1 - view.seat]?.name ?? "");

/** @type {(table: Table, seat: number | null) => string} */
export const who = (table, seat) => (seat === table.view.seat ? "You" : opponentName(table));

/** @type {(rules: Rules, presets: Record<string, Rules>) => string} */
export function rulesInBrief(rules, presets) {
  const usual = /** @type {Record<string, unknown>} */ ({ ...presets[rules.preset] });
  const isHouse = Object.entries(rules).some(
    ([rule, set]) => rule !== "target" && set !== usual[rule],
  );
  return `${capital(rules.preset)}${isHouse ? " with house rules" : ""} to ${rules.target}`;
}

/** @param {number | null} seconds */
export function clockInBrief(seconds) {
  if (seconds === null) return "no clock";
  return seconds > 60 && seconds % 60 === 0 ? `${seconds / 60} min a move` : `${seconds} s a move`;
}

/**
 * "Standard to 100, no clock."
 * @type {(rules: Rules, seconds: number | null, presets: Record<string, Rules>) => string}
 */
export const terms = (rules, seconds, presets) =>
  `${rulesInBrief(rules, presets)}, ${clockInBrief(seconds)}.`;

/** "Hank took the 9♣." @param {Table} table */
export function whatHappened(table) {
  const { view } = table;
  const [last, before] = steps(view).reverse();
  if (!last) return `${who(table, view.dealer)} dealt.`;
  const name = who(table, last.seat);
  const isYou = last.seat === view.seat;
  const the = (/** @type {Card | null} */ card) => (card ? `the ${pretty(card)}` : "a card");
  switch (last.action) {
    case "pass":
      return `${name} passed.`;
    case "draw":
      return isYou ? `You drew ${the(view.drawn)}.` : `${name} drew from the stock.`;
    case "take":
      return `${name} took ${the(last.card)}.`;
    case "discard": {
      if (isYou) return `You discarded ${the(last.card)}.`;
      const pickup = before.action === "take" ? `took ${the(before.card)}` : "drew";
      return `${name} ${pickup}, then discarded ${the(last.card)}.`;
    }
    default:
      return last.action === "knock" ? `${name} knocked.` : `${name} made big gin.`;
  }
}

/**
 * "Your turn to draw."
 * @param {Table} table
 * @param {Card | null} lifted
 * @param {Card | undefined} knock the best card to knock with, if there is one
 */
export function whatNext(table, lifted, knock) {
  const { legal, turn, seat, discards, stock } = table.view;
  if (turn === null) return "";
  if (turn !== seat) return `${opponentName(table)}’s turn.`;
  if (legal.includes("pass")) return `Your turn: take the ${pretty(discards[0])} or pass.`;
  if (legal.includes("take")) return "Your turn to draw.";
  if (legal.includes("draw")) return "Your turn: draw from the stock.";
  if (lifted) return `Press the ${pretty(lifted)} again to discard.`;
  if (legal.includes("big-gin")) return "Your turn: you have big gin!";
  if (knock && table.hand.after?.[knock] === 0) return "Your turn: you have gin!";
  const lead = stock <= DEAD_STOCK ? "Last turn" : "Your turn";
  if (knock) return `${lead}: discard, or knock with ${pretty(knock)}.`;
  return `${lead} to discard.`;
}

/** A move as advice: "discard the K♦". @param {string} move */
export function advice(move) {
  const [action, card] = move.split(" ");
  if (card) return `${action === "knock" ? "knock with" : "discard"} the ${pretty(card)}`;
  return (
    { take: "take the discard", draw: "draw from the stock" }[action] ?? move.replace("-", " ")
  );
}

/** @type {(table: Table, result: Result) => string} */
export function headline(table, { kind, winner }) {
  if (kind === "void") return "The hand is void";
  const name = who(table, winner);
  if (kind === "undercut") return name === "You" ? `You undercut!` : `${name} undercut you`;
  const deed = { knock: "knocked", gin: "went gin", "big-gin": "made big gin" }[kind];
  return `${name} ${deed}${winner === table.view.seat && kind !== "knock" ? "!" : ""}`;
}

/**
 * "34 − 9 laid off = 25." and "25 − 7 = 18 for you."
 * @param {Table} table
 * @param {Result} result
 */
export function sum(table, result) {
  const { kind, knocker, deadwood, layoff_points: laid, bonus, points, doubled } = result;
  if (knocker === null) return ["Nobody knocked in time,", "so nobody scores."];
  const [knock, defence] = [deadwood[knocker], deadwood[1 - knocker]];
  const layoffs = laid ? [`${defence + laid} − ${laid} laid off = ${defence}.`] : [];
  const extra = `${bonus} for ${kind === "undercut" ? "the undercut" : ENDINGS[kind].toLowerCase()}`;
  const working =
    kind === "knock"
      ? `${defence} − ${knock}`
      : `${kind === "undercut" ? `${knock} − ` : ""}${defence} + ${extra}`;
  const total = doubled ? `${points / 2}, doubled to ${points}` : points;
  const winner = result.winner === table.view.seat ? "you" : opponentName(table);
  return [...layoffs, sentence(`${working} = ${total} for ${winner}`)];
}

/** "You win!" @type {(table: Table, winner: number) => string} */
export const verdict = (table, winner) =>
  winner === table.view.seat ? "You win!" : `${opponentName(table)} wins`;
