import { button } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { runAction } from "../../table/model/state.js";
import { loaded } from "../../table/widgets/dialog.js";

/** @type {Hooks.Table} */
export default {
  playerButton: (id, name) =>
    button(_("Report"), () =>
      runAction(async () => (await loaded(import("./reports/at-table.js"))).openReport(id, name)),
    ),
};
