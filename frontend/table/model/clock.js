/** The server's clocks, counted down from when they were sent. */

import { onceNear } from "../../feed/store.js";
import { state } from "./state.js";

const WARN_AT_SECONDS = 10;

// Not by the wall clock, which the device may change at any moment.
const elapsed = () =>
  state.latest?.clock?.stopped ? 0 : (performance.now() - state.receivedAt) / 1000;

/** The clock that is running: the player's own, if both are. */
export function runningClock() {
  if (!state.latest?.clock) return null;
  const { clock, view } = state.latest;
  const seat = [view.seat, 1 - view.seat].find((each) => clock.left[each] !== null);
  if (seat === undefined) return null;
  const left = Number(clock.left[seat]) - elapsed();
  const isInPlay = view.turn !== null;
  const onReserve = isInPlay && left <= 0;
  const isYours = seat === view.seat;
  const isUrgent = isYours && !clock.stopped && isInPlay && left <= WARN_AT_SECONDS;
  return {
    isYours,
    isStopped: clock.stopped,
    onReserve,
    isUrgent,
    isRunningOut: isUrgent && (onReserve || left + clock.reserve[seat] <= WARN_AT_SECONDS),
    seconds: Math.max(0, Math.ceil(onReserve ? clock.reserve[seat] + left : left)),
  };
}

/** @type {(sent: number | null | undefined) => number | null} */
const countDown = (sent) =>
  typeof sent === "number" ? Math.max(0, Math.ceil(sent - elapsed())) : null;

/** Seconds until the player may claim the game; null unless the opponent is away or long idle. */
export function secondsToClaim() {
  const table = state.latest;
  const seconds = countDown(table?.claim_in);
  return table?.players[1 - table.view.seat]?.here ? onceNear(seconds) : seconds;
}

/** Seconds until the opponent may claim the game; null unless the player has long been idle. */
export const secondsToTheirClaim = () => onceNear(countDown(state.latest?.their_claim_in));

/** Whether the table has anything to count down. */
export function isCountingDown() {
  const table = state.latest;
  return Boolean(table && (runningClock() ?? table.claim_in ?? table.their_claim_in) !== null);
}
