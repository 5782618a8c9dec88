/** The sections of /owner, in the order of its menu. */

import { _ } from "../../lib/i18n.js";
import actions from "./actions.js";
import health from "./health/section.js";
import members from "./members/section.js";
import owners from "./owners.js";
import reports from "./reports/section.js";
import site from "./settings/section.js";

/**
 * It fetches what it needs, and gives what draws it. `redraw` draws it again.
 * @typedef {(redraw: () => void) => Promise<() => unknown>} Section
 */

/** @type {{ id: string, label: string, about: string, open: Section }[]} */
export const SECTIONS = [
  { id: "site", label: _("Site"), about: _("its name, notice, entry code and rules"), open: site },
  {
    id: "health",
    label: _("Health and backups"),
    about: _("whether all is well, and copies to keep"),
    open: health,
  },
  {
    id: "members",
    label: _("Members"),
    about: _("find, rename, ban, or let back in"),
    open: members,
  },
  { id: "reports", label: _("Reports"), about: _("what players have reported"), open: reports },
  { id: "owners", label: _("Owners"), about: _("who runs the site"), open: owners },
  { id: "actions", label: _("What owners did"), about: _("who did it, and when"), open: actions },
];
