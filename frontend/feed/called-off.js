/** A table that is called off just leaves the feed. This finds out which ones did, and why. */

import { firstAnswer } from "../lib/hooks.js";
import { storedList } from "../lib/stored-list.js";
import { ApiError, get } from "../net/api.js";
import { connectedTable } from "../net/connection.js";
import { allGames, isListed, onGamesChanged } from "./store.js";
import { withdrawn } from "./withdrawing.js";

/** Tables that could still be called off when last heard of. One with an organiser always can. */
const mayBeCalledOff = storedList("undealt-tables");
/** @type {Map<string, Api.Table | null>} null while it is being fetched */
const calledOff = new Map();

/** @param {() => void} onFound called when there is another to tell of */
export function watchForCalledOff(onFound) {
  onGamesChanged(() => {
    const tables = allGames()?.tables;
    if (!tables) return calledOff.clear();
    for (const game of tables) {
      if (game.dealt && !firstAnswer("organiser", game)) mayBeCalledOff.remove(game.id);
      else if (game.setup.opponent === "person") mayBeCalledOff.add(game.id);
    }
    withdrawn.keep((id) => mayBeCalledOff.has(id) || id === connectedTable());
    for (const id of mayBeCalledOff.all()) {
      if (!calledOff.has(id) && !isListed(id)) lookUp(id).then(onFound);
    }
  });
}

/** @param {string} id */
async function lookUp(id) {
  calledOff.set(id, null);
  try {
    // The preview comes first, since fetching a finished table would mark its ending as seen.
    const { status, seated } = await get(`/tables/${id}/preview`);
    const table = seated && status === "cancelled" ? await get(`/tables/${id}`) : null;
    if (table) calledOff.set(id, table);
    else if (seated && status !== "finished") calledOff.delete(id);
    else forgetCalledOff(id);
    if (table && wasClosedByHost(table) && !withdrawn.has(id)) forgetCalledOff(id);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.isTransient) calledOff.delete(id);
    else forgetCalledOff(id);
  }
}

/** Before anyone sat down, so the player needs no telling. @param {Api.Table} table */
const wasClosedByHost = ({ players, called_off: why }) =>
  players.length === 1 && why?.reason === "left";

/** @param {string} id */
export function forgetCalledOff(id) {
  mayBeCalledOff.remove(id);
  withdrawn.remove(id);
  calledOff.delete(id);
}

/** The table is on screen, where it still needs `withdrawn` to say why. @param {string} id */
export function noteCalledOffSeen(id) {
  mayBeCalledOff.remove(id);
}

/** Those to tell of: the ones that this browser withdrew, and the rest. */
export function calledOffTables() {
  const all = [...calledOff.values()].flatMap((table) =>
    table && mayBeCalledOff.has(table.id) && table.id !== connectedTable() ? [table] : [],
  );
  return {
    withdrawn: all.filter(({ id }) => withdrawn.has(id)),
    missed: all.filter(({ id }) => !withdrawn.has(id)),
  };
}
