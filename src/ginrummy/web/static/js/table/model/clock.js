/** The server's clocks, counted down from when they were sent. */

import { state } from "./state.js";

const WARN_AT_SECONDS = 10;

const elapsed = () => (Date.now() - state.receivedAt) / 1000;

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
  return {
    isYours,
    onReserve,
    isUrgent: isYours && isInPlay && left <= WARN_AT_SECONDS,
    seconds: Math.max(0, Math.ceil(onReserve ? clock.reserve[seat] + left : left)),
  };
}

/** Seconds until an absent opponent's game may be claimed; null if they are not absent. */
export function secondsToClaim() {
  const seconds = state.latest?.claim_in ?? null;
  return seconds === null ? null : Math.max(0, Math.ceil(seconds - elapsed()));
}

/** "1:05" @param {number} seconds */
export const formatClock = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
