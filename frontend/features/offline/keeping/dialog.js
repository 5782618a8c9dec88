/** "Play with no signal": the switch that keeps the game, and then the way to a game on the device. */

import { button, html, nothing } from "../../../lib/html.js";
import { _ } from "../../../lib/i18n.js";
import { confirmLeaving } from "../../../table/actions/games.js";
import { openDialog } from "../../../table/widgets/dialog.js";
import { notes, ROOT } from "../device.js";
import { keepingSwitch } from "./setting.js";

export const playOnDevice = () => confirmLeaving(() => location.assign(`${ROOT}?chosen`));

export function openKeeping() {
  const keeping = keepingSwitch();
  const body = () =>
    html`${keeping()}
    ${notes().isKept ? button(_("Play on this device"), playOnDevice, { kind: "primary" }) : nothing}`;
  openDialog({ id: "no-signal", title: _("Play with no signal"), body });
}
