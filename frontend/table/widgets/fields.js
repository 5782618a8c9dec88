/** The parts of a form or a menu. */

import { _ } from "../../lib/i18n.js";
import { html, nothing, selectOptions } from "../../lib/html.js";
import { runAction, update } from "../model/state.js";

/**
 * @param {string} label of the button that sends it
 * @param {(fields: Record<string, string>, form: HTMLFormElement) => unknown} send
 * @param {unknown} [fields]
 * @param {string} [buttonClass]
 */
export function form(label, send, fields, buttonClass = "primary") {
  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    const element = /** @type {HTMLFormElement} */ (event.target);
    const entries = [...new FormData(element)].map(([name, value]) => [name, String(value)]);
    runAction(() => send(Object.fromEntries(entries), element));
  }
  return html`<form @submit=${submit}>
    ${fields}<button class="button ${buttonClass}">${label}</button>
  </form>`;
}

/**
 * @typedef {object} TextOptions
 * @property {(text: string, input: HTMLInputElement) => void} [change]
 * @property {string} [autocomplete]
 * @property {string} [placeholder]
 * @property {boolean} [required]
 * @property {boolean} [autofocus]
 */

/** @type {(label: string, name: string, value: string, options?: TextOptions) => unknown} */
export const textField = (label, name, value, options = {}) =>
  html`<label class="field">
    <span>${label}</span>
    <input
      name=${name}
      dir="auto"
      spellcheck="false"
      autocapitalize=${options.autocomplete ? "words" : "none"}
      autocomplete=${options.autocomplete ?? "off"}
      placeholder=${options.placeholder ?? nothing}
      ?required=${options.required}
      ?autofocus=${options.autofocus}
      .value=${value}
      @change=${(/** @type {any} */ { target }) => options.change?.(target.value, target)}
    />
  </label>`;

/**
 * @template T
 * @param {string} label
 * @param {[T, string][]} options each value with its text
 * @param {T} chosen
 * @param {(value: T) => void} change
 */
export const choice = (label, options, chosen, change) =>
  html`<label class="field">
    <span>${label}</span>
    <select
      aria-label=${label}
      @change=${(/** @type {any} */ { target }) => change(options[target.selectedIndex][0])}
    >
      ${selectOptions(options, chosen)}
    </select>
  </label>`;

/** @type {(label: string, on: boolean, change: (on: boolean) => void) => unknown} */
export const toggle = (label, on, change) =>
  html`<label class="field toggle">
    <span>${label}</span>
    <input
      type="checkbox"
      role="switch"
      .checked=${on}
      @change=${(/** @type {any} */ { target }) => change(target.checked)}
    />
  </label>`;

/**
 * @param {string} label
 * @param {number | null} value
 * @param {{ range: [number, number], blank?: string }} limits blank: what an empty field means
 * @param {(value: number | null) => void} change
 */
export function numberField(label, value, { range: [low, high], blank }, change) {
  const values = { field: label, low, high };
  const errorText = _("{field} must be a whole number from {low} to {high}.", values);
  /** @param {{ target: HTMLInputElement }} event */
  function changed({ target }) {
    if (target.checkValidity()) change(target.value === "" ? null : target.valueAsNumber);
  }
  // Cleared while typing: on leaving the field, it would move the button that is being pressed.
  /** @param {{ target: HTMLInputElement }} event */
  const typed = ({ target }) => target.validity.valid && update({ errorText: null });
  return html`<label class="field">
    <span>${label}</span>
    <input
      type="number"
      inputmode="numeric"
      min=${low}
      max=${high}
      placeholder=${blank ?? nothing}
      ?required=${!blank}
      .value=${String(value ?? "")}
      @input=${typed}
      @change=${changed}
      @invalid=${() => update({ errorText })}
    />
  </label>`;
}
