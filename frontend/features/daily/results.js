/** A daily deal's results: the player's own, with a line to share, and everyone's. */

import { isInstalled } from "../../lib/hooks.js";
import { button, element, html, link } from "../../lib/html.js";
import { _, ngettext } from "../../lib/i18n.js";
import { needsGuestMark } from "../../lib/names.js";
import { formatNumber, gradeName } from "../../pages/format.js";
import { formatDay } from "./days.js";

/** @param {Api.DailyPlayer} player */
function result({ won, resigned, totals: [yours, theirs] }) {
  if (resigned) return _("Resigned at {yours} to {theirs}", { yours, theirs });
  return won
    ? _("Won {yours} to {theirs}", { yours, theirs })
    : _("Lost {yours} to {theirs}", { yours, theirs });
}

/** @param {Api.DailyPlayer} player */
function gradeOrWhyNot(player) {
  if (player.grade) return gradeName(player.grade);
  return player.graded ? _("Too short to grade") : _("Hank has yet to grade it");
}

/** The clipboard's own API is absent on plain HTTP. */
function copy() {
  document.querySelector("textarea")?.select();
  const outcome = document.execCommand("copy") ? _("Copied.") : _("Copy the selected line.");
  element(".own-result [role=status]").textContent = outcome;
}

/** @type {(date: string, table: string, player: Api.DailyPlayer) => unknown} */
export function ownResult(date, table, player) {
  const line = [
    _("Gin Rummy’s daily deal, {date}", { date: formatDay(date) }),
    result(player),
    player.grade && gradeName(player.grade),
    `${location.origin}/daily?date=${date}`,
  ];
  return html`<section class="paper sheet own-result">
    <h2>${formatDay(date)}</h2>
    <p class="headline"><b>${result(player)}</b> <span>${gradeOrWhyNot(player)}</span></p>
    <label>
      <span class="quiet small">${_("A line to share. It gives no card away.")}</span>
      <textarea readonly rows="4" .value=${line.filter(Boolean).join(" · ")}></textarea>
    </label>
    <p class="actions">
      ${button(_("Copy the line"), copy, { kind: "primary" })}
      ${link(isInstalled("coaching") && `/review/${table}`, _("Review"), "button")}
      <span role="status"></span>
    </p>
  </section>`;
}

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
      ${needsGuestMark(name, kind) && !isOwn ? html`<span class="quiet">${_("(guest)")}</span>` : ""}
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
