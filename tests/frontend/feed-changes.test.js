/** Making the whole feed from its changes. */

import { pass } from "./page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { FeedChanges } from "../../frontend/net/feed-changes.js";
import { game } from "./tables.js";

const row = (id, at, rest) => ({ ...game({ id, ...rest }), challenge: false, touched_at: at });

function following(...tables) {
  const feed = new FeedChanges();
  const tell = (changes) => feed.madeWhole({ first: false, tables: [], gone: [], ...changes });
  tell({ first: true, tables, others: { ended: [], offers: ["offer"] } });
  return tell;
}

const ids = ({ tables }) => tables.map(({ id }) => id).join("");

test("challenges come first, and then the game that was last played", () => {
  const tell = following(row("a", 1), row("b", 2), { ...row("c", 0), challenge: true });
  assert.equal(ids(tell()), "cba");
  assert.equal(ids(tell({ tables: [row("a", 3)] })), "cab");
  assert.equal(ids(tell({ tables: [row("d", 4)], gone: ["c"] })), "dab");
  assert.equal(ids(tell({ first: true, tables: [row("b", 2)] })), "b");
});

test("the other lists stay until they are replaced", () => {
  const tell = following();
  assert.deepEqual(tell().offers, ["offer"]);
  assert.deepEqual(tell({ others: { ended: [] } }), { type: "games", tables: [], ended: [] });
});

test("the times of a game that is not sent again run on", async () => {
  const tell = following(row("a", 2, { seconds_left: 60, their_claim_in: 1 }));
  await pass(2000);
  const { tables } = tell({ tables: [row("b", 1, { seconds_left: 60, their_claim_in: null })] });
  assert.deepEqual(
    tables.flatMap((each) => [each.seconds_left, each.their_claim_in]),
    [58, 0, 60, null],
  );
});
