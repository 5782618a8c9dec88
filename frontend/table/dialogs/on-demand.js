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

/** @type {(id: string, draft?: object) => Promise<void>} */
export async function openMenu(id, draft) {
  try {
    await (menus ?? (await loaded(fetchMenus()))).DIALOGS[id]?.(draft);
  } catch (error) {
    showError(error);
  }
}
