/** Naming and drawing cards. The page must include templates/cards.svg and styles/cards.css. */

import { html, nothing } from "./html.js";
import { _, pgettext } from "./i18n.js";

export const RANKS = "A23456789TJQK";
export const SUITS = "cdhs";

const GLYPHS = "♣♦♥♠";
/** @type {Record<string, string>} */
const RANK_NAMES = {
  A: pgettext("rank", "ace"),
  T: "10",
  J: pgettext("rank", "jack"),
  Q: pgettext("rank", "queen"),
  K: pgettext("rank", "king"),
};
/** @type {Record<string, (rank: string) => string>} */
const NAME_BY_SUIT = {
  // Translators: a card's name, for screen readers. {rank} is a number, or a word such as "queen".
  c: (rank) => _("{rank} of clubs", { rank }),
  d: (rank) => _("{rank} of diamonds", { rank }),
  h: (rank) => _("{rank} of hearts", { rank }),
  s: (rank) => _("{rank} of spades", { rank }),
};
/** @type {Record<string, string>} */
const INDICES = {
  A: pgettext("card index", "A"),
  T: "10",
  J: pgettext("card index", "J"),
  Q: pgettext("card index", "Q"),
  K: pgettext("card index", "K"),
};
// A translation may name a card by its language's letter, or keep the English one.
const MENTION = new RegExp(`((?:${Object.values(INDICES).join("|")}|[2-9AJQK])[${GLYPHS}])`);

/** What stands in the corner of a card: "10", or "D" for a French queen. @param {string} rank */
export const rankIndex = (rank) => INDICES[rank] ?? rank;

/** The rank in the notation. @param {string} index */
const rankWithIndex = (index) =>
  Object.keys(INDICES).find((rank) => INDICES[rank] === index) ?? index;

/** "queen of spades" @param {Api.Card} card */
export const cardName = ([rank, suit]) => NAME_BY_SUIT[suit](RANK_NAMES[rank] ?? rank);

/** "10♥", for a sentence that goes through `withCards` or `aloud`. @param {Api.Card} card */
export const pretty = ([rank, suit]) => rankIndex(rank) + GLYPHS[SUITS.indexOf(suit)];

/**
 * A card, face up.
 * @param {Api.Card} card
 * @param {{ silent?: boolean }} [options] silent: whatever holds the card names it
 */
export const cardFace = (card, { silent = false } = {}) =>
  html`<svg
    class="card suit-${card[1]}"
    viewBox="0 0 100 140"
    preserveAspectRatio="xMinYMin slice"
    data-card=${card}
    role=${silent ? nothing : "img"}
    aria-label=${silent ? nothing : cardName(card)}
    aria-hidden=${silent ? "true" : nothing}
  >
    <use class="standard" href="#face-${card}" />
    <use class="large" href="#large-${card[0]}" />
    <use class="large" href="#large-${card[1]}" />
  </svg>`;

export const cardBack = () => html`<span class="card back"></span>`;

/** Cards side by side, overlapping. @param {Api.Card[]} cards */
export const fan = (cards) => html`<span class="fan">${cards.map((card) => cardFace(card))}</span>`;

/** A sentence with each "9♣" drawn, since fonts turn suits into emoji. @param {string} text */
export const withCards = (text) =>
  text.split(MENTION).map((part, place) => (place % 2 ? chip(part) : part));

/** A sentence with each "9♣" spelled out, for a screen reader. @param {string} text */
export const aloud = (text) =>
  text.replace(new RegExp(MENTION, "g"), (mention) => cardName(mentioned(mention)));

/** @param {string} mention */
const mentioned = (mention) =>
  rankWithIndex(mention.slice(0, -1)) + SUITS[GLYPHS.indexOf(mention.slice(-1))];

/** Written without spaces, which would end up in the sentence. @param {string} mention */
// prettier-ignore
function chip(mention) {
  const card = mentioned(mention);
  const pip = html`<svg class="pip" viewBox="-50 -50 100 100" aria-hidden="true"
    ><use href="#pip-${card[1]}" /></svg>`;
  return html`<span class="named suit-${card[1]}" translate="no" role="img" aria-label=${cardName(card)}
    >${rankIndex(card[0])}${pip}</span>`;
}
