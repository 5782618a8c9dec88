/** A table's rules and clock, in brief. */

import { _, ngettext } from "../../lib/i18n.js";
import { presetName } from "../../lib/labels.js";

/** @import { Rules } from "../../net/types.js" */

/** @type {(rules: Rules, presets: Record<string, Rules>) => string} */
export function rulesInBrief(rules, presets) {
  const usual = /** @type {Record<string, unknown>} */ ({ ...presets[rules.preset] });
  const hasHouseRules = Object.entries(rules).some(
    ([rule, value]) => rule !== "target" && value !== usual[rule],
  );
  const values = { preset: presetName(rules.preset), target: rules.target };
  if (hasHouseRules) return _("{preset} with house rules to {target}", values);
  // Translators: "Standard to 100": the name of the rules, and the score that ends the game.
  return _("{preset} to {target}", values);
}

/** @param {number | null} seconds */
export function clockInBrief(seconds) {
  if (seconds === null) return _("no clock");
  return seconds > 60 && seconds % 60 === 0
    ? ngettext("{count} min a move", "{count} min a move", seconds / 60)
    : ngettext("{count} s a move", "{count} s a move", seconds);
}

/** @type {(rules: Rules, seconds: number | null, presets: Record<string, Rules>) => string} */
export const tableTerms = (rules, seconds, presets) =>
  // Translators: "Standard to 100, no clock."
  _("{rules}, {clock}.", { rules: rulesInBrief(rules, presets), clock: clockInBrief(seconds) });
