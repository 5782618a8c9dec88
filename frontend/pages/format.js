/** Numbers, dates and lists, as the reader's region writes them. */

import { percent } from "../lib/percent.js";
import { LOCALE } from "../lib/i18n.js";

const numbers = new Intl.NumberFormat(LOCALE, { maximumFractionDigits: 1 });
const dates = new Intl.DateTimeFormat(LOCALE, { dateStyle: "medium" });
const lists = new Intl.ListFormat(LOCALE, { type: "unit" });

/** "1,234" or "7.5" @param {number} number */
export const formatNumber = (number) => numbers.format(number);

/**
 * A change in a chance: "+3.5%" or "−2.0%".
 * @type {(percentagePoints: number, digits?: number) => string}
 */
export const formatChange = (percentagePoints, digits = 1) =>
  (percentagePoints / 100)
    .toLocaleString(LOCALE, {
      style: "percent",
      minimumFractionDigits: digits,
      signDisplay: "exceptZero",
    })
    .replace("-", "−");

/** "52%" @type {(part: number, whole?: number) => string} */
export const formatPercent = (part, whole = 1) =>
  percent(whole ? Math.round((100 * part) / whole) / 100 : 0);

/** @param {number} at seconds since 1970 */
export const formatDate = (at) => dates.format(at * 1000);

/** "40%, 55%, 0%" @param {string[]} items */
export const formatList = (items) => lists.format(items);
