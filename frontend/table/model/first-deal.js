/** What a player must be told before the first deal, while leaving still counts for nobody. */

import { readStored, writeStored } from "../../lib/storage.js";
import { state } from "./state.js";

/** @import { Table } from "../../net/types.js" */

// The clock of a table that "Play anyone" opens.
const USUAL_MOVE_SECONDS = 60;
const MOST_TABLES = 10;

/** @returns {string[]} */
const pairedTables = () => readStored("paired-tables") ?? [];

/** Call with the table that "Play anyone" gave, before sitting at it. @param {Table} table */
export function notePaired(table) {
  const isHost = table.view.seat === 0;
  if (!isHost) writeStored("paired-tables", [...pairedTables(), table.id].slice(-MOST_TABLES));
  return table;
}

/** Whether the player was seated without seeing terms that are not the usual. @param {Table} table */
export function hasUnseenTerms({ id, view, setup }) {
  if (!pairedTables().includes(id)) return false;
  const usual = /** @type {Record<string, unknown>} */ (state.site.presets[state.site.rules]);
  const hasOtherRules = Object.entries(view.rules).some(([rule, value]) => value !== usual[rule]);
  return hasOtherRules || setup.move_seconds !== USUAL_MOVE_SECONDS;
}

/** A ranked game between two who have met too often. @param {Table} table */
export const isUnrated = ({ setup, rated }) => setup.ranked && !rated;

/** @param {Table} table */
export const mustAskBeforeDeal = (table) => isUnrated(table) || hasUnseenTerms(table);

/** Whether two people are seated, and no card has been dealt. @param {Table} table */
export const isBeforeFirstDeal = ({ status, setup, view }) =>
  status === "playing" && setup.opponent === "person" && !view.upcard;

/**
 * Whether only the second player is awaited, at a table that will wait for another if they go.
 * @param {Table} table
 */
export const awaitsStranger = ({ setup, event, previous, players }) =>
  !setup.private && !event && !previous && players[0].ready && !players[1]?.ready;
