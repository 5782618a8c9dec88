/** Stepping through a game: the chart of chances, the board, and the buttons that move both. */

import { _, ngettext } from "../../../lib/i18n.js";
import { button, html, link, nothing } from "../../../lib/html.js";
import { lineChart } from "../../../pages/chart.js";
import { formatList, formatPercent } from "../../../pages/format.js";
import { board } from "../../../pages/replay/board.js";
import {
  allPositions,
  indexOf,
  partsOf,
  stepAt,
  stepCountsOf,
} from "../../../pages/replay/game.js";
import { keysNote, stepper } from "../../../pages/replay/stepping.js";
import { viewAddress } from "../advice/address.js";
import { commentary, decisionAt, gradeOf, moveList } from "./moves.js";
import { playerLabels } from "./sentences.js";

/** @import { Position } from "../../../pages/replay/game.js" */
/** @import { Review } from "./review.js" */

const GRIDLINES = [0, 0.5, 1].map((value) => ({ value, label: formatPercent(value) }));

/** @type {(game: Api.ReviewedGame, current: Position, go: (position: Position) => void) => unknown} */
function chances(game, current, go) {
  const positions = allPositions(stepCountsOf(game));
  const { hands, costliest } = game.review;
  const values = positions.map(({ hand, move }) => hands[hand - 1].chances[move]);
  const cursor = indexOf(positions, current);
  const afterEach = hands.map((hand) => formatPercent(hand.chances[hand.chances.length - 1]));
  return html`<section class="paper sheet chances">
    <h2>
      ${_("Your chance of winning")}
      <span class="tag">${_("{percent} here", { percent: formatPercent(values[cursor]) })}</span>
    </h2>
    ${lineChart({
      description: _("It began at {percent}. After each hand: {percents}.", {
        percent: formatPercent(values[0]),
        percents: formatList(afterEach),
      }),
      values,
      gridlines: GRIDLINES,
      base: 0.5,
      bands: hands.map((_hand, index) => ({
        index: indexOf(positions, { hand: index + 1, move: 0 }),
        label: `${index + 1}`,
      })),
      markers: costliest.map((position, index) => ({
        index: indexOf(positions, position),
        label: `${index + 1}`,
      })),
      cursor,
      pick: (index) => go(positions[index]),
    })}
    <p class="chart-axis quiet" aria-hidden="true">${_("Hand")}</p>
  </section>`;
}

/**
 * What Expert would have moved instead.
 * @type {(game: Api.ReviewedGame, position: Position) => Api.Card | "stock" | null}
 */
function advisedAt(game, position) {
  const decision = decisionAt(game, position);
  if (!decision || gradeOf(decision) === "best") return null;
  const [action, card] = partsOf(decision.best);
  return card ?? { take: stepAt(game, position).top, draw: "stock" }[action] ?? null;
}

/** Why this hand is not face up yet, and the two ways on. @param {Review} review */
function invitation({ cursor, questions, ask, showEverything }) {
  const { hand } = cursor.position;
  const left = questions.unaskedIn(hand);
  if (!left.length) return nothing;
  const text = ngettext(
    "Hand {hand} has {count} mistake for you to put right. Until you try, the other cards and Expert’s moves are hidden.",
    "Hand {hand} has {count} mistakes for you to put right. Until you try, the other cards and Expert’s moves are hidden.",
    left.length,
    { hand },
  );
  return html`<div class="aside invitation">
    <p>${text}</p>
    <p class="actions">
      ${button(_("Find a better move"), () => ask(left))}
      ${button(_("Show everything"), showEverything)}
    </p>
  </div>`;
}

/** @param {Review} review */
export function replay(review) {
  const { game, cursor, questions } = review;
  const current = cursor.position;
  const [names, near] = [playerLabels(game), game.review.seat];
  const [isFarHidden, isSilent] = [
    questions.hidesHand(current.hand),
    questions.hidesOpinion(current),
  ];
  const advised = isSilent ? null : advisedAt(game, current);
  return html`${chances(game, current, (position) => cursor.go(position))}
    <div class="replay stack">
      <section class="viewer" aria-labelledby="viewer">
        <h2 id="viewer" class="spoken" tabindex="-1">
          ${isFarHidden ? _("The hand as you saw it") : _("Both hands, face up")}
        </h2>
        ${board(game, current, { names, near, advised, isFarHidden })} ${stepper(cursor)}
        ${commentary(review, current)} ${invitation(review)}
        <p class="on-board">
          ${link(!isSilent && addressOnBoard(game, current), _("Open this choice in the analysis board"))}
        </p>
        ${keysNote()}
      </section>
      ${moveList(review)}
    </div>`;
}

/**
 * For the analysis board: what the mover knew just before the move. The deal stands for the first.
 * @type {(game: Api.ReviewedGame, position: Position) => string}
 */
function addressOnBoard({ hands, rules }, { hand, move }) {
  const { steps, ...dealt } = hands[hand - 1];
  const past = steps.slice(0, Math.max(move, 1));
  const seat = steps[move].seat ?? 1 - dealt.dealer;
  const last = past[past.length - 1];
  const { melds, unmelded } = last.hands[seat];
  return viewAddress({
    ...dealt,
    seat,
    rules,
    upcard: steps[0].top,
    history: past.slice(1).map((step) => [Number(step.seat), String(step.move)]),
    cards: [...melds.flat(), ...unmelded],
    drawn: last.seat === seat ? last.card : null,
  });
}
