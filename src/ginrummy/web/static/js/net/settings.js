/** The player's settings: kept in this browser and, for an account, on the server too. */

import { readStored, writeStored } from "../lib/storage.js";
import { get, patch } from "./api.js";

/** @import { Rules } from "./types.js" */

/**
 * @typedef {object} Settings
 * @property {Partial<Rules>} rules a preset and house rules; empty for the site's own
 * @property {string} level
 * @property {"melds" | "suit" | "rank" | "dragging"} sorting
 * @property {"two-colour" | "four-colour"} deck
 * @property {"relaxed" | "normal" | "fast" | "instant"} speed
 * @property {boolean} sound
 * @property {boolean} muted whether every opponent's chat is hidden
 * @property {string[]} mutedPlayers the ids of those whose chat is hidden
 * @property {string} cutWords what each cut begins with
 */

/** @type {Settings} */
const DEFAULTS = {
  rules: {},
  level: "casual",
  sorting: "melds",
  deck: "two-colour",
  speed: "normal",
  sound: false,
  muted: false,
  mutedPlayers: [],
  cutWords: "",
};

let isSyncing = false;
let lastSave = Promise.resolve();

/** @returns {Settings} */
export const settings = () => ({ ...DEFAULTS, ...readStored("settings") });

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  store({ ...readStored("settings"), ...changes });
  // One after another, so that the last change is the one that stays.
  if (isSyncing) lastSave = lastSave.then(sendToAccount);
}

/** For a signed-in player: take up the account's settings, or give it these if it has none. */
export async function syncWithAccount() {
  const me = await get("/me");
  isSyncing = me.player.kind === "account";
  if (!isSyncing) return;
  const hasUnsent = readStored("settings-unsent") === me.player.id;
  if (me.settings && Object.keys(me.settings).length && !hasUnsent) store(me.settings);
  else await sendToAccount();
  writeStored("account", me.player.id);
}

/** A change that can't be sent now goes on the next visit, rather than being overwritten then. */
async function sendToAccount() {
  writeStored("settings-unsent", readStored("account"));
  const sent = await patch("/me", { settings: readStored("settings") ?? {} }).catch(() => null);
  if (sent) writeStored("settings-unsent", null);
}

/** @param {Partial<Settings>} chosen */
function store(chosen) {
  writeStored("settings", chosen);
  applyDeckColours();
}

function applyDeckColours() {
  document.documentElement.classList.toggle("four-colour", settings().deck === "four-colour");
}

applyDeckColours();
