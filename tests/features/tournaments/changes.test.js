import assert from "node:assert/strict";
import { test } from "node:test";
import { merged, tournamentOf } from "../../../frontend/features/tournaments/changes.js";

const game = (round, board, winner = null) => ({ round, board, winner });
const whole = {
  since: null,
  tag: "a",
  head: { opened_rounds: 2 },
  entrants: [{ player: "Ann" }, { player: "Ben" }],
  standings: [[1, 1, 2, 2, 0, 105, 1]],
  pairings: [game(1, 1), game(2, 1), game(2, 2)],
  dropped: [],
};

test("changes replace and drop pairings, and leave the parts that they don't name", () => {
  const same = { head: null, entrants: null, standings: null };
  const changes = {
    since: "a",
    tag: "b",
    ...same,
    pairings: [game(2, 1, "Ben")],
    dropped: [[1, 1]],
  };
  assert.deepEqual(tournamentOf(merged(merged(null, whole), changes)), {
    opened_rounds: 2,
    rounds: [[], [game(2, 1, "Ben"), game(2, 2)]],
    standings: [{ player: "Ben", place: 1, games: 2, wins: 2, tie_break: 0, points: 105, byes: 1 }],
  });
});

test("a whole page leaves nothing of the one before, as after a restore", () => {
  const restored = { ...whole, tag: "b", pairings: [game(1, 1)] };
  assert.deepEqual(merged(merged(null, whole), restored), merged(null, restored));
});
