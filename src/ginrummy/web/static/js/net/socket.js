/** A socket on one table that mends itself. */

import { ApiError, get } from "./api.js";

const ASK_AFTER_MS = 5000;
const ANSWER_WITHIN_MS = 4000;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 8000;
// Sent to a player's surplus sockets. Coming straight back would only push out another tab.
const TURNED_AWAY = 1008;
const TURNED_AWAY_RETRY_MS = 60_000;

/**
 * @typedef {object} Listener
 * @property {(message: any) => void} hear
 * @property {(connected: boolean) => void} [connected]
 * @property {() => void} unseated the table, or the player's seat at it, is gone
 */

export class TableSocket {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  // One timer at a time: to ask, to give up on an answer, or to dial again.
  #timer = 0;
  #closed = new AbortController();

  /**
   * @param {string} id
   * @param {Listener} listener
   */
  constructor(id, listener) {
    this.path = `/tables/${id}`;
    this.listener = listener;
    for (const change of ["online", "offline", "focus", "pageshow", "visibilitychange"]) {
      addEventListener(change, () => this.#wake(), { signal: this.#closed.signal });
    }
    this.#dial();
  }

  close() {
    this.#closed.abort();
    this.#hangUp();
  }

  #dial() {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api${this.path}/socket`);
    socket.onmessage = ({ data }) => {
      this.#failures = 0;
      this.#after(ASK_AFTER_MS, () => this.#ask());
      this.listener.connected?.(true);
      this.listener.hear(JSON.parse(data));
    };
    socket.onclose = ({ code }) => this.#drop(code);
    this.#socket = socket;
    this.#after(ASK_AFTER_MS + ANSWER_WITHIN_MS, () => this.#drop());
  }

  #ask() {
    this.#socket?.send(JSON.stringify({ type: "ping" }));
    this.#after(ANSWER_WITHIN_MS, () => this.#drop());
  }

  /** A phone that has slept can't tell whether its socket is still alive. */
  #wake() {
    if (document.hidden) return;
    if (!this.#socket) this.#dial();
    else if (this.#socket.readyState === WebSocket.OPEN) this.#ask();
  }

  /** @param {number} [code] */
  #drop(code) {
    this.#hangUp();
    this.listener.connected?.(false);
    const backOff = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
    const wait = code === TURNED_AWAY ? TURNED_AWAY_RETRY_MS : backOff;
    this.#after(wait * (0.5 + Math.random() / 2), () => this.#dial());
    if (this.#failures > 1 || code === TURNED_AWAY) this.#enquire();
  }

  /** A refused socket doesn't say why. Asking also keeps a game going where sockets are blocked. */
  async #enquire() {
    const answer = await get(this.path).catch((error) => error);
    if (this.#closed.signal.aborted) return;
    if (!(answer instanceof ApiError)) this.listener.hear({ type: "table", table: answer });
    else if (["unknown-player", "not-seated", "not-found", "banned"].includes(answer.code)) {
      this.close();
      this.listener.unseated();
    }
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /**
   * @param {number} ms
   * @param {() => void} act
   */
  #after(ms, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, ms);
  }
}
