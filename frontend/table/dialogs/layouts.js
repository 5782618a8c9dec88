/** The dialog for choosing which melds to knock with. */

import { pretty, withCards } from "../../lib/cards.js";
import { html } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { groupsInWords } from "../../lib/melds.js";
import { withLayout } from "../../lib/played-moves.js";
import { makeMove } from "../actions/moves.js";
import { byRank } from "../model/sorting.js";
import { shownTable } from "../model/state.js";
import { laidOut } from "../widgets/card-row.js";
import { closeDialog, openDialog } from "../widgets/dialog.js";

/**
 * @param {Api.Card} card the one to go face down
 * @param {Api.Card[][][]} layouts
 */
export function openLayouts(card, layouts) {
  const { version, view } = shownTable();
  /** @param {Api.Card[][]} melds */
  function option(melds) {
    const rest = view.cards.filter((held) => held !== card && !melds.flat().includes(held));
    function knock() {
      closeDialog();
      if (shownTable().version === version) makeMove(withLayout(`knock ${card}`, melds));
    }
    const words = groupsInWords({ melds: melds.map(byRank), unmelded: byRank(rest) });
    return html`<button class="layout" @click=${knock}>
      <span class="spoken">${_("Knock with")} ${words.join(" ")}</span>
      ${laidOut(melds, byRank(rest))}
    </button>`;
  }
  const text = _(
    "Each leaves the same deadwood, but lets your opponent lay off different cards. Press one to knock with the {card}.",
    { card: pretty(card) },
  );
  const body = () =>
    html`<p>${withCards(text)}</p>
      ${layouts.map(option)}`;
  openDialog({ title: _("Choose your melds"), body, wide: true, isAboutPosition: true });
}
