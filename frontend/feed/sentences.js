/** What both a notice and the table page say of a game that is not on screen. */

import { firstAnswer } from "../lib/hooks.js";
import { _, ngettext } from "../lib/i18n.js";
import { nameOf, opponentName, opponentOf } from "../lib/names.js";
import { declinedWording, isDeclinedRematch } from "./rematches.js";

/** @type {(game: Api.OpenGame) => Hooks.Wording} */
export function callWording(game) {
  const { dealt, seating } = game;
  const values = { name: opponentOf(game) };
  if (dealt) return { title: _("Your clock is running"), text: _("{name} is waiting.", values) };
  const special = firstAnswer("callWording", game);
  if (special) return special;
  return seating === "rematch"
    ? { title: _("Your rematch is ready"), text: _("{name} will play again.", values) }
    : { title: _("Your table is ready"), text: _("{name} has the other seat.", values) };
}

/** @type {(offer: Api.Offer) => Hooks.Wording} */
export const offerWording = (offer) => ({
  title: _("Play again?"),
  text: _("{name} would like to play again.", { name: opponentOf(offer) }),
});

/** @type {(ending: Api.EndedGame) => Hooks.Wording} */
export function endingWording({ won, reason, opponent, opponent_id: id, opponent_kind: kind }) {
  const values = { name: nameOf({ id, name: opponent, kind }) };
  const title = won ? _("You won against {name}", values) : _("You lost to {name}", values);
  const texts = {
    target: _("The game was played to the end."),
    resigned: won ? _("They resigned.") : _("You resigned."),
    timeout: won ? _("They ran out of time.") : _("You ran out of time."),
    abandoned: won
      ? _("They stopped playing, and you claimed the game.")
      : _("You stopped playing, and they claimed the game."),
  };
  return { title, text: texts[reason] };
}

/** @type {(table: Api.Table) => Hooks.Wording} */
export const calledOffWording = (table) => ({
  title: _("A game with {name} was called off", { name: opponentName(table) }),
  text: _("That one had no deal, so it counts for nobody."),
  ...calledOffReason(table),
});

/** The wording for a reason that has its own. @param {Api.Table} table */
export const calledOffReason = (table) =>
  isDeclinedRematch(table) ? declinedWording(table) : firstAnswer("calledOffWording", table);

/** @type {(tables: Api.Table[]) => Hooks.Wording} */
export const withdrawalWording = (tables) => ({
  title:
    tables.length === 1 && tables[0].setup.ranked
      ? _("Your wait for a ranked game was withdrawn")
      : ngettext(
          "Your waiting table was withdrawn",
          "Your {count} waiting tables were withdrawn",
          tables.length,
        ),
  text: _("A timed game began, and two clocks could have run at once."),
});
