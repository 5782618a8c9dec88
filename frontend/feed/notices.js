/** When each notice appears, sounds and goes. */

import { whyRefused } from "../net/api.js";
import { listen } from "../net/connection.js";
import { playSound } from "./sound.js";
import { watchForCalledOff } from "./called-off.js";
import { candidates } from "./candidates.js";
import { watchSiteNotice } from "./site-notice.js";
import { isCountingDown, needsPlayer, onGamesChanged, otherGames } from "./store.js";

/** @import { Notice } from "./candidates.js" */

/**
 * @typedef {object} Timing
 * @property {number} dueAt
 * @property {number} [shownAt]
 * @property {boolean} [hasSounded]
 * @property {boolean} [isDismissed]
 * @property {string} [refusal] why its action failed
 */

// Long enough for a page that is showing that table to answer first, or for a socket to reopen.
const DELAY_MS = {
  call: 500,
  invitation: 0,
  outage: 2500,
  withdrawal: 0,
  offer: 500,
  refusal: 0,
  ending: 2500,
  alert: 0,
  site: 0,
};
// A press this soon was meant for whatever was there before.
const NEW_FOR_MS = 500;
const READ_AFTER_MS = 10_000;
const TICK_MS = 250;
const SLOW_TICK_MS = 30_000;

/** @type {Map<string, Timing>} by key */
let timings = new Map();
/** @type {(() => void)[]} */
const subscribers = [];
let timer = 0;

onGamesChanged(refresh);
watchForCalledOff(refresh);
watchSiteNotice(refresh);
listen({ onStatus: refresh });
addEventListener("hashchange", refresh);
// Time alone doesn't show that anyone was there to read it.
addEventListener("click", dismissThoseRead);

/** @param {() => void} subscriber called when the notices, the games or their clocks change */
export function onFeedChanged(subscriber) {
  subscribers.push(subscriber);
}

/** The notices to show now. */
export const notices = () =>
  candidates().filter(({ key, isUrgent }) => {
    const timing = timings.get(key);
    return timing && timing.dueAt <= performance.now() && (isUrgent || !timing.isDismissed);
  });

/** Someone is waiting for the player's answer. @param {Notice} notice */
export const isCalling = ({ kind }) => kind === "call" || kind === "invitation";

/** @param {Notice} notice */
export const isNew = ({ key }) => performance.now() < (timings.get(key)?.dueAt ?? 0) + NEW_FOR_MS;

/** @param {Notice} notice one that is on the screen */
export function noteShown({ key }) {
  const timing = timings.get(key);
  if (timing && !document.hidden) timing.shownAt ??= performance.now();
}

/** @param {Notice[]} dismissed */
export function dismissAll(dismissed) {
  for (const { key, onDismissed } of dismissed) {
    Object.assign(timings.get(key) ?? {}, { isDismissed: true });
    onDismissed?.();
  }
  refresh();
}

/** Do what a notice offers. If that is refused, it stays and says why. @param {Notice} notice */
export async function act({ key, action }) {
  const refusal = action && (await whyRefused(Promise.resolve(action.press())));
  Object.assign(timings.get(key) ?? {}, { refusal });
  refresh();
}

/** @param {Notice} notice */
export const refusalOf = ({ key }) => timings.get(key)?.refusal;

function dismissThoseRead() {
  const read = notices().filter(
    ({ key, isReadOnce }) =>
      isReadOnce && performance.now() - (timings.get(key)?.shownAt ?? Infinity) >= READ_AFTER_MS,
  );
  if (read.length) dismissAll(read);
}

function refresh() {
  const all = candidates();
  timings = new Map(
    all.map(({ key, kind }) => [
      key,
      timings.get(key) ?? { dueAt: performance.now() + DELAY_MS[kind] },
    ]),
  );
  const newCalls = notices().filter(
    (each) => isCalling(each) && !timings.get(each.key)?.hasSounded,
  );
  for (const { key } of newCalls) Object.assign(timings.get(key) ?? {}, { hasSounded: true });
  if (newCalls.length) playSound("call");
  clearTimeout(timer);
  if (all.some(isNew) || otherGames().some(isCountingDown)) timer = setTimeout(refresh, TICK_MS);
  else if (otherGames().some(needsPlayer)) timer = setTimeout(refresh, SLOW_TICK_MS);
  for (const subscriber of subscribers) subscriber();
}
