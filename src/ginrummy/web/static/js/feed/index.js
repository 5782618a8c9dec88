/** Following the player on a page with no table. */

import { connect, disconnect } from "../net/connection.js";

/** @import { Player } from "../net/types.js" */

/** Call whenever the session changes: on signing in or out. @param {Player | null} player */
export function followPlayer(player) {
  if (player) connect(null);
  else disconnect();
}
