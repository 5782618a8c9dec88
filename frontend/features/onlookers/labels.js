/** Small parts that the list of games and a watched table both show. */

import { html, kindLabel, nothing } from "../../lib/html.js";
import { ngettext } from "../../lib/i18n.js";

/** @param {{ id: string | null, name: string, kind: string }} player */
export const playerName = ({ id, name, kind }) =>
  html`<bdi translate="no">${name}</bdi>${id ? kindLabel(name, kind) : nothing}`;

/** @param {number} count */
export const watchingCount = (count) =>
  count ? ngettext("{count} onlooker.", "{count} onlookers.", count) : "";
