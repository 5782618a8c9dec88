/** This feature's part of the service worker. It shows and closes notifications. */

/** @typedef {{ title: string, text: string, language: string, path: string, silent?: true }} Notice */

const TABLE_PAGE = /^\/(t\/|continue\/|$)/;
const MOST_ASKED_ABOUT = 20;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("push", (event) => {
  if (event.data) event.waitUntil(receive(event.data.json()));
});

// From a page, whenever the player's games have changed. `seen` is the table that they are at.
worker.addEventListener("message", (event) => event.waitUntil(closeStale(event.data)));

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(goTo(event.notification.data));
});

worker.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(subscribeAgain()));

/**
 * Browsers end the subscription of a site whose pushes show nothing. So none is sent just to close
 * a notification, and this one stays even if it is stale.
 * @param {Notice} notice
 */
async function receive({ title, text, language, path, silent }) {
  // It takes the place of the table's last one. Safari doesn't do that by the tag alone.
  for (const earlier of await shown()) if (earlier.data === path) earlier.close();
  const options = {
    body: text,
    lang: language,
    icon: "/static/icons/icon-192.png",
    data: path,
    tag: path,
    renotify: !silent,
    silent,
  };
  await worker.registration.showNotification(title, options);
  await closeStale({ except: tableAt(path) });
}

const shown = () => worker.registration.getNotifications().catch(() => []);

/** @param {string} path */
const isTable = (path) => path.startsWith("/t/");

/** @param {string} path */
const tableAt = (path) => path.slice("/t/".length);

/** @param {{ seen?: string | null, except?: string }} tables */
async function closeStale({ seen, except }) {
  const notifications = (await shown()).filter(
    ({ data }) => isTable(data) && tableAt(data) !== except,
  );
  const ids = notifications.map(({ data }) => tableAt(data));
  const stale = [seen];
  while (ids.length) stale.push(...(await staleAmong(ids.splice(0, MOST_ASKED_ABOUT))));
  for (const each of notifications) if (stale.includes(tableAt(each.data))) each.close();
}

/**
 * All of them once the player has signed out, and none while the server can't say.
 * @param {string[]} ids
 * @returns {Promise<string[]>}
 */
async function staleAmong(ids) {
  const query = new URLSearchParams(ids.map((id) => ["table", id]));
  const answer = await fetch(`/api/me/push/stale?${query}`).catch(() => null);
  if (answer?.status === 401) return ids;
  return answer?.ok ? (await answer.json()).tables : [];
}

/**
 * A table opens in a tab that has the table page, if there is one. A client's `url` is only where it was loaded,
 * and that page goes from game to game without loading, so it is always navigated.
 * @param {string} path
 */
async function goTo(path) {
  const pages = await worker.clients.matchAll({ type: "window" }); // the last focused is first
  const tables = pages.filter(({ url }) => TABLE_PAGE.test(new URL(url).pathname));
  const page = tables.find(({ url }) => new URL(url).pathname === path) ?? tables[0];
  if (!page || !isTable(path)) return worker.clients.openWindow(path);
  await page.focus();
  return page.navigate(path);
}

/** The browser has ended the subscription. Only a session that wants one is given another. */
async function subscribeAgain() {
  const { key, wanted } = await (await fetch("/api/me/push")).json();
  if (!wanted) return;
  const options = { userVisibleOnly: true, applicationServerKey: key };
  await fetch("/api/me/push", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(await worker.registration.pushManager.subscribe(options)),
  });
}
