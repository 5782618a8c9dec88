/** The site's notice to its members. Once it is dismissed, it stays away until it changes. */

import { _ } from "../lib/i18n.js";
import { readStored, removeStored, writeStored } from "../lib/storage.js";
import { listen } from "../net/connection.js";
import { onSiteRead } from "../net/session.js";

/** @import { Notice } from "./candidates.js" */

const DISMISSED = "dismissed-site-notice";

/** @type {Notice[]} */
let current = [];

export const siteNotices = () => current;

/** @param {() => void} changed */
export function watchSiteNotice(changed) {
  /** @param {Api.SiteSettings} site */
  function note({ notice: text }) {
    const isDismissed = text === readStored(DISMISSED);
    if (!isDismissed) removeStored(DISMISSED);
    if (!text && !current.length) return;
    const title = _("Notice");
    const onDismissed = () => writeStored(DISMISSED, text);
    current =
      text && !isDismissed ? [{ key: `site ${text}`, kind: "site", title, text, onDismissed }] : [];
    changed();
  }
  onSiteRead(note);
  listen({ onMessage: (message) => message.type === "site" && note(message.site) });
}
