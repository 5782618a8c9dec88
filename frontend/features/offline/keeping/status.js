/** Whether this device keeps the game, and turning that on and off. */

import { _, LANGUAGE } from "../../../lib/i18n.js";
import { onStoredElsewhere } from "../../../lib/storage.js";
import { ApiError } from "../../../net/api.js";
import { note, notes, wantsKeeping } from "../device.js";
import { oneAtATime } from "../one-at-a-time.js";
import { canRunPython } from "../python.js";
import { storageError } from "../store.js";
import { keepRelease, keptRelease, removeReleases } from "./caches.js";
import { readRelease, sizeOf } from "./release.js";

export const HAS_CACHES = "serviceWorker" in navigator && "caches" in window;

export const keeping = {
  /** Why it can't work here, whatever the player chooses. */
  obstacle: browsersObstacle(),
  /** Whether the last try found the site out of reach. */
  isCutOff: false,
  /** Why the last try failed. */
  problem: "",
  /** @type {number | null} of the whole release, once the site has said */
  bytes: null,
  /** @type {number | null} how much has arrived, while a download is under way */
  share: null,
};

/** @type {Set<() => void>} */
export const keepingListeners = new Set();
let download = new AbortController();

/** @param {Partial<typeof keeping>} changes */
function change(changes) {
  Object.assign(keeping, changes);
  for (const listener of keepingListeners) listener();
}

function browsersObstacle() {
  if (!isSecureContext) return _("This needs a secure address, which begins with https.");
  if (!canRunPython()) return tooOld();
  return HAS_CACHES ? "" : _("This browser won’t let the site keep anything here.");
}

export function tooOld() {
  return _(
    "This browser is too old for this. It needs Safari 16.4, Firefox 115, Chrome 112 or later.",
  );
}

/** Make the caches agree with the player's choice and the site's release. It never rejects. */
export const refreshKeeping = oneAtATime(async () => {
  if (!HAS_CACHES) return;
  const { signal } = (download = new AbortController());
  try {
    if (notes().keep === false) await removeReleases();
    await noteWhatIsKept();
    await fetchRelease(signal);
    await noteWhatIsKept();
    change({ share: null });
  } catch (cause) {
    await giveUp(cause instanceof ApiError ? cause : storageError(cause), signal);
  }
});

async function noteWhatIsKept() {
  const isKept = Boolean((await keptRelease())?.isWhole);
  if (isKept !== Boolean(notes().isKept)) note({ isKept });
  change({});
}

/** @param {AbortSignal} signal */
async function fetchRelease(signal) {
  const release = await readRelease();
  const hasRuntime = release.files.some((file) => file.runtime);
  const obstacle =
    browsersObstacle() || (hasRuntime ? "" : _("Whoever runs this site hasn’t set this up yet."));
  change({ obstacle, isCutOff: false, bytes: sizeOf(release.files) });
  // Where Hank can't be kept, the guide and a word on the site are still better than an error.
  const isWanted = obstacle ? !notes().isKept && notes().keep !== false : wantsKeeping();
  if (!isWanted) return;
  change({ problem: "" });
  const onProgress = (/** @type {number} */ share) => change({ share });
  await keepRelease(release, { language: LANGUAGE, isWhole: !obstacle }, { signal, onProgress });
}

/** The network may do better next time. A full device gets its room back. @type {(error: ApiError, signal: AbortSignal) => Promise<void>} */
async function giveUp({ isTransient, message }, signal) {
  const isAwaited = wantsKeeping() && !notes().isKept && !signal.aborted;
  if (isAwaited && !isTransient) {
    note({ keep: false });
    await removeReleases().catch(() => {});
  }
  change({
    share: null,
    isCutOff: isTransient && !signal.aborted,
    ...(isAwaited && { problem: message }),
  });
}

/** @param {boolean} keep */
export function chooseKeeping(keep) {
  note({ keep });
  if (!keep) download.abort();
  // Or the browser may clear it when room runs short. Firefox asks, so this needs a tap.
  else navigator.storage?.persist?.();
  change({ problem: "" });
  return refreshKeeping();
}

onStoredElsewhere("device.offline", () => {
  if (notes().keep === false) download.abort();
  change({});
});
