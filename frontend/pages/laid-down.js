/** One player's cards as they lie at a showdown. */

import { _, ngettext } from "../lib/i18n.js";

/** @import { Card, Result } from "../net/types.js" */

/** @typedef {{ groups: Card[][], laidOff: Card[], count: number }} Layout the melds, then the deadwood */

/** @type {(result: Result, seat: number) => Layout} */
export const laidDown = (result, seat) => ({
  groups: [...result.melds[seat], result.unmelded[seat]],
  laidOff: seat === result.knocker ? [] : result.layoffs,
  count: result.deadwood[seat],
});

/** @param {Layout} layout */
export const deadwoodLabel = ({ laidOff, count: points }) =>
  laidOff.length
    ? ngettext(
        "Deadwood {points}, with {count} laid off",
        "Deadwood {points}, with {count} laid off",
        laidOff.length,
        { points },
      )
    : _("Deadwood {points}", { points });
