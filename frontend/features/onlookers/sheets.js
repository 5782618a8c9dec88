/** Beside a watched table: the score sheet, and the hand before this one. */

import { _ } from "../../lib/i18n.js";
import { dataTable, html, nothing, sheet, tableRow } from "../../lib/html.js";
import { endingName } from "../../lib/labels.js";
import { nameOf } from "../../lib/names.js";
import { narrateHand } from "../../pages/narration.js";
import { faceUp, showdownOf } from "./watched-table.js";

/** @param {Api.WatchedTable} table */
export function scoreSheet({ players, sheet: played, series, view }) {
  const { final, scores } = view;
  const bonuses = final ? final.totals.map((total, seat) => total - scores[seat]) : [];
  const rows = played.map(({ kind, winner, points }, place) =>
    tableRow(
      `${place + 1}. ${endingName(kind)}`,
      [0, 1].map((seat) => (seat === winner ? points : "–")),
    ),
  );
  if (bonuses.some(Boolean)) rows.push(tableRow(_("Bonuses"), bonuses));
  const totals = [tableRow(_("Total"), final?.totals ?? scores)];
  if (series[0] + series[1] > (final ? 1 : 0)) totals.push(tableRow(_("Games won"), series));
  const names = players.map((player) => html`<th translate="no">${nameOf(player)}</th>`);
  const headings = [html`<th>${_("Hand")}</th>`, names];
  const table = dataTable("data-table", { headings, rows, totals });
  return sheet(_("Score sheet"), table, "score-sheet");
}

/** In a slow game it is the only showdown that anyone sees. @param {Api.WatchedTable} table */
export function lastHand({ players, last_result: result, view }) {
  if (!result || view.turn === null) return nothing;
  const [names, showdown] = [players.map(nameOf), showdownOf(result)];
  const hands =
    showdown &&
    names.map(
      (name, seat) =>
        html`<div>
          <h3 translate="no">${name}</h3>
          ${faceUp(showdown, seat)}
        </div>`,
    );
  const outcome = html`<p>${narrateHand(names, result)}</p>`;
  return sheet(_("The hand before"), [outcome, hands], "last-hand");
}
