/** The panel that is shown instead of a game: on arrival, while waiting, or once called off. */

import { html } from "../../vendor/lit-html.js";
import { rulingWording } from "../../features/tournaments/hooks.js";
import { unacceptedWording, withdrawalWording } from "../../feed/sentences.js";
import { isOnShortClock, otherGames } from "../../feed/store.js";
import { withdrawn } from "../../feed/withdrawing.js";
import { _ } from "../../lib/i18n.js";
import { shortName } from "../../lib/names.js";
import { goToTable, playHank } from "../actions/games.js";
import { postMove } from "../actions/seat.js";
import { openInvitation } from "../dialogs/on-demand.js";
import { runAction } from "../model/run-action.js";
import { state } from "../model/state.js";
import { termsOf } from "../../lib/terms.js";
import { courtCards } from "../widgets/court-cards.js";
import { secondClockNote } from "../widgets/second-clock.js";
import { tellMeButton } from "../widgets/tell-me.js";
import { termsList } from "../widgets/terms-list.js";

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
  const { setup, kept_for: keptFor } = table;
  const mayInvite = !setup.ranked && !keptFor;
  const close = () => postMove("leave").then(playHank);
  const name = mayInvite && setup.name;
  const body = () =>
    html`<p>${kindOfWait(table)}</p>
      ${termsList(termsOf(table))}
      ${name ? html`<p class="table-name"><small>${_("Table name")}</small> <b translate="no">${name}</b></p>` : ""}
      ${secondClockNote(setup.move_seconds)}
      <div class="answers">
        ${mayInvite ? button("invite", _("Invite players"), () => openInvitation(table), true) : ""}
        ${button("hank", _("Play Hank meanwhile"), playHank, !mayInvite)}
        ${button("close", mayInvite ? _("Close the table") : isChallenge(table) ? _("Withdraw") : _("Cancel"), close)}
        ${setup.private ? tellMeButton(_("Notify me")) : ""}
      </div>`;
  return { title: waitingTitle(table), body };
}

/** @param {Table} table */
function waitingTitle({ setup, kept_for: keptFor }) {
  if (keptFor) return _("Waiting for {name}", { name: shortName(keptFor.name) });
  return setup.ranked ? _("Waiting for an opponent") : _("Waiting for a player");
}

/** @param {Table} table one that is waiting */
const isChallenge = ({ kept_for: keptFor, previous }) => keptFor !== null && previous === null;

/** @param {Table} table */
function kindOfWait(table) {
  const { setup, kept_for: keptFor } = table;
  if (isChallenge(table)) return _("Your challenge is sent. It lapses after a week.");
  if (keptFor) return _("You have asked for a rematch.");
  if (setup.ranked) return _("A ranked game.");
  return setup.private ? _("A private table.") : _("A public table.");
}

/** @param {Table} table */
function whyCalledOff(table) {
  if (withdrawn.has(table.id)) return withdrawalWording([table]);
  const text = table.event
    ? _("The tournament’s page says how it counts.")
    : _("No cards were dealt, so it counts for nobody.");
  return (
    rulingWording(table) ??
    unacceptedWording(table) ?? { title: _("This table was called off"), text }
  );
}

/** @type {(table: Table) => Panel} */
export function calledOffPanel(table) {
  const { title, text } = whyCalledOff(table);
  const timed = otherGames().find(isOnShortClock);
  const { event } = table;
  const body = () =>
    html`<p>${text}</p>
      <div class="answers">
        ${timed ? button("timed", _("Go to the timed game"), () => goToTable(timed.id), true) : ""}
        ${event ? html`<a class="button ${timed ? "" : "primary"}" href="/e/${event.id}">${_("Go to the tournament")}</a>` : ""}
        ${timed || event ? "" : button("hank", _("Play Hank"), playHank, true)}
      </div>`;
  return { title, body };
}
