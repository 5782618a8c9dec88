import { _, ngettext } from "../../lib/i18n.js";
import { html } from "../../lib/html.js";
import { icon } from "../../table/widgets/icons.js";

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

  noSeat: ({ id, watchable, status }) =>
    watchable && status === "playing" && { link: { href: `/w/${id}`, label: _("Watch the game") } },
};
