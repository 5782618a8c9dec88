/** When a game with a short clock starts, no stranger may start a second one for the player. */

import { storedList } from "../lib/stored-list.js";
import { ApiError, post } from "../net/api.js";
import { allGames, isListed, isOnShortClock, onGamesChanged } from "./store.js";

const RETRY_MS = 2000;

/** Waiting tables that are being withdrawn, or have been. */
export const withdrawn = storedList("withdrawn-tables");
/** Each game withdraws tables once only, so that one opened on purpose afterwards stays. */
const started = storedList("started-games");
/** @type {Set<string>} */
const inFlight = new Set();
/** @type {Api.OpenGame[]} those open to strangers in the message before this one */
let earlierWaits = [];

onGamesChanged(withdrawWaits);

/** @param {Api.OpenGame} game */
const isOpenToStrangers = ({ status, seating }) =>
  status === "waiting" && (seating === "public" || seating === "ranked");

function withdrawWaits() {
  const tables = allGames()?.tables;
  // Another device may have withdrawn these while this page was changing its socket.
  const gone = earlierWaits.filter(({ id }) => !isListed(id));
  earlierWaits = tables?.filter(isOpenToStrangers) ?? [];
  if (!tables) return;
  for (const [place, game] of tables.entries()) {
    if (!isOnShortClock(game) || started.has(game.id)) continue;
    started.add(game.id);
    // The list is newest first, so the tables before this one were opened after it began.
    const older = tables.slice(place).filter(isOpenToStrangers);
    for (const { id } of [...older, ...gone]) withdrawn.add(id);
  }
  // A table that waits again, since its opponent left, may start once more.
  started.keep((id) => tables.some((game) => game.id === id && isOnShortClock(game)));
  for (const game of tables.filter(({ id }) => withdrawn.has(id))) {
    if (game.status === "waiting") withdraw(game.id);
    else withdrawn.remove(game.id);
  }
}

/** @param {string} id */
async function withdraw(id) {
  if (inFlight.has(id)) return;
  inFlight.add(id);
  try {
    // Unlike a resignation, this is refused if the cards have been dealt meanwhile.
    await post(`/tables/${id}/moves`, { version: 0, move: "leave" });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    // Any other refusal means that another device, or the deal, was first.
    if (error.isTransient) setTimeout(withdrawWaits, RETRY_MS);
  } finally {
    inFlight.delete(id);
  }
}
