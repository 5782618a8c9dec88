import { _ } from "../../lib/i18n.js";
import { isolate } from "../../lib/names.js";

/** @type {Hooks.Menus} */
export default {
  menuEntries: () => ({
    club: [
      { order: 30, label: _("Tournaments"), about: _("yours, or a new one"), href: "/events" },
    ],
  }),
  gameLabel: ({ event }) => event && isolate(event.name),
};
