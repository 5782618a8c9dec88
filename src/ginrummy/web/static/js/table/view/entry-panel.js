/** What stands in for the table when there is no game at it. */

import { html } from "../../../vendor/lit-html.js";
import { cardFace } from "../../lib/cards.js";
import { endGame, playHank } from "../actions/games.js";
import { openInvitation } from "../dialogs/links.js";
import { terms } from "../model/sentences.js";
import { attempt, state } from "../model/state.js";

/** @import { Table } from "../../net/types.js" */
/** @import { Panel } from "../model/state.js" */

export const flourish = () =>
  html`<div class="flourish">
    ${["Js", "Qh", "Kc"].map((card) => cardFace(card, { silent: true }))}
  </div>`;

/** @param {Panel} panel */
export function door({ title, body }) {
  const problem = state.connected ? (state.dialog ? null : state.word) : "Reconnecting…";
  return html`<div class="door">
    ${flourish()}
    <section class="paper">
      <h2>${title}</h2>
      ${body()}
      <p class="problem" role="alert">${problem}</p>
    </section>
  </div>`;
}

/** @type {(label: string, press: () => unknown, primary?: boolean) => unknown} */
const button = (label, press, primary = false) =>
  html`<button
    class="button ${primary ? "primary" : ""}"
    data-key=${primary ? "next" : label}
    @click=${() => attempt(press)}
  >
    ${label}
  </button>`;

/** @type {(table: Table) => Panel} */
export function waiting(table) {
  const { setup, view } = table;
  const kind = setup.ranked ? "ranked game" : `${setup.private ? "private" : "public"} table`;
  const body = () =>
    html`<p>A ${kind}. ${terms(view.rules, setup.move_seconds, state.site.presets)}</p>
      ${setup.name ? html`<p class="table-name"><small>Table name</small> <b>${setup.name}</b></p>` : ""}
      <div class="answers">
        ${setup.ranked ? "" : button("Invite players", () => openInvitation(table), true)}
        ${button("Play Hank meanwhile", playHank, setup.ranked)}
        ${button(setup.ranked ? "Cancel" : "Close the table", () => endGame("resign").then(playHank))}
      </div>`;
  return { title: setup.ranked ? "Waiting for an opponent" : "Waiting for a player", body };
}

/** @type {Panel} */
export const calledOff = {
  title: "This table was called off",
  body: () =>
    html`<p>No cards were dealt, so it counts for nobody.</p>
      <div class="answers">${button("Play Hank", playHank, true)}</div>`,
};
