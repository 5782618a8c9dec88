/** Keeps what changes with time up to date, and sounds a warning as the player's time runs out. */

import { playSound } from "../../feed/sound.js";
import { isCountingDown, runningClock, secondsToTheirClaim } from "../model/clock.js";
import { state, update } from "../model/state.js";
import { refreshTable } from "./seat.js";

const TICK_MS = 500;
const LARGEST_DRIFT_MS = 1500;

const wallClockOffset = () => Date.now() - performance.now();

export function startClockTicks() {
  let wasRunningOut = false;
  let offset = wallClockOffset();
  setInterval(() => {
    const isRunningOut = Boolean(runningClock()?.isRunningOut) || secondsToTheirClaim() !== null;
    if (isRunningOut && !wasRunningOut) playSound("warning");
    wasRunningOut = isRunningOut;

    // Some devices stop `performance.now` while they sleep. Only the server can tell that from a
    // change to the wall clock.
    const hasDrifted = Math.abs(wallClockOffset() - offset) > LARGEST_DRIFT_MS;
    offset = wallClockOffset();
    if (hasDrifted && isCountingDown()) refreshTable();

    if (isCountingDown() || state.errorText || !state.connected) update();
  }, TICK_MS);
}
