/** A table's score sheet, and the dialog that has it. */

import { _ } from "../../lib/i18n.js";
import { html } from "../../lib/html.js";
import { opponentName, ownName } from "../../lib/names.js";
import { termsOf } from "../../lib/terms.js";
import { scoreSheet } from "../../widgets/score-sheet.js";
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
  const gamesWon = view.games
    ? _("Matches won: {firsts}–{seconds}", { firsts: yours, seconds: theirs })
    : _("Games won: {yours} to {theirs}.", { yours, theirs });
  const more = kindOf(table).onScoreSheet;
  const about = html`${termsList(termsOf(table))}
  ${more ? html`<p><a href=${more.href} target=${pageTarget()}>${more.label}</a></p>` : ""}
  ${yours + theirs ? html`<p class="quiet">${gamesWon}</p>` : ""}`;
  // Hollywood's sheet is tall, and is what the player came for.
  return view.games ? [scoreTable(table), about] : [about, scoreTable(table)];
}

/** @param {Api.Table} table */
export function scoreTable(table) {
  const { seat, games, final, rules } = table.view;
  const names = [0, 1].map((each) => (each === seat ? ownName(table) : opponentName(table)));
  return scoreSheet({ names, first: seat, lines: table.sheet, games, final, rules });
}
