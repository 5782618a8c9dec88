/** A hand's moves in words: the one on the board, and the list of them all. */

import { withCards } from "../../../lib/cards.js";
import { classes, html, nothing } from "../../../lib/html.js";
import { _, exactPercent, ngettext } from "../../../lib/i18n.js";
import { formatChange } from "../../../pages/format.js";
import { sameMove, stepAt } from "../../../pages/replay/game.js";
import { stepList } from "../../../pages/replay/stepping.js";
import { threeScores } from "../advice/standing.js";
import {
  describeBestMove,
  describeHandResult,
  describeMove,
  describeSeenMove,
  opponentName,
} from "./sentences.js";

/** @import { Position } from "../../../pages/replay/game.js" */
/** @import { Review } from "./review.js" */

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
export function assessment(game, position, decision) {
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
    ? _("That lowered your chance of winning overall by about {percent}.", values)
    : _("That lowered your chance of winning the game by about {percent}.", values);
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

/** @type {(review: Review, position: Position) => unknown} */
function describeStep({ game, questions }, position) {
  return (questions.hidesHand(position.hand) ? describeSeenMove : describeMove)(game, position);
}

/** @type {(review: Review, position: Position) => unknown} */
export function commentary(review, position) {
  const { game, questions } = review;
  const { hand, move } = position;
  const isLast = move === game.hands[hand - 1].steps.length - 1;
  const decision = decisionAt(game, position);
  const opinion = decision ? assessment(game, position, decision) : _("There was no choice.");
  return html`<div
    class="commentary ${classes({ brief: questions.hidesHand(hand) })}"
    aria-live="polite"
    aria-atomic="true"
  >
    <p class="played">
      ${describeStep(review, position)} ${isLast ? describeHandResult(game, hand) : nothing}
    </p>
    <p>
      ${!move ? scoresBefore(game, hand) : questions.hidesOpinion(position) ? nothing : opinion}
    </p>
  </div>`;
}

/** @param {{ moot: boolean, shrunk_cost: number }} mistake */
export const mistakeTag = ({ moot, shrunk_cost }) =>
  html`<span class="tag mistake">${moot ? _("Mistake") : formatChange(-shrunk_cost)}</span>`;

/** @param {Api.ReviewedDecision} decision */
function gradeTag(decision) {
  const grade = gradeOf(decision);
  if (decision.mistake) return mistakeTag(decision);
  return html`<span class="tag ${grade}"
    >${grade === "best" ? _("Best") : _("Nearly as good")}</span
  >`;
}

/** Rightly leaving the top discard, which is most turns' first move. @param {Api.ReviewedDecision} decision */
const isRoutine = (decision) =>
  gradeOf(decision) === "best" && ["draw", "pass"].includes(decision.played);

/** The decision whose mark the list shows here, if any. @type {(review: Review, position: Position) => Api.ReviewedDecision | undefined} */
function markedAt({ game, questions, folds }, position) {
  const decision = decisionAt(game, position);
  if (!decision || questions.hidesOpinion(position)) return undefined;
  const isOwn = stepAt(game, position).seat === game.review.seat;
  return folds.isOpen("marks") || (isOwn && !isRoutine(decision)) ? decision : undefined;
}

/** @param {Review} review */
function marksSwitch({ game, folds }) {
  /** @param {{ target: HTMLInputElement }} event */
  const change = ({ target }) => folds.set("marks", target.checked);
  return html`<label class="all-marks">
    <input type="checkbox" .checked=${folds.isOpen("marks")} @change=${change} />
    <span>${_("Mark routine draws and {name}’s moves too", { name: opponentName(game) })}</span>
  </label>`;
}

/** @param {Review} review */
export function moveList(review) {
  const { game, cursor, questions } = review;
  const { seat, hands } = game.review;
  const { hand } = cursor.position;
  const { luck } = hands[hand - 1];
  /** @param {Position} position */
  function row(position) {
    const decision = markedAt(review, position);
    const instead =
      decision && gradeOf(decision) !== "best"
        ? html`<small>${describeBestMove(game, position, decision)[1]}</small>`
        : nothing;
    const moot = decision?.moot ? html`<small>${_("It no longer mattered.")}</small>` : nothing;
    return html`<span>${describeStep(review, position)} ${instead} ${moot}</span>
      ${decision ? gradeTag(decision) : nothing}`;
  }
  const result = describeHandResult(game, hand);
  if (questions.hidesHand(hand))
    return stepList(game, cursor, { near: seat, summary: result, row });
  const summary = html`${result}
  ${_("Luck of the deal and the draws: you {yours}, {name} {theirs}.", { yours: formatChange(luck[seat]), name: opponentName(game), theirs: formatChange(luck[1 - seat]) })}`;
  return stepList(game, cursor, { near: seat, summary, row, options: marksSwitch(review) });
}
