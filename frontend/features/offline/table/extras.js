/** What the device's table adds to the page: a word on the site, and the ways out. */

import { _ } from "../../../lib/i18n.js";
import { progress } from "../../../table/model/history.js";
import { runAction, state, update } from "../../../table/model/state.js";
import { HAS_SITE } from "../device.js";
import { refusalNotice } from "../refusals.js";
import { isChosen, leaveFor, site } from "./site.js";

/** @import { Notice } from "../../../feed/candidates.js" */

const backToSite = () => runAction(() => leaveFor(site.wayBack));

/** @type {boolean | null} what the player knows of whether the site is in reach */
let known = null;
/** @type {string | null} where the player's first move was due when they were told of the outage */
let toldAt = null;

/** @returns {Notice | null} */
function newsOfSite() {
  const { isInReach, wasOutOfReach } = site;
  const { table } = state;
  if (!table || !wasOutOfReach || isChosen() || known === isInReach) return null;
  function onDismissed() {
    known = isInReach;
    update();
  }
  const notice = { key: "site", kind: /** @type {const} */ ("outage"), onDismissed };
  if (isInReach) {
    const text = table.status === "playing" ? _("You can finish this game here.") : "";
    const action = { label: _("Back to the site"), press: backToSite };
    return { ...notice, title: _("The site is back"), text, action };
  }
  // It has been read by the time that the player moves.
  if (table.view.legal.length && table.view.upcard) toldAt ??= progress(table);
  if (toldAt && toldAt !== progress(table)) return null;
  return {
    ...notice,
    title: _("The site is out of reach"),
    text: _("This game is on this device."),
  };
}

/** @type {Hooks.Table & Hooks.Menus} */
export default {
  notice: () => refusalNotice() ?? newsOfSite(),

  menuEntries: () => ({
    play: [
      !HAS_SITE && {
        order: 50,
        label: _("Your results"),
        about: _("and your records"),
        href: "/results",
      },
      Boolean(site.isInReach) && {
        order: 50,
        label: _("Back to the site"),
        about: _("to play people"),
        press: backToSite,
      },
    ],
  }),
};
