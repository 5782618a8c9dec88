/** The deals here follow docs/formats.md, by Node's own SHA-256. The browser's tests have real ones. */

import { server } from "./page.js";
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { readStored, writeStored } from "../../frontend/lib/storage.js";
import {
  cutFor,
  fetchRecord,
  noteCutAccepted,
  noteTable,
} from "../../frontend/table/deal-check/checker.js";
import { notesOn } from "../../frontend/table/deal-check/notes.js";
import { sha256 } from "../../frontend/table/deal-check/sha256.js";
import { checkDeal } from "../../frontend/table/deal-check/verify.js";
import { moves, table } from "./tables.js";

const SECRET = "5".repeat(64);
const CARDS = [..."A23456789TJQK"].flatMap((rank) => [..."cdhs"].map((suit) => rank + suit));

const hash = (text) => createHash("sha256").update(text).digest("hex");

function recorded(secret, cuts) {
  const key = (card) => hash([secret, ...cuts, card].join(":"));
  const deck = CARDS.toSorted((a, b) => (key(a) < key(b) ? -1 : 1));
  return { secret, cuts, commitment: hash(secret), deck: deck.join(" ") };
}

/** Every table of a hand in which the player takes, Hank draws, and the player draws and knocks. */
function handAgainstHank(cuts = ["mine", ""]) {
  const hand = recorded(SECRET, cuts);
  const deck = hand.deck.split(" ");
  const [[first, ...kept], hanks] = [deck.slice(0, 10), deck.slice(10, 20)];
  const [upcard, hanksDraw, drawn] = deck.slice(20);
  const turns = ["0 take", `0 discard ${first}`, "1 draw", `1 discard ${hanksDraw}`, "0 draw"];
  const history = moves(...turns, `0 knock ${drawn}`);
  const seen = (count, held, result = null) =>
    table({
      commitment: hand.commitment,
      setup: { opponent: "bot" },
      sheet: result ? [{}] : [],
      view: { upcard, cards: [...kept, ...held], history: history.slice(0, count), result },
    });
  const result = { knocker: 0, melds: [[], []], unmelded: [[], hanks], layoffs: [] };
  return {
    record: { dealer: 1, hands: [hand] },
    dealt: seen(0, [first]),
    took: seen(1, [first, upcard]),
    drew: seen(5, [upcard, drawn]),
    knocked: seen(6, [upcard], result),
    unseen: deck[51],
  };
}

function verdictOn({ record, dealt, took, drew, knocked }, { cut = "mine", more = [] } = {}) {
  localStorage.clear();
  if (cut) noteCutAccepted(table({ setup: dealt.setup, view: { upcard: null } }), cut);
  [dealt, took, ...more, drew, knocked].forEach(noteTable);
  return checkDeal(record, 1, notesOn(dealt, 1));
}

function assertFails({ state, why }, words) {
  assert.equal(state, "failed", words);
  assert.match(why, new RegExp(words));
}

test("an honest deal is checked, as far as this browser's cut goes", () => {
  assert.equal(verdictOn(handAgainstHank()).state, "checked");
  assert.equal(verdictOn(handAgainstHank(["elsewhere", ""]), { cut: null }).state, "unchecked");
  assert.equal(verdictOn(handAgainstHank(["", ""]), { cut: null }).state, "uncut");
});

test("a forged record fails, though it agrees with itself", () => {
  const honest = recorded(SECRET, ["mine", ""]);
  for (const [why, hand, dealer = 1] of [
    ["The secret is not the one", recorded("0".repeat(64), honest.cuts)],
    ["not the one that you made", recorded(SECRET, ["chosen", ""])],
    ["Hank cut the deck", recorded(SECRET, ["mine", "chosen"])],
    ["The deck in the record", { ...honest, deck: honest.deck.split(" ").reverse().join(" ") }],
    ["The dealer is not", honest, 0],
    ["did not reveal its secret", { ...honest, secret: undefined }],
  ]) {
    assertFails(verdictOn({ ...handAgainstHank(), record: { dealer, hands: [hand] } }), why);
  }
});

test("every card seen is compared with the deck", () => {
  for (const [why, cardsIn] of [
    ["The cards that you were dealt are not", ({ dealt }) => dealt.view.cards],
    ["A card in your hand did not come", ({ drew }) => drew.view.cards],
    ["Your opponent showed cards", ({ knocked }) => knocked.view.result.unmelded[1]],
  ]) {
    const hand = handAgainstHank();
    cardsIn(hand).splice(-1, 1, hand.unseen);
    assertFails(verdictOn(hand), why);
  }
});

test("a card that was shown and then undone is checked too", () => {
  const hand = handAgainstHank();
  const more = [hand.dealt, hand.took].map((seen) => ({ ...structuredClone(seen), undos: 1 }));
  hand.drew.undos = hand.knocked.undos = 1;
  assert.equal(verdictOn(hand, { more }).state, "checked");
  hand.took.view.cards[0] = hand.unseen;
  assertFails(verdictOn(hand, { more }), "A card in your hand did not come");
});

test("a cut is the player's words and then random digits, and is the same when it is sent again", () => {
  writeStored("settings", { cutWords: "Lucky 7!" });
  const [cut, again, other] = ["one", "one", "other"].map((id) => cutFor(table({ id })));
  assert.match(cut, /^Lucky7[0-9a-f]{32}$/);
  assert.equal(again, cut);
  assert.notEqual(other, cut);
});

test("only the latest hands are kept, and quick ones never push out a slow one", () => {
  const ids = Array.from({ length: 100 }, (_unused, number) => `${number}`);
  noteTable(table({ id: "slow", setup: { slow: true } }));
  for (const id of ids) noteTable(table({ id }));
  assert.deepEqual(
    readStored("deals").map((notes) => notes.table),
    ["slow", ...ids.slice(40)],
  );
});

test("the browser's SHA-256 agrees with Node's across block edges", () => {
  for (let length = 0; length < 260; length++) {
    const text = "7♥é🂡".repeat(length % 2) + "a".repeat(length);
    assert.equal(sha256(text), hash(text));
  }
});

test("the record is fetched a hand at a time, and afresh at another table", async () => {
  server.routes = {
    "GET /tables/one/record": () => ({ hands: ["first", "second"] }),
    "GET /tables/one/record?after=2": () => ({ hands: ["third"] }),
    "GET /tables/other/record": () => ({ hands: ["another"] }),
  };
  await fetchRecord("one");
  assert.deepEqual((await fetchRecord("one")).hands, ["first", "second", "third"]);
  assert.deepEqual((await fetchRecord("other")).hands, ["another"]);
});
