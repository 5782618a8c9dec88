/** What a player should hear of before this device becomes someone else's. */

import { _, ngettext } from "../lib/i18n.js";
import { shortName } from "../lib/names.js";
import { get, post } from "./api.js";

/** @import { Belongings, OpenGame } from "./types.js" */

/** A seat there is kept for the player, who has yet to take it. @param {OpenGame} game */
export const isInvitation = (game) => game.challenge;

/** Not practice, an invitation, or an untouched deal from Hank. @param {OpenGame} game */
export const isUnderWay = (game) =>
  (game.setup.opponent === "person" && !isInvitation(game)) ||
  (game.played && !game.setup.practice);

export const gamesUnderWay = async () => (await get("/me/tables")).tables.filter(isUnderWay);

/** What this guest would bring to the account of that name, or to a stranger's. */
export const readBelongings = (account = "") => post("/me/belongings", { account });

/**
 * Whether bringing them would do anything. All that is left but a game is merged or given up.
 * @param {Belongings} belongings
 */
export const hasAnything = ({ brought, left }) =>
  [...Object.values(brought), ...Object.values({ ...left, games: 0 })].some(Boolean);

/** Empty if none of these is a timed game that has begun. @param {OpenGame[]} games */
export function clockWarning(games) {
  const timed = games.filter(({ status, setup }) => status === "playing" && setup.move_seconds);
  if (!timed.length) return "";
  if (timed.length === 1) {
    const name = shortName(timed[0].opponent ?? "");
    return _("The game against {name} has a clock, and can be lost on time.", { name });
  }
  return ngettext(
    "{count} game has a clock, and can be lost on time.",
    "{count} games have a clock, and can be lost on time.",
    timed.length,
  );
}
