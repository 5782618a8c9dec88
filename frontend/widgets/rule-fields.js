/** The fields for choosing rules: a preset, a length, and house rules on top. */

import { html, nothing } from "../lib/html.js";
import { _, pgettext } from "../lib/i18n.js";
import { named } from "../lib/labels.js";
import {
  DEFINING_RULES,
  houseRules,
  inFull,
  lengthName,
  presetChoice,
  RULE_CHOICES,
  RULE_NAMES,
  spadesDouble,
  trulyNamed,
  valueName,
  withPreset,
} from "../lib/terms.js";
import { choice, toggle } from "./fields.js";

/** @import { HouseRule } from "../lib/terms.js" */

/** @typedef {Partial<Api.Rules>} Chosen what the API takes as "rules"; empty for the site's own */
/** @typedef {Pick<Api.Site, "presets" | "ranges" | "rules" | "house_rules">} Offered */

/**
 * @typedef {object} Draft
 * @property {Offered} site
 * @property {Chosen} chosen
 * @property {(chosen: Chosen) => void} change
 * @property {(problem: string | null) => void} report why a number is refused, or null once it is right
 */

const LENGTHS = [50, 100, 150, 250];

/** Each heading with its rules, and what each of those does. @type {[string, [HouseRule, string][]][]} */
const GROUPS = [
  [
    _("Playing a hand"),
    [
      [
        "knock_limit",
        _("The most deadwood with which you may knock, or go down. 0 means gin only."),
      ],
      [
        "oklahoma",
        _("The first up-card’s value caps that hand’s knock limit. An ace means gin only."),
      ],
      ["next_dealer", _("Who deals after a hand has been won.")],
      ["look_back", _("Players may look through all of the hand’s discards.")],
    ],
  ],
  [
    _("Scoring a hand"),
    [
      ["gin_bonus", _("For going gin: a knock with no deadwood.")],
      ["big_gin_bonus", _("For melding all eleven cards. Leave it empty to play without big gin.")],
      [
        "undercut_bonus",
        _("For an undercut, or underknock: having no more deadwood than the knocker."),
      ],
      ["spades_double", _("A hand scores double if its first up-card is a spade.")],
    ],
  ],
  [
    _("Scoring the game"),
    [
      ["game_bonus", _("For reaching the score that ends the game.")],
      [
        "line_bonus",
        _("Also called the box bonus. It is added at the end for each hand that you won."),
      ],
      [
        "shutout_bonus",
        _("For a shutout, or skunk: a game in which the other player wins no hand."),
      ],
      ["shutout_doubles", _("In a shutout, the points from the hands count twice.")],
      ["winner", _("Who wins if the bonuses put the other player ahead.")],
      ["hollywood", _("The hands are scored on three games at once.")],
    ],
  ],
];

export { inFull };

/** Those that were chosen, and not the site's. @type {(site: Offered, chosen: Chosen) => ReturnType<typeof houseRules>} */
export function houseRulesIn(site, chosen) {
  const base = inFull(site, { preset: chosen.preset });
  return houseRules(inFull(site, chosen), { [base.preset]: base }).filter((rule) => rule in chosen);
}

/** A length that was never chosen goes with the preset. @type {(chosen: Chosen) => Chosen} */
export const withoutHouseRules = ({ preset, target }) => ({
  ...(preset && { preset }),
  ...(target && { target }),
});

/** The house rules stay when the preset changes, but for one that would undo it. @param {Draft} draft */
export function presetField({ site, chosen, change }) {
  return choice(_("Rules"), ...presetChoice(site, chosen.preset), (preset) => {
    if (!preset) return change({});
    const kept = houseRulesIn(site, chosen)
      .filter((rule) => rule !== DEFINING_RULES[preset])
      .map((rule) => [rule, chosen[rule]]);
    change({ ...withoutHouseRules({ ...chosen, preset }), ...Object.fromEntries(kept) });
  });
}

