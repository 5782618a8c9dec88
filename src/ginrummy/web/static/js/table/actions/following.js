/** Keeps the feed in step with what the table page shows. */

import { noteCalledOffSeen } from "../../feed/called-off.js";
import { followPlayer } from "../../feed/index.js";
import { markSeen } from "../../feed/store.js";
import { state } from "../model/state.js";
import { rememberGame } from "./last-game.js";

/** @type {string | null} the player who is followed from an entry panel */
let followedId = null;

/** Call after each render, and when the page comes into sight. */
export function syncFeed() {
  const { entryPanel, latest, table, site } = state;
  const playerId = (entryPanel && !latest && site?.player?.id) || null;
  if (playerId && playerId !== followedId) followPlayer(site.player);
  followedId = playerId;
  if (!table) return;
  rememberGame(table);
  if (document.hidden || table.setup.opponent !== "person") return;
  if (table.status === "finished") markSeen(table.id);
  if (table.status === "cancelled") noteCalledOffSeen(table.id);
}
