import { pass, server } from "./page.js";
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { writeStored } from "../../frontend/lib/storage.js";
import { pending } from "../../frontend/net/pending-settings.js";
import {
  changeSettings,
  settings,
  syncSettings,
  takeUpSettings,
} from "../../frontend/net/settings.js";
import { isMuted, setMuted } from "../../frontend/table/model/chat.js";
import { table } from "./tables.js";

const player = { id: "ann", kind: "guest" };

const acceptChanges = () =>
  (server.routes["PATCH /me"] = (body) => ({ player, settings: body.merge_settings }));

beforeEach(() => writeStored("player", player));

test("a change waits out an outage, over whatever another device changes meanwhile", async () => {
  changeSettings({ sound: true });
  await pass();
  takeUpSettings({ player, settings: { sound: false, level: "strong" } });
  assert.deepEqual([settings().sound, settings().level], [true, "strong"]);

  acceptChanges();
  await pass(5050);
  assert.deepEqual(server.requests.at(-1).body.merge_settings, { sound: true });
  assert.deepEqual(pending(), {});
});

test("only the fields that were changed or removed are named", async () => {
  takeUpSettings({ player, settings: { rules: { preset: "classic", knock_limit: 5 } } });
  acceptChanges();
  changeSettings({ rules: { preset: "classic", target: 250 } });
  await pass(50);
  assert.deepEqual(server.requests[0].body.merge_fields, { rules: ["knock_limit", "target"] });
});

test("a player with no settings on the server is given this browser's, if it has any", async () => {
  acceptChanges();
  const sync = () => syncSettings(async () => ({ player, settings: null })).then(() => pass(50));
  await sync();
  writeStored("settings", { deck: "four-colour" });
  await sync();
  assert.deepEqual(
    server.requests.map(({ body }) => body.merge_settings),
    [{ deck: "four-colour" }],
  );
});

test("another player's settings are not taken up", () => {
  takeUpSettings({ player: { id: "bob" }, settings: { level: "strong" } });
  assert.equal(settings().level, "casual");
});

test("mute is for one person, and unmuting anyone ends a mute of everyone", async () => {
  const muted = () => ["bob", "cy"].filter((id) => isMuted(table({ players: [player, { id }] })));
  acceptChanges();
  writeStored("settings", { mutedPlayers: ["*"] });
  assert.deepEqual(muted(), ["bob", "cy"]);
  setMuted("bob", false);
  assert.deepEqual(muted(), []);
  setMuted("bob", true);
  assert.deepEqual(muted(), ["bob"]);
  await pass(50);
});
