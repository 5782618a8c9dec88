/** The player's open games, invitations, unseen endings and offers of a rematch, as the server last told them. */

import { HOUR } from "../lib/terms.js";
import { errorText, get } from "../net/api.js";
import { connect, connectedTable, disconnect, listen } from "../net/connection.js";
import { isInvitation } from "../net/games-at-stake.js";

/** @import { TimeLeft } from "../lib/durations.js" */

const LONGEST_SHORT_CLOCK = 600;
// Half of the time without a move that allows a claim. Until then, it is only thinking.
const MENTION_CLAIM_AT_SECONDS = 300;

/** @type {Api.Games} */
let games = { tables: [], ended: [] };
/** @type {Api.OpenGame[]} kept apart from `games` */
let invitations = [];
let receivedAt = 0;
let lostAt = 0;
/** @type {string | null} the socket's table when `games` came: moves there have not updated it */
let outdatedId = null;
/** @type {Set<string>} endings that this page has reported as seen */
const seen = new Set();
/** @type {(() => void)[]} */
const subscribers = [];

listen({
  onMessage(message) {
    if (message.type !== "games") return;
    games = { ...message, tables: message.tables.filter((game) => !isInvitation(game)) };
    invitations = message.tables.filter(isInvitation);
    [receivedAt, outdatedId] = [Date.now(), connectedTable()];
    notify();
  },
  onStatus(connected) {
    lostAt = connected ? 0 : Date.now();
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

function clearGames() {
  [games, invitations, receivedAt] = [{ tables: [], ended: [] }, [], 0];
  notify();
}

/** The server's last message, or null before the first. The row of the table on screen may be old. */
export const allGames = () => (receivedAt ? games : null);

/** Whether it is one of the open games. @param {string} id */
export const isListed = (id) => games.tables.some((game) => game.id === id);

/** Whether the socket is lost, and no poll has been answered since. */
export const isCutOff = () => lostAt > receivedAt;

/** @param {{ id: string }} game */
const isElsewhere = ({ id }) => id !== connectedTable() && id !== outdatedId;

/** The open games but for the one on screen, newest first. */
export const otherGames = () => games.tables.filter(isElsewhere);

/** @returns {Api.EndedGame[]} */
export const unseenEndings = () =>
  games.ended.filter((ending) => isElsewhere(ending) && !seen.has(ending.id));

export const offers = () =>
  (games.offers ?? []).filter(({ previous }) => isElsewhere({ id: previous }));

export const damagedGames = () => games.damaged ?? [];

export const allInvitations = () => invitations;

/** But for one whose terms are on screen. */
export const otherInvitations = () =>
  invitations.filter(({ id }) => location.pathname !== `/t/${id}`);

/** Hank doesn't mind waiting, so his games never do. @param {Api.OpenGame} game */
export const needsPlayer = (game) => game.your_turn && game.setup.opponent === "person";

/** @param {number | null} moveSeconds */
export const isShortClock = (moveSeconds) =>
  moveSeconds !== null && moveSeconds <= LONGEST_SHORT_CLOCK;

/** @param {Pick<Api.OpenGame, "status" | "setup">} game a row of the feed, or a table */
export const isOnShortClock = ({ status, setup }) =>
  status === "playing" && isShortClock(setup.move_seconds);

/** @param {number | null} sent */
const countDown = (sent) =>
  sent === null ? null : Math.max(0, Math.ceil(sent - (Date.now() - receivedAt) / 1000));

/** The player's time now, reserve included, or null unless their clock is running. @param {Api.OpenGame} game */
export const secondsLeft = (game) => countDown(game.seconds_left);

/**
 * As the table shows it: the move's own time, and then the reserve.
 * @type {(game: Api.OpenGame) => TimeLeft | null}
 */
export function clockOf({ seconds_left: sent, reserve_seconds: reserve }) {
  if (sent === null) return null;
  const forMove = Number(countDown(sent - reserve));
  const isReserve = !forMove && reserve > 0;
  return { seconds: isReserve ? Number(countDown(sent)) : forMove, isReserve };
}

/** @param {number | null} seconds until a claim */
export const onceNear = (seconds) =>
  seconds !== null && seconds <= MENTION_CLAIM_AT_SECONDS ? seconds : null;

/** Null unless the opponent may claim the game soon, or now. @param {Api.OpenGame} game */
export const secondsToTheirClaim = (game) => onceNear(countDown(game.their_claim_in));

/** Null unless it is near, and still to come. @type {(game: Api.OpenGame) => TimeLeft | null} */
export function timeToTheirClaim(game) {
  const seconds = secondsToTheirClaim(game);
  return seconds ? { seconds } : null;
}

/** As a slow game's does at last. @param {Api.OpenGame} game */
export const isRunningOut = (game) => (secondsLeft(game) ?? Infinity) <= LONGEST_SHORT_CLOCK;

/** Whether its time is shown to the second. @param {Api.OpenGame} game */
export const isCountingDown = (game) =>
  (clockOf(game)?.seconds ?? Infinity) <= HOUR || Boolean(countDown(game.their_claim_in));

/** For sorting: the game with the least time first. @type {(a: Api.OpenGame, b: Api.OpenGame) => number} */
export const byTimeLeft = (a, b) =>
  (a.seconds_left ?? Number.MAX_VALUE) - (b.seconds_left ?? Number.MAX_VALUE);

/** The game that has most need of the player, other than the one on screen. */
export const nextGameAwaiting = () => otherGames().filter(needsPlayer).sort(byTimeLeft).at(0);

/** Tell the server, by fetching the finished table. @param {string} id */
export async function markSeen(id) {
  if (seen.has(id)) return;
  seen.add(id);
  notify();
  // If this fails, the next page tells of the ending again.
  await get(`/tables/${id}`).catch(errorText);
}

let isPlayerKnown = false;

/** Call whenever the session changes: on signing in or out. @param {Api.Player | null} player */
export function followPlayer(player) {
  isPlayerKnown = true;
  if (player) connect(null);
  else disconnect();
  clearGames();
}

/** For the player that the page loaded with, unless a later one is followed. @param {Api.Player | null} player */
export function followFirstPlayer(player) {
  if (!isPlayerKnown) followPlayer(player);
}
