/** Calendar days, written as "2027-01-31". */

import { LOCALE } from "../../lib/i18n.js";

/** Where the player is. */
export const today = () => dayOf(new Date());

/** @param {string} text */
export const isDay = (text) => dayOf(noonOf(text)) === text;

/** "Jan 31, 2027" @param {string} day */
export const formatDay = (day) => noonOf(day).toLocaleDateString(LOCALE, { dateStyle: "medium" });

/** @param {string} day */
const noonOf = (day) => new Date(`${day}T12:00`);

/** @param {Date} date */
const dayOf = (date) =>
  [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");
