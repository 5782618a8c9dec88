import { _ } from "../../lib/i18n.js";

/** @type {import("../../hooks.js").MenuHooks} */
export default {
  menuEntries: () => ({
    links: [{ order: 20, label: _("Account"), href: "/account" }],
  }),
};
