import { _ } from "../../lib/i18n.js";
import { state } from "../../table/model/state.js";

/** @type {Hooks.Menus} */
export default {
  menuEntries: () => ({
    club: [
      state.site.is_owner && {
        order: 0,
        label: _("Run the site"),
        about: _("members, backups and more"),
        href: "/owner",
      },
    ],
  }),
};
