/** The player's own result of a daily deal, and a line to share that gives no card away. */

import { html } from "../../vendor/lit-html.js";
import { isInstalled } from "../../lib/hooks.js";
import { link } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { gradeName } from "../../pages/format.js";
import { formatDay } from "./days.js";

/** @param {Api.DailyPlayer} player */
function result({ won, resigned, totals: [yours, theirs] }) {
  if (resigned) return _("Resigned at {yours} to {theirs}", { yours, theirs });
  return won
    ? _("Won {yours} to {theirs}", { yours, theirs })
    : _("Lost {yours} to {theirs}", { yours, theirs });
}

/** @param {Api.DailyPlayer} player */
function grade(player) {
  if (player.grade) return gradeName(player.grade);
  return player.graded ? _("Too short to grade") : _("Hank has yet to grade it");
}

/**
 * The clipboard's own API is absent on plain HTTP.
 * @param {MouseEvent & { currentTarget: Element }} click
 */
function copy({ currentTarget }) {
  const sheet = /** @type {Element} */ (currentTarget.closest("section"));
  sheet.querySelector("textarea")?.select();
  const note = /** @type {Element} */ (sheet.querySelector("[role=status]"));
  note.textContent = document.execCommand("copy") ? _("Copied.") : _("Copy the selected line.");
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
    <p class="headline"><b>${result(player)}</b> <span>${grade(player)}</span></p>
    <label>
      <span class="quiet small">${_("A line to share. It gives no card away.")}</span>
      <textarea readonly rows="4" .value=${line.filter(Boolean).join(" · ")}></textarea>
    </label>
    <p class="actions">
      <button class="button primary" @click=${copy}>${_("Copy the line")}</button>
      ${link(isInstalled("coaching") && `/review/${table}`, _("Review"), "button")}
      <span role="status"></span>
    </p>
  </section>`;
}
