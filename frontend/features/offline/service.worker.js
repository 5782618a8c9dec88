/**
 * This feature's part of the service worker. It only reads what keeping/caches.js has stored: the
 * site comes first, and the kept release stands in for it when it doesn't answer.
 */

/** @typedef {{ cache: string, isWhole: boolean, root: string, home: string }} Marker */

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
  const standIn = kept && (await standInFor(request, path, kept));
  if (!standIn) return fetch(request);
  const isOfCopy = request.url.startsWith(kept.root);
  if (isOfCopy && performance.now() - failedAt < FAILURE_STANDS_MS) return standIn;
  // Whoever leaves the device's table for the site would rather wait than be sent back.
  const isFromCopy = request.referrer.startsWith(kept.root);
  const mayGiveUp = isOfCopy || (!isFromCopy && (await isInCopy(path, kept)));
  const answer = await answerTo(request, mayGiveUp);
  if (!answer) failedAt = performance.now();
  return answer ?? standIn;
}

/** @type {(path: string, kept: Marker) => Promise<boolean>} */
const isInCopy = async (path, { cache, home }) =>
  GAME.test(path) ||
  Boolean(await caches.match(`${home}${path}/`, { cacheName: cache, ignoreVary: true }));

/**
 * There is none for a page that only shares an export's folder.
 * @type {(request: Request, path: string, kept: Marker) => Promise<Response | undefined>}
 */
async function standInFor(request, path, { cache, isWhole, root, home }) {
  if (!request.url.startsWith(root)) return Response.redirect(`${root}?${queryFor(request, path)}`);
  const options = { cacheName: cache, ignoreSearch: true, ignoreVary: true };
  const copy = await caches.match(request.url.replace(/index\.html(?=$|[?#])/, ""), options);
  return copy ?? (isWhole || request.url.startsWith(home) ? undefined : Response.redirect(home));
}

/**
 * Null if the site is out of reach.
 * @type {(request: Request, mayGiveUp: boolean) => Promise<Response | null>}
 */
function answerTo(request, mayGiveUp) {
  return new Promise((resolve) => {
    if (mayGiveUp) setTimeout(resolve, PATIENCE_MS, null);
    fetch(request).then(
      (response) => resolve(isFromProxy(response) ? null : response),
      () => resolve(null),
    );
  });
}

/** Its word that the site is down. A 503 in JSON is the site's own, as from /healthz. @param {Response} response */
const isFromProxy = ({ status, headers }) =>
  status >= 502 && !headers.get("content-type")?.includes("json");

/** It tells the copy which page was wanted. @type {(request: Request, path: string) => URLSearchParams} */
function queryFor({ url }, path) {
  const query = new URL(url).searchParams;
  if (path) query.set("page", `${path}/`);
  if (path) query.set("from", path);
  return query;
}
