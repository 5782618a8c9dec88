/** The panels that the router shows instead of a table. */

import { html } from "../../../vendor/lit-html.js";
import { followPlayer } from "../../feed/index.js";
import { _ } from "../../lib/i18n.js";
import { leaveTable } from "../../table/actions/seat.js";
import { state, update } from "../../table/model/state.js";
import { textField } from "../../table/widgets/fields.js";

/** @type {(title: string, text: string, rest?: () => unknown) => void} */
export function showPanel(title, text, rest) {
  leaveTable();
  followPlayer(state.site?.player ?? null);
  const body = () => html`${text ? html`<p>${text}</p>` : ""} ${rest?.()}`;
  update({ entryPanel: { title, body } });
}

export const codeField = () => textField(_("Entry code"), "code", "", { required: true });

/** The account page, which leads back to this address. */
export const signInAddress = () =>
  `/account?next=${encodeURIComponent(location.pathname + location.search + location.hash)}`;
