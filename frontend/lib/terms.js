/** A table's terms, in brief and in full. */

import { _, ngettext, pgettext } from "./i18n.js";
import { named, presetName } from "./labels.js";

/**
 * A preview has these keys, and a public table has the first two.
 * @typedef {object} Terms
 * @property {Api.Rules} rules
 * @property {number | null} move_seconds
 * @property {boolean} [rated]
 * @property {boolean} [ranked]
 * @property {boolean} [private]
 * @property {boolean} [watchable]
 */
/** @typedef {Exclude<keyof Api.Rules, "preset" | "target">} HouseRule */

export const HOUR = 3600;
export const DAY = 24 * HOUR;
const PRESETS = ["standard", "classic", "oklahoma", "hollywood", "straight"];
/** Seconds a move. */
const CLOCKS = [null, 15, 30, 60, 120, 300, DAY, 3 * DAY, 7 * DAY];

/** @param {number | null | undefined} seconds */
export const isSlowClock = (seconds) => (seconds ?? 0) > HOUR;

/** @type {Record<HouseRule, string>} */
export const RULE_NAMES = {
  knock_limit: _("Knock limit"),
  gin_bonus: _("Gin bonus"),
  big_gin_bonus: _("Big gin bonus"),
  undercut_bonus: _("Undercut bonus"),
  game_bonus: _("Game bonus"),
  shutout_bonus: _("Shutout bonus"),
  line_bonus: _("Line bonus"),
  next_dealer: _("Next dealer"),
  winner: _("Game goes to"),
  oklahoma: _("Up-card sets the limit (Oklahoma)"),
  spades_double: _("Spades double"),
  shutout_doubles: _("A shutout doubles"),
  hollywood: _("Hollywood scoring"),
  look_back: _("Looking back at discards"),
};

/** The rules whose value is a word, with the words that each takes. */
export const RULE_CHOICES = /** @type {const} */ ([
  ["next_dealer", ["alternate", "loser", "winner"]],
  ["winner", ["first", "total"]],
]);

/** The words for each value of a rule that is not a number. @type {Record<string, string>} */
const VALUE_NAMES = {
  alternate: _("Take turns"),
  loser: _("The loser"),
  winner: _("The winner"),
  first: _("First to the target"),
  total: _("Higher total"),
  true: _("Yes"),
  false: _("No"),
  null: _("No big gin"),
};

/** @param {Api.Rules[HouseRule]} value */
export const valueName = (value) => VALUE_NAMES[String(value)] ?? String(value);

/** @param {number} points */
export const lengthName = (points) => ngettext("{count} point", "{count} points", points);

/** @param {number | null} seconds */
const clockName = (seconds) => (seconds === null ? _("No clock") : clockInBrief(seconds));

export const clockOptions = () => named(CLOCKS, clockName);

/** Those that are always offered, and these too. @param {string[]} more */
export const presetOptions = (...more) => named([...new Set([...PRESETS, ...more])], presetName);

/** @typedef {Pick<Api.Site, "presets" | "rules" | "house_rules">} SiteRules */

/**
 * The same rules on any site: a choice that names no preset goes on top of this site's own.
 * @type {(site: SiteRules, chosen: Partial<Api.Rules>) => Partial<Api.Rules> & { preset: string }}
 */
export const withPreset = (site, { preset, ...house }) =>
  preset ? { preset, ...house } : { preset: site.rules, ...site.house_rules, ...house };

/** @type {(site: SiteRules, chosen?: Partial<Api.Rules>) => Api.Rules} */
export function inFull(site, chosen = {}) {
  const rules = withPreset(site, chosen);
  return { ...site.presets[rules.preset], ...rules };
}

/** @type {(one: Api.Rules, other: Record<string, unknown>) => boolean} */
export const areSameRules = (one, other) =>
  Object.entries(one).every(([rule, value]) => value === other[rule]);

/**
 * The options of a field for the preset, and the one that is chosen. "" stands for the site's own
 * rules, if they are more than a preset.
 * @type {(site: SiteRules, preset?: string) => [[string, string][], string]}
 */
export function presetChoice(site, preset) {
  const options = presetOptions(site.rules, preset || site.rules);
  if (!Object.keys(site.house_rules).length) return [options, preset || site.rules];
  return [[["", _("This site’s rules")], ...options], preset ?? ""];
}

/**
 * A form must show this before the server has seen its rules. No other script knows what null means.
 * @param {Api.Rules} rules
 */
export const spadesDouble = (rules) => (rules.spades_double ?? rules.oklahoma) === true;

