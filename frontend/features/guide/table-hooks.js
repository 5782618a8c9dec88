import { html } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";

/** @type {Hooks.Table} */
export default {
  inDealCheck: () => html`<a href="/fair" target="_blank">${_("How the check works")}</a>`,
};
