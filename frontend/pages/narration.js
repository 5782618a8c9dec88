/** Moves, showdowns and results in the third person: for onlookers, and of an opponent. */

import { pretty, withCards } from "../lib/cards.js";
import { _, markup, ngettext } from "../lib/i18n.js";

/** @type {Record<string, (values: { name: string, card: unknown }) => unknown>} */
const MOVES = {
  deal: ({ name }) => _("{name} dealt.", { name }),
  pass: ({ name }) => _("{name} passed.", { name }),
  take: (values) => markup("{name} took the {card}.", values),
  draw: ({ name, card }) =>
    card
      ? markup("{name} drew the {card}.", { name, card })
      : _("{name} drew from the stock.", { name }),
  discard: (values) => markup("{name} discarded the {card}.", values),
  knock: (values) => markup("{name} knocked with the {card}.", values),
  gin: (values) => markup("{name} went gin, discarding the {card}.", values),
  "big-gin": ({ name }) => _("{name} called big gin.", { name }),
};

/**
 * @param {string} name
 * @param {string} action a move's, or "deal" or "gin"
 * @param {Api.Card | null} card
 */
export const narrateMove = (name, action, card) =>
  MOVES[action]({ name, card: card && withCards(pretty(card)) });

/** By how the hand ended. @type {(points: number, name: string) => Record<string, string>} */
// prettier-ignore
const scored = (points, name) => ({
  knock: ngettext(
    "{name} scored {count} point for the knock.",
    "{name} scored {count} points for the knock.", points, { name }),
  undercut: ngettext(
    "{name} scored {count} point for an undercut.",
    "{name} scored {count} points for an undercut.", points, { name }),
  gin: ngettext(
    "{name} scored {count} point for gin.",
    "{name} scored {count} points for gin.", points, { name }),
  "big-gin": ngettext(
    "{name} scored {count} point for big gin.",
    "{name} scored {count} points for big gin.", points, { name }),
});

/** With no result, the game was given up during it. @type {(names: string[], result: Api.HandSummary | null) => string} */
export function narrateHand(names, result) {
  if (!result) return _("The game ended before this hand did.");
  const { kind, winner, points } = result;
  return winner === null
    ? _("Nobody knocked, so nobody scored.")
    : scored(points, names[winner])[kind];
}

/** @type {(names: string[], final: Api.Final) => string} */
export function narrateGame(names, { winner, reason, totals }) {
  const values = {
    winner: names[winner],
    loser: names[1 - winner],
    // Translators: the {score} of a game, the winner's first. The spaces are non-breaking.
    score: _("{winners}\u00a0to\u00a0{losers}", {
      winners: totals[winner],
      losers: totals[1 - winner],
    }),
  };
  return {
    target: _("{winner} beat {loser}, {score}.", values),
    resigned: _("{winner} won: {loser} resigned at {score}.", values),
    timeout: _("{winner} won: {loser} ran out of time at {score}.", values),
    abandoned: _("{winner} won: {loser} stopped playing at {score}.", values),
  }[reason];
}

/** A game's title. @param {string[]} names */
export const versus = ([first, second]) => _("{first} against {second}", { first, second });

/** @typedef {{ melds: Api.Card[][], unmelded: Api.Card[], laidOff: Api.Card[], count: number }} Layout */

/** @type {(result: Api.Result, seat: number) => Layout} */
export const laidDown = (result, seat) => ({
  melds: result.melds[seat],
  unmelded: result.unmelded[seat],
  laidOff: seat === result.knocker ? [] : result.layoffs,
  count: result.deadwood[seat],
});

/** @param {Layout} layout */
export const deadwoodLabel = ({ laidOff, count: points }) =>
  laidOff.length
    ? ngettext(
        "Deadwood {points}, with {count} laid off",
        "Deadwood {points}, with {count} laid off",
        laidOff.length,
        { points },
      )
    : _("Deadwood {points}", { points });
