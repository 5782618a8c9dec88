/** Games that were dealt while the player, who was ready first, was somewhere else. */

import { storedList } from "../lib/stored-list.js";
import { allGames, isListed, onGamesChanged, otherGames } from "./store.js";

const awaited = storedList("awaited-deals");

onGamesChanged(() => {
  if (!allGames()) return;
  awaited.keep(isListed);
  for (const { id, status, setup, dealt, your_turn: isYourTurn } of otherGames()) {
    // The host of a slow game is ready before anyone has sat down.
    const mayBeReady = status === "playing" || setup.slow;
    if (mayBeReady && setup.opponent === "person" && !dealt && !isYourTurn) awaited.add(id);
  }
});

export const gamesBegun = () => otherGames().filter(({ id, dealt }) => dealt && awaited.has(id));

/** @param {string} id */
export const noteDealSeen = (id) => awaited.remove(id);
