"""Whether a knock is undercut as often as a hint says.

The engine plays out every knock but gin that Expert could have made, whether or not he made it.

Of 133,941 such knocks in 3,000 games against himself, the stated odds in each fifth of their range
average 8.2, 29.5, 49.6, 69.6 and 86.2%. The real rates are 7.8, 29.0, 50.4, 70.4 and 88.6%, each ±
1.4 or less. Against Casual, in 1,000 games, they are only 2.9, 7.6, 12.1, 18.1 and 24.0%.

python -m benchmarks.undercuts [--games N] [--against LEVEL] [--rules PRESET] [--seed N]
"""

import argparse
from collections.abc import Iterator
from math import hypot
from statistics import fmean
from typing import NamedTuple

from benchmarks.strength import SEED
from ginrummy.bots import hank
from ginrummy.bots.arena.match import Z_95, Match, play_round
from ginrummy.bots.arena.players import hank_player
from ginrummy.bots.hank.evaluation import evaluate
from ginrummy.bots.levels import Level
from ginrummy.engine.game import Game
from ginrummy.engine.moves import Action
from ginrummy.engine.record import Record
from ginrummy.engine.rules import preset
from ginrummy.engine.showdown import Ending
from ginrummy.engine.view import view_of

FIFTHS = 5


class Knock(NamedTuple):
    game: int
    stated: float
    undercut: bool


def knocks_in(game: Game, number: int, seats: tuple[int, ...]) -> Iterator[Knock]:
    steps = Record(("", ""), game, ()).steps()
    turns = [(now, view_of(now, now.hands[-1].turn)) for _, _, now, _ in steps if now.turn in seats]
    turns = [turn for turn in turns if any(move.action is Action.KNOCK for move in turn[1].legal)]
    if not turns:
        return
    # The search changes no knock's odds.
    evaluations = evaluate(hank.shipped_model(), [view for _, view in turns], search=False)
    for (now, _), evaluation in zip(turns, evaluations, strict=True):
        for knock in evaluation.candidates:
            if knock.move.action is Action.KNOCK and knock.deadwood:
                ending = now.play(knock.move).results[-1].kind
                yield Knock(number, knock.risk, ending is Ending.UNDERCUT)


def knocks(match: Match, opponent: Level) -> Iterator[Knock]:
    """Expert's. Against himself, those of both seats."""
    players = hank_player(Level.EXPERT), hank_player(opponent)
    for numbers in match.rounds():
        for number, game in play_round(match, players, numbers[::2])[1].items():
            yield from knocks_in(game, number, (0, 1) if opponent is Level.EXPERT else (0,))


def report(all_knocks: list[Knock]) -> None:
    """The interval is of the gap. A game's knocks meet the same hands, so it is one sample."""
    print("   range   knocks  stated  undercut  95% interval")
    for fifth in range(FIFTHS):
        met = [each for each in all_knocks if min(int(FIFTHS * each.stated), FIFTHS - 1) == fifth]
        if not met:
            continue
        stated, real = fmean(each.stated for each in met), fmean(each.undercut for each in met)
        errors = dict.fromkeys((each.game for each in met), 0.0)
        for each in met:
            errors[each.game] += each.undercut - each.stated - (real - stated)
        margin = Z_95 * hypot(*errors.values()) / len(met)
        span = f"{20 * fifth}–{20 * fifth + 20}%"
        print(f"{span:>8}  {len(met):>7,}  {stated:>6.1%}  {real:>8.1%}  ± {100 * margin:.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3000)
    parser.add_argument("--against", type=Level, default=Level.EXPERT, choices=list(Level))
    parser.add_argument("--rules", type=preset, default="standard", help="a preset")
    parser.add_argument("--seed", type=int, default=SEED)
    arguments = parser.parse_args()
    names = Level.EXPERT, arguments.against
    match = Match(names, arguments.rules, 2 * arguments.games, arguments.seed)
    print(f"{arguments.games:,} games against {arguments.against}")
    report(list(knocks(match, arguments.against)))


if __name__ == "__main__":
    main()
