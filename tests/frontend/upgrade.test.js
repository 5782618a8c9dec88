/** A browser that last saw release 1.0 or 1.1. tests/browser/test_release.py plays on from there. */

import { server } from "./page.js";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { readStored, writeStored } from "../../frontend/lib/storage.js";
import { pending, pendingFields } from "../../frontend/net/pending-settings.js";
import { ownerId, readSite, wasSignedOut } from "../../frontend/net/session.js";

const ANN = { id: "ann", kind: "account" };

/** Put back what a release's pages stored, and return whose it was. */
function restore(release, kind) {
  const file = new URL(`../release/${release}/browsers.json`, import.meta.url);
  const { storage, player } = JSON.parse(readFileSync(file, "utf8"))[kind];
  Object.assign(localStorage, storage);
  return player;
}

function visit(player, settings = null) {
  server.routes["GET /site"] = () => ({ player, settings });
  return readSite();
}

for (const release of ["1.0.0", "1.1.0"]) {
  for (const kind of ["guest", "account"]) {
    test(`the ${kind} of ${release} loses nothing, and is upgraded once`, async () => {
      const player = restore(release, kind);
      const kept = () => ["settings", "deals", "table"].map(readStored);
      const [before, orders] = [kept(), readStored("orders") ?? [readStored("order")]];
      await visit(player, { level: "casual" });
      assert.deepEqual([kept(), readStored("orders"), ownerId()], [before, orders, player.id]);
      // The account changed its settings while the server could not be told.
      assert.deepEqual(pending(), kind === "account" ? readStored("settings") : {});
      for (const old of ["account", "order", "settings-unsent"]) {
        assert.equal(readStored(old), undefined);
      }

      const upgraded = { ...localStorage };
      await visit(player, { level: "casual" });
      assert.deepEqual({ ...localStorage }, upgraded);
    });
  }
}

test("an account of 1.0 whose session has ended is told, and its unsent settings wait for it", async () => {
  const account = restore("1.0.0", "account");
  await visit(null);
  assert.equal(wasSignedOut(), true);
  await visit(account, { level: "casual" });
  assert.equal(pending().level, "strong");
});

test("an account of 1.0 leaves nothing to another account", async () => {
  restore("1.0.0", "account");
  await visit(ANN);
  assert.deepEqual(
    [readStored("settings"), readStored("deals"), pending()],
    [undefined, undefined, {}],
  );
});

test("a guest keeps what was stored after an account of 1.0 signed out", async () => {
  restore("1.0.0", "account");
  await visit({ id: "guest", kind: "guest" });
  assert.deepEqual([ownerId(), readStored("settings").level], ["guest", "strong"]);
});

test("a change that 1.1 left pending adds its own fields, or else was a removal", async () => {
  writeStored("player", ANN);
  writeStored("settings-pending", { rules: { target: 250 }, mutedPlayers: ["bob"] });
  await visit(ANN, { rules: { preset: "classic" }, mutedPlayers: ["bob", "cy"] });
  assert.deepEqual(pendingFields(), { rules: ["target"], mutedPlayers: ["cy"] });
});

test("the mute of 1.0 is for everyone, whether this browser or the server has kept it", async () => {
  for (const [here, there] of [
    [{ muted: true, mutedPlayers: ["bob"] }, null],
    [{}, { muted: true, mutedPlayers: ["bob"] }],
  ]) {
    localStorage.clear();
    writeStored("settings", here);
    for (let visits = 0; visits < 2; visits++) await visit(ANN, there);
    assert.deepEqual(pending(), { muted: false, mutedPlayers: ["bob", "*"] });
    assert.deepEqual(readStored("settings"), pending());
  }
});

test("a mute that another device has ended stays ended", async () => {
  writeStored("settings", { muted: true });
  await visit(ANN, { muted: false });
  assert.deepEqual(pending(), {});
});
