/** A game that is played out ends in two steps: its last showdown, and then the tally. */

import { storedList } from "../../lib/stored-list.js";

/** The tables whose player has gone on to the tally, so that a reload shows the same step. */
export const tallied = storedList("tallied-games", 100);

/**
 * A game that was given up has no showdown, though the hand before it had one. Practice has no tally.
 * @param {Api.Table} table
 * @returns {"showdown" | "tally" | null} null unless a game has ended
 */
export function endingStep({ id, setup, view: { final } }) {
  if (!final || setup.hands) return null;
  return final.reason !== "target" || tallied.has(id) ? "tally" : "showdown";
}

/** As it stood before the bonuses were added. @type {(table: Api.Table) => Api.Table} */
export const beforeTally = (table) => ({ ...table, view: { ...table.view, final: null } });
