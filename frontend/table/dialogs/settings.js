/** The Settings dialog. Each change takes effect, and is kept, at once. */

import { allAnswers } from "../../lib/hooks.js";
import { html } from "../../lib/html.js";
import { _, ngettext, pgettext } from "../../lib/i18n.js";
import { levelName, named } from "../../lib/labels.js";
import { changeSettings, settings } from "../../net/settings.js";
import { backend } from "../model/backend.js";
import { showError, state, update } from "../model/state.js";
import { openDialog } from "../widgets/dialog.js";
import { textField } from "../widgets/fields.js";
import { choice, toggle } from "../../widgets/fields.js";
import { nameField, rename } from "./guest-name.js";
import { openHouseRules, rulesFields } from "./rules.js";

/** @import { Settings } from "../../net/settings.js" */

const LONGEST_CUT_WORDS = 32;
/** @type {[string, string][]} */
const SORTINGS = [
  ["melds", _("By melds")],
  ["suit", _("By suit")],
  ["rank", _("By rank")],
  ["dragging", _("By dragging")],
];
/** @type {[string, string][]} */
const DECKS = [
  ["two-colour", _("Two-colour")],
  ["four-colour", _("Four-colour")],
  // Translators: a deck with one big index and no pictures. Keep it short, for a phone's menu.
  ["large-print", _("Large print")],
  // Translators: the large-print deck in four colours. Keep it short, for a phone's menu.
  ["large-print-four-colour", _("Large, four-colour")],
];
/** @type {[string, string][]} */
const SPEEDS = [
  ["relaxed", pgettext("speed", "Relaxed")],
  ["normal", pgettext("speed", "Normal")],
  ["fast", pgettext("speed", "Fast")],
  ["instant", pgettext("speed", "Instant")],
];

/** As its own speakers write it, so that they can find it in any list. @param {string} tag */
function languageName(tag) {
  const [first, ...rest] = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return first.toLocaleUpperCase(tag) + rest.join("");
}

/** @param {string} chosen */
function languageField(chosen) {
  const offered = named(state.site.languages, languageName);
  // Translators: the language that the browser asks for. Keep it short.
  const automatic = pgettext("language", "Automatic");
  return choice(_("Language"), [["", automatic], ...offered], chosen, set("language"));
}

/** @type {(name: keyof Settings) => (value: unknown) => void} */
const set = (name) => (value) => changeSettings({ [name]: value });

export function openSettings() {
  let note = "";

  /** @type {(name: "rules" | "level") => (value: unknown) => void} */
  const setForNextGame = (name) => (value) => {
    note = _("This applies from the next game.");
    set(name)(value);
  };

  /** @type {(text: string, input: HTMLInputElement) => void} */
  function setCutWords(text, input) {
    input.value = text
      .normalize("NFKD")
      .replace(/[^a-z0-9]/gi, "")
      .slice(0, LONGEST_CUT_WORDS);
    note = ngettext(
      "Your cuts keep up to {count} letter (A to Z) or digit.",
      "Your cuts keep up to {count} letters (A to Z) and digits.",
      LONGEST_CUT_WORDS,
    );
    set("cutWords")(input.value);
  }

  /** @param {string} name */
  const setName = (name) => rename(name).then(() => update({ errorText: null }), showError);

  const rules = { get: () => settings().rules, set: setForNextGame("rules") };

  /** @param {string} text */
  function setNote(text) {
    note = text;
    update();
  }

  const added = allAnswers("inSettings", setNote);

  function body() {
    const { level, sorting, deck, speed, sound, cutWords, language } = settings();
    const levels = named(state.site.levels, levelName);
    const cut = { change: setCutWords, placeholder: _("To stir the shuffle") };
    const cutField = textField(_("Your words in each cut"), "cut", cutWords, cut);
    return html`<div class="fields">
        ${rulesFields(rules)} ${choice(_("Hank’s level"), levels, level, setForNextGame("level"))}
        ${choice(_("Sorting"), SORTINGS, sorting, set("sorting"))}
        ${choice(_("Deck"), DECKS, deck, set("deck"))}
        ${choice(_("Speed"), SPEEDS, speed, set("speed"))} ${languageField(language)}
        <div class="switches">
          ${toggle(_("Sound"), sound, set("sound"))} ${added.map((part) => part())}
        </div>
        ${backend.isSite ? [nameField(setName), cutField] : ""}
      </div>
      <p class="note" role="status">${note}</p>`;
  }

  const openChild = () => openHouseRules(rules);
  openDialog({ id: "settings", title: _("Settings"), body, wide: true, openChild });
}
