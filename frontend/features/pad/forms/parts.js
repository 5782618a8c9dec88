/** What the pad's forms share. */

import { button, html } from "../../../lib/html.js";
import { _ } from "../../../lib/i18n.js";
import { closeDialog, state } from "../model/state.js";

export function problem() {
  const wait = html`<span class="asking" aria-hidden="true">${_("Working it out…")}</span>`;
  return html`<p class="problem" role="alert">${state.dialog?.isAsking ? wait : state.problem}</p>`;
}

export const cancelButton = () => button(_("Cancel"), closeDialog);

/** @type {(send: (event: SubmitEvent) => unknown) => (event: SubmitEvent) => void} */
export const onSubmit = (send) => (event) => {
  event.preventDefault();
  send(event);
};
