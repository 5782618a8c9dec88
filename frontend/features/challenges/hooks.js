/** What is said of a challenge, and of one that was declined or has lapsed. */

import { _ } from "../../lib/i18n.js";
import { nameOf, opponentOf } from "../../lib/names.js";
import { clockInBrief } from "../../lib/terms.js";

/** @type {Hooks.EveryPage} */
export default {
  callWording: (game) =>
    game.challenge && {
      title: _("{name} challenges you", { name: opponentOf(game) }),
      text: game.setup.move_seconds
        ? _("The clock is {clock}.", { clock: clockInBrief(game.setup.move_seconds) })
        : "",
    },

  calledOffWording({ called_off: why, kept_for: keptFor }) {
    if (!keptFor) return null;
    const values = { name: nameOf(keptFor) };
    if (why?.reason === "lapsed") {
      const text = _("{name} didn’t answer within a week.", values);
      return { title: _("Your challenge has lapsed"), text };
    }
    if (why?.reason !== "declined") return null;
    if (!keptFor.id) {
      const text = _("The other player has deleted their profile.");
      return { title: _("Your challenge was called off"), text };
    }
    const text = _("{name} won’t play this one.", values);
    return { title: _("Your challenge was declined"), text };
  },
};
