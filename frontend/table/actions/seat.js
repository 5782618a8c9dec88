/** Sitting at one table: receiving it from the backend, and making moves at it. */

import { _ } from "../../lib/i18n.js";
import { listen } from "../../net/connection.js";
import { cutFor, noteCutAccepted, noteTable } from "../deal-check/checker.js";
import { backend } from "../model/backend.js";
import { mustAskBeforeDeal } from "../model/first-deal.js";
import { dealNumber, progress } from "../model/history.js";
import { isCut, outcomeOf } from "../model/pending-move.js";
import {
  clearOutageError,
  NO_TABLE,
  showError,
  shownTable,
  state,
  update,
} from "../model/state.js";
import { chatCarriedTo, receiveChat } from "./chat.js";
import { Delivery } from "./delivery.js";
import { cutEarly } from "./early-cut.js";
import { pacer, showLatest } from "./frames.js";

/** @import { PendingMove } from "../model/pending-move.js" */

/**
 * Runs while the move is shown but not yet sent. To stop the move, it gives a function that says why.
 * @typedef {() => Promise<(() => void) | null>} Check
 */

/** @type {Delivery | null} that of `state.pendingMove` */
let delivery = null;
/** @type {(() => void)[]} */
let deferred = [];
/** @type {(() => void) | undefined} called when a move is undone, or the game ends */
let onOutcome;

document.addEventListener("visibilitychange", cutFirstDeal);

listen({
  onMessage(message) {
    if (message.type === "chat") receiveChat(message.lines);
    if (message.type !== "table" && message.type !== "aside") return;
    if (!state.connected) update({ polledAt: performance.now() });
    receiveTable(message.table);
    // The server is within reach again.
    if (message.type === "table" && state.pendingMove?.isSlow) delivery?.send();
  },
  onStatus(connected) {
    if (!backend.isSite) return;
    update({ connected, polledAt: null });
    if (connected) clearOutageError();
  },
});

/** @param {Api.Table} table */
export function sitAt(table) {
  pacer.stop();
  update({ ...NO_TABLE, ...chatCarriedTo(table) });
  backend.remember("table", table.id);
  backend.follow(table.id);
  takeUp(table);
  const { id, version, move, at } = backend.recall("last-move") ?? {};
  // A reload must not lose a move that was waiting to be sent.
  if (id === table.id && (version === table.version || at === progress(table)))
    startMove(table, move);
}

/** For a screen with no table. The seat is kept. */
export function leaveTable() {
  pacer.stop();
  update(NO_TABLE);
}

/**
 * Make a card move at the table as shown.
 * @param {string} move
 * @param {Check} [check]
 */
export const sendMove = (move, check) => startMove(shownTable(), move, { check });

/** Cut for the next deal. */
export function sendReady() {
  const table = /** @type {Api.Table} */ (state.latest);
  if (table.setup.deals === "shared" || !backend.isSite) return void startMove(table, "ready");
  const cut = cutFor(table);
  startMove(table, `ready ${cut}`, { onAccepted: () => noteCutAccepted(table, cut) });
}

/**
 * A move that shows nothing until the server has answered, made at the latest table. To leave is
 * to call off a table that has had no deal. It is done once the socket has shown the outcome, since
 * presses are ignored until then, and the response may be much later.
 * @param {"resign" | "leave" | "claim" | "undo"} move
 */
export async function postMove(move) {
  const { id, version } = /** @type {Api.Table} */ (state.latest);
  const answered = backend.post(`/tables/${id}/moves`, { version, move }).then(applyResponse);
  await Promise.race([answered, new Promise((resolve) => (onOutcome = () => resolve(null)))]);
}

/** Run this once the pending move is confirmed, if that is soon. @param {() => void} action */
export function afterPendingMove(action) {
  if (!state.pendingMove?.isSlow) deferred.push(action);
}

