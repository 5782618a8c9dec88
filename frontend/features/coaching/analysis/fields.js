/** The form's text fields. */

import { html, nothing } from "../../../vendor/lit-html.js";
import { _ } from "../../../lib/i18n.js";
import { cardsIn, fromWords } from "./typed-cards.js";
import { toggled } from "./draft.js";
import { cardPicker } from "./picker.js";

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
      ${options.map(
        ([value, name]) =>
          html`<option value=${value} .selected=${value === chosen}>${name}</option>`,
      )}
    </select>
  </label>`;
