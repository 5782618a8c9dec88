/** The form's fields, and its picker of cards. */

import { cardName, pretty, RANKS, SUITS, withCards } from "../../../lib/cards.js";
import { html, nothing, selectOptions } from "../../../lib/html.js";
import { _ } from "../../../lib/i18n.js";
import { toggled } from "./draft.js";
import { cardsIn, fromWords } from "./typed-cards.js";

/** @import { CardField } from "./draft.js" */
/** @import { Board } from "./state.js" */

const EXAMPLE = `${fromWords(["7h", "8h", "Ts", "As", "Qd"]).text} …`;

/** @param {Event} event */
const valueOf = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/**
 * Cards to type, and a picker to open unless the main one fills this field.
 * @type {(board: Board, field: CardField, label: string) => unknown}
 */
export function cardsField(board, field, label) {
  const { draft } = board;
  const hasPicker = field !== "cards" && !(field === "top" && draft.question === "draw");
  const isPicking = hasPicker && board.picking === field;

  const opener = html`<button
    type="button"
    class="button"
    aria-describedby="${field}-label"
    aria-expanded=${isPicking}
    @click=${() => board.update({ picking: isPicking ? null : field })}
  >
    ${isPicking ? _("Done") : _("Pick")}
  </button>`;
  const picker = () =>
    cardPicker({
      label,
      chosen: cardsIn(draft[field]),
      unavailable: field === "upcard" ? [] : cardsIn(draft.cards),
      toggle: (card) => board.onceRead(() => board.change(toggled(board.draft, field, card))),
    });
  return html`<div class="cards-field" data-field=${field}>
    <label id="${field}-label" for=${field}>${label}</label>
    <div class="with-button">
      <input
        id=${field}
        autocomplete="off"
        autocapitalize="none"
        autocorrect="off"
        spellcheck="false"
        enterkeyhint="go"
        placeholder=${field === "cards" ? EXAMPLE : nothing}
        aria-describedby="suit-letters"
        .value=${draft[field].text}
        @input=${(/** @type {Event} */ event) => board.type(field, valueOf(event))}
      />
      ${hasPicker ? opener : nothing}
    </div>
    ${isPicking ? picker() : nothing}
  </div>`;
}

/** @type {(label: string, text: string, set: (text: string) => void, usual?: unknown) => unknown} */
export const numberField = (label, text, set, usual = "") =>
  html`<label class="short-field">
    ${label}
    <input
      inputmode="numeric"
      autocomplete="off"
      placeholder=${String(usual)}
      .value=${text}
      @input=${(/** @type {Event} */ event) => set(valueOf(event))}
    />
  </label>`;

/** @type {(label: string, options: [string, string][], chosen: string, set: (value: string) => void) => unknown} */
export const choiceField = (label, options, chosen, set) =>
  html`<label class="long-field">
    ${label}
    <select @change=${(/** @type {Event} */ event) => set(valueOf(event))}>
      ${selectOptions(options, chosen)}
    </select>
  </label>`;

// Black and red by turns, so that neighbouring suits differ.
const SUIT_ORDER = [3, 2, 0, 1].map((place) => SUITS[place]);

/**
 * @typedef {object} Picker
 * @property {string} label
 * @property {Api.Card[]} chosen
 * @property {Api.Card[]} [unavailable]
 * @property {(card: Api.Card) => void} toggle
 */

/** The deck as buttons: one stop for Tab, within which the arrow keys move. @param {Picker} picker */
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
