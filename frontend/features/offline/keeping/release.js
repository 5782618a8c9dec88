/** The list of a release's files, and downloading them. */

import { abortAfter } from "../../../lib/durations.js";
import { _ } from "../../../lib/i18n.js";
import { ApiError } from "../../../net/api.js";
import { ROOT } from "../device.js";

/**
 * @typedef {object} File
 * @property {URL} address
 * @property {number} size of its download, in bytes
 * @property {string} [language]
 * @property {boolean} [runtime] whether it is one of those that run Python
 * @property {string} [integrity] its SHA-256, written as `fetch` takes it
 */

/** @typedef {{ stamp: string, files: File[] }} Release */

const TIMEOUT_MS = 30_000;
// The game goes on meanwhile, and a browser has only six connections to a site.
const AT_ONCE = 3;

export const incomplete = () =>
  new ApiError(0, "no-answer", _("Part of the game hasn’t arrived. Check the connection."));

/** @returns {Promise<Release>} */
export async function readRelease() {
  const address = new URL("release.json", ROOT);
  try {
    const response = await fetch(address, { cache: "no-cache", signal: abortAfter(TIMEOUT_MS) });
    /** @type {{ stamp: string, files: (File & { url: string })[] }} */
    const { stamp, files } = await response.json();
    return { stamp, files: files.map((file) => ({ ...file, address: new URL(file.url, ROOT) })) };
  } catch {
    throw incomplete();
  }
}

/** @param {File[]} files */
export const sizeOf = (files) => files.reduce((sum, { size }) => sum + size, 0);

/**
 * @param {File[]} files
 * @param {RequestInit & { onProgress(share: number): void }} options
 * @param {(file: File, response: Response) => Promise<void>} [use] given each one once it is whole
 */
export async function download(files, { onProgress, ...options }, use) {
  const [queue, total] = [[...files], sizeOf(files)];
  let arrived = 0;

  /** @param {File} file */
  async function fetchWhole({ address, size }) {
    // Not with `integrity`, which would hold back every byte until the last.
    const response = await fetch(address, options);
    if (!response.ok || response.redirected) throw incomplete();
    let left = size;
    for await (const { length } of chunksOf(response.clone())) {
      // A file that came compressed is longer than its size.
      arrived += Math.min(length, left);
      left -= Math.min(length, left);
      onProgress(arrived / total);
    }
    return response;
  }

  async function takeFromQueue() {
    for (let file; (file = queue.shift());) {
      const response = await fetchWhole(file).catch(() => Promise.reject(incomplete()));
      await use?.(file, response);
    }
  }

  const workers = Array.from({ length: AT_ONCE }, takeFromQueue);
  // All must have stopped before the caller cleans up after a failure.
  await Promise.allSettled(workers.map((each) => each.catch(() => queue.splice(0))));
  await Promise.all(workers);
}

/** Safari can't iterate over a stream. @param {Response} response */
async function* chunksOf({ body }) {
  const reader = /** @type {ReadableStream<Uint8Array>} */ (body).getReader();
  for (let chunk; (chunk = (await reader.read()).value);) yield chunk;
}
