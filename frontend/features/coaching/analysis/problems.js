/** What is wrong with a draft's numbers and rules. The server would name them as its API does. */

import { _ } from "../../../lib/i18n.js";
import { RULE_CHOICES, RULE_NAMES } from "../../../lib/terms.js";
import { rulesOf, scoresOf, WHOLE_NUMBER } from "./position.js";

/** @import { Site } from "../../../net/types.js" */
/** @import { Draft } from "./draft.js" */

/** @type {Record<string, string>} */
export const RULE_LABELS = { ...RULE_NAMES, preset: _("Rules"), target: _("Points to win") };

/** The first one, or "". @type {(draft: Draft, site: Site) => string} */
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

/** @type {(rule: string, value: unknown, site: Site) => string} */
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
    oklahoma: [true, false],
  };
  return choices[rule].includes(value)
    ? ""
    : _("The link sets “{rule}” to “{text}”, which isn’t one of its choices.", values);
}
