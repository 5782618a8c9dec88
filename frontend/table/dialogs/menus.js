/** The dialogs that the first hand doesn't need. Open them through on-demand.js. */

import features from "../../features/*/menu-hooks.js";
import { addHooks, allAnswers } from "../../lib/hooks.js";
import { openSameDevice } from "./same-device.js";
import { openHosting } from "./host-table.js";
import { openLevels } from "./level.js";
import { openInvitation } from "./links.js";
import { chooseEntry, openPlayMenu } from "./play-menu.js";
import { openSettings } from "./settings.js";

export { chooseEntry };

addHooks(features);

/** @type {Record<string, ((draft?: any) => unknown) | undefined>} by id */
export const DIALOGS = Object.assign(
  {
    menu: openPlayMenu,
    "same-device": openSameDevice,
    settings: openSettings,
    level: openLevels,
    host: openHosting,
    invitation: openInvitation,
  },
  ...allAnswers("dialogs"),
);
