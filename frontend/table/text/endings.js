/** The sentences that end a hand or a game. */

import { whyMatchWasWon } from "../../lib/hollywood.js";
import { _ } from "../../lib/i18n.js";
import { isSameDevice, isYou, nameAt, withoutDoubleStop } from "../../lib/names.js";
import { isUnrated } from "../model/first-deal.js";
import { hasEachHadTurn } from "../model/history.js";

/** "Hank went gin" @type {(table: Api.Table, result: Api.Result) => string} */
export function handHeadline(table, { kind, winner }) {
  if (winner === null) return _("The hand is void");
  const isYours = isYou(table, winner);
  const name = nameAt(table, winner);
  switch (kind) {
    case "knock":
      return isYours ? _("You knocked") : _("{name} knocked", { name });
    case "undercut":
      if (isSameDevice(table)) {
        return _("{name} undercut {other}", { name, other: nameAt(table, 1 - winner) });
      }
      return isYours ? _("You undercut!") : _("{name} undercut you", { name });
    case "gin":
      return isYours ? _("You went gin!") : _("{name} went gin", { name });
    default:
      return isYours ? _("You made big gin!") : _("{name} made big gin", { name });
  }
}

/**
 * How a hand was scored, in lines: "34 − 9 laid off = 25." and "25 − 7 = 18 for you."
 * @type {(table: Api.Table, result: Api.Result) => string[]}
 */
export function scoringLines(table, result) {
  const { knocker, deadwood, layoff_points: laid } = result;
  if (knocker === null) return whyVoid(table).split("\n");
  const [knock, defence] = [deadwood[knocker], deadwood[1 - knocker]];
  const points = pointsLine(table, result, formula(result, knock, defence));
  if (!laid) return [points];
  const values = { before: defence + laid, laid, after: defence };
  return [_("{before} − {laid} laid off = {after}.", values), points];
}

/** @param {Api.Table} table */
const whyVoid = ({ view }) =>
  view.rules.knock_limit === 0
    ? _("Nobody went gin in time,\nso nobody scores.")
    : // Translators: shown on two lines, of which the second is bold.
      _("Nobody knocked in time,\nso nobody scores.");

/** @type {(result: Api.Result, knock: number, defence: number) => string} */
function formula({ kind, bonus }, knock, defence) {
  const values = { knock, defence, bonus };
  // Translators: {knock} is the knocker's deadwood, and {defence} is the other player's.
  if (kind === "undercut") return _("{knock} − {defence} + {bonus} for the undercut", values);
  if (kind === "gin") return _("{defence} + {bonus} for gin", values);
  if (kind === "big-gin") return _("{defence} + {bonus} for big gin", values);
  return `${defence} − ${knock}`;
}

/** @type {(table: Api.Table, result: Api.Result, sum: string) => string} */
function pointsLine(table, { winner, points, doubled }, sum) {
  const values = { sum, points, half: points / 2, name: nameAt(table, Number(winner)) };
  if (isYou(table, winner)) {
    if (doubled) return _("{sum} = {half}, doubled to {points} for you.", values);
    // Translators: {sum} is arithmetic, such as "25 − 7" or "18 + 25 for gin".
    return _("{sum} = {points} for you.", values);
  }
  return withoutDoubleStop(
    doubled
      ? _("{sum} = {half}, doubled to {points} for {name}.", values)
      : _("{sum} = {points} for {name}.", values),
  );
}

/** @type {(table: Api.Table, final: Api.Final) => string} */
export const gameHeadline = (table, { winner }) =>
  isYou(table, winner) ? _("You win!") : _("{name} wins", { name: nameAt(table, winner) });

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
    return _("Not rated: it came after five rated games between you within a day.");
  const rating = table.ratings?.[table.view.seat];
  if (!rating || rating.before !== rating.after || winner !== table.view.seat) return null;
  // A sure win also leaves the rating as it was, once it is rounded.
  if (reason === "target" || hasEachHadTurn(table)) return null;
  return _("Your rating stays at {rating}: the game ended before you had each played a turn.", {
    rating: rating.after,
  });
}
