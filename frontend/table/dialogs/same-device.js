/** The dialog that begins a game for two on one device. */

import { html } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { readStored, writeStored } from "../../lib/storage.js";
import { playOnSameDevice } from "../actions/games.js";
import { rulesFields, tableDraft } from "./rules.js";
import { openDialog } from "../widgets/dialog.js";
import { form, textField } from "../widgets/fields.js";

/** @typedef {{ names: string[], rules?: Partial<Api.Rules> }} Draft */

/** The same two tend to play again, by the same rules. @param {Draft} [saved] from before a reload */
export function openSameDevice(saved) {
  /** @type {Draft} */
  const last = saved ?? readStored("same-device") ?? { names: ["", ""] };
  const { draft, change, rules, openChild } = tableDraft(last);

  /** @type {(label: string, seat: number) => unknown} */
  const nameField = (label, seat) =>
    textField(label, `name${seat}`, draft.names[seat], {
      isName: true,
      placeholder: _("Name"),
      change: (typed) =>
        change({ names: draft.names.map((name, at) => (at === seat ? typed : name)) }),
    });

  /** @param {Record<string, string>} fields */
  async function deal({ name0, name1 }) {
    const chosen = { names: [name0, name1], rules: draft.rules };
    await playOnSameDevice(chosen);
    writeStored("same-device", chosen);
  }

  const body = () =>
    form(
      _("Deal the cards"),
      deal,
      html`<div class="fields">
          ${[_("Player 1"), _("Player 2")].map(nameField)} ${rulesFields(rules)}
        </div>
        <p class="quiet">
          ${_("Pass this device back and forth. The game counts in no statistics.")}
        </p>`,
    );

  const title = _("Two on one device");
  openDialog({ id: "same-device", title, body, wide: true, draft, openChild });
}
