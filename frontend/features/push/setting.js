/** The switch in Settings for notifications on this device. */

import { _ } from "../../lib/i18n.js";
import { nothing } from "../../lib/html.js";
import { check, isOffered, listeners, pushStatus, turnOff, turnOn } from "./device.js";
import { update } from "../../table/model/state.js";
import { toggle } from "../../widgets/fields.js";

listeners.add(update);

/**
 * @param {(text: string) => void} setNote
 * @returns {() => unknown} renders it
 */
export function notificationSwitch(setNote) {
  /** @param {boolean} on */
  async function change(on) {
    const problem = await (on ? turnOn() : turnOff());
    const about = _("This device will tell you of opponents and slow games.");
    setNote(problem || (on ? about : ""));
  }

  check();
  return () => {
    const isOn = ["turning-on", "on"].includes(pushStatus());
    return isOffered ? toggle(_("Notifications"), isOn, change) : nothing;
  };
}
