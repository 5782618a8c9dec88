/** Blocking and unblocking on the People page. */

import { _, ngettext } from "../../lib/i18n.js";
import { button, html, list } from "../../lib/html.js";
import { isolate } from "../../lib/names.js";
import { put, remove } from "../../net/api.js";
import { nameWithKind } from "../../pages/format.js";
import { blockEffects } from "./effects.js";

/** @type {Hooks.Pages} */
export default {
  brought: ({ blocks }) =>
    blocks && ngettext("{count} blocked player", "{count} blocked players", blocks),

  inPeople({ blocked }, change) {
    /** @param {Api.Player} player */
    function blockedRow(player) {
      const unblock = () => change(remove(`/me/blocks/${player.id}`), "blocked");
      const spoken = _("Unblock {name}", { name: isolate(player.name) });
      return html`<p>${nameWithKind(player)}</p>
        ${button(_("Unblock"), unblock, { spoken })}`;
    }
    const nobody = html`<p>${_("You have blocked nobody.")}</p>`;
    return {
      button({ id, name }) {
        const spoken = _("Block {name}", { name: isolate(name) });
        return button(_("Block"), () => change(put(`/me/blocks/${id}`), "blocked"), { spoken });
      },
      section: html`<h2 id="blocked" tabindex="-1">${_("Blocked")}</h2>
        ${blocked.length ? list(blocked.map(blockedRow), "people plain-list ruled") : nobody}
        <p class="quiet small">${blockEffects()}</p>`,
      ifNobody: blocked.length && _("Nobody, apart from any whom you have blocked."),
    };
  },
};
