/** Choosing rules: a preset, a length, and house rules on top. */

import { html } from "../../../vendor/lit-html.js";
import { _, ngettext } from "../../lib/i18n.js";
import { presetName } from "../../lib/labels.js";
import { state } from "../model/state.js";
import { openDialog } from "../widgets/dialog.js";
import { choice, numberField, toggle } from "../widgets/fields.js";

/** @import { Rules } from "../../net/types.js" */

/** @typedef {{ get: () => Partial<Rules>, set: (rules: Partial<Rules>) => void }} Draft */

const PRESETS = ["standard", "classic", "oklahoma"];
const LENGTHS = [100, 150, 250];
const NUMBERS = /** @type {const} */ ([
  ["knock_limit", _("Knock limit")],
  ["gin_bonus", _("Gin bonus")],
  ["big_gin_bonus", _("Big gin bonus")],
  ["undercut_bonus", _("Undercut bonus")],
  ["game_bonus", _("Game bonus")],
  ["shutout_bonus", _("Shutout bonus")],
  ["line_bonus", _("Line bonus")],
]);

/** @type {(chosen: Partial<Rules>) => Rules} */
const inFull = (chosen) => ({
  ...state.site.presets[chosen.preset ?? state.site.rules],
  ...chosen,
});

/** The usual options, and the chosen one if it is not among them. @type {<T>(usual: T[], chosen: T) => T[]} */
const including = (usual, chosen) => [...new Set([...usual, chosen])];

/**
 * @param {Draft} draft
 * @param {() => void} back reopens the dialog that holds these fields
 */
export function rulesFields(draft, back) {
  const rules = inFull(draft.get());
  const usual = inFull({ preset: rules.preset });
  const house = Object.entries(rules).filter(
    ([rule, value]) => rule !== "target" && value !== usual[/** @type {keyof Rules} */ (rule)],
  );
  const presets = including(PRESETS, rules.preset);
  const lengths = including(LENGTHS, rules.target);
  return html`
    ${choice(
      _("Rules"),
      presets.map((name) => [name, presetName(name)]),
      rules.preset,
      (preset) => draft.set({ preset }),
    )}
    ${choice(
      _("Game length"),
      lengths.map((points) => [points, ngettext("{count} point", "{count} points", points)]),
      rules.target,
      (target) => draft.set({ ...draft.get(), target }),
    )}
    <div class="field">
      <span>${_("House rules")}</span>
      <button
        type="button"
        class="button"
        aria-label=${_("Change house rules")}
        @click=${() => openHouseRules(draft, back)}
      >
        ${house.length ? ngettext("Change ({count} set)", "Change ({count} set)", house.length) : _("Change")}
      </button>
    </div>
  `;
}

/** @type {(draft: Draft, back: () => void) => void} */
function openHouseRules(draft, back) {
  /** @type {(rule: keyof Rules) => (value: unknown) => void} */
  const set = (rule) => (value) => draft.set({ ...draft.get(), [rule]: value });

  function reset() {
    const { preset, target } = inFull(draft.get());
    draft.set({ preset, target });
    back();
  }

  function body() {
    const rules = inFull(draft.get());
    return html`<div class="fields">
        ${NUMBERS.map(([rule, label]) => {
          const blank = rule === "big_gin_bonus" ? _("No big gin") : undefined;
          return numberField(
            label,
            rules[rule],
            { range: state.site.ranges[rule], blank },
            set(rule),
          );
        })}
        ${choice(
          _("Next dealer"),
          [
            ["alternate", _("Take turns")],
            ["loser", _("The loser")],
            ["winner", _("The winner")],
          ],
          rules.next_dealer,
          set("next_dealer"),
        )}
        ${choice(
          _("Game goes to"),
          [
            ["first", _("First to the target")],
            ["total", _("Higher total")],
          ],
          rules.winner,
          set("winner"),
        )}
        ${toggle(_("Up-card sets the limit (Oklahoma)"), rules.oklahoma, set("oklahoma"))}
      </div>
      <div class="buttons">
        <button class="button" @click=${reset}>${_("No house rules")}</button>
        <button class="button primary" @click=${back}>${_("Done")}</button>
      </div>`;
  }

  openDialog({ title: _("House rules"), body, wide: true });
}
