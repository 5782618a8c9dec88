/** What every page says of a tournament's game. */

import { _ } from "../../lib/i18n.js";
import { isolate, nameOf, shortName } from "../../lib/names.js";

/** For a game that was decided without being played out. @param {Api.Table} table */
function rulingWording({ ruling, event, players, view }) {
  if (!ruling || !event) return null;
  const values = { name: nameOf(players[1 - view.seat]) };
  const titles = {
    "no-show": {
      won: _("{name} didn’t come. You win", values),
      lost: _("You didn’t come in time. {name} wins", values),
      both: _("Neither of you came. You both lose"),
    },
    forfeit: {
      won: _("{name} forfeited. You win", values),
      lost: _("You forfeited. {name} wins", values),
      both: _("You both forfeited"),
    },
    set: {
      won: _("The organiser has given you the game against {name}", values),
      lost: _("The organiser has given the game to {name}", values),
      both: _("The organiser has ruled that you both lose"),
    },
  }[ruling.reason];
  const result = ruling.winner === null ? "both" : ruling.winner === view.seat ? "won" : "lost";
  const round = { number: event.round, tournament: isolate(event.name) };
  return { title: titles[result], text: _("Round {number} of {tournament}.", round) };
}

/** @type {Hooks.EveryPage} */
export default {
  organiser: ({ event }) => event && { href: `/e/${event.id}`, label: _("Go to the tournament") },

  callWording: ({ event, opponent }) =>
    event && {
      title: _("Round {number} has opened", { number: event.round }),
      text: _("You play {name}.", { name: shortName(opponent ?? "") }),
    },

  calledOffWording: (table) =>
    table.event &&
    (rulingWording(table) ?? { text: _("The tournament’s page says how it counts.") }),
};
