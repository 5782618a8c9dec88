/** Chances and odds, as the reader's region writes them. */

import { LOCALE } from "./i18n.js";

const whole = new Intl.NumberFormat(LOCALE, { style: "percent" });
const exact = new Intl.NumberFormat(LOCALE, {
  style: "percent",
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
});

/** "52%" @param {number} share from 0 to 1 */
export const percent = (share) => whole.format(share);

/** "52.4%" or "−1.2%" @param {number} share from −1 to 1 */
export const exactPercent = (share) => exact.format(share).replace("-", "−");
