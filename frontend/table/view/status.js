/** The line that says what happened and whose turn it is, with the clock beside it. */

import { html } from "../../vendor/lit-html.js";
import { withCards } from "../../lib/cards.js";
import { state } from "../model/state.js";
import { situation, timeWarning } from "../text/situation.js";
import { chooseStatus } from "../text/status.js";
import { classes } from "../widgets/classes.js";
import { timer } from "./timer.js";

/** @import { Table } from "../../net/types.js" */

// Longer than the longest wait between two polls.
const POLL_OVERDUE_MS = 20_000;

/** @param {Table} table */
function currentStatus(table) {
  const { connected, polledAt, pendingMove, errorText, errorAt, dialog } = state;
  const now = performance.now();
  const isPolling = polledAt !== null && now - polledAt < POLL_OVERDUE_MS && navigator.onLine;
  return chooseStatus({
    warning: timeWarning(table),
    connection: connected ? "socket" : isPolling ? "polling" : "none",
    pendingMove: pendingMove ? (pendingMove.isSlow ? "slow" : "sent") : "none",
    turn: situation(table),
    // An open dialog shows the error itself.
    error: errorText && !dialog ? { text: errorText, ageMs: now - errorAt } : null,
  });
}

/** The line's sentences, for a screen reader. @param {Table} table */
export function statusOf(table) {
  const { happened, next } = currentStatus(table);
  return [happened, next];
}

/** @param {Table} table */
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
