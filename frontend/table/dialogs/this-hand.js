/** The dialog that lists the cards picked up and discarded so far in this hand. */

import { cardFace, pretty, withCards } from "../../lib/cards.js";
import { definitions, html } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { opponentName } from "../../lib/names.js";
import { playedMoves } from "../../lib/played-moves.js";
import { shownTable } from "../model/state.js";
import { openDialog } from "../widgets/dialog.js";

export const openThisHand = () =>
  openDialog({ id: "this-hand", title: _("This hand"), body, wide: true });

function body() {
  const table = shownTable();
  const { view } = table;
  const all = playedMoves(view);
  const name = opponentName(table);
  /** @type {(action: string, seat: number) => Api.Card[]} */
  const moved = (action, seat) =>
    all.flatMap((move) => (move.action === action && move.seat === seat ? (move.card ?? []) : []));
  const passed = all.some(({ action, seat }) => action === "pass" && seat !== view.seat);
  const card = view.upcard && pretty(view.upcard);
  const upcard =
    card &&
    (passed
      ? _("The up-card was the {card}, and {name} passed it.", { card, name })
      : _("The up-card was the {card}.", { card }));
  /** @type {[string, Api.Card[]][]} */
  const lists = [
    [_("{name} picked up", { name }), moved("take", 1 - view.seat)],
    [_("{name} discarded", { name }), moved("discard", 1 - view.seat)],
    [_("You picked up"), moved("take", view.seat)],
    [_("You discarded"), moved("discard", view.seat)],
  ];
  const rows = lists.map(([title, cards]) => [
    title,
    cards.length ? cards.map((each) => cardFace(each)) : _("Nothing yet"),
  ]);
  return html`<p>${withCards(upcard ?? "")} ${_("Cards are listed oldest first.")}</p>
    ${definitions(rows, "seen")}`;
}
