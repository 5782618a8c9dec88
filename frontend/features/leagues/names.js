/** How a league's players and nights are named. */

import { _, LOCALE } from "../../lib/i18n.js";

const days = new Intl.DateTimeFormat(LOCALE, { day: "numeric", month: "short" });

/** @param {number} at seconds since 1970 */
export const formatDay = (at) => days.format(at * 1000);

/** "Ann", or "Ann (2)" for a second of that name. @param {Api.LeagueStanding} standing */
export const nameOf = ({ player: { name }, name_number: number }) =>
  number ? _("{name} ({number})", { name, number }) : name;

/** Which "Ann" is meant, where the organiser chooses. @type {(name: string, kind: string) => string} */
export function withKind(name, kind) {
  if (kind === "typed") return name;
  return kind === "guest" ? _("{name} (as a guest)", { name }) : _("{name} (account)", { name });
}
