/** Which notices there are, most urgent first, and when each appears. */

import { playSound } from "../sound/index.js";
import { calledOffTables, forgetCalledOff, watchForCalledOff } from "./called-off.js";
import { calledOffWording, callWording, endingWording, withdrawalWording } from "./sentences.js";
import {
  byTimeLeft,
  isOnShortClock,
  markSeen,
  needsPlayer,
  onGamesChanged,
  otherGames,
  secondsLeft,
  unseenEndings,
} from "./store.js";

/** @import { OpenGame } from "../net/types.js" */

/**
 * @typedef {object} Notice
 * @property {string} key
 * @property {"call" | "withdrawal" | "ending"} kind
 * @property {string} title
 * @property {string} text
 * @property {string} [tableId] where it leads
 * @property {number | null} [seconds] the player's time there
 * @property {() => void} [dismiss]
 */

// Long enough for a page that is showing that table to answer first.
const DELAY_MS = { call: 500, withdrawal: 0, ending: 2500 };
// A press this soon was meant for whatever was there before.
const NEW_FOR_MS = 500;
const TICK_MS = 250;
const LAST_CALL_SECONDS = 15;

/** @type {Map<string, { dueAt: number, hasSounded?: boolean, isDismissed?: boolean }>} by key */
let timings = new Map();
/** @type {(() => void)[]} */
const subscribers = [];
let timer = 0;

onGamesChanged(refresh);
watchForCalledOff(refresh);

/** @param {() => void} subscriber called when the notices, the games or their clocks change */
export function onFeedChanged(subscriber) {
  subscribers.push(subscriber);
}

/** The notices to show now. */
export const notices = () =>
  candidates().filter(({ key, dismiss }) => {
    const timing = timings.get(key);
    return timing && timing.dueAt <= Date.now() && !(timing.isDismissed && dismiss);
  });

/** @param {Notice} notice */
export const isNew = ({ key }) => Date.now() < (timings.get(key)?.dueAt ?? 0) + NEW_FOR_MS;

/** @param {Notice[]} dismissed */
export function dismissAll(dismissed) {
  for (const notice of dismissed) notice.dismiss?.();
  refresh();
}

/** @returns {Notice[]} */
function candidates() {
  const { withdrawn, missed } = calledOffTables();
  const calling = otherGames().filter(
    (game) => needsPlayer(game) && (!game.dealt || isOnShortClock(game)),
  );
  /** @type {Notice[]} */
  const all = calling.reverse().sort(byTimeLeft).map(callTo);
  if (withdrawn.length) {
    const dismiss = () => withdrawn.forEach(({ id }) => forgetCalledOff(id));
    all.push({ key: "withdrawal", kind: "withdrawal", ...withdrawalWording(withdrawn), dismiss });
  }
  for (const ending of unseenEndings()) {
    const { id } = ending;
    const dismiss = () => markSeen(id);
    all.push({ key: id, kind: "ending", ...endingWording(ending), tableId: id, dismiss });
  }
  for (const table of missed) {
    const dismiss = () => forgetCalledOff(table.id);
    all.push({ key: table.id, kind: "ending", ...calledOffWording(table), dismiss });
  }
  return all;
}

/** A dismissed call comes back when the time is nearly up. @type {(game: OpenGame) => Notice} */
function callTo(game) {
  const key = `${game.id} ${game.dealt ? "clock" : "seat"}`;
  const seconds = secondsLeft(game);
  const isLastCall = seconds !== null && seconds <= LAST_CALL_SECONDS;
  const dismiss = () => Object.assign(timings.get(key) ?? {}, { isDismissed: true });
  return {
    key,
    kind: "call",
    ...callWording(game),
    tableId: game.id,
    seconds,
    dismiss: isLastCall ? undefined : dismiss,
  };
}

function refresh() {
  const all = candidates();
  timings = new Map(
    all.map(({ key, kind }) => [key, timings.get(key) ?? { dueAt: Date.now() + DELAY_MS[kind] }]),
  );
  const newCalls = notices().filter(
    ({ key, kind }) => kind === "call" && !timings.get(key)?.hasSounded,
  );
  for (const { key } of newCalls) Object.assign(timings.get(key) ?? {}, { hasSounded: true });
  if (newCalls.length) playSound("call");
  clearTimeout(timer);
  if (all.some(isNew) || otherGames().some((game) => game.seconds_left !== null)) {
    timer = setTimeout(refresh, TICK_MS);
  }
  for (const subscriber of subscribers) subscriber();
}
