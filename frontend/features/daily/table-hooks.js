import { _ } from "../../lib/i18n.js";
import { opponentName } from "../../lib/names.js";
import { post } from "../../net/api.js";
import { takeSeat } from "../../table/actions/games.js";
import { isDay, today } from "./days.js";

/** @type {Hooks.Table} */
export default {
  route(query, enter) {
    const asked = query.get("daily");
    if (asked === null) return null;
    return enter(() => takeSeat(post("/daily", { date: isDay(asked) ? asked : today() })));
  },

  tableKind: (table) =>
    table.setup.daily && {
      caption: _("Daily deal"),
      costOfResigning: _("{name} will win it, and a daily deal has no second try.", {
        name: opponentName(table),
      }),
      whenShared: _("A daily deal stays hidden from anyone who could still play it."),
      results: `/daily?date=${table.setup.daily}`,
    },

  remark: ({ setup, view }) =>
    setup.daily && view.final && _("Thanks for the game. There’s a new deal every day."),
};
