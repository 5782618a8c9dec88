/** Labelled fields, which tell of each change at once. Their styles are in fields.css. */

import { html, nothing, selectOptions } from "../lib/html.js";

/**
 * @template T
 * @param {string} label
 * @param {[T, string][]} options each value with its text
 * @param {T} chosen
 * @param {(value: T, select: HTMLSelectElement) => void} change
 * @param {string} [aboutId] of the line that explains it
 */
export const choice = (label, options, chosen, change, aboutId) =>
  html`<label class="field">
    <span>${label}</span>
    <select
      aria-label=${label}
      aria-describedby=${aboutId ?? nothing}
      @change=${(/** @type {any} */ { target }) => change(options[target.selectedIndex][0], target)}
    >
      ${selectOptions(options, chosen)}
    </select>
  </label>`;

/** @type {(label: string, on: boolean, change: (on: boolean) => void, aboutId?: string) => unknown} */
export const toggle = (label, on, change, aboutId) =>
  html`<label class="field toggle">
    <span>${label}</span>
    <input
      type="checkbox"
      role="switch"
      aria-describedby=${aboutId ?? nothing}
      .checked=${on}
      @change=${(/** @type {any} */ { target }) => change(target.checked)}
    />
  </label>`;
