import { _ } from "../../lib/i18n.js";
import { formatDay } from "./days.js";

/** @type {Hooks.Menus} */
export default {
  menuEntries: () => ({
    learn: [{ order: 30, label: _("Daily deal"), about: _("same cards for all"), href: "/daily" }],
  }),
  gameLabel: ({ setup }) =>
    setup.daily && _("Daily deal, {date}", { date: formatDay(setup.daily) }),
};
