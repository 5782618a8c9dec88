/** Keeps a running clock on the screen up to date, and sounds a warning as the reserve starts. */

import { runningClock, secondsToClaim } from "../model/clock.js";
import { update } from "../model/state.js";
import { playSound } from "./sound.js";

export function startClockTicks() {
  let wasOnReserve = false;
  setInterval(() => {
    const clock = runningClock();
    const onReserve = Boolean(clock?.isYours && clock.onReserve);
    if (onReserve && !wasOnReserve) playSound("warning");
    wasOnReserve = onReserve;
    if (clock || secondsToClaim() !== null) update();
  }, 500);
}
