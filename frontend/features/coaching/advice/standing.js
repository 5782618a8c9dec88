/** The scores of Hollywood's three games, in words. */

import { _ } from "../../../lib/i18n.js";

const DASH = "–\u2060"; // with a word joiner, so that no line breaks after it

/** The seat's own come first. @type {(games: Api.Column[], seat: number) => string} */
export function threeScores(games, seat) {
  const [first, second, third] = games.map(({ scores }) => scores[seat] + DASH + scores[1 - seat]);
  // Translators: the scores of Hollywood's three games, such as 32–0.
  return _("{first}, {second} and {third}", { first, second, third });
}
