/** A warning for wherever a player may open, or sit at, a table with a short clock. */

import { html, nothing } from "../../vendor/lit-html.js";
import { isShortClock } from "../../feed/store.js";
import { secondClockWarning } from "../text/leaving.js";

/** @param {number | null} moveSeconds that table's clock */
export function secondClockNote(moveSeconds) {
  const warning = isShortClock(moveSeconds) && secondClockWarning();
  return warning ? html`<p class="problem second-clock">${warning}</p>` : nothing;
}
