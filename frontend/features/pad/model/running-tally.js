/** The games and points between the same two, however their names are typed or ordered. */

/** @import { RunningTally } from "./format.js" */

/** By way of capitals, so that "ß" is "ss". @param {string} name */
const plain = (name) => name.normalize("NFKC").replace(/\s/g, "").toUpperCase().toLowerCase();

/** @type {(first: string, second: string) => boolean} */
export const isSameName = (first, second) => plain(first) === plain(second);

/** @type {(tally: RunningTally, names: string[]) => number[]} each name's place in it, or -1 */
const placesIn = (tally, names) =>
  names.map((name) => tally.names.findIndex((each) => isSameName(each, name)));

/** @type {(tallies: RunningTally[], names: string[]) => RunningTally[]} */
export const withoutPair = (tallies, names) =>
  tallies.filter((tally) => placesIn(tally, names).includes(-1));

/**
 * In the order of `names`, with one more game if there is a `final`.
 * @type {(tallies: RunningTally[], names: string[], final?: Api.Final | null) => RunningTally}
 */
export function tallyOf(tallies, names, final) {
  const found = tallies.find((tally) => !placesIn(tally, names).includes(-1));
  /** @param {"games" | "points"} key */
  const before = (key) => (found ? placesIn(found, names).map((at) => found[key][at]) : [0, 0]);
  return {
    names,
    games: before("games").map((won, seat) => won + Number(final?.winner === seat)),
    points: before("points").map((sum, seat) => sum + (final?.totals[seat] ?? 0)),
  };
}

/** @type {(tallies: RunningTally[], names: string[], final: Api.Final) => RunningTally[]} */
export const withGame = (tallies, names, final) => [
  ...withoutPair(tallies, names),
  tallyOf(tallies, names, final),
];
