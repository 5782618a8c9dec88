/** What is said of a game that is not on screen. */

import { _, ngettext } from "../lib/i18n.js";
import { nameOf, shortName } from "../lib/names.js";
import { clockInBrief } from "../lib/terms.js";
import { rulingWording } from "../features/tournaments/hooks.js";

/** @import { EndedGame, Offer, OpenGame, Table } from "../net/types.js" */

/** @typedef {{ title: string, text: string }} Wording */

/** @param {number} count */
export const gamesAwaiting = (count) =>
  ngettext("{count} game is waiting for you", "{count} games are waiting for you", count);

/** @type {(game: OpenGame) => Wording} */
export function callWording({ dealt, seating, opponent, event }) {
  const values = { name: shortName(opponent ?? "") };
  if (dealt) return { title: _("Your clock is running"), text: _("{name} is waiting.", values) };
  if (event) {
    const title = _("Round {number} has opened", { number: event.round });
    return { title, text: _("You play {name}.", values) };
  }
  return seating === "rematch"
    ? { title: _("Your rematch is ready"), text: _("{name} will play again.", values) }
    : { title: _("Your table is ready"), text: _("{name} has the other seat.", values) };
}

/** @type {(game: OpenGame) => Wording} */
export const claimWording = ({ opponent }) => ({
  title: _("A game needs you"),
  text: _("Play on, or {name} may claim the game.", { name: shortName(opponent ?? "") }),
});

/** @type {(game: OpenGame) => Wording} */
export const begunWording = ({ opponent }) => ({
  title: _("Your game has begun"),
  text: _("{name} has the other seat.", { name: shortName(opponent ?? "") }),
});

/** @type {(game: OpenGame) => Wording} */
export const challengeWording = ({ opponent, setup }) => ({
  title: _("{name} challenges you", { name: shortName(opponent ?? "") }),
  text: setup.move_seconds
    ? _("The clock is {clock}.", { clock: clockInBrief(setup.move_seconds) })
    : _("There is no clock."),
});

/** @type {(offer: Offer) => Wording} */
export const offerWording = ({ opponent }) => ({
  title: _("Play again?"),
  text: _("{name} would like to play again.", { name: shortName(opponent) }),
});

/** @returns {Wording} */
export const outageWording = () => ({
  title: _("Reconnecting…"),
  text: _("For now, this page can’t tell you what happens in your games."),
});

/** @type {(ending: EndedGame) => Wording} */
export function endingWording({ won, reason, opponent, opponent_id: id }) {
  const values = { name: nameOf({ id, name: opponent }) };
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

/** @type {(table: Table) => Wording} */
export function calledOffWording(table) {
  const { players, view, event } = table;
  return (
    rulingWording(table) ??
    unacceptedWording(table) ?? {
      title: _("A game with {name} was called off", { name: nameOf(players[1 - view.seat]) }),
      text: event
        ? _("The tournament’s page says how it counts.")
        : _("That one had no deal, so it counts for nobody."),
    }
  );
}

/** Null unless it is a challenge that was declined or has lapsed. @param {Table} table */
export function unacceptedWording({ called_off: why, kept_for: keptFor }) {
  const values = { name: keptFor ? nameOf(keptFor) : "" };
  if (why?.reason === "declined" && !keptFor?.id) {
    return {
      title: _("Your challenge was called off"),
      text: _("The other player has deleted their profile."),
    };
  }
  if (why?.reason === "declined") {
    return {
      title: _("Your challenge was declined"),
      text: _("{name} won’t play this one.", values),
    };
  }
  return why?.reason === "lapsed"
    ? {
        title: _("Your challenge has lapsed"),
        text: _("{name} didn’t answer within a week.", values),
      }
    : null;
}

/** @type {(tables: Table[]) => Wording} */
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
