/** Hank's answer or why there is none, and the bar that keeps the hand in sight as the page scrolls. */

import { withCards } from "../../../lib/cards.js";
import { html, list, nothing } from "../../../lib/html.js";
import { _, ngettext } from "../../../lib/i18n.js";
import { comparison, smallCard } from "../advice/comparison.js";
import { moveLabel } from "../advice/move-label.js";
import { HAND_SIZE, handSize, isComplete, isMangled } from "./draft.js";
import { typedFacts } from "./facts.js";
import { addressOf, fullRules } from "./position.js";
import { sharing } from "./sharing.js";
import { cardsIn } from "./typed-cards.js";

/** @import { Board } from "./state.js" */

/** @type {(answer: Api.Analysis, top: Api.Card | undefined) => string} */
export const bestMoveLabel = ({ move, moves }, top) =>
  moveLabel(move, top, { isGin: moves[0].deadwood === 0 });

/** @param {Board} board */
export function answerSheet(board) {
  const { answer, problem, isAsking } = board;
  const waiting = html`<p class="quiet">
    ${isAsking ? _("Hank is thinking…") : _("Hank’s move and his reason will appear here.")}
  </p>`;
  return html`<section
    id="answer"
    class=${answer || problem ? "paper sheet" : "sheet unanswered"}
    aria-label=${_("Hank’s answer")}
  >
    ${answer ? typedAdvice(answer, board) : problem ? nothing : waiting}
    <p class="problem" role="alert">${problem ? withCards(problem) : nothing}</p>
  </section>`;
}

/** @type {(answer: Api.Analysis, options: { top: Api.Card | undefined, hollywood: boolean }) => unknown} */
export function advice(answer, options) {
  const helped = html`<p class="quiet">
    ${_("You hold these cards in a game against Hank, which now counts as helped.")}
  </p>`;
  return html`<h2>${withCards(bestMoveLabel(answer, options.top))}</h2>
    <p class="why">${withCards(answer.why)}</p>
    ${answer.helped ? helped : nothing} ${comparison(answer, options)}`;
}

/** @type {(answer: Api.Analysis, board: Board) => unknown} */
function typedAdvice(answer, { draft, site, page }) {
  const options = { top: cardsIn(draft.top)[0], hollywood: fullRules(draft, site).hollywood };
  const assumed = html`<h3>${_("What Hank assumed")}</h3>
    ${list(answer.assumed.map(withCards), "assumed bullets quiet")}`;
  return html`${advice(answer, options)}
    <h3>${_("What Hank was told")}</h3>
    ${typedFacts(draft, site)} ${answer.assumed.length ? assumed : nothing}
    ${sharing(addressOf(draft, site), page.redraw)}`;
}

/** @param {Api.Card | undefined} card */
const slot = (card) => (card ? smallCard(card) : html`<span class="empty-slot"></span>`);

/** @param {Api.Card | undefined} card */
export const topSlot = (card) =>
  html`<div class="top-slot" role="group" aria-label=${_("Top discard")}>${slot(card)}</div>`;

/** @param {Board} board */
export function handBar(board) {
  const { draft } = board;
  const held = cardsIn(draft.cards);
  const slots = Array.from({ length: handSize(draft) }, (_empty, place) => slot(held[place]));
  return html`<div class="hand-bar">
    <div class="entered">
      <div class="own-slots" role="group" aria-label=${_("Your hand so far")}>${slots}</div>
      ${draft.question === "draw" ? topSlot(cardsIn(draft.top)[0]) : nothing}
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
  if (answer) return bestMoveLabel(answer, cardsIn(draft.top)[0]);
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
