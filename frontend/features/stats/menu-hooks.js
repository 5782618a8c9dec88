import { _ } from "../../lib/i18n.js";

/** @type {Hooks.Menus} */
export default {
  menuEntries: () => ({
    links: [
      { order: 10, label: _("Profile"), href: "/profile" },
      { order: 30, label: _("Leaderboard"), href: "/leaderboard" },
      { order: 40, label: _("Numbers"), href: "/numbers" },
    ],
  }),
};
