/** Opens the dialogs of menus.js, which is fetched once a hand is shown. */

import { showError } from "../model/state.js";
import { loaded } from "../widgets/dialog.js";

/** @import * as Menus from "./menus.js" */

/** @type {typeof Menus | undefined} */
let menus;
/** @type {Promise<unknown> | undefined} */
let prefetch;

const fetchMenus = async () => (menus ??= await import("./menus.js"));

/** So that they open at once, even offline or after an upgrade. A failure is told when one is wanted. */
export const prefetchMenus = () => (prefetch ??= fetchMenus().catch(() => {}));

/** @param {(fetched: typeof Menus) => unknown} use */
async function withMenus(use) {
  try {
    await use(menus ?? (await loaded(fetchMenus())));
  } catch (error) {
    showError(error);
  }
}

/** @type {(id: string, draft?: object) => Promise<void>} */
export const openMenu = (id, draft) => withMenus(({ DIALOGS }) => DIALOGS[id]?.(draft));

/**
 * `?open=ACTION` is an entry of the map, chosen on another page. Call once the player's game is
 * shown: the entry then asks before it leaves that game, and the address is no longer this one.
 * @param {URLSearchParams} query
 */
export function openFromAddress(query) {
  const action = query.get("open");
  // It would be ignored while the action that led here, such as giving an entry code, still runs.
  if (action) setTimeout(withMenus, 0, (/** @type {typeof Menus} */ it) => it.chooseEntry(action));
}
