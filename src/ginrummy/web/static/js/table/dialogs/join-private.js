/** The dialog for joining a private table by its name. */

import { html } from "../../../vendor/lit-html.js";
import { _ } from "../../lib/i18n.js";
import { post } from "../../net/api.js";
import { takeSeat } from "../actions/games.js";
import { openDialog } from "../widgets/dialog.js";
import { form, textField } from "../widgets/fields.js";
import { nameField, rename } from "./guest-name.js";

export function openJoining() {
  /** @param {Record<string, string>} fields */
  async function join({ name, table }) {
    await rename(name);
    await takeSeat(post("/join", { name: table }));
  }
  const fields = () =>
    html`<p class="quiet">${_("Ask your friend for the name of their table.")}</p>
      ${textField(_("Table name"), "table", "", { required: true, autofocus: true })} ${nameField()}`;
  openDialog({ title: _("Join private"), body: () => form(_("Join"), join, fields()) });
}
