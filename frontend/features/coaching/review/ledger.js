/** A review's overview: how much was luck and how much skill, and the costliest decisions. */

import { withCards } from "../../../lib/cards.js";
import {
  button,
  dataTable,
  html,
  nothing,
  orderedList,
  sheet,
  tableRow,
} from "../../../lib/html.js";
import { _ } from "../../../lib/i18n.js";
import { formatChange, formatPercent } from "../../../pages/format.js";
import { question } from "../puzzles/board.js";
import { mistakeTag } from "./moves.js";
import { describeBestMove, describeChoice, opponentName } from "./sentences.js";

/** @import { Review } from "./review.js" */

/** In whole numbers that add up. The larger cost takes the rounding, since the summary goes by the luck. @param {Api.Ledger} exact */
function rounded(exact) {
  const [start, end] = [exact.start, exact.end].map(Math.round);
  const luck = Math.round(exact.cards + exact.unseen);
  const play = end - start - luck;
  const isOwnLarger = -exact.own_play > exact.their_play;
  const own = isOwnLarger ? play - Math.round(exact.their_play) : Math.round(exact.own_play);
  return { start, luck, own, theirs: play - own, end };
}

/** @param {Review} review */
export function ledger({ game, folds }) {
  const { start, luck, own, theirs, end } = rounded(game.review.ledger);
  /** @type {(label: string, value: string) => unknown} */
  const row = (label, value) => tableRow(label, [html`<b>${value}</b>`]);
  const rows = [
    row(_("Your chance before the first deal"), formatPercent(start, 100)),
    row(_("Luck"), formatChange(luck, 0)),
    row(_("Your play"), formatChange(own, 0)),
    row(_("{name}’s play", { name: opponentName(game) }), formatChange(theirs, 0)),
  ];
  const totals = row(endLabel(game), formatPercent(end, 100));
  /** @param {{ target: HTMLDetailsElement }} event */
  const toggled = ({ target }) => folds.set("ledger", target.open);
  return html`<section class="paper sheet">
    <h2>
      ${_("Luck and skill")} ${game.helped ? html`<span class="tag">${_("Helped")}</span>` : ""}
    </h2>
    <p class="summary">${game.review.summary}</p>
    <details class="figures" ?open=${folds.isOpen("ledger")} @toggle=${toggled}>
      <summary>${_("How it adds up")}</summary>
      ${dataTable("data-table ledger", { rows, totals })}
      <p class="quiet small">
        ${_("Each line raised or lowered your chance of winning the game. A choice is judged only by what that player could see. The rest is luck: which cards came, and how each choice turned out.")}
        ${Math.max(Math.abs(luck), -own, theirs) > 100 ? _("A chance can be lost and won back many times, so a line can come to over 100%.") : ""}
        ${game.rules.hollywood ? _("Under Hollywood, winning means having the higher sum of the three games.") : ""}
        ${game.helped ? _("With a hint, an undo, the tutor or the analysis board, a game is left out of your average grade.") : ""}
      </p>
    </details>
  </section>`;
}

/** @param {Api.ReviewedGame} game */
const endLabel = ({ final }) =>
  final?.reason === "target" ? _("Your chance at the end") : _("Your chance where play stopped");

/**
 * Until it has been asked, only the question: of two moves, the one played would give the other away.
 * @type {(review: Review, mistake: Api.CostlyMistake) => unknown}
 */
function describeMistake({ game, questions }, mistake) {
  const faced = questions.at(mistake);
  if (faced && !questions.isAsked(mistake)) {
    return html`<strong>${withCards(question(faced.view))}</strong>`;
  }
  return html`<strong>${describeChoice(game, mistake)}</strong>
    ${describeBestMove(game, mistake, mistake)[0]} ${withCards(mistake.why)}`;
}

/** @param {Review} review */
export function costliest(review) {
  const { game, questions, ask } = review;
  const all = game.review.costliest.map(({ hand, move }) => ({ hand, move }));
  const next = all.findIndex((mistake) => !questions.isAsked(mistake));
  const entries = game.review.costliest.map((mistake, index) => {
    const label = questions.isAsked(mistake) ? _("Look again") : _("Find a better move");
    const spoken = _("{action}: decision {number}", { action: label, number: index + 1 });
    const kind = index === next ? "primary" : "";
    const others = all.filter((other) => other !== all[index] && !questions.isAsked(other));
    return html`<span class="marker" aria-hidden="true">${index + 1}</span>
      <p>
        ${describeMistake(review, mistake)} ${mistake.moot ? _("It no longer mattered.") : nothing}
      </p>
      <p class="actions">
        ${mistakeTag(mistake)}
        <span class="quiet">${_("Hand {number}", { number: mistake.hand })}</span>
        ${button(label, () => ask([all[index], ...others]), { kind, spoken, key: `mistake-${index + 1}` })}
      </p>`;
  });
  const key = html`<p class="quiet small">
    ${_("The percentage is how much each lowered your chance of winning.")}
  </p>`;
  const hasFigures = game.review.costliest.some(({ moot }) => !moot);
  const content = entries.length
    ? html`${hasFigures ? key : nothing} ${orderedList(entries, "costliest plain-list ruled")}`
    : html`<p>${_("No mistakes. Each of your choices was Expert’s, or too close to call.")}</p>`;
  return sheet(_("Your costliest decisions"), content);
}
