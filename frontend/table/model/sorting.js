/** The order of the cards in hand, which the server never sees. */

import { RANKS } from "../../lib/cards.js";
import { isSameDevice } from "../../lib/names.js";
import { readStored, writeStored } from "../../lib/storage.js";
import { settings } from "../../net/settings.js";
import { dealNumber } from "./history.js";

const ALTERNATING_SUITS = "cdsh";
// More than this in a row would leave a phone less than 44 px a card.
const LONGEST_ROW = 7;
// On a tablet, all the deadwood that one meld can leave.
const LONGEST_WIDE_ROW = 8;
const MOST_ORDERS = 100;

const rank = (/** @type {Api.Card} */ card) => RANKS.indexOf(card[0]);
const suit = (/** @type {Api.Card} */ card) => ALTERNATING_SUITS.indexOf(card[1]);

/** @param {Api.Card[]} cards */
export const byRank = (cards) => [...cards].sort((a, b) => rank(a) - rank(b) || suit(a) - suit(b));

/** @param {Api.Card[]} cards */
const bySuit = (cards) => [...cards].sort((a, b) => suit(a) - suit(b) || rank(a) - rank(b));

/** @param {Api.Table} table */
const placeOf = (table) => (isSameDevice(table) ? `${table.id}/${table.view.seat}` : table.id);

/** @param {Api.Table} table */
const dealOf = (table) => `${placeOf(table)} ${dealNumber(table)}`;

/**
 * The hand as spaced groups, left to right.
 * @param {Api.Table} table
 * @returns {Api.Card[][]}
 */
export function handGroups(table) {
  const { cards, drawn } = table.view;
  const melded = [...table.hand.melds.map(byRank), byRank(table.hand.unmelded)];
  switch (settings().sorting) {
    case "suit":
      return [bySuit(cards)];
    case "rank":
      return [byRank(cards)];
    case "dragging": {
      const kept = savedOrders().find(({ deal }) => deal === dealOf(table))?.cards;
      const order = (kept ?? melded.flat()).filter((card) => cards.includes(card));
      const all = [...new Set([...order, ...cards])];
      if (!kept || (drawn && !order.includes(drawn))) saveOrder(table, all);
      return [all];
    }
    default:
      return melded.filter((group) => group.length);
  }
}

/**
 * Move a card to another's place, for a player who sorts by dragging.
 * @param {Api.Table} table
 * @param {Api.Card} card
 * @param {Api.Card} other
 */
export function moveCard(table, card, other) {
  const order = handGroups(table).flat();
  const rest = order.filter((each) => each !== card);
  rest.splice(order.indexOf(other), 0, card);
  saveOrder(table, rest);
}

/** One for each place at a table, oldest first. @returns {{ deal: string, cards: Api.Card[] }[]} */
const savedOrders = () => readStored("orders") ?? [];

/** @type {(table: Api.Table, cards: Api.Card[]) => void} */
function saveOrder(table, cards) {
  const others = savedOrders().filter(({ deal }) => !deal.startsWith(`${placeOf(table)} `));
  writeStored("orders", [...others, { deal: dealOf(table), cards }].slice(-MOST_ORDERS));
}

/**
 * Two rows, as even as they can be without breaking a meld.
 * @param {Api.Card[][]} groups
 * @param {Api.Card[][]} melds
 * @param {boolean} [isWide] whether there is room to keep the deadwood together too
 * @returns {Api.Card[][][]}
 */
export function inTwoRows(groups, melds, isWide = false) {
  const cards = groups.flat();
  /** @param {number} split */
  const cost = (split) => {
    const longer = Math.max(split, cards.length - split);
    const pair = [cards[split - 1], cards[split]];
    const breaks = (/** @type {Api.Card[]} */ group) => pair.every((card) => group.includes(card));
    if (longer > (isWide ? LONGEST_WIDE_ROW : LONGEST_ROW)) return Infinity;
    if (groups.length === 1 || !groups.some(breaks)) return longer;
    return longer + (isWide || melds.some(breaks) ? 3 : 1.5);
  };
  const [split] = [...cards.keys()].reverse().sort((a, b) => cost(a) - cost(b));
  return [cards.slice(0, split), cards.slice(split)].map((row) =>
    groups
      .map((group) => group.filter((card) => row.includes(card)))
      .filter(({ length }) => length),
  );
}
