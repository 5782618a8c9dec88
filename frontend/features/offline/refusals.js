/** A game that the site won't take: the notice of it, and what can be done with it. */

import { _ } from "../../lib/i18n.js";
import { storedList } from "../../lib/stored-list.js";
import { errorText, saveFile } from "../../net/api.js";
import { update } from "../../table/model/state.js";
import { ask } from "../../table/widgets/dialog.js";
import { notes } from "./device.js";
import { isOwn, ownGames } from "./owners.js";
import { sendFinished } from "./sending.js";
import { changeGame, removeGames, storeListeners } from "./store.js";

/** @import { Notice } from "../../feed/candidates.js" */
/** @import { Game } from "./store.js" */

const seen = storedList("seen-refusals", 100);
/** @type {Game | undefined} */
let unseen;

/** @param {Game} game */
function noteIfRefused(game) {
  if (!game.refusal || seen.has(game.id)) return;
  unseen = game;
  update();
}

storeListeners.add(noteIfRefused);
if (notes().hasGames) ownGames().then((games) => games.forEach(noteIfRefused), errorText);

/** @returns {Notice | null} */
export function refusalNotice() {
  const game = unseen;
  if (!game || !isOwn(game) || seen.has(game.id)) return null;
  return {
    key: `${game.id} refused`,
    kind: "ending",
    title: _("The site didn’t take a game"),
    text: _("It is still on this device."),
    action: { label: _("Why?"), press: () => explainRefusal(game) },
    onDismissed() {
      seen.add(game.id);
      update();
    },
  };
}

/** @param {Game} game */
export function explainRefusal(game) {
  const sendAgain = async () => {
    seen.remove(game.id);
    unseen = undefined;
    await changeGame(game.id, () => ({ refusal: undefined }));
    sendFinished();
  };
  seen.add(game.id);
  ask(_("The site didn’t take a game"), String(game.refusal), [
    { label: _("Save the record"), press: () => saveRecord(game) },
    { label: _("Send it again"), press: sendAgain },
    { label: _("Remove it"), press: () => removeGames([game]) },
  ]);
}

/** @param {Game} game a finished one */
export function saveRecord({ id, ending }) {
  const file = new Blob([JSON.stringify(ending?.record)], { type: "application/json" });
  saveFile(file, `gin-rummy-${id}.json`);
}
