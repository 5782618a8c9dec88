/** Two on one device: a hand stays covered until its player asks for it, on each turn afresh. */

import { isSameDevice } from "../../lib/names.js";
import { dealNumber } from "./history.js";
import { state, update } from "./state.js";

// Until then, a tap or a key may be one too many from the player who has just moved.
const STRAY_TAP_MS = 1000;

let strayTapTimer = 0;

/** It changes with each turn, and with no move inside one. @param {Api.Table} table */
const turnOf = (table) =>
  [
    table.id,
    dealNumber(table),
    table.view.seat,
    table.view.history.findLastIndex(([mover]) => mover !== table.view.seat),
  ].join();

/** A showdown is for both. @param {Api.Table} table */
export const isCovered = (table) =>
  isSameDevice(table) && table.view.turn !== null && state.uncoveredTurn !== turnOf(table);

/** @type {(before: Api.Table | null, table: Api.Table) => void} */
export function guardHandOver(before, table) {
  if (!before || !isSameDevice(table) || turnOf(before) === turnOf(table)) return;
  update({ isHandingOver: true });
  clearTimeout(strayTapTimer);
  strayTapTimer = setTimeout(() => update({ isHandingOver: false }), STRAY_TAP_MS);
}

/** @param {Api.Table} table */
export const uncover = (table) => state.isHandingOver || update({ uncoveredTurn: turnOf(table) });

/** Whoever next looks at a page that has been out of sight may be the other player. */
export function coverWhenHidden() {
  function cover() {
    if (!state.uncoveredTurn) return;
    update({ uncoveredTurn: null, lifted: null, errorText: null });
    if (state.dialog?.isAboutPosition) update({ dialog: null });
  }
  document.addEventListener("visibilitychange", () => document.hidden && cover());
  addEventListener("pagehide", cover);
}
