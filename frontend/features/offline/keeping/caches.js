/**
 * Keeping a release in the browser's caches, for the service worker to read. Each release has a
 * cache of its own, which counts only once the marker is in it.
 */

import { _ } from "../../../lib/i18n.js";
import { ApiError } from "../../../net/api.js";
import { HAS_SITE, ROOT } from "../device.js";
import { download, incomplete } from "./release.js";

/** @import { File, Release } from "./release.js" */

/**
 * A later release's service worker reads it too.
 * @typedef {object} Marker
 * @property {string} cache its name
 * @property {boolean} isWhole otherwise it has one language's pages, and can't play
 * @property {string} root
 * @property {string} home the table's page, in a language that it has
 */

const SCOPE = HAS_SITE ? new URL("/", ROOT) : ROOT;
const MARKER = new URL("kept.json", SCOPE);
// One host may have several exports, and each must leave the others' caches alone.
const PREFIX = `ginrummy ${SCOPE.pathname} `;

/** @returns {Promise<Marker | undefined>} */
export const keptRelease = async () => (await caches.match(MARKER))?.json();

/** @param {string[]} addresses */
export const areKept = async (addresses) =>
  (await Promise.all(addresses.map((address) => caches.match(address)))).every(Boolean);

/**
 * The release that was kept before stays in use until all of this one has arrived.
 * @param {Release} release
 * @param {{ language: string, isWhole: boolean }} part
 * @param {{ signal: AbortSignal, onProgress(share: number): void }} options
 */
export async function keepRelease({ stamp, files }, { language, isWhole }, options) {
  const name = PREFIX + (isWhole ? stamp : `${stamp} ${language}`);
  const isForGuide = (/** @type {File} */ file) =>
    !file.runtime && (file.language ?? language) === language;
  await startWorker();
  await inOneTab(async () => {
    if ((await keptRelease())?.cache === name) return;
    const cache = await caches.open(name);
    const missing = await copyUnchanged(isWhole ? files : files.filter(isForGuide), cache);
    await download(missing, { ...options, cache: "no-cache" }, async (file, response) => {
      if (!(await belongsTo(stamp, file, response.clone()))) throw incomplete();
      await cache.put(file.address, response);
    });
    const home = new URL(`${language}/`, ROOT).href;
    /** @type {Marker} */
    const marker = { cache: name, isWhole, root: ROOT.href, home };
    await cache.put(MARKER, new Response(JSON.stringify(marker)));
    await removeCaches({ except: name });
  });
}

export const removeReleases = () => inOneTab(() => removeCaches({}));

/** Only a page's address stays the same when its content changes. @param {File} file */
const isPage = ({ address }) => address.pathname.endsWith("/");

/**
 * A host may be half way through an upload. Pages have no hash, since some hosts add to them.
 * @type {(stamp: string, file: File, response: Response) => Promise<boolean>}
 */
async function belongsTo(stamp, file, response) {
  if (isPage(file)) return (await response.text()).includes(stamp);
  if (!file.integrity) return true;
  // eslint-disable-next-line no-restricted-properties -- only a secure page has caches
  const digest = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  return file.integrity === `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

/**
 * From the last release, or from a download that was cut short.
 * @type {(files: File[], cache: Cache) => Promise<File[]>} those that are still missing
 */
async function copyUnchanged(files, cache) {
  const missing = [];
  for (const file of files) {
    if (await cache.match(file.address)) continue;
    const copy = !isPage(file) && (await caches.match(file.address));
    if (copy) await cache.put(file.address, copy);
    else missing.push(file);
  }
  return missing;
}

/** @param {{ except?: string }} kept */
async function removeCaches({ except }) {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== except) await caches.delete(name);
  }
}

/** @type {(work: () => Promise<void>) => Promise<void>} */
const inOneTab = async (work) => await navigator.locks.request(PREFIX, work);

async function startWorker() {
  await navigator.serviceWorker.register(new URL("sw.js", SCOPE)).catch((error) => {
    // A TypeError is the network's. Anything else is the browser's own refusal.
    if (error instanceof TypeError) throw incomplete();
    throw new ApiError(409, "no-storage", _("This browser won’t let the site keep anything here."));
  });
  await navigator.serviceWorker.ready;
}
