/** The parts of a form or a menu. */

import { html, nothing } from "../../lib/html.js";
import { runAction } from "../model/state.js";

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
 * @property {boolean} [isName] of a person, and so typed with capitals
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
      autocapitalize=${options.autocomplete || options.isName ? "words" : "none"}
      autocomplete=${options.autocomplete ?? "off"}
      placeholder=${options.placeholder ?? nothing}
      ?required=${options.required}
      ?autofocus=${options.autofocus}
      .value=${value}
      @change=${(/** @type {any} */ { target }) => options.change?.(target.value, target)}
    />
  </label>`;

/**
 * Fields that are seldom wanted. They unfold for one that is wrong, which must take the focus.
 * @type {(summary: unknown, fields: unknown, isOpen: boolean, toggled: (isOpen: boolean) => void) => unknown}
 */
export function fold(summary, fields, isOpen, toggled) {
  const unfold = (/** @type {any} */ { currentTarget }) => (currentTarget.open = true);
  return html`<details
    class="fold"
    ?open=${isOpen}
    @toggle=${(/** @type {any} */ { target }) => toggled(target.open)}
    @invalid=${{ handleEvent: unfold, capture: true }}
  >
    <summary>${summary}</summary>
    ${fields}
  </details>`;
}
