import { _, ngettext } from "../../lib/i18n.js";
import { button, html } from "../../lib/html.js";
import { isSameDevice } from "../../lib/names.js";
import { backend } from "../../table/model/backend.js";
import { runAction } from "../../table/model/state.js";
import { loaded } from "../../table/widgets/dialog.js";
import { icon } from "../../table/widgets/icons.js";

/** @param {Api.Table} table */
const share = async (table) => (await loaded(import("./share-dialog.js"))).openSharing(table);

/** @type {Hooks.Table} */
export default {
  besideOpponent({ onlookers: count }) {
    const text = ngettext("{count} person is watching", "{count} people are watching", count);
    return (
      count &&
      html`<p class="onlookers" role="img" aria-label=${text} title=${text}>
        ${icon("eye")}${count}
      </p>`
    );
  },

  inTally(table) {
    const { setup, view } = table;
    const mayShare = backend.isSite && setup.deals !== "prepared" && !isSameDevice(table);
    const press = () => runAction(() => share(table));
    return mayShare && view.upcard && button(_("Share"), press, { key: "share" });
  },

  noSeat: ({ id, watchable, status }) =>
    watchable && status === "playing" && { link: { href: `/w/${id}`, label: _("Watch the game") } },
};
