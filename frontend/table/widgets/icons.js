/** Line icons, on a grid of 24. */

import { html } from "../../lib/html.js";

const PATHS = {
  becomes: "M4 12h15m-6-6 6 6-6 6",
  close: "M6 6l12 12M18 6 6 18",
  open: "M6 9.5l6 6 6-6",
  settings: "M3 7h10m6 0h2M3 17h2m6 0h10M16 4a3 3 0 1 0 .01 0M8 14a3 3 0 1 0 .01 0",
  eye: "M2 12q10-13 20 0q-10 13-20 0M12 9.5a2.5 2.5 0 1 0 .01 0",
  undo: "M8 4 3 9l5 5M3 9h11a6 6 0 0 1 0 12h-4",
  cards: "M9 7l-6 2 4 12 5-1.7M10.5 3.5l10 1.7-2.4 14-10-1.7z",
};

/** @param {keyof typeof PATHS} name */
export const icon = (name) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
