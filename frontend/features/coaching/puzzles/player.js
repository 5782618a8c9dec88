/** Puzzles need a player, to remember which have been tried. */

import { html } from "../../../vendor/lit-html.js";
import { followPlayer } from "../../../feed/index.js";
import { _ } from "../../../lib/i18n.js";
import { post } from "../../../net/api.js";
import { openSession, wasSignedOut } from "../../../net/session.js";
import { takeUpSettings } from "../../../net/settings.js";
import { notice } from "../../../pages/page.js";

/** @import { Site } from "../../../net/types.js" */

/** Makes a visitor a guest. False where that takes an entry code or a choice. @param {Site} site */
export async function ensurePlayer(site) {
  if (site.player) return true;
  if (site.members_only || wasSignedOut()) return false;
  const { player } = await openSession(() => post("/guests"));
  takeUpSettings({ player, settings: null });
  followPlayer(player);
  return true;
}

/** @param {Site} site */
export const noPlayerNotice = (site) =>
  notice(
    _("Start at the table"),
    site.members_only
      ? _("This site is for members. Sign in or give your entry code at the table, then come back.")
      : _("Sign in or carry on as a guest at the table, then come back."),
    html`<a class="button primary" href="/">${_("Go to the table")}</a>`,
  );
