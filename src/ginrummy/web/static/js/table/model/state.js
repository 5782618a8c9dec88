/** All that the page shows. Change it through `update`, and the page is drawn again. */

import { ApiError } from "../../net/api.js";

/** @import { Card, ChatLine, Hint, Site, Table } from "../../net/types.js" */
/** @import { Coach } from "./coach.js" */

/** @typedef {{ title: string, body: () => unknown, wide?: boolean }} Panel */

/**
 * @typedef {object} State
 * @property {Site} site
 * @property {Panel | null} door what stands between a visitor and a table
 * @property {Panel | null} dialog
 * @property {Table | null} table as shown, which may be a move or two behind `latest`
 * @property {Table | null} latest
 * @property {number} heardAt when `latest` came, for its clocks
 * @property {number} unlaid how many layoffs have yet to move to their melds
 * @property {Card | null} lifted
 * @property {number} drops counts the ends of drags, after which cards settle
 * @property {string | null} word why something was refused
 * @property {Hint | null} hint
 * @property {string | null} remark what the opponent has just said
 * @property {ChatLine[]} chat
 * @property {boolean} unread
 * @property {boolean} connected
 * @property {Coach | null} coach
 * @property {Table | null} meanwhile a table at which the player waits, while playing at this one
 */

/** What is forgotten on leaving a table. */
export const CLEARED = {
  door: null,
  dialog: null,
  table: null,
  latest: null,
  unlaid: 0,
  lifted: null,
  word: null,
  hint: null,
  remark: null,
  chat: [],
  unread: false,
  connected: true,
  coach: null,
};

/** @type {State} */
export const state = {
  ...CLEARED,
  site: /** @type {any} set before anything reads it */ (null),
  heardAt: 0,
  drops: 0,
  meanwhile: null,
};

let draw = () => {};
let isDue = false;
let isBusy = false;

/** @param {() => void} drawPage */
export function drawWith(drawPage) {
  draw = drawPage;
}

/** @param {Partial<State>} [changes] */
export function update(changes) {
  Object.assign(state, changes);
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    draw();
  });
}

/** Show the server's refusal; anything else is a bug. @param {unknown} error */
export function explain(error) {
  if (!(error instanceof ApiError)) throw error;
  update({ word: error.message });
}

/** Run one errand at a time, so that a double tap opens one table. @param {() => unknown} errand */
export async function attempt(errand) {
  if (isBusy) return;
  isBusy = true;
  update({ word: null });
  try {
    await errand();
  } catch (error) {
    explain(error);
  } finally {
    isBusy = false;
  }
}
