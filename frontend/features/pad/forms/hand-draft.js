/** A hand while it is being tapped in, with its numbers as text. */

/** @import { Hand } from "../model/format.js" */

/** @typedef {"knock" | "points" | "void"} Way */
/** @typedef {"own" | "theirs" | "points"} Field the knocker's deadwood, the other's, or the points */
/** @typedef {Record<Field, string> & { way: Way, seat: number, isBigGin: boolean }} Draft */

/** @type {Record<Way, Field[]>} */
export const FIELDS = { knock: ["own", "theirs"], points: ["points"], void: [] };

/** @type {Draft} */
export const EMPTY = { way: "void", seat: 0, own: "", theirs: "", points: "", isBigGin: false };

/** @type {(hand: Hand) => Draft} */
export function draftOf({ knocker, deadwood = [], big_gin = false, winner, points }) {
  if (winner !== undefined) return { ...EMPTY, way: "points", seat: winner, points: `${points}` };
  if (knocker === undefined) return { ...EMPTY };
  const counts = { own: `${deadwood[knocker]}`, theirs: `${deadwood[1 - knocker]}` };
  return { ...EMPTY, way: "knock", seat: knocker, ...counts, isBigGin: big_gin };
}

/** @type {(draft: Draft, isDoubled: boolean) => Hand} */
export function handOf({ way, seat, own, theirs, points, isBigGin }, isDoubled) {
  if (way === "void") return {};
  if (way === "points") return { winner: seat, points: Number(points) };
  return knockBy(seat, [Number(own), Number(theirs)], isBigGin, isDoubled);
}

/** @type {(knocker: number, counts: number[], isBigGin: boolean, isDoubled: boolean) => Hand} the knocker's count is first */
export const knockBy = (knocker, [own, theirs], isBigGin, isDoubled) => ({
  knocker,
  deadwood: knocker ? [theirs, own] : [own, theirs],
  ...(isBigGin && { big_gin: true }),
  ...(isDoubled && { doubled: true }),
});
