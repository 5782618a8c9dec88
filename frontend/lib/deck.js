/** How the table looks: the deck, the felt and the cards' backs. The first of each list is the default. */

import { pgettext } from "./i18n.js";

/** As in styles/felts.css. @type {[string, string][]} */
export const FELTS = [
  ["green", pgettext("felt", "Green")],
  ["blue", pgettext("felt", "Blue")],
  ["wine", pgettext("felt", "Wine")],
  ["slate", pgettext("felt", "Slate")],
];

/** As in styles/backs.css. @type {[string, string][]} */
export const BACKS = [
  ["red", pgettext("card back", "Red")],
  ["blue", pgettext("card back", "Blue")],
  ["green", pgettext("card back", "Green")],
  ["black", pgettext("card back", "Black")],
];

/**
 * Give the page the look that the settings name. The styles ignore a name that they don't know.
 * @param {{ deck?: string, felt?: string, back?: string }} settings
 */
export function showLook({ deck = "", felt = "", back = "" }) {
  Object.assign(document.documentElement.dataset, { deck, felt, back });
  const browserBar = document.querySelector('meta[name="theme-color"]');
  browserBar?.setAttribute("content", getComputedStyle(browserBar).color);
}
