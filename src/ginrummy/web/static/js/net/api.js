/** The server's JSON API, as docs/api.md describes it. Paths leave out the `/api`. */

const PATIENCE_MS = 15_000;

/** A refusal from the server, or no answer at all (status 0). The message is fit to show. */
export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {string} code
   * @param {string} message
   */
  constructor(status, code, message) {
    super(message);
    this.status = status;
    this.code = code;
  }

  /** Whether the same request may well work in a moment. */
  get passing() {
    return this.status === 0 || this.status >= 502;
  }
}

/** @type {(path: string, options?: { patienceMs?: number }) => Promise<any>} */
export const get = (path, { patienceMs } = {}) => request("GET", path, undefined, patienceMs);

/** @type {(path: string, body?: object) => Promise<any>} */
export const post = (path, body = {}) => request("POST", path, body);

/** @type {(path: string, body: object) => Promise<any>} */
export const patch = (path, body) => request("PATCH", path, body);

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>}
 */
async function request(method, path, body, patienceMs = PATIENCE_MS) {
  const response = await fetch(`/api${path}`, {
    method,
    headers: body && { "Content-Type": "application/json" },
    body: body && JSON.stringify(body),
    cache: "no-store",
    signal: AbortSignal.timeout(patienceMs),
  }).catch(() => null);
  // A proxy's error page is not JSON, and a body can be cut short.
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  const status = response && !response.ok ? response.status : 0;
  const { code = "no-answer", message = "The server isn’t answering. Try again in a moment." } =
    answer?.error ?? {};
  throw new ApiError(status, code, message);
}
