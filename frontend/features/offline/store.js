/** The games on this device, in IndexedDB. Later releases must open this format. */

import { _ } from "../../lib/i18n.js";
import { ApiError } from "../../net/api.js";
import { createStore, delMany, get, update, values } from "../../vendor/idb-keyval.js";

/** @import { Ending, Entry } from "./python.js" */

/**
 * @typedef {object} Game
 * @property {number} format
 * @property {string} id
 * @property {string | null} account whose it is. Null stands for this device's guest
 * @property {string} setup the table's, as the site's database has it
 * @property {Entry[]} log
 * @property {boolean} advised whether it had a hint or the tutor
 * @property {number} touchedAt when it was opened, or last had a move, in seconds
 * @property {Shown} shown
 * @property {Ending | null} ending once it is over, its record and what it adds to the statistics
 * @property {string} [sentAs] its table's id on the site
 * @property {string} [refusal] why the site won't take it
 */

/**
 * What the log came to, so that a hand is on screen before Python has started.
 * @typedef {object} Shown
 * @property {string} release the one that worked it out
 * @property {Api.Table} table
 * @property {boolean} isHankNext
 * @property {boolean} hasMoved whether the player has made a card move
 */

export const FORMAT = 1;

const games = createStore("ginrummy", "games");
const otherTabs = new BroadcastChannel("ginrummy games");
/** @type {Set<(game: Game) => void>} told of each change once it is stored, by whichever tab */
export const storeListeners = new Set();

/** @param {Game} game */
const announce = (game) => storeListeners.forEach((listener) => listener(game));

otherTabs.addEventListener("message", (event) =>
  announce(/** @type {MessageEvent} */ (event).data),
);

/** @type {(id: string) => Promise<Game | undefined>} */
export const readGame = (id) => explained(() => get(id, games));

/** The least recently played first. @returns {Promise<Game[]>} */
export async function allGames() {
  /** @type {Game[]} */
  const stored = await explained(() => values(games));
  return stored.filter(({ format }) => format === FORMAT).sort((a, b) => a.touchedAt - b.touchedAt);
}

/** @param {Game} game */
export const addGame = (game) => explained(() => update(game.id, () => game, games));

/**
 * In one transaction, so no other tab can come between the reading and the writing.
 * @param {string} id
 * @param {(stored: Game) => Partial<Game>} changesTo it may throw, and nothing is written then
 * @returns {Promise<Game>} once it is stored
 */
export async function changeGame(id, changesTo) {
  /** @type {Game | undefined} */
  let changed;
  /** @param {Game | undefined} stored */
  function change(stored) {
    if (!stored) throw gone();
    return (changed = { ...stored, ...changesTo(stored) });
  }
  await explained(() => update(id, change, games));
  const game = /** @type {Game} */ (changed);
  otherTabs.postMessage(game);
  announce(game);
  return game;
}

/** @param {Game[]} unwanted */
export function removeGames(unwanted) {
  const ids = unwanted.map(({ id }) => id);
  return explained(() => delMany(ids, games));
}

/** @param {Game} game */
export const wasHelped = ({ advised, shown }) => advised || shown.table.helped;

export const finishedGames = async () =>
  (await allGames()).flatMap((game) => {
    const { id, touchedAt: endedAt, shown, ending } = game;
    const level = String(shown.table.setup.level);
    const totals = shown.table.view.final?.totals ?? [];
    return ending ? { id, endedAt, level, totals, helped: wasHelped(game), ending } : [];
  });

export function gone() {
  const text = _(
    "This game is no longer on this device. The browser’s storage may have been cleared.",
  );
  return new ApiError(404, "not-found", text);
}

/** @type {<T>(work: () => Promise<T>) => Promise<T>} */
async function explained(work) {
  try {
    return await work();
  } catch (error) {
    throw error instanceof ApiError ? error : storageError(error);
  }
}

/** @param {unknown} cause whatever the browser threw */
export function storageError(cause) {
  const isFull = cause instanceof DOMException && cause.name === "QuotaExceededError";
  const text = isFull
    ? _("This device’s storage is full. Make some room, then try again.")
    : _("This browser won’t store games. Let it keep this site’s data, then try again.");
  return new ApiError(409, "no-storage", text);
}