/** Apply a request's response, unless the socket has brought it already. @param {Api.Table} table */
function applyResponse(table) {
  if (table.version !== state.latest?.version) receiveTable(table);
}

/** Fetch the table again, for its clocks. */
export const refreshTable = () =>
  backend.get(`/tables/${state.latest?.id}`).then(receiveTable, showError);

/** @type {(table: Api.Table, move: string, options?: { onAccepted?: () => void, check?: Check }) => Promise<void>} */
async function startMove(table, move, { onAccepted, check } = {}) {
  if (state.pendingMove || table.version !== state.latest?.version) return;
  const pending = { table, move, isSlow: false };
  deferred = [];
  delivery = null;
  update({ pendingMove: pending, errorText: null });
  showLatest();
  const explain = check && (await check());
  if (state.pendingMove !== pending) return;
  if (!explain) return deliver(pending, onAccepted);
  takeBack(null);
  explain();
}

/** @type {(pending: PendingMove, onAccepted?: () => void) => void} */
function deliver(pending, onAccepted) {
  const { table, move } = pending;
  const { id, version } = table;
  if (!isCut(pending)) backend.remember("last-move", { id, version, move, at: progress(table) });
  delivery = new Delivery(table, move, {
    onTable: applyResponse,
    onAccepted,
    onSlow() {
      if (state.pendingMove !== pending) return;
      pending.isSlow = true;
      deferred = [];
      update();
    },
    onRefused: (reason) => state.pendingMove === pending && takeBack(reason),
  });
}

/** @param {string | null} reason */
function takeBack(reason) {
  backend.remember("last-move", null);
  update({ pendingMove: null });
  showLatest();
  update({ errorText: reason });
}

/** @param {Api.Table} table */
export function receiveTable(table) {
  if (table.id !== state.latest?.id) return;
  if (table.version >= state.latest.version) takeUp(table);
  else checkForRestore(state.latest);
}

/**
 * An older table has usually just been overtaken. But if a fresh answer is older too, the site has
 * gone back to a backup.
 * @param {Api.Table} known
 */
async function checkForRestore({ id, version }) {
  const table = await backend.get(`/tables/${id}`).catch(() => null); // the next message asks again
  if (!table || table.version >= version || state.latest?.id !== id) return;
  backend.remember("last-move", null);
  sitAt(table);
}

/** @param {Api.Table} table */
function takeUp(table) {
  const { latest: before, pendingMove: pending } = state;
  noteTable(table);
  update({ latest: table, receivedAt: performance.now() });
  if (before && (before.undos !== table.undos || hasJustEnded(before, table))) onOutcome?.();
  const outcome = pending && outcomeOf(pending, table);
  if (pending && outcome !== "pending") {
    // The deal check still needs to hear whether this browser's cut was the one taken.
    if (!isCut(pending)) delivery?.stop();
    update({ pendingMove: null });
  }
  if (outcome === "missed") takeBack(_("Your move wasn’t played: the table had moved on."));
  else if (before && before.undos !== table.undos) showLatest();
  else pacer.add(before, table);
  if (outcome === "made") for (const action of deferred.splice(0)) action();
  cutFirstDeal();
  cutEarly(table);
  if (before && !before.rematch?.accepted && table.rematch?.accepted) {
    backend.get(`/tables/${table.rematch.id}`).then(followRematch, showError);
  }
}

/** @type {(before: Api.Table, after: Api.Table) => boolean} */
const hasJustEnded = (before, after) => !before.view.final && Boolean(after.view.final);

/** @param {Api.Table} next */
function followRematch(next) {
  if (state.latest?.rematch?.id === next.id) sitAt(next);
}

/** The first hand seldom needs a button, but it does need the player to be looking. */
function cutFirstDeal() {
  const table = state.latest;
  if (!table?.view.legal.includes("ready") || dealNumber(table) || document.hidden) return;
  if (!mustAskBeforeDeal(table)) sendReady();
}
