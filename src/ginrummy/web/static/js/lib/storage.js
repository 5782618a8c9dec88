/**
 * This browser's local storage, each entry as `{version, value}` under `ginrummy.NAME`.
 * Where storage is blocked or full, entries last as long as the page.
 */

const VERSION = 1;

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * @param {string} name
 * @returns {any} undefined if there is no such entry, or none that this release can read
 */
export function readStored(name) {
  if (unsaved.has(name)) return unsaved.get(name);
  try {
    const entry = JSON.parse(localStorage.getItem(`ginrummy.${name}`) ?? "{}");
    return entry.version === VERSION ? entry.value : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function writeStored(name, value) {
  try {
    localStorage.setItem(`ginrummy.${name}`, JSON.stringify({ version: VERSION, value }));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}
