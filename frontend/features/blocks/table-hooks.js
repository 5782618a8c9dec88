/** Blocking a player, from the chat or from a challenge. */

import { _ } from "../../lib/i18n.js";
import { button } from "../../lib/html.js";
import { put } from "../../net/api.js";
import { ask } from "../../table/widgets/dialog.js";
import { blockEffects } from "./effects.js";

/**
 * @param {string} playerId
 * @param {string} name
 * @param {() => Promise<void>} [leave] goes elsewhere, if the block ends what is on screen
 */
function askToBlock(playerId, name, leave) {
  async function block() {
    await put(`/me/blocks/${playerId}`);
    await leave?.();
    ask(_("{name} is blocked", { name }), _("To lift the block, press Play, then People."), [
      { label: _("Done") },
    ]);
  }
  ask(_("Block {name}?", { name }), blockEffects(), [
    { label: _("Not now") },
    { label: _("Block"), press: block },
  ]);
}

/** @type {Hooks.Table} */
export default {
  playerButton: (id, name, leave) => button(_("Block"), () => askToBlock(id, name, leave)),
};
