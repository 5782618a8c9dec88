/** Choosing a table's terms: a preset, a length, house rules on top, and a clock. */

import { _, ngettext } from "../../lib/i18n.js";
import { button, html } from "../../lib/html.js";
import { presetName } from "../../lib/labels.js";
import { clockOptions } from "../../lib/terms.js";
import { settings } from "../../net/settings.js";
import { choice } from "../../widgets/fields.js";
import {
  houseRuleFields,
  houseRulesIn,
  lengthField,
  presetField,
  withoutHouseRules,
} from "../../widgets/rule-fields.js";
import { state, update } from "../model/state.js";
import { ask, closeDialog, openDialog } from "../widgets/dialog.js";

/** @import { Chosen, Draft as FieldsDraft } from "../../widgets/rule-fields.js" */

/** @typedef {{ get: () => Chosen, set: (rules: Chosen) => void }} Draft */

/** @type {(draft: Draft) => FieldsDraft} */
const forFields = ({ get, set }) => ({
  site: state.site,
  chosen: get(),
  change: set,
  report: (errorText) => update({ errorText }),
});

/** @param {Draft} draft */
export function rulesFields(draft) {
  const count = houseRulesIn(state.site, draft.get()).length;
  const change = count
    ? ngettext("Change ({count} set)", "Change ({count} set)", count)
    : _("Change");
  return html`
    ${presetField({ ...forFields(draft), change: (chosen) => changePreset(draft, chosen) })}
    ${lengthField(forFields(draft))}
    <div class="field">
      <span>${_("House rules")}</span>
      ${button(change, () => openHouseRules(draft), { spoken: _("Change house rules") })}
    </div>
  `;
}

/** The house rules stay unless the player says otherwise. @type {(draft: Draft, chosen: Chosen) => void} */
function changePreset(draft, chosen) {
  draft.set(chosen);
  const count = houseRulesIn(state.site, chosen).length;
  if (!count) return;
  const text = ngettext(
    "You have set {count} house rule. It can apply on top of the {preset} rules too.",
    "You have set {count} house rules. They can apply on top of the {preset} rules too.",
    count,
    { preset: presetName(String(chosen.preset)) },
  );
  const answers = [
    { label: _("Keep my house rules") },
    { label: _("No house rules"), press: () => draft.set(withoutHouseRules(chosen)) },
  ];
  ask(_("Keep your house rules?"), text, answers, state.dialog);
}

/** Over the dialog that is open. @param {Draft} draft */
export function openHouseRules(draft) {
  function reset() {
    draft.set(withoutHouseRules(draft.get()));
    closeDialog();
  }

  const body = () =>
    html`${houseRuleFields(forFields(draft))}
      <div class="buttons pinned">
        ${button(_("No house rules"), reset)} ${button(_("Done"), done, { kind: "primary" })}
      </div>`;

  const parent = state.dialog;
  openDialog({ id: "house-rules", title: _("House rules"), body, wide: true, parent });
}

function done() {
  const wrong = document.querySelector(".contents:not([hidden]) input:invalid");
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
