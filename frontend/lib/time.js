import { LOCALE } from "./i18n.js";

/** A date and time, by this device's time zone. @param {number} at in seconds since 1970 */
export const formatTime = (at) =>
  new Date(at * 1000).toLocaleString(LOCALE, { dateStyle: "medium", timeStyle: "short" });
