/** The score: a button in the bar, or the whole sheet on the table where there is room. */

import { html } from "../../vendor/lit-html.js";
import { _ } from "../../lib/i18n.js";
import { openScoreSheet } from "../dialogs/score-sheet.js";
import { scoreTable } from "../widgets/score-table.js";

/** @import { Rules, Table } from "../../net/types.js" */

/** @param {Table} table */
export function scoreButton({ view: { seat, scores, rules }, players, setup }) {
  if (setup.practice) return practiceTitle(setup.practice);
  return html`<button
    class="score"
    data-key="score"
    aria-haspopup="dialog"
    @click=${openScoreSheet}
  >
    <span class="spoken">${_("Score sheet:")}</span>
    <span class="side"><small>${_("You")}</small> <b>${scores[seat]}</b></span>
    <small class="target">${target(rules)}</small>
    <span class="side">
      <small dir="auto" translate="no">${players[1 - seat].name}</small> <b>${scores[1 - seat]}</b>
    </span>
  </button>`;
}

/** @param {Table} table */
export function scorePad(table) {
  const { setup, view } = table;
  if (setup.practice) return practiceTitle(setup.practice);
  return html`<div class="score-pad">
    <button data-key="score" aria-haspopup="dialog" @click=${openScoreSheet}>
      <b>${_("Score sheet")}</b> <small>${target(view.rules)}</small>
    </button>
    ${scoreTable(table)}
  </div>`;
}

/** @param {Rules} rules */
function target(rules) {
  // Translators: between the two scores. The game is played to {target} points.
  return _("to {target}", { target: rules.target });
}

/** @param {string} practice */
const practiceTitle = (practice) =>
  html`<p class="practice">${practice === "tutorial" ? _("Tutorial") : _("Practice hand")}</p>`;
