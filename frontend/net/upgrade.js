/**
 * Brings what releases 1.0 and 1.1 stored in this browser up to date. No other module knows those
 * forms. Each step does nothing once its old form is gone.
 */

import { readStored, removeStored, writeStored } from "../lib/storage.js";
import { addPending, differences, pending, pendingFields, setPending } from "./pending-settings.js";

/** @typedef {Record<string, any>} Settings */

const OLD_ENTRIES = ["account", "order", "settings-changed", "settings-unsent", "waiting"];

/** Some steps depend on who is signed in, and on the server's settings. @param {Api.Site} site */
export function upgradeStorage({ player, settings }) {
  // Release 1.0 left an account's id behind on signing out, so a guest has owned the rest since.
  if (player?.kind !== "guest") upgradeAccount();
  upgradeOrder();
  upgradePendingSettings(settings ?? {});
  upgradeMute(Object.keys(settings ?? {}).length ? settings : readStored("settings"));
  for (const name of OLD_ENTRIES) removeStored(name);
}

/** Release 1.0 noted only an account's id. */
function upgradeAccount() {
  const id = readStored("account");
  if (id && !readStored("player")) writeStored("player", { id, kind: "account" });
}

/** Release 1.0 kept the order of one hand. */
function upgradeOrder() {
  const order = readStored("order");
  if (order && !readStored("orders")) writeStored("orders", [order]);
}

/**
 * Release 1.0 noted only whose settings were unsent, and 1.1 which settings, but not which fields.
 * @param {Settings} theirs the server's
 */
function upgradePendingSettings(theirs) {
  const unsent = readStored("settings-unsent");
  const areAllUnsent = unsent && unsent === readStored("player")?.id;
  if (!areAllUnsent && (readStored("settings-pending-fields") || !readStored("settings-pending"))) {
    return;
  }
  setPending({ ...(areAllUnsent && readStored("settings")), ...pending() });
  const fields = pendingFields();
  for (const [key, own] of Object.entries(fields)) {
    const differing = differences(theirs[key], pending()[key]);
    // A value that would add nothing to the server's must have been a removal.
    if (!differing.some((name) => own.includes(name))) fields[key] = differing;
  }
  setPending(pending(), fields);
}

/** Release 1.0 had one switch for every opponent. @param {Settings | null | undefined} kept */
function upgradeMute(kept) {
  /** @type {Settings} */
  const before = { ...kept, ...pending() };
  if (!before.muted) return;
  const changes = { muted: false, mutedPlayers: [...(before.mutedPlayers ?? []), "*"] };
  addPending(changes, before);
  writeStored("settings", { ...readStored("settings"), ...changes });
}
