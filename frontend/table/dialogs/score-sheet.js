/** Each hand's points and their sums, and the dialog that lists them. */

import { html } from "../../vendor/lit-html.js";
import { _ } from "../../lib/i18n.js";
import { endingName } from "../../lib/labels.js";
import { opponentName } from "../../lib/names.js";
import { termsOf } from "../../lib/terms.js";
import { pageTarget } from "../actions/games.js";
import { kindOf, shownTable } from "../model/state.js";
import { openDialog } from "../widgets/dialog.js";
import { termsList } from "../widgets/terms-list.js";

export const openScoreSheet = () =>
  openDialog({
    id: "score-sheet",
    title: _("Score sheet"),
    body: () => contents(shownTable()),
    wide: true,
  });

/** @param {Api.Table} table */
function contents(table) {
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
