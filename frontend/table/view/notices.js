/** The feed's notices, at the table. */

import { notices } from "../../feed/notices.js";
import { isOnShortClock } from "../../feed/store.js";
import { noticeList } from "../../feed/view.js";
import { _ } from "../../lib/i18n.js";
import { confirmLeaving, goToTable } from "../actions/games.js";
import { navigate } from "../model/navigation.js";
import { runAction } from "../model/run-action.js";
import { state } from "../model/state.js";

/** @import { Notice } from "../../feed/candidates.js" */

/** A notice stands where the opponent speaks, so only a call interrupts a hint or a lesson. */
export const noticesOnTable = () =>
  list(state.dialog ? [] : state.hint || state.coach ? calls() : news());

/** While a dialog is open, nothing outside it can be read or pressed. */
export const noticesInDialog = () => list(calls());

// The table says for itself that it is reconnecting.
const news = () => notices().filter(({ kind }) => kind !== "outage");
const calls = () => notices().filter(({ kind }) => kind === "call");

/** @param {Notice[]} shown */
function list(shown) {
  const isTimed = state.latest && isOnShortClock(state.latest);
  const cost = isTimed ? _("If you go, you can lose this game on time.") : "";
  return noticeList(shown, { most: 1, go, cost });
}

/** A call has said what leaving costs, and can't wait for a question. @param {Notice} notice */
function go({ kind, tableId }) {
  const leave = () =>
    kind === "invitation" ? navigate(`/t/${tableId}`) : goToTable(String(tableId));
  return kind === "call" ? runAction(leave) : confirmLeaving(leave);
}
