/**
 * How much room there is, counted in lines of the reader's text. A media query can't tell: it knows
 * the default text size, but not a minimum size or wider spacing.
 */

import { elements } from "../../lib/html.js";
import { update } from "../model/state.js";

const portrait = matchMedia("(orientation: portrait)");
const viewport = Object.assign(document.createElement("div"), { className: "ruler" });
const line = viewport.appendChild(document.createElement("div"));

/** As of the last `measureShape`. */
export const shape = { isPortrait: false, isRoomy: false, isCramped: false, textSize: 0 };

document.body.append(viewport);
measureShape();
new ResizeObserver(() => line.offsetHeight !== shape.textSize && update()).observe(line);
// Safari fires `resize` before this query changes, so that event alone is not enough.
portrait.addEventListener("change", () => update());

/** Call before rendering. styles/roomy.css and styles/reflow.css follow the classes that it sets. */
export function measureShape() {
  const textSize = line.offsetHeight;
  // Not `innerWidth` and `innerHeight`, which Safari changes with a pinch.
  const { width, height } = viewport.getBoundingClientRect();
  const [across, down] = [width / textSize, height / textSize];
  const isPortrait = portrait.matches;
  const isRoomy = isPortrait ? across >= 45 && down >= 56 : across >= 62 && down >= 36;
  const isCramped = across < 19.5 || down < (isPortrait ? 28 : 17);
  Object.assign(shape, { isPortrait, isRoomy, isCramped, textSize });
  document.documentElement.classList.toggle("roomy", isRoomy);
  document.documentElement.classList.toggle("reflow", isCramped);
}

// Of the reader's own text size.
const SMALLEST = 0.7;

/** Call after rendering: these sizes depend on what has been rendered. */
export function fitToRoom() {
  for (const box of elements(".status, .bubble, .table .feed-notice")) fitText(box);
  // In place of container units, which Safari 15 lacks.
  for (const box of elements(".shown")) {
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
  const frame = box.closest(".opponent, .feed-notices") ?? box;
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
