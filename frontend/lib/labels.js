/** The words for the API's identifiers. One that this release doesn't know is shown as it is. */

import { _, pgettext } from "./i18n.js";

/** @type {Record<string, string>} */
const LEVEL_NAMES = {
  learner: pgettext("a grade below Hank’s levels", "Learner"),
  beginner: pgettext("Hank’s level", "Beginner"),
  casual: pgettext("Hank’s level", "Casual"),
  strong: pgettext("Hank’s level", "Strong"),
  expert: pgettext("Hank’s level", "Expert"),
};

/** @type {Record<string, string>} */
const HANK_AT_LEVEL = {
  beginner: _("Beginner Hank"),
  casual: _("Casual Hank"),
  strong: _("Strong Hank"),
  expert: _("Expert Hank"),
};

/** @type {Record<string, string>} */
const PRESET_NAMES = {
  standard: pgettext("rules", "Standard"),
  classic: pgettext("rules", "Classic"),
  oklahoma: pgettext("rules", "Oklahoma"),
  hollywood: pgettext("rules", "Hollywood"),
  // Translators: the rules under which nobody may knock, and only gin ends a hand.
  straight: pgettext("rules", "Straight gin"),
  // Translators: the rules of the EAAI conference's competition for bots.
  eaai: pgettext("rules", "Eaai"),
};

/** @type {Record<string, string>} */
const ENDING_NAMES = {
  knock: pgettext("how a hand ended", "Knock"),
  undercut: pgettext("how a hand ended", "Undercut"),
  gin: pgettext("how a hand ended", "Gin"),
  "big-gin": pgettext("how a hand ended", "Big gin"),
  void: pgettext("how a hand ended", "Void"),
};

/** "Casual" @param {string} level */
export const levelName = (level) => LEVEL_NAMES[level] ?? level;

/** "Casual Hank" @param {string} level */
export const hankAtLevel = (level) => HANK_AT_LEVEL[level] ?? level;

/** "Standard" @param {string} preset */
export const presetName = (preset) => PRESET_NAMES[preset] ?? preset;

/** "Big gin" @param {string} kind */
export const endingName = (kind) => ENDING_NAMES[kind] ?? kind;

/** "Game 1", of Hollywood's three. @param {number} place from 0 */
export const gameName = (place) => _("Game {number}", { number: place + 1 });

/** What an invitation gives besides a seat. @param {{ members_only: boolean }} site */
export const entryCodeNote = (site) =>
  site.members_only
    ? _("The link holds the entry code, so whoever has it can join this site.")
    : "";

/** The options of a choice. @type {<T>(values: T[], labelOf: (value: T) => string) => [T, string][]} */
export const named = (values, labelOf) => values.map((value) => [value, labelOf(value)]);
