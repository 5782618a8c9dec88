/** What a showdown says: who won and how much, then how, and then the sum. */

import { gamesEnded, scoredIn } from "../../lib/hollywood.js";
import { _, ngettext } from "../../lib/i18n.js";
import { isSameDevice, isYou, nameAt } from "../../lib/names.js";
import { whoWonGame } from "./endings.js";

/** "Hank wins 45 points" @type {(table: Api.Table, result: Api.Result) => string} */
export function handHeadline(table, { winner, points }) {
  if (winner === null) return _("Nobody scores");
  const name = nameAt(table, winner);
  return isYou(table, winner)
    ? ngettext("You win {count} point", "You win {count} points", points)
    : ngettext("{name} wins {count} point", "{name} wins {count} points", points, { name });
}

/** "Hank went gin." @type {(table: Api.Table, result: Api.Result) => string} */
export function howHandEnded(table, { kind, winner }) {
  if (winner === null) {
    const isGinOnly = table.view.rules.knock_limit === 0;
    return isGinOnly ? _("Nobody went gin in time.") : _("Nobody knocked in time.");
  }
  const isYours = isYou(table, winner);
  const names = { name: nameAt(table, winner), other: nameAt(table, 1 - winner) };
  switch (kind) {
    case "knock":
      return isYours ? _("You knocked.") : _("{name} knocked.", names);
    case "undercut":
      if (isSameDevice(table)) return _("{other} knocked, but {name} undercut.", names);
      return isYours
        ? _("{other} knocked, but you undercut!", names)
        : _("You knocked, but {name} undercut you.", names);
    case "gin":
      return isYours ? _("You went gin!") : _("{name} went gin.", names);
    default:
      return isYours ? _("You made big gin!") : _("{name} made big gin.", names);
  }
}

/**
 * Beside a hand: whose cards have joined the knocker's melds, or what the other player saved.
 * @type {(table: Api.Table, result: Api.Result, seat: number) => string}
 */
export function aboutLayoffs(table, { knocker, layoffs, layoff_points: points }, seat) {
  if (seat !== knocker)
    return ngettext("{count} point laid off", "{count} points laid off", points);
  const [count, values] = [layoffs.length, { name: nameAt(table, 1 - seat) }];
  return isYou(table, 1 - seat)
    ? ngettext("{count} card laid off by you", "{count} cards laid off by you", count)
    : ngettext(
        "{count} card laid off by {name}",
        "{count} cards laid off by {name}",
        count,
        values,
      );
}

/**
 * The lines of the sum that gives a hand's points. The deadwood is that after any layoffs.
 * @type {(table: Api.Table, result: Api.Result) => [label: string, figure: string][]}
 */
export function sumOf(table, { kind, winner, deadwood, bonus, doubled }) {
  if (winner === null) return [];
  /** @param {number} seat */
  const deadwoodOf = (seat) =>
    isYou(table, seat) ? _("Your deadwood") : _("{name}’s deadwood", { name: nameAt(table, seat) });
  /** @type {[string, string][]} */
  const lines = [[deadwoodOf(1 - winner), `${deadwood[1 - winner]}`]];
  if (!kind.endsWith("gin")) lines.push([deadwoodOf(winner), `− ${deadwood[winner]}`]);
  if (bonus) lines.push([_("Bonus"), `+ ${bonus}`]);
  if (doubled) lines.push([_("Doubled"), "× 2"]);
  return lines;
}

/** Where the hand scored under Hollywood, and who won any game that it ended. @param {Api.Table} table */
export function inTheGames(table) {
  const [line, { games, final }] = [table.sheet.at(-1), table.view];
  const scored = games && line ? scoredIn(line) : "";
  if (final && !table.setup.hands) return { scored, ended: whoWonGame(table, final) };
  const names = [0, 1].map((seat) => (isYou(table, seat) ? null : nameAt(table, seat)));
  return { scored, ended: games && line ? gamesEnded(line, games, names) : "" };
}

/** What a screen reader announces. The sum is there to be read. @type {(table: Api.Table, result: Api.Result) => string[]} */
export const showdownInWords = (table, result) => [
  handHeadline(table, result),
  [howHandEnded(table, result), ...Object.values(inTheGames(table))].join(" "),
];
