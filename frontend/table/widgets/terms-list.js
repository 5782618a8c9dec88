/** A table's terms in full, and what to know before sitting down. */

import { isShortClock } from "../../feed/store.js";
import { definitions, html, nothing } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { marked, shortName } from "../../lib/names.js";
import { isSlowClock, termsInFull } from "../../lib/terms.js";
import { state } from "../model/state.js";
import { secondClockWarning } from "../text/leaving.js";

/** @import { Terms } from "../../lib/terms.js" */

/** @param {Terms} terms a preview, a public table, or `termsOf(table)` */
export const termsList = (terms) => definitions(termsInFull(terms, state.site.presets), "terms");

/** What to know before sitting down. @param {Api.Preview} preview */
export function offer(preview) {
  const away = _("{name} is away just now, so you may have to wait for the deal.", {
    name: marked(shortName(preview.host), preview.host_kind),
  });
  return html`${termsList(preview)} ${secondClockNote(preview.move_seconds)}
  ${preview.host_here || isSlowClock(preview.move_seconds) ? "" : html`<p class="quiet">${away}</p>`}`;
}

/** A warning for a player who may sit at a second short clock. @param {number | null} moveSeconds */
export function secondClockNote(moveSeconds) {
  const warning = isShortClock(moveSeconds) && secondClockWarning();
  return warning ? html`<p class="problem second-clock">${warning}</p>` : nothing;
}
