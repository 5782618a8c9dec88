import { HAS_SITE, notes, wantsKeeping } from "./device.js";

/** @type {Hooks.EveryPage} */
export default {
  start() {
    // If it can't be fetched there is no site to send to either, and the next page tries again.
    if (wantsKeeping() || notes().hasGames) import("./upkeep.js").catch(() => {});
  },

  askDevice: (name, body) =>
    (notes().isKept || !HAS_SITE) && import("./engine.js").then(({ ask }) => ask(name, body)),
};
