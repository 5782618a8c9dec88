/** Noting the game on screen, and finding it again after a lesson or a wait took the player elsewhere. */

import { noteCalledOffSeen } from "../../feed/called-off.js";
import { noteDealSeen } from "../../feed/candidates.js";
import { markSeen } from "../../feed/store.js";
import { afterNextInput } from "../../lib/attention.js";
import { isSlowClock } from "../../lib/terms.js";
import { ApiError } from "../../net/api.js";
import { backend } from "../model/backend.js";
import { state } from "../model/state.js";

/** @type {string | null} */
let rememberedId = null;

/** @param {Api.Table} table the one on screen */
function rememberGame({ id, setup }) {
  if (id === rememberedId) return;
  rememberedId = id;
  if (setup.hands) return;
  backend.remember("last-game", id);
  if (setup.opponent === "bot" && setup.allows.includes("rematch"))
    backend.remember("last-hank-game", id);
}

/** The id of the last game, if that is an open one against a person. */
export async function lastGameWithPerson() {
  const { tables } = await backend.get("/me/tables");
  const id = backend.recall("last-game");
  return tables.find((game) => game.id === id && game.setup.opponent === "person")?.id;
}

/** The last game against Hank if it is open, or else the likeliest other, or null. */
export async function openGameWithHank() {
  // The list may leave out an untouched deal, so the last one is asked for by its id.
  const last = await ifOpen(backend.recall("last-hank-game"));
  if (last) return last;
  const { tables } = await backend.get("/me/tables");
  const games = tables.filter(({ seating }) => seating === "hank");
  return ifOpen((games.find(({ played }) => played) ?? games[0])?.id);
}

/** @param {string | undefined} id */
async function ifOpen(id) {
  try {
    const table = id ? await backend.get(`/tables/${id}`) : null;
    return table?.status === "playing" ? table : null;
  } catch (error) {
    if (error instanceof ApiError && [403, 404, 409].includes(error.status)) return null;
    throw error;
  }
}

/** Tells the feed what the player has seen. Call after each render, and when the page comes into sight. */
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
