/** The dialog behind a hint's "Why?": the best few moves, side by side. */

import { withCards } from "../../lib/cards.js";
import { addStylesheet, html, link } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { backend } from "../../table/model/backend.js";
import { shownTable, state } from "../../table/model/state.js";
import { openDialog } from "../../table/widgets/dialog.js";
import { viewAddress } from "./advice/address.js";
import { comparison } from "./advice/comparison.js";

// This module is loaded only when it is first wanted, and its styles come with it.
const stylesSettled = addStylesheet("features/coaching/advice/advice.css");

export async function openWhy() {
  await stylesSettled;
  const { hint } = state;
  if (!hint) return;
  const { view } = shownTable();
  const { discards, rules } = view;
  const { hollywood, look_back: looksBack } = rules;
  const options = { top: discards.at(-1), played: hint.played, hollywood, looksBack };
  // The board lists every past discard.
  const onBoard = looksBack && backend.pageAt(viewAddress(view, state.site.presets));
  const body = () =>
    html`<div class="why" role="group" aria-label=${_("Hank’s reasons")} tabindex="0">
      <p>${withCards(hint.why)}</p>
      <p class="quiet">
        ${_("Hank sees your cards only to advise you. When he plays, he doesn’t know them.")}
      </p>
      ${comparison(hint, options)}
      ${link(onBoard || undefined, _("Open in the analysis board"), "button")}
    </div>`;
  openDialog({ title: _("Why?"), body, wide: true, isAboutPosition: true });
}
