/** The end of a hand: both hands on the table, and the sum. */

import { html } from "../../../vendor/lit-html.js";
import { dealBadge } from "../deal-check/checker.js";
import { headline, opponentName, sum } from "../model/sentences.js";
import { byRank } from "../model/sorting.js";
import { state } from "../model/state.js";
import { laidOut } from "../widgets/card-row.js";

/** @import { Result, Table } from "../../net/types.js" */

/** @type {(table: Table, result: Result) => unknown} */
export function showdown(table, result) {
  const { seat } = table.view;
  // Both hands get one size of card, which holds while the layoffs cross over.
  const cards = (result.kind === "big-gin" ? 11 : 10) + result.layoffs.length;
  const gaps = Math.max(...result.melds.map((melds) => melds.length));
  const size = `--cards: ${cards}; --gaps: ${gaps}`;
  return html`<section class="shown theirs" .style=${size}>
      ${shownHand(opponentName(table), result, 1 - seat)}
    </section>
    <section class="sum ${result.winner === seat ? "won" : ""}">
      <h2>${headline(table, result)}</h2>
      <p>${sum(table, result).map((step) => html`<span>${step}</span> `)}</p>
      <div class="mark">${table.setup.practice ? "" : dealBadge(table)}</div>
    </section>
    <section class="shown yours" .style=${size}>${shownHand("You", result, seat)}</section>`;
}

/** @type {(name: string, result: Result, seat: number) => unknown} */
function shownHand(name, result, seat) {
  const { layoffs, layoff_melds: places, knocker } = result;
  const laid = layoffs.slice(0, layoffs.length - state.unlaid);
  const isKnocker = seat === knocker;
  const melds = result.melds[seat].map((meld, place) =>
    isKnocker ? [...meld, ...laid.filter((_, each) => places[each] === place)] : meld,
  );
  const toLay = isKnocker ? [] : layoffs.slice(laid.length);
  const key = html`<span class="key">${result.layoff_points} laid off</span>`;
  return html`<p>
      <b>${name}</b>
      <span>deadwood <b>${result.deadwood[seat]}</b></span>
      ${!isKnocker && layoffs.length ? key : ""}
    </p>
    <div class="spread">
      ${laidOut(melds, [...byRank(result.unmelded[seat]), ...toLay], layoffs)}
    </div>`;
}
