/** The panels that the router shows instead of a table. */

import { html } from "../../vendor/lit-html.js";
import { followPlayer } from "../../feed/index.js";
import { accountAddress, link } from "../../lib/links.js";
import { addressWithoutCode } from "../../net/entry-code.js";
import { leaveTable } from "../actions/seat.js";
import { state, update } from "../model/state.js";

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
