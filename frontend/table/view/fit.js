/** Sizes that depend on what has been rendered. */

import { shape } from "./shape.js";

// Of the reader's own text size.
const SMALLEST = 0.7;

/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/** Call after rendering. */
export function fitToRoom() {
  for (const box of all(".status, .bubble, .table .feed-notice")) fitText(box);
  // In place of container units, which Safari 15 lacks.
  for (const box of all(".shown")) {
    const { clientWidth, clientHeight, firstElementChild: caption } = box;
    box.style.setProperty("--room-across", `${clientWidth}px`);
    box.style.setProperty("--room-down", `${clientHeight - (caption?.clientHeight ?? 0)}px`);
  }
}

/**
 * A sentence sits in a box of a fixed size, so that no card moves when it changes. A long one
 * shrinks. Only if it can shrink no further does the box grow.
 * @param {HTMLElement} box
 */
function fitText(box) {
  const text = /** @type {HTMLElement} */ (box.firstElementChild);
  const frame = box.closest(".opponent") ?? box;
  frame.removeAttribute("data-grown");
  text.style.fontSize = "";
  const { paddingTop, paddingBottom } = getComputedStyle(box);
  const padding = parseFloat(paddingTop) + parseFloat(paddingBottom);
  const overflows = () =>
    Math.max(text.offsetHeight + padding, box.scrollHeight) > box.clientHeight + 1;
  let size = parseFloat(getComputedStyle(text).fontSize);
  while (overflows() && size > shape.textSize * SMALLEST) {
    text.style.fontSize = `${(size -= 0.5)}px`;
  }
  frame.toggleAttribute("data-grown", overflows());
}
