/** Following the player on a page with no table. */

import { connect, disconnect } from "../net/connection.js";
import { clearGames } from "./store.js";

/** @import { Player } from "../net/types.js" */

let isPlayerKnown = false;

/** Call whenever the session changes: on signing in or out. @param {Player | null} player */
export function followPlayer(player) {
  isPlayerKnown = true;
  if (player) connect(null);
  else disconnect();
  clearGames();
}

/** For the player that the page loaded with, unless a later one is followed. @param {Player | null} player */
export function followFirstPlayer(player) {
  if (!isPlayerKnown) followPlayer(player);
}
