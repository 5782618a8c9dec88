/** Opens the dialogs of menus.js, which is fetched once a hand is shown. */

import { showError } from "../model/run-action.js";
import { loaded } from "../widgets/late-module.js";

/** @import * as Menus from "./menus.js" */

/** @type {typeof Menus | undefined} */
let menus;
/** @type {Promise<unknown> | undefined} */
let prefetch;

const fetchMenus = async () => (menus ??= await import("./menus.js"));

/** So that they open at once, even offline or after an upgrade. A failure is told when one is wanted. */
export const prefetchMenus = () => (prefetch ??= fetchMenus().catch(() => {}));

/** @type {<Name extends keyof typeof Menus>(name: Name) => (...given: Parameters<typeof Menus[Name]>) => Promise<void>} */
const opener =
  (name) =>
  async (...given) => {
    try {
      await Reflect.apply((menus ?? (await loaded(fetchMenus())))[name], null, given);
    } catch (error) {
      showError(error);
    }
  };

export const openChallenge = opener("openChallenge");
export const openClub = opener("openClub");
export const openHosting = opener("openHosting");
export const openInvitation = opener("openInvitation");
export const openJoining = opener("openJoining");
export const openLearn = opener("openLearn");
export const openPlayMenu = opener("openPlayMenu");
export const openSettings = opener("openSettings");
