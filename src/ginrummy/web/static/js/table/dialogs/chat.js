/** Chat between two people: set phrases anywhere, free text at a private table. */

import { html } from "../../../vendor/lit-html.js";
import { _ } from "../../lib/i18n.js";
import { post } from "../../net/api.js";
import { changeSettings, settings } from "../../net/settings.js";
import { runAction } from "../model/run-action.js";
import { state, update } from "../model/state.js";
import { opponentName } from "../text/opponent.js";
import { chatText } from "../text/phrases.js";
import { closeDialog, openDialog } from "../widgets/dialog.js";
import { form, toggle } from "../widgets/fields.js";

/** @import { Table } from "../../net/types.js" */

const LONGEST_LINE = 200;

export function openChat() {
  update({ unread: false });
  openDialog({ id: "chat", title: _("Chat"), body, wide: true });
}

function body() {
  const table = /** @type {Table} */ (state.latest);
  const { muted } = settings();
  const lines = state.chat.filter(({ seat }) => !muted || seat === table.view.seat);
  const name = opponentName(table);
  /** @param {number} seat */
  const speaker = (seat) => (seat === table.view.seat ? _("You:") : _("{name}:", { name }));
  const say = (/** @type {string} */ text) => post(`/tables/${table.id}/chat`, { text });
  const input = html`<input
    name="text"
    aria-label=${_("Message")}
    placeholder=${_("Say something")}
    dir="auto"
    autocomplete="off"
    required
    maxlength=${LONGEST_LINE}
  />`;

  return html`<div class="chat">
    <div class="log" role="log" aria-label=${_("Messages")} tabindex="0">
      <div>
        ${lines.length ? "" : html`<p class="quiet">${_("Nothing has been said yet.")}</p>`}
        ${lines.map(({ seat, text }) => html`<p><b>${speaker(seat)}</b> <bdi>${chatText(text)}</bdi></p>`)}
      </div>
    </div>
    <div class="phrases">
      ${state.site.phrases.map(
        (phrase) =>
          html`<button
            class="button"
            @click=${() => runAction(() => say(phrase).then(closeDialog))}
          >
            ${chatText(phrase)}
          </button>`,
      )}
    </div>
    ${table.setup.allows.includes("free-chat") ? form(_("Send"), ({ text }, sent) => say(text).then(() => sent.reset()), input) : ""}
    ${toggle(_("Mute {name}", { name }), muted, mute)}
  </div>`;
}

/** @param {boolean} muted */
function mute(muted) {
  changeSettings({ muted });
  update({ remark: null });
}
