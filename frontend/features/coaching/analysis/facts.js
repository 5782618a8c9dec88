/** What an answer rests on besides the hand, as a list of names and values. */

import { pretty, withCards } from "../../../lib/cards.js";
import { definitions } from "../../../lib/html.js";
import { _ } from "../../../lib/i18n.js";
import { houseRulesInFull, needsUpcard, RULE_NAMES, rulesInBrief } from "../../../lib/terms.js";
import { smallCards } from "../advice/comparison.js";
import { threeScores } from "../advice/standing.js";
import { takenCard } from "./draft.js";
import { fullRules, scoresOf } from "./position.js";
import { cardsIn } from "./typed-cards.js";

/** @import { Draft } from "./draft.js" */

/** Those with no value are left out. @param {unknown[][]} facts */
const listed = (facts) =>
  definitions(
    facts.filter(([, value]) => value || value === 0),
    "facts",
  );

/** @param {Api.Card | null | undefined} card */
const oneCard = (card) => card && withCards(pretty(card));

/** @param {Api.Card[]} cards */
const someCards = (cards) => cards.length > 0 && smallCards(cards);

/** The view is from seat 0. @type {(view: Api.View, site: Api.Site) => unknown} */
export function viewFacts(view, site) {
  const { games, rules, seat } = view;
  const wasTaken = view.history.at(-1)?.[1] === "take";
  const won = games?.map((game) => ({ ...game, scores: game.hands_won }));
  return listed([
    [wasTaken ? _("Card just taken from the discards") : _("Card just drawn"), oneCard(view.drawn)],
    [_("Cards in the stock"), view.stock],
    [_("In the discard pile"), someCards(view.discards)],
    [_("First up-card"), oneCard(view.upcard)],
    [_("Dealt by"), view.dealer === seat ? _("You") : _("Opponent")],
    [_("Score, yours first"), games ? threeScores(games, seat) : view.scores.join("–")],
    [_("Hands won"), won ? threeScores(won, seat) : view.hands_won.join("–")],
    ...rulesFacts(rules, site),
    [_("Knock limit in this hand"), rules.oklahoma && view.knock_limit],
    [_("Doubled"), view.doubled && _("Yes")],
  ]);
}

/** @type {(draft: Draft, site: Api.Site) => unknown} */
export const typedFacts = (draft, site) =>
  listed([
    [_("Card just taken from the discards"), oneCard(takenCard(draft))],
    [_("Cards in the stock"), draft.stock.trim()],
    [_("Top discard"), oneCard(cardsIn(draft.top)[0])],
    [_("Other discards"), someCards(cardsIn(draft.dead))],
    [_("Cards that your opponent took and kept"), someCards(cardsIn(draft.theirs))],
    [_("First up-card"), needsUpcard(fullRules(draft, site)) && oneCard(cardsIn(draft.upcard)[0])],
    [_("Score, yours first"), scoresOf(draft)?.join("–")],
    ...rulesFacts(fullRules(draft, site), site),
  ]);

/**
 * Those that bear most on a move are listed even where they are the preset's.
 * @type {(rules: Api.Rules, site: Api.Site) => unknown[][]}
 */
function rulesFacts(rules, { presets }) {
  const always = /** @type {const} */ (["knock_limit", "gin_bonus", "undercut_bonus"]);
  const named = always.map((rule) => [RULE_NAMES[rule], rules[rule]]);
  const each = Object.fromEntries([...named, ...houseRulesInFull(rules, presets)]);
  return [[_("Rules"), rulesInBrief(rules, presets)], ...Object.entries(each)];
}
