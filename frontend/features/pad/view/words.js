/** The pad's sentences about hands and games. */

import { _ } from "../../../lib/i18n.js";
import { endingName } from "../../../lib/labels.js";
import { shortName } from "../../../lib/names.js";

/** @import { Hand } from "../model/format.js" */

/** Where nobody may knock, only gin ends a hand. @type {(name: string, rules: Api.Rules) => string} */
export const knocked = (name, { knock_limit: limit }) =>
  limit
    ? _("{name} knocked", { name: shortName(name) })
    : _("Gin for {name}", { name: shortName(name) });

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
  const counts = { own: deadwood[knocker], theirs: deadwood[1 - knocker] };
  return [
    _("{name} knocked, {own} against {theirs}", { name: shortName(names[knocker]), ...counts }),
    ...(big_gin ? [endingName("big-gin")] : []),
    ...(doubled ? [_("Doubled")] : []),
  ].join(" · ");
}

/** What the last hand came to, and which of Hollywood's games it ended. @type {(tally: Api.Pad, names: string[]) => string[]} */
export function news({ results, games, scored_in: scoredIn }, names) {
  const last = results.at(-1);
  if (!last) return [];
  const endings = (scoredIn?.at(-1) ?? []).flatMap((place) => {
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
  const values = { number: results.length, outcome: outcome(last, names) };
  return [_("Hand {number} · {outcome}", values), ...endings];
}
