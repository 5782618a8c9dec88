import assert from "node:assert/strict";
import { env } from "node:process";
import { test } from "node:test";
import { weekLater } from "../../../frontend/features/leagues/week-later.js";

test("a week later is at the same local time, though summer time begins", () => {
  env.TZ = "Europe/Berlin";
  const seconds = (time) => Date.parse(time) / 1000;
  assert.equal(weekLater(seconds("2027-03-26T19:30+01:00")), seconds("2027-04-02T19:30+02:00"));
});
