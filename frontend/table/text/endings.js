/** The sentences that end a game. */

import { whyMatchWasWon } from "../../lib/hollywood.js";
import { _ } from "../../lib/i18n.js";
import { isYou, nameAt } from "../../lib/names.js";
import { isUnrated } from "../model/first-deal.js";
import { hasEachHadTurn } from "../model/history.js";

/** @type {(table: Api.Table, final: Api.Final) => string} */
export const gameHeadline = (table, { winner }) =>
  isYou(table, winner) ? _("You win!") : _("{name} wins", { name: nameAt(table, winner) });

/** For its last showdown. @type {(table: Api.Table, final: Api.Final) => string} */
export function whoWonGame(table, { winner }) {
  const name = nameAt(table, winner);
  const isYours = isYou(table, winner);
  if (table.view.games) {
    return isYours ? _("You win the match!") : _("{name} wins the match.", { name });
  }
  return isYours ? _("You win the game!") : _("{name} wins the game.", { name });
}

/** @type {(table: Api.Table, final: Api.Final) => string} */
export function whyGameEnded(table, final) {
  const { winner, reason } = final;
  const { seat, scores, games, rules } = table.view;
  if (games && reason === "target") return whyMatchWasWon(games, final);
  const isFirstToTarget = reason === "target" && scores[winner] >= rules.target;
  const subject = isFirstToTarget ? winner : 1 - winner;
  const isAboutYou = isYou(table, subject);
  const values = { name: nameAt(table, isAboutYou ? 1 - seat : subject), target: rules.target };
  switch (reason) {
    case "resigned":
      return isAboutYou ? _("You resigned.") : _("{name} resigned.", values);
    case "timeout":
      return isAboutYou ? _("You ran out of time.") : _("{name} ran out of time.", values);
    case "abandoned":
      if (table.setup.allows.includes("idle-claim")) {
        return isAboutYou
          ? _("You stopped playing, and {name} claimed the game.", values)
          : _("{name} stopped playing, and you claimed the game.", values);
      }
      return isAboutYou ? _("You left the game.") : _("{name} left the game.", values);
  }
  if (isFirstToTarget) {
    return isAboutYou
      ? _("You reached {target} first.", values)
      : _("{name} reached {target} first.", values);
  }
  return isAboutYou
    ? _("You reached {target} first, but under these rules the higher total wins.", values)
    : _("{name} reached {target} first, but under these rules the higher total wins.", values);
}

/**
 * Why a ranked game has left the player's rating as it was, if it has.
 * @type {(table: Api.Table, final: Api.Final) => string | null}
 */
export function whyRatingStays(table, { winner, reason }) {
  if (isUnrated(table))
    return _(
      "Your rating stays as it is: you two had already played five ranked games within a day.",
    );
  const rating = table.ratings?.[table.view.seat];
  if (!rating || rating.before !== rating.after || winner !== table.view.seat) return null;
  // A sure win also leaves the rating as it was, once it is rounded.
  if (reason === "target" || hasEachHadTurn(table)) return null;
  return _("Your rating stays at {rating}: the game ended before you had each played a turn.", {
    rating: rating.after,
  });
}
