/** All that the page shows, and running what the player asks for. `update` renders the page again. */

import { allAnswers } from "../../lib/hooks.js";
import { ApiError } from "../../net/api.js";

/** @import { Coach } from "../tutorial/coach.js" */
/** @import { PendingMove } from "./pending-move.js" */

/**
 * The contents of a dialog, or of the entry panel.
 * @typedef {object} Panel
 * @property {string} title
 * @property {() => unknown} body
 * @property {string} [id] for code that must know which one is open
 * @property {boolean} [wide]
 * @property {boolean} [isAboutPosition] it closes when the cards move
 * @property {boolean} [ignoresTaps] for a moment, since it opened under a finger that was playing
 * @property {Panel | null} [parent] the dialog that it is open over
 * @property {object} [draft] what has been entered, kept for a reload
 * @property {() => void} [openChild] opens the dialog that goes over it, after a reload
 */

/**
 * @typedef {object} State
 * @property {Api.Site} site
 * @property {Panel | null} entryPanel shown instead of a table
 * @property {Panel | null} dialog
 * @property {Api.Table | null} table as shown: a move or two behind `latest`, or ahead by `pendingMove`
 * @property {Api.Table | null} latest
 * @property {number} receivedAt when `latest` came, by `performance.now` like every time here
 * @property {PendingMove | null} pendingMove
 * @property {number} pendingLayoffs how many layoffs have yet to move to their melds
 * @property {Api.Card | null} lifted
 * @property {number} dropCount goes up as each drag ends, so that the cards slide into place
 * @property {string | null} errorText why something was refused
 * @property {number} errorAt when `errorText` was last set
 * @property {Api.Hint & { played?: string } | null} hint the move that is advised, and any that was tried
 * @property {string | null} remark what the opponent has just said
 * @property {Api.ChatLine[]} chat
 * @property {boolean} connected
 * @property {number | null} polledAt when a table last came while the socket was down
 * @property {Coach | null} coach
 * @property {string | null} uncoveredTurn on one device, the turn whose player has asked for their cards
 * @property {boolean} isHandingOver that device has only just changed turns
 */

/** The part of the state that is reset on leaving a table. */
export const NO_TABLE = {
  entryPanel: null,
  dialog: null,
  table: null,
  latest: null,
  pendingMove: null,
  pendingLayoffs: 0,
  lifted: null,
  errorText: null,
  hint: null,
  remark: null,
  chat: [],
  connected: true,
  polledAt: null,
  coach: null,
  uncoveredTurn: null,
  isHandingOver: false,
};

/** @type {State} */
export const state = {
  ...NO_TABLE,
  site: /** @type {any} set before anything reads it */ (null),
  receivedAt: 0,
  errorAt: 0,
  dropCount: 0,
};

let renderer = () => {};
let isRenderQueued = false;

/** @param {() => void} renderPage */
export function setRenderer(renderPage) {
  renderer = renderPage;
}

/** @param {Partial<State>} [changes] */
export function update(changes) {
  Object.assign(state, changes);
  if (changes?.errorText) state.errorAt = performance.now();
  if (isRenderQueued) return;
  isRenderQueued = true;
  queueMicrotask(() => {
    isRenderQueued = false;
    renderer();
  });
}

/** For code that runs only while there is a table. */
export const shownTable = () => /** @type {Api.Table} */ (state.table);

/** Empty for a table of the usual kinds. @type {(table: Api.Table) => Hooks.TableKind} */
export const kindOf = (table) => Object.assign({}, ...allAnswers("tableKind", table));

let isRunning = false;
/** @type {string | null} the last error, if it was only that the server could not be reached */
let outageText = null;

/** Show the server's refusal; anything else is a bug. @param {unknown} error */
export function showError(error) {
  if (!(error instanceof ApiError)) throw error;
  outageText = error.isTransient ? error.message : null;
  update({ errorText: error.message });
}

/** Call when the server is back, as that error is then no longer true. */
export function clearOutageError() {
  if (outageText && state.errorText === outageText) update({ errorText: null });
}

export const isActionRunning = () => isRunning;

/** One at a time, so that a double tap opens one table. @param {() => unknown} action */
export async function runAction(action) {
  if (isRunning) return;
  isRunning = true;
  update({ errorText: null });
  try {
    await action();
  } catch (error) {
    showError(error);
  } finally {
    isRunning = false;
  }
}
