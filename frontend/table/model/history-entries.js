/** The table page's entries in the browser's history. Each knows its index, as the browser won't say. */

/** @typedef {{ id?: string, draft?: object }} SavedDialog */

/**
 * @typedef {object} Entry
 * @property {number} index 0 where this page was loaded
 * @property {SavedDialog[]} dialogs those open, the lowest first
 * @property {boolean} isExposed Back may leave the site from here: this is the page's first entry,
 *   or was added without a gesture, which makes browsers skip the one below
 */

const TRAVERSAL_TIMEOUT_MS = 2000;
const GESTURE_MS = 1000;

/** @type {Entry} */
let entry = { index: 0, dialogs: [], isExposed: true, ...history.state };
// At once: an entry that is left with no state reads as a new one on the way back.
history.replaceState(entry, "");
/** @type {((hasMoved: boolean) => void) | null} */
let endOwnTraversal = null;
let lastGestureAt = -Infinity;

for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => (lastGestureAt = performance.now()), { capture: true });
}

/** Whether the player has just pressed something. Older browsers don't say. */
export const hasGesture = () =>
  // eslint-disable-next-line floor/no-newer-api -- it may be absent
  navigator.userActivation?.isActive ?? performance.now() - lastGestureAt < GESTURE_MS;

/** `screen` is the index of the entry that its dialogs were opened from. */
export const currentEntry = () => ({ ...entry, screen: entry.index - entry.dialogs.length });

/**
 * @param {"push" | "replace"} how
 * @param {{ address?: string, dialogs?: SavedDialog[] }} changes
 */
export function writeEntry(how, { address, dialogs = entry.dialogs }) {
  const written = structuredClone({ ...entry, dialogs });
  if (how === "push") {
    entry = { ...written, index: entry.index + 1, isExposed: !hasGesture() };
    history.pushState(entry, "", address);
  } else if (address || JSON.stringify(written) !== JSON.stringify(history.state)) {
    entry = written;
    history.replaceState(entry, "", address);
  }
}

/** Resolves to false if the browser didn't go. @type {(steps: number) => Promise<boolean>} */
export function traverse(steps) {
  return new Promise((resolve) => {
    const timer = setTimeout(() => endOwnTraversal?.(false), TRAVERSAL_TIMEOUT_MS);
    endOwnTraversal = (hasMoved) => {
      clearTimeout(timer);
      endOwnTraversal = null;
      resolve(hasMoved);
    };
    history.go(steps);
  });
}

/** @param {() => void} listener called when the player, not `traverse`, has changed the entry */
export function onTraversal(listener) {
  const readEntry = () =>
    // An entry with no state is a new one, made by editing the address's fragment.
    (entry = history.state ?? { index: entry.index + 1, dialogs: [], isExposed: true });
  addEventListener("pageshow", ({ persisted }) => persisted && readEntry(), { capture: true });
  addEventListener("popstate", () => {
    readEntry();
    if (endOwnTraversal) endOwnTraversal(true);
    else listener();
  });
}
