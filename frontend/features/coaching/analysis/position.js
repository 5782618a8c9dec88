/** A draft as an address, from an address, and as the server takes it. */

import { analysisAddress } from "../advice/address.js";
import { fromText, isCard } from "./typed-cards.js";
import { isOklahoma, presetRules, takenCard } from "./draft.js";

/** @import { Site } from "../../../net/types.js" */
/** @import { Draft } from "./draft.js" */
/** @import { TypedCards } from "./typed-cards.js" */

export const WHOLE_NUMBER = /^\d{1,9}$/;
/** @type {Record<string, boolean | null>} */
const LITERALS = { true: true, false: false, null: null };

/**
 * Its cards have yet to be read. Whatever is mangled stays as it is, to be named and mended.
 * @type {(search: string, site: Site) => Draft}
 */
export function draftFromAddress(search, site) {
  const query = new URLSearchParams(search);
  const text = (/** @type {string} */ name) => query.get(name) ?? "";
  const cards = (/** @type {string} */ name) => fromText(text(name));
  const [ownScore, ...theirScore] = text("scores").split(/[-–]/);
  const preset = text("rules").trim().toLowerCase();
  const usual = Object.entries(site.presets[preset] ?? site.presets[site.rules]);
  const house = usual
    .filter(([rule, value]) => rule !== "preset" && text(rule) && text(rule) !== String(value))
    .map(([rule]) => [rule, text(rule)]);
  return {
    question: "discard",
    cards: cards("cards"),
    top: cards("top"),
    dead: cards("dead"),
    theirs: cards("theirs"),
    taken: text("taken"),
    upcard: cards("upcard"),
    stock: text("stock"),
    ownScore,
    theirScore: theirScore.join("-"),
    preset,
    house: Object.fromEntries(house),
  };
}

/** @type {(draft: Draft, site: Site) => string} */
export function addressOf(draft, site) {
  /** Only cards can be run together, and read again. @param {TypedCards} typed */
  const packed = ({ text, words, isRead }) =>
    isRead ? words.join(words.every(isCard) ? "" : " ") : text;
  return analysisAddress({
    cards: [packed(draft.cards)],
    top: packed(draft.top),
    dead: [packed(draft.dead)],
    theirs: [packed(draft.theirs)],
    taken: takenCard(draft),
    upcard: isOklahoma(draft, site) ? packed(draft.upcard) : null,
    stock: draft.stock.trim(),
    scores: scoresOf(draft),
    rules: rulesOf(draft, site),
  });
}

/** The body for POST /api/analysis. @type {(draft: Draft, site: Site) => object} */
export function requestOf(draft, site) {
  const cards = (/** @type {TypedCards} */ { words }) => words.join(" ");
  return {
    cards: cards(draft.cards),
    top: cards(draft.top),
    dead: cards(draft.dead),
    theirs: cards(draft.theirs),
    taken: takenCard(draft),
    upcard: isOklahoma(draft, site) ? cards(draft.upcard) : "",
    stock: draft.stock.trim() ? Number(draft.stock) : null,
    scores: scoresOf(draft)?.map(Number),
    rules: rulesOf(draft, site),
  };
}

/** One score alone means that the other is 0. @param {Draft} draft */
export function scoresOf({ ownScore, theirScore }) {
  const scores = [ownScore.trim(), theirScore.trim()];
  return scores.some(Boolean) ? scores.map((score) => score || "0") : null;
}

/** @type {(draft: Draft, site: Site) => Record<string, unknown>} */
export function rulesOf(draft, site) {
  const usual = presetRules(draft, site);
  const house = Object.entries(draft.house)
    .map(([rule, text]) => [rule, text.trim()])
    .filter(([rule, text]) => text && text !== String(usual[rule]))
    .map(([rule, text]) => [rule, ruleValue(text)]);
  return { preset: draft.preset || undefined, ...Object.fromEntries(house) };
}

/** @param {string} text */
function ruleValue(text) {
  if (WHOLE_NUMBER.test(text)) return Number(text);
  const word = text.toLowerCase();
  return Object.hasOwn(LITERALS, word) ? LITERALS[word] : word;
}
