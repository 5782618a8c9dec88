/** The dialog that lists each hand's score. */

import { html } from "../../vendor/lit-html.js";
import { _ } from "../../lib/i18n.js";
import { termsOf } from "../../lib/terms.js";
import { pageTarget } from "../actions/games.js";
import { kindOf, shownTable } from "../model/state.js";
import { openDialog } from "../widgets/dialog.js";
import { scoreTable } from "../widgets/score-table.js";
import { termsList } from "../widgets/terms-list.js";

/** @import { Table } from "../../net/types.js" */

export const openScoreSheet = () =>
  openDialog({
    id: "score-sheet",
    title: _("Score sheet"),
    body: () => sheet(shownTable()),
    wide: true,
  });

/** @param {Table} table */
function sheet(table) {
  const { view, series } = table;
  const seats = [view.seat, 1 - view.seat];
  const [yours, theirs] = seats.map((seat) => series[seat]);
  const gamesWon = _("Games won: {yours} to {theirs}.", { yours, theirs });
  const more = kindOf(table).onScoreSheet;
  return html`${termsList(termsOf(table))}
  ${more ? html`<p><a href=${more.href} target=${pageTarget()}>${more.label}</a></p>` : ""}
  ${yours + theirs ? html`<p class="quiet">${gamesWon}</p>` : ""} ${scoreTable(table)}`;
}
