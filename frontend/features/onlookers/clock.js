/** A player's clock, counted down from when it was sent. */

import { html, nothing } from "../../vendor/lit-html.js";
import { formatClock } from "../../lib/durations.js";
import { _ } from "../../lib/i18n.js";

/** @import { WatchedTable } from "../../net/types.js" */

/** @type {(table: WatchedTable, seat: number, sinceSent: number) => unknown} */
export function clockOf({ clock, view }, seat, sinceSent) {
  const sent = clock?.left[seat] ?? null;
  if (!clock || sent === null) return nothing;
  const elapsed = clock.stopped ? 0 : sinceSent;
  const onReserve = view.turn !== null && sent <= elapsed;
  const seconds = Math.max(0, Math.ceil(sent - elapsed + (onReserve ? clock.reserve[seat] : 0)));
  return html`<span class="time ${onReserve ? "reserve" : ""}" role="timer">
    ${onReserve ? html`<small>${_("Reserve")}</small>` : nothing} ${formatClock(seconds)}
  </span>`;
}
