/** A guest's way to have everything about them deleted. */

import { html } from "../../vendor/lit-html.js";
import { _, markup } from "../../lib/i18n.js";
import { ALL_RECORDS, downloadLink, downloadProblem } from "../../pages/download-link.js";
import { form } from "../../pages/form.js";
import { strong } from "../../pages/page.js";
import { endSession } from "./change-session.js";
import { warningPlace } from "./signed-in.js";

/** @import { Player } from "../../net/types.js" */

/** @type {(guest: Player, onChanged: (confirmation: string) => Promise<void>) => unknown} */
export function guestData(guest, onChanged) {
  async function deleteGuest() {
    await endSession(guest, "/me/delete", {});
    await onChanged(_("Your guest data is deleted."));
  }

  return html`<details class="paper sheet">
    <summary>${_("Delete my guest data")}</summary>
    <p>
      ${markup("Your name, history and settings go for good, and games in progress are resigned. Your opponents keep their own histories, without your name. <strong>This can’t be undone</strong>, so download your games first if you want them.", { strong })}
    </p>
    <p class="actions">${downloadLink(_("Download my games"), ALL_RECORDS, "button")}</p>
    ${downloadProblem}
    ${form({
      name: "delete",
      fields: [],
      more: warningPlace("delete-warning"),
      button: _("Delete for good"),
      buttonClass: "danger",
      send: deleteGuest,
    })}
  </details>`;
}
