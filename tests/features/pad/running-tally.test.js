import assert from "node:assert/strict";
import { test } from "node:test";
import {
  tallyOf,
  withGame,
  withoutPair,
} from "../../../frontend/features/pad/model/running-tally.js";

/** @type {(winner: number, ...totals: number[]) => any} */
const final = (winner, ...totals) => ({ winner, totals });

test("the same two have one tally, whatever the case, spacing or order of their names", () => {
  const one = withGame([], ["Mary Ann", "Weiß"], final(0, 250, 40));
  const two = withGame(one, ["WEISS", " maryann"], final(1, 10, 200));
  assert.deepEqual(two, [{ names: ["WEISS", " maryann"], games: [0, 2], points: [50, 450] }]);
});

test("another pair has its own, which a reset leaves alone", () => {
  const first = withGame([], ["Ann", "Ben"], final(0, 250, 40));
  const both = withGame(first, ["Ann", "Cy"], final(1, 0, 300));
  assert.deepEqual(tallyOf(both, ["Ben", "Ann"]).games, [0, 1]);
  assert.deepEqual(tallyOf(both, ["Ben", "Cy"]).games, [0, 0]);
  assert.deepEqual(withoutPair(both, ["cy", "ann"]), first);
});
