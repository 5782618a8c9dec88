/** A move on its way to the server, and the socket that it goes by. */

import { pass, refusal, server } from "./page.js";
import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { connect, disconnect, listen } from "../../frontend/net/connection.js";
import { Delivery } from "../../frontend/table/actions/delivery.js";
import { state } from "../../frontend/table/model/state.js";
import { table } from "./tables.js";

const POST = "POST /tables/table/moves";
const NEXT = table({ version: 2 });

let heard;

function draw() {
  return new Delivery(state.latest, "draw", {
    onTable: ({ version }) => heard.add(`version ${version}`),
    onSlow: () => heard.add("slow"),
    onRefused: (reason) => heard.add(reason),
  });
}

const sentMoves = () => server.sockets[0].sent.filter(({ type }) => type === "move");
const refuse = (code) =>
  server.tells({ type: "error", id: sentMoves()[0].id, error: { code, message: code } });

beforeEach(() => {
  [heard, state.latest] = [new Set(), table()];
  connect("table");
});
afterEach(disconnect);

test("a move that a silent socket swallowed is posted, and a late refusal is ignored", async () => {
  server.routes[POST] = () => NEXT;
  server.tells({ type: "pong" });
  draw();
  await pass(1950);
  assert.deepEqual([sentMoves().length, server.requests], [1, []]);
  await pass(50);
  refuse("stale");
  await pass(3000);
  assert.deepEqual(server.requests, [{ route: POST, body: { version: 1, move: "draw" } }]);
  assert.deepEqual([...heard], ["slow", "version 2"]);
});

test("a move that the database refused is sent again", async () => {
  server.tells({ type: "pong" });
  const delivery = draw();
  refuse("try-again");
  await pass(400);
  assert.deepEqual([sentMoves().length, [...heard]], [2, ["slow"]]);
  delivery.stop();
});

test("a stale move is refused only once the table has been read again", async () => {
  server.routes["GET /tables/table"] = () => NEXT;
  server.tells({ type: "pong" });
  draw();
  refuse("stale");
  await pass(50);
  assert.deepEqual([...heard], ["version 2", "stale"]);
});

test("without a socket a move is posted, and a 503 is tried again", async () => {
  const answers = [refusal(503, "try-again"), NEXT];
  server.routes[POST] = () => answers.shift();
  draw();
  await pass(1000);
  assert.deepEqual([answers, [...heard]], [[], ["slow", "version 2"]]);
});

test("a socket that never speaks, or stops answering pings, is replaced", async () => {
  const onMessage = mock.fn();
  listen({ onMessage });
  await pass(8950);
  assert.equal(server.sockets.length, 1);
  await pass(500);
  server.tells({ type: "table", table: NEXT });
  assert.deepEqual(onMessage.mock.calls[0].arguments, [{ type: "table", table: NEXT }]);

  await pass(4500);
  assert.equal(server.sockets[1].sent[0].type, "ping");
  assert.equal(server.sockets.length, 3);
});
