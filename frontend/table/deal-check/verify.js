/** Compares a hand's record with what this browser saw while the hand was played. */

import { RANKS, SUITS } from "../../lib/cards.js";
import { _ } from "../../lib/i18n.js";
import { sha256 } from "./sha256.js";

/** @import { Notes } from "./notes.js" */

/** @typedef {{ state: "checked" | "one-cut" | "uncut" | "shared" | "unchecked" | "failed", why: string }} Verdict */

const HAND_SIZE = 10;
const NEW_DECK = [...RANKS].flatMap((rank) => [...SUITS].map((suit) => rank + suit));

/** @param {string} why @returns {Verdict} */
export const unchecked = (why) => ({ state: "unchecked", why });

/** @param {string} why @returns {Verdict} */
const failed = (why) => ({ state: "failed", why });

/** @param {string} secret @param {string[]} cuts */
function shuffled(secret, cuts) {
  return NEW_DECK.map((card) => `${sha256(`${secret}:${cuts[0]}:${cuts[1]}:${card}`)} ${card}`)
    .sort()
    .map((line) => line.slice(-2));
}

/** @param {string[]} deck */
const withHandsSwapped = (deck) => [
  ...deck.slice(HAND_SIZE, 2 * HAND_SIZE),
  ...deck.slice(0, HAND_SIZE),
  ...deck.slice(2 * HAND_SIZE),
];

/**
 * In a shared deal, the shuffle's first ten cards go to each seat in turn, even to the dealer.
 * @type {(isSwapped: boolean, dealer: number, number: number) => Verdict}
 */
function sharedVerdict(isSwapped, dealer, number) {
  if (isSwapped !== (dealer === (number - 1) % 2)) {
    return failed(_("The cards that you were dealt are not those of the shuffled deck."));
  }
  const why = _(
    "Everyone gets these cards, so the deal takes no cuts, and the shuffle is the site’s alone. Every card you saw came from the deck that it had sealed.",
  );
  return { state: "shared", why };
}

/** @param {string[]} cards @param {Set<string>} held */
const same = (cards, held) => new Set(cards).size === held.size && cards.every((c) => held.has(c));

/**
 * Deal the deck as announced and move its cards as they were seen to move. This needs no rules.
 * @param {string[]} deck
 * @param {Notes} notes
 * @returns {string | null} the first thing seen that this deck can't account for
 */
function firstMismatch(deck, notes) {
  const stock = [...deck];
  const dealt = [new Set(stock.splice(0, HAND_SIZE)), new Set(stock.splice(0, HAND_SIZE))];
  const held = notes.dealers[0] === 1 ? dealt : dealt.reverse();
  const discards = stock.splice(0, 1);
  /** @param {number} moves */
  const differs = (moves) => moves in notes.held && !same(notes.held[moves], held[notes.seat]);

  if (differs(0)) return _("The cards that you were dealt are not those of the shuffled deck.");
  if (notes.upcard !== discards[0]) return _("The up-card is not that of the shuffled deck.");
  for (const [earlier, [seat, move]] of notes.history.entries()) {
    const [action, card] = move.split(" ");
    if (action === "draw") held[seat].add(stock.shift() ?? "");
    if (action === "take") held[seat].add(discards.pop() ?? "");
    if (card) {
      if (!held[seat].delete(card)) return _("A card was thrown that its player was never given.");
      discards.push(card);
    }
    if (differs(earlier + 1)) return _("A card in your hand did not come from the shuffled deck.");
  }
  if (notes.shownDown && !same(notes.shownDown, held[1 - notes.seat])) {
    return _("Your opponent showed cards that did not come from the shuffled deck.");
  }
  return null;
}

/**
 * Whatever can be checked is checked first, so that a gap in the notes never hides a fault.
 * @param {Api.Record} record
 * @param {number} number the hand's, from 1
 * @param {Notes | null} notes
 * @param {number} [seat] the player's
 * @returns {Verdict}
 */
export function checkDeal(record, number, notes, seat = notes?.seat) {
  const hand = record.hands[number - 1];
  if (!hand) return unchecked(_("The record of this hand has not been released yet."));
  const { secret, cuts } = hand;
  if (!secret || !cuts) return failed(_("The site did not reveal its secret and the cuts."));

  const commitments = [hand.commitment, ...(notes?.commitments ?? [])];
  if (commitments.some((commitment) => commitment !== sha256(secret))) {
    return failed(_("The secret is not the one that the site sealed before the deal."));
  }
  if (notes?.cutTaken && notes.cut !== cuts[notes.seat]) {
    return failed(_("The cut in the record is not the one that you made."));
  }
  if (notes?.againstHank && cuts[1 - notes.seat] !== "") {
    return failed(_("Hank cut the deck. He never may, for he is part of the site."));
  }
  // Without notes there is only the record's word for it, and the check ends as unchecked anyway.
  const isShared = notes ? notes.isShared : "first_hand_to" in hand;
  const order = shuffled(secret, cuts);
  const isSwapped = isShared && !hand.deck.startsWith(order[0]);
  const deck = isSwapped ? withHandsSwapped(order) : order;
  if (hand.deck !== deck.join(" ")) {
    return failed(_("The deck in the record is not the one that the secret and the cuts give."));
  }
  const isUncut = !isShared && seat !== undefined && !cuts[seat];
  /** @type {(why: string) => Verdict} */
  const unseen = (why) =>
    isUncut
      ? {
          state: "uncut",
          why: _(
            "No cut of yours had arrived by the deal, and this browser did not see the hand being played.",
          ),
        }
      : unchecked(why);
  if (!notes) return unseen(_("This browser has no notes on this hand."));
  if (new Set(number === 1 ? [record.dealer, ...notes.dealers] : notes.dealers).size > 1) {
    return failed(_("The dealer is not the one that was announced."));
  }
  if (!notes.upcard || !notes.dealers.length) {
    return unseen(_("This browser did not see the hand being played."));
  }
  const undone = (notes.undone ?? []).map((line) => ({ ...notes, ...line, shownDown: null }));
  const mismatch = [notes, ...undone].map((seen) => firstMismatch(deck, seen)).find(Boolean);
  if (mismatch) return failed(mismatch);
  if (isShared) return sharedVerdict(Boolean(isSwapped), notes.dealers[0], number);
  return verdictOnCuts(cuts, notes);
}

/** Once the cards are known to match. @type {(cuts: string[], notes: Notes) => Verdict} */
function verdictOnCuts(cuts, { seat, cut, againstHank, isOnOneDevice }) {
  if (!cuts[seat]) {
    const why = _(
      "The cards match, but this browser can’t vouch for the shuffle. It cuts the deck for you, and no cut had arrived by the deal.",
    );
    return { state: "uncut", why };
  }
  if (cut !== cuts[seat]) {
    return unchecked(
      _(
        "The cards match, but another device cut the deck for you, so this one can’t vouch for the shuffle.",
      ),
    );
  }
  if (!againstHank && !isOnOneDevice && !cuts[1 - seat]) {
    const why = _(
      "The site could not choose or change your cards. Your browser cut the deck for you after the shuffle was sealed. Your opponent’s cut had not arrived, but yours is enough.",
    );
    return { state: "one-cut", why };
  }
  return {
    state: "checked",
    why: _(
      "The site could not choose or change your cards. It sealed its shuffle, your browser then cut the deck for you, and every card you saw came from that deck.",
    ),
  };
}
