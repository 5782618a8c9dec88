/** What the device's table adds to the page: a word on the site, and the ways out. */

import { html, nothing } from "../../../lib/html.js";
import { _ } from "../../../lib/i18n.js";
import { readStored } from "../../../lib/storage.js";
import { progress } from "../../../table/model/history.js";
import { runAction, state, update } from "../../../table/model/state.js";
import { HAS_SITE } from "../device.js";
import { refusalNotice } from "../refusals.js";
import { isWaitingToGo } from "./backend.js";
import { FRONT_PAGE, isChosen, leaveFor, site } from "./site.js";

/** @import { Notice } from "../../../feed/candidates.js" */

const backToSite = () => runAction(() => leaveFor(site.wayBack));

/** The keys of the notices that have been closed, or played past. */
const read = new Set();
/** @type {string | null} where the player's first move here was due */
let firstPosition = null;

/** @type {(key: string, notice: Pick<Notice, "title" | "text" | "action">) => Notice | null} */
function unlessRead(key, notice) {
  function onDismissed() {
    read.add(key);
    update();
  }
  return read.has(key) ? null : { ...notice, key, kind: "outage", onDismissed };
}

/** @param {Api.Table} table */
function siteIsBack({ status }) {
  const text = status === "playing" ? _("You can finish this game here.") : "";
  const action = { label: _("Open the full site"), press: backToSite };
  return unlessRead("back", { title: _("Back online"), text, action });
}

/** @param {Api.Table} table */
function siteIsOut(table) {
  if (table.view.final && isWaitingToGo()) {
    const text = _("This game will be sent to the site later, and can then be reviewed.");
    return unlessRead(table.id, { title: _("Saved on this device"), text });
  }
  if (readStored("left-timed-game")) {
    const title = _("The site is out of reach");
    return unlessRead("timed", { title, text: _("Your timed game there may be lost on time.") });
  }
  if (table.view.legal.length && table.view.upcard) firstPosition ??= progress(table);
  if (isChosen() || (firstPosition && firstPosition !== progress(table))) read.add("out");
  const text =
    site.wayBack === FRONT_PAGE
      ? _("This game is on this device.")
      : _("That page can’t open yet. This game is on this device.");
  return unlessRead("out", { title: _("You can play with no signal"), text });
}

function newsOfSite() {
  const { table } = state;
  if (!table || !site.wasOutOfReach) return null;
  if (!site.isInReach) return siteIsOut(table);
  return isChosen() ? null : siteIsBack(table);
}

const whyMenuIsShort = () =>
  site.isInReach
    ? html`<p class="quiet">
        ${_("This game is on this device, so the menu is shorter. To play with other people, open the full site.")}
      </p>`
    : nothing;

/** @type {Hooks.Table & Hooks.Menus} */
export default {
  notice: () => refusalNotice() ?? newsOfSite(),

  besideOpponent: () => HAS_SITE && html`<p class="on-device">${_("On this device")}</p>`,

  menuButton: () => site.isInReach && { label: _("Open the full site"), press: backToSite },

  playList: () => whyMenuIsShort,
};
