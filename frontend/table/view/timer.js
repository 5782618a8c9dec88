/** The clock that matters now, beside the status line or in a dialog that covers it. */

import { html, nothing } from "../../vendor/lit-html.js";
import { formatClock } from "../../lib/durations.js";
import { _ } from "../../lib/i18n.js";
import { render } from "../../lib/render.js";
import { runningClock, secondsToClaim, secondsToTheirClaim } from "../model/clock.js";
import { awaitsStranger } from "../model/first-deal.js";
import { state } from "../model/state.js";
import { classes } from "../widgets/classes.js";

export function timer() {
  const [claim, theirClaim] = [secondsToClaim(), secondsToTheirClaim()];
  if (theirClaim !== null) return display(_("Your time"), theirClaim, true);
  if (claim) return display(_("Your claim in"), claim, false);
  const [clock, view] = [runningClock(), state.latest?.view];
  if (!clock || !view) return nothing;
  if (clock.isStopped) return display(_("Clock stopped"), clock.seconds, false);
  if (!view.upcard && state.latest && awaitsStranger(state.latest)) {
    return display(clock.isYours ? _("Your time") : _("Their time"), clock.seconds, false);
  }
  if (!view.upcard) return display(_("Called off in"), clock.seconds, false);
  if (view.turn === null) return display(_("Deal in"), clock.seconds, false);
  const whose = clock.isYours ? _("Your time") : _("Their time");
  return display(clock.onReserve ? _("Reserve") : whose, clock.seconds, clock.isUrgent);
}

/** Call after rendering. Each dialog has a `.dialog-clock` for it. */
export function showTimerInDialogs() {
  for (const place of document.querySelectorAll(".dialog-clock")) {
    render(timer(), /** @type {HTMLElement} */ (place));
  }
}

/** @type {(label: string, seconds: number, urgent: boolean) => unknown} */
const display = (label, seconds, urgent) =>
  html`<span class="clock ${classes({ urgent })}" role="timer">
    <small>${label}</small> ${formatClock(seconds)}
  </span>`;
