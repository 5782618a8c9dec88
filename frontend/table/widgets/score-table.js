/** Each hand's points, and their sums. */

import { html } from "../../vendor/lit-html.js";
import { _ } from "../../lib/i18n.js";
import { endingName } from "../../lib/labels.js";
import { opponentName } from "../../lib/names.js";

/** @import { Table } from "../../net/types.js" */

/** @param {Table} table */
export function scoreTable(table) {
  const { view, sheet } = table;
  const seats = [view.seat, 1 - view.seat];
  return html`<div class="score-rows" role="group" aria-label=${_("Hands")} tabindex="0">
    <table class="figures">
      <thead>
        <tr>
          <th><span>${_("Hand")}</span></th>
          <th>${_("You")}</th>
          <th>${opponentName(table)}</th>
        </tr>
      </thead>
      <tbody>
        ${sheet.map(
          ({ kind, winner, points }, place) =>
            html`<tr>
              <th scope="row">${place + 1}. <span>${endingName(kind)}</span></th>
              ${seats.map((seat) => html`<td>${seat === winner ? points : "–"}</td>`)}
            </tr>`,
        )}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row"><span>${_("Points")}</span></th>
          ${seats.map((seat) => html`<td>${view.scores[seat]}</td>`)}
        </tr>
      </tfoot>
    </table>
  </div>`;
}
