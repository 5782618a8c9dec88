/** The bar at the top: the Play menu, the score and the settings. */

import { html, nothing } from "../../vendor/lit-html.js";
import { COUNT_ID, countBadge } from "../../feed/view.js";
import { _, pgettext } from "../../lib/i18n.js";
import { openMenu } from "../dialogs/on-demand.js";
import { icon } from "../widgets/icons.js";
import { scoreButton } from "./score.js";

/** @import { Table } from "../../net/types.js" */

/** @param {Table | null} table null where there is no score to show */
export const topBar = (table) =>
  html`<header class="bar">
    <button
      class="round play"
      data-key="menu"
      aria-haspopup="dialog"
      aria-describedby=${COUNT_ID}
      @click=${() => openMenu("menu")}
    >
      ${pgettext("menu", "Play")}${countBadge()}
    </button>
    ${table ? scoreButton(table) : nothing}
    <button
      class="round"
      data-key="settings"
      aria-label=${_("Settings")}
      aria-haspopup="dialog"
      @click=${() => openMenu("settings")}
    >
      ${icon("settings")}
    </button>
  </header>`;
