/** What the device's table shows instead of a game. */

import { html, link } from "../../../lib/html.js";
import { _, percent } from "../../../lib/i18n.js";
import { ApiError } from "../../../net/api.js";
import { newGame } from "../../../table/actions/games.js";
import { leaveTable } from "../../../table/actions/seat.js";
import { update } from "../../../table/model/state.js";
import { form } from "../../../table/widgets/fields.js";
import { progressBar } from "../keeping/progress.js";
import { readGame, removeGames } from "../store.js";
import { shareFetched } from "./runtime.js";
import { site } from "./site.js";

/** @type {(title: string, body: () => unknown) => void} */
function showPanel(title, body) {
  leaveTable();
  update({ entryPanel: { title, body } });
}

export const showLoading = () =>
  showPanel(_("Hank is on his way"), () => {
    const share = shareFetched();
    const text =
      share === null
        ? _("Starting…")
        : _("Downloading the game: {percent}", { percent: percent(share) });
    return html`<p>${text}</p>
      ${progressBar(share)}`;
  });

const wayBack = () => site.isInReach && link(site.wayBack, _("Open the full site"), "button");
const guide = () => link("guide/", _("Read the guide"));

/** This device has the pages, but can't run Python. @param {string} why */
export function showCannotPlay(why) {
  let isLeaving = false;
  showPanel(_("No game just now"), () => {
    // Only once: each render would otherwise cancel the navigation, and start it again.
    if (site.isInReach && site.wasOutOfReach && !isLeaving) {
      isLeaving = true;
      location.replace(site.wayBack);
    }
    const waiting = _("The site is out of reach. This page goes back to it as soon as it answers.");
    return html`<p>${site.isInReach === false ? waiting : why}</p>
      ${wayBack() || ""} ${guide()}`;
  });
}

/**
 * @param {unknown} error
 * @param {string} [id] of the game that it is about
 */
export function showFailure(error, id) {
  if (!(error instanceof ApiError)) throw error;
  const isDamaged = error.code === "damaged";
  const isLost = isDamaged || error.code === "not-found";
  async function playAnother() {
    const damaged = isDamaged && id && (await readGame(id));
    if (damaged) await removeGames([damaged]);
    await newGame();
  }
  const next = () =>
    isLost
      ? form(_("Play another game"), playAnother)
      : form(_("Try again"), () => location.reload());
  showPanel(
    _("The game can’t go on"),
    () =>
      html`<p>${error.message}</p>
        ${next()} ${wayBack() || ""}`,
  );
}
