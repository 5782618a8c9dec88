/** Sitting at one table: hearing what happens there, and sending moves. */

import { remember } from "../../lib/storage.js";
import { ApiError, get, post } from "../../net/api.js";
import { settings } from "../../net/settings.js";
import { TableSocket } from "../../net/socket.js";
import { cutFor, cutTaken, notice } from "../deal-check/checker.js";
import { hankSays } from "../model/hank-remarks.js";
import { dealNumber } from "../model/history.js";
import { Pacer } from "../model/pacer.js";
import { CLEARED, explain, state, update } from "../model/state.js";
import { play, soundOf } from "./sound.js";

/** @import { ChatLine, Table } from "../../net/types.js" */
/** @import { Moment } from "../model/pacer.js" */

// A move names its version, so sending it again can't play it twice.
const RETRIES_MS = [400, 1200, 2500];
const REMARK_MS = 2500;
const REMARK_MS_A_LETTER = 50;

const pacer = new Pacer(show);
/** @type {TableSocket | null} */
let line = null;
/** @type {string | null} the turn, or the deal, for which a move is on its way */
let pending = null;
let remarkTimer = 0;

document.addEventListener("visibilitychange", cutFirstDeal);

/** @param {Table} table */
export function sit(table) {
  line?.close();
  pacer.stop();
  clearTimeout(remarkTimer);
  update(CLEARED);
  remember("table", table.id);
  const address = `/t/${table.id}`;
  if (location.pathname !== address) history.replaceState(null, "", address);
  line = new TableSocket(table.id, {
    hear(message) {
      if (message.type === "table" || message.type === "aside") receive(message.table);
      if (message.type === "chat") hearChat(message.lines);
    },
    connected: (connected) => connected !== state.connected && update({ connected }),
    unseated: () => location.reload(),
  });
  receive(table);
}

/** Make a move at the version shown. @param {string} move */
export function send(move) {
  const table = /** @type {Table} */ (state.table);
  return once(`${table.id} ${table.version}`, () => deliver(table, move));
}

/** Cut for the next deal. */
export function ready() {
  const table = /** @type {Table} */ (state.latest);
  const cut = () => deliver(table, `ready ${cutFor(table)}`).then(() => cutTaken(table));
  return once(`${table.id} deal ${table.hand_number}`, cut);
}

/** Take in a request's answer, unless the socket has brought it already. @param {Table} table */
export function catchUp(table) {
  if (table.version !== state.latest?.version) receive(table);
}

/**
 * @param {string} occasion
 * @param {() => Promise<unknown>} move
 */
async function once(occasion, move) {
  if (pending === occasion) return;
  pending = occasion;
  update({ word: null });
  try {
    await move();
  } catch (error) {
    if (error instanceof ApiError && error.code === "stale") await refresh();
    else explain(error);
  } finally {
    if (pending === occasion) pending = null;
  }
}

/**
 * @param {Table} table
 * @param {string} move
 */
async function deliver({ id, version }, move) {
  pacer.hurry();
  for (let tries = 0; ; tries++) {
    try {
      return catchUp(await post(`/tables/${id}/moves`, { version, move }));
    } catch (error) {
      if (!(error instanceof ApiError && error.passing) || tries === RETRIES_MS.length) throw error;
      update({ word: "That didn’t get through. Trying again…" });
      await new Promise((wake) => setTimeout(wake, RETRIES_MS[tries]));
    }
  }
}

const refresh = () => get(`/tables/${state.latest?.id}`).then(catchUp, explain);

/** @param {Table} table */
function receive(table) {
  const before = state.latest;
  if (before && (table.id !== before.id || table.version < before.version)) return;
  notice(table);
  update({ latest: table, heardAt: Date.now() });
  pacer.add(before, table);
  cutFirstDeal();
  if (table.rematch?.accepted) get(`/tables/${table.rematch.id}`).then(followRematch, explain);
}

/** @param {Table} next */
function followRematch(next) {
  if (state.latest?.rematch?.id === next.id) sit(next);
}

/** The first hand needs no button, but it does need the player to be looking. */
function cutFirstDeal() {
  const table = state.latest;
  if (table?.view.legal.includes("ready") && !dealNumber(table) && !document.hidden) ready();
}

/** @param {Moment} moment */
function show({ table, unlaid }) {
  const before = state.table;
  update({ table, unlaid });
  if (before && progress(before) === progress(table)) return;
  update({ lifted: null, hint: null, word: state.dialog ? state.word : null });
  if (before) play(soundOf(before, table));
  // The invitation has been taken up.
  if (before?.status === "waiting") update({ dialog: null });
  if (table.setup.opponent === "bot") update({ remark: hankSays(table) });
}

/** @param {Table} table */
const progress = (table) =>
  [table.status, dealNumber(table), table.view.history.length, !table.view.result].join();

/** @param {ChatLine[]} chat */
function hearChat(chat) {
  const last = chat[chat.length - 1];
  const known = state.chat.at(-1);
  const isNew = JSON.stringify(last) !== JSON.stringify(known);
  update({ chat });
  if (!isNew || last.seat === state.latest?.view.seat || settings().muted) return;
  update({ unread: state.dialog?.title !== "Chat" });
  // The first batch after a reload may be old talk.
  if (known || chat.length === 1) remark(last.text);
}

/** @param {string} text */
function remark(text) {
  clearTimeout(remarkTimer);
  update({ remark: text });
  const ms = REMARK_MS + text.length * REMARK_MS_A_LETTER;
  remarkTimer = setTimeout(() => update({ remark: null }), ms);
}
