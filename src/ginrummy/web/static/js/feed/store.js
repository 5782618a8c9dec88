/** The player's open games and unseen endings, as the server last told them. */

import { ApiError, get } from "../net/api.js";
import { connectedTable, listen } from "../net/connection.js";

/** @import { EndedGame, Games, OpenGame } from "../net/types.js" */

const LONGEST_SHORT_CLOCK = 600;

/** @type {Games} */
let games = { tables: [], ended: [] };
let receivedAt = 0;
/** @type {string | null} the socket's table when `games` came: moves there have not updated it */
let outdatedId = null;
/** @type {Set<string>} endings that this page has reported as seen */
const seen = new Set();
/** @type {(() => void)[]} */
const subscribers = [];

listen({
  onMessage(message) {
    if (message.type !== "games") return;
    [games, receivedAt, outdatedId] = [message, Date.now(), connectedTable()];
    notify();
  },
  onRefused: clearGames,
});

/** @param {() => void} subscriber called after each change */
export function onGamesChanged(subscriber) {
  subscribers.push(subscriber);
}

function notify() {
  for (const subscriber of subscribers) subscriber();
}

export function clearGames() {
  [games, receivedAt] = [{ tables: [], ended: [] }, 0];
  notify();
}

/** The server's last message, or null before the first. The row of the table on screen may be old. */
export const allGames = () => (receivedAt ? games : null);

/** @param {{ id: string }} game */
const isElsewhere = ({ id }) => id !== connectedTable() && id !== outdatedId;

/** The open games but for the one on screen, newest first. */
export const otherGames = () => games.tables.filter(isElsewhere);

/** @returns {EndedGame[]} */
export const unseenEndings = () =>
  games.ended.filter((ending) => isElsewhere(ending) && !seen.has(ending.id));

/** Hank doesn't mind waiting, so his games never do. @param {OpenGame} game */
export const needsPlayer = (game) => game.your_turn && game.setup.opponent === "person";

/** @param {number | null} moveSeconds */
export const isShortClock = (moveSeconds) =>
  moveSeconds !== null && moveSeconds <= LONGEST_SHORT_CLOCK;

/** @param {Pick<OpenGame, "status" | "setup">} game a row of the feed, or a table */
export const isOnShortClock = ({ status, setup }) =>
  status === "playing" && isShortClock(setup.move_seconds);

/** The player's time now, or null unless their clock is running. @param {OpenGame} game */
export const secondsLeft = ({ seconds_left: left }) =>
  left === null ? null : Math.max(0, Math.ceil(left - (Date.now() - receivedAt) / 1000));

/** For sorting: the game with the least time first. @type {(a: OpenGame, b: OpenGame) => number} */
export const byTimeLeft = (a, b) =>
  (a.seconds_left ?? Number.MAX_VALUE) - (b.seconds_left ?? Number.MAX_VALUE);

/** Tell the server, by fetching the finished table. @param {string} id */
export async function markSeen(id) {
  if (seen.has(id)) return;
  seen.add(id);
  notify();
  try {
    await get(`/tables/${id}`);
  } catch (error) {
    // The next page tells of the ending again.
    if (!(error instanceof ApiError)) throw error;
  }
}
