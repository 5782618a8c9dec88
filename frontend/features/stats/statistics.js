/** Statistics, as tiles and as bars. */

import { definitions, html } from "../../lib/html.js";
import { formatPercent } from "../../pages/format.js";

/** @param {[label: string, value: string, note?: string][]} facts */
export const tiles = (facts) =>
  definitions(
    facts.map(([label, value, note]) => [
      label,
      note ? html`${value} <small>${note}</small>` : value,
    ]),
    "tiles",
  );

/** @typedef {{ label: string, part: number, whole: number, note: string }} Share */

/** @param {Share[]} shares */
export const bars = (shares) =>
  html`<dl class="bars">
    ${shares.map(
      ({ label, part, whole, note }) =>
        html`<div .style=${`--share: ${whole ? part / whole : 0}`}>
          <dt><bdi>${label}</bdi></dt>
          <dd>
            <span class="quiet">${note}</span> <b>${whole ? formatPercent(part, whole) : "–"}</b>
          </dd>
        </div>`,
    )}
  </dl>`;
