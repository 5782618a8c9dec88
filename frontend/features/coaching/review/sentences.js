/** A reviewed game's moves and results, in words. */

import { pretty, withCards } from "../../../lib/cards.js";
import { _, markup, ngettext } from "../../../lib/i18n.js";
import { isolate, marked, shortName } from "../../../lib/names.js";
import { narrateHand, narrateMove } from "../../../pages/narration.js";
import { moveAt, partsOf, sameMove, stepAt } from "../../../pages/replay/game.js";

/** @import { Position } from "../../../pages/replay/game.js" */

/** By seat, for a heading or a label. @param {Api.ReviewedGame} game */
export const playerLabels = (game) =>
  [0, 1].map((seat) => (seat === game.review.seat ? _("You") : opponentName(game)));

/** @param {Api.ReviewedGame} game */
export const opponentName = ({ players, review, opponent_kind: kind }) =>
  marked(shortName(players[1 - review.seat]), kind);

/** @type {Record<string, (values: { card: unknown }) => unknown>} */
const YOUR_MOVES = {
  deal: () => _("You dealt."),
  pass: () => _("You passed."),
  take: (values) => markup("You took the {card}.", values),
  draw: (values) => markup("You drew the {card}.", values),
  discard: (values) => markup("You discarded the {card}.", values),
  knock: (values) => markup("You knocked with the {card}.", values),
  gin: (values) => markup("You went gin, discarding the {card}.", values),
  "big-gin": () => _("You called big gin."),
};

/** The move that led to this position. @type {(game: Api.ReviewedGame, position: Position) => unknown} */
export function describeMove(game, position) {
  const { seat, action, card } = moveAt(game, position);
  if (seat !== game.review.seat) return narrateMove(opponentName(game), action, card);
  return YOUR_MOVES[action]({ card: card && withCards(pretty(card)) });
}

/**
 * As the player saw it: the opponent's draw, and the card thrown with a knock, lay face down.
 * @type {(game: Api.ReviewedGame, position: Position) => unknown}
 */
export function describeSeenMove(game, position) {
  const { seat, action } = moveAt(game, position);
  if (seat === game.review.seat) return describeMove(game, position);
  const name = opponentName(game);
  if (action === "knock") return _("{name} knocked.", { name });
  if (action === "gin") return _("{name} went gin.", { name });
  return action === "draw" ? narrateMove(name, action, null) : describeMove(game, position);
}

/**
 * The card that a draw happened to bring was no part of the choice.
 * @type {(game: Api.ReviewedGame, position: Position) => unknown}
 */
export function describeChoice(game, position) {
  const isDraw = stepAt(game, position).move === "draw";
  return isDraw ? _("You drew from the stock.") : describeMove(game, position);
}

/**
 * Expert's move, where it differs from the one played.
 * @param {Api.ReviewedGame} game
 * @param {Position} position
 * @param {{ best: string, played: string }} decision
 * @returns {[sentence: unknown, label: unknown]}
 */
export function describeBestMove(game, { hand, move }, { best, played }) {
  if (sameMove(played, best)) {
    return [
      _("Expert would lay the melds out another way."),
      _("Expert: lay the melds out another way"),
    ];
  }
  const [action, discard] = partsOf(best);
  if (action === "pass") return [_("Expert would pass."), _("Expert: pass")];
  if (action === "big-gin") return [_("Expert would call big gin."), _("Expert: call big gin")];
  if (action === "draw") {
    return [_("Expert would draw from the stock."), _("Expert: draw from the stock")];
  }
  const card = discard ?? stepAt(game, { hand, move: move - 1 }).top;
  const values = { card: card && withCards(pretty(card)) };
  if (action === "take") {
    return [
      markup("Expert would take the {card}.", values),
      markup("Expert: take the {card}", values),
    ];
  }
  if (action === "knock") {
    return [
      markup("Expert would knock with the {card}.", values),
      markup("Expert: knock with the {card}", values),
    ];
  }
  if (partsOf(played)[0] === "knock") {
    return [
      markup("Expert would discard the {card}, and not knock.", values),
      markup("Expert: discard the {card}, and don’t knock", values),
    ];
  }
  return [
    markup("Expert would discard the {card}.", values),
    markup("Expert: discard the {card}", values),
  ];
}

/** By how the hand ended. @type {(points: number) => Record<string, string>} */
// prettier-ignore
const youScored = (points) => ({
  knock: ngettext(
    "You scored {count} point for the knock.",
    "You scored {count} points for the knock.", points),
  undercut: ngettext(
    "You scored {count} point for an undercut.",
    "You scored {count} points for an undercut.", points),
  gin: ngettext(
    "You scored {count} point for gin.",
    "You scored {count} points for gin.", points),
  "big-gin": ngettext(
    "You scored {count} point for big gin.",
    "You scored {count} points for big gin.", points),
});

/** @type {(game: Api.ReviewedGame, hand: number) => string} */
export function describeHandResult(game, hand) {
  const { result } = game.hands[hand - 1];
  if (result?.winner === game.review.seat) return youScored(result.points)[result.kind];
  return narrateHand(playerLabels(game), result);
}

/** @param {Api.ReviewedGame} game */
export function describeGameResult({ final, players, opponent_kind: kind, review: { seat } }) {
  const name = marked(isolate(players[1 - seat]), kind);
  if (!final) return _("Your game against {name}, so far.", { name });
  const totals = { yours: final.totals[seat], theirs: final.totals[1 - seat] };
  // Translators: the {score} of a game. The spaces are non-breaking.
  const values = { name, score: _("{yours}\u00a0to\u00a0{theirs}", totals) };
  /** @type {Record<string, string>} */
  const byReason =
    final.winner === seat
      ? {
          target: _("You beat {name}, {score}.", values),
          resigned: _("You beat {name}: {name} resigned at {score}.", values),
          timeout: _("You beat {name}: {name} ran out of time at {score}.", values),
          abandoned: _("You beat {name}: {name} stopped playing at {score}.", values),
        }
      : {
          target: _("You lost to {name}, {score}.", values),
          resigned: _("You lost to {name}: you resigned at {score}.", values),
          timeout: _("You lost to {name}: you ran out of time at {score}.", values),
          abandoned: _("You lost to {name}: you stopped playing at {score}.", values),
        };
  return byReason[final.reason];
}
