/** Keeps the feed in step with what the table page shows. */

import { noteCalledOffSeen } from "../../feed/called-off.js";
import { noteDealSeen } from "../../feed/first-deals.js";
import { markSeen } from "../../feed/store.js";
import { afterNextInput } from "../../lib/attention.js";
import { isSlowClock } from "../../lib/terms.js";
import { state } from "../model/state.js";
import { rememberGame } from "./last-game.js";

/** Call after each render, and when the page comes into sight. */
export function syncFeed() {
  const { table } = state;
  if (!table) return;
  rememberGame(table);
  if (document.hidden || table.setup.opponent !== "person") return;
  if (table.view.upcard) noteDealSeen(table.id);
  if (table.status === "finished") {
    // A slow game may end on a screen that nobody is at, and a notification must then tell of it.
    if (isSlowClock(table.setup.move_seconds)) afterNextInput(() => markSeen(table.id));
    else markSeen(table.id);
  }
  if (table.status === "cancelled") noteCalledOffSeen(table.id);
}
