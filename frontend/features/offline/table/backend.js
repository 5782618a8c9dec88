/** The table page's backend on the device: the site's routes for a game that needs nobody else. */

import { readStored, writeStored } from "../../../lib/storage.js";
import { ApiError } from "../../../net/api.js";
import { receiveTable } from "../../../table/actions/seat.js";
import { state, update } from "../../../table/model/state.js";
import { HAS_SITE } from "../device.js";
import { oneAtATime } from "../one-at-a-time.js";
import { ownGames } from "../owners.js";
import { isWaiting, sendFinished } from "../sending.js";
import { storeListeners } from "../store.js";
import {
  isOnDevice,
  letHankPlay,
  makeMove,
  openGame,
  ownGame,
  replay,
  withAdvice,
} from "./games.js";
import { showFailure } from "./panels.js";
import { ask, RELEASE } from "./runtime.js";
import { isChosen, leaveFor, site } from "./site.js";

/** @import { backend } from "../../../table/model/backend.js" */
/** @import { Game } from "../store.js" */

/** @type {Game | undefined} the one on screen */
let current;

/** Whether the game on screen is over, and has yet to go to the site. */
export const isWaitingToGo = () => current && current.id === state.table?.id && isWaiting(current);

/** @type {Record<string, (id: string, body: any) => Promise<unknown>>} */
const ROUTES = {
  async "POST /tables"(_id, terms) {
    // The site comes first while it answers. With no table yet, the player has just come from it.
    const isForSite = terms.opponent === "bot" && site.isInReach && !isChosen();
    if (isForSite && state.latest) await leaveFor("/?new");
    return tableOf(await openGame(terms));
  },
  "POST /tutorial": async () => tableOf(await openGame(null)),
  "GET /me/tables": async () => ({ tables: (await ownGames()).flatMap(asOpenGame).reverse() }),
  async "GET /tables/ID"(id) {
    if (!isOnDevice(id)) await leaveFor(`/t/${id}`);
    const game = await ownGame(id);
    return tableOf(game.shown.release === RELEASE ? game : await replay(id));
  },
  "POST /tables/ID/moves": async (id, chosen) => tableOf(await makeMove(id, chosen)),
  "GET /tables/ID/hint": (id) => withAdvice(id, ({ game }) => ask("hint", { game })),
  "POST /tables/ID/tutor": (id, chosen) =>
    withAdvice(id, ({ game }) => ask("tutor", { game, ...chosen })),
};

/** @param {Game} game */
const tableOf = ({ shown }) => shown.table;

/** As much of a row of "My games" as is needed to choose one. @param {Game} game */
function asOpenGame({ id, shown: { table, hasMoved } }) {
  const { status, setup } = table;
  return status === "playing" && !setup.practice
    ? { id, setup, seating: setup.names ? "same-device" : "hank", played: hasMoved }
    : [];
}

/** @type {(method: string, path: string, body?: object) => Promise<any>} */
async function request(method, path, body) {
  const id = path.match(/^\/tables\/([^/]+)/)?.[1];
  try {
    return await ROUTES[`${method} ${id ? path.replace(id, "ID") : path}`](String(id), body);
  } catch (error) {
    if (id === state.latest?.id && isUnplayable(error)) showFailure(error, id);
    throw error;
  }
}

/** @type {(error: unknown) => error is ApiError} */
const isUnplayable = (error) =>
  error instanceof ApiError && ["not-found", "damaged", "no-answer"].includes(error.code);

/** @type {(id: string, work: (id: string) => Promise<unknown>) => Promise<unknown>} */
const inBackground = (id, work) =>
  work(id).catch((error) => id === state.latest?.id && showFailure(error, id));

const promptHank = oneAtATime(async () => {
  if (current?.shown.isHankNext) await inBackground(current.id, letHankPlay);
});

storeListeners.add(takeUp);

/** @param {Game} game as it is stored */
function takeUp(game) {
  if (HAS_SITE && isWaiting(game)) sendFinished();
  if (game.id !== state.latest?.id || game.log.length < state.latest.version) return;
  current = game;
  const { release, table, isHankNext, hasMoved } = game.shown;
  // A tab that is still on another release may have made the move.
  if (release !== RELEASE) {
    if (table.version > state.latest.version) inBackground(game.id, replay);
    return;
  }
  writeStored("playing-on-device", table.status === "playing" && (hasMoved || isChosen()));
  if (table.version > state.latest.version) receiveTable(table);
  if (isHankNext) promptHank();
  update();
}

/** @type {typeof backend} */
export const deviceBackend = {
  isSite: false,
  get: (path) => request("GET", path),
  post: (path, body) => request("POST", path, body),
  send: () => false,
  // What is on screen may be only what was stored beside the log, which has the last word.
  follow: (id) => void inBackground(id, () => replay(id).then(takeUp)),
  pageAt(path) {
    const isSent = site.isInReach && current?.sentAs && path.includes(current.id);
    return isSent ? path.replace(String(current?.id), String(current?.sentAs)) : null;
  },
  recall: (name) => readStored(`${name}-on-device`),
  remember: (name, value) => writeStored(`${name}-on-device`, value),
};
