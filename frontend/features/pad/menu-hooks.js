import { _ } from "../../lib/i18n.js";

/** @type {Hooks.Menus} */
export default {
  menuEntries: () => ({
    "same-room": [{ order: 0, label: _("Score pad"), about: _("for real cards"), href: "/pad" }],
  }),
};
