import "./page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { groupsInWords } from "../../frontend/lib/melds.js";
import { shortName } from "../../frontend/lib/names.js";
import { state } from "../../frontend/table/model/state.js";
import { whyGameEnded } from "../../frontend/table/text/endings.js";
import { showdownInWords, sumOf } from "../../frontend/table/text/showdown.js";
import { besideHint, whatHappened, whatNext, whyNot } from "../../frontend/table/text/turn.js";
import { moves, table } from "./tables.js";

test("the last turn is told with its cards", () => {
  for (const [history, said] of [
    [[], "Bob dealt."],
    [["0 take"], "You took the 7♦."],
    [["0 pass", "1 take", "1 discard Th"], "Bob took the 7♦, then discarded the 10♥."],
    [["0 take", "0 discard 2c", "1 draw", "1 discard Ks"], "Bob drew, then discarded the K♠."],
  ]) {
    assert.equal(whatHappened(table({ view: { history: moves(...history) } })), said);
  }
});

test("while a knock is possible the line says so, whichever card is lifted", () => {
  for (const [after, lifted, said, stock = 20] of [
    [{ "9c": 6, "3h": 9 }, null, "You may knock with the 9♣, or discard."],
    [{ "9c": 6, "3h": 9 }, "3h", "You may knock with the 3♥, or discard."],
    [{ "9c": 6, "3h": 9 }, "3h", "Last turn: knock with the 3♥, or discard.", 2],
    [{ "9c": 6, "3h": 12 }, "3h", "Discard the 3♥, or choose the 9♣ to knock."],
    [{ "9c": 0, "3h": 9 }, "9c", "Your turn: you have gin!"],
    [{ "9c": 0, "3h": 9 }, "3h", "Choose the 9♣ instead, and you have gin!"],
    [{ "9c": 11, "3h": 12 }, "3h", "Tap the 3♥ again to discard."],
  ]) {
    const cards = Object.keys(after);
    const legal = cards.map((card) => `${after[card] > 10 ? "discard" : "knock"} ${card}`);
    state.table = table({ hand: { after }, view: { cards, legal, stock } });
    assert.equal(whatNext(state.table, lifted), said);
  }
});

test("a hint leaves room for the opponent's move, or for a knock that it passes over", () => {
  for (const [history, legal, move, said] of [
    [["1 draw", "1 discard Ks"], ["draw"], "draw", "Bob drew, then discarded the K♠."],
    [["0 draw"], ["discard 9c", "knock 9c"], "discard 9c", "You may knock."],
    [["0 draw"], ["discard 9c"], "discard 9c", "Chance of winning: 52%."],
  ]) {
    const view = { cards: ["9c"], history: moves(...history), legal };
    state.table = table({ hand: { after: { "9c": 6 } }, view });
    assert.equal(besideHint({ move, chance: 0.52 }, state.table), said);
  }
});

test("a screen reader is told each group of a hand apart", () => {
  const hand = { melds: [["4h", "5h", "6h"]], unmelded: ["2c", "Ks"], laidOff: ["Qd"] };
  assert.deepEqual(groupsInWords(hand), [
    "Meld: 4 of hearts, 5 of hearts, and 6 of hearts.",
    "Laid off: queen of diamonds.",
    "Deadwood: 2 of clubs and king of spades.",
  ]);
});

test("a move that is not allowed is told why", () => {
  const hand = { after: { Kh: 14 } };
  for (const [view, move, why] of [
    [{ turn: null }, "draw", "The hand is over."],
    [{ turn: 1 }, "draw", "Wait: it’s Bob’s turn."],
    [{ legal: ["pass", "take"] }, "draw", "First take the 7♦, or pass."],
    [{ legal: ["draw"] }, "take", "You both passed, so draw from the stock."],
    [{ legal: ["draw", "take"] }, "discard Kh", "First draw from either pile."],
    [{ legal: ["discard Kh"] }, "draw", "You have drawn. Now discard."],
    [{ legal: ["discard Kh"] }, "discard", "First choose a card."],
    [{ legal: ["discard Kh"] }, "discard 7d", "You just took that card."],
    [{ legal: ["discard Kh"] }, "knock Kh", "That leaves 14. A knock needs 10 or less."],
  ]) {
    state.table = table({ hand, view: { knock_limit: 10, ...view } });
    assert.equal(whyNot(move), why);
  }
});

test("a showdown says who won and how much, then how, and then the sum", () => {
  const knock = { kind: "knock", winner: 0, deadwood: [7, 25], points: 18, bonus: 0 };
  for (const [changes, said, sum] of [
    [{}, "You win 18 points|You knocked.", "Bob’s deadwood 25, Your deadwood − 7"],
    [
      { kind: "gin", deadwood: [0, 20], bonus: 25, doubled: true, points: 90 },
      "You win 90 points|You went gin!",
      "Bob’s deadwood 20, Bonus + 25, Doubled × 2",
    ],
    [
      { kind: "undercut", winner: 1, deadwood: [7, 4], bonus: 25, points: 28 },
      "Bob wins 28 points|You knocked, but Bob undercut you.",
      "Your deadwood 7, Bob’s deadwood − 4, Bonus + 25",
    ],
    [{ kind: "void", winner: null }, "Nobody scores|Nobody knocked in time.", ""],
  ]) {
    const result = { ...knock, ...changes };
    assert.equal(showdownInWords(table(), result).join("|").trim(), said);
    const lines = sumOf(table(), result).map((line) => line.join(" "));
    assert.equal(lines.join(", "), sum);
  }
});

test("a game's end is told from the player's side", () => {
  const view = { scores: [104, 90] };
  for (const [allows, winner, reason, said] of [
    [[], 0, "target", "You reached 100 first."],
    [[], 1, "target", "You reached 100 first, but under these rules the higher total wins."],
    [[], 1, "timeout", "You ran out of time."],
    [[], 0, "abandoned", "Bob left the game."],
    [["idle-claim"], 1, "abandoned", "You stopped playing, and Bob claimed the game."],
  ]) {
    assert.equal(whyGameEnded(table({ view, setup: { allows } }), { winner, reason }), said);
  }
});

test("a long name is cut between words or else letters, and a right-to-left one is isolated", () => {
  assert.equal(shortName("Bartholomew Higgins"), "Bartholomew…");
  assert.equal(shortName("Dr Bartholomew"), "Dr Barthol…");
  assert.equal(shortName("Wolfgang Wilhelm"), "Wolfgang…");
  assert.equal(shortName("👨‍👩‍👧".repeat(13)), `${"👨‍👩‍👧".repeat(10)}…`);
  assert.equal(shortName("خلدون"), "\u2068خلدون\u2069");
});
