/** The end of a game. */

import { html } from "../../../vendor/lit-html.js";
import { dealBadge } from "../deal-check/checker.js";
import { opponentName, verdict, who } from "../model/sentences.js";

/** @import { Final, Table } from "../../net/types.js" */

/** @type {(table: Table, final: Final) => unknown} */
export function tally(table, final) {
  const { seat, scores, hands_won: won, rules } = table.view;
  const seats = [seat, 1 - seat];
  /** @type {(label: unknown, pair: number[]) => unknown} */
  const line = (label, pair) =>
    html`<tr>
      <th scope="row">${label}</th>
      ${seats.map((each) => html`<td>${pair[each]}</td>`)}
    </tr>`;
  const isPlayedOut = final.reason === "target";
  const isShutout = rules.shutout_bonus > 0 && won.includes(0);
  const bonuses = [
    line("Points", scores),
    line(isShutout ? "Game and shutout" : "Game bonus", final.game_bonus),
    line(html`Line bonuses <small>${rules.line_bonus} a hand</small>`, final.line_bonus),
  ];
  return html`<section
    class="tally paper ${final.winner === seat ? "won" : ""}"
    aria-label="Final tally"
  >
    <h2>${verdict(table, final.winner)}</h2>
    <p>${reason(table, final)}</p>
    <table class="figures">
      <thead>
        <tr>
          <td></td>
          <th>You</th>
          <th>${opponentName(table)}</th>
        </tr>
      </thead>
      <tbody>
        ${isPlayedOut ? bonuses : ""}
      </tbody>
      <tfoot>
        ${line("Total", final.totals)}
      </tfoot>
    </table>
    ${standing(table)}
    ${isPlayedOut || !table.view.upcard ? "" : html`<div class="mark">${dealBadge(table)}</div>`}
  </section>`;
}

/** @type {(table: Table, final: Final) => string} */
export function reason(table, { winner, reason: why }) {
  const { scores, rules } = table.view;
  const loser = who(table, 1 - winner);
  if (why === "resigned") return `${loser} resigned.`;
  if (why === "timeout") return `${loser} ran out of time.`;
  if (why === "abandoned") return `${loser} left the game.`;
  if (scores[winner] >= rules.target) return `${who(table, winner)} reached ${rules.target} first.`;
  return `${loser} reached ${rules.target} first, but under these rules the higher total wins.`;
}

/** The change of rating, or the run of games between these two. @param {Table} table */
function standing({ ratings, series, view: { seat } }) {
  if (ratings) {
    const [before, after] = [ratings[seat].before, ratings[seat].after].map(Math.round);
    const change = `${after < before ? "−" : "+"}${Math.abs(after - before)}`;
    return html`<p class="standing">Your rating: ${before} to <b>${after}</b> (${change})</p>`;
  }
  if (series[0] + series[1] < 2) return "";
  return html`<p class="standing">Games won: <b>${series[seat]} to ${series[1 - seat]}</b></p>`;
}
