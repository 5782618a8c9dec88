import { _ } from "../../lib/i18n.js";

/** @type {Hooks.Menus} */
export default {
  menuEntries: () => ({
    learn: [{ order: 10, label: _("Guide"), about: _("rules and strategy"), href: "/guide" }],
    links: [{ order: 50, label: _("Fair play"), href: "/fair" }],
  }),
};
