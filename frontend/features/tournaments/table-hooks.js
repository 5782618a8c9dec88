import { _ } from "../../lib/i18n.js";
import { isolate } from "../../lib/names.js";

/** @type {Hooks.Table} */
export default {
  tableKind: ({ event }) =>
    event && {
      ifNobodyDeals: (time) =>
        _("Whoever isn’t ready in time forfeits the game. Time left: {time}.", { time }),
      costOfLeavingUndealt: _(
        "It stays open in the Play menu. If you aren’t back in time, you forfeit it.",
      ),
      onScoreSheet: {
        href: `/e/${event.id}`,
        label: _("Round {number} of {tournament}", {
          number: event.round,
          tournament: isolate(event.name),
        }),
      },
      results: `/e/${event.id}`,
    },
};
