import "../../frontend/page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import hooks from "../../../frontend/features/tournaments/hooks.js";
import { table } from "../../frontend/tables.js";

const event = { id: "cup", name: "Friday", round: 2 };

test("a game that was decided unplayed says how, from the player's side", () => {
  for (const [reason, winner, title] of [
    ["no-show", 0, "Bob didn’t come. You win"],
    ["no-show", null, "Neither of you came. You both lose"],
    ["forfeit", 1, "You forfeited. Bob wins"],
    ["set", 1, "The organiser has given the game to Bob"],
  ]) {
    const wording = hooks.calledOffWording(table({ event, ruling: { reason, winner } }));
    assert.deepEqual(wording, { title, text: "Round 2 of Friday." });
  }
});
