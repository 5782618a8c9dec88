/** The account page's part: what signing in or out does to the games that only this device has. */

import { strong } from "../../lib/html.js";
import { ngettext } from "../../lib/i18n.js";
import { render } from "../../lib/render.js";
import { errorText } from "../../net/api.js";
import { discardGamesOf, isOnlyHere, ownGames } from "./owners.js";
import { storeListeners } from "./store.js";

/** Storage that can't be read must not stop anyone from signing in or out. */
export const countUnsent = () =>
  ownGames().then(
    (games) => games.filter(isOnlyHere).length,
    (error) => (errorText(error), 0),
  );

/** @param {Api.Player} player */
export const discardUnsent = (player) =>
  discardGamesOf(player).catch((error) => void errorText(error));

/** It follows the games, which are being sent as the page opens. @type {(usual: string, place: HTMLElement) => void} */
export function showSignOutNote(usual, place) {
  async function show() {
    const count = await countUnsent();
    const warning = ngettext(
      "{count} game on this device has not been sent to your account. If you sign out, it waits here until you sign in again.",
      "{count} games on this device have not been sent to your account. If you sign out, they wait here until you sign in again.",
      count,
    );
    render(count ? strong(warning) : usual, place);
  }
  storeListeners.add(show);
  show();
}
