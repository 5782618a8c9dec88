/** The end of a game. */

import { SUITS } from "../../lib/cards.js";
import { allAnswers } from "../../lib/hooks.js";
import { dataTable, html, nothing, tableRow } from "../../lib/html.js";
import { _, markup, ngettext } from "../../lib/i18n.js";
import { isSameDevice, opponentName, ownName } from "../../lib/names.js";
import { gameBonusName } from "../../widgets/score-sheet.js";
import { showEnding } from "../actions/frames.js";
import { dealBadge } from "../deal-check/checker.js";
import { gameHeadline, whyGameEnded, whyRatingStays } from "../text/endings.js";
import { gameRows } from "../widgets/game-rows.js";

/** @type {(table: Api.Table, final: Api.Final) => unknown} */
export function tally(table, final) {
  const { seat, games } = table.view;
  const isWon = final.winner === seat || isSameDevice(table);
  const isPlayedOut = final.reason === "target";
  const rows = games ? gameRows(games, table.view) : isPlayedOut ? bonusRows(table, final) : [];
  const headings = html`<td></td>
    <th>${ownName(table)}</th>
    <th>${opponentName(table)}</th>`;
  const offers = allAnswers("inTally", table);
  const total = isPlayedOut && !games ? _("Total with bonuses") : _("Total");
  const totals = tallyRow(seat, total, final.totals);
  return html`<section class="tally paper ${isWon ? "won" : ""}" aria-label=${_("Final tally")}>
    ${isPlayedOut && isWon ? confetti() : ""}
    <h2>${gameHeadline(table, final)}</h2>
    <p><span>${whyGameEnded(table, final)}</span> ${isPlayedOut ? lastHandButton() : nothing}</p>
    ${dataTable("figures", { headings, rows, totals })} ${standing(table, final)}
    ${dealBadge(table, { isRoutine: table.sheet.length > 0 })}
    ${offers.length ? html`<div class="offers">${offers}</div>` : nothing}
  </section>`;
}

const lastHandButton = () =>
  html`<button class="link-button" data-key="last-hand" @click=${() => showEnding("showdown")}>
    ${_("See the last hand")}
  </button>`;

/** @type {(seat: number, label: unknown, pair: unknown[]) => unknown} */
const tallyRow = (seat, label, pair) => tableRow(label, [pair[seat], pair[1 - seat]]);

/** @type {(table: Api.Table, final: Api.Final) => unknown[]} */
function bonusRows({ view: { seat, scores, hands_won: won, rules } }, final) {
  const isDoubled = rules.shutout_doubles && won.includes(0);
  const doubling = isDoubled ? html`<small>${_("points count twice")}</small>` : "";
  return [
    tallyRow(seat, _("Points from hands"), scores),
    tallyRow(seat, html`${gameBonusName([final], rules)} ${doubling}`, final.game_bonus),
    tallyRow(
      seat,
      html`${_("Bonus for hands won")}
        <small>${_("{points} a hand", { points: rules.line_bonus })}</small>`,
      final.line_bonus.map(
        (points, each) =>
          html`${points} <small>${ngettext("{count} hand", "{count} hands", won[each])}</small>`,
      ),
    ),
  ];
}

/**
 * The change of rating, or the run of games between these two.
 * @type {(table: Api.Table, final: Api.Final) => unknown}
 */
function standing(table, final) {
  const { ratings, series } = table;
  const { seat } = table.view;
  const why = whyRatingStays(table, final);
  if (why) return html`<p class="standing">${why}</p>`;
  if (ratings) {
    const [before, after] = [ratings[seat].before, ratings[seat].after].map(Math.round);
    const change = `${after < before ? "−" : "+"}${Math.abs(after - before)}`;
    const values = { before, after: html`<b>${after}</b>`, change };
    return html`<p class="standing">
      ${markup("Your rating: {before} to {after} ({change})", values)}
    </p>`;
  }
  if (series[0] + series[1] < 2) return "";
  if (table.view.games) {
    const won = { firsts: series[seat], seconds: series[1 - seat] };
    return html`<p class="standing">${_("Matches won: {firsts}–{seconds}", won)}</p>`;
  }
  const gamesWon = markup("Games won: <b>{yours} to {theirs}</b>", {
    yours: series[seat],
    theirs: series[1 - seat],
    b: (/** @type {unknown} */ text) => html`<b>${text}</b>`,
  });
  return html`<p class="standing">${gamesWon}</p>`;
}

/** Pips that are thrown up from the tally, each its own way. */
const confetti = () =>
  html`<div class="confetti" aria-hidden="true">
    ${[...SUITS.repeat(6)].map((suit, place) => {
      const path = `--across: ${((place * 7) % 24) / 11.5 - 1}; --up: ${((place * 5) % 11) / 10}`;
      return html`<svg viewBox="-50 -50 100 100" .style=${path}><use href="#pip-${suit}" /></svg>`;
    })}
  </div>`;
