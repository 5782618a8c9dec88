import "../../frontend/page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { viewAddress } from "../../../frontend/features/coaching/advice/address.js";
import {
  isWhole,
  viewFromAddress,
} from "../../../frontend/features/coaching/analysis/whole-address.js";

const standard = { preset: "standard", target: 100, hollywood: false, look_back: true };
const site = { presets: { standard } };
const moves = ["pass", "pass", "draw", "discard 7d", "take", "discard Td", "draw"];
const history = (seats) => moves.map((move, place) => [seats[place], move]);
const view = {
  seat: 1,
  dealer: 0,
  rules: { ...standard, target: 150, look_back: false },
  scores: [94, 12],
  hands_won: [3, 1],
  games: null,
  upcard: "Ks",
  history: history([1, 0, 1, 1, 0, 0, 1]),
  cards: ["As", "2s"],
  drawn: "2s",
};
const readBack = (position) =>
  viewFromAddress(viewAddress(position, site.presets).split("?")[1], site);

test("a view's address has the form that people have shared, and reads back from seat 0", () => {
  assert.equal(
    viewAddress(view, site.presets),
    "/analysis?dealer=opponent&rules=standard&target=150&scores=12-94&won=1-3&upcard=Ks" +
      "&history=yp-op-yd7d-otTd-yd&drawn=2s&cards=As2s",
  );
  assert.deepEqual(readBack(view), {
    seat: 0,
    dealer: 1,
    rules: { preset: "standard", target: 150 },
    scores: [12, 94],
    hands_won: [1, 3],
    upcard: "Ks",
    history: history([0, 1, 0, 0, 1, 1, 0]),
    drawn: "2s",
    cards: "As2s",
  });
});

test("Hollywood's three games travel, and so does a hand with no move yet", () => {
  const game = (score, hands) => ({ scores: [score, 0], hands_won: [hands, 0] });
  const games = [game(60, 2), game(25, 1), game(0, 0)];
  const read = readBack({ ...view, seat: 0, games, history: [], drawn: null });
  assert.deepEqual([read.games, read.history, read.drawn], [games, [], null]);
});

test("a typed position is not taken for a whole one, whatever its rules", () => {
  assert.equal(isWhole("?cards=As2s&upcard=Ks&scores=0-94&next_dealer=loser"), false);
});
