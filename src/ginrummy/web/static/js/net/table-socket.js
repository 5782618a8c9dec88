/** One table's updates: by socket, or by polling while the socket can't connect. */

import { ApiError, get } from "./api.js";
import { ReconnectingSocket } from "./socket.js";

/** @import { SocketHandlers } from "./socket.js" */

const SEAT_LOST_CODES = ["unknown-player", "not-seated", "not-found", "banned"];

/**
 * @typedef {object} TableHandlers
 * @property {SocketHandlers["onMessage"]} onMessage
 * @property {SocketHandlers["onStatus"]} [onStatus]
 * @property {() => void} onSeatLost the table, or the player's seat at it, is gone
 */

/**
 * @param {string} id
 * @param {TableHandlers} handlers
 */
export function openTableSocket(id, { onMessage, onStatus, onSeatLost }) {
  const socket = new ReconnectingSocket(`/tables/${id}/socket`, {
    onMessage,
    onStatus,
    onUnavailable: poll,
  });

  /** A refused socket doesn't say why. Polling also keeps a game going where sockets are blocked. */
  async function poll() {
    const response = await get(`/tables/${id}`).catch((error) => error);
    if (socket.isClosed) return;
    if (!(response instanceof ApiError)) onMessage({ type: "table", table: response });
    else if (SEAT_LOST_CODES.includes(response.code)) {
      socket.close();
      onSeatLost();
    }
  }

  return socket;
}
