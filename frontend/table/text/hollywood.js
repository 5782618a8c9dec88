/** What a showdown says of Hollywood's three games. */

import { gamesEnded, scoredIn } from "../../lib/hollywood.js";
import { isYou, nameAt } from "../../lib/names.js";

/** Where the hand scored, and who won any game that it ended. @param {Api.Table} table */
export function inTheGames(table) {
  const [line, { games }] = [table.sheet.at(-1), table.view];
  if (!games || !line) return { scored: "", ended: "" };
  const names = [0, 1].map((seat) => (isYou(table, seat) ? null : nameAt(table, seat)));
  return { scored: scoredIn(line), ended: gamesEnded(line, games, names) };
}
