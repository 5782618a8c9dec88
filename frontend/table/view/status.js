/** The line that says what happened and whose turn it is, with the clock beside it. */

import { withCards } from "../../lib/cards.js";
import { formatClock } from "../../lib/durations.js";
import { classes, elements, html, nothing } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { render } from "../../lib/render.js";
import { backend } from "../model/backend.js";
import { runningClock, secondsToClaim, secondsToTheirClaim } from "../model/clock.js";
import { awaitsStranger } from "../model/first-deal.js";
import { state } from "../model/state.js";
import { situation, timeWarning } from "../text/situation.js";
import { chooseStatus } from "../text/status.js";

// Longer than the longest wait between two polls.
const POLL_OVERDUE_MS = 20_000;

/** @param {Api.Table} table */
function currentStatus(table) {
  const { connected, polledAt, pendingMove, errorText, errorAt, dialog } = state;
  const now = performance.now();
  const isPolling = polledAt !== null && now - polledAt < POLL_OVERDUE_MS && navigator.onLine;
  const toSite = connected ? "socket" : isPolling ? "polling" : "none";
  return chooseStatus({
    warning: timeWarning(table),
    connection: backend.isSite ? toSite : "local",
    pendingMove: pendingMove ? (pendingMove.isSlow ? "slow" : "sent") : "none",
    turn: situation(table),
    // An open dialog shows the error itself.
    error: errorText && !dialog ? { text: errorText, ageMs: now - errorAt } : null,
  });
}

/** The line's sentences, for a screen reader. @param {Api.Table} table */
export function statusOf(table) {
  const { happened, next } = currentStatus(table);
  return [happened, next];
}

/** @param {Api.Table} table */
export function statusLine(table) {
  const { happened, next, note, isProblem } = currentStatus(table);
  const flags = { error: isProblem, yours: table.view.legal.length, sending: state.pendingMove };
  return html`<div class="status ${classes(flags)}">
    <p>
      <span>${withCards(happened)}</span> <b>${withCards(next)}</b>
      ${note ? html`<small>${note}</small>` : ""}
    </p>
    ${state.dialog ? "" : timer()}
  </div>`;
}

/** The clock that matters now, beside the line or in a dialog that covers it. */
function timer() {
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
  for (const place of elements(".dialog-clock")) render(timer(), place);
}

/** @type {(label: string, seconds: number, urgent: boolean) => unknown} */
const display = (label, seconds, urgent) =>
  html`<span class="clock ${classes({ urgent })}" role="timer">
    <small>${label}</small> ${formatClock(seconds)}
  </span>`;
