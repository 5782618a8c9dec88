/**
 * Keeps the browser's history in step with the table page: an entry for each screen, and one above
 * it for each open dialog. The state is the truth, and `syncHistory` makes the history match it.
 */

import { currentEntry, hasGesture, onTraversal, traverse, writeEntry } from "./history-entries.js";
import { state, update } from "./state.js";

/** @import { SavedDialog } from "./history-entries.js" */
/** @import { Panel } from "./state.js" */

/**
 * @typedef {object} Router
 * @property {() => Promise<void>} show shows whatever the page's address stands for
 * @property {(dialog: SavedDialog) => unknown} reopen opens the dialog again, if that makes sense
 * @property {(leave: () => void) => unknown} confirmLeaving asks in a dialog
 */

/** @type {Router} */
let router;
/** The screen that is shown: its entry's index, and its path. */
let shown = { index: 0, path: "" };
/** @type {string | null} a new screen's, until it has an entry */
let nextAddress = null;
/** @type {Promise<void> | null} */
let routing = null;
let mustRouteAgain = false;
/** @type {Promise<void> | null} */
let traversing = null;
/** @type {Panel | null} asked at the entry that Back has led to, so it has none of its own */
let question = null;
let mayLeave = false;
/** @type {HTMLDialogElement | null} */
let separateDialog = null;

/** Show the page's address, and follow Back and Forward from now on. @param {Router} routes */
export function startNavigation(routes) {
  router = routes;
  onTraversal(followTraversal);
  addEventListener("pageshow", ({ persisted }) => persisted && route());
  addEventListener("beforeunload", (event) => isUnguarded() && event.preventDefault());
  for (const gesture of ["click", "keydown"]) {
    addEventListener(gesture, () => (mayLeave = false), { capture: true });
    addEventListener(gesture, syncHistory);
  }
  route();
}

/** Show what the address stands for, afresh. */
export function route() {
  mustRouteAgain = true;
  return (routing ??= routeUntilCurrent());
}

/** The page now shows what this path stands for. @param {string} path */
export function showAddress(path) {
  if (path === shown.path) return;
  shown.path = path;
  if (!routing) nextAddress = path;
  else if (!mustRouteAgain) writeEntry("replace", { address: path });
  syncHistory();
}

/** Go to an address of the table page, such as `/t/ID`, without loading it. @param {string} path */
export async function navigate(path) {
  await routing;
  update({ dialog: null });
  if (path !== shown.path) nextAddress = path;
  await historySettled();
  await route();
}

/** Wait for this before loading another page, which a traversal under way would cancel. */
export async function historySettled() {
  syncHistory();
  while (traversing) await traversing;
}

/** The open dialog and those that it was opened from, the lowest first. @returns {Panel[]} */
export const openDialogs = (top = state.dialog) =>
  top ? [...openDialogs(top.parent ?? null), top] : [];

/** Let Back close an open dialog that is not in the state. @param {HTMLDialogElement} element */
export function closeOnBack(element) {
  separateDialog = element;
  element.addEventListener("close", syncHistory);
  syncHistory();
}

/** Called after each render. */
export function syncHistory() {
  if (routing || traversing || isAsking()) return;
  const { index, screen, dialogs } = currentEntry();
  /** @type {SavedDialog[]} */
  const wanted = openDialogs().map(({ id, draft }) => ({ id, draft }));
  if (separateDialog?.open) wanted.push({});
  // A new screen takes over the entry of the dialog that led to it.
  const kept = screen !== shown.index ? 0 : nextAddress ? 1 : wanted.length;
  if (screen !== shown.index || dialogs.length > kept) return goBy(shown.index + kept - index);
  if (nextAddress) {
    const isStep = !dialogs.length && location.pathname.startsWith("/t/");
    writeEntry(isStep ? "push" : "replace", { address: nextAddress, dialogs: [] });
    nextAddress = null;
  }
  // A second entry for the same game lets Back be answered here, with no warning on a reload.
  if (isUnguarded() && !currentEntry().dialogs.length && hasGesture()) writeEntry("push", {});
  shown.index = currentEntry().screen;
  const written = currentEntry().dialogs.length;
  for (let depth = written; depth <= wanted.length; depth++) {
    writeEntry(depth === written ? "replace" : "push", { dialogs: wanted.slice(0, depth) });
  }
}

const isAsking = () => question !== null && state.dialog === question;

const mustAskFirst = () =>
  !mayLeave &&
  state.latest?.status === "playing" &&
  state.latest.setup.move_seconds !== null &&
  !state.latest.setup.slow;

/** Whether Back could leave the site, and a timed game, without this page hearing of it. */
const isUnguarded = () => mustAskFirst() && (currentEntry().isExposed || isAsking());

/** @param {number} steps */
function goBy(steps) {
  traversing = traverse(steps).then((hasMoved) => {
    traversing = null;
    if (hasMoved) syncHistory();
  });
}

async function routeUntilCurrent() {
  try {
    while (mustRouteAgain) {
      mustRouteAgain = false;
      nextAddress = null;
      shown = { index: currentEntry().screen, path: location.pathname };
      await router.show();
      if (!mustRouteAgain) await reopenDialogs();
    }
  } finally {
    routing = null;
    mayLeave = false;
    syncHistory();
  }
}

async function reopenDialogs() {
  for (const [depth, dialog] of currentEntry().dialogs.entries()) {
    if (openDialogs().length === depth) await router.reopen(dialog);
  }
}

/** The player has gone Back or Forward. */
function followTraversal() {
  const { index, screen } = currentEntry();
  const isSamePath = location.pathname === shown.path;
  const direction = Math.sign(screen - shown.index);
  separateDialog?.close();
  if (routing) route();
  else if (!direction) showEntrysDialogs();
  else if (mustAskFirst() && !(isSamePath && direction > 0)) {
    router.confirmLeaving(() => {
      mayLeave = true;
      history.go(index - currentEntry().index);
    });
    question = state.dialog;
  } else if (isSamePath) {
    // Two entries for one game are one step.
    shown.index = screen;
    history.go(direction);
  } else route();
}

function showEntrysDialogs() {
  // Leaving a field is what saves it.
  /** @type {HTMLElement | null} */ (document.querySelector("dialog :focus"))?.blur();
  const stillOpen = isAsking() ? [] : openDialogs().slice(0, currentEntry().dialogs.length);
  update({ dialog: stillOpen.at(-1) ?? null, errorText: null });
  routing = reopenDialogs().finally(() => {
    routing = null;
    if (mustRouteAgain) route();
    else syncHistory();
  });
}
