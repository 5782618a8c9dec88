/** The button that asks for notifications. Its code is fetched once a player has to wait. */

import { nothing } from "../../vendor/lit-html.js";
import { update } from "../model/state.js";

/** @type {((label: string) => unknown) | null} */
let control = null;
let isRequested = false;

/** @param {string} label */
export function tellMeButton(label) {
  if (!isRequested) load();
  return control?.(label) ?? nothing;
}

async function load() {
  isRequested = true;
  // Without it the page is still whole, and Settings has the same switch.
  control = (await import("../../features/push/control.js").catch(() => null))?.tellMe ?? null;
  update();
}
