/** Labelled fields, which tell of each change at once. Their styles are in fields.css. */

import { html, selectOptions } from "../lib/html.js";

/**
 * @template T
 * @param {string} label
 * @param {[T, string][]} options each value with its text
 * @param {T} chosen
 * @param {(value: T, select: HTMLSelectElement) => void} change
 */
export const choice = (label, options, chosen, change) =>
  html`<label class="field">
    <span>${label}</span>
    <select
      aria-label=${label}
      @change=${(/** @type {any} */ { target }) => change(options[target.selectedIndex][0], target)}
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
