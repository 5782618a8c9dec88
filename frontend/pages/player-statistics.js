/** One player's games and hands, in figures. */

import { sheet } from "../lib/html.js";
import { _ } from "../lib/i18n.js";
import { levelName } from "../lib/labels.js";
import { formatNumber, formatPercent } from "./format.js";
import { bars, figures, tiles } from "./statistics.js";

/** @import { Share } from "./statistics.js" */

/** @param {Api.Me["stats"]} stats */
export const gameTiles = (stats) =>
  tiles([
    [_("Games"), formatNumber(stats.games)],
    [_("Wins"), formatNumber(stats.wins), formatPercent(stats.wins, stats.games)],
    [_("Winning streak"), formatNumber(stats.streak)],
    [_("Best streak"), formatNumber(stats.best_streak)],
  ]);

/** @param {Api.Me["stats"]} stats */
export function handsSheet(stats) {
  const hands = { won: formatNumber(stats.hands_won), played: formatNumber(stats.hands) };
  // A gin is not counted, so 0 means that there has been no knock.
  const atKnock = stats.deadwood_at_knock ? formatNumber(stats.deadwood_at_knock) : "–";
  const rows = [
    [_("Hands won"), _("{won} of {played}", hands)],
    [_("Gins"), formatNumber(stats.gins)],
    [_("Big gins"), formatNumber(stats.big_gins)],
    [_("Undercuts made"), formatNumber(stats.undercuts)],
    [_("Undercuts suffered"), formatNumber(stats.undercut_by)],
    [_("Average points per hand"), formatNumber(stats.points_per_hand)],
    [_("Average deadwood at a knock"), atKnock],
  ];
  return sheet(_("Your hands"), figures(rows));
}

/** @type {(label: string, played: Api.Wins) => Share} */
export const share = (label, { games, wins }) => ({
  label,
  part: wins,
  whole: games,
  note: games
    ? _("won {won} of {played}", { won: formatNumber(wins), played: formatNumber(games) })
    : _("not played"),
});

/** @param {Api.Profile["levels"]} levels */
export function hankSheet(levels) {
  const shares = levels.map((played) => share(levelName(played.level), played));
  return sheet(_("Against Hank"), bars(shares));
}
