import assert from "node:assert/strict";
import { test } from "node:test";
import { statsOf, winsByLevel } from "../../../frontend/features/offline/totals.js";

const game = (counts, more) => ({ level: "casual", helped: false, ending: { counts }, ...more });
const [won, lost] = [game({ wins: 1 }), game({ wins: 0 })];
const helped = game({ wins: 1 }, { helped: true });

test("a helped win neither extends a streak nor ends it", () => {
  const stats = statsOf([won, helped, won, won, lost, won, helped]);
  assert.deepEqual([stats.games, stats.wins, stats.streak, stats.best_streak], [7, 6, 1, 3]);
});

test("averages are of all the hands, and 0 where there were none", () => {
  const none = game({ hands: 0, points: 0, knocks: 0, knock_deadwood: 0 });
  const short = game({ hands: 1, points: 40, knocks: 1, knock_deadwood: 9 });
  const long = game({ hands: 7, points: 100, knocks: 3, knock_deadwood: 5 });
  const means = (stats) => [stats.points_per_hand, stats.deadwood_at_knock];
  assert.deepEqual(means(statsOf([none, short, long])), [17.5, 3.5]);
  assert.deepEqual(means(statsOf([none])), [0, 0]);
});

test("every level is listed, whether it was played or not", () => {
  assert.deepEqual(winsByLevel([won, lost, won], ["beginner", "casual"]), [
    { level: "beginner", games: 0, wins: 0 },
    { level: "casual", games: 3, wins: 2 },
  ]);
});
