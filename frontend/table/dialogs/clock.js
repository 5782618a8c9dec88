/** Choosing a table's clock. */

import { _ } from "../../lib/i18n.js";
import { clockName, CLOCKS } from "../../lib/terms.js";
import { choice } from "../widgets/fields.js";

/** @type {(chosen: number | null, change: (seconds: number | null) => void) => unknown} */
export const clockField = (chosen, change) =>
  choice(
    _("Clock"),
    CLOCKS.map((seconds) => [seconds, clockName(seconds)]),
    chosen,
    change,
  );
