import { _ } from "../../lib/i18n.js";
import { lazyPart } from "../../table/widgets/dialog.js";
import { COPY, notes, ROOT } from "./device.js";

/** @type {Hooks.Menus} */
export default {
  menuEntries: () => ({
    links: [
      !COPY &&
        Boolean(notes().isKept) && {
          order: 0,
          label: _("Play on this device"),
          href: `${ROOT}?chosen`,
        },
    ],
  }),

  inSettings: () => lazyPart(async () => (await import("./keeping/setting.js")).keepingSwitch()),

  playList: (isOpen) =>
    notes().hasGames && lazyPart(async () => (await import("./game-list.js")).deviceGames(isOpen)),
};
