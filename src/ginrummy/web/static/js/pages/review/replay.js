/** Stepping through a game: the chart of chances, the board, and the buttons that move both. */

import { html } from "../../../vendor/lit-html.js";
import { lineChart } from "../chart.js";
import { percent } from "../statistics.js";
import { board } from "./board.js";
import { commentary, moveList } from "./moves.js";

/** @import { Game, Place } from "./game.js" */

const LEVELS = [0, 0.5, 1].map((value) => ({ value, label: percent(value) }));

/** Every moment of the game, in order. @type {(game: Game) => Place[]} */
export const placesOf = (game) =>
  game.hands.flatMap(({ steps }, earlier) => steps.map((_, move) => ({ hand: earlier + 1, move })));

/** @type {(places: Place[], place: Place) => number} */
export const orderOf = (places, { hand, move }) =>
  places.findIndex((other) => other.hand === hand && other.move === move);

/**
 * @param {Game} game
 * @param {Place} now
 * @param {(place: Place) => void} go
 */
function chances(game, now, go) {
  const places = placesOf(game);
  const { hands, costliest } = game.review;
  const values = places.map(({ hand, move }) => hands[hand - 1].chances[move]);
  const cursor = orderOf(places, now);
  const afterEach = hands.map((hand) => percent(hand.chances[hand.chances.length - 1]));
  return html`<section class="paper sheet chances">
    <h2>Your chance of winning <span class="tag">${percent(values[cursor])} here</span></h2>
    ${lineChart({
      description: `It began at ${percent(values[0])}. After each hand: ${afterEach.join(", ")}.`,
      values,
      levels: LEVELS,
      base: 0.5,
      spans: hands.map((_, earlier) => ({
        place: orderOf(places, { hand: earlier + 1, move: 0 }),
        label: `${earlier + 1}`,
      })),
      flags: costliest.map((place, above) => ({
        place: orderOf(places, place),
        label: `${above + 1}`,
      })),
      cursor,
      pick: (order) => go(places[order]),
    })}
    <p class="chart-axis quiet" aria-hidden="true">Hand</p>
  </section>`;
}

/**
 * @param {Game} game
 * @param {Place} now
 * @param {(place: Place | undefined) => void} go
 */
export function replay(game, now, go) {
  const places = placesOf(game);
  const [before, after] = [-1, 1].map((by) => places[orderOf(places, now) + by]);
  /** @param {{ currentTarget: HTMLSelectElement }} event */
  const chooseHand = ({ currentTarget }) => go({ hand: currentTarget.selectedIndex + 1, move: 0 });

  return html`${chances(game, now, go)}
    <div class="replay">
      <section class="stage" aria-labelledby="stage">
        <h2 id="stage" class="spoken" tabindex="-1">Both hands, face up</h2>
        ${board(game, now)}
        <div class="stepper">
          <button class="button" aria-disabled=${!before} @click=${() => go(before)}>Back</button>
          <select aria-label="Hand" @change=${chooseHand}>
            ${game.hands.map(
              (_, earlier) =>
                html`<option .selected=${earlier + 1 === now.hand}>Hand ${earlier + 1}</option>`,
            )}
          </select>
          <button class="button primary" aria-disabled=${!after} @click=${() => go(after)}>
            Next
          </button>
        </div>
        ${commentary(game, now)}
        <p class="keys quiet">
          The arrow keys ← and → step too. With Shift, they go a hand at a time.
        </p>
      </section>
      ${moveList(game, now, go)}
    </div>`;
}
