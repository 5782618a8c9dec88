/** On every page: closing this device's notifications once they are stale, and keeping them on. */

import { allGames, onGamesChanged } from "../../feed/store.js";
import { attention, isAttended } from "../../lib/attention.js";
import { html } from "../../lib/html.js";
import { connectedTable, listen } from "../../net/connection.js";

let hasChecked = false;
let lastTurn = "";
/** @type {Promise<unknown> | undefined} */
let control;

/** The worker asks the server which are stale. A table that the player is at needs none either. */
async function closeStale() {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => null);
  registration?.active?.postMessage({ seen: isAttended() ? connectedTable() : null });
}

/** The push service may have ended the subscription. If this fails, there will be another chance. */
function checkSubscription() {
  hasChecked = true;
  // eslint-disable-next-line floor/no-newer-api -- it is checked for
  if (!("Notification" in window) || Notification.permission !== "granted") return;
  import("./device.js").then(({ check }) => check()).catch(() => (hasChecked = false));
}

function watchNotifications() {
  onGamesChanged(() => {
    closeStale();
    if (!allGames()) hasChecked = false;
    else if (!hasChecked) checkSubscription();
  });
  // The feed says nothing of moves at the table on screen.
  listen({
    onMessage(message) {
      if (message.type !== "table" || message.table.setup.opponent !== "person") return;
      const { id, status, view } = message.table;
      const turn = [id, status, view.turn].join();
      if (turn !== lastTurn) closeStale();
      lastTurn = turn;
    },
  });
  attention.addEventListener("return", () => {
    closeStale();
    if (allGames()) checkSubscription();
  });
}

/** @type {Hooks.EveryPage} */
export default {
  start: watchNotifications,

  notifyButton(label) {
    // If its code can't be fetched, it stays hidden. Settings has the same switch.
    control ??= import("./control.js").catch(() => {});
    return html`<tell-me label=${label} hidden></tell-me>`;
  },
};
