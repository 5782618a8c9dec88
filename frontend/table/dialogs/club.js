/** The Club dialog: the ways to meet other players, behind one entry of the Play menu. */

import { html, nothing } from "../../vendor/lit-html.js";
import { _ } from "../../lib/i18n.js";
import { confirmLeaving } from "../actions/games.js";
import { runAction } from "../model/run-action.js";
import { state } from "../model/state.js";
import { openDialog } from "../widgets/dialog.js";
import { option } from "../widgets/fields.js";
import { openChallenge } from "../../features/challenges/menu-hooks.js";
import { inviteOnlookers } from "./links.js";
import { pageOption } from "./page-links.js";

export const openClub = () => openDialog({ id: "club", title: _("Club"), body, wide: true });

const body = () =>
  html`<div class="play-options">
    ${option(_("Challenge"), _("a player by name"), () => confirmLeaving(() => openChallenge()))}
    ${pageOption("/people", _("People"), _("that you have played"))}
    ${pageOption("/events", _("Tournaments"), _("yours, or a new one"))}
    ${pageOption("/watch", _("Watch"), _("games in play"))} ${onlookersOption()}
  </div>`;

function onlookersOption() {
  const table = state.latest;
  if (table?.status !== "playing" || !table.setup.watchable) return nothing;
  return option(_("Invite onlookers"), _("to this game"), () =>
    runAction(() => inviteOnlookers(table)),
  );
}
