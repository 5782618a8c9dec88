import { lazyPart } from "../../table/widgets/dialog.js";
import { notes } from "./device.js";

/** @type {Hooks.Menus} */
export default {
  inSettings: () => lazyPart(async () => (await import("./keeping/setting.js")).keepingSwitch()),

  playList: (isOpen) =>
    (notes().isKept || notes().hasGames) &&
    lazyPart(async () => (await import("./game-list.js")).deviceGames(isOpen)),
};
