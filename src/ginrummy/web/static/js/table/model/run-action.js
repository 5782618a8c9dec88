/** Running what the player asked for, and showing why if the server refuses. */

import { ApiError } from "../../net/api.js";
import { update } from "./state.js";

let isRunning = false;

/** Show the server's refusal; anything else is a bug. @param {unknown} error */
export function showError(error) {
  if (!(error instanceof ApiError)) throw error;
  update({ errorText: error.message });
}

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
