/** The Settings dialog. Each change takes effect, and is kept, at once. */

import { html } from "../../../vendor/lit-html.js";
import { remember } from "../../lib/storage.js";
import { changeSettings, settings } from "../../net/settings.js";
import { capital } from "../model/sentences.js";
import { explain, state, update } from "../model/state.js";
import { openDialog } from "../widgets/dialog.js";
import { choice, textField, toggle } from "../widgets/fields.js";
import { nameField, rename } from "./guest-name.js";
import { rulesFields } from "./rules.js";

/** @import { Settings } from "../../net/settings.js" */

const LONGEST_CUT_WORDS = 32;
/** @type {[string, string][]} */
const SORTINGS = ["melds", "suit", "rank", "dragging"].map((way) => [way, `By ${way}`]);

/** @type {(name: keyof Settings) => (value: unknown) => void} */
const set = (name) => (value) => {
  changeSettings({ [name]: value });
  update();
};

/** @type {(values: string[]) => [string, string][]} */
const named = (values) => values.map((value) => [value, capital(value)]);

export function openSettings() {
  let note = "";

  /** @type {(name: "rules" | "level") => (value: unknown) => void} */
  const setForNextGame = (name) => (value) => {
    note = "This applies from the next game.";
    remember("settings-changed", true);
    set(name)(value);
  };

  /** @type {(text: string, input: HTMLInputElement) => void} */
  function setCutWords(text, input) {
    input.value = text
      .normalize("NFKD")
      .replace(/[^a-z0-9]/gi, "")
      .slice(0, LONGEST_CUT_WORDS);
    note = `Your cuts keep up to ${LONGEST_CUT_WORDS} letters (A to Z) and digits.`;
    set("cutWords")(input.value);
  }

  /** @param {string} name */
  const setName = (name) => rename(name).then(() => update({ word: null }), explain);

  function body() {
    const { level, sorting, deck, speed, sound, cutWords } = settings();
    const rules = { get: () => settings().rules, set: setForNextGame("rules") };
    return html`<div class="fields">
        ${rulesFields(rules, () => openDialog(dialog))}
        ${choice("Hank’s level", named(state.site.levels), level, setForNextGame("level"))}
        ${choice("Sorting", SORTINGS, sorting, set("sorting"))}
        ${choice("Deck", named(["two-colour", "four-colour"]), deck, set("deck"))}
        ${choice("Speed", named(["relaxed", "normal", "fast", "instant"]), speed, set("speed"))}
        ${toggle("Sound", sound, set("sound"))} ${nameField(setName)}
        ${textField("Your words in each cut", "cut", cutWords, { change: setCutWords, placeholder: "To stir the shuffle" })}
      </div>
      <p class="note" role="status">${note}</p>`;
  }

  const dialog = { title: "Settings", body, wide: true };
  openDialog(dialog);
}
