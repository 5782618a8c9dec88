/** What is said and read of a result with real cards. */

import { _ } from "../../../lib/i18n.js";
import { nameOf } from "../state.js";

/** @typedef {{ winner: string | null, points: number[] }} Result */

/** As a score's field takes it. */
export const SCORE = "\\s*\\d{1,4}\\s*";

/** A result that only names the winner has no points. @param {Result} result */
export const hasPoints = ({ points }) => points.some(Boolean);

/** Null if they are level. @type {(players: string[], points: number[]) => string | null} */
export const leader = (players, [first, second]) =>
  first === second ? null : players[first > second ? 0 : 1];

/** "Ann won, 105 to 40." @type {(players: string[], result: Result) => string} */
export function resultInWords(players, result) {
  const { winner, points } = result;
  if (winner === null) return _("Both lost.");
  const [name, seat] = [nameOf(winner), players.indexOf(winner)];
  return hasPoints(result)
    ? _("{name} won, {won} to {lost}.", { name, won: points[seat], lost: points[1 - seat] })
    : _("{name} won.", { name });
}

/** @type {(players: string[], version: Result & { by: string }) => string} */
export const versionInWords = (players, version) =>
  _("{name} says: {result}", { name: nameOf(version.by), result: resultInWords(players, version) });
