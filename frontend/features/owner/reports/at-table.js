/** Reporting a player from the chat or a challenge. */

import { _ } from "../../../lib/i18n.js";
import { post } from "../../../net/api.js";
import { state } from "../../../table/model/state.js";
import { ask, openDialog } from "../../../table/widgets/dialog.js";
import { form } from "../../../table/widgets/fields.js";
import { reportForm } from "./writing.js";

/** @type {(player: string, name: string) => Promise<void>} */
export async function openReport(player, name) {
  const parent = state.dialog;
  const table = parent?.id === "chat" ? state.latest?.id : undefined;
  const { fields, sent } = await reportForm(player, name, Boolean(table));

  /** @param {Record<string, string>} entered */
  async function send({ text }) {
    await post("/reports", { player, text, table });
    ask(_("Your report is saved"), sent, [{ label: _("Done") }], parent);
  }
  const body = () => form(_("Send the report"), send, fields);
  openDialog({ title: _("Report {name}", { name }), body, parent });
}
