/** The panel that is shown instead of a game: on arrival, while waiting, or once called off. */

import { calledOffReason, withdrawalWording } from "../../feed/sentences.js";
import { isOnShortClock, otherGames } from "../../feed/store.js";
import { withdrawn } from "../../feed/withdrawing.js";
import { allAnswers, firstAnswer } from "../../lib/hooks.js";
import { button, html, link } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { nameOf } from "../../lib/names.js";
import { termsOf } from "../../lib/terms.js";
import { goToTable, playHank } from "../actions/games.js";
import { postMove } from "../actions/seat.js";
import { openMenu } from "../dialogs/on-demand.js";
import { kindOf, runAction, state } from "../model/state.js";
import { courtCards } from "../widgets/card-row.js";
import { secondClockNote, termsList } from "../widgets/terms-list.js";

/** @import { Panel } from "../model/state.js" */

/** @type {(panel: Panel, picture?: unknown, kind?: string) => unknown} */
export function entryPanel({ title, body }, picture = courtCards(), kind = "") {
  const problem = state.connected ? (state.dialog ? null : state.errorText) : _("Reconnecting…");
  return html`<div class="entry-panel ${kind} ${state.dialog ? "under-dialog" : ""}">
    ${picture}
    <section class="paper">
      ${state.site?.name ? html`<p class="site-name" translate="no">${state.site.name}</p>` : ""}
      <h2>${title}</h2>
      ${body()}
      <p class="problem" role="alert">${problem}</p>
    </section>
  </div>`;
}

/** @type {(key: string, label: string, press: () => unknown, primary?: boolean) => unknown} */
export const panelButton = (key, label, press, primary = false) =>
  button(label, () => runAction(press), primary ? { kind: "primary", key: "next" } : { key });

/** @type {(table: Api.Table) => Panel} */
export function waitingPanel(table) {
  const { setup, kept_for: keptFor } = table;
  const mayInvite = !setup.ranked && !keptFor;
  const { text, cancel } = kindOf(table).waiting ?? usualWait(table);
  const close = () => postMove("leave").then(playHank);
  const name = mayInvite && setup.name;
  const body = () =>
    html`<p>${text}</p>
      ${termsList(termsOf(table))}
      ${name ? html`<p class="table-name"><small>${_("Table name")}</small> <b translate="no">${name}</b></p>` : ""}
      ${secondClockNote(setup.move_seconds)}
      <div class="answers">
        ${mayInvite ? panelButton("invite", _("Invite players"), () => openMenu("invitation"), true) : ""}
        ${panelButton("hank", _("Play Hank meanwhile"), playHank, !mayInvite)}
        ${panelButton("close", cancel, close)}
        ${setup.private ? allAnswers("notifyButton", _("Notify me")) : ""}
      </div>`;
  return { title: waitingTitle(table), body };
}

/** @param {Api.Table} table */
function waitingTitle({ setup, kept_for: keptFor }) {
  if (keptFor) return _("Waiting for {name}", { name: nameOf(keptFor) });
  return setup.ranked ? _("Waiting for an opponent") : _("Waiting for a player");
}

/** @param {Api.Table} table */
function usualWait({ setup, kept_for: keptFor }) {
  if (keptFor) return { text: _("You have asked for a rematch."), cancel: _("Cancel") };
  const text = setup.private ? _("A private table.") : _("A public table.");
  return { text, cancel: _("Close the table") };
}

/** @param {Api.Table} table */
function whyCalledOff(table) {
  if (withdrawn.has(table.id)) return withdrawalWording([table]);
  return {
    title: _("This table was called off"),
    text: _("No cards were dealt, so it counts for nobody."),
    ...calledOffReason(table),
  };
}

/** @type {(table: Api.Table) => Panel} */
export function calledOffPanel(table) {
  const { title, text } = whyCalledOff(table);
  const timed = otherGames().find(isOnShortClock);
  const organiser = firstAnswer("organiser", table);
  const body = () =>
    html`<p>${text}</p>
      <div class="answers">
        ${timed ? panelButton("timed", _("Go to the timed game"), () => goToTable(timed.id), true) : ""}
        ${link(organiser?.href, organiser?.label, timed ? "button" : "button primary")}
        ${timed || organiser ? "" : panelButton("hank", _("Play Hank"), playHank, true)}
      </div>`;
  return { title, body };
}
