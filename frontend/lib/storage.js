/**
 * This browser's local storage, each entry as `{version, value}` under `ginrummy.NAME`.
 * Where storage is blocked or full, entries last as long as the page.
 */

const VERSION = 1;
const PREFIX = "ginrummy.";

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * @param {string} name
 * @returns {any} undefined if there is no such entry, or none that this release can read
 */
export function readStored(name) {
  if (unsaved.has(name)) return unsaved.get(name);
  try {
    return valueIn(localStorage.getItem(PREFIX + name));
  } catch {
    return undefined;
  }
}

/** @type {(name: string, value: unknown) => void} */
export function writeStored(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify({ version: VERSION, value }));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}

/** Whether the entry will go with the page. @param {string} name */
export const isUnsaved = (name) => unsaved.has(name);

/** @param {string} name */
export function removeStored(name) {
  unsaved.delete(name);
  try {
    localStorage.removeItem(PREFIX + name);
  } catch {
    // Blocked storage holds nothing.
  }
}

/**
 * Remove every entry but one, and but those named `device.NAME`, which are no player's.
 * @param {{ except: string }} kept
 */
export function clearStored({ except }) {
  const goes = (/** @type {string} */ name) => name !== except && !name.startsWith("device.");
  for (const name of unsaved.keys()) if (goes(name)) unsaved.delete(name);
  try {
    for (const storage of [localStorage, sessionStorage]) {
      const ours = Object.keys(storage).filter((key) => key.startsWith(PREFIX));
      for (const key of ours) if (goes(key.slice(PREFIX.length))) storage.removeItem(key);
    }
  } catch {
    // Blocked storage holds nothing.
  }
}

/**
 * @param {string} name
 * @param {(value: any) => void} listener called when another tab changes the entry
 */
export function onStoredElsewhere(name, listener) {
  addEventListener("storage", ({ key, newValue }) => {
    if (key === PREFIX + name) listener(valueIn(newValue));
  });
}

/** @param {string | null} text */
function valueIn(text) {
  const entry = JSON.parse(text ?? "{}");
  return entry.version === VERSION ? entry.value : undefined;
}
