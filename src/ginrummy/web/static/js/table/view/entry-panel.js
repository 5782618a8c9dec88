/** The panel that is shown instead of a game: on arrival, while waiting, or once called off. */

import { html } from "../../../vendor/lit-html.js";
import { _ } from "../../lib/i18n.js";
import { endGame, playHank } from "../actions/games.js";
import { openInvitation } from "../dialogs/links.js";
import { runAction } from "../model/run-action.js";
import { state } from "../model/state.js";
import { tableTerms } from "../text/terms.js";
import { courtCards } from "../widgets/court-cards.js";

/** @import { Table } from "../../net/types.js" */
/** @import { Panel } from "../model/state.js" */

/** @param {Panel} panel */
export function entryPanel({ title, body }) {
  const problem = state.connected ? (state.dialog ? null : state.errorText) : _("Reconnecting…");
  return html`<div class="entry-panel">
    ${courtCards()}
    <section class="paper">
      <h2>${title}</h2>
      ${body()}
      <p class="problem" role="alert">${problem}</p>
    </section>
  </div>`;
}

/** @type {(key: string, label: string, press: () => unknown, primary?: boolean) => unknown} */
const button = (key, label, press, primary = false) =>
  html`<button
    class="button ${primary ? "primary" : ""}"
    data-key=${primary ? "next" : key}
    @click=${() => runAction(press)}
  >
    ${label}
  </button>`;

/** @type {(table: Table) => Panel} */
export function waitingPanel(table) {
  const { setup, view } = table;
  const kind = setup.ranked
    ? _("A ranked game.")
    : setup.private
      ? _("A private table.")
      : _("A public table.");
  const body = () =>
    html`<p>${kind} ${tableTerms(view.rules, setup.move_seconds, state.site.presets)}</p>
      ${setup.name ? html`<p class="table-name"><small>${_("Table name")}</small> <b>${setup.name}</b></p>` : ""}
      <div class="answers">
        ${setup.ranked ? "" : button("invite", _("Invite players"), () => openInvitation(table), true)}
        ${button("hank", _("Play Hank meanwhile"), playHank, setup.ranked)}
        ${button("close", setup.ranked ? _("Cancel") : _("Close the table"), () => endGame("resign").then(playHank))}
      </div>`;
  return { title: setup.ranked ? _("Waiting for an opponent") : _("Waiting for a player"), body };
}

/** @type {Panel} */
export const calledOffPanel = {
  title: _("This table was called off"),
  body: () =>
    html`<p>${_("No cards were dealt, so it counts for nobody.")}</p>
      <div class="answers">${button("hank", _("Play Hank"), playHank, true)}</div>`,
};
