/** Talk between two people: set phrases anywhere, free text at a private table. */

import { html } from "../../../vendor/lit-html.js";
import { post } from "../../net/api.js";
import { changeSettings, settings } from "../../net/settings.js";
import { opponentName, who } from "../model/sentences.js";
import { attempt, state, update } from "../model/state.js";
import { closeDialog, openDialog } from "../widgets/dialog.js";
import { form, toggle } from "../widgets/fields.js";

/** @import { Table } from "../../net/types.js" */

const LONGEST_LINE = 200;

export function openChat() {
  update({ unread: false });
  openDialog({ title: "Chat", body, wide: true });
}

function body() {
  const table = /** @type {Table} */ (state.latest);
  const { muted } = settings();
  const lines = state.chat.filter(({ seat }) => !muted || seat === table.view.seat);
  const say = (/** @type {string} */ text) => post(`/tables/${table.id}/chat`, { text });
  const input = html`<input
    name="text"
    aria-label="Message"
    placeholder="Say something"
    dir="auto"
    autocomplete="off"
    required
    maxlength=${LONGEST_LINE}
  />`;

  return html`<div class="chat">
    <div class="log" role="log" aria-label="Messages" tabindex="0">
      <div>
        ${lines.length ? "" : html`<p class="quiet">Nothing has been said yet.</p>`}
        ${lines.map(({ seat, text }) => html`<p><b>${who(table, seat)}:</b> <bdi>${text}</bdi></p>`)}
      </div>
    </div>
    <div class="phrases">
      ${state.site.phrases.map(
        (phrase) =>
          html`<button class="button" @click=${() => attempt(() => say(phrase).then(closeDialog))}>
            ${phrase}
          </button>`,
      )}
    </div>
    ${table.setup.private ? form("Send", ({ text }, sent) => say(text).then(() => sent.reset()), input) : ""}
    ${toggle(`Mute ${opponentName(table)}`, muted, mute)}
  </div>`;
}

/** @param {boolean} muted */
function mute(muted) {
  changeSettings({ muted });
  update({ remark: null });
}
