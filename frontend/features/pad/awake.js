/** Keeping the screen on. A browser lets go of the lock whenever the page is hidden. */

/** @type {Promise<WakeLockSentinel | undefined>} */
let lock = Promise.resolve(undefined);

/* eslint-disable floor/no-newer-api -- a lock is asked for only where there are any */

/** It does nothing while the lock is held. Where it is absent or refused, the screen just dims. */
export function keepAwake() {
  lock = lock.then((held) => {
    if (document.hidden || held?.released === false) return held;
    return navigator.wakeLock?.request("screen").catch(() => undefined);
  });
}
