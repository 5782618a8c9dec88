import { readStored, writeStored } from "../../lib/storage.js";
import { newGame } from "../../table/actions/games.js";
import { state, update } from "../../table/model/state.js";
import { COPY, notes, ROOT } from "./device.js";

/** @type {typeof import("./offers.js") | null | undefined} null while it is fetched, or if it can't be */
let offers;

/** @type {Hooks.Table} */
export default {
  showPage: () => COPY && import("./table/page.js").then(({ show }) => show()),

  route(query, enter) {
    if (query.has("new")) return enter(newGame);
    // The front page leads back to the game that the player left, wherever that is.
    const isOnDevice = !location.search && readStored("playing-on-device");
    return isOnDevice && Promise.resolve(location.replace(ROOT));
  },

  notice() {
    if (COPY) return null;
    if (state.table && readStored("playing-on-device")) writeStored("playing-on-device", false);
    const { keep, isKept, hasGames } = notes();
    if (
      offers === undefined &&
      (isKept || hasGames || (state.table?.view.final && keep !== false))
    ) {
      offers = null;
      import("./offers.js").then(
        (loaded) => {
          offers = loaded;
          update();
        },
        () => {},
      );
    }
    return offers?.siteNotice();
  },
};
