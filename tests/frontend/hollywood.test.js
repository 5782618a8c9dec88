/** What the table says of Hollywood's three games, and how the new rules are named. */

import "./page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { gameWith } from "../../frontend/lib/hollywood.js";
import { needsUpcard, rulesInBrief, spadesDouble, termsInFull } from "../../frontend/lib/terms.js";
import { rewound } from "../../frontend/table/model/history.js";
import { whyGameEnded } from "../../frontend/table/text/endings.js";
import { inTheGames } from "../../frontend/table/text/showdown.js";
import { moves, table } from "./tables.js";

/** By their winners, with null for one that is open. */
const games = (...winners) =>
  winners.map((winner) => ({ final: winner === null ? null : { winner } }));

test("a showdown says where the hand scored, and who won only the games that it ended", () => {
  for (const [places, winners, scored, ended] of [
    [[], [0, null, null], "", ""],
    [[1], [0, null, null], "Scored in game 2.", ""],
    [[0, 1], [1, null, null], "Scored in games 1 and 2.", "Bob wins game 1."],
    [[1, 2], [1, 0, 0], "Scored in games 2 and 3.", "You win games 2 and 3."],
    [[0, 1, 2], [1, 0, 1], "Scored in all three games.", "You win game 2. Bob wins games 1 and 3."],
  ]) {
    const shown = table({ sheet: [{ scored_in: places }], view: { games: games(...winners) } });
    assert.deepEqual(inTheGames(shown), { scored, ended });
  }
});

test("two on one device are both named", () => {
  const setup = { opponent: "same-device", names: ["Ida", "Joe"] };
  const shown = table({
    setup,
    sheet: [{ scored_in: [0] }],
    view: { games: games(0, null, null) },
  });
  assert.equal(inTheGames(shown).ended, "Ida wins game 1.");
});

test("a match's end is put down to the totals, to game 3, or to whoever gave up", () => {
  for (const [final, said] of [
    [{ winner: 1, totals: [300, 500] }, "The higher total of the three games wins."],
    [{ winner: 0, totals: [703, 350] }, "The higher total wins, whoever won game 3."],
    [{ winner: 1, totals: [400, 400] }, "The totals are level, so game 3 decides."],
    [{ winner: 0, totals: [0, 0], reason: "resigned" }, "Bob resigned."],
  ]) {
    const shown = table({ view: { games: games(0, 0, 1) } });
    assert.equal(whyGameEnded(shown, { reason: "target", ...final }), said);
  }
});

test("until Hank's showdown is shown, the game that it ended is still open", () => {
  const view = {
    history: moves("1 draw", "1 knock 2c"),
    result: { winner: 1, points: 30 },
    scores: [0, 0],
    games: [
      { scores: [110, 40], final: { winner: 0 } },
      { scores: [20, 105], final: { winner: 1 } },
      { scores: [0, 0], final: null },
    ],
  };
  const before = rewound(table({ sheet: [{ scored_in: [1] }], view }), 1).view;
  assert.deepEqual(before.scores, [20, 75]);
  assert.deepEqual(before.games, [view.games[0], { scores: [20, 75], final: null }, view.games[2]]);
});

test("scores are put down to the first game that has them", () => {
  const sheet = [{ scores: [110, 0] }, { scores: [0, 0] }, { scores: [0, 0] }];
  assert.deepEqual([gameWith(sheet, [110, 0]), gameWith(sheet, [0, 0])], [0, 1]);
});

test("a form doubles spades as Oklahoma says, until that rule is set", () => {
  for (const [oklahoma, set, doubles, asksForUpcard] of [
    [false, null, false, false],
    [true, null, true, true],
    [true, false, false, true],
    [false, true, true, true],
  ]) {
    const rules = { oklahoma, spades_double: set };
    assert.deepEqual([spadesDouble(rules), needsUpcard(rules)], [doubles, asksForUpcard]);
  }
});

const standard = {
  target: 100,
  knock_limit: 10,
  oklahoma: false,
  spades_double: null,
  hollywood: false,
};
const PRESETS = {
  standard,
  oklahoma: { ...standard, oklahoma: true },
  hollywood: { ...standard, hollywood: true },
  straight: { ...standard, knock_limit: 0 },
};

test("terms name the rules that are in force, whatever preset they began from", () => {
  for (const [preset, house, inBrief, inFull] of [
    ["hollywood", {}, "Hollywood", "Rules: Hollywood"],
    ["hollywood", { hollywood: false }, "Standard", "Rules: Standard"],
    [
      "oklahoma",
      { hollywood: true },
      "Oklahoma Hollywood",
      "Rules: Oklahoma, Hollywood scoring: Yes",
    ],
    [
      "straight",
      { knock_limit: 5 },
      "Standard with house rules",
      "Rules: Standard, Knock limit: 5",
    ],
    ["oklahoma", { spades_double: true }, "Oklahoma", "Rules: Oklahoma"],
    [
      "oklahoma",
      { spades_double: false },
      "Oklahoma with house rules",
      "Rules: Oklahoma, Spades double: No",
    ],
  ]) {
    const rules = { ...PRESETS[preset], preset, ...house };
    const terms = termsInFull({ rules, move_seconds: null }, PRESETS).slice(0, -1);
    assert.equal(rulesInBrief(rules, PRESETS), `${inBrief} to 100`);
    assert.equal(terms.map((term) => term.join(": ")).join(", "), inFull);
  }
});

test("terms name a clock and a rating only where they apply", () => {
  const rules = { ...PRESETS.standard, preset: "standard" };
  for (const [given, named] of [
    [{ move_seconds: null, rated: false }, []],
    [{ move_seconds: 60, rated: true }, ["Clock: 60 s a move", "Changes ratings: Yes"]],
    [{ move_seconds: null, rated: false, ranked: true }, ["Changes ratings: No"]],
  ]) {
    const terms = termsInFull({ rules, ...given }, PRESETS).map((term) => term.join(": "));
    assert.deepEqual(terms, ["Rules: Standard", "Game length: 100 points", ...named]);
  }
});
