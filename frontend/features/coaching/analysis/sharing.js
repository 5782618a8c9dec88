/** The button that shares a position: by the device's share sheet, or else by copying its link. */

import { button, copyFrom, html, nothing } from "../../../lib/html.js";
import { _ } from "../../../lib/i18n.js";

let shared = { url: "", outcome: "" };

/** @type {(address: string, redraw: () => void) => unknown} */
export function sharing(address, redraw) {
  const url = location.origin + address;
  const isOpen = shared.url === url;

  async function copy() {
    shared = { url, outcome: "" };
    redraw();
    shared.outcome = await copyFrom(".sharing input");
    redraw();
  }

  // Closing the share sheet rejects, and is no failure.
  // eslint-disable-next-line floor/no-newer-api -- offered only where it exists
  const send = () => navigator.share({ url }).catch(() => {});

  return html`<div class="sharing">
    <p class="actions">${button(_("Share this position"), "share" in navigator ? send : copy)}</p>
    ${isOpen ? html`<input readonly aria-label=${_("Link")} .value=${url} />` : nothing}
    <p role="status">${isOpen ? shared.outcome : nothing}</p>
  </div>`;
}
