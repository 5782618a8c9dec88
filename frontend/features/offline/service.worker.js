/**
 * This feature's part of the service worker. It only reads what keeping/caches.js has stored: the
 * site comes first, and the kept release stands in for it when it doesn't answer.
 */

/** @typedef {{ cache: string, root: string, home: string }} Marker */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// With a weak signal, a browser would wait a minute before it gave up.
const PATIENCE_MS = 4000;
// One way to the table takes several pages, and only the first need wait.
const FAILURE_STANDS_MS = 1500;
// These addresses change with their content, so a kept copy is never out of date.
const UNCHANGING = /\/(static|runtime)\//;
const GAME = /^(t\/.*)?$/;

let failedAt = -Infinity;

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { scope } = worker.registration;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, "");
  if (path.startsWith("api/")) return;
  if (request.mode === "navigate") event.respondWith(page(request, path));
  else if (UNCHANGING.test(`/${path}`)) event.respondWith(file(request));
});

/** @param {Request} request */
async function file(request) {
  const kept = await caches.match(request.url, { ignoreVary: true }).catch(() => null);
  return kept ?? fetch(request);
}

/** @returns {Promise<Marker | undefined>} */
const keptRelease = () =>
  caches.match("kept.json").then(
    (marker) => marker?.json(),
    () => undefined,
  );

/** @type {(request: Request, path: string) => Promise<Response>} */
async function page(request, path) {
  const kept = await keptRelease();
  if (!kept) return fetch(request);
  const isOfCopy = request.url.startsWith(kept.root);
  const hasJustFailed = performance.now() - failedAt < FAILURE_STANDS_MS;
  if (!(isOfCopy && hasJustFailed)) {
    // Whoever leaves the device's table for the site would rather wait than be sent back.
    const mayGiveUp = isOfCopy || (GAME.test(path) && !request.referrer.startsWith(kept.root));
    const answer = await answerTo(request, mayGiveUp);
    if (answer) return answer;
    failedAt = performance.now();
  }
  if (!isOfCopy) return Response.redirect(`${kept.root}?${queryFor(request, path)}`);
  const options = { cacheName: kept.cache, ignoreSearch: true, ignoreVary: true };
  const address = request.url.replace(/index\.html(?=$|[?#])/, "");
  const copy = await caches.match(address, options);
  if (copy) return copy;
  return (await caches.match(kept.home, options)) ? Response.redirect(kept.home) : fetch(request);
}

/**
 * Null if the site is out of reach. A proxy says so with a status of 502 or more.
 * @type {(request: Request, mayGiveUp: boolean) => Promise<Response | null>}
 */
function answerTo(request, mayGiveUp) {
  return new Promise((resolve) => {
    if (mayGiveUp) setTimeout(resolve, PATIENCE_MS, null);
    fetch(request).then(
      (response) => resolve(response.status < 502 ? response : null),
      () => resolve(null),
    );
  });
}

/** It tells the copy which page was wanted. @type {(request: Request, path: string) => URLSearchParams} */
function queryFor({ url }, path) {
  const query = new URL(url).searchParams;
  if (path) query.set("page", `${path}/`);
  if (path) query.set("from", path);
  return query;
}
