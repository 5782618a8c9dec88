/** Blocking and unblocking on the People page. */

import { html } from "../../vendor/lit-html.js";
import { _, ngettext } from "../../lib/i18n.js";
import { isolate } from "../../lib/names.js";
import { put, remove } from "../../net/api.js";
import { nameWithKind } from "../../pages/format.js";
import { blockEffects } from "./effects.js";

/** @type {Hooks.Pages} */
export default {
  brought: ({ blocks }) =>
    blocks && ngettext("{count} block on a player", "{count} blocks on players", blocks),

  inPeople({ blocked }, change) {
    /** @param {Api.Player} player */
    const blockedRow = (player) =>
      html`<li>
        <p>${nameWithKind(player)}</p>
        <button
          class="button"
          aria-label=${_("Unblock {name}", { name: isolate(player.name) })}
          @click=${() => change(remove(`/me/blocks/${player.id}`), "blocked")}
        >
          ${_("Unblock")}
        </button>
      </li>`;
    return {
      button: ({ id, name }) =>
        html`<button
          class="button"
          aria-label=${_("Block {name}", { name: isolate(name) })}
          @click=${() => change(put(`/me/blocks/${id}`), "blocked")}
        >
          ${_("Block")}
        </button>`,
      section: html`<h2 id="blocked" tabindex="-1">${_("Blocked")}</h2>
        ${
          blocked.length
            ? html`<ul class="people plain-list ruled">
                ${blocked.map(blockedRow)}
              </ul>`
            : html`<p>${_("You have blocked nobody.")}</p>`
        }
        <p class="quiet small">${blockEffects()}</p>`,
      ifNobody: blocked.length && _("Nobody, apart from any whom you have blocked."),
    };
  },
};
