/** The table page's place in the browser's history. */

/** @type {(address: URL) => Promise<void>} */
let router = async () => {};

/** @param {typeof router} route shows whatever an address stands for */
export function setRouter(route) {
  router = route;
}

/** The page now shows what this path stands for. @param {string} path */
export function showAddress(path) {
  if (location.pathname !== path) history.replaceState(null, "", path);
}

/** Go to an address of the table page, such as `/t/ID`, without loading it. @param {string} path */
export const navigate = (path) => router(new URL(path, location.href));
