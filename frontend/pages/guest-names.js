/** Telling the names that the site gives to guests from those that people choose. */

import { _ } from "../lib/i18n.js";

/** @param {string} name */
export function isChosenName(name) {
  const [number] = /\d+/.exec(name) ?? [""];
  const given = [_("Guest {number}", { number }), `Guest ${number}`];
  return !given.includes(name) && !name.endsWith("(guest)");
}
