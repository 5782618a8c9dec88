/** Running what the player asked for, and showing why if the server refuses. */

import { ApiError } from "../../net/api.js";
import { state, update } from "./state.js";

let isRunning = false;
/** @type {string | null} the last error, if it was only that the server could not be reached */
let outageText = null;

/** Show the server's refusal; anything else is a bug. @param {unknown} error */
export function showError(error) {
  if (!(error instanceof ApiError)) throw error;
  outageText = error.isTransient ? error.message : null;
  update({ errorText: error.message });
}

/** Call when the server is back, as that error is then no longer true. */
export function clearOutageError() {
  if (outageText && state.errorText === outageText) update({ errorText: null });
}

export const isActionRunning = () => isRunning;

/** One at a time, so that a double tap opens one table. @param {() => unknown} action */
export async function runAction(action) {
  if (isRunning) return;
  isRunning = true;
  update({ errorText: null });
  try {
    await action();
  } catch (error) {
    showError(error);
  } finally {
    isRunning = false;
  }
}
