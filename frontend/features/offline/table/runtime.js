/** Getting Python's files, and starting it. */

import { _ } from "../../../lib/i18n.js";
import { ApiError } from "../../../net/api.js";
import { update } from "../../../table/model/state.js";
import { COPY, wantsKeeping } from "../device.js";
import { areKept } from "../keeping/caches.js";
import { download, readRelease } from "../keeping/release.js";
import { HAS_CACHES, keeping, keepingListeners, refreshKeeping } from "../keeping/status.js";
import { startPython } from "../python.js";

/** @import { Ask } from "../python.js" */

const absolute = (/** @type {string} */ address) => new URL(address, location.href).href;
const worker = absolute(COPY?.worker ?? "");
const files = Object.entries(COPY?.runtime ?? {}).map(([name, url]) => [name, absolute(url)]);

/** Changes whenever Python's answers could. */
export const RELEASE = Object.values(COPY?.runtime ?? {}).join();

/** @type {Promise<Ask> | undefined} */
let started;
/** @type {number | null} */
let share = null;

keepingListeners.add(update);

/** How much of the download has arrived, or null if none is under way. */
export const shareFetched = () => keeping.share ?? share;

/** The first call starts Python. @type {Ask} */
export async function ask(name, request) {
  try {
    const python = await (started ??= start());
    return await python(name, request);
  } catch (error) {
    if (error instanceof ApiError) throw error;
    console.warn(error);
    throw new ApiError(0, "no-answer", _("Hank couldn’t run on this device. Try again."));
  }
}

async function start() {
  if (!(await isKept())) {
    if (wantsKeeping()) await refreshKeeping();
    if (!(await isKept())) await fetchOnce();
  }
  return startPython({ worker, runtime: Object.fromEntries(files) });
}

const isKept = async () => HAS_CACHES && areKept(files.map(([, url]) => url)).catch(() => false);

/** Into the browser's ordinary cache, since the worker's own download would show no progress. */
async function fetchOnce() {
  const wanted = (await readRelease()).files.filter((file) => file.runtime);
  await download(wanted, {
    onProgress(arrived) {
      share = arrived < 1 ? arrived : null;
      update();
    },
  });
}
