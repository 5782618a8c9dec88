/** In a slow game the next hand is dealt at once, so each player is first shown the last showdown. */

import { storedList } from "../../lib/stored-list.js";
import { state } from "./state.js";

const seen = storedList("seen-showdowns", 100);

/** @param {Api.Table} table */
const keyOf = ({ id, view, sheet }) => `${id} ${view.seat} ${sheet.length}`;

/** The table as it stood at that showdown, or null once the player has gone on. @returns {Api.Table | null} */
export function missedShowdown() {
  const table = state.latest;
  if (!table?.setup.slow || !table.last_result || table.status !== "playing") return null;
  const { view } = table;
  const hasPlayedOn = view.history.some(([seat]) => seat === view.seat);
  if (hasPlayedOn || seen.has(keyOf(table))) return null;
  const result = table.last_result;
  return { ...table, view: { ...view, turn: null, history: [], legal: [], result } };
}

export const noteShowdownSeen = () => state.latest && seen.add(keyOf(state.latest));
