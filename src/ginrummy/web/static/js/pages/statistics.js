/** Numbers, in words and in tiles and bars. */

import { html, nothing } from "../../vendor/lit-html.js";

/** "1,234" or "7.5" @param {number} number */
export const figure = (number) => number.toLocaleString("en", { maximumFractionDigits: 1 });

/** "+3.5", "−2.0" or "0.0" @param {number} number */
export const signed = (number) =>
  number
    .toLocaleString("en", {
      minimumFractionDigits: 1,
      maximumFractionDigits: 1,
      signDisplay: "exceptZero",
    })
    .replace("-", "−");

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) =>
  `${figure(count)} ${noun}${figure(count) === "1" ? "" : "s"}`;

/** @type {(part: number, whole?: number) => string} */
export const percent = (part, whole = 1) => `${whole ? Math.round((100 * part) / whole) : 0}%`;

/** @param {number} at seconds since 1970 */
export const day = (at) => new Date(at * 1000).toLocaleDateString([], { dateStyle: "medium" });

/** @param {{ label: string, value: string, note?: string }[]} facts */
export const tiles = (facts) =>
  html`<dl class="tiles">
    ${facts.map(
      ({ label, value, note }) =>
        html`<div>
          <dt>${label}</dt>
          <dd>${value}${note ? html` <small>${note}</small>` : nothing}</dd>
        </div>`,
    )}
  </dl>`;

/** @typedef {{ label: string, part: number, whole: number, note: string }} Share */

/** @param {Share[]} shares */
export const bars = (shares) =>
  html`<dl class="bars">
    ${shares.map(
      ({ label, part, whole, note }) =>
        html`<div .style=${`--share: ${whole ? part / whole : 0}`}>
          <dt><bdi>${label}</bdi></dt>
          <dd><span class="quiet">${note}</span> <b>${whole ? percent(part, whole) : "–"}</b></dd>
        </div>`,
    )}
  </dl>`;
