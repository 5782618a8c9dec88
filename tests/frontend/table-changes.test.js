/** The page's listeners get whole tables, though its socket is sent only what changes. */

import { server } from "./page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { connect, listen } from "../../frontend/net/connection.js";
import { moves, table } from "./tables.js";

/** Every message that the listeners get, when the socket is sent these. */
function heardOf(...messages) {
  const heard = [];
  listen({ onMessage: (message) => heard.push(message) });
  connect("table");
  for (const message of messages) server.tells(message);
  return heard;
}

test("a move changes its keys and lengthens the history, and earlier tables stay as they were", () => {
  const first = { type: "table", table: table({ view: { history: moves("1 pass") } }) };
  const moved = { type: "moved", move: [0, "pass"], table: { version: 2 }, view: { turn: 1 } };
  const next = table({ version: 2, view: { turn: 1, history: moves("1 pass", "0 pass") } });
  assert.deepEqual(heardOf(first, moved), [first, { type: "table", table: next }]);
});

test("the score sheet keeps as many lines as it is told to, and none after reconnecting", () => {
  const heard = heardOf(
    { type: "table", table: table({ sheet: ["one"] }), lines_kept: 0 },
    { type: "aside", table: table({ sheet: [] }), lines_kept: 1 },
    { type: "table", table: table({ sheet: ["two"] }), lines_kept: 1 },
    { type: "table", table: table({ sheet: ["one", "two", "three"] }), lines_kept: 0 },
  );
  assert.deepEqual(
    heard.map((each) => `${each.type}: ${each.table.sheet}`),
    ["table: one", "aside: one", "table: one,two", "table: one,two,three"],
  );
});
