import { _ } from "../../lib/i18n.js";
import { formatDay } from "./days.js";

/** @type {Hooks.Menus} */
export default {
  gameLabel: ({ setup }) =>
    setup.daily && _("Daily deal, {date}", { date: formatDay(setup.daily) }),
};
