/** Choosing a language with no server to do it. i18n/languages.py has the site's `best_match`. */

import { settings } from "../../net/settings.js";

/** @param {string} tag */
const baseOf = (tag) => tag.toLowerCase().split("-")[0];

/**
 * The player's setting, or else the first of the browser's languages that is on offer, exactly or
 * in any region.
 * @param {string[]} offered tags, of which the first is the default
 */
export function wantedLanguage(offered) {
  for (const wanted of [String(settings().language), ...navigator.languages]) {
    const similar = offered.filter((tag) => baseOf(tag) === baseOf(wanted));
    const exact = similar.find((tag) => tag.toLowerCase() === wanted.toLowerCase());
    if (similar.length) return exact ?? similar.sort((a, b) => a.length - b.length)[0];
  }
  return offered[0];
}
