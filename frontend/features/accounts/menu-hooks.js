import { _ } from "../../lib/i18n.js";

/** @type {Hooks.Menus} */
export default {
  menuEntries: () => ({
    links: [{ order: 20, label: _("Account"), href: "/account" }],
  }),
};
