/** A guest's name, which can be changed wherever others are about to see it. */

import { _ } from "../../lib/i18n.js";
import { isChosenName } from "../../lib/names.js";
import { patch } from "../../net/api.js";
import { state, update } from "../model/state.js";
import { textField } from "../widgets/fields.js";

/** @type {(change?: (name: string) => void, typed?: string) => unknown} */
export function nameField(change, typed) {
  const { player } = state.site;
  if (player && player.kind !== "guest") return "";
  const chosen = player && isChosenName(player.name) ? player.name : "";
  return textField(_("Your name"), "name", typed ?? chosen, {
    placeholder: player?.name,
    autocomplete: "nickname",
    change,
  });
}

/** A blank keeps the name as it is. @param {string} [name] */
export async function rename(name = "") {
  if (!name.trim() || name === state.site.player?.name) return;
  const { player } = await patch("/me", { name });
  update({ site: { ...state.site, player } });
}
