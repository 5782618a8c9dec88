import { _ } from "../../lib/i18n.js";
import { notes } from "./device.js";

/** @param {{ unchecked: boolean }} game */
function dealtOnDevice({ unchecked }) {
  const deals = _(
    "This game was dealt on the player’s own device, so the site can’t vouch for its deals.",
  );
  const hank = _("Hank’s moves were not all checked, because the site had another version of him.");
  return {
    notes: [_("Dealt on a device"), unchecked && _("Hank’s moves not checked")],
    caveat: unchecked ? `${deals} ${hank}` : deals,
    aboutRecord: _("Every deal and move in one file."),
  };
}

const unsent = () => import("./unsent.js");

/** @type {Hooks.Pages} */
export default {
  gameKind: (game) => "offline" in game && game.offline && dealtOnDevice(game),

  unsentGames: () => notes().hasGames && unsent().then(({ countUnsent }) => countUnsent()),

  discardUnsent: (player) =>
    notes().hasGames && unsent().then(({ discardUnsent }) => discardUnsent(player)),

  signOutNote(usual) {
    if (!notes().hasGames) return null;
    const place = document.createElement("span");
    unsent().then(({ showSignOutNote }) => showSignOutNote(usual, place));
    return place;
  },
};
