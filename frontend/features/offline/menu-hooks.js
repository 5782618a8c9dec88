import { _ } from "../../lib/i18n.js";
import { levelName } from "../../lib/labels.js";
import { showError } from "../../table/model/state.js";
import { lazyPart, loaded } from "../../table/widgets/dialog.js";
import { notes } from "./device.js";

const openKeeping = () =>
  loaded(import("./keeping/dialog.js")).then((dialog) => dialog.openKeeping(), showError);

/** @type {Hooks.Menus} */
export default {
  mapActions: () => ({ "no-signal": openKeeping }),
  dialogs: () => ({ "no-signal": openKeeping }),

  inSettings: () => lazyPart(async () => (await import("./keeping/setting.js")).keepingSwitch()),

  // The device's own games against Hank are in another list, below the map.
  gameLabel: ({ seating, setup: { level, practice, daily } }) =>
    seating === "hank" && level && !practice && !daily && notes().hasGames
      ? _("{level}, on the site", { level: levelName(level) })
      : null,

  playList: (isOpen) =>
    (notes().isKept || notes().hasGames) &&
    lazyPart(async () => (await import("./game-list.js")).deviceGames(isOpen)),
};
