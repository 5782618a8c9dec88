"""Whether stated costs are real, and how well grades tell Hank's levels apart.

Each level plays 2,000 games against Expert. The cost a game, raw and shrunk, and the real fall in
wins are in percentage points, with 95% intervals. The last three columns say how often a level is
graded below the next after one game and after three, and gets its own grade after five.

    level     cost        shrunk      fall        error rate  after 1  after 3  after 5
    Beginner  46.0 ± 1.4  34.0 ± 1.0  32.5 ± 1.5  0.79        85.9%    96.3%    94%
    Casual    31.7 ± 1.0  23.4 ± 0.7  22.8 ± 1.8  0.47        91.7%    99.1%    94%
    Strong    14.7 ± 0.6  10.9 ± 0.4  9.9 ± 1.9   0.20        99.9%    100%     98%

python -m benchmarks.grades [--games N]
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise, product
from statistics import fmean, stdev
from typing import NamedTuple

from benchmarks.strength import SEED
from ginrummy.bots.analysis.costs import chance_lost
from ginrummy.bots.analysis.decisions import performance_of
from ginrummy.bots.analysis.grades import Grade, Performance
from ginrummy.bots.analysis.grading import decisions_of
from ginrummy.bots.arena.match import Z_95, Match, play_round
from ginrummy.bots.arena.players import hank_player
from ginrummy.bots.levels import Level
from ginrummy.engine.record import Record
from ginrummy.engine.rules import preset


class Played(NamedTuple):
    won: bool
    raw_cost: float
    shrunk_cost: float
    performance: Performance


def against_expert(level: Level, games: int) -> Iterator[Played]:
    """Each two in a row have one deal, from both seats."""
    match = Match((level, Level.EXPERT), preset("standard"), games, SEED)
    players = hank_player(level), hank_player(Level.EXPERT)
    for numbers in match.rounds():
        standings, finished = play_round(match, players, numbers)
        for number, game in finished.items():
            made = decisions_of(Record(match.names, game, ()), number % 2).values()
            yield Played(
                standings.won[number],
                sum(decision.cost for decision in made),
                sum(chance_lost(decision.best, decision.played) for decision in made),
                performance_of(made),
            )


def mean(by_game: list[float]) -> str:
    """The two games of a deal share their luck, so they count as one sample."""
    pairs = list(map(fmean, zip(by_game[::2], by_game[1::2], strict=False)))
    return f"{fmean(pairs):5.1f} ± {Z_95 * stdev(pairs) / len(pairs) ** 0.5:.1f}"


def pooled(games: list[Played], size: int) -> list[Performance]:
    """Never both games of one deal together."""
    apart = [game.performance for game in games[::2] + games[1::2]]
    starts = range(0, len(apart) - size + 1, size)
    return [Performance.over(apart[start : start + size]) for start in starts]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--games", type=int, default=2000, help="for each level")
    count = parser.parse_args().games
    played = {
        level: list(against_expert(level, count if level is not Level.EXPERT else count // 10))
        for level in Level
    }

    print("Percentage points a game against Expert, with 95% intervals:")
    for level, games in list(played.items())[:-1]:
        print(
            f"  {level:<9} raw cost {mean([game.raw_cost for game in games])}",
            f"shrunk {mean([game.shrunk_cost for game in games])}",
            f"real fall in wins {mean([50 - 100 * game.won for game in games])}",
            sep="   ",
        )
    print("Error rate, and the grades given to single games:")
    for level, games in played.items():
        rates = [game.performance.error_rate for game in games]
        given = Counter(game.performance.grade for game in games)
        shares = ", ".join(f"{grade} {given[grade] / len(games):.0%}" for grade in Grade)
        print(f"  {level:<9} {fmean(rates):.2f}, spread {stdev(rates):.2f}: {shares}")
    for size in (1, 3, 5):
        sets = {level: pooled(games, size) for level, games in played.items()}
        print(f"After {size} game(s):")
        for weaker, stronger in pairwise(Level):
            worse, better = ([each.error_rate for each in sets[lvl]] for lvl in (weaker, stronger))
            in_order = fmean(one > other for one, other in product(worse, better))
            own_grade = fmean(each.grade == weaker.value for each in sets[weaker])
            print(f"  {weaker:<9} below {stronger:<7}{in_order:6.1%}; own grade {own_grade:.0%}")


if __name__ == "__main__":
    main()
