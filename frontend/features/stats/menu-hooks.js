import { _ } from "../../lib/i18n.js";

/** @type {import("../../hooks.js").MenuHooks} */
export default {
  menuEntries: () => [
    { menu: "links", order: 10, label: _("Profile"), href: "/profile" },
    { menu: "links", order: 30, label: _("Leaderboard"), href: "/leaderboard" },
    { menu: "links", order: 40, label: _("Numbers"), href: "/numbers" },
  ],
};
