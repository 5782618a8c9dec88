import { button, nothing } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { isolate } from "../../lib/names.js";

/** @type {Hooks.Pages} */
export default {
  inPeople: (_known, change) => ({
    button(player) {
      const name = isolate(player.name);
      const open = async () => (await import("./reports/in-people.js")).openReport(player.id, name);
      return button(_("Report"), () => change(open()), { spoken: _("Report {name}", { name }) });
    },
    section: nothing,
    ifNobody: null,
  }),
};
