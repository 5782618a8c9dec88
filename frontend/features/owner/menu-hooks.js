import { _ } from "../../lib/i18n.js";
import { state } from "../../table/model/state.js";

/** @type {Hooks.Menus} */
export default {
  menuEntries: () => ({
    links: [state.site.is_owner && { order: 30, label: _("Run the site"), href: "/owner" }],
  }),
};
