/** A player's statistics, summed from each game's counts as the site sums them for its profile. */

/** @typedef {{ level: string, helped: boolean, ending: { counts: Record<string, number> } }} Counted */

/** @type {(games: Counted[], name: string) => number} */
const sum = (games, name) => games.reduce((total, { ending }) => total + ending.counts[name], 0);

/** @type {(total: number, count: number) => number} */
const mean = (total, count) => (count ? total / count : 0);

/** A helped win neither extends a streak nor ends it. @param {Counted[]} games */
function streaks(games) {
  let [streak, best] = [0, 0];
  for (const { helped, ending } of games) {
    streak = ending.counts.wins ? streak + Number(!helped) : 0;
    best = Math.max(best, streak);
  }
  return { streak, best_streak: best };
}

/** @type {(games: Counted[]) => Api.Me["stats"]} the oldest game comes first */
export const statsOf = (games) => ({
  games: games.length,
  wins: sum(games, "wins"),
  ...streaks(games),
  hands: sum(games, "hands"),
  hands_won: sum(games, "hands_won"),
  gins: sum(games, "gins"),
  big_gins: sum(games, "big_gins"),
  undercuts: sum(games, "undercuts"),
  undercut_by: sum(games, "undercut_by"),
  points_per_hand: mean(sum(games, "points"), sum(games, "hands")),
  deadwood_at_knock: mean(sum(games, "knock_deadwood"), sum(games, "knocks")),
});

/** @type {(games: Counted[], levels: string[]) => Api.Profile["levels"]} */
export const winsByLevel = (games, levels) =>
  levels.map((level) => {
    const played = games.filter((game) => game.level === level);
    return { level, games: played.length, wins: sum(played, "wins") };
  });
