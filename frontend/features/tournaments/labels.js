/** The words for formats and waits, which both pages use. */

import { _, LOCALE } from "../../lib/i18n.js";
import { DAY, HOUR } from "../../lib/terms.js";

/** @type {Record<Api.Format, { name: string, summary: string }>} */
export const FORMATS = {
  "round-robin": { name: _("Round robin"), summary: _("Everyone plays everyone else.") },
  swiss: {
    name: _("Swiss"),
    summary: _("Everyone plays each round, against someone who is doing about as well."),
  },
  knockout: { name: _("Knockout"), summary: _("The winners go on, until one is left.") },
};

const UNITS = /** @type {const} */ ([
  ["day", DAY],
  ["hour", HOUR],
  ["minute", 60],
]);

/** "5 minutes" @param {number} seconds */
export function formatWait(seconds) {
  const [unit, size] = UNITS.find(([, length]) => seconds % length === 0) ?? ["second", 1];
  return (seconds / size).toLocaleString(LOCALE, { style: "unit", unit, unitDisplay: "long" });
}
