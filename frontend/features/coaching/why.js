/** The dialog behind a hint's "Why?": the best few moves, side by side. */

import { withCards } from "../../lib/cards.js";
import { addStylesheet, html } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { shownTable, state } from "../../table/model/state.js";
import { openDialog } from "../../table/widgets/dialog.js";
import { comparison } from "./advice/comparison.js";

// This module is loaded only when it is first wanted, and its styles come with it.
const stylesSettled = addStylesheet("features/coaching/advice/advice.css");

export async function openWhy() {
  await stylesSettled;
  const { hint } = state;
  if (!hint) return;
  const { discards, rules } = shownTable().view;
  const { hollywood, look_back: looksBack } = rules;
  const options = { top: discards.at(-1), played: hint.played, hollywood, looksBack };
  const body = () =>
    html`<div class="why" role="group" aria-label=${_("Hank’s reasons")} tabindex="0">
      <p>${withCards(hint.why)}</p>
      ${comparison(hint, options)}
    </div>`;
  openDialog({ title: _("Why?"), body, wide: true, isAboutPosition: true });
}
