/**
 * A WebSocket of JSON messages that reconnects by itself. Its pings detect a dead connection, and
 * tell the server whether anybody is at the page.
 */

import { attention, isAttended } from "../lib/attention.js";
import { WANTED_TAGS } from "../lib/i18n.js";

const SILENCE_MS = 5000;
const PING_AT_LEAST_EVERY_MS = 10_000;
const PONG_WITHIN_MS = 4000;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 8000;
// With a reason, this closes a player's surplus socket, and reconnecting at once would only close
// another tab's. With none the session has ended, and another tab may just have begun the next.
const POLICY_VIOLATION = 1008;
const SURPLUS_RETRY_MS = 60_000;
const RESUME_EVENTS = ["online", "offline", "focus", "pageshow", "visibilitychange"];

/**
 * @template Message
 * @typedef {object} SocketHandlers
 * @property {(message: Message) => void} onMessage
 * @property {(connected: boolean) => void} [onStatus] on each message, and on each disconnection
 * @property {() => void} [onUnavailable] each time that reconnecting fails or is refused
 */

/** @template [Message=Api.ServerMessage] */
export class ReconnectingSocket {
  #url;
  #handlers;
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #nextPingAt = 0;
  // One timer at a time: to ping, to give up on a reply, or to reconnect.
  #timer = 0;
  #closed = new AbortController();

  /**
   * @param {string} path without the `/api`
   * @param {SocketHandlers<Message>} handlers
   */
  constructor(path, handlers) {
    this.#url = new URL(`${location.origin.replace("http", "ws")}/api${path}`);
    for (const tag of WANTED_TAGS) this.#url.searchParams.append("lang", tag);
    this.#handlers = handlers;
    const [check, options] = [() => this.#checkConnection(), { signal: this.#closed.signal }];
    for (const event of RESUME_EVENTS) addEventListener(event, check, options);
    attention.addEventListener("return", check, options);
    this.#connect();
  }

  /** False if the socket is not open. @param {Api.ClientMessage} message */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  close() {
    this.#closed.abort();
    this.#disconnect();
  }

  #connect() {
    const socket = new WebSocket(this.#url);
    socket.onmessage = ({ data }) => {
      this.#failures = 0;
      const pingIn = Math.min(SILENCE_MS, this.#nextPingAt - performance.now());
      this.#schedule(pingIn, () => this.#ping());
      this.#handlers.onStatus?.(true);
      this.#handlers.onMessage(JSON.parse(data));
    };
    socket.onclose = (event) => this.#reconnectLater(event);
    this.#socket = socket;
    this.#nextPingAt = 0;
    this.#schedule(SILENCE_MS + PONG_WITHIN_MS, () => this.#reconnectLater());
  }

  #ping() {
    this.send({ type: "ping", visible: isAttended() });
    this.#nextPingAt = performance.now() + PING_AT_LEAST_EVERY_MS;
    this.#schedule(PONG_WITHIN_MS, () => this.#reconnectLater());
  }

  /** After a phone has slept, its socket may be dead and still look open. */
  #checkConnection() {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#ping();
    else if (!this.#socket && !document.hidden) this.#connect();
  }

  /** Exponential backoff, with jitter. @param {CloseEvent} [closed] */
  #reconnectLater(closed) {
    this.#disconnect();
    this.#handlers.onStatus?.(false);
    const isSurplus = closed?.code === POLICY_VIOLATION && closed.reason !== "";
    const backoff = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
    const delay = isSurplus ? SURPLUS_RETRY_MS : backoff;
    this.#schedule(delay * (0.5 + Math.random() / 2), () => this.#connect());
    if (this.#failures > 1 || isSurplus) this.#handlers.onUnavailable?.();
  }

  #disconnect() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /**
   * @param {number} ms
   * @param {() => void} callback
   */
  #schedule(ms, callback) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(callback, ms);
  }
}
