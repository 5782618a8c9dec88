/** Going through a game by buttons, a list and the arrow keys. The address keeps the position. */

import { _ } from "../../lib/i18n.js";
import { button, element, html, nothing, orderedList, selectOptions } from "../../lib/html.js";
import { named } from "../../lib/labels.js";
import { allPositions, indexOf } from "./game.js";

/** @import { FaceUpGame, Position } from "./game.js" */

// Safari throws if the address is rewritten as fast as a held key repeats.
const ADDRESS_DELAY_MS = 300;

export class Cursor {
  #positions;
  #redraw;
  #addressTimer = 0;
  /** While the page shows something else, the keys and the address are not the cursor's. */
  isPaused = false;

  /**
   * @param {number[]} stepCounts for each hand
   * @param {() => void} redraw
   */
  constructor(stepCounts, redraw) {
    this.stepCounts = stepCounts;
    this.#positions = allPositions(stepCounts);
    this.#redraw = redraw;
    this.position = this.inAddress() ?? this.#positions[0];
  }

  /** Draw the page, and follow the address and the keys from now on. */
  start() {
    addEventListener("hashchange", () => this.go(this.inAddress()));
    addEventListener("keydown", (event) => this.#onKey(event));
    this.#redraw();
    if (!this.isPaused) scrollToCurrentMove();
  }

  /** @param {Position | undefined} position */
  go(position) {
    if (!position || this.isPaused) return;
    this.position = position;
    this.#redraw();
    scrollToCurrentMove();
    clearTimeout(this.#addressTimer);
    this.#addressTimer = setTimeout(() => this.updateAddress(), ADDRESS_DELAY_MS);
  }

  /** As #HAND.MOVE. */
  updateAddress() {
    clearTimeout(this.#addressTimer);
    if (this.isPaused) return;
    history.replaceState(history.state, "", `#${this.position.hand}.${this.position.move}`);
  }

  /** @type {(moves: number) => Position | undefined} */
  ahead(moves) {
    return this.#positions[indexOf(this.#positions, this.position) + moves];
  }

  /** @type {(position: Position) => Position | undefined} */
  ifExists(position) {
    return this.#positions[indexOf(this.#positions, position)];
  }

  inAddress() {
    const [hand, move] = location.hash.slice(1).split(".").map(Number);
    return this.ifExists({ hand, move });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const hasModifier = event.altKey || event.ctrlKey || event.metaKey;
    const isInField = event.target instanceof Element && event.target.matches("select, input");
    if (!by || this.isPaused || hasModifier || isInField) return;
    event.preventDefault();
    const nextHand = { hand: this.position.hand + by, move: 0 };
    this.go(event.shiftKey ? this.ifExists(nextHand) : this.ahead(by));
  }
}

/** Scrolls the list of moves, and never the page. */
function scrollToCurrentMove() {
  const row = element(".moves [aria-current]");
  const list = /** @type {HTMLElement} */ (row.closest("ol"));
  if (list.contains(document.activeElement)) return row.focus();
  list.scrollTop = row.offsetTop - (list.clientHeight - row.offsetHeight) / 2;
}

/** @type {(cursor: Cursor) => unknown} */
export function stepper(cursor) {
  const [before, after] = [cursor.ahead(-1), cursor.ahead(1)];
  /** @param {{ currentTarget: HTMLSelectElement }} event */
  const chooseHand = ({ currentTarget }) =>
    cursor.go({ hand: currentTarget.selectedIndex + 1, move: 0 });
  const numbers = cursor.stepCounts.map((_count, index) => index + 1);
  const hands = named(numbers, (number) => _("Hand {number}", { number }));
  return html`<div class="stepper">
    ${button(_("Back"), () => cursor.go(before), { disabled: !before })}
    <select aria-label=${_("Hand")} @change=${chooseHand}>
      ${selectOptions(hands, cursor.position.hand)}
    </select>
    ${button(_("Next"), () => cursor.go(after), { kind: "primary", disabled: !after })}
  </div>`;
}

export const keysNote = () =>
  html`<p class="keys quiet">
    ${_("The arrow keys ← and → step too. With Shift, they go a hand at a time.")}
  </p>`;

/**
 * The moves of the cursor's hand.
 * @param {FaceUpGame} game
 * @param {Cursor} cursor
 * @param {object} parts
 * @param {number} parts.near the seat whose moves stand out
 * @param {unknown} parts.summary
 * @param {(position: Position) => unknown} parts.row
 * @param {unknown} [parts.options] for what the rows show
 */
export function stepList(game, cursor, { near, summary, row, options }) {
  const { hand, move: current } = cursor.position;
  const rows = game.hands[hand - 1].steps.map(
    (step, move) =>
      html`<button
        class=${step.seat === near ? "own" : ""}
        aria-current=${move === current ? "step" : nothing}
        tabindex=${move === current ? 0 : -1}
        @click=${() => cursor.go({ hand, move })}
      >
        ${row({ hand, move })}
      </button>`,
  );
  return html`<section class="paper sheet moves">
    <h2>${_("Hand {number}, move by move", { number: hand })}</h2>
    <p class="quiet small">${summary}</p>
    ${options ?? nothing} ${orderedList(rows, "plain-list with-notes")}
  </section>`;
}
