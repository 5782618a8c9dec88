/** The end of a hand: both hands on the table, and the sum. */

import { html } from "../../vendor/lit-html.js";
import { mark as dealMark } from "../proof/checker.js";
import { byRank } from "../table/order.js";
import { state } from "../table/state.js";
import { headline, opponentName, sum } from "../table/words.js";
import { laidOut, span } from "./row.js";

/** @import { Result, Table } from "../types.js" */

/** @type {(table: Table, result: Result) => unknown} */
export function showdown(table, result) {
  const { seat } = table.view;
  // Both hands get one size of card, which holds while the layoffs cross over.
  const widths = [0, 1].map((each) => {
    const melds = result.melds[each];
    const cards = melds.flat().length + result.unmelded[each].length + result.layoffs.length;
    return span(cards, melds.length + 1);
  });
  const size = `--span: ${Math.max(...widths)}`;
  return html`<section class="shown theirs" .style=${size}>
      ${shownHand(opponentName(table), result, 1 - seat)}
    </section>
    <section class="sum ${result.winner === seat ? "won" : ""}">
      <h2>${headline(table, result)}</h2>
      <p>${sum(table, result).map((step) => html`<span>${step}</span> `)}</p>
      <div class="mark">${table.setup.practice ? "" : dealMark(table)}</div>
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
  return html`<p>
      <b>${name}</b>
      <span>deadwood <b>${result.deadwood[seat]}</b></span>
      ${!isKnocker && layoffs.length ? html`<span class="key">${result.layoff_points} laid off</span>` : ""}
    </p>
    <div class="spread">
      ${laidOut(melds, [...byRank(result.unmelded[seat]), ...toLay], layoffs)}
    </div>`;
}
