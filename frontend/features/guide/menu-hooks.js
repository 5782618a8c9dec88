import { _ } from "../../lib/i18n.js";

/** @type {import("../../hooks.js").MenuHooks} */
export default {
  menuEntries: () => [
    { menu: "learn", order: 10, label: _("Guide"), about: _("rules and strategy"), href: "/guide" },
    { menu: "links", order: 50, label: _("Fair play"), href: "/fair" },
  ],
};
