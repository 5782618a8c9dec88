import "../../frontend/page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import hooks from "../../../frontend/features/challenges/hooks.js";
import { table } from "../../frontend/tables.js";

test("a challenge that was not taken up says why", () => {
  for (const [reason, id, text] of [
    ["declined", "bob", "Bob won’t play this one."],
    ["declined", null, "The other player has deleted their profile."],
    ["lapsed", "bob", "Bob didn’t answer within a week."],
  ]) {
    const challenge = table({ called_off: { reason }, kept_for: { id, name: "Bob" } });
    assert.equal(hooks.calledOffWording(challenge).text, text);
  }
});
