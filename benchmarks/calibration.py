"""Whether Expert, playing himself, wins as often as he says he will.

python -m benchmarks.calibration [--games N]
"""

import argparse
from collections.abc import Sequence
from statistics import fmean

from benchmarks.strength import SEED
from ginrummy.bots import hank
from ginrummy.bots.arena.match import Match, play_round
from ginrummy.bots.levels import Level
from ginrummy.engine.moves import Move
from ginrummy.engine.record import Record
from ginrummy.engine.rules import preset
from ginrummy.engine.view import View, view_of


class Forecaster:
    """Expert, with a note of the chance that he stated at each view."""

    def __init__(self) -> None:
        self.stated: dict[View, float] = {}

    def __call__(self, views: Sequence[View]) -> list[Move]:
        choices = [candidates[0] for candidates in hank.preferences(views, Level.EXPERT)]
        self.stated |= {view: choice.chance for view, choice in zip(views, choices, strict=True)}
        return [choice.move for choice in choices]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--rules", type=preset, default="standard")
    arguments = parser.parse_args()
    hank.compile_now()

    # With one player in both seats, the second game of a pair would only repeat the first.
    match = Match(("expert", "expert"), arguments.rules, 2 * arguments.games, arguments.seed)
    tenths: list[list[tuple[float, bool]]] = [[] for _ in range(10)]
    for numbers in match.rounds():
        expert = Forecaster()
        for game in play_round(match, (expert, expert), numbers[::2])[1].values():
            for _, _, before, _ in Record(match.names, game, ()).steps():
                view = view_of(before, before.hands[-1].turn)
                chance, won = (
                    expert.stated[view],
                    bool(game.final and game.final.winner == view.seat),
                )
                tenths[min(int(10 * chance), 9)].append((chance, won))

    print(f"{arguments.games:,} games under {arguments.rules.preset}")
    print("   range  decisions  stated    won")
    for tenth, samples in enumerate(tenths):
        stated, frequency = map(fmean, zip(*samples, strict=True))
        span = f"{10 * tenth}–{10 * tenth + 10}%"
        print(f"{span:>8}  {len(samples):>9,}  {stated:>6.1%}  {frequency:>5.1%}")


if __name__ == "__main__":
    main()
