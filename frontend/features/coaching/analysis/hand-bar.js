/** The hand so far and what comes next, which stay in sight while the page scrolls. */

import { html, nothing } from "../../../vendor/lit-html.js";
import { smallCard } from "../advice/small-cards.js";
import { withCards } from "../../../lib/cards.js";
import { _, ngettext } from "../../../lib/i18n.js";
import { bestMoveLabel } from "./answer.js";
import { cardsIn } from "./typed-cards.js";
import { HAND_SIZE, handSize, isComplete, isMangled } from "./draft.js";

/** @import { Card } from "../../../net/types.js" */
/** @import { Board } from "./state.js" */

/** @param {Card | undefined} card */
const slot = (card) => (card ? smallCard(card) : html`<span class="empty-slot"></span>`);

/** @param {Board} board */
export function handBar(board) {
  const { draft } = board;
  const held = cardsIn(draft.cards);
  const slots = Array.from({ length: handSize(draft) }, (_empty, place) => slot(held[place]));
  const top = html`<div class="top-slot" role="group" aria-label=${_("Top discard")}>
    ${slot(cardsIn(draft.top)[0])}
  </div>`;
  return html`<div class="hand-bar">
    <div class="entered">
      <div class="own-slots" role="group" aria-label=${_("Your hand so far")}>${slots}</div>
      ${draft.question === "draw" ? top : nothing}
    </div>
    <p role="status" class=${board.answer && !board.isOverfull ? "answered" : ""}>
      ${withCards(status(board))}
    </p>
  </div>`;
}

/** @param {Board} board */
function status(board) {
  const { draft, answer } = board;
  if (board.isOverfull) return _("That’s 11 already. Tap one to remove it.");
  if (answer) return bestMoveLabel(answer, draft);
  if (board.problem) return _("No answer. The reason is below.");
  if (board.isAsking || isComplete(draft)) return _("Hank is thinking…");
  if (isMangled(draft)) return _("Check the cards that you typed.");
  const held = cardsIn(draft.cards).length;
  if (held >= HAND_SIZE) {
    if (draft.question === "discard") return _("Now tap the card that you drew.");
    return held === HAND_SIZE
      ? _("Now tap the top discard.")
      : _("Check the cards that you typed.");
  }
  const missing = handSize(draft) - held;
  return held
    ? ngettext("Tap {count} more card.", "Tap {count} more cards.", missing)
    : ngettext(
        "Tap the {count} card in your hand.",
        "Tap the {count} cards in your hand.",
        missing,
      );
}
