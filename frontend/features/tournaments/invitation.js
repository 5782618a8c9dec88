/** The link to join by, and its QR code. */

import { button, copyFrom, html, nothing, withWholeFlags } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { entryCodeNote } from "../../lib/labels.js";
import { state, update } from "./state.js";

let outcome = "";

async function copy() {
  outcome = await copyFrom("#link");
  update();
}

export function invitation() {
  if (!state.link) return nothing;
  const { url, qr, note } = state.link;
  // Closing the share sheet rejects, and is no failure.
  // eslint-disable-next-line floor/no-newer-api -- offered only where it exists
  const share = () => navigator.share({ title: state.tournament.name, url }).catch(() => {});
  return html`<section class="paper sheet joining-link">
    <h2>${_("Scan to join")}</h2>
    <img src=${qr} alt=${_("The link as a QR code")} />
    <input id="link" readonly aria-label=${_("Link")} .value=${url} />
    ${state.site.members_only ? html`<p class="quiet close-up">${entryCodeNote(state.site)}</p>` : nothing}
    ${note ? html`<p class="quiet">${withWholeFlags(note)}</p>` : nothing}
    <p class="actions close-up">
      ${button(_("Copy the link"), copy)}
      ${"share" in navigator ? button(_("Share"), share) : nothing}
      <span role="status">${outcome}</span>
    </p>
  </section>`;
}
