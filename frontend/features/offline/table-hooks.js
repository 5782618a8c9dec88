import { readStored, writeStored } from "../../lib/storage.js";
import { newGame } from "../../table/actions/games.js";
import { state } from "../../table/model/state.js";
import { lazyPart } from "../../table/widgets/dialog.js";
import { COPY, notes, ROOT } from "./device.js";

/** @type {Hooks.Table["notice"]} */
let offers;

const wasOnDevice = () => readStored("playing-on-device");

/** @type {Hooks.Table & Hooks.EveryPage} */
export default {
  start() {
    const isFront = location.pathname + location.search === "/";
    if (!COPY && !isFront && wasOnDevice()) writeStored("playing-on-device", false);
  },

  showPage: () => COPY && import("./table/page.js").then(({ show }) => show()),

  // The front page leads back to the game that the player left, wherever that is.
  route(query, enter) {
    if (query.has("new")) return enter(newGame);
    return wasOnDevice() && Promise.resolve(location.replace(ROOT));
  },

  notice() {
    const { keep, isKept, hasGames } = notes();
    if (!COPY && (isKept || hasGames || (state.table?.view.final && keep !== false))) {
      offers ??= lazyPart(async () => (await import("./offers.js")).siteNotice);
    }
    return offers?.();
  },
};
