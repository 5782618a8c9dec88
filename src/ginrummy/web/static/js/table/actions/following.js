/** Keeps the feed in step with what the table page shows. */

import { noteCalledOffSeen } from "../../feed/called-off.js";
import { noteDealSeen } from "../../feed/first-deals.js";
import { markSeen } from "../../feed/store.js";
import { state } from "../model/state.js";
import { rememberGame } from "./last-game.js";

/** Call after each render, and when the page comes into sight. */
export function syncFeed() {
  const { table } = state;
  if (!table) return;
  rememberGame(table);
  if (document.hidden || table.setup.opponent !== "person") return;
  if (table.view.upcard) noteDealSeen(table.id);
  if (table.status === "finished") markSeen(table.id);
  if (table.status === "cancelled") noteCalledOffSeen(table.id);
}
