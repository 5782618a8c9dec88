/** Reporting a player from the People page. */

import { button, html } from "../../../lib/html.js";
import { _ } from "../../../lib/i18n.js";
import { render } from "../../../lib/render.js";
import { post } from "../../../net/api.js";
import { form } from "../../../pages/form.js";
import { reportForm } from "./writing.js";

/** @type {(player: string, name: string) => Promise<void>} */
export async function openReport(player, name) {
  const { fields, sent } = await reportForm(player, name, false);
  const dialog = document.createElement("dialog");
  dialog.className = "paper sheet report-dialog";
  dialog.setAttribute("aria-labelledby", "report-title");
  dialog.addEventListener("close", () => dialog.remove());

  /** @type {(title: string, body: unknown, closing: string) => void} */
  const draw = (title, body, closing) =>
    render(
      html`<h2 id="report-title">${title}</h2>
        ${body}
        <p class="actions">${button(closing, () => dialog.close())}</p>`,
      dialog,
    );

  /** @param {Record<string, string>} entered */
  async function send({ text }) {
    await post("/reports", { player, text });
    draw(_("Your report is saved"), html`<p role="status">${sent}</p>`, _("Done"));
    dialog.querySelector("button")?.focus();
  }

  const asking = form({ name: "report", more: fields, button: _("Send the report"), send });
  draw(_("Report {name}", { name }), asking, _("Not now"));
  document.body.append(dialog);
  dialog.showModal();
}
