/** What a player is told of the games that are not on screen. */

import { fire, pass, server } from "./page.js";
import assert from "node:assert/strict";
import { afterEach, beforeEach, test } from "node:test";
import { dismissAll, noteShown, notices } from "../../frontend/feed/notices.js";
import { followPlayer } from "../../frontend/feed/store.js";
import { timeLeft } from "../../frontend/lib/durations.js";
import { game, table } from "./tables.js";

// A notice waits up to this long, in case a page at that table answers first.
const DELAY_MS = 2500;
const TIMED = game({ id: "timed", setup: { move_seconds: 300 }, dealt: false, your_turn: false });

const titles = () => notices().map(({ title }) => title);
const waiting = (id, seating) =>
  game({ id, seating, status: "waiting", dealt: false, your_turn: false });

async function tell(tables, rest) {
  server.tells({ type: "games", tables, ended: [], ...rest });
  await pass(DELAY_MS);
}

/** As far as the feed goes, this is a new page: only what is stored carries over. */
const openPage = () => followPlayer({ id: "ann" });

function callOff(id) {
  const cancelled = table({ id, status: "cancelled" });
  server.routes[`GET /tables/${id}/preview`] = () => ({ status: "cancelled", seated: true });
  server.routes[`GET /tables/${id}`] = () => cancelled;
  server.routes[`POST /tables/${id}/moves`] = () => cancelled;
}

const withdrawals = () =>
  server.requests
    .filter(({ body }) => body?.move === "leave")
    .map(({ route }) => route.split("/")[2]);

beforeEach(openPage);
afterEach(() => followPlayer(null));

test("calls come by least time left, and none for Hank or for a game with no clock", async () => {
  const timed = (id, seconds) => game({ id, setup: { move_seconds: 60 }, seconds_left: seconds });
  const hanks = game({ id: "hank", setup: { opponent: "bot" }, dealt: false });
  await tell([timed("later", 90), hanks, game(), timed("sooner", 50)]);
  assert.deepEqual(
    notices().map(({ tableId }) => tableId),
    ["sooner", "later"],
  );
});

test("a dismissed call comes back when its time is nearly up", async () => {
  await tell([game({ setup: { move_seconds: 60 }, seconds_left: 19 })]);
  dismissAll(notices());
  assert.deepEqual(titles(), []);
  await pass(1500);
  assert.deepEqual(titles(), ["Your clock is running"]);
});

test("a player is warned once the opponent's claim is near", async () => {
  await tell([game({ their_claim_in: 600 })]);
  assert.deepEqual(notices(), []);
  await tell([game({ their_claim_in: 200 })]);
  const [{ text, left }] = notices();
  assert.deepEqual([text, timeLeft(left)], ["Play on, or Bob may claim the game.", "3:18 left"]);
});

test("the time shown is the move's own, and then the reserve", async () => {
  await tell([game({ seconds_left: 505, reserve_seconds: 500 })]);
  assert.equal(timeLeft(notices()[0].left), "0:03 left");
  await tell([game({ seconds_left: 200, reserve_seconds: 500 })]);
  assert.equal(timeLeft(notices()[0].left), "In reserve: 3:18 left");
});

test("a dismissed offer of a rematch stays dismissed on the next page", async () => {
  const offers = [{ id: "rematch", previous: "game", opponent: "Bob" }];
  await tell([], { offers });
  assert.deepEqual(titles(), ["Play again?"]);
  dismissAll(notices());
  openPage();
  await tell([], { offers });
  assert.deepEqual(titles(), []);
});

test("word of a deal made in the player's absence goes at a click, once it has been read", async (t) => {
  await tell([game({ dealt: false, your_turn: false })]);
  await tell([game({ your_turn: false })]);
  noteShown(notices()[0]);
  fire("click");
  for (let ms = 0; ms < 10_000; ms += DELAY_MS) await tell([game({ your_turn: false })]);
  assert.deepEqual(titles(), ["Your game has begun"]);

  const now = performance.now();
  t.mock.method(performance, "now", () => now);
  t.mock.method(Date, "now", () => 0); // a device's clock that is put back changes nothing
  fire("click");
  assert.deepEqual(titles(), []);
});

test("a page that cannot follow a game says so, until it can", async () => {
  await tell([game()]);
  server.hangsUp();
  await pass(DELAY_MS);
  assert.match(notices()[0].text, /this page can’t tell you what happens in your games/);
  await tell([game()]);
  assert.deepEqual(notices(), []);
});

test("a timed game withdraws the waits that are open to strangers, but no later one", async () => {
  const waits = ["public", "ranked", "private"].map((seating) => waiting(seating, seating));
  ["public", "ranked"].forEach(callOff);
  await tell([TIMED, ...waits]);
  await tell([TIMED, waits[2]]);
  assert.deepEqual(titles(), ["Your 2 waiting tables were withdrawn"]);

  const later = [waiting("asked-for", "ranked"), TIMED];
  await tell(later);
  localStorage.clear(); // as on another device
  await tell(later);
  assert.deepEqual(withdrawals(), ["public", "ranked"]);
});

test("a withdrawal is told even if another device was the one to make it", async () => {
  callOff("public");
  await tell([waiting("public", "public")]);
  await tell([TIMED]);
  assert.deepEqual([titles(), withdrawals()], [["Your waiting table was withdrawn"], []]);
});
