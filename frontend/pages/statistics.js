/** Statistics, as tiles, as a table and as bars. */

import { dataTable, definitions, html, tableRow } from "../lib/html.js";
import { formatPercent } from "./format.js";

/** @param {[label: string, value: string, note?: string][]} facts */
export const tiles = (facts) =>
  definitions(
    facts.map(([label, value, note]) => [
      label,
      note ? html`${value} <small>${note}</small>` : value,
    ]),
    "tiles",
  );

/** @param {string[][]} facts each label with its value */
export function figures(facts) {
  const rows = facts.map(([label, value]) => tableRow(label, [html`<b>${value}</b>`]));
  return dataTable("data-table", { rows });
}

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
