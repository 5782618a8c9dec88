import "./page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseStatus } from "../../frontend/table/text/status.js";

const [WARNING, HAPPENED, TURN, ERROR] = ["Move now.", "Bob passed.", "Your turn.", "Not that."];
const [WAITING, RECONNECTING] = ["Your move is waiting to be sent.", "Reconnecting…"];
const [FRESH, OLD] = [0, 60_000].map((ageMs) => ({ text: ERROR, ageMs }));
const CALM = {
  warning: null,
  connection: "socket",
  pendingMove: "none",
  error: null,
  turn: { happened: HAPPENED, next: TURN },
};

test("the status line puts the clock first and an old error last", () => {
  for (const [facts, ...sentences] of [
    [{}, HAPPENED, TURN],
    [{ error: FRESH }, ERROR],
    [{ error: OLD }, HAPPENED, TURN],
    [{ error: OLD, turn: { happened: "", next: "" } }, ERROR],
    [{ connection: "none", error: OLD }, "Your moves are saved.", RECONNECTING],
    [{ connection: "none", error: FRESH }, RECONNECTING, ERROR],
    [{ connection: "none", pendingMove: "sent" }, WAITING, RECONNECTING],
    [{ connection: "polling" }, HAPPENED, TURN, RECONNECTING],
    [{ pendingMove: "sent" }, HAPPENED, TURN],
    [{ pendingMove: "slow" }, WAITING, "Still trying…"],
    [{ pendingMove: "slow", error: FRESH }, WAITING, ERROR],
    [{ warning: WARNING, error: OLD }, HAPPENED, WARNING],
    [{ warning: WARNING, error: FRESH }, WARNING, ERROR],
    [{ warning: WARNING, connection: "none", error: OLD }, RECONNECTING, WARNING],
    [{ warning: WARNING, pendingMove: "slow" }, WAITING, "Your time is running out."],
    [{ warning: WARNING, pendingMove: "sent" }, HAPPENED, TURN],
  ]) {
    const { happened, next, note } = chooseStatus({ ...CALM, ...facts });
    assert.deepEqual([happened, next, note].filter(Boolean), sentences, JSON.stringify(facts));
  }
});
