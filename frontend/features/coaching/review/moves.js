/** A hand's moves in words: the one on the board, and the list of them all. */

import { withCards } from "../../../lib/cards.js";
import { html, nothing } from "../../../lib/html.js";
import { _, exactPercent, ngettext } from "../../../lib/i18n.js";
import { formatChange } from "../../../pages/format.js";
import { sameMove } from "../../../pages/replay/game.js";
import { stepList } from "../../../pages/replay/stepping.js";
import { threeScores } from "../advice/standing.js";
import { describeBestMove, describeHandResult, describeMove, opponentName } from "./sentences.js";

/** @import { Position } from "../../../pages/replay/game.js" */
/** @import { Cursor } from "../../../pages/replay/stepping.js" */

/**
 * None where there was no choice.
 * @type {(game: Api.ReviewedGame, position: Position) => Api.ReviewedDecision | undefined}
 */
export function decisionAt(game, { hand, move }) {
  const { decisions, opponent_decisions } = game.review.hands[hand - 1];
  return [...decisions, ...opponent_decisions].find((decision) => decision.move === move);
}

/** @type {(decision: Api.ReviewedDecision) => "best" | "close" | "moot" | "mistake"} */
export function gradeOf({ played, best, mistake, moot }) {
  if (mistake) return moot ? "moot" : "mistake";
  return sameMove(played, best) ? "best" : "close";
}

/** @type {(game: Api.ReviewedGame, position: Position, decision: Api.ReviewedDecision) => unknown} */
function assessment(game, position, decision) {
  const grade = gradeOf(decision);
  const why = withCards(decision.why);
  if (grade === "best") return html`${_("Expert would do the same.")} ${why}`;
  const [sentence] = describeBestMove(game, position, decision);
  const advice = html`<span class="advice">${sentence}</span>`;
  if (grade === "close") return html`${_("It made little difference to the game.")} ${advice}`;
  const { hollywood } = game.rules;
  if (grade === "moot") {
    const moot = hollywood
      ? _("That was a mistake, but it no longer mattered: the overall result was all but decided.")
      : _("That was a mistake, but it no longer mattered: the game was all but decided.");
    return html`${moot} ${advice} ${why}`;
  }
  const values = { percent: exactPercent(decision.shrunk_cost / 100) };
  const cost = hollywood
    ? _("That gave up about {percent} of a chance to win overall.", values)
    : _("That gave up about {percent} of a chance to win the game.", values);
  return html`${cost} ${advice} ${why}`;
}

/** @type {(game: Api.ReviewedGame, hand: number) => string} */
function scoresBefore(game, hand) {
  const { scores, games } = game.hands[hand - 1];
  const { seat } = game.review;
  if (games) {
    const values = { scores: threeScores(games, seat) };
    return _("With your scores first, the three games stood at {scores}.", values);
  }
  return ngettext(
    "You had {count} point, and {name} had {theirs}.",
    "You had {count} points, and {name} had {theirs}.",
    scores[seat],
    { name: opponentName(game), theirs: scores[1 - seat] },
  );
}

/** @type {(game: Api.ReviewedGame, position: Position) => unknown} */
export function commentary(game, position) {
  const { hand, move } = position;
  const isLast = move === game.hands[hand - 1].steps.length - 1;
  const decision = decisionAt(game, position);
  const otherwise = move ? _("There was no choice.") : scoresBefore(game, hand);
  return html`<div class="commentary" aria-live="polite" aria-atomic="true">
    <p class="played">
      ${describeMove(game, position)} ${isLast ? describeHandResult(game, hand) : nothing}
    </p>
    <p>${decision ? assessment(game, position, decision) : otherwise}</p>
  </div>`;
}

/** @param {{ moot: boolean, shrunk_cost: number }} mistake */
export const mistakeTag = ({ moot, shrunk_cost }) =>
  html`<span class="tag mistake">${moot ? _("Mistake") : formatChange(-shrunk_cost)}</span>`;

/** @param {Api.ReviewedDecision} decision */
function gradeTag(decision) {
  const grade = gradeOf(decision);
  if (decision.mistake) return mistakeTag(decision);
  return html`<span class="tag ${grade}">${grade === "best" ? _("Best") : _("Near tie")}</span>`;
}

/** @type {(game: Api.ReviewedGame, cursor: Cursor) => unknown} */
export function moveList(game, cursor) {
  const { seat, hands } = game.review;
  const { hand } = cursor.position;
  const { luck } = hands[hand - 1];
  /** @param {Position} position */
  function row(position) {
    const decision = decisionAt(game, position);
    const instead =
      decision && gradeOf(decision) !== "best"
        ? html`<small>${describeBestMove(game, position, decision)[1]}</small>`
        : nothing;
    const moot = decision?.moot ? html`<small>${_("It no longer mattered.")}</small>` : nothing;
    return html`<span>${describeMove(game, position)} ${instead} ${moot}</span>
      ${decision ? gradeTag(decision) : nothing}`;
  }
  const summary = html`${describeHandResult(game, hand)}
  ${_("Luck: you {yours}, {name} {theirs}.", { yours: formatChange(luck[seat]), name: opponentName(game), theirs: formatChange(luck[1 - seat]) })}`;
  return stepList(game, cursor, { near: seat, summary, row });
}