/** The usual lengths, and "Other…", which uncovers a field for any. @param {Draft} draft */
export function lengthField(draft) {
  const { target } = inFull(draft.site, draft.chosen);
  /** @type {[number | null, string][]} */
  const options = named([...new Set([...LENGTHS, target])], lengthName);
  options.push([null, pgettext("game length", "Other…")]);

  /** @type {(length: number | null, select: HTMLElement) => void} */
  function choose(length, select) {
    const other = /** @type {HTMLElement} */ (select.parentElement?.nextElementSibling);
    const input = /** @type {HTMLInputElement} */ (other.querySelector("input"));
    other.hidden = length !== null;
    // A wrong number that stayed behind would stop the form from being sent.
    input.value = String(length ?? target);
    draft.report(null);
    if (length !== null) return setter(draft, "target")(length);
    input.focus();
    input.select();
  }

  return html`${choice(_("Game length"), options, target, choose)}
    <div hidden>${numberField(draft, "target", _("Length in points"))}</div>`;
}

/**
 * @param {Draft} draft
 * @param {(keyof Api.Rules)[]} [without] those that mean nothing to this page
 */
export function houseRuleFields(draft, without = []) {
  /** @param {[HouseRule, string]} explained */
  const field = ([rule, about]) =>
    html`<div class="rule">
      ${ruleField(draft, rule, `about-${rule}`)} <small id="about-${rule}">${about}</small>
    </div>`;
  /** @param {(typeof GROUPS)[number]} group */
  const fieldset = ([heading, rules]) =>
    html`<fieldset>
      <legend>${heading}</legend>
      ${rules.filter(([rule]) => !without.includes(rule)).map(field)}
    </fieldset>`;
  return html`<div class="house-rules">${GROUPS.map(fieldset)}</div>`;
}

/** A number, a choice of words, or a switch. @type {(draft: Draft, rule: HouseRule, aboutId: string) => unknown} */
function ruleField(draft, rule, aboutId) {
  const [label, change] = [RULE_NAMES[rule], setter(draft, rule)];
  if (rule in draft.site.ranges) return numberField(draft, rule, label, aboutId);
  const rules = inFull(draft.site, draft.chosen);
  const words = RULE_CHOICES.find(([each]) => each === rule)?.[1];
  return words
    ? choice(label, named([...words], valueName), rules[rule], change, aboutId)
    : toggle(label, Boolean(rules[rule] ?? spadesDouble(rules)), change, aboutId);
}

/** @type {(draft: Draft, rule: keyof Api.Rules) => (value: unknown) => void} */
const setter =
  ({ site, chosen, change }, rule) =>
  (value) => {
    const changed = { ...chosen, [rule]: value };
    const rules = inFull(site, changed);
    const { preset } = trulyNamed(rules, site.presets);
    change(preset === rules.preset ? changed : { ...withPreset(site, changed), preset });
  };

/** @type {(draft: Draft, rule: keyof Api.Rules, label: string, aboutId?: string) => unknown} */
function numberField(draft, rule, label, aboutId) {
  const [low, high] = draft.site.ranges[rule];
  const values = { field: label, low, high };
  const problem = _("{field} must be a whole number from {low} to {high}.", values);
  const mayBeEmpty = rule === "big_gin_bonus";
  /** @param {{ target: HTMLInputElement }} event */
  function changed({ target }) {
    if (target.checkValidity()) setter(draft, rule)(target.value ? target.valueAsNumber : null);
  }
  // Cleared while typing: on leaving the field, it would move the button that is being pressed.
  /** @param {{ target: HTMLInputElement }} event */
  const typed = ({ target }) => target.validity.valid && draft.report(null);
  return html`<label class="field">
    <span>${label}</span>
    <input
      type="number"
      inputmode="numeric"
      aria-describedby=${aboutId ?? nothing}
      min=${low}
      max=${high}
      placeholder=${mayBeEmpty ? valueName(null) : nothing}
      ?required=${!mayBeEmpty}
      .value=${String(inFull(draft.site, draft.chosen)[rule] ?? "")}
      @input=${typed}
      @change=${changed}
      @invalid=${() => draft.report(problem)}
    />
  </label>`;
}
