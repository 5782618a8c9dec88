/** The end of a hand: both hands on the table, and the sum. */

import { _, markup } from "../../lib/i18n.js";
import { dataTable, html, nothing, tableRow } from "../../lib/html.js";
import { spokenGroups } from "../../lib/melds.js";
import { isYou, opponentName, ownName } from "../../lib/names.js";
import { dealBadge } from "../deal-check/checker.js";
import { byRank } from "../model/sorting.js";
import { state } from "../model/state.js";
import { aboutLayoffs, handHeadline, howHandEnded, inTheGames, sumOf } from "../text/showdown.js";
import { laidOut } from "../widgets/card-row.js";

/** @type {(table: Api.Table, result: Api.Result) => unknown} */
export function showdown(table, result) {
  const { seat } = table.view;
  // Both hands get one size of card, which holds while the layoffs cross over.
  const cards = (result.kind === "big-gin" ? 11 : 10) + result.layoffs.length;
  const gaps = Math.max(...result.melds.map((melds) => melds.length));
  const size = `--cards: ${cards}; --gaps: ${gaps}`;
  /** @type {(side: string, name: string, whose: number) => unknown} */
  const hand = (side, name, whose) =>
    html`<section
      class="shown ${side}"
      data-ending=${whose === result.knocker ? result.kind : nothing}
      .style=${size}
    >
      ${shownHand(table, name, result, whose)}
    </section>`;
  return html`${hand("theirs", opponentName(table), 1 - seat)} ${verdict(table, result)}
  ${hand("yours", ownName(table), seat)}`;
}

/** @type {(table: Api.Table, result: Api.Result) => unknown} */
function verdict(table, result) {
  const { scored, ended } = inTheGames(table);
  const isWon = isYou(table, result.winner);
  return html`<section class="sum ${isWon ? "won" : ""}" data-ending=${result.kind}>
    <h2>${handHeadline(table, result)}</h2>
    <p class="how">${howHandEnded(table, result)}</p>
    ${workings(sumOf(table, result), result.points)}
    ${scored || ended ? html`<p class="in-games"><span>${scored}</span> <b>${ended}</b></p>` : nothing}
    ${dealBadge(table, { isRoutine: table.sheet.length > 1 })}
  </section>`;
}

/** The answer follows the last line. @type {(lines: string[][], points: number) => unknown} */
function workings(lines, points) {
  const rows = lines.map(([label, figure], place) =>
    tableRow(label, [figure, place === lines.length - 1 ? `= ${points}` : ""]),
  );
  return rows.length ? dataTable("workings", { rows }) : nothing;
}

/** @type {(table: Api.Table, name: string, result: Api.Result, seat: number) => unknown} */
function shownHand(table, name, result, seat) {
  const { layoffs, layoff_melds: places, knocker } = result;
  const laid = layoffs.slice(0, layoffs.length - state.pendingLayoffs);
  const isKnocker = seat === knocker;
  const melds = result.melds[seat].map((meld, place) =>
    isKnocker ? [...meld, ...laid.filter((_card, each) => places[each] === place)] : meld,
  );
  const unmelded = byRank(result.unmelded[seat]);
  const toLay = isKnocker ? [] : layoffs.slice(laid.length);
  const deadwood = html`<b>${result.deadwood[seat]}</b>`;
  return html`<p>
      <b translate=${name === _("You") ? nothing : "no"}>${name}</b>
      <span>${markup("deadwood {points}", { points: deadwood })}</span>
      ${layoffs.length ? html`<span class="legend">${aboutLayoffs(table, result, seat)}</span>` : ""}
    </p>
    <div class="spread">${laidOut(melds, [...unmelded, ...toLay], layoffs)}</div>
    ${spokenGroups({ melds: melds.map(byRank), unmelded, laidOff: isKnocker ? [] : layoffs })}`;
}
