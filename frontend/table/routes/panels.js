/** The panels that the router shows instead of a table. */

import { followPlayer } from "../../feed/store.js";
import { accountAddress, html, link } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { writeStored } from "../../lib/storage.js";
import { addressWithoutCode } from "../../net/entry-code.js";
import { leaveTable } from "../actions/seat.js";
import { navigate } from "../model/navigation.js";
import { state, update } from "../model/state.js";
import { form } from "../widgets/fields.js";

/** @type {(title: string, text: string, rest?: () => unknown) => void} */
export function showPanel(title, text, rest) {
  leaveTable();
  followPlayer(state.site?.player ?? null);
  const body = () => html`${text ? html`<p>${text}</p>` : ""} ${rest?.()}`;
  update({ entryPanel: { title, body } });
}

/** Signing in leads back to this address. @type {(label: string, className?: string) => unknown} */
export const signInLink = (label, className) =>
  link(accountAddress("sign-in", addressWithoutCode()), label, className);

/** In place of a game that the server can't read. @param {string} message the server's */
export function showDamaged(message) {
  function playOn() {
    // The front page would otherwise lead back to it.
    writeStored("table", null);
    return navigate("/");
  }
  showPanel(_("Damaged game"), message, () => form(_("Play another game"), playOn));
}
