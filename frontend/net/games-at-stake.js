/** What a player should hear of before this device becomes someone else's. */

import { _, ngettext } from "../lib/i18n.js";
import { opponentOf } from "../lib/names.js";
import { get } from "./api.js";

/** A seat there is kept for the player, who has yet to take it. @param {Api.OpenGame} game */
export const isInvitation = (game) => game.challenge;

/** Not practice, an invitation, or an untouched deal from Hank. @param {Api.OpenGame} game */
export const isUnderWay = (game) =>
  (game.setup.opponent === "person" && !isInvitation(game)) ||
  (game.played && !game.setup.practice);

export const gamesUnderWay = async () => (await get("/me/tables")).tables.filter(isUnderWay);

/** Empty if none of these is a timed game that has begun. @param {Api.OpenGame[]} games */
export function clockWarning(games) {
  const timed = games.filter(({ status, setup }) => status === "playing" && setup.move_seconds);
  if (!timed.length) return "";
  if (timed.length === 1) {
    const name = opponentOf(timed[0]);
    return _("The game against {name} has a clock, and can be lost on time.", { name });
  }
  return ngettext(
    "{count} game has a clock, and can be lost on time.",
    "{count} games have a clock, and can be lost on time.",
    timed.length,
  );
}
