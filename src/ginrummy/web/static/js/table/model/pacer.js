/** Hank moves at once on the server. Here his moves are shown one by one, at a human pace. */

import { settings } from "../../net/settings.js";
import { dealNumber, rewound } from "./history.js";

/** @import { Table } from "../../net/types.js" */

/** @typedef {{ table: Table, beats: number, unlaid: number }} Moment shown for so many beats */

const BEAT_MS = { relaxed: 1200, normal: 750, fast: 330, instant: 0 };

export const beat = () => BEAT_MS[settings().speed];

export class Pacer {
  /** @type {Moment[]} */
  #queue = [];
  #timer = 0;

  /** @param {(moment: Moment) => void} show */
  constructor(show) {
    this.show = show;
  }

  /**
   * @param {Table | null} before
   * @param {Table} table
   */
  add(before, table) {
    this.#queue.push(...moments(before, table));
    if (document.hidden || !beat()) this.hurry();
    else if (!this.#timer) this.#next();
  }

  /** Skip to the present. */
  hurry() {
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
    const moment = this.#queue.shift();
    this.#timer = moment ? setTimeout(() => this.#next(), moment.beats * beat()) : 0;
    if (moment) this.show(moment);
  }
}

/**
 * @param {Table | null} before
 * @param {Table} table
 * @returns {Moment[]}
 */
function moments(before, table) {
  const { history, seat, result, legal } = table.view;
  const isNewDeal = before && dealNumber(before) !== dealNumber(table);
  const seen = isNewDeal ? -1 : (before?.view.history.length ?? history.length);
  if (seen >= history.length) return [{ table, beats: 0, unlaid: 0 }];

  /** @param {number} moves */
  const beats = (moves) => (moves === 0 || (result && moves === history.length) ? 1.6 : 1);
  const first = Math.max(seen + 1, history.findLastIndex(([mover]) => mover === seat) + 1);
  const shown = [];
  for (let moves = first; moves < history.length + (result ? 1 : 0); moves++) {
    shown.push({ table: rewound(table, moves), beats: beats(moves), unlaid: 0 });
  }
  for (let unlaid = result?.layoffs.length ?? 0; unlaid > 0; unlaid--) {
    shown.push({ table, beats: 1.2, unlaid });
  }
  return [...shown, { table, beats: legal.length ? 0 : beats(history.length), unlaid: 0 }];
}
