/** What there is to go by, and the cards to mark. */

import { cardFace, cardName } from "../../../lib/cards.js";
import { button, definitions, html, nothing } from "../../../lib/html.js";
import { _ } from "../../../lib/i18n.js";
import { spokenGroups } from "../../../lib/melds.js";
import { playedMoves } from "../../../lib/played-moves.js";
import { smallCards } from "../advice/comparison.js";

/** @import { Attempt } from "./drill.page.js" */

const MOST_ACROSS = 5;

/** Each meld apart, and then the deadwood. @param {Api.Arrangement} hand */
export const inMelds = ({ melds, unmelded }) =>
  html`${spokenGroups({ melds, unmelded })}<span class="in-melds" aria-hidden="true"
      >${[...melds, unmelded].map(smallCards)}</span
    >`;

/** @param {Api.Drill} drill */
export function evidence({ view, hand }) {
  const theirs = playedMoves(view).filter(({ seat }) => seat !== view.seat);
  /** @param {string} wanted */
  const moved = (wanted) => theirs.flatMap(({ action, card }) => (action === wanted && card) || []);
  const left = theirs.flatMap(({ action, pile }) =>
    ["draw", "pass"].includes(action) ? pile.slice(-1) : [],
  );
  const rows = [
    [_("Your opponent took"), smallCards(moved("take"))],
    [_("Your opponent threw"), smallCards(moved("discard"))],
    [_("Your opponent passed up"), left.length ? smallCards([...new Set(left)]) : _("Nothing yet")],
    [_("Your hand"), inMelds(hand)],
  ];
  return html`<section class="paper sheet evidence">
    <h2 class="spoken">${_("This hand so far")}</h2>
    ${definitions(rows)}
  </section>`;
}

/** @type {(attempt: Attempt, mark: (card: Api.Card) => void, check: () => unknown) => unknown} */
export function question({ drill, marked, problem }, mark, check) {
  const { length } = drill.choices;
  const across = length > MOST_ACROSS ? Math.ceil(length / 2) : length;
  const isReady = marked.length === drill.to_mark;
  /** @param {Api.Card} card */
  const choice = (card) =>
    html`<button
      aria-label=${cardName(card)}
      aria-pressed=${marked.includes(card)}
      @click=${() => mark(card)}
    >
      ${cardFace(card, { silent: true })}
    </button>`;
  return html`<section class="drill-question">
    <h2 id="question" tabindex="-1">
      ${drill.kind === "hold" ? _("Which three is your opponent likeliest to hold?") : _("Which of these is safest to throw?")}
    </h2>
    <div class="choices" .style="--across: ${across}" role="group" aria-labelledby="question">
      ${drill.choices.map(choice)}
    </div>
    <p class="actions">
      ${button(_("Show the answer"), check, { kind: isReady ? "primary" : "", disabled: !isReady })}
    </p>
    <p class="problem" role="alert">${problem || nothing}</p>
    <p class="quiet small">${_("Your opponent’s cards are listed oldest first.")}</p>
  </section>`;
}
