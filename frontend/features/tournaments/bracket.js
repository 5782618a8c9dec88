/** A knockout's bracket, with a column for each round. */

import { _ } from "../../lib/i18n.js";
import { html } from "../../lib/html.js";
import { sides } from "./round.js";
import { nameOf, state } from "./state.js";

// A television can't scroll sideways, so a large field's starts at the round in play.
const MOST_COLUMNS = 4;

/** @type {(number: number, total: number) => string} */
const roundName = (number, total) =>
  [_("Final"), _("Semi-finals"), _("Quarter-finals")][total - number] ??
  _("Round {number}", { number });

/** In a round to come, those who have won their way there. @type {(number: number, board: number) => unknown} */
function match(number, board) {
  const { rounds, standings } = state.tournament;
  const pairing = rounds[number - 1]?.find((each) => each.board === board);
  if (pairing) return sides(pairing);
  return (rounds[number - 2] ?? [])
    .filter((each) => Math.ceil(each.board / 2) === board)
    .flatMap(({ winner }) => standings.filter(({ player }) => player.id === winner))
    .filter(({ departure }) => !departure)
    .map(
      ({ player }) =>
        html`<div class="side"><span translate="no">${nameOf(player.id)}</span></div>`,
    );
}

/** @type {(from: number, to: number) => number[]} */
const range = (from, to) => Array.from({ length: to - from + 1 }, (_each, index) => from + index);

export function bracket() {
  const { rounds, planned_rounds: total } = state.tournament;
  const first = Math.max(1, Math.min(rounds.length, total - MOST_COLUMNS + 1));
  /** @param {number} number */
  const column = (number) =>
    html`<div>
      <h3>${roundName(number, total)}</h3>
      <ol class="plain-list">
        ${range(1, 2 ** (total - number)).map(
          (board) => html`<li><div class="match">${match(number, board)}</div></li>`,
        )}
      </ol>
    </div>`;
  return html`<section class="paper sheet">
    <h2 id="bracket">${_("Bracket")}</h2>
    <div class="bracket" role="group" aria-labelledby="bracket" tabindex="0">
      ${range(first, Math.min(total, first + MOST_COLUMNS - 1)).map(column)}
    </div>
  </section>`;
}
