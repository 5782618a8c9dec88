"""How long Expert thinks, alone and in batches, beside `simple` on the same views.

On one core of an AMD EPYC virtual machine, asked one view at a time, 99% of his decisions take
under 3 ms, and `simple` takes 0.03 ms. In batches of 4 or 16 he takes 0.39 ms or less, and none of
10,532 moves changes. With nothing compiled, `ginrummy bot` answers 0.4 s after it is started. Under
Hollywood he takes 4.4 ms more once in each hand, and 9 ms for each new set of rules. docs/hank.md
has his usual time.

python -m benchmarks.thinking
"""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from random import Random
from statistics import fmean, quantiles
from tempfile import TemporaryDirectory
from timeit import repeat

import orjson

from benchmarks.strength import SEED, TIMEOUT
from ginrummy.bots import hank
from ginrummy.bots.arena import simple
from ginrummy.bots.arena.match import Match, play_round
from ginrummy.bots.arena.players import open_player
from ginrummy.bots.hank.model.hollywood import MatchEquity
from ginrummy.bots.hank.model.utility import match_payoffs
from ginrummy.bots.levels import Level
from ginrummy.engine.moves import Move
from ginrummy.engine.record import Record
from ginrummy.engine.rules import preset
from ginrummy.engine.sheet import Sheet
from ginrummy.engine.view import View, view_of

GAMES = 64


def views_from_play() -> list[View]:
    match = Match(("expert", "casual"), preset("standard"), GAMES, SEED)
    with open_player("expert", TIMEOUT) as expert, open_player("casual", TIMEOUT) as casual:
        games = play_round(match, (expert, casual), range(GAMES))[1].values()
    steps = (step for game in games for step in Record(match.names, game, ()).steps())
    return [view_of(game, game.hands[-1].turn) for _, _, game, _ in steps]


def report(name: str, choose: Callable[[View], Move], views: list[View]) -> None:
    times = []
    for view in views:
        began = time.perf_counter()
        choose(view)
        times.append(1000 * (time.perf_counter() - began))
    slow = quantiles(times, n=100)[-1]
    print(f"  {name:<8}mean {fmean(times):.2f} ms, 99% within {slow:.2f}, most {max(times):.1f}")


def report_batches(views: list[View]) -> None:
    """Shuffled, since a server's batch holds views of different games."""
    turns = [(view, Level.EXPERT) for view in Random(SEED).sample(views, len(views))]
    alone: list[Move] = []
    for size in (1, 4, 16):
        began, starts = time.perf_counter(), range(0, len(turns), size)
        moves = [move for at in starts for move in hank.choose_all(turns[at : at + size])]
        each, alone = 1000 * (time.perf_counter() - began) / len(turns), alone or moves
        changed = sum(move != own for move, own in zip(moves, alone, strict=True))
        print(f"  batches of {size:<3}mean {each:.2f} ms, {changed} moves changed")


def report_hollywood() -> None:
    """He prepares once for each set of rules, and values the outcomes once in each hand."""
    rules, probs = preset("hollywood"), hank.shipped_model().win_type_probs
    equity = MatchEquity(rules, probs)
    sheet = Sheet.blank(rules).with_win(rules, 0, 20).with_win(rules, 0, 20)
    preparing = min(repeat(lambda: MatchEquity(rules, probs), number=1, repeat=20))
    valuing = min(
        repeat(lambda: match_payoffs(equity, rules, sheet, 0, False), number=1, repeat=20)
    )
    print(f"Hollywood: {1000 * preparing:.0f} ms for new rules, {1000 * valuing:.1f} ms a hand")


def first_move(view: View) -> float:
    """Seconds from starting the command to its answer. The empty cache is as on Linux."""
    command = [sys.executable, "-m", "ginrummy", "bot", "--level", "expert"]
    with TemporaryDirectory(ignore_cleanup_errors=True) as empty:
        began = time.perf_counter()
        fresh = os.environ | {"XDG_CACHE_HOME": empty}
        subprocess.run(
            command, input=orjson.dumps(view.to_json()), env=fresh, capture_output=True, check=True
        )
        return time.perf_counter() - began


def main() -> None:
    views = views_from_play()
    print(f"{len(views):,} decisions")
    report("expert", lambda view: hank.choose(view, Level.EXPERT), views)
    report("simple", simple.choose, views)
    report_batches(views)
    report_hollywood()
    print(f"First move, with nothing compiled: {first_move(views[0]):.2f} s")


if __name__ == "__main__":
    main()
