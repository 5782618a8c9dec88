/** Hank moves at once on the server. Here his moves are shown one by one, at a human pace. */

import { isSameDevice } from "../../lib/names.js";
import { settings } from "../../net/settings.js";
import { dealNumber, rewound } from "./history.js";

/**
 * @typedef {object} Frame
 * @property {Api.Table} table
 * @property {number} delays how long it stays, in multiples of the move delay
 * @property {number} pendingLayoffs
 */

const MOVE_DELAY_MS = { relaxed: 1200, normal: 750, fast: 330, instant: 0 };

/** The pause between two moves, at the player's chosen speed. */
export const moveDelayMs = () => MOVE_DELAY_MS[settings().speed];

export class Pacer {
  /** @type {Frame[]} */
  #queue = [];
  #timer = 0;

  /** @param {(frame: Frame) => void} show */
  constructor(show) {
    this.show = show;
  }

  /** @type {(before: Api.Table | null, table: Api.Table) => void} */
  add(before, table) {
    this.#queue.push(...framesBetween(before, table));
    if (document.hidden || !moveDelayMs()) this.skipToLatest();
    else if (!this.#timer) this.#next();
  }

  skipToLatest() {
    const last = this.#queue.pop();
    this.stop();
    if (last) this.show(last);
  }

  stop() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#queue = [];
  }

  #next() {
    const frame = this.#queue.shift();
    this.#timer = frame ? setTimeout(() => this.#next(), frame.delays * moveDelayMs()) : 0;
    if (frame) this.show(frame);
  }
}

/** @type {(before: Api.Table | null, table: Api.Table) => Frame[]} */
function framesBetween(before, table) {
  const { history, seat, result, legal } = table.view;
  const isNewDeal = before && dealNumber(before) !== dealNumber(table);
  const seen = isNewDeal ? -1 : (before?.view.history.length ?? history.length);
  if (seen >= history.length) return [{ table, delays: 0, pendingLayoffs: 0 }];

  /** @param {number} moves */
  const delays = (moves) => (moves === 0 || (result && moves === history.length) ? 1.6 : 1);
  const first = Math.max(seen + 1, history.findLastIndex(([mover]) => mover === seat) + 1);
  const frames = [];
  // On one device, the other seat's moves have been seen as they were made.
  const end = isSameDevice(table) ? first : history.length + (result ? 1 : 0);
  for (let moves = first; moves < end; moves++) {
    frames.push({ table: rewound(table, moves), delays: delays(moves), pendingLayoffs: 0 });
  }
  for (let left = result?.layoffs.length ?? 0; left > 0; left--) {
    frames.push({ table, delays: 1.2, pendingLayoffs: left });
  }
  return [
    ...frames,
    { table, delays: legal.length ? 0 : delays(history.length), pendingLayoffs: 0 },
  ];
}
