/** Numbers, dates and lists, as the reader's region writes them. */

import { html, kindName, nothing } from "../lib/html.js";
import { _, LOCALE, percent } from "../lib/i18n.js";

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

/** @param {{ name: string, kind: string }} player */
export const nameWithKind = ({ name, kind }) =>
  html`<bdi translate="no">${name}</bdi>
    ${kindName(name, kind) ? html`<span class="tag">${kindName(name, kind)}</span>` : nothing}`;

/** @type {Record<string, string>} */
const GRADE_NAMES = {
  learner: _("Played below Beginner Hank"),
  beginner: _("Played like Beginner Hank"),
  casual: _("Played like Casual Hank"),
  strong: _("Played like Strong Hank"),
  expert: _("Played like Expert Hank"),
};

/** "Played like Casual Hank" @param {string} grade */
export const gradeName = (grade) => GRADE_NAMES[grade] ?? grade;
