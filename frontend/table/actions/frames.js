/** Putting tables on the screen: the opponent's moves at a pace, and the player's own at once. */

import { playSound } from "../../feed/sound.js";
import { isSameDevice } from "../../lib/names.js";
import { storedList } from "../../lib/stored-list.js";
import { tallied } from "../model/ending.js";
import { progress } from "../model/history.js";
import { noteFirstGame } from "../model/newcomer.js";
import { Pacer } from "../model/pacer.js";
import { isCut, withMove } from "../model/pending-move.js";
import { shownTable, state, update } from "../model/state.js";
import { guardHandOver } from "../model/cover.js";
import { hankRemark } from "../text/hank-remarks.js";

/** @import { Frame } from "../model/pacer.js" */

export const pacer = new Pacer(showFrame);

/** Show the latest table now, as when a move is made or taken back. */
export function showLatest() {
  pacer.stop();
  if (state.latest) showFrame({ table: state.latest, delays: 0, pendingLayoffs: 0 });
}

/** On from a slow game's showdown, to the hand that is dealt already. */
export function showNextHand() {
  if (state.latest) seen.add(keyOf(state.latest));
  showLatest();
}

/** Go between a game's last showdown and its tally. @param {"showdown" | "tally"} step */
export function showEnding(step) {
  const table = shownTable();
  if (step === "tally") tallied.add(table.id);
  else tallied.remove(table.id);
  update({ errorText: null });
  if (table.setup.opponent === "bot") update({ remark: hankRemark(table) });
}

/** @param {Frame} frame */
function showFrame(frame) {
  const { table: before, pendingMove: pending } = state;
  const table =
    pending && !isCut(pending)
      ? withMove(frame.table, pending.move)
      : (missedShowdown() ?? frame.table);
  update({ table, pendingLayoffs: frame.pendingLayoffs });
  guardHandOver(before, table);
  noteFirstGame(table);
  if (before && progress(before) === progress(table)) return;
  update({ lifted: null, hint: null });
  if (state.dialog?.isAboutPosition) update({ dialog: null });
  if (!state.dialog) update({ errorText: null });
  if (before) playSound(soundForChange(before, table));
  // The invitation has been taken up.
  if (before?.status === "waiting") update({ dialog: null });
  if (table.setup.opponent === "bot") update({ remark: hankRemark(table) });
}

/**
 * @param {Api.Table} before
 * @param {Api.Table} table
 */
function soundForChange(before, table) {
  const { view, setup, status } = table;
  const ending = view.final ?? view.result;
  if (ending) return isGoodNews(table, ending.winner) ? "won" : "lost";
  const isNowYourTurn =
    view.legal.length && !before.view.legal.length && setup.opponent === "person";
  return isNowYourTurn || before.status !== status ? "turn" : "card";
}

/** @type {(table: Api.Table, winner: number | null) => boolean} */
const isGoodNews = (table, winner) =>
  isSameDevice(table) ? winner !== null : winner === table.view.seat;

// In a slow game the next hand is dealt at once, so each player is first shown the last showdown.
const seen = storedList("seen-showdowns", 100);

/** @param {Api.Table} table */
const keyOf = ({ id, view, sheet }) => `${id} ${view.seat} ${sheet.length}`;

/** The table as it stood at that showdown, or null once the player has gone on. @returns {Api.Table | null} */
function missedShowdown() {
  const table = state.latest;
  if (!table?.setup.slow || !table.last_result || table.status !== "playing") return null;
  const { view } = table;
  const hasPlayedOn = view.history.some(([seat]) => seat === view.seat);
  if (hasPlayedOn || seen.has(keyOf(table))) return null;
  const result = table.last_result;
  return { ...table, view: { ...view, turn: null, history: [], legal: [], result } };
}
