/** What the site's table offers: to keep the game, and to play on the device while it is out of reach. */

import { isCutOff, isOnShortClock } from "../../feed/store.js";
import { _ } from "../../lib/i18n.js";
import { writeStored } from "../../lib/storage.js";
import { listen } from "../../net/connection.js";
import { confirmLeaving } from "../../table/actions/games.js";
import { endingStep } from "../../table/model/ending.js";
import { state, update } from "../../table/model/state.js";
import { note, notes, ROOT, wantsKeeping } from "./device.js";
import { chooseKeeping, keeping, keepingListeners, refreshKeeping } from "./keeping/status.js";
import { aboutKeeping } from "./keeping/progress.js";
import { refusalNotice } from "./refusals.js";

/** @import { Notice } from "../../feed/candidates.js" */

// Most gaps in the signal are over sooner.
const OFFER_AFTER_MS = 2500;

/** @type {"none" | "short" | "long" | "dismissed"} */
let outage = "none";
/** @type {string | null} the finished table at which keeping is offered */
let offeredAt = null;
let hasAskedSite = false;

keepingListeners.add(update);
listen({ onStatus: timeOutage });

function timeOutage() {
  if (!isCutOff()) outage = "none";
  else if (outage === "none") {
    outage = "short";
    setTimeout(() => {
      if (outage === "short") outage = isCutOff() ? "long" : "none";
      update();
    }, OFFER_AFTER_MS);
  }
}

// A reload with no signal leads to the device's table, which must then warn of the clock.
addEventListener("pagehide", () => {
  writeStored("left-timed-game", Boolean(state.latest && isOnShortClock(state.latest)));
});

export const siteNotice = () => offerToPlay() ?? refusalNotice() ?? offerToKeep();

/** @returns {Notice | null} */
function offerToPlay() {
  const neverAnswered = state.entryPanel && !state.site;
  const isOut = outage === "long" ? isCutOff() : outage !== "dismissed" && neverAnswered;
  if (!isOut || !notes().isKept) return null;
  const { latest } = state;
  const waits = latest?.status === "playing" && latest.setup.opponent !== "person";
  const press = () => confirmLeaving(() => location.assign(ROOT));
  return {
    key: "play on device",
    kind: "outage",
    title: _("The site is out of reach"),
    text: waits ? _("This game will wait.") : "",
    action: { label: _("Play on this device"), press },
    onDismissed() {
      outage = "dismissed";
      update();
    },
  };
}

/** Once, beside the tally of a game. It stays to show the download. @returns {Notice | null} */
function offerToKeep() {
  const { table } = state;
  if (!table || endingStep(table) !== "tally" || table.setup.practice) return null;
  if (!notes().wasOffered && !wantsKeeping()) {
    if (!hasAskedSite) refreshKeeping();
    hasAskedSite = true;
    if (keeping.obstacle || keeping.bytes === null || document.hidden || state.dialog) return null;
    note({ wasOffered: true });
    offeredAt = table.id;
  }
  if (offeredAt !== table.id) return null;
  const keep = { label: _("Keep on this device"), press: () => chooseKeeping(true) };
  return {
    key: "keep on device",
    kind: "offer",
    title: "",
    text: aboutKeeping(),
    action: wantsKeeping() ? undefined : keep,
    onDismissed() {
      offeredAt = null;
      update();
    },
  };
}
