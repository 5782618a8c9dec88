/** The league's table: the totals, and beside them each finished night. */

import { dataTable, html, nothing } from "../../lib/html.js";
import { _, LOCALE } from "../../lib/i18n.js";
import { isolate } from "../../lib/names.js";
import { formatNumber } from "../../pages/format.js";
import { downloadLink, downloadProblem } from "../../pages/page.js";
import { csvSeparator } from "../tournaments/csv-separator.js";
import { formatDay, nameOf } from "./names.js";

const names = new Intl.ListFormat(LOCALE);

/** @type {(event: Api.LeagueEvent, number: number) => unknown} */
const nightHeading = ({ id, starts_at: at }, number) =>
  html`<th scope="col" class="night">
    <a href="/e/${id}">${at === null ? _("Tournament {number}", { number }) : formatDay(at)}</a>
  </th>`;

/** @param {Api.LeagueScore | undefined} score */
function nightCell(score) {
  if (!score)
    return html`<td class="night">
      <span aria-hidden="true">–</span><span class="spoken">${_("No place")}</span>
    </td>`;
  const [wins, games, points] = [score.wins, score.games, score.points].map(formatNumber);
  return html`<td class="night">
    <span aria-hidden="true">${wins}/${games}<small>${points}</small></span>
    <span class="spoken">
      ${_("Wins: {wins}. Games: {games}. Points: {points}.", { wins, games, points })}
    </span>
  </td>`;
}

/** @type {(standing: Api.LeagueStanding, ownId?: string) => unknown} */
function playerCell(standing, ownId) {
  const { player, also } = standing;
  const isOwn = [player, ...also].some(({ id }) => id === ownId);
  const others = [...new Set(also.map(({ name }) => name))].filter((name) => name !== player.name);
  const alias = _("also {names}", { names: names.format(others.map(isolate)) });
  return html`<th scope="row" class="text-cell player">
    <bdi class="whole-words ${isOwn ? "own" : ""}" translate="no">${nameOf(standing)}</bdi>
    ${others.length ? html`<small>${alias}</small>` : nothing}
  </th>`;
}

/** @param {Api.League} league */
const doubles = ({ standings, events }) =>
  standings.flatMap((standing) =>
    events
      .filter(({ id }) => standing.doubled.includes(id))
      .map((event) => {
        const values = { name: isolate(nameOf(standing)), event: isolate(event.name) };
        return html`<p class="small">
          ${_("{name} played in “{event}” under more than one name, and each of them counts.", values)}
        </p>`;
      }),
  );

/** @type {(league: Api.League, ownId?: string) => unknown} */
export function leagueTable(league, ownId) {
  const nights = league.events.filter(({ status }) => status === "finished");
  const href = `/api/leagues/${league.id}/standings.csv?separator=${csvSeparator()}`;
  const headings = html`<th scope="col"><span class="spoken">${_("Place")}</span></th>
    <th scope="col" class="text-cell player">${_("Player")}</th>
    <th scope="col">${_("Games")}</th>
    <th scope="col">${_("Wins")}</th>
    <th scope="col">${_("Points")}</th>
    ${nights.map((night, index) => nightHeading(night, index + 1))}`;
  const rows = league.standings.map(
    (standing) =>
      html`<tr>
        <td class="quiet">${formatNumber(standing.place)}</td>
        ${playerCell(standing, ownId)}
        <td>${formatNumber(standing.games)}</td>
        <td><b>${formatNumber(standing.wins)}</b></td>
        <td>${formatNumber(standing.points)}</td>
        ${nights.map(({ id }) => nightCell(standing.nights[id]))}
      </tr>`,
  );
  return html`<section class="paper sheet league-table">
    <h2 id="standings">${_("Standings")}</h2>
    <div class="sideways" role="region" aria-labelledby="standings" tabindex="0">
      ${dataTable("data-table", { headings, rows })}
    </div>
    <p class="quiet small">
      ${_("Places go by wins, and then by points. To the right of the totals, each tournament has its wins out of games, with its points below.")}
    </p>
    ${doubles(league)}
    <p class="small">
      ${downloadLink(_("Download as a spreadsheet"), { href, name: "league.csv" })}
    </p>
    ${downloadProblem}
  </section>`;
}
