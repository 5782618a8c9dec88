/** The chat's set phrases, which are posted and stored in English. */

import { state } from "../model/state.js";

/** A set phrase in the player's language; any other text as it was typed. @param {string} text */
export function chatText(text) {
  const translations = state.site.phrase_texts;
  return Object.hasOwn(translations, text) ? translations[text] : text;
}
