/** The dialog that lists each hand's score. */

import { html } from "../../vendor/lit-html.js";
import { _ } from "../../lib/i18n.js";
import { isolate } from "../../lib/names.js";
import { shownTable } from "../model/state.js";
import { termsOf } from "../../lib/terms.js";
import { openDialog } from "../widgets/dialog.js";
import { scoreTable } from "../widgets/score-table.js";
import { termsList } from "../widgets/terms-list.js";
import { pageTarget } from "./page-links.js";

/** @import { Table } from "../../net/types.js" */

export const openScoreSheet = () =>
  openDialog({
    id: "score-sheet",
    title: _("Score sheet"),
    body: () => sheet(shownTable()),
    wide: true,
  });

/** @param {Table} table */
const tournamentLink = ({ event }) =>
  event &&
  html`<p>
    <a href="/e/${event.id}" target=${pageTarget()}
      >${_("Round {number} of {tournament}", { number: event.round, tournament: isolate(event.name) })}</a
    >
  </p>`;

/** @param {Table} table */
function sheet(table) {
  const { view, series } = table;
  const seats = [view.seat, 1 - view.seat];
  const [yours, theirs] = seats.map((seat) => series[seat]);
  const gamesWon = _("Games won: {yours} to {theirs}.", { yours, theirs });
  return html`${termsList(termsOf(table))} ${tournamentLink(table)}
  ${yours + theirs ? html`<p class="quiet">${gamesWon}</p>` : ""} ${scoreTable(table)}`;
}
