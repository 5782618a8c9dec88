/** Signing in or out, and all that the device must do about it. */

import { followPlayer } from "../feed/store.js";
import { allAnswers } from "../lib/hooks.js";
import { errorText, post } from "../net/api.js";
import { forgetPlayer, openSession } from "../net/session.js";
import { resetSettings, sendSettings, syncSettings } from "../net/settings.js";
import { removeSessionNotice } from "./frame.page.js";

/**
 * @template {Api.Session} S
 * @param {Api.Player | null} current
 * @param {() => Promise<S>} request
 */
export async function startSession(current, request) {
  // Before the device knows its new player, who would then be given what the guest has left.
  async function leaveGuest() {
    const next = await request();
    const isAnother = current?.kind === "guest" && current.id !== next.player.id;
    if (isAnother && !next.belongings) await discardUnsent(current);
    return next;
  }
  const session = await replaceSession(current, () => openSession(leaveGuest));
  removeSessionNotice();
  followPlayer(session.player);
  // Not waited for: the settings can come later, but a recovery code must be shown at once.
  syncSettings().catch(errorText);
  return session;
}

/** @type {(current: Api.Player, path: "/logout" | "/me/delete", body: object) => Promise<void>} */
export async function endSession(current, path, body) {
  await replaceSession(current, () => post(path, body));
  if (path === "/me/delete") await discardUnsent(current);
  forgetPlayer();
  resetSettings();
}

/** @param {Api.Player} player */
const discardUnsent = (player) => Promise.all(allAnswers("discardUnsent", player));

/** @type {<T>(current: Api.Player | null, request: () => Promise<T>) => Promise<T>} */
async function replaceSession(current, request) {
  await sendSettings();
  // The server closes the old session's socket, which would look like a sign-out from elsewhere.
  followPlayer(null);
  try {
    return await request();
  } catch (error) {
    followPlayer(current);
    throw error;
  }
}
