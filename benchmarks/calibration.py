"""Whether Expert, playing himself, wins as often as he says he will.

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
    parser = argparse.ArgumentParser(description=__doc__)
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
