/** The server's JSON API, typed from its OpenAPI description. Paths leave out the `/api`. */

import { abortAfter } from "../lib/durations.js";
import { _, WANTED_TAGS } from "../lib/i18n.js";

/** @import { Answer, Path } from "./routes.js" */

const TIMEOUT_MS = 15_000;
const HEADERS = { "Accept-Language": WANTED_TAGS.join(", ") };

/** A refusal from the server, or no answer at all (status 0). The message is fit to show. */
export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {Api.ErrorCode | "no-answer" | "no-cookie" | "no-storage"} code
   * @param {string} message
   * @param {Record<string, unknown>} [details] whatever else the server said
   */
  constructor(status, code, message, details = {}) {
    super(message);
    this.status = status;
    this.code = code;
    this.details = details;
  }

  /** Whether the same request may well work in a moment. */
  get isTransient() {
    return this.status === 0 || this.status >= 502;
  }
}

/** An API error's message. Anything else is a bug, and is rethrown. @param {unknown} error */
export function errorText(error) {
  if (error instanceof ApiError) return error.message;
  throw error;
}

/** Why it failed, or "" if it didn't. @param {Promise<unknown>} action */
export const whyRefused = (action) => action.then(() => "", errorText);

/** @type {<P extends Path<"get">>(path: P, options?: { timeoutMs?: number }) => Promise<Answer<"get", P>>} */
export const get = (path, { timeoutMs } = {}) => request("GET", path, undefined, timeoutMs);

/** @type {<P extends Path<"post">>(path: P, body?: object, options?: { timeoutMs?: number }) => Promise<Answer<"post", P>>} */
export const post = (path, body = {}, { timeoutMs } = {}) => request("POST", path, body, timeoutMs);

/** @type {<P extends Path<"patch">>(path: P, body: object) => Promise<Answer<"patch", P>>} */
export const patch = (path, body) => request("PATCH", path, body);

/** @type {<P extends Path<"put">>(path: P, body?: object) => Promise<Answer<"put", P>>} */
export const put = (path, body = {}) => request("PUT", path, body);

/** @type {<P extends Path<"delete">>(path: P) => Promise<Answer<"delete", P>>} */
export const remove = (path) => request("DELETE", path, {});

/** @param {object} [body] */
const carrying = (body) => ({
  headers: { ...HEADERS, ...(body && { "Content-Type": "application/json" }) },
  body: body && JSON.stringify(body),
});

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>}
 */
async function request(method, path, body, timeoutMs = TIMEOUT_MS) {
  const response = await fetch(`/api${path}`, {
    method,
    ...carrying(body),
    cache: "no-store",
    signal: abortAfter(timeoutMs),
  }).catch(() => null);
  // A proxy's error page is not JSON, and a body can be cut short.
  const data = await response?.json().catch(() => null);
  if (response?.ok && data) return data;
  throw failure(response, data);
}

/**
 * With no timeout, since a file may be large.
 * @param {string} url in full
 * @param {object} [body] makes it a POST
 */
export async function fetchFile(url, body) {
  const options = { method: body ? "POST" : "GET", ...carrying(body) };
  const response = await fetch(url, options).catch(() => null);
  const file = response?.ok && (await response.blob().catch(() => null));
  if (file) return file;
  throw failure(response, await response?.json().catch(() => null));
}

/** @type {(response: Response | null, data: any) => ApiError} */
function failure(response, data) {
  const status = response && !response.ok ? response.status : 0;
  const { code = "no-answer", message, ...details } = data?.error ?? {};
  const text = message ?? _("The site isn’t answering. Try again in a moment.");
  return new ApiError(status, code, text, details);
}

// Safari reads the file some time after the click.
const REVOKE_AFTER_MS = 60_000;

/** @type {(file: Blob, name: string) => void} */
export function saveFile(file, name) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER_MS);
}

/**
 * Follows a download link in the browser's place, since the browser would not say why it was refused.
 * @param {MouseEvent} click
 */
export async function download(click) {
  click.preventDefault();
  const link = /** @type {HTMLAnchorElement} */ (click.currentTarget);
  if (link.hasAttribute("aria-busy")) return;
  link.setAttribute("aria-busy", "true");
  try {
    saveFile(await fetchFile(link.href), link.download);
  } finally {
    link.removeAttribute("aria-busy");
  }
}
