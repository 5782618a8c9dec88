/**
 * As much of a browser as the logic needs. A test imports this before any of frontend/.
 * Time stands still but for `pass`, and the test plays the server's part.
 */

import { beforeEach, mock } from "node:test";
import { setImmediate } from "node:timers/promises";

const events = new EventTarget();

/** Its entries are its own keys, as in a browser. */
class Storage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
  clear() {
    for (const key of Object.keys(this)) delete this[key];
  }
}

class WebSocket {
  static OPEN = 1;
  readyState = 0;
  sent = [];

  constructor() {
    server.sockets.push(this);
  }
  send(text) {
    this.sent.push(JSON.parse(text));
  }
  close() {
    this.readyState = 3;
  }
}

export const server = {
  /** Each socket that the page has opened, the last one last. */
  sockets: [],
  /** Each request that the page has made, as `{ route, body }`. */
  requests: [],
  /** By route, such as "GET /me": a function of the body. Any other request gets no answer. */
  routes: {},

  /** Send a message on the last socket. */
  tells(message) {
    const socket = server.sockets.at(-1);
    socket.readyState = WebSocket.OPEN;
    socket.onmessage({ data: JSON.stringify(message) });
  },
  hangsUp: () => server.sockets.at(-1).onclose({ code: 1006 }),
};

export const refusal = (status, code, message = code) =>
  Response.json({ error: { code, message } }, { status });

async function fetch(url, { method, body: text }) {
  const [route, body] = [`${method} ${url.replace("/api", "")}`, text && JSON.parse(text)];
  server.requests.push({ route, body });
  const answer = server.routes[route](body);
  return answer instanceof Response ? answer : Response.json(answer);
}

/** Let so much time go by, and whatever it sets off. */
export async function pass(ms = 0) {
  await setImmediate();
  for (let left = ms; left > 0; left -= 50) {
    mock.timers.tick(Math.min(left, 50));
    await setImmediate();
  }
}

export const fire = (type) => events.dispatchEvent(new Event(type));

mock.timers.enable({ apis: ["setTimeout", "Date"], now: Date.UTC(2027, 0, 1) });
const loadedAt = Date.now();
performance.now = () => Date.now() - loadedAt;

Object.defineProperty(globalThis, "navigator", { value: { languages: ["en"] } });
Object.assign(globalThis, {
  addEventListener: events.addEventListener.bind(events),
  Comment: class {},
  document: {
    documentElement: { lang: "en", dataset: {} },
    referrer: "",
    createTreeWalker() {},
    querySelector: () => null,
  },
  fetch,
  history: { replaceState() {} },
  localStorage: new Storage(),
  location: new URL("http://gin.test/"),
  matchMedia: () => ({ matches: false }),
  MutationObserver: class {
    observe() {}
  },
  sessionStorage: new Storage(),
  WebSocket,
});

beforeEach(() => {
  localStorage.clear();
  Object.assign(server, { sockets: [], requests: [], routes: {} });
});
