/** Everyone's results with a day's cards, and Expert's. */

import { html } from "../../vendor/lit-html.js";
import { _, ngettext } from "../../lib/i18n.js";
import { formatNumber, gradeName } from "../../pages/format.js";

/** @param {Api.DailyResult & { resigned?: boolean }} result */
function resultCell({ won, resigned, totals }) {
  const word = resigned ? _("Resigned") : won ? _("Won") : _("Lost");
  return html`<td><b>${totals[0]}–${totals[1]}</b> <small>${word}</small></td>`;
}

/** @type {(player: Api.DailyPlayer, isOwn: boolean) => unknown} */
function playerRow(player, isOwn) {
  const { place, name, kind, grade } = player;
  return html`<tr class=${isOwn ? "own" : ""}>
    <td>${formatNumber(place)}</td>
    <th scope="row" class="text-cell">
      ${isOwn ? _("You") : html`<bdi translate="no">${name}</bdi>`}
      ${kind === "guest" && !isOwn ? html`<span class="quiet">${_("(guest)")}</span>` : ""}
      <small>${grade && gradeName(grade)}</small>
    </th>
    ${resultCell(player)}
  </tr>`;
}

/** @type {(day: Api.Standings, playerId: string) => unknown} */
export const standings = ({ players, games, wins, expert }, playerId) =>
  html`<section class="paper sheet">
    <h2>${_("With the same cards")}</h2>
    <table class="data-table standings">
      <tbody>
        <tr>
          <td></td>
          <th scope="row" class="text-cell">
            ${_("Expert Hank")} <small>${_("in your seat")}</small>
          </th>
          ${resultCell(expert)}
        </tr>
        ${players.map((player) => playerRow(player, player.id === playerId))}
      </tbody>
    </table>
    <p class="quiet small">
      ${ngettext("{count} player has finished. Games won: {wins}.", "{count} players have finished. Games won: {wins}.", games, { wins: formatNumber(wins) })}
      ${_("Totals include the bonuses, and only a player’s first finished try is listed.")}
    </p>
  </section>`;
