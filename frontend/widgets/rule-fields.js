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

/** @typedef {Partial<Api.Rules>} Chosen what the API takes as "rules"; empty for the site's own */
/** @typedef {Pick<Api.Site, "presets" | "ranges" | "rules" | "house_rules">} Offered */

/**
 * @typedef {object} Draft
 * @property {Offered} site
 * @property {Chosen} chosen
 * @property {(chosen: Chosen) => void} change
 * @property {(problem: string | null) => void} report why a number is refused, or null once it is right
 */

const LENGTHS = [100, 150, 250];
const NUMBERS = /** @type {const} */ ([
  "knock_limit",
  "gin_bonus",
  "big_gin_bonus",
  "undercut_bonus",
  "game_bonus",
  "shutout_bonus",
  "line_bonus",
]);
const SWITCHES = /** @type {const} */ ([
  "hollywood",
  "oklahoma",
  "spades_double",
  "shutout_doubles",
  "look_back",
]);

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
export function lengthField(draft, usual = LENGTHS) {
  const { target } = inFull(draft.site, draft.chosen);
  /** @type {[number | null, string][]} */
  const options = named([...new Set([...usual, target])], lengthName);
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
  const rules = inFull(draft.site, draft.chosen);
  /** @param {keyof Api.Rules} rule */
  const isOffered = (rule) => !without.includes(rule);
  return [
    SWITCHES.filter(isOffered).map((rule) =>
      toggle(RULE_NAMES[rule], rules[rule] ?? spadesDouble(rules), setter(draft, rule)),
    ),
    NUMBERS.filter(isOffered).map((rule) => numberField(draft, rule, RULE_NAMES[rule])),
    RULE_CHOICES.filter(([rule]) => isOffered(rule)).map(([rule, values]) =>
      choice(RULE_NAMES[rule], named([...values], valueName), rules[rule], setter(draft, rule)),
    ),
  ];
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

/** @type {(draft: Draft, rule: "target" | (typeof NUMBERS)[number], label: string) => unknown} */
function numberField(draft, rule, label) {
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
