/** The link to a game's replay, for the table at which it has just ended. */

import { _ } from "../../lib/i18n.js";
import { post } from "../../net/api.js";
import { showLink } from "../../table/dialogs/links.js";
import { kindOf } from "../../table/model/state.js";

/** @param {Api.Table} table */
export async function openSharing(table) {
  /** @type {Api.Sharing} */
  const { link } = await post(`/tables/${table.id}/share`);
  const about = _(
    "This link lets others replay the game, with both names and both hands face up. You can stop sharing it in the game’s review.",
  );
  const instructions = `${about} ${kindOf(table).whenShared ?? ""}`;
  if (link) showLink({ title: _("Share this game") }, link, instructions);
}
