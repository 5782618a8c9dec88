/** Saving a file from the API. A plain link would fail in silence if the server refused. */

import { getFile } from "./api.js";

// Safari reads the file some time after the click.
const REVOKE_AFTER_MS = 60_000;

/**
 * Follows a download link in the browser's place. Rejects with an `ApiError` if it is refused.
 * @param {MouseEvent} click
 */
export async function download(click) {
  click.preventDefault();
  const link = /** @type {HTMLAnchorElement} */ (click.currentTarget);
  if (link.hasAttribute("aria-busy")) return;
  link.setAttribute("aria-busy", "true");
  try {
    const href = URL.createObjectURL(await getFile(link.href));
    Object.assign(document.createElement("a"), { href, download: link.download }).click();
    setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER_MS);
  } finally {
    link.removeAttribute("aria-busy");
  }
}
