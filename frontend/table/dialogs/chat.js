/** Chat between two people: set phrases anywhere, free text at a private table. */

import { allAnswers } from "../../lib/hooks.js";
import { button, html } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { opponentName } from "../../lib/names.js";
import { readStored, writeStored } from "../../lib/storage.js";
import { post } from "../../net/api.js";
import { addMark, chatText, isMuted, opponentId, setMuted } from "../model/chat.js";
import { runAction, state, update } from "../model/state.js";
import { closeDialog, openDialog } from "../widgets/dialog.js";
import { form } from "../widgets/fields.js";
import { toggle } from "../../widgets/fields.js";

const LONGEST_LINE = 200;

/**
 * The line being typed. It is kept for its reader, so it outlasts the dialog, the table and the page.
 * @param {string} to
 */
function draftFor(to) {
  const draft = readStored("chat-draft");
  return draft?.to === to ? draft.text : "";
}

export function openChat() {
  addMark(state.chat.at(-1), "read");
  openDialog({ id: "chat", title: _("Chat"), body, wide: true });
}

function body() {
  const table = /** @type {Api.Table} */ (state.latest);
  const to = opponentId(table);
  if (!to) return html`<p>${_("Your opponent has deleted their profile.")}</p>`;
  const muted = isMuted(table);
  const lines = state.chat.filter(({ seat }) => !muted || seat === table.view.seat);
  const name = opponentName(table);
  const whyEmpty = muted ? _("{name} is muted.", { name }) : _("Nothing has been said yet.");
  /** @param {number} seat */
  const speaker = (seat) => (seat === table.view.seat ? _("You:") : _("{name}:", { name }));
  const say = (/** @type {string} */ text) => post(`/tables/${table.id}/chat`, { text });
  /** @type {(fields: Record<string, string>, sent: HTMLFormElement) => Promise<void>} */
  async function sayTyped({ text }, sent) {
    await say(text);
    writeStored("chat-draft", null);
    sent.reset();
    update();
  }
  /** @param {string} phrase */
  const phraseButton = (phrase) =>
    button(chatText(phrase), () => runAction(() => say(phrase).then(closeDialog)));
  const input = html`<input
    name="text"
    aria-label=${_("Message")}
    placeholder=${_("Say something")}
    dir="auto"
    autocomplete="off"
    required
    maxlength=${LONGEST_LINE}
    value=${draftFor(to)}
    @input=${(/** @type {any} */ { target }) => writeStored("chat-draft", { to, text: target.value })}
  />`;

  return html`<div class="chat">
    <div class="log" role="log" aria-label=${_("Messages")} tabindex="0">
      <div>
        ${lines.length ? "" : html`<p class="quiet">${whyEmpty}</p>`}
        ${lines.map(({ seat, text }) => html`<p><b>${speaker(seat)}</b> <bdi>${chatText(text)}</bdi></p>`)}
      </div>
    </div>
    <div class="phrases">${state.site.phrases.map(phraseButton)}</div>
    ${table.setup.allows.includes("free-chat") ? form(_("Send"), sayTyped, input) : ""}
    <div class="silencing">
      ${toggle(_("Mute {name}", { name }), muted, (on) => mute(to, on))}
      ${allAnswers("playerButton", to, name)}
    </div>
  </div>`;
}

/** @type {(playerId: string, on: boolean) => void} */
function mute(playerId, on) {
  setMuted(playerId, on);
  addMark(state.chat.at(-1), "read");
  update({ remark: null });
}
