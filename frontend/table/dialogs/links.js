/** Links to pass on: an invitation, and the way to another device. */

import { firstAnswer } from "../../lib/hooks.js";
import { button, copyFrom, html, withWholeFlags } from "../../lib/html.js";
import { _, ngettext } from "../../lib/i18n.js";
import { entryCodeNote } from "../../lib/labels.js";
import { get, post } from "../../net/api.js";
import { noteHandoff } from "../../net/session.js";
import { sendSettings } from "../../net/settings.js";
import { state, update } from "../model/state.js";
import { openDialog } from "../widgets/dialog.js";

export async function openInvitation() {
  const { table } = state;
  if (table?.status !== "waiting") return;
  const instructions = firstAnswer("howToInvite", table) ?? _("Send this link to a friend.");
  showLink(
    { id: "invitation", title: _("Invite players") },
    await get(`/tables/${table.id}/invitation`),
    html`${instructions} ${entryCodeNote(state.site)}`,
  );
}

export async function openHandoff() {
  await sendSettings();
  const link = await post("/handoffs", { table: state.latest?.id, in_fragment: true });
  noteHandoff();
  const instructions = ngettext(
    "Open this link there, and show it to nobody else. It works once, within {count} minute.",
    "Open this link there, and show it to nobody else. It works once, within {count} minutes.",
    Math.round(link.seconds / 60),
  );
  showLink({ title: _("Continue on another device") }, link, instructions);
}

/**
 * @param {{ id?: string, title: string }} dialog
 * @param {Api.Link} link
 * @param {unknown} instructions
 */
export function showLink(dialog, { url, qr, note }, instructions) {
  let outcome = "";

  async function copy() {
    outcome = await copyFrom(".link input");
    update();
  }

  const title = state.site.name ?? _("Gin Rummy");
  // Closing the share sheet rejects, and is no failure.
  // eslint-disable-next-line floor/no-newer-api -- offered only where it exists
  const share = () => navigator.share({ title, url }).catch(() => {});

  const body = () =>
    html`<div class="link">
      <img src=${qr} alt=${_("The link as a QR code")} />
      <div>
        <p>${instructions}</p>
        <input readonly aria-label=${_("Link")} .value=${url} />
        <div class="buttons">
          ${button(_("Copy"), copy, { kind: "primary" })}
          ${"share" in navigator ? button(_("Share"), share) : ""}
          <span role="status">${outcome}</span>
        </div>
        <p class="quiet">${withWholeFlags(note)}</p>
      </div>
    </div>`;
  openDialog({ ...dialog, body, wide: true });
}
