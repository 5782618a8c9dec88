/** What the switch and the offer show of keeping the game. */

import { html, nothing } from "../../../lib/html.js";
import { _, LOCALE, percent } from "../../../lib/i18n.js";
import { isInstalled, notes, wantsKeeping } from "../device.js";
import { keeping } from "./status.js";

const megabytes = new Intl.NumberFormat(LOCALE, {
  style: "unit",
  unit: "megabyte",
  maximumFractionDigits: 1,
});

// Only Apple's browsers have `standalone`. It is false outside an icon on the Home Screen.
const mayBeCleared = Reflect.get(navigator, "standalone") === false;

export function aboutKeeping() {
  const { obstacle, problem, bytes, share } = keeping;
  if (notes().isKept && wantsKeeping()) {
    if (isInstalled()) return _("Ready. Hank plays here with no signal.");
    return mayBeCleared
      ? _(
          "Ready. With no signal, open this same address. Add it to your Home Screen, or the browser may clear the game after a week unused.",
        )
      : _("Ready. With no signal, open this same address to play Hank.");
  }
  if (obstacle || problem) return obstacle || problem;
  if (bytes === null) return _("Play Hank with no signal.");
  const size = megabytes.format(bytes / 1e6).replace(" ", "\u00a0");
  if (wantsKeeping())
    return _("Downloading {size}: {percent}", { size, percent: percent(share ?? 0) });
  return _("Play Hank with no signal. This downloads {size}.", { size });
}

/** With no share, it only shows that something is going on. @param {number | null} share */
export const progressBar = (share) =>
  html`<progress aria-label=${_("Loading…")} value=${share ?? nothing}></progress>`;
