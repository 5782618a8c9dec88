/** The whole deck as buttons. It is one stop for Tab, and the arrow keys move within it. */

import { html, nothing } from "../../../vendor/lit-html.js";
import { cardName, pretty, RANKS, SUITS, withCards } from "../../../lib/cards.js";

// Black and red by turns, so that neighbouring suits differ.
const SUIT_ORDER = [3, 2, 0, 1].map((place) => SUITS[place]);

/**
 * @typedef {object} Picker
 * @property {string} label
 * @property {Api.Card[]} chosen
 * @property {Api.Card[]} [unavailable]
 * @property {(card: Api.Card) => void} toggle
 */

/** @param {Picker} picker */
export function cardPicker({ label, chosen, unavailable = [], toggle }) {
  /** @param {Api.Card} card */
  function key(card) {
    const isUnavailable = unavailable.includes(card) && !chosen.includes(card);
    return html`<button
      type="button"
      tabindex=${card === RANKS[0] + SUIT_ORDER[0] ? 0 : -1}
      aria-label=${cardName(card)}
      aria-pressed=${chosen.includes(card)}
      aria-disabled=${isUnavailable ? "true" : nothing}
      @click=${() => isUnavailable || toggle(card)}
    >
      ${withCards(pretty(card))}
    </button>`;
  }
  return html`<div
    class="picker"
    role="toolbar"
    aria-label=${label}
    @keydown=${moveFocus}
    @focusin=${keepTabStop}
  >
    ${SUIT_ORDER.map((suit) => html`<div>${[...RANKS].map((rank) => key(rank + suit))}</div>`)}
  </div>`;
}

/** @param {Event} event */
const keysOf = (event) => [
  .../** @type {Element} */ (event.currentTarget).querySelectorAll("button"),
];

/** @param {FocusEvent} event */
function keepTabStop(event) {
  for (const key of keysOf(event)) key.tabIndex = key === event.target ? 0 : -1;
}

/**
 * Up and down go by where the keys lie, since a suit takes two rows on a phone.
 * @param {KeyboardEvent} event
 */
function moveFocus(event) {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const keys = keysOf(event);
  const current = /** @type {HTMLButtonElement} */ (event.target);
  const column = keys.filter((key) => key.offsetLeft === current.offsetLeft);
  const moves = {
    ArrowLeft: keys[keys.indexOf(current) - 1],
    ArrowRight: keys[keys.indexOf(current) + 1],
    ArrowUp: column[column.indexOf(current) - 1],
    ArrowDown: column[column.indexOf(current) + 1],
    Home: keys[0],
    End: keys[keys.length - 1],
  };
  if (!Object.hasOwn(moves, event.key)) return;
  event.preventDefault();
  moves[/** @type {keyof moves} */ (event.key)]?.focus();
}
