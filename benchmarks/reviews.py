"""Whether a review's luck averages zero at every level, and how long a review takes.

Over 2,000 games, mean luck is -0.4 ± 0.8 percentage points a game (a 95% interval).

python -m benchmarks.reviews [--games N]
"""

import argparse
import time
from statistics import fmean, stdev

from benchmarks.strength import SEED, TIMEOUT
from ginrummy.bots.analysis.review import review
from ginrummy.bots.arena.match import Z_95, Match, play_round
from ginrummy.bots.arena.players import open_player
from ginrummy.bots.levels import Level
from ginrummy.engine.record import Record
from ginrummy.engine.rules import preset

PAIRINGS = (Level.BEGINNER, Level.CASUAL), (Level.STRONG, Level.EXPERT)


def mean(samples: list[float]) -> str:
    return f"{fmean(samples):6.2f} ± {Z_95 * stdev(samples) / len(samples) ** 0.5:.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    games = parser.parse_args().games
    luck: dict[Level, list[float]] = {level: [] for level in Level}
    seconds = []
    for pairing, levels in enumerate(PAIRINGS):
        # Only the first game of each pair is played, so that no two games share their luck.
        match = Match(levels, preset("standard"), 2 * games // len(PAIRINGS), SEED + pairing)
        with open_player(levels[0], TIMEOUT) as first, open_player(levels[1], TIMEOUT) as second:
            for numbers in match.rounds():
                for game in play_round(match, (first, second), numbers[::2])[1].values():
                    began = time.perf_counter()
                    reviewed = review(Record(levels, game, ()), 0)
                    seconds.append(time.perf_counter() - began)
                    for seat, level in enumerate(levels):
                        luck[level].append(reviewed["luck"][seat])

    print(f"{len(seconds):,} games. Percentage points a game, with 95% intervals:")
    for level in Level:
        print(f"  {level:<9} luck {mean(luck[level])}")
    print(f"  {'all':<9} luck {mean([points for some in luck.values() for points in some])}")
    print(f"A review takes {fmean(seconds):.2f} s on average, and {max(seconds):.2f} s at most.")


if __name__ == "__main__":
    main()
