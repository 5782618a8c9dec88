/** Hank's answer, or why there is none. */

import { html, nothing } from "../../../vendor/lit-html.js";
import { comparison } from "../advice/comparison.js";
import { moveLabel } from "../advice/move-label.js";
import { withCards } from "../../../lib/cards.js";
import { _ } from "../../../lib/i18n.js";
import { cardsIn } from "./typed-cards.js";

/** @import { Analysis } from "../../../net/types.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Board } from "./state.js" */

/** @type {(answer: Analysis, draft: Draft) => string} */
export const bestMoveLabel = ({ move, moves }, draft) =>
  moveLabel(move, cardsIn(draft.top)[0], { isGin: moves[0].deadwood === 0 });

/** @param {Board} board */
export function answerSheet({ answer, draft, problem, isAsking }) {
  const waiting = html`<p class="quiet">
    ${isAsking ? _("Hank is thinking…") : _("Hank’s move and his reason will appear here.")}
  </p>`;
  return html`<section
    id="answer"
    class=${answer || problem ? "paper sheet" : "sheet unanswered"}
    aria-label=${_("Hank’s answer")}
  >
    ${answer ? advice(answer, draft) : problem ? nothing : waiting}
    <p class="problem" role="alert">${problem ? withCards(problem) : nothing}</p>
  </section>`;
}

/** @type {(answer: Analysis, draft: Draft) => unknown} */
function advice(answer, draft) {
  const assumed = html`<h3>${_("What Hank assumed")}</h3>
    <ul class="assumed">
      ${answer.assumed.map((sentence) => html`<li>${withCards(sentence)}</li>`)}
    </ul>`;
  const helped = html`<p class="quiet">
    ${_("You hold these cards in a game against Hank, which now counts as helped.")}
  </p>`;
  return html`<h2>${withCards(bestMoveLabel(answer, draft))}</h2>
    <p class="why">${withCards(answer.why)}</p>
    ${answer.helped ? helped : nothing} ${comparison(answer, { top: cardsIn(draft.top)[0] })}
    ${answer.assumed.length ? assumed : nothing}`;
}
