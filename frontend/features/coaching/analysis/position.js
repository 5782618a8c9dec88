/** A draft as an address, from an address and as the server takes it; and what is wrong with it. */

import { _ } from "../../../lib/i18n.js";
import { inFull, needsUpcard, RULE_CHOICES, RULE_NAMES } from "../../../lib/terms.js";
import { analysisAddress } from "../advice/address.js";
import { presetRules, takenCard } from "./draft.js";
import { fromText, isCard } from "./typed-cards.js";

/** @import { Draft } from "./draft.js" */
/** @import { TypedCards } from "./typed-cards.js" */

const WHOLE_NUMBER = /^\d{1,9}$/;
/** @type {Record<string, boolean | null>} */
const LITERALS = { true: true, false: false, null: null };

/**
 * Its cards have yet to be read. Whatever is mangled stays as it is, to be named and mended.
 * @type {(search: string, site: Api.Site) => Draft}
 */
export function draftFromAddress(search, site) {
  const query = new URLSearchParams(search);
  const text = (/** @type {string} */ name) => query.get(name) ?? "";
  const cards = (/** @type {string} */ name) => fromText(text(name));
  const [ownScore, ...theirScore] = text("scores").split(/[-–]/);
  const preset = text("rules").trim().toLowerCase();
  const usual = Object.entries(site.presets[preset] ?? inFull(site));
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

/** @type {(draft: Draft, site: Api.Site) => string} */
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
    upcard: needsUpcard(fullRules(draft, site)) ? packed(draft.upcard) : null,
    stock: draft.stock.trim(),
    scores: scoresOf(draft),
    rules: rulesOf(draft, site),
  });
}

/** The body for POST /api/analysis. @type {(draft: Draft, site: Api.Site) => object} */
export function requestOf(draft, site) {
  const cards = (/** @type {TypedCards} */ { words }) => words.join(" ");
  return {
    cards: cards(draft.cards),
    top: cards(draft.top),
    dead: cards(draft.dead),
    theirs: cards(draft.theirs),
    taken: takenCard(draft),
    upcard: needsUpcard(fullRules(draft, site)) ? cards(draft.upcard) : "",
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

/** @type {(draft: Draft, site: Api.Site) => Record<string, unknown>} */
function rulesOf(draft, site) {
  const usual = presetRules(draft, site);
  const house = Object.entries(draft.house)
    .map(([rule, text]) => [rule, text.trim()])
    .filter(([rule, text]) => text && text !== String(usual[rule]))
    .map(([rule, text]) => [rule, ruleValue(text)]);
  return { preset: draft.preset || undefined, ...Object.fromEntries(house) };
}

/** @type {(draft: Draft, site: Api.Site) => Api.Rules} */
export const fullRules = (draft, site) => inFull(site, rulesOf(draft, site));

/** @param {string} text */
export function ruleValue(text) {
  if (WHOLE_NUMBER.test(text)) return Number(text);
  const word = text.toLowerCase();
  return Object.hasOwn(LITERALS, word) ? LITERALS[word] : word;
}

/** @type {Record<string, string>} */
export const RULE_LABELS = { ...RULE_NAMES, preset: _("Rules"), target: _("Points to win") };

/** The first, or "". The server would name the fields as its API does. @type {(draft: Draft, site: Api.Site) => string} */
export function problemWith(draft, site) {
  const stock = draft.stock.trim();
  if (stock && !WHOLE_NUMBER.test(stock)) {
    return _("The stock is a number of cards, not “{text}”.", { text: stock });
  }
  const score = scoresOf(draft)?.find((text) => !WHOLE_NUMBER.test(text));
  if (score) return _("A score is a number from 0 up, not “{text}”.", { text: score });
  const rules = Object.entries(rulesOf(draft, site));
  return rules.map(([rule, value]) => ruleProblem(rule, value, site)).find(Boolean) ?? "";
}

/** @type {(rule: string, value: unknown, site: Api.Site) => string} */
function ruleProblem(rule, value, site) {
  const values = { rule: RULE_LABELS[rule], text: String(value) };
  if (rule in site.ranges) {
    const [low, high] = site.ranges[rule];
    const isInRange = typeof value === "number" && value >= low && value <= high;
    if (isInRange || (rule === "big_gin_bonus" && value === null)) return "";
    return _("“{rule}” is a whole number from {low} to {high}, not “{text}”.", {
      ...values,
      low,
      high,
    });
  }
  /** @type {Record<string, readonly unknown[]>} */
  const choices = {
    ...Object.fromEntries(RULE_CHOICES),
    preset: [undefined, ...Object.keys(site.presets)],
    spades_double: [true, false, null],
  };
  return (choices[rule] ?? [true, false]).includes(value)
    ? ""
    : _("The link sets “{rule}” to “{text}”, which isn’t one of its choices.", values);
}
