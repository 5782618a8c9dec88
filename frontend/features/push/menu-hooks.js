import { lazyPart } from "../../table/widgets/dialog.js";

/** @type {Hooks.Menus} */
export default {
  inSettings: () => lazyPart(async () => (await import("./setting.js")).notificationSwitch()),
};
