/** The start of the service worker, /sw.js. Each feature's service.worker.js follows it. */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", () => worker.skipWaiting());
// It can answer for, and navigate, only the pages that it has claimed.
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
