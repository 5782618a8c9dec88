/** The Fair play page's field for the words that begin each of the player's cuts. */

import "../../pages/frame.page.js";
import { element, html } from "../../lib/html.js";
import { _, ngettext } from "../../lib/i18n.js";
import { render } from "../../lib/render.js";
import { asCutWords, LONGEST_CUT_WORDS } from "../../lib/cut-words.js";
import { changeSettings, onChoicesChange, settings } from "../../net/settings.js";

const ABOUT = ngettext(
  "Your cuts keep up to {count} letter (A to Z) or digit.",
  "Your cuts keep up to {count} letters (A to Z) and digits.",
  LONGEST_CUT_WORDS,
);

let outcome = "";

/** @param {Event} event */
function save(event) {
  event.preventDefault();
  const field = /** @type {HTMLInputElement} */ (element("#cut-words"));
  field.value = asCutWords(field.value);
  outcome = _("Saved.");
  changeSettings({ cutWords: field.value });
}

const form = () =>
  html`<form @submit=${save} @change=${save}>
    <label for="cut-words">${_("Your words in each cut")}</label>
    <div>
      <input
        id="cut-words"
        autocapitalize="none"
        autocomplete="off"
        spellcheck="false"
        aria-describedby="about-cut-words"
        .value=${settings().cutWords}
      />
      <button class="button">${_("Save")}</button>
    </div>
    <small id="about-cut-words" class="quiet">${ABOUT}</small> <b role="status">${outcome}</b>
  </form>`;

const show = () => render(form(), element("#cut"));

onChoicesChange(show);
show();
