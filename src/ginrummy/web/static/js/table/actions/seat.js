/** Sitting at one table: receiving its updates, and sending moves. */

import { _ } from "../../lib/i18n.js";
import { writeStored } from "../../lib/storage.js";
import { ApiError, get, post } from "../../net/api.js";
import { connect, listen } from "../../net/connection.js";
import { settings } from "../../net/settings.js";
import { cutFor, noteCutAccepted, noteTable } from "../deal-check/checker.js";
import { dealNumber } from "../model/history.js";
import { showAddress } from "../model/navigation.js";
import { Pacer } from "../model/pacer.js";
import { showError } from "../model/run-action.js";
import { NO_TABLE, shownTable, state, update } from "../model/state.js";
import { hankRemark } from "../text/hank-remarks.js";
import { chatText } from "../text/phrases.js";
import { playSound, soundForChange } from "./sound.js";

/** @import { ChatLine, Table } from "../../net/types.js" */
/** @import { Frame } from "../model/pacer.js" */

// A move names its version, so sending it again can't play it twice.
const RETRIES_MS = [400, 1200, 2500];
const REMARK_MS = 2500;
const REMARK_MS_PER_LETTER = 50;

const pacer = new Pacer(showFrame);
/** @type {string | null} the turn, or the deal, for which a move is on its way */
let pendingKey = null;
let remarkTimer = 0;

document.addEventListener("visibilitychange", cutFirstDeal);

listen({
  onMessage(message) {
    if (message.type === "table" || message.type === "aside") receiveTable(message.table);
    if (message.type === "chat") receiveChat(message.lines);
  },
  onStatus: (connected) => update({ connected }),
  onRefused: () => location.reload(),
});

/** @param {Table} table */
export function sitAt(table) {
  pacer.stop();
  clearTimeout(remarkTimer);
  update(NO_TABLE);
  writeStored("table", table.id);
  showAddress(`/t/${table.id}`);
  connect(table.id);
  receiveTable(table);
}

/** Make a move at the version shown. @param {string} move */
export function sendMove(move) {
  const table = shownTable();
  return sendOnce(`${table.id} ${table.version}`, () => postWithRetries(table, move));
}

/** Cut for the next deal. */
export function sendReady() {
  const table = /** @type {Table} */ (state.latest);
  const cut = () =>
    postWithRetries(table, `ready ${cutFor(table)}`).then(() => noteCutAccepted(table));
  return sendOnce(`${table.id} deal ${table.hand_number}`, cut);
}

/** Apply a request's response, unless the socket has brought it already. @param {Table} table */
export function applyResponse(table) {
  if (table.version !== state.latest?.version) receiveTable(table);
}

/**
 * Ignores a second move for the same turn or deal while the first is on its way.
 * @param {string} key
 * @param {() => Promise<unknown>} move
 */
async function sendOnce(key, move) {
  if (pendingKey === key) return;
  pendingKey = key;
  update({ errorText: null });
  try {
    await move();
  } catch (error) {
    if (error instanceof ApiError && error.code === "stale") await refresh();
    else showError(error);
  } finally {
    if (pendingKey === key) pendingKey = null;
  }
}

/**
 * @param {Table} table
 * @param {string} move
 */
async function postWithRetries({ id, version }, move) {
  pacer.skipToLatest();
  for (let tries = 0; ; tries++) {
    try {
      return applyResponse(await post(`/tables/${id}/moves`, { version, move }));
    } catch (error) {
      if (!(error instanceof ApiError && error.isTransient) || tries === RETRIES_MS.length) {
        throw error;
      }
      update({ errorText: _("That didn’t get through. Trying again…") });
      await new Promise((resolve) => setTimeout(resolve, RETRIES_MS[tries]));
    }
  }
}

const refresh = () => get(`/tables/${state.latest?.id}`).then(applyResponse, showError);

/** @param {Table} table */
function receiveTable(table) {
  const before = state.latest;
  if (before && (table.id !== before.id || table.version < before.version)) return;
  noteTable(table);
  update({ latest: table, receivedAt: Date.now() });
  pacer.add(before, table);
  cutFirstDeal();
  if (table.rematch?.accepted) get(`/tables/${table.rematch.id}`).then(followRematch, showError);
}

/** @param {Table} next */
function followRematch(next) {
  if (state.latest?.rematch?.id === next.id) sitAt(next);
}

/** The first hand needs no button, but it does need the player to be looking. */
function cutFirstDeal() {
  const table = state.latest;
  if (table?.view.legal.includes("ready") && !dealNumber(table) && !document.hidden) sendReady();
}

/** @param {Frame} frame */
function showFrame({ table, pendingLayoffs }) {
  const before = state.table;
  update({ table, pendingLayoffs });
  if (before && progress(before) === progress(table)) return;
  update({ lifted: null, hint: null, errorText: state.dialog ? state.errorText : null });
  if (before) playSound(soundForChange(before, table));
  // The invitation has been taken up.
  if (before?.status === "waiting") update({ dialog: null });
  if (table.setup.opponent === "bot") update({ remark: hankRemark(table) });
}

/** @param {Table} table */
const progress = (table) =>
  [table.status, dealNumber(table), table.view.history.length, !table.view.result].join();

/** @param {ChatLine[]} chat */
function receiveChat(chat) {
  const last = chat[chat.length - 1];
  const known = state.chat.at(-1);
  const isNew = JSON.stringify(last) !== JSON.stringify(known);
  update({ chat });
  if (!isNew || last.seat === state.latest?.view.seat || settings().muted) return;
  update({ unread: state.dialog?.id !== "chat" });
  // The first batch after a reload may hold only old messages.
  if (known || chat.length === 1) showRemark(chatText(last.text));
}

/** @param {string} text */
function showRemark(text) {
  clearTimeout(remarkTimer);
  update({ remark: text });
  const ms = REMARK_MS + text.length * REMARK_MS_PER_LETTER;
  remarkTimer = setTimeout(() => update({ remark: null }), ms);
}
