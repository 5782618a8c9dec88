import "./page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { writeStored } from "../../frontend/lib/storage.js";
import { handGroups, inTwoRows, moveCard } from "../../frontend/table/model/sorting.js";
import { cards, table } from "./tables.js";

function holding(melds, unmelded, { drawn = null, ...rest } = {}) {
  const hand = { melds: melds.map(cards), unmelded: cards(unmelded) };
  return table({ hand, view: { cards: [...hand.melds.flat(), ...hand.unmelded], drawn }, ...rest });
}

const written = (groups) => groups.map((group) => group.join(" ")).join(" | ");

function shown(sorting, at) {
  writeStored("settings", { sorting });
  return written(handGroups(at));
}

test("a hand is sorted by melds, by rank, or by suits of alternate colours", () => {
  const at = holding(["6h 4h 5h"], "Ks 2d Tc As");
  assert.equal(shown("melds", at), "4h 5h 6h | As 2d Tc Ks");
  assert.equal(shown("rank", at), "As 2d 4h 5h 6h Tc Ks");
  assert.equal(shown("suit", at), "Tc 2d As Ks 4h 5h 6h");
});

test("a dragged order stays, and a drawn card comes last", () => {
  const at = holding([], "2c 3d 9h Ks");
  assert.equal(shown("dragging", at), "2c 3d 9h Ks");
  moveCard(at, "2c", "9h");
  moveCard(at, "Ks", "3d");
  assert.equal(shown("dragging", at), "Ks 3d 9h 2c");
  assert.equal(shown("dragging", holding([], "Ac 2c 3d 9h Ks", { drawn: "Ac" })), "Ks 3d 9h 2c Ac");
  assert.equal(shown("dragging", holding([], "Ac 2c 9h Ks")), "Ks 9h 2c Ac");
});

test("each table keeps its own order, until its next deal", () => {
  const [one, other] = ["one", "other"].map((id) => holding([], "2c 3d 9h", { id }));
  shown("dragging", one);
  moveCard(one, "9h", "2c");
  assert.equal(shown("dragging", other), "2c 3d 9h");
  assert.equal(shown("dragging", one), "9h 2c 3d");
  assert.equal(shown("dragging", { ...one, sheet: [{}] }), "2c 3d 9h");
});

test("two rows are as even as the melds allow", () => {
  function rows(melds, unmelded, isWide) {
    const groups = [...melds, unmelded].map(cards);
    return inTwoRows(groups, groups.slice(0, -1), isWide).map(written);
  }
  const [set, run, deadwood] = ["7c 7d 7s", "4h 5h 6h", "Ac 2d 3s 9c Td Js Qh Kc"];
  assert.deepEqual(rows([set, run], "Ac 2d 3s 9c"), [`${set} | ${run}`, "Ac 2d 3s 9c"]);
  assert.deepEqual(rows([set], deadwood), [`${set} | Ac 2d 3s`, "9c Td Js Qh Kc"]);
  assert.deepEqual(rows([set], deadwood, true), [set, deadwood]);
});
