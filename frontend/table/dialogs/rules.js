/** Choosing a table's terms: a preset, a length, house rules on top, and a clock. */

import { _, ngettext } from "../../lib/i18n.js";
import { button, html } from "../../lib/html.js";
import { named, presetName } from "../../lib/labels.js";
import {
  clockOptions,
  houseRules,
  lengthName,
  presetOptions,
  RULE_CHOICES,
  RULE_NAMES,
  valueName,
} from "../../lib/terms.js";
import { settings } from "../../net/settings.js";
import { state, update } from "../model/state.js";
import { ask, closeDialog, openDialog } from "../widgets/dialog.js";
import { choice, numberField, toggle } from "../widgets/fields.js";

/** @typedef {{ get: () => Partial<Api.Rules>, set: (rules: Partial<Api.Rules>) => void }} Draft */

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

/** @type {(chosen: Partial<Api.Rules>) => Api.Rules} */
const inFull = (chosen) => ({
  ...state.site.presets[chosen.preset ?? state.site.rules],
  ...chosen,
});

/** @param {Partial<Api.Rules>} chosen */
const houseRulesIn = (chosen) => houseRules(inFull(chosen), state.site.presets);

/** A length that was never chosen goes with the preset. @type {(chosen: Partial<Api.Rules>) => Partial<Api.Rules>} */
const withoutHouseRules = ({ preset, target }) => ({
  ...(preset && { preset }),
  ...(target && { target }),
});

/** @param {Draft} draft */
export function rulesFields(draft) {
  const rules = inFull(draft.get());
  const count = houseRulesIn(rules).length;
  const change = count
    ? ngettext("Change ({count} set)", "Change ({count} set)", count)
    : _("Change");

  const lengths = named([...new Set([...LENGTHS, rules.target])], lengthName);
  return html`
    ${choice(_("Rules"), presetOptions(rules.preset), rules.preset, (preset) => changePreset(draft, preset))}
    ${choice(_("Game length"), lengths, rules.target, (target) => draft.set({ ...draft.get(), target }))}
    <div class="field">
      <span>${_("House rules")}</span>
      ${button(change, () => openHouseRules(draft), { spoken: _("Change house rules") })}
    </div>
  `;
}

/** The house rules stay unless the player says otherwise. @type {(draft: Draft, preset: string) => void} */
function changePreset(draft, preset) {
  const before = draft.get();
  const plain = withoutHouseRules({ ...before, preset });
  const carried = houseRulesIn(before).map((rule) => [rule, before[rule]]);
  const kept = { ...plain, ...Object.fromEntries(carried) };
  draft.set(kept);
  const count = houseRulesIn(kept).length;
  if (!count) return;
  const text = ngettext(
    "You have set {count} house rule. It can apply on top of the {preset} rules too.",
    "You have set {count} house rules. They can apply on top of the {preset} rules too.",
    count,
    { preset: presetName(preset) },
  );
  const answers = [
    { label: _("Keep my house rules") },
    { label: _("No house rules"), press: () => draft.set(plain) },
  ];
  ask(_("Keep your house rules?"), text, answers, state.dialog);
}

/** Over the dialog that is open. @param {Draft} draft */
export function openHouseRules(draft) {
  /** @type {(rule: keyof Api.Rules) => (value: unknown) => void} */
  const set = (rule) => (value) => draft.set({ ...draft.get(), [rule]: value });

  function reset() {
    draft.set(withoutHouseRules(draft.get()));
    closeDialog();
  }

  function body() {
    const rules = inFull(draft.get());
    return html`<div class="fields">
        ${NUMBERS.map((rule) => {
          const blank = rule === "big_gin_bonus" ? valueName(null) : undefined;
          const limits = { range: state.site.ranges[rule], blank };
          return numberField(RULE_NAMES[rule], rules[rule], limits, set(rule));
        })}
        ${RULE_CHOICES.map(([rule, values]) =>
          choice(RULE_NAMES[rule], named([...values], valueName), rules[rule], set(rule)),
        )}
        ${toggle(RULE_NAMES.oklahoma, rules.oklahoma, set("oklahoma"))}
      </div>
      <div class="buttons">
        ${button(_("No house rules"), reset)} ${button(_("Done"), done, { kind: "primary" })}
      </div>`;
  }

  const parent = state.dialog;
  openDialog({ id: "house-rules", title: _("House rules"), body, wide: true, parent });
}

function done() {
  const wrong = document.querySelector(".modal input[type=number]:invalid");
  if (!(wrong instanceof HTMLInputElement)) return closeDialog();
  wrong.checkValidity();
  wrong.focus();
}

/** @type {(chosen: number | null, change: (seconds: number | null) => void) => unknown} */
export const clockField = (chosen, change) => choice(_("Clock"), clockOptions(), chosen, change);

/**
 * What is entered in a dialog that opens a table, beginning with the player's own rules.
 * @template {object} T
 * @param {T} entered
 */
export function tableDraft(entered) {
  const draft = { rules: settings().rules, ...entered };
  /** @param {Partial<T> | { rules: Partial<Api.Rules> }} changes */
  function change(changes) {
    Object.assign(draft, changes);
    update();
  }
  /** @type {Draft} */
  const rules = { get: () => draft.rules, set: (chosen) => change({ rules: chosen }) };
  return { draft, change, rules, openChild: () => openHouseRules(rules) };
}
