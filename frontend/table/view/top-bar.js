/** The bar at the top: the Play menu, the settings and the score, which a roomy table has as a pad. */

import { COUNT_ID, countBadge } from "../../feed/view.js";
import { gameWith } from "../../lib/hollywood.js";
import { dataTable, html, nothing } from "../../lib/html.js";
import { _, pgettext } from "../../lib/i18n.js";
import { gameName } from "../../lib/labels.js";
import { opponentName, ownName } from "../../lib/names.js";
import { openMenu } from "../dialogs/on-demand.js";
import { openScoreSheet, scoreTable } from "../dialogs/score-sheet.js";
import { dealNumber } from "../model/history.js";
import { gameRows } from "../widgets/game-rows.js";
import { icon } from "../widgets/icons.js";

/** @param {Api.Table | null} table null where there is no score to show */
export const topBar = (table) =>
  html`<header class="bar">
    <button
      class="round play"
      data-key="menu"
      aria-haspopup="dialog"
      aria-describedby=${COUNT_ID}
      @click=${() => openMenu("menu")}
    >
      ${pgettext("menu", "Play")}${countBadge()}
    </button>
    ${table ? scoreButton(table) : nothing}
    <button
      class="round"
      data-key="settings"
      aria-label=${_("Settings")}
      aria-haspopup="dialog"
      @click=${() => openMenu("settings")}
    >
      ${icon("settings")}
    </button>
  </header>`;

/** @param {Api.Table} table */
function scoreButton(table) {
  const { view, setup } = table;
  const { seat, games, final } = view;
  // The last game's scores would belie a match that was won on all three.
  const scores = games && final ? final.totals : view.scores;
  if (setup.practice && dealNumber(table) < 2) return practiceTitle(setup.practice);
  return html`<button
    class="score"
    data-key="score"
    aria-haspopup="dialog"
    @click=${openScoreSheet}
  >
    <span class="spoken">${_("Score sheet:")}</span>
    <span class="side"><small dir="auto">${ownName(table)}</small> <b>${scores[seat]}</b></span>
    <small class="between">
      ${games ? html`<b>${final ? _("Total") : gameName(gameWith(games, scores))}</b>` : nothing}
      ${games && final ? nothing : html`<span class="target">${target(table)}</span>`}
    </small>
    <span class="side">
      <small dir="auto" translate="no">${opponentName(table)}</small> <b>${scores[1 - seat]}</b>
    </span>
  </button>`;
}

/** @param {Api.Table} table */
export function scorePad(table) {
  const { setup, view } = table;
  if (setup.practice && dealNumber(table) < 2) return practiceTitle(setup.practice);
  return html`<div class="score-pad paper">
    <button data-key="score" aria-haspopup="dialog" @click=${openScoreSheet}>
      <b>${_("Score sheet")}</b> <small>${target(table)}</small>
    </button>
    ${view.games ? gamesInBrief(table, view.games) : scoreTable(table)}
  </div>`;
}

/** @type {(table: Api.Table, games: Api.Column[]) => unknown} */
function gamesInBrief(table, games) {
  const headings = html`<td></td>
    <th>${ownName(table)}</th>
    <th>${opponentName(table)}</th>`;
  return dataTable("figures in-brief", { headings, rows: gameRows(games, table.view) });
}

/** @param {Api.Table} table */
function target({ setup, view: { rules } }) {
  if (setup.practice) return pgettext("kind of game", "Practice");
  // Translators: between the two scores. The game is played to {target} points.
  return _("to {target}", { target: rules.target });
}

/** In place of the score, unless earlier hands have made one. @param {string} practice */
const practiceTitle = (practice) =>
  html`<p class="practice">${practice === "tutorial" ? _("Tutorial") : _("Practice hand")}</p>`;
