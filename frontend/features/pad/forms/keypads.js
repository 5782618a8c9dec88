/** The two keypads. Their digits are in the same places, so nothing shifts when one follows the other. */

import { html, nothing } from "../../../lib/html.js";
import { _ } from "../../../lib/i18n.js";
import { endingName } from "../../../lib/labels.js";

const ONE_TO_NINE = [1, 2, 3, 4, 5, 6, 7, 8, 9];

const ERASE = html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
  <path d="M9 5h12v14H9l-6-7zm3.5 4.5 5 5m0-5-5 5" />
</svg>`;

/** @type {(label: unknown, press: () => void, options?: { isOff?: boolean, isWord?: boolean, spoken?: string }) => unknown} */
const key = (label, press, { isOff, isWord, spoken } = {}) =>
  html`<button
    type="button"
    class=${isWord ? "word" : nothing}
    aria-label=${spoken ?? nothing}
    ?disabled=${isOff}
    @click=${press}
  >
    ${label}
  </button>`;

/** The focus stays in the field, so a real keyboard can go on from a tap. @type {(label: string, keys: unknown[]) => unknown} */
const keypad = (label, keys) =>
  html`<div
    class="keypad"
    role="group"
    aria-label=${label}
    @mousedown=${(/** @type {Event} */ event) => event.preventDefault()}
  >
    ${keys}
  </div>`;

/** One tap gives the knocker's whole count. @type {(label: string, rules: Api.Rules, choose: (count: number, isBigGin?: boolean) => void) => unknown} */
export function knockerKeypad(label, rules, choose) {
  /** @param {number} count */
  const countKey = (count) => key(count, () => choose(count), { isOff: count > rules.knock_limit });
  const bigGin = key(endingName("big-gin"), () => choose(0, true), { isWord: true });
  return keypad(label, [
    ...ONE_TO_NINE.map(countKey),
    key(endingName("gin"), () => choose(0), { isWord: true }),
    countKey(10),
    rules.big_gin_bonus === null ? nothing : bigGin,
  ]);
}

/** @type {(label: string, type: (digit: number) => void, erase: () => void) => unknown} */
export function digitKeypad(label, type, erase) {
  /** @param {number} digit */
  const digitKey = (digit) => key(digit, () => type(digit));
  const eraseKey = key(ERASE, erase, { spoken: _("Erase") });
  return keypad(label, [...ONE_TO_NINE.map(digitKey), html`<span></span>`, digitKey(0), eraseKey]);
}
