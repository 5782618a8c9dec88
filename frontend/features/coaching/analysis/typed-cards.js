/** What a field of cards holds. The server reads whatever is typed, so that there is one parser. */

import { rankIndex, RANKS, SUITS } from "../../../lib/cards.js";
import { get } from "../../../net/api.js";

/**
 * @typedef {object} TypedCards
 * @property {string} text as the field shows it
 * @property {string[]} words each card in the notation, and whatever is no card as it was typed
 * @property {boolean} isRead false while `words` are still those of an earlier text
 */

/** @param {string} word */
export const isCard = (word) =>
  word.length === 2 && RANKS.includes(word[0]) && SUITS.includes(word[1]);

/** @type {(typed: TypedCards) => Api.Card[]} */
export const cardsIn = ({ words }) => words.filter(isCard);

/** Each rank is written as on its card. @type {(words: string[]) => TypedCards} */
export const fromWords = (words) => ({
  text: words.map((word) => (isCard(word) ? rankIndex(word[0]) + word[1] : word)).join(" "),
  words,
  isRead: true,
});

/** @type {(text: string, before?: TypedCards) => TypedCards} */
export const fromText = (text, before) =>
  text.trim()
    ? { text, words: before?.words ?? [], isRead: false }
    : { text, words: [], isRead: true };

/** @type {(texts: string[]) => Promise<TypedCards[]>} */
export async function read(texts) {
  const query = new URLSearchParams(texts.map((text) => ["text", text]));
  const words = texts.some(Boolean) ? (await get(`/cards?${query}`)).words : [];
  return texts.map((text, place) => ({ text, words: words[place] ?? [], isRead: true }));
}
