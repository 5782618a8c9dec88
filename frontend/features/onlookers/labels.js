/** Small parts that the list of games and a watched table both show. */

import { html, nothing } from "../../lib/html.js";
import { _, ngettext } from "../../lib/i18n.js";

/** A guest is marked, so as not to pass for an account. @param {{ id: string | null, name: string, kind: string }} player */
export const playerName = ({ id, name, kind }) =>
  html`<bdi translate="no">${name}</bdi
    >${id && kind === "guest" ? html` <small class="guest">${_("guest")}</small>` : nothing}`;

/** @param {number} count */
export const watchingCount = (count) =>
  count ? ngettext("{count} onlooker.", "{count} onlookers.", count) : "";
