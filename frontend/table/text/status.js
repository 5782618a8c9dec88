/** The one place that decides what the status line says. */

import { _ } from "../../lib/i18n.js";

/**
 * @typedef {object} Status
 * @property {string} happened what happened, or how things stand
 * @property {string} next what to do about it
 * @property {string} [note] in small print
 * @property {boolean} [isProblem]
 */

/**
 * @typedef {object} Facts
 * @property {string | null} warning if the player is about to lose for want of a move
 * @property {"socket" | "polling" | "none" | "local"} connection how tables are arriving
 * @property {"none" | "sent" | "slow"} pendingMove
 * @property {Status} turn what the table itself has to say
 * @property {{ text: string, ageMs: number } | null} error
 */

// Long enough to read.
const FRESH_MS = 3000;
const FRESH_MS_PER_LETTER = 50;

/**
 * By priority: time that is running out, the connection, the turn, and only then an old error.
 * A fresh error answers what the player just did, so it is shown too until it has been read.
 * @param {Facts} facts
 * @returns {Status}
 */
export function chooseStatus({ warning, connection, pendingMove, turn, error }) {
  const isOffline = connection === "none";
  const isWaiting = pendingMove === "slow" || (pendingMove === "sent" && isOffline);
  const isFresh = error && error.ageMs < FRESH_MS + error.text.length * FRESH_MS_PER_LETTER;
  const reconnecting = _("Reconnecting…");
  const waiting = _("Your move is waiting to be sent.");

  if (isWaiting && connection === "local") return { happened: _("One moment…"), next: "" };
  if (warning && isWaiting) return problem(waiting, _("Your time is running out."));
  if (warning && pendingMove === "none") {
    if (isFresh) return problem(warning, error.text);
    return isOffline ? problem(reconnecting, warning) : { happened: turn.happened, next: warning };
  }
  if (isWaiting && isFresh) return problem(waiting, error.text);
  if (isWaiting) return problem(waiting, isOffline ? reconnecting : _("Still trying…"));
  if (isFresh) return problem(isOffline ? reconnecting : "", error.text);
  if (isOffline) return problem(_("Your moves are saved."), reconnecting);
  if (error && !turn.happened && !turn.next) return problem("", error.text);
  return connection === "polling" ? { ...turn, note: reconnecting } : turn;
}

/** @type {(happened: string, next: string) => Status} */
const problem = (happened, next) => ({ happened, next, isProblem: true });
