/** What Hollywood's three games say of a match, and its sentences. The server has scored them. */

import { _, LOCALE, ngettext } from "./i18n.js";

/** @typedef {(string | null)[]} Names by seat, with null for a reader who is called "you" */

/**
 * Which of the games has the scores that came with them, counted from 0.
 * @type {(games: Api.Column[], scores: number[]) => number}
 */
export const gameWith = (games, [first, second]) =>
  games.findIndex(({ scores }) => scores[0] === first && scores[1] === second);

/** @param {number[]} places */
const numbersOf = (places) =>
  new Intl.ListFormat(LOCALE).format(places.map((place) => String(place + 1)));

/** "Scored in games 1 and 2." Nothing for a void hand. @param {{ scored_in?: number[] }} line */
export function scoredIn({ scored_in: places = [] }) {
  if (places.length === 3) return _("Scored in all three games.");
  const values = { numbers: numbersOf(places) };
  // Translators: {numbers} is such as "1", or "1 and 2", of Hollywood's three games.
  const text = ngettext(
    "Scored in game {numbers}.",
    "Scored in games {numbers}.",
    places.length,
    values,
  );
  return places.length ? text : "";
}

/**
 * Who won each game that the latest hand ended. An ended game takes no points, so it is any that
 * the hand scored in and that now has its final.
 * @type {(latest: { scored_in?: number[] }, games: Api.Column[], names: Names) => string}
 */
export const gamesEnded = ({ scored_in: places = [] }, games, names) =>
  names
    .flatMap((name, seat) => {
      const won = places.filter((place) => games[place].final?.winner === seat);
      const values = { name: name ?? "", numbers: numbersOf(won) };
      if (!won.length) return [];
      return name === null
        ? ngettext("You win game {numbers}.", "You win games {numbers}.", won.length, values)
        : ngettext(
            "{name} wins game {numbers}.",
            "{name} wins games {numbers}.",
            won.length,
            values,
          );
    })
    .join(" ");

/** Of a match that was played out. @type {(games: Api.Column[], final: Api.Final) => string} */
export function whyMatchWasWon(games, { totals, winner }) {
  if (totals[0] === totals[1]) return _("The totals are level, so game 3 decides.");
  return games[2].final?.winner === winner
    ? _("The higher total of the three games wins.")
    : _("The higher total wins, whoever won game 3.");
}

/** "Game 2: 30 to 12". @type {(scores: number[], game?: number | null) => string} */
export function scoreInBrief([yours, theirs], game = null) {
  if (game !== null)
    return _("Game {number}: {yours} to {theirs}", { number: game + 1, yours, theirs });
  // Translators: a score, the player's own first.
  return _("{yours} to {theirs}", { yours, theirs });
}
