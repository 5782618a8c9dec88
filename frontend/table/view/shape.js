/**
 * How much room there is, counted in lines of the reader's text. A media query can't tell: it knows
 * the default text size, but not a minimum size or wider spacing.
 */

import { update } from "../model/state.js";

const portrait = matchMedia("(orientation: portrait)");
const viewport = Object.assign(document.createElement("div"), { className: "ruler" });
const line = viewport.appendChild(document.createElement("div"));

/** As of the last `measureShape`. */
export const shape = { isPortrait: false, isRoomy: false, textSize: 0 };

document.body.append(viewport);
measureShape();
new ResizeObserver(() => line.offsetHeight !== shape.textSize && update()).observe(line);
// Safari fires `resize` before this query changes, so that event alone is not enough.
portrait.addEventListener("change", () => update());

/** Call before rendering. css/roomy.css and css/reflow.css follow the classes that it sets. */
export function measureShape() {
  const textSize = line.offsetHeight;
  // Not `innerWidth` and `innerHeight`, which Safari changes with a pinch.
  const { width, height } = viewport.getBoundingClientRect();
  const [across, down] = [width / textSize, height / textSize];
  const isPortrait = portrait.matches;
  const isRoomy = isPortrait ? across >= 45 && down >= 56 : across >= 62 && down >= 36;
  const isCramped = across < 19.5 || down < (isPortrait ? 28 : 17);
  Object.assign(shape, { isPortrait, isRoomy, textSize });
  document.documentElement.classList.toggle("roomy", isRoomy);
  document.documentElement.classList.toggle("reflow", isCramped);
}
