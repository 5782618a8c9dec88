/** Lengths of time. */

import { _ } from "./i18n.js";
import { DAY, HOUR } from "./terms.js";

/** @typedef {{ seconds: number, isReserve?: boolean }} TimeLeft */

/** "1:05", "5h 20m" or "2d 23h" @param {number} seconds */
export function formatClock(seconds) {
  const [days, hours, minutes] = [seconds / DAY, (seconds % DAY) / HOUR, (seconds % HOUR) / 60].map(
    Math.floor,
  );
  // Translators: days and hours, as short as can be.
  if (days) return _("{days}d {hours}h", { days, hours });
  // Translators: hours and minutes, as short as can be.
  if (hours) return _("{hours}h {minutes}m", { hours, minutes });
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

/** "1:05 left" @param {TimeLeft} left */
export function timeLeft({ seconds, isReserve }) {
  const time = formatClock(seconds);
  return isReserve ? _("In reserve: {time} left", { time }) : _("{time} left", { time });
}

/** As `AbortSignal.timeout`, which Safari 15 lacks. @param {number} ms */
export function abortAfter(ms) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return controller.signal;
}
