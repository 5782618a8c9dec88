import { _ } from "../../lib/i18n.js";
import { formatDay } from "./days.js";

/** @type {Hooks.Pages} */
export default {
  gameKind: (game) =>
    "daily" in game &&
    game.daily && {
      label: _("Daily deal"),
      about: _("The daily deal of {date}.", { date: formatDay(game.daily) }),
      home: { href: `/daily?date=${game.daily}`, label: _("Results of this daily deal") },
      whenShared: _("A daily deal stays hidden from anyone who could still play it."),
    },

  refusalLink: ({ details: { daily } }) =>
    Boolean(daily) && { href: `/daily?date=${daily}`, label: _("Daily deal") },
};
