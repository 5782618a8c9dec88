/** Waiting at one table while playing at another. The open socket keeps the first one listed. */

import { remember } from "../../lib/storage.js";
import { TableSocket } from "../../net/socket.js";
import { update } from "../model/state.js";

/** @import { Table } from "../../net/types.js" */

/** @type {TableSocket | null} */
let line = null;

/**
 * @param {string} id
 * @param {(table: Table) => void} call what to do, once, when someone sits down
 */
export function keepWaiting(id, call) {
  stopWaiting();
  remember("waiting", id);
  let isCalled = false;
  line = new TableSocket(id, {
    unseated: stopWaiting,
    hear({ table }) {
      if (!table) return;
      if (table.status !== "waiting" && (table.status !== "playing" || table.view.upcard)) {
        return stopWaiting();
      }
      update({ meanwhile: table });
      if (table.status === "playing" && !isCalled) call(table);
      isCalled = table.status === "playing";
    },
  });
}

export function stopWaiting() {
  line?.close();
  line = null;
  remember("waiting", null);
  update({ meanwhile: null });
}
