/** Showing a table as it was a few moves ago, or as it is about to be. */

import { pass } from "./page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { writeStored } from "../../frontend/lib/storage.js";
import { rewound } from "../../frontend/table/model/history.js";
import { Pacer } from "../../frontend/table/model/pacer.js";
import { outcomeOf, withMove } from "../../frontend/table/model/pending-move.js";
import { cards, moves, table } from "./tables.js";

const HISTORY = moves("0 take", "0 discard Kh", "1 draw", "1 knock 2c");
const KNOCKED = table({
  sheet: [{}],
  view: {
    history: HISTORY,
    stock: 30,
    scores: [5, 20],
    result: { winner: 1, points: 12, layoffs: ["8h"] },
  },
});
const after = (count) => table({ view: { history: HISTORY.slice(0, count) } });

test("rewinding takes back the opponent's draw, the showdown and its points", () => {
  const { sheet, view } = rewound(KNOCKED, 2);
  assert.deepEqual(
    [sheet, view.turn, view.stock, view.discards, view.scores, view.result],
    [[], 1, 31, ["Kh"], [5, 8], null],
  );
});

async function framesShown(speed, ...waits) {
  writeStored("settings", { speed });
  const [frames, counts] = [[], []];
  const pacer = new Pacer(({ table: { view }, pendingLayoffs }) =>
    frames.push(view.result ? `${pendingLayoffs} to lay off` : view.history.at(-1)[1]),
  );
  pacer.add(after(1), KNOCKED);
  for (const ms of waits) {
    await pass(ms);
    counts.push(frames.length);
  }
  return { frames, counts };
}

test("Hank's moves, and then the layoffs, are shown one at a time", async () => {
  assert.deepEqual(await framesShown("normal", 700, 50, 750, 5000), {
    frames: ["discard Kh", "draw", "knock 2c", "1 to lay off", "0 to lay off"],
    counts: [1, 2, 3, 5],
  });
});

test("at the instant speed only the last table is shown", async () => {
  assert.deepEqual((await framesShown("instant", 5000)).frames, ["0 to lay off"]);
});

test("a move that is on its way has moved its card, and leaves nothing legal", () => {
  const before = table({
    hand: { unmelded: cards("2c Kh"), count: 12, after: { Kh: 2 } },
    view: { cards: cards("2c Kh"), legal: ["draw"] },
  });
  const [taken, thrown] = ["take", "discard Kh"].map((move) => withMove(before, move));
  assert.deepEqual([taken.view.cards, taken.view.discards], [cards("2c Kh 7d"), []]);
  assert.deepEqual([thrown.view.cards, thrown.view.discards], [["2c"], cards("7d Kh")]);
  assert.deepEqual([thrown.hand.count, thrown.view.legal], [2, []]);
  assert.equal(withMove(before, "draw").view.stock, 30);
});

test("the next table says whether a move was made, was missed, or is still on its way", () => {
  const outcome = (move, next) => outcomeOf({ table: after(1), move }, next);
  assert.equal(outcome("discard Kh", { ...after(1), version: 9 }), "pending");
  assert.equal(outcome("discard Kh", after(3)), "made");
  assert.equal(outcome("discard 2c", after(3)), "missed");
  assert.equal(outcome("discard Kh", { ...after(1), status: "finished" }), "missed");
});
