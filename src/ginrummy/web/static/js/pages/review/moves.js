/** A hand's moves in words: the one on the board, and the list of them all. */

import { html, nothing } from "../../../vendor/lit-html.js";
import { withCards } from "../../lib/cards.js";
import { counted, figure, signed } from "../statistics.js";
import { advice, decisionAt, deed, ending, gradeOf, nameOf, stepAt } from "./game.js";

/** @import { Decision, Game, Place } from "./game.js" */

/** @type {(game: Game, place: Place) => unknown} */
function happening(game, place) {
  const step = stepAt(game, place);
  if (step.seat === null) return `${nameOf(game, game.hands[place.hand - 1].dealer)} dealt.`;
  return html`${nameOf(game, step.seat)} ${withCards(deed(step))}.`;
}

/** @type {(game: Game, place: Place, decision: Decision) => unknown} */
function judgement(game, place, decision) {
  const instead = html`<span class="advice"
    >Expert would ${withCards(advice(game, place, decision))}.</span
  >`;
  const why = withCards(decision.why);
  const cost = decision.cost < 0.05 ? "next to nothing" : counted(decision.cost, "point");
  switch (gradeOf(decision)) {
    case "best":
      return html`Expert would do the same. ${why}`;
    case "close":
      return html`A near tie, and no mistake: it cost ${cost}. ${instead}`;
    case "mistake":
      return html`That cost ${cost}. ${instead} ${why}`;
  }
}

/**
 * @param {Game} game
 * @param {Place} place
 */
export function commentary(game, place) {
  const { steps, scores } = game.hands[place.hand - 1];
  const { seat } = game.review;
  const decision = decisionAt(game, place);
  const opening = `You had ${counted(scores[seat], "point")}, and ${nameOf(game, 1 - seat)} had ${scores[1 - seat]}.`;
  return html`<div class="commentary" aria-live="polite" aria-atomic="true">
    <p class="deed">
      ${happening(game, place)}
      ${place.move === steps.length - 1 ? ending(game, place.hand) : nothing}
    </p>
    <p>
      ${decision ? judgement(game, place, decision) : place.move ? "There was no choice." : opening}
    </p>
  </div>`;
}

/** @param {Decision} decision */
function gradeTag(decision) {
  const grade = gradeOf(decision);
  const words = { best: "Best", close: "Near tie", mistake: `Cost ${figure(decision.cost)}` };
  return html`<span class="tag ${grade}">${words[grade]}</span>`;
}

/**
 * @param {Game} game
 * @param {Place} now
 * @param {(place: Place) => void} go
 */
export function moveList(game, now, go) {
  const { seat, hands } = game.review;
  const { luck } = hands[now.hand - 1];
  const rows = game.hands[now.hand - 1].steps.map((step, move) => {
    const place = { hand: now.hand, move };
    const decision = decisionAt(game, place);
    const instead =
      decision && gradeOf(decision) !== "best"
        ? html`<small>Expert: ${withCards(advice(game, place, decision))}</small>`
        : nothing;
    return html`<li>
      <button
        class=${step.seat === seat ? "own" : ""}
        aria-current=${move === now.move ? "step" : nothing}
        tabindex=${move === now.move ? 0 : -1}
        @click=${() => go(place)}
      >
        <span>${happening(game, place)} ${instead}</span>
        ${decision ? gradeTag(decision) : nothing}
      </button>
    </li>`;
  });
  return html`<section class="paper sheet moves">
    <h2>Hand ${now.hand}, move by move</h2>
    <p class="quiet small">
      ${ending(game, now.hand)} Luck: you ${signed(luck[seat])}, ${nameOf(game, 1 - seat)}
      ${signed(luck[1 - seat])}.
    </p>
    <ol>
      ${rows}
    </ol>
  </section>`;
}
