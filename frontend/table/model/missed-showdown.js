/** In a slow game the next hand is dealt at once, so each player is first shown the last showdown. */

import { readStored, writeStored } from "../../lib/storage.js";
import { state } from "./state.js";

/** @import { Table } from "../../net/types.js" */

const MOST_KEPT = 100;

/** @returns {string[]} */
const seenShowdowns = () => readStored("seen-showdowns") ?? [];

/** @param {Table} table */
const keyOf = ({ id, view, sheet }) => `${id} ${view.seat} ${sheet.length}`;

/** The table as it stood at that showdown, or null once the player has gone on. @returns {Table | null} */
export function missedShowdown() {
  const table = state.latest;
  if (!table?.setup.slow || !table.last_result || table.status !== "playing") return null;
  const { view } = table;
  const hasPlayedOn = view.history.some(([seat]) => seat === view.seat);
  if (hasPlayedOn || seenShowdowns().includes(keyOf(table))) return null;
  const result = table.last_result;
  return { ...table, view: { ...view, turn: null, history: [], legal: [], result } };
}

export function noteShowdownSeen() {
  if (!state.latest) return;
  writeStored("seen-showdowns", [...seenShowdowns(), keyOf(state.latest)].slice(-MOST_KEPT));
}
