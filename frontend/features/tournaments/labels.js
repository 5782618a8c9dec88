/** The words for formats, times and names, which both pages use. */

import { _, LOCALE, pgettext } from "../../lib/i18n.js";
import { isolate } from "../../lib/names.js";
import { DAY, HOUR } from "../../lib/terms.js";

/** @type {Record<Api.Format, { name: string, summary: string }>} */
export const FORMATS = {
  "round-robin": { name: _("Round robin"), summary: _("Everyone plays everyone else.") },
  swiss: {
    name: _("Swiss"),
    summary: _(
      "Everyone plays each round, against someone who is doing about as well. Latecomers can join.",
    ),
  },
  knockout: { name: _("Knockout"), summary: _("The winners go on, until one is left.") },
};

/** @type {Record<Api.TournamentStatus, string>} */
export const STATUSES = {
  open: pgettext("a tournament", "Not started"),
  playing: pgettext("a tournament", "In play"),
  finished: pgettext("a tournament", "Finished"),
  cancelled: pgettext("a tournament", "Called off"),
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

/** Guests may share a name, so any but the first is numbered. @param {Pick<Api.Tournament, "standings">} tournament */
export const distinctNames = ({ standings }) =>
  new Map(
    standings.map(({ player, name_number: number }) => {
      const name = isolate(player.name);
      // Translators: the second of two players who have the same name is "Ann (2)".
      return [player.id, number ? _("{name} ({number})", { name, number }) : name];
    }),
  );

const dates = new Intl.DateTimeFormat(LOCALE, { dateStyle: "full", timeStyle: "short" });

/** @param {number} at seconds since 1970 */
export const formatStart = (at) => dates.format(1000 * at);
