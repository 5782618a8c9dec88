/** Waiting at one table while playing at another. The open socket keeps the first one listed. */

import { writeStored } from "../../lib/storage.js";
import { openTableSocket } from "../../net/table-socket.js";
import { update } from "../model/state.js";

/** @import { Table } from "../../net/types.js" */

/** @type {ReturnType<typeof openTableSocket> | null} */
let socket = null;

/**
 * @param {string} id
 * @param {(table: Table) => void} onSeatFilled called once, when someone sits down
 */
export function startWaiting(id, onSeatFilled) {
  stopWaiting();
  writeStored("waiting", id);
  let wasFilled = false;
  socket = openTableSocket(id, {
    onSeatLost: stopWaiting,
    onMessage(message) {
      if (!("table" in message)) return;
      const { table } = message;
      if (table.status !== "waiting" && (table.status !== "playing" || table.view.upcard)) {
        return stopWaiting();
      }
      update({ waitingTable: table });
      if (table.status === "playing" && !wasFilled) onSeatFilled(table);
      wasFilled = table.status === "playing";
    },
  });
}

export function stopWaiting() {
  socket?.close();
  socket = null;
  writeStored("waiting", null);
  update({ waitingTable: null });
}
