/** The position as it is being entered. Every field keeps its text, so that nothing typed is ever lost. */

import { inFull } from "../../../lib/terms.js";
import { cardsIn, fromWords, isCard } from "./typed-cards.js";

/** @import { TypedCards } from "./typed-cards.js" */

/** @typedef {"cards" | "top" | "dead" | "theirs" | "upcard"} CardField */
/**
 * @typedef {object} Draft
 * @property {"discard" | "draw"} question what to throw from eleven, or whether to take `top`
 * @property {TypedCards} cards
 * @property {TypedCards} top
 * @property {TypedCards} dead
 * @property {TypedCards} theirs
 * @property {string} taken
 * @property {TypedCards} upcard
 * @property {string} stock
 * @property {string} ownScore
 * @property {string} theirScore
 * @property {string} preset empty for the site's own
 * @property {Record<string, string>} house the rules that were set on top of the preset
 */

export const HAND_SIZE = 10;
/** The fields that no card can be in two of. */
const PLACES = /** @type {const} */ (["cards", "top", "dead", "theirs"]);
export const CARD_FIELDS = /** @type {const} */ ([...PLACES, "upcard"]);

/** The fields whose text the server has yet to read. @param {Draft} draft */
export const unreadFields = (draft) => CARD_FIELDS.filter((field) => !draft[field].isRead);

/** How many cards the question needs in the hand. @param {Draft} draft */
export const handSize = ({ question }) => (question === "discard" ? HAND_SIZE + 1 : HAND_SIZE);

/** Whether there is enough to ask about, without being told to. @param {Draft} draft */
export const isComplete = (draft) =>
  draft.cards.words.length === handSize(draft) &&
  (draft.question === "discard" || draft.top.words.length > 0) &&
  !isMangled(draft);

/** Whether there are too many cards, or a word that is no card. @param {Draft} draft */
export const isMangled = (draft) =>
  draft.cards.words.length > HAND_SIZE + 1 ||
  !PLACES.every((place) => draft[place].words.every(isCard));

/** The card just taken, if it still can have been. @param {Draft} draft */
export function takenCard({ question, cards, taken }) {
  return question === "discard" && cardsIn(cards).includes(taken) ? taken : "";
}

/**
 * The preset's rules or the site's, or none if the address named no real preset.
 * @type {(draft: Draft, site: Api.Site) => Record<string, unknown>}
 */
export const presetRules = ({ preset }, site) =>
  preset ? (site.presets[preset] ?? {}) : inFull(site);

/** Typed cards settle the question by their number. @type {(draft: Draft) => Draft} */
export function withQuestionSettled(draft) {
  const held = draft.cards.words.length;
  if (held > HAND_SIZE) return { ...draft, question: "discard" };
  return held === HAND_SIZE && draft.top.words.length ? { ...draft, question: "draw" } : draft;
}

/**
 * Going back to before the draw, the eleventh card becomes the top discard.
 * @type {(draft: Draft, question: Draft["question"]) => Draft}
 */
export function withQuestion(draft, question) {
  const held = cardsIn(draft.cards);
  if (question === "discard" || held.length <= HAND_SIZE) return { ...draft, question };
  const card = takenCard(draft) || held[held.length - 1];
  const dead = fromWords([...draft.dead.words, ...draft.top.words]);
  return { ...toggled({ ...draft, dead }, "top", card), question, taken: "" };
}

/**
 * A tap on the main picker, which fills the hand and then, for a draw, the top discard.
 * @type {(draft: Draft, card: Api.Card) => Draft | null} null if there is no room for the card
 */
export function tapped(draft, card) {
  const held = cardsIn(draft.cards);
  const isTop = cardsIn(draft.top).includes(card);
  if (held.includes(card)) return toggled(draft, "cards", card);
  if (draft.question === "draw" && (isTop || held.length >= HAND_SIZE)) {
    return toggled(draft, "top", card);
  }
  if (held.length >= handSize(draft)) return null;
  const wasTaken = isTop && held.length === HAND_SIZE;
  return { ...toggled(draft, "cards", card), taken: wasTaken ? card : takenCard(draft) };
}

/**
 * Put a card in a field, from wherever it was, or take it out.
 * @type {(draft: Draft, field: CardField, card: Api.Card) => Draft}
 */
export function toggled(draft, field, card) {
  const words = draft[field].words;
  const next = { ...draft };
  // The first up-card may since have gone anywhere.
  for (const place of field === "upcard" ? [field] : PLACES) {
    const there = draft[place].words;
    if (there.includes(card)) next[place] = fromWords(there.filter((word) => word !== card));
  }
  if (words.includes(card)) return next;
  const holdsOne = field === "top" || field === "upcard";
  return { ...next, [field]: fromWords(holdsOne ? [card] : [...words, card]) };
}
