/** Beside a watched table: the score sheet, and the hand before this one. */

import { _ } from "../../lib/i18n.js";
import { dataTable, html, nothing, sheet, tableRow } from "../../lib/html.js";
import { endingName } from "../../lib/labels.js";
import { nameOf } from "../../lib/names.js";
import { narrateHand } from "../../pages/narration.js";
import { scoreSheet as sheetOfGames } from "../../widgets/score-sheet.js";
import { faceUp, inTheGames, showdownOf } from "./watched-table.js";

/** @param {Api.WatchedTable} table */
export const scoreSheet = (table) =>
  sheet(_("Score sheet"), table.view.games ? threeGames(table) : oneGame(table), "score-sheet");

/** @param {Api.WatchedTable} table */
function threeGames({ players, sheet: lines, series, view }) {
  const { games, final, rules } = view;
  const won = _("Matches won: {firsts}–{seconds}", { firsts: series[0], seconds: series[1] });
  return html`${sheetOfGames({ names: players.map(nameOf), lines, games, final, rules })}
  ${hasEarlierGames(series, final) ? html`<p>${won}</p>` : nothing}`;
}

/** @type {(series: number[], final: Api.Final | null) => boolean} */
const hasEarlierGames = (series, final) => series[0] + series[1] > (final ? 1 : 0);

/** @param {Api.WatchedTable} table */
function oneGame({ players, sheet: played, series, view }) {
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
  if (hasEarlierGames(series, final)) totals.push(tableRow(_("Games won"), series));
  const names = players.map(
    (player) => html`<th translate="no"><span class="whole-words">${nameOf(player)}</span></th>`,
  );
  const headings = [html`<th>${_("Hand")}</th>`, names];
  return dataTable("data-table", { headings, rows, totals });
}

/** In a slow game it is the only showdown that anyone sees. @param {Api.WatchedTable} table */
export function lastHand(table) {
  const { players, last_result: result, view } = table;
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
  const outcome = html`<p>${narrateHand(names, result)} ${inTheGames(table)}</p>`;
  return sheet(_("The hand before"), [outcome, hands], "last-hand");
}
