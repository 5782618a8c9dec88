/** Entering a position: by tapping, or by typing. */

import { html, nothing } from "../../../vendor/lit-html.js";
import { _ } from "../../../lib/i18n.js";
import { cardsIn } from "./typed-cards.js";
import { details } from "./details.js";
import { tapped, withQuestion } from "./draft.js";
import { cardsField } from "./fields.js";
import { cardPicker } from "./picker.js";
import { draftFromAddress } from "./position.js";

/** @import { Draft } from "./draft.js" */
/** @import { Board } from "./state.js" */

// Translators: the four letters are what is typed, and are the same in every language.
const HOW_TO_TYPE = _(
  "Type c for clubs, d for diamonds, h for hearts and s for spades, or write “queen of spades”.",
);

/** @param {Board} board */
export function positionForm(board) {
  const { draft } = board;
  const isDraw = draft.question === "draw";

  /** @param {Api.Card} card */
  function toggle(card) {
    const next = tapped(board.draft, card);
    if (next) board.change(next, { reveal: true });
    else board.update({ isOverfull: true });
  }

  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    board.onceRead(() => board.ask({ reveal: true }));
  }

  /** The rules stay: the next hand is most likely from the same table. */
  function clear() {
    const { question, preset, house } = board.draft;
    board.picking = null;
    board.change({ ...draftFromAddress("", board.site), question, preset, house });
    scrollTo(0, 0);
  }

  /** @type {(question: Draft["question"], label: string) => unknown} */
  const option = (question, label) =>
    html`<button
      type="button"
      aria-pressed=${draft.question === question}
      @click=${() => board.onceRead(() => board.change(withQuestion(board.draft, question)))}
    >
      ${label}
    </button>`;

  return html`<form class="paper sheet position" @submit=${submit}>
    <div class="questions" role="group" aria-label=${_("Your question")}>
      ${option("discard", _("What to throw?"))} ${option("draw", _("Take or draw?"))}
    </div>
    ${cardPicker({
      label: _("The deck"),
      chosen: [...cardsIn(draft.cards), ...(isDraw ? cardsIn(draft.top) : [])],
      toggle: (card) => board.onceRead(() => toggle(card)),
    })}
    <div class="fields">
      ${cardsField(board, "cards", _("Or type your hand"))}
      ${isDraw ? cardsField(board, "top", _("Top discard")) : nothing}
    </div>
    <p id="suit-letters" class="quiet small">${HOW_TO_TYPE}</p>
    ${details(board)}
    <p class="actions">
      <button class="button primary">${_("Ask Hank")}</button>
      <button type="button" class="button" @click=${clear}>${_("Start again")}</button>
    </p>
  </form>`;
}
