/** The pad's sentences about hands and games. */

import { html } from "../../../lib/html.js";
import { _ } from "../../../lib/i18n.js";
import { endingName } from "../../../lib/labels.js";
import { shortName } from "../../../lib/names.js";

/** @import { Game, Hand } from "../model/format.js" */

/** @type {(name: string, isGin: boolean) => string} */
export const knocked = (name, isGin) =>
  isGin
    ? _("Gin for {name}", { name: shortName(name) })
    : _("{name} knocked", { name: shortName(name) });

/** @param {string} name */
export const pointsFor = (name) => _("Points for {name}", { name: shortName(name) });

/** "Undercut: 28 for Ben" @type {(result: Api.PadResult, names: string[]) => string} */
export function outcome({ kind, winner, points }, names) {
  if (winner === null) return endingName(kind);
  const values = { ending: endingName(kind), points, name: shortName(names[winner]) };
  return kind === "points"
    ? _("{points} for {name}", values)
    : _("{ending}: {points} for {name}", values);
}

/** A hand that has no score, as it was tapped in. @type {(hand: Hand, names: string[]) => string} */
export function asWritten({ knocker, deadwood = [], big_gin, doubled, winner, points = 0 }, names) {
  if (winner !== undefined) return outcome({ kind: "points", winner, points }, names);
  if (knocker === undefined) return endingName("void");
  const [own, theirs] = [deadwood[knocker], deadwood[1 - knocker]];
  const values = { name: shortName(names[knocker]), own, theirs };
  return [
    own
      ? _("{name} knocked, {own} against {theirs}", values)
      : _("Gin for {name}, against {theirs}", values),
    ...(big_gin ? [endingName("big-gin")] : []),
    ...(doubled ? [_("Doubled")] : []),
  ].join(" · ");
}

/** "Deadwood 7 − 3 + Bonus 25". The bonus is what the engine gave beyond the counts. @type {(hand: Hand, result: Api.PadResult) => string} */
function sumOf({ deadwood, doubled }, { winner, points }) {
  if (!deadwood || winner === null) return "";
  const [high, low] = [deadwood[1 - winner], deadwood[winner]];
  const bonus = (doubled ? points / 2 : points) - (high - low);
  const sum = [
    _("Deadwood {points}", { points: high }),
    ...(low ? [`− ${low}`] : []),
    ...(bonus ? [`+ ${_("Bonus")} ${bonus}`] : []),
  ].join(" ");
  return doubled ? `(${sum}) × 2` : sum;
}

/**
 * What the last hand came to, or the one just corrected, and which of Hollywood's games it ended.
 * @type {(tally: Api.Pad, game: Game, correction?: { place: number, isTakenOut?: boolean }) => unknown[]}
 */
export function news({ results, games, scored_in: scoredIn }, { names, hands }, correction) {
  const at = correction?.place ?? results.length - 1;
  if (correction?.isTakenOut) return [_("Hand {number} was taken out.", { number: at + 1 })];
  const result = results[at];
  if (!result) return [];
  const isLastOf = (/** @type {number} */ place) =>
    !scoredIn?.slice(at + 1).some((later) => later.includes(place));
  const endings = (scoredIn?.[at] ?? []).filter(isLastOf).flatMap((place) => {
    const final = games?.[place].final;
    if (!final) return [];
    const { winner, totals } = final;
    return _("{name} wins game {number}, {won} to {lost}.", {
      name: shortName(names[winner]),
      number: place + 1,
      won: totals[winner],
      lost: totals[1 - winner],
    });
  });
  const values = { number: at + 1, outcome: outcome(result, names) };
  const headline = correction
    ? _("Hand {number} corrected · {outcome}", values)
    : _("Hand {number} · {outcome}", values);
  return [html`${headline} <small>${sumOf(hands[at], result)}</small>`, ...endings];
}
