/** Where large text makes the table scroll, new words are brought into view. */

import { element } from "../../lib/html.js";
import { state } from "../model/state.js";
import { shape } from "./shape.js";

let shown = { scene: "", advice: "", errorAt: 0 };

/** @type {(selector: string, block?: ScrollLogicalPosition) => void} */
const reveal = (selector, block = "nearest") => element(selector)?.scrollIntoView({ block });

/**
 * Call after rendering.
 * @param {string} scene its name
 * @param {string} advice the words of a hint or a lesson, if there are any
 */
export function revealNewWords(scene, advice) {
  const before = shown;
  shown = { scene, advice, errorAt: state.errorAt };
  if (!shape.isCramped || state.dialog) return;
  if (advice && advice !== before.advice) {
    // "Go on" stays at the foot of the screen. A lifted card stays put, for its second tap.
    if (!state.lifted) reveal(".table > .actions", "end");
    reveal(".bubble");
  } else if (state.errorAt !== before.errorAt) {
    reveal(".status");
  } else if (scene !== before.scene) {
    // If it is taller than the screen, its heading comes first.
    reveal(".sum, .tally");
    reveal(":is(.sum, .tally) h2");
  }
}
