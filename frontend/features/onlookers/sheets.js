/** Beside a watched table: the score sheet, and the hand before this one. */

import { html, nothing } from "../../vendor/lit-html.js";
import { _ } from "../../lib/i18n.js";
import { endingName } from "../../lib/labels.js";
import { nameOf } from "../../lib/names.js";
import { narrateHand } from "../../pages/narration.js";
import { faceUp, showdownOf } from "./watched-table.js";

/** @type {(label: unknown, cells: unknown[]) => unknown} */
const row = (label, cells) =>
  html`<tr>
    <th scope="row">${label}</th>
    ${cells.map((cell) => html`<td>${cell}</td>`)}
  </tr>`;

/** @param {Api.WatchedTable} table */
export function scoreSheet({ players, sheet, series, view }) {
  const { final, scores } = view;
  const bonuses = final ? final.totals.map((total, seat) => total - scores[seat]) : [];
  const hands = sheet.map(({ kind, winner, points }, place) =>
    row(
      `${place + 1}. ${endingName(kind)}`,
      [0, 1].map((seat) => (seat === winner ? points : "–")),
    ),
  );
  return html`<section class="paper sheet score-sheet">
    <h2>${_("Score sheet")}</h2>
    <table class="data-table">
      <thead>
        <tr>
          <th>${_("Hand")}</th>
          ${players.map((player) => html`<th translate="no">${nameOf(player)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${hands} ${bonuses.some(Boolean) ? row(_("Bonuses"), bonuses) : nothing}
      </tbody>
      <tfoot>
        ${row(_("Total"), final?.totals ?? scores)}
        ${series[0] + series[1] > (final ? 1 : 0) ? row(_("Games won"), series) : nothing}
      </tfoot>
    </table>
  </section>`;
}

/** In a slow game it is the only showdown that anyone sees. @param {Api.WatchedTable} table */
export function lastHand({ players, last_result: result, view }) {
  if (!result || view.turn === null) return nothing;
  const [names, showdown] = [players.map(nameOf), showdownOf(result)];
  return html`<section class="paper sheet last-hand">
    <h2>${_("The hand before")}</h2>
    <p>${narrateHand(names, result)}</p>
    ${
      showdown
        ? names.map(
            (name, seat) =>
              html`<div>
                <h3 translate="no">${name}</h3>
                ${faceUp(showdown, seat)}
              </div>`,
          )
        : nothing
    }
  </section>`;
}
