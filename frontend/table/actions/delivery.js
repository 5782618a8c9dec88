/**
 * Getting one move to the server: by the socket, or by POST when there is none or it stays silent.
 * A move names its version, so sending it again can't play it twice.
 */

import { ApiError } from "../../net/api.js";
import { listen } from "../../net/connection.js";
import { backend } from "../model/backend.js";
import { state } from "../model/state.js";

/**
 * @typedef {object} DeliveryHandlers
 * @property {(table: Api.Table) => void} onTable one that came as the response to a request
 * @property {() => void} onSlow
 * @property {(reason: string) => void} onRefused
 * @property {() => void} [onAccepted] this costs the server a message, so leave it out if the next
 *   table says enough, and call `stop` then
 */

const SLOW_AFTER_MS = 800;
const POST_AFTER_MS = 2000;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 3000;

let lastId = 0;
/** @type {Map<unknown, Delivery>} by the id that the server's answer repeats */
const underWay = new Map();

listen({
  onMessage(message) {
    if (message.type === "accepted") underWay.get(message.id)?.accept();
    if (message.type === "error") underWay.get(message.id)?.refuse(message.error);
  },
});

export class Delivery {
  #id = ++lastId;
  #tableId;
  #body;
  #handlers;
  #failures = 0;
  #slowTimer;
  #retryTimer = 0;

  /**
   * @param {Api.Table} table the one at which the move was chosen
   * @param {string} move
   * @param {DeliveryHandlers} handlers
   */
  constructor({ id, version }, move, handlers) {
    this.#tableId = id;
    this.#body = { version, move };
    this.#handlers = handlers;
    this.#slowTimer = setTimeout(handlers.onSlow, SLOW_AFTER_MS);
    underWay.set(this.#id, this);
    this.send();
  }

  send() {
    clearTimeout(this.#retryTimer);
    const ack = this.#handlers.onAccepted && true;
    // If the player has gone to another table, so has the socket.
    const isAtTable = state.latest?.id === this.#tableId;
    if (isAtTable && backend.send({ type: "move", ...this.#body, id: this.#id, ack })) {
      this.#schedule(POST_AFTER_MS, () => this.#post());
    } else this.#post();
  }

  /** False if it had stopped already. */
  stop() {
    clearTimeout(this.#slowTimer);
    clearTimeout(this.#retryTimer);
    return underWay.delete(this.#id);
  }

  accept() {
    this.stop();
    this.#handlers.onAccepted?.();
  }

  /** @param {{ code: string, message: string }} refusal */
  async refuse({ code, message }) {
    if (!underWay.has(this.#id)) return;
    if (code === "try-again") return this.#retryLater();
    if (code === "stale") {
      // Only the table can tell whether an earlier copy of the move got through.
      const table = await this.#orRetry(backend.get(`/tables/${this.#tableId}`));
      if (!table) return;
      this.#handlers.onTable(table);
    }
    if (this.stop()) this.#handlers.onRefused(message);
  }

  async #post() {
    const table = await this.#orRetry(backend.post(`/tables/${this.#tableId}/moves`, this.#body));
    if (!table) return;
    this.accept();
    this.#handlers.onTable(table);
  }

  /** @param {Promise<Api.Table>} request */
  async #orRetry(request) {
    try {
      return await request;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.isTransient) this.#retryLater();
      else this.refuse(error);
      return null;
    }
  }

  #retryLater() {
    if (!underWay.has(this.#id)) return;
    this.#handlers.onSlow();
    const backoff = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
    this.#schedule(backoff, () => this.send());
  }

  /** @type {(ms: number, callback: () => void) => void} */
  #schedule(ms, callback) {
    clearTimeout(this.#retryTimer);
    this.#retryTimer = setTimeout(callback, ms);
  }
}
