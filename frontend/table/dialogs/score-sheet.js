/** Each hand's points and their sums, and the dialog that lists them. */

import { _ } from "../../lib/i18n.js";
import { dataTable, html, tableRow } from "../../lib/html.js";
import { endingName } from "../../lib/labels.js";
import { opponentName } from "../../lib/names.js";
import { termsOf } from "../../lib/terms.js";
import { pageTarget } from "../actions/games.js";
import { kindOf, shownTable } from "../model/state.js";
import { openDialog } from "../widgets/dialog.js";
import { termsList } from "../widgets/terms-list.js";

export const openScoreSheet = () =>
  openDialog({ id: "score-sheet", title: _("Score sheet"), body, wide: true });

function body() {
  const table = shownTable();
  const { view, series } = table;
  const seats = [view.seat, 1 - view.seat];
  const [yours, theirs] = seats.map((seat) => series[seat]);
  const gamesWon = _("Games won: {yours} to {theirs}.", { yours, theirs });
  const more = kindOf(table).onScoreSheet;
  return html`${termsList(termsOf(table))}
  ${more ? html`<p><a href=${more.href} target=${pageTarget()}>${more.label}</a></p>` : ""}
  ${yours + theirs ? html`<p class="quiet">${gamesWon}</p>` : ""} ${scoreTable(table)}`;
}

/** @param {Api.Table} table */
export function scoreTable(table) {
  const { view, sheet } = table;
  const seats = [view.seat, 1 - view.seat];
  const headings = html`<th><span>${_("Hand")}</span></th>
    <th>${_("You")}</th>
    <th>${opponentName(table)}</th>`;
  const rows = sheet.map(({ kind, winner, points }, place) =>
    tableRow(
      html`${place + 1}. <span>${endingName(kind)}</span>`,
      seats.map((seat) => (seat === winner ? points : "–")),
    ),
  );
  const scores = seats.map((seat) => view.scores[seat]);
  const totals = tableRow(html`<span>${_("Points")}</span>`, scores);
  return html`<div class="score-rows" role="group" aria-label=${_("Hands")} tabindex="0">
    ${dataTable("figures", { headings, rows, totals })}
  </div>`;
}
