/** The switch in Settings. */

import { html, nothing } from "../../../lib/html.js";
import { _ } from "../../../lib/i18n.js";
import { update } from "../../../table/model/state.js";
import { toggle } from "../../../table/widgets/fields.js";
import { notes, wantsKeeping } from "../device.js";
import { chooseKeeping, keeping, keepingListeners, refreshKeeping } from "./status.js";
import { aboutKeeping, progressBar } from "./progress.js";

keepingListeners.add(update);

/** A release that is kept already still plays, whatever has become of the site since. */
const isBarred = () => Boolean(keeping.obstacle) && !notes().isKept;

/** @param {Event} click */
const refuseIfBarred = (click) => void (isBarred() && click.preventDefault());

export function keepingSwitch() {
  refreshKeeping();
  return () => {
    const isOn = wantsKeeping() && !isBarred();
    const isFetching = isOn && !notes().isKept && !keeping.problem;
    return html`<div class="keeping" @click=${refuseIfBarred}>
      ${toggle(_("Keep on this device"), isOn, chooseKeeping)}
      <p class="quiet" aria-live=${isFetching ? "off" : "polite"}>${aboutKeeping()}</p>
      ${isFetching ? progressBar(keeping.share ?? 0) : nothing}
    </div>`;
  };
}
