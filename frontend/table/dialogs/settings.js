/** The Settings dialog. Each change takes effect, and is kept, at once. */

import { allAnswers } from "../../lib/hooks.js";
import { html } from "../../lib/html.js";
import { _, pgettext } from "../../lib/i18n.js";
import { levelName, named } from "../../lib/labels.js";
import { changeSettings, settings } from "../../net/settings.js";
import { backend } from "../model/backend.js";
import { showError, state, update } from "../model/state.js";
import { openDialog } from "../widgets/dialog.js";
import { choice, toggle } from "../../widgets/fields.js";
import { nameField, rename } from "./guest-name.js";
import { lookFields } from "./look.js";
import { openHouseRules, rulesFields } from "./rules.js";

/** @import { Settings } from "../../net/settings.js" */

/** @type {[string, string][]} */
const SORTINGS = [
  ["melds", _("By melds")],
  ["suit", _("By suit")],
  ["rank", _("By rank")],
  ["dragging", _("By dragging")],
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

/** @type {(heading: string, fields: unknown[]) => unknown} */
const group = (heading, fields) =>
  html`<section>
    <h3>${heading}</h3>
    ${fields}
  </section>`;

/** @param {string} name */
const setName = (name) => rename(name).then(() => update({ errorText: null }), showError);

export function openSettings() {
  const rules = { get: () => settings().rules, set: set("rules") };
  const added = allAnswers("inSettings");

  function body() {
    const { level, sorting, speed, sound, language } = settings();
    return html`<div class="settings">
      ${group(_("Cards and table"), lookFields())}
      ${group(_("While you play"), [
        choice(_("Sorting"), SORTINGS, sorting, set("sorting")),
        choice(_("Speed"), SPEEDS, speed, set("speed")),
        toggle(_("Sound"), sound, set("sound")),
        allAnswers("inPlaySettings"),
      ])}
      ${group(_("From your next game"), [
        choice(_("Hank’s level"), named(state.site.levels, levelName), level, set("level")),
        rulesFields(rules),
      ])}
      ${group(_("You and this device"), [
        backend.isSite ? nameField(setName) : "",
        languageField(language),
        added.map((part) => part()),
      ])}
    </div>`;
  }

  const openChild = () => openHouseRules(rules);
  openDialog({ id: "settings", title: _("Settings"), body, wide: true, openChild });
}
