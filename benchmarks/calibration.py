"""Whether Expert, playing himself, wins as often as he says he will.

The figure in docs/hank.md is the largest gap in any tenth of the range, over 4,000 games. With
`--rules hollywood --games 5000` it is 1.5 points, as below, in per cent. The last two columns are
of 2,000 matches with `--house '{"spades_double": true, "shutout_doubles": true}'`, where it is 2.6.
The intervals are 95%, and count each match as one sample.

    range   matches  decisions  stated  won         stated  won
    0-10    4,023    153,133    1.7     1.6 ± 0.3   1.4     1.6 ± 0.6
    10-20   4,084    71,775     15.2    14.1 ± 1.4  15.4    15.8 ± 2.4
    20-30   4,649    91,917     25.2    23.7 ± 1.4  25.3    26.1 ± 2.3
    30-40   4,953    140,115    35.4    34.1 ± 1.2  35.4    37.4 ± 1.9
    40-50   4,968    207,743    45.7    44.8 ± 0.6  45.8    46.4 ± 0.9
    50-60   4,985    200,824    54.6    54.2 ± 0.6  54.5    53.1 ± 1.0
    60-70   4,992    146,194    64.5    65.2 ± 1.1  64.5    62.1 ± 1.8
    70-80   4,901    98,719     74.8    75.5 ± 1.3  74.7    72.1 ± 2.3
    80-90   4,638    77,451     84.8    85.8 ± 1.3  84.7    83.8 ± 2.3
    90-100  4,800    163,792    98.2    98.2 ± 0.3  98.6    98.3 ± 0.5

python -m benchmarks.calibration [--games N] [--rules PRESET] [--house JSON]
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import hypot

from benchmarks.strength import SEED
from ginrummy.bots import hank
from ginrummy.bots.arena.match import Z_95, Match, play_round
from ginrummy.bots.levels import Level
from ginrummy.engine.moves import Move
from ginrummy.engine.record import Record
from ginrummy.engine.rules import parse_rules
from ginrummy.engine.view import View, view_of


class Forecaster:
    """Expert, with a note of the chance that he stated at each view."""

    def __init__(self) -> None:
        self.stated: dict[View, float] = {}

    def __call__(self, views: Sequence[View]) -> list[Move]:
        choices = [candidates[0] for candidates in hank.preferences(views, Level.EXPERT)]
        self.stated |= {view: choice.chance for view, choice in zip(views, choices, strict=True)}
        return [choice.move for choice in choices]


@dataclass
class Tally:
    """One game's decisions within one tenth of the range."""

    decisions: int = 0
    stated: float = 0.0
    won: int = 0


def tallies(match: Match, numbers: range) -> Iterator[dict[int, Tally]]:
    """For each game, by tenth."""
    expert = Forecaster()
    # With one player in both seats, the second game of a pair would only repeat the first.
    for game in play_round(match, (expert, expert), numbers[::2])[1].values():
        tenths = defaultdict[int, Tally](Tally)
        for _, _, before, _ in Record(match.names, game, ()).steps():
            view = view_of(before, before.hands[-1].turn)
            chance = expert.stated[view]
            tally = tenths[min(int(10 * chance), 9)]
            tally.decisions += 1
            tally.stated += chance
            tally.won += bool(game.final and game.final.winner == view.seat)
        yield tenths


def report(games: list[dict[int, Tally]]) -> None:
    """The interval is of the gap. A game's decisions share its result, so it is one sample."""
    print("   range   games  decisions  stated    won  95% interval")
    for tenth in range(10):
        met = [game[tenth] for game in games if tenth in game]
        decisions = sum(tally.decisions for tally in met)
        stated = sum(tally.stated for tally in met) / decisions
        won = sum(tally.won for tally in met) / decisions
        errors = (tally.won - tally.stated - (won - stated) * tally.decisions for tally in met)
        margin = Z_95 * hypot(*errors) / decisions
        span = f"{10 * tenth}–{10 * tenth + 10}%"
        counts = f"{span:>8}  {len(met):>6,}  {decisions:>9,}"
        print(f"{counts}  {stated:>6.1%}  {won:>5.1%}  ± {100 * margin:.1f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--rules", default="standard", help="a preset")
    parser.add_argument("--house", type=json.loads, default={}, help="house rules, as JSON")
    arguments = parser.parse_args()
    rules = parse_rules(arguments.house, arguments.rules)
    hank.compile_now()

    match = Match(("expert", "expert"), rules, 2 * arguments.games, arguments.seed)
    games = [game for numbers in match.rounds() for game in tallies(match, numbers)]
    print(f"{len(games):,} games under {rules.preset}", arguments.house or "")
    report(games)


if __name__ == "__main__":
    main()
