/**
 * The player's settings. The server has them, and this browser a copy. A change is pending, by field,
 * until the server has merged it, so that it neither is lost nor undoes another device's.
 */

import { showLook } from "../lib/deck.js";
import { onStoredElsewhere, readStored, writeStored } from "../lib/storage.js";
import { ApiError, get, patch } from "./api.js";
import { listen } from "./connection.js";
import { addPending, dropPending, pending, pendingFields, setPending } from "./pending-settings.js";
import { ownerId } from "./session.js";

/**
 * @typedef {object} Settings
 * @property {Partial<Api.Rules>} rules a preset and house rules; empty for the site's own
 * @property {string} level
 * @property {"melds" | "suit" | "rank" | "dragging"} sorting
 * @property {"two-colour" | "four-colour" | "large-print" | "large-print-four-colour"} deck
 * @property {string} felt one of `FELTS`
 * @property {string} back one of `BACKS`
 * @property {"relaxed" | "normal" | "fast" | "instant"} speed
 * @property {boolean} sound
 * @property {boolean} tutor
 * @property {string[]} mutedPlayers the ids of those whose chat is hidden, or "*" for everyone
 * @property {string} cutWords what each cut begins with
 * @property {string} language a tag such as "de"; empty for the browser's own
 */

/** @type {Settings} */
const DEFAULTS = {
  rules: {},
  level: "casual",
  sorting: "melds",
  deck: "two-colour",
  felt: "green",
  back: "red",
  speed: "normal",
  sound: false,
  tutor: false,
  mutedPlayers: [],
  cutWords: "",
  language: "",
};

const RETRY_MS = 5000;

/** @type {((player?: Api.Player) => void)[]} */
const listeners = [];
/** @type {Promise<unknown>} requests go one after another, so that the last change stays */
let lastRequest = Promise.resolve();
let retryTimer = 0;
// The server tells of changes only while the socket is open.
let mayHaveMissedChanges = true;

/** @returns {Settings} */
export const settings = () => ({ ...DEFAULTS, ...readStored("settings") });

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  addPending(changes, settings());
  store({ ...readStored("settings"), ...changes });
  sendSettings();
}

/** Back to the defaults, on this device only. */
export function resetSettings() {
  setPending({});
  store({});
}

/** @param {(player?: Api.Player) => void} listener for when the settings or the name may have changed */
export function onChoicesChange(listener) {
  listeners.push(listener);
}

/** Whether the server now has another language setting than it wrote the table page for. */
export function isLanguageOutdated() {
  const written = document.documentElement.dataset.languageSetting;
  const { language } = settings();
  if (written === undefined || "language" in pending()) return false;
  return written !== (typeof language === "string" ? language : "");
}

/**
 * Take up the server's settings, and send what is pending.
 * @param {() => Promise<Api.Choices | null>} [read] by default there must be a player
 */
export async function syncSettings(read = () => get("/me")) {
  await inTurn(async () => {
    const choices = await read();
    if (!choices) return;
    takeUpSettings(choices);
    sendSettings();
  });
}

/** Send what is pending. If the server can't take it now, it is tried again later. */
export const sendSettings = () =>
  inTurn(async () => {
    clearTimeout(retryTimer);
    const sent = pending();
    if (!Object.keys(sent).length || !ownerId()) return;
    const choices = await patch("/me", { merge_settings: sent, merge_fields: pendingFields() });
    dropPending(sent);
    takeUpSettings(choices);
  }).catch((error) => {
    if (!(error instanceof ApiError)) throw error;
    if (error.isTransient || error.code === "too-fast") {
      retryTimer = setTimeout(sendSettings, RETRY_MS);
    }
  });

/**
 * A player who has no settings on the server is to be given this browser's.
 * @param {Api.Choices} choices
 */
export function takeUpSettings({ player, settings: theirs }) {
  if (player.id !== ownerId()) return;
  if (!Object.keys(theirs ?? {}).length) setPending({ ...readStored("settings"), ...pending() });
  mayHaveMissedChanges = false;
  store({ ...theirs, ...pending() }, player);
}

/** @param {() => Promise<void>} request */
function inTurn(request) {
  const done = lastRequest.then(request);
  lastRequest = done.catch(() => {});
  return done;
}

/** @type {(chosen: Partial<Settings>, player?: Api.Player) => void} */
function store(chosen, player) {
  writeStored("settings", chosen);
  announce(player);
}

/** @param {Api.Player} [player] */
function announce(player) {
  showLook(settings());
  for (const listener of listeners) listener(player);
}

listen({
  onMessage: (message) => message.type === "me" && takeUpSettings(message),
  onStatus(connected) {
    if (!connected) mayHaveMissedChanges = true;
    // A failure here is the socket's too, which will connect again.
    else if (mayHaveMissedChanges) syncSettings().catch(() => {});
  },
});
onStoredElsewhere("settings", () => announce());
addEventListener("pageshow", () => announce());
addEventListener("online", sendSettings);
announce();
