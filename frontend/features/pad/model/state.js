/** What the page holds besides the stored pad, and telling the view of a change. */

import { element } from "../../../lib/html.js";

/** @import { Offered } from "../../../widgets/rule-fields.js" */

/**
 * @typedef {object} Dialog
 * @property {() => string} title
 * @property {() => unknown} body
 * @property {boolean} [addsHand] it can stay open while another tab changes the game
 * @property {boolean} [isAsking] it waits for the engine
 */

/** @type {Offered & { hasSite: boolean, isCopy: boolean }} */
export const SITE = JSON.parse(element("#offered").textContent);

export const state = {
  /** @type {Dialog | null} */
  dialog: null,
  /** Why the last step was not taken. It shows in the form, if there is one. */
  problem: "",
  /** Why the engine has not scored the pad, once a try has failed. */
  whyWaiting: "",
};

/** @type {Set<() => void>} */
export const listeners = new Set();

/** @param {Partial<typeof state>} [changes] */
export function update(changes) {
  Object.assign(state, changes);
  for (const listener of listeners) listener();
}

/** @param {Dialog} dialog */
export const openDialog = (dialog) => update({ dialog, problem: "" });

/** The open dialog says so until there is an answer. @type {<T>(answer: Promise<T>) => Promise<T>} */
export function asking(answer) {
  const dialog = /** @type {Dialog} */ (state.dialog);
  dialog.isAsking = true;
  update({ problem: "" });
  return answer.finally(() => {
    dialog.isAsking = false;
    update();
  });
}

export const closeDialog = () => update({ dialog: null, problem: "" });
