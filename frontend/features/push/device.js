/** Whether this device gets notifications, and turning them on and off. */

/* eslint-disable floor/no-newer-api -- used only where `canPush` */

import { _, LANGUAGE } from "../../lib/i18n.js";
import { readStored, writeStored } from "../../lib/storage.js";
import { ApiError, get, post, whyRefused } from "../../net/api.js";
import { ownerId } from "../../net/session.js";

/** @typedef {"unknown" | "off" | "turning-on" | "on"} Status */

// A browser that can't reach its push service may never answer.
const SUBSCRIBE_WITHIN_MS = 30_000;

const canPush = "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;
// Only Apple's browsers have `standalone`, and on a phone they push only from the Home Screen.
const needsHomeScreen =
  !canPush && navigator.maxTouchPoints > 0 && Reflect.get(navigator, "standalone") === false;

/** Whether there is any way to get notifications here. */
export const isOffered = isSecureContext && (canPush || needsHomeScreen);

/** @type {Status} */
let status = "unknown";
/** Counts the player's choices, so that a check that began before one doesn't undo it. */
let choices = 0;
/** @type {Set<() => void>} */
export const listeners = new Set();

export const pushStatus = () => status;

/** @param {Status} next */
function setStatus(next) {
  status = next;
  for (const listener of listeners) listener();
}

/**
 * Find out afresh: the session, the permission or the subscription may have ended. If it is only
 * the subscription, make another.
 */
export async function check() {
  if (!isOffered || status === "turning-on") return;
  const before = choices;
  const isOn = await oneAtATime(keepSubscribed).catch(
    (error) => error instanceof ApiError && error.isTransient && status === "on",
  );
  if (choices === before) setStatus(isOn ? "on" : "off");
}

/**
 * Across tabs too, since subscribing ends the subscription that another may just have made.
 * @type {<T>(work: () => Promise<T>) => Promise<T>}
 */
const oneAtATime = async (work) => await navigator.locks.request("push", work);

async function keepSubscribed() {
  if (!canPush || Notification.permission !== "granted") return false;
  const { key, endpoint, language, wanted } = await get("/me/push");
  // A site that was restored from a backup may not know what the player has chosen since.
  const isWanted = wanted ?? (ownerId() !== null && readStored("notified") === ownerId());
  writeStored("notified", isWanted ? ownerId() : null);
  if (!isWanted) return false;
  const held = endpoint && (await subscription());
  if (!held) await subscribe(key);
  else if (endpoint !== held.endpoint || language !== LANGUAGE) {
    await post("/me/push", held.toJSON());
  }
  return true;
}

async function subscription() {
  const registration = await navigator.serviceWorker.getRegistration();
  return registration?.pushManager.getSubscription();
}

/**
 * Call straight from a tap, or the browser won't ask for permission.
 * @returns {Promise<string>} why it didn't work, or "" if it did
 */
export async function turnOn() {
  choices++;
  setStatus("turning-on");
  const problem = await askAndSubscribe().catch((error) =>
    error instanceof ApiError
      ? error.message
      : _("Your browser couldn’t turn on notifications. They may be switched off in its settings."),
  );
  setStatus(problem ? "off" : "on");
  return problem;
}

async function askAndSubscribe() {
  if (needsHomeScreen) {
    return _(
      "First add this site to your Home Screen: tap Share, then Add to Home Screen. Open it from there, and ask again.",
    );
  }
  const permission = await Notification.requestPermission();
  if (permission === "denied") {
    return _(
      "Your browser said no. Allow this site’s notifications in its settings, and ask again.",
    );
  }
  if (permission !== "granted") return _("To be told, ask again and choose Allow.");
  const { key } = await get("/me/push");
  await oneAtATime(() => subscribe(key));
  return "";
}

/** @param {string} key the site's */
async function subscribe(key) {
  /** @type {Promise<never>} */
  const timeout = new Promise((_resolve, reject) => setTimeout(reject, SUBSCRIBE_WITHIN_MS));
  const made = await Promise.race([newSubscription(key), timeout]);
  await post("/me/push", made.toJSON());
  writeStored("notified", ownerId());
}

/** @param {string} key */
async function newSubscription(key) {
  await navigator.serviceWorker.register("/sw.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  // One that is left over may be gone at its service, or be for a key that the site has lost.
  await (await pushManager.getSubscription())?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}

/** @returns {Promise<string>} why it didn't work, or "" if it did */
export async function turnOff() {
  choices++;
  setStatus("off");
  const problem = await whyRefused(oneAtATime(() => post("/me/push/stop")));
  if (problem) setStatus("on");
  else writeStored("notified", null);
  return problem;
}
