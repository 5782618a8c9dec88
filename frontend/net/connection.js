/**
 * The page's one socket. It follows the player's games, and a table too if the page is at one.
 * While it can't connect, the same messages come by polling.
 */

import { ApiError, get } from "./api.js";
import { FeedChanges } from "./feed-changes.js";
import { ReconnectingSocket } from "./socket.js";
import { madeWhole } from "./table-changes.js";

/**
 * @typedef {object} Listeners
 * @property {(message: Api.ServerMessage) => void} [onMessage]
 * @property {(connected: boolean) => void} [onStatus] when the socket is lost or is back, or a poll fails
 * @property {(refusal: ApiError) => void} [onRefused] the session, the seat or the table is gone, or the table is damaged
 */

/** @type {ApiError["code"][]} */
const FINAL_CODES = ["unknown-player", "not-seated", "not-found", "damaged", "banned"];
// Where no socket ever opens, the waits between tries are too long to play by.
const POLL_MS = 1500;

/** @type {Listeners[]} */
const everyone = [];
/** @type {ReconnectingSocket | null} */
let socket = null;
/** @type {string | null} */
let currentTableId = null;
/** @type {boolean | null} null until the present socket has either worked or failed */
let isConnected = null;
let hasEverConnected = false;
let pollTimer = 0;

/** For the life of the page, whichever table it goes to. @param {Listeners} listeners */
export function listen(listeners) {
  everyone.push(listeners);
}

/**
 * Open the socket in place of any earlier one. There must be a player.
 * @param {string | null} tableId
 */
export function connect(tableId) {
  disconnect();
  // With `seen=0` an ending counts as seen only once the page fetches the finished table.
  const path = tableId
    ? `/tables/${tableId}/socket?games=1&seen=0&changes=1`
    : "/me/socket?changes=1";
  /** @type {Api.Table} as this socket has told it, whatever requests have fetched since */
  let told;
  const feed = new FeedChanges();
  /** @type {ReconnectingSocket} */
  const opened = new ReconnectingSocket(path, {
    onMessage(message) {
      if (message.type === "game-changes") return deliver(feed.madeWhole(message));
      if (!("table" in message)) return deliver(message);
      const whole = madeWhole(message, told);
      told = whole.table;
      deliver(whole);
    },
    onStatus: setConnected,
    onUnavailable: () => poll(opened, tableId),
  });
  socket = opened;
  currentTableId = tableId;
}

export function disconnect() {
  socket?.close();
  socket = isConnected = currentTableId = null;
}

/** The id of the table that the socket is at, if any. */
export const connectedTable = () => currentTableId;

/** False if there is no open socket to send it on. @param {Api.ClientMessage} message */
export const send = (message) => socket?.send(message) ?? false;

/** @param {Api.ServerMessage} message */
function deliver(message) {
  for (const { onMessage } of everyone) onMessage?.(message);
}

/** @param {boolean} connected */
function setConnected(connected) {
  if (connected === isConnected) return;
  isConnected = connected;
  hasEverConnected ||= connected;
  for (const { onStatus } of everyone) onStatus?.(connected);
}

/**
 * A refused socket doesn't say why. Polling also keeps a game going where sockets are blocked.
 * @param {ReconnectingSocket} failed
 * @param {string | null} tableId
 */
async function poll(failed, tableId) {
  if (failed !== socket || isConnected) return;
  try {
    const games = await get("/me/tables");
    // Fetching a finished table would mark its ending as seen.
    const mustWait = document.hidden && games.ended.some(({ id }) => id === tableId);
    const table = tableId && !mustWait && (await get(`/tables/${tableId}`));
    if (table && failed === socket) deliver({ type: "table", table });
    if (failed === socket) deliver({ type: "games", ...games });
    if (failed === socket && tableId && !hasEverConnected && !document.hidden) {
      clearTimeout(pollTimer);
      pollTimer = setTimeout(() => poll(failed, tableId), POLL_MS);
    }
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (failed !== socket) return;
    if (FINAL_CODES.includes(error.code)) {
      disconnect();
      for (const { onRefused } of everyone) onRefused?.(error);
    } else if (!isConnected) {
      for (const { onStatus } of everyone) onStatus?.(false);
    }
  }
}
