/** The engine without Hank, for a page other than the table: one of the copy's, or of the site's. */

import { COPY, notes, wantsKeeping } from "./device.js";
import { keptRelease } from "./keeping/caches.js";
import { refreshKeeping } from "./keeping/status.js";
import { startPython } from "./python.js";

/** @import { Copy } from "./device.js" */
/** @import { Ask } from "./python.js" */

/** @type {Promise<Ask> | undefined} */
let started;

/** The first call starts Python, and so does the next if that failed. @type {Ask} */
export async function ask(name, request) {
  started ??= start().catch((error) => {
    started = undefined;
    throw error;
  });
  return (await started)(name, request);
}

async function start() {
  // Or an export's first visit would fetch each file twice.
  if (wantsKeeping() && !notes().isKept) await refreshKeeping();
  const { copy, page } = COPY ? { copy: COPY, page: location.href } : await keptCopy();
  const absolute = (/** @type {string} */ address) => new URL(address, page).href;
  const files = Object.entries(copy.runtime ?? {}).map(([name, url]) => [name, absolute(url)]);
  const urls = { worker: absolute(copy.worker), runtime: Object.fromEntries(files) };
  return startPython(urls, { preloadsHank: false });
}

/** The kept table page says where Python's files are. @returns {Promise<{ copy: Copy, page: string }>} */
async function keptCopy() {
  const page = (await keptRelease())?.home;
  const kept = page && (await caches.match(page, { ignoreVary: true }));
  if (!kept) throw new Error("No release is kept.");
  const table = new DOMParser().parseFromString(await kept.text(), "text/html");
  return { copy: JSON.parse(String(table.querySelector("script#device")?.textContent)), page };
}
