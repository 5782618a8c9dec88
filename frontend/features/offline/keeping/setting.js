/** The switch in Settings. */

import { html, nothing } from "../../../lib/html.js";
import { _, pgettext } from "../../../lib/i18n.js";
import { state, update } from "../../../table/model/state.js";
import { ask } from "../../../table/widgets/dialog.js";
import { toggle } from "../../../widgets/fields.js";
import { notes, wantsKeeping } from "../device.js";
import { aboutKeeping, progressBar } from "./progress.js";
import { chooseKeeping, keeping, keepingListeners, refreshKeeping } from "./status.js";

keepingListeners.add(update);

/** A release that is kept already still plays, whatever has become of the site since. */
const isBarred = () => Boolean(keeping.obstacle) && !notes().isKept;

/** Before the switch moves. With no signal, a stray tap would end all play. @param {Event} click */
function checkTap(click) {
  if (!(click.target instanceof HTMLInputElement)) return;
  const isLastCopy = notes().isKept && wantsKeeping() && keeping.isCutOff;
  if (isBarred() || isLastCopy) click.preventDefault();
  if (!isLastCopy) return;
  const answers = [
    { label: _("Keep it") },
    { label: pgettext("from this device", "Remove it"), press: () => chooseKeeping(false) },
  ];
  const text = _("It can’t be downloaded again until there is a connection.");
  ask(_("Remove the game from this device?"), text, answers, state.dialog);
}

export function keepingSwitch() {
  refreshKeeping();
  return () => {
    const isOn = wantsKeeping() && !isBarred();
    const isFetching = isOn && !notes().isKept && !keeping.problem;
    return html`<div class="keeping" @click=${checkTap}>
      ${toggle(_("Keep on this device"), isOn, chooseKeeping)}
      <p class="quiet" aria-live=${isFetching ? "off" : "polite"}>${aboutKeeping()}</p>
      ${isFetching ? progressBar(keeping.share ?? 0) : nothing}
    </div>`;
  };
}
