/** The players: as they join, and then by their places. */

import { _, ngettext, pgettext } from "../../lib/i18n.js";
import { dataTable, html, list, nothing, sheet } from "../../lib/html.js";
import { formatNumber } from "../../pages/format.js";
import { downloadLink, downloadProblem } from "../../pages/page.js";
import { csvSeparator } from "./csv-separator.js";
import { pasteNames, spellingButton } from "./nights/names.js";
import { removeButton } from "./removing.js";
import { tournamentId, hasUncountedGames, isOwn, nameOf, state } from "./state.js";

/** @typedef {[heading: string, key: "games" | "wins" | "tie_break" | "points"]} Column */

/** @type {Column} */
const WINS = [_("Wins"), "wins"];
/** @type {Column} */
const POINTS = [_("Points"), "points"];
/** In the order in which they decide the places. @type {Record<Api.Format, Column[]>} */
const COLUMNS = {
  "round-robin": [WINS, [_("Tie-break"), "tie_break"], POINTS],
  swiss: [WINS, [_("Tie-break"), "tie_break"], POINTS],
  knockout: [WINS],
};

/** @type {Record<Api.Departure, string>} */
const DEPARTURES = {
  withdrew: pgettext("a player", "withdrew"),
  removed: pgettext("a player", "removed"),
};

const NO_PLACE = html`<span aria-hidden="true">–</span
  ><span class="spoken">${_("No place")}</span>`;

/** @param {Api.TournamentStanding} standing */
const name = ({ player: { id }, departure }) =>
  html`<span class="whole-words ${isOwn(id) ? "own" : ""}" translate="no">${nameOf(id)}</span>
    ${departure ? html`<small>${DEPARTURES[departure]}</small>` : nothing}`;

/** A bye counts from the start of its round, so it can put a loser first. @param {number} byes */
const byesWon = (byes) =>
  byes
    ? html`<small>${ngettext("{count} win is a bye", "{count} wins are byes", byes)}</small>`
    : nothing;

/** @param {Api.TournamentStanding} standing */
const buttons = (standing) =>
  [spellingButton(standing), removeButton(standing)].filter((each) => each !== nothing);

/** @param {Api.TournamentStanding} standing */
const entrant = (standing) =>
  html`<span class="entrant">
    ${name(standing)} <span class="entrant-buttons">${buttons(standing)}</span>
  </span>`;

/** Once play has begun, the organiser's buttons are kept out of the standings. */
function corrections() {
  const editable = state.tournament.standings.filter((each) => buttons(each).length);
  if (!editable.length) return nothing;
  return html`<details class="close-up">
    <summary>${_("Edit the players")}</summary>
    ${list(editable.map(entrant), "entrants plain-list")}
  </details>`;
}

export function entrants() {
  const { standings: joined } = state.tournament;
  const nobody = joined.length
    ? nothing
    : html`<p class="quiet">${_("Nobody has joined yet.")}</p>`;
  return sheet(_("Players"), [
    nobody,
    list(joined.map(entrant), "entrants plain-list"),
    pasteNames(),
  ]);
}

export function standings() {
  const columns = COLUMNS[state.tournament.format];
  const href = `/api/events/${tournamentId}/standings.csv?separator=${csvSeparator()}`;
  const csv = { href, name: "standings.csv" };
  /** @param {import("./changes.js").Standing} standing */
  const row = (standing) =>
    html`<tr>
      <td>${standing.place ? formatNumber(standing.place) : NO_PLACE}</td>
      <th scope="row" class="text-cell">${name(standing)} ${byesWon(standing.byes)}</th>
      ${columns.map(([, key]) => html`<td>${formatNumber(standing[key])}</td>`)}
    </tr>`;
  const headings = html`<th scope="col"><span class="spoken">${_("Place")}</span></th>
    <th scope="col" class="text-cell">${_("Player")}</th>
    ${columns.map(([heading]) => html`<th scope="col">${heading}</th>`)}`;
  return html`<section class="paper sheet standings">
    <h2>${_("Standings")}</h2>
    ${dataTable("data-table", { headings, rows: state.tournament.standings.map(row) })}
    ${hasUncountedGames() ? html`<p class="quiet small">${_("A game against a player with no place counts for nobody else.")}</p>` : nothing}
    <p class="close-up small">${downloadLink(_("Download as a spreadsheet"), csv)}</p>
    ${downloadProblem} ${corrections()}
  </section>`;
}