/** Whether a form should ask for the first up-card. @param {Api.Rules} rules */
export const needsUpcard = (rules) => rules.oklahoma === true || spadesDouble(rules);

/**
 * The rules that differ from their preset's. `spades_double` does only if setting it changes anything.
 * @type {(rules: Api.Rules, presets: Record<string, Api.Rules>) => HouseRule[]}
 */
export const houseRules = (rules, presets) =>
  /** @type {HouseRule[]} */ (Object.keys(RULE_NAMES)).filter((rule) =>
    rule === "spades_double"
      ? spadesDouble(rules) !== spadesDouble({ ...rules, [rule]: null })
      : rules[rule] !== presets[rules.preset][rule],
  );

/** The presets that are the standard rules with one change, and that rule. @type {Record<string, HouseRule>} */
export const DEFINING_RULES = { hollywood: "hollywood", straight: "knock_limit" };

/**
 * Such a preset is the standard one again if a house rule undoes its change.
 * @type {(rules: Api.Rules, presets: Record<string, Api.Rules>) => Api.Rules}
 */
export function trulyNamed(rules, presets) {
  const rule = DEFINING_RULES[rules.preset];
  return rule && rules[rule] !== presets[rules.preset][rule]
    ? { ...rules, preset: "standard" }
    : rules;
}

/** Each house rule's name and value. @type {(rules: Api.Rules, presets: Record<string, Api.Rules>) => string[][]} */
export const houseRulesInFull = (rules, presets) =>
  houseRules(trulyNamed(rules, presets), presets).map((rule) => [
    RULE_NAMES[rule],
    valueName(rules[rule]),
  ]);

/** @type {(table: Api.Table) => Terms} */
export const termsOf = ({ view, setup, rated }) => ({
  rules: view.rules,
  move_seconds: setup.move_seconds,
  rated,
  ranked: setup.ranked,
  private: setup.private,
  watchable: setup.watchable,
});

/**
 * The name and value of each term that applies. A game is said to be unrated only if it is ranked.
 * @type {(terms: Terms, presets: Record<string, Api.Rules>) => string[][]}
 */
export function termsInFull({ rules, move_seconds: seconds, rated = false, ...table }, presets) {
  const rating = [pgettext("whether a game changes ratings", "Changes ratings"), valueName(rated)];
  return [
    [_("Rules"), presetName(trulyNamed(rules, presets).preset)],
    ...houseRulesInFull(rules, presets),
    [_("Game length"), lengthName(rules.target)],
    ...(seconds ? [[_("Clock"), clockInBrief(seconds)]] : []),
    ...(rated || table.ranked ? [rating] : []),
    ...(table.private && table.watchable ? [[_("Others may watch"), valueName(true)]] : []),
  ];
}

/** @type {(rules: Api.Rules, presets: Record<string, Api.Rules>) => string} */
export function rulesInBrief(rules, presets) {
  const shown = trulyNamed(rules, presets);
  const house = houseRules(shown, presets);
  const values = { preset: presetName(shown.preset), target: rules.target };
  // Translators: "Oklahoma Hollywood": those rules, with Hollywood's scoring.
  if (house.includes("hollywood")) values.preset = _("{preset} Hollywood", values);
  const hasHouseRules = house.some((rule) => rule !== "hollywood");
  if (hasHouseRules) return _("{preset} with house rules to {target}", values);
  // Translators: "Standard to 100": the name of the rules, and the score that ends the game.
  return _("{preset} to {target}", values);
}

/** @param {number} seconds */
export function clockInBrief(seconds) {
  if (seconds % DAY === 0) {
    return ngettext("{count} day a move", "{count} days a move", seconds / DAY);
  }
  if (seconds % HOUR === 0) {
    return ngettext("{count} hour a move", "{count} hours a move", seconds / HOUR);
  }
  return seconds > 60 && seconds % 60 === 0
    ? ngettext("{count} min a move", "{count} min a move", seconds / 60)
    : ngettext("{count} s a move", "{count} s a move", seconds);
}

/** @type {(rules: Api.Rules, seconds: number | null, presets: Record<string, Api.Rules>) => string} */
export function tableTerms(rules, seconds, presets) {
  const brief = rulesInBrief(rules, presets);
  // Translators: "Standard to 100.", as a sentence.
  if (!seconds) return _("{rules}.", { rules: brief });
  // Translators: "Standard to 100, 60 s a move."
  return _("{rules}, {clock}.", { rules: brief, clock: clockInBrief(seconds) });
}
