/** The switch in Settings for notifications on this device. */

import { _ } from "../../lib/i18n.js";
import { html, nothing } from "../../lib/html.js";
import { check, isOffered, listeners, pushStatus, turnOff, turnOn } from "./device.js";
import { update } from "../../table/model/state.js";
import { toggle } from "../../widgets/fields.js";

listeners.add(update);

/** @returns {() => unknown} renders it */
export function notificationSwitch() {
  let note = "";

  /** @param {boolean} on */
  async function change(on) {
    const problem = await (on ? turnOn() : turnOff());
    const about = _("This device will tell you of opponents and slow games.");
    note = problem || (on ? about : "");
    update();
  }

  check();
  return () => {
    const isOn = ["turning-on", "on"].includes(pushStatus());
    if (!isOffered) return nothing;
    return html`${toggle(_("Notifications"), isOn, change)}
      <p class="quiet" role="status">${note}</p>`;
  };
}
