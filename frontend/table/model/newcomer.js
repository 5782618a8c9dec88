/** The tutorial is offered at the table only in the first game that a browser plays. */

import { readStored, writeStored } from "../../lib/storage.js";
import { hasMoved } from "./history.js";

/** Call with each table that is shown. A deal that is left untouched is no game. @param {Api.Table} table */
export function noteFirstGame(table) {
  if (readStored("first-game") || table.setup.practice) return;
  if (hasMoved(table) || table.view.final) writeStored("first-game", table.id);
}

/** @param {Api.Table} table */
export function offersTutorial({ id, setup, sheet }) {
  const isNewcomer = !readStored("tutorial-offered") && (readStored("first-game") ?? id) === id;
  return isNewcomer && setup.opponent === "bot" && !setup.practice && !sheet.length;
}
