/** The site, as the device's table sees it: whether it answers, and the way back to it. */

import { followPlayer } from "../../../feed/store.js";
import { readStored, writeStored } from "../../../lib/storage.js";
import { ApiError } from "../../../net/api.js";
import { listen } from "../../../net/connection.js";
import { readSite } from "../../../net/session.js";
import { syncSettings } from "../../../net/settings.js";
import { historySettled } from "../../../table/model/navigation.js";
import { state, update } from "../../../table/model/state.js";
import { oneAtATime } from "../one-at-a-time.js";

const RETRY_MS = 5000;
// The query keeps it from leading back here.
export const FRONT_PAGE = "/?site";

export const site = {
  /** @type {boolean | null} null until it is known, and in an export */
  isInReach: null,
  wasOutOfReach: false,
  /** Where the player was going. */
  wayBack: FRONT_PAGE,
};

let retryTimer = 0;

/** Whether the player came here on purpose, and so wants every new game dealt here. */
export const isChosen = () => Boolean(readStored("device-is-chosen"));

/** @param {URLSearchParams} query with which the player has arrived */
export function noteArrival(query) {
  writeStored("device-is-chosen", query.has("chosen"));
  const wanted = new URL(`/${query.get("from") ?? ""}`, location.href);
  if (wanted.origin === location.origin && wanted.pathname !== "/") site.wayBack = wanted.href;
}

const askSite = oneAtATime(async () => {
  clearTimeout(retryTimer);
  try {
    await syncSettings(readChoices);
    site.isInReach = true;
    writeStored("left-timed-game", false); // The site's own notices take over.
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    Object.assign(site, { isInReach: false, wasOutOfReach: true });
    if (error.isTransient) retryTimer = setTimeout(askSite, RETRY_MS);
  }
  update();
});

/** The rules on offer stay those of this page, since the site may have a later release. */
async function readChoices() {
  const { player, settings } = await readSite();
  // The player's games on the site can still call them from here.
  if (player?.id !== state.site.player?.id) followPlayer(player);
  update({ site: { ...state.site, player } });
  return player && { player, settings };
}

export function watchSite() {
  listen({ onStatus: (connected) => connected !== site.isInReach && askSite() });
  for (const event of ["online", "offline"]) addEventListener(event, askSite);
  askSite();
}

/** It never resolves, since the page goes. @type {(address: string) => Promise<never>} */
export async function leaveFor(address) {
  update({ dialog: null });
  await historySettled();
  addEventListener("pageshow", () => location.reload());
  location.assign(address);
  return new Promise(() => {});
}
