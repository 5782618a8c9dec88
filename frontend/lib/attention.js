/** Whether anybody is at this page. One that is merely on screen may have been left there. */

const RECENT_MS = 60_000;
// A screen reader may send nothing but clicks.
const INPUTS = ["pointerdown", "keydown", "wheel", "click"];

// Following a link from another of the site's pages took input too.
let lastInputAt = document.referrer.startsWith(`${location.origin}/`) ? 0 : -Infinity;
/** @type {Set<() => void>} */
const awaitingInput = new Set();

/** It fires "return" at the first input after a while. */
export const attention = new EventTarget();

export const isAttended = () => !document.hidden && performance.now() - lastInputAt < RECENT_MS;

/** @param {() => void} callback called once, when the player has surely seen what is shown now */
export function afterNextInput(callback) {
  awaitingInput.add(callback);
}

function noteInput() {
  const wasAttended = isAttended();
  lastInputAt = performance.now();
  if (!wasAttended) attention.dispatchEvent(new Event("return"));
  for (const callback of awaitingInput) callback();
  awaitingInput.clear();
}

/** @type {string | null} */
let pointerAt = null;

/**
 * Chromium reports a move for a mouse that only rests on a page that has loaded or changed.
 * @param {PointerEvent} event
 */
function notePointer({ screenX, screenY }) {
  const before = pointerAt;
  pointerAt = `${screenX} ${screenY}`;
  if (before !== null && before !== pointerAt) noteInput();
}

const OPTIONS = { capture: true, passive: true };
for (const input of INPUTS) addEventListener(input, noteInput, OPTIONS);
addEventListener("pointermove", notePointer, OPTIONS);
