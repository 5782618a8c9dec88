/** The table page starts here. */

import features from "../features/*/hooks.js";
import tableFeatures from "../features/*/table-hooks.js";
import { onFeedChanged } from "../feed/notices.js";
import { addHooks } from "../lib/hooks.js";
import { listen } from "../net/connection.js";
import { startClockTicks } from "./actions/clock-ticks.js";
import { syncFeed } from "./actions/last-game.js";
import { prefetchMenus } from "./dialogs/on-demand.js";
import { ignoreDoubleTaps } from "./input/double-tap.js";
import { handleKey } from "./input/keyboard.js";
import { setRenderer, state, update } from "./model/state.js";
import { startRouter } from "./routes/router.js";
import { coverWhenHidden } from "./model/cover.js";
import { renderPage } from "./view/page.js";

addHooks(features);
addHooks(tableFeatures);
setRenderer(() => {
  renderPage();
  syncFeed();
  if (state.table?.view.upcard) prefetchMenus();
});
onFeedChanged(update);
listen({
  onMessage: (message) =>
    message.type === "site" && update({ site: { ...state.site, ...message.site } }),
});
document.addEventListener("visibilitychange", syncFeed);
addEventListener("keydown", handleKey);
addEventListener("resize", () => update());
ignoreDoubleTaps();
coverWhenHidden();
startClockTicks();
startRouter();
