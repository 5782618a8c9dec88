/** Watching, and being watched, in the menus. */

import { _ } from "../../lib/i18n.js";
import { get } from "../../net/api.js";
import { showLink } from "../../table/dialogs/links.js";
import { runAction, state } from "../../table/model/state.js";
import { toggle } from "../../widgets/fields.js";

async function inviteOnlookers() {
  const instructions = state.site.members_only
    ? _("Any member who opens this link can watch, but can’t see the cards that you hold.")
    : _("Whoever opens this link can watch, but can’t see the cards that you hold.");
  showLink(
    { title: _("Invite onlookers") },
    await get(`/tables/${state.latest?.id}/invitation?watch=1`),
    instructions,
  );
}

/** @type {Hooks.Menus} */
export default {
  menuButton: () =>
    state.latest?.status === "playing" &&
    state.latest.setup.watchable && {
      label: _("Invite onlookers"),
      press: () => runAction(inviteOnlookers),
    },

  inHosting(draft, change) {
    const set = (/** @type {boolean} */ watchable) => change({ watchable });
    const field = () => toggle(_("Others may watch"), Boolean(draft.watchable), set);
    return { fields: () => (draft.private ? field() : "") };
  },
};
