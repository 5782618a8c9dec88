"""How soon advice comes and whether it agrees, if grading slows a table, and what typing loses.

Over HTTP on an idle server with two cores of an AMD EPYC, the median is 3 ms for the tutor and 8 ms
for an analysis, beside 2 ms for the table alone. Of 387 each of those and of hints, the slowest
took 27 ms. docs/coaching.md has a hint's median and a review's time. Grading a backlog takes the
median of a move against Expert from 3 to 4 ms, and its 99th percentile from 10 to 12.

A hint, a review, a puzzle and the board give the same move and figures in all 18,759 positions of
60 seeded games, under each preset.

A real position typed into the board in full gets a move as good as Hank's at the table 90% of the
time, and loses 0.06 points of a hand. With no dead cards or pick-ups, it is 76% and 0.49.

python -m benchmarks.coaching
"""

import sqlite3
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import fmean, median, quantiles
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.thinking import views_from_play
from ginrummy.bots import hank
from ginrummy.bots.analysis.board import parse_board
from ginrummy.bots.analysis.board_advice import evaluation_of
from ginrummy.bots.analysis.costs import points_lost
from ginrummy.bots.hank.evaluation import evaluate
from ginrummy.engine.record import Proof, Record
from ginrummy.engine.rules import PRESETS
from tests.support.agreement import disagreements
from tests.support.client import Client, next_message, quick_move, send
from tests.support.games import positions
from tests.support.hank import as_typed
from tests.support.server import Server

GAMES = 8
GAMES_TO_AGREE = 60
BACKLOG = "UPDATE results SET choices = NULL, themes = NULL"
Times = defaultdict[str, list[float]]


def timed(times: list[float], ask: Callable[..., object], *args: object) -> None:
    began = time.perf_counter()
    ask(*args)
    times.append(1000 * (time.perf_counter() - began))


def advise(client: Any, times: Times) -> None:
    """At every decision of a game."""
    table_id = client.open()
    path = f"/tables/{table_id}"
    while (table := client.wait_for_turn(table_id))["status"] != "finished":
        view = table["view"]
        if view["turn"] is not None:
            top = None if view["drawn"] else view["discards"][-1]
            typed = {"cards": " ".join(view["cards"]), "top": top, "scores": view["scores"]}
            intended = {"version": table["version"], "move": quick_move(table)}
            timed(times["the table alone"], client.ok, "GET", path)
            timed(times["a hint"], client.ok, "GET", f"{path}/hint")
            timed(times["the tutor"], client.ok, "POST", f"{path}/tutor", intended)
            timed(times["an analysis, typed"], client.ok, "POST", "/analysis", typed)
            timed(times["an analysis of a view"], client.ok, "POST", "/analysis", {"view": view})
        client.move(table_id)
    timed(times["a review"], client.ok, "GET", f"{path}/review")


def play(client: Any, times: list[float], between_moves: Callable[[], object]) -> None:
    """Each time runs from a move to the player's next turn, with any reply of Expert's."""
    table_id = client.open(level="expert")
    with client.socket(table_id) as socket:
        table = next_message(socket)["table"]
        while table["status"] != "finished":
            between_moves()
            time.sleep(0.1)
            began = time.perf_counter()
            send(socket, table["version"], quick_move(table))
            table = next_message(socket)["table"]
            while not table["view"]["legal"] and table["status"] != "finished":
                table = next_message(socket)["table"]
            times.append(1000 * (time.perf_counter() - began))


def on_a_server() -> Times:
    times = Times(list)
    with TemporaryDirectory() as folder, Server(Path(folder), "--no-rate-limits") as server:
        client = Client(server)
        advise(client, Times(list))  # Hank loads meanwhile
        for _ in range(GAMES):
            advise(client, times)
        with closing(sqlite3.connect(server.database, isolation_level=None)) as database:
            for _ in range(GAMES // 2):
                time.sleep(5)  # until every game is graded
                play(client, times["a move, with nothing to grade"], lambda: None)
                play(client, times["a move, while grading"], lambda: database.execute(BACKLOG))
    return times


def typed_positions() -> None:
    views = [view for view in views_from_play() if len(view.legal) > 1][::4]
    evaluations = evaluate(hank.shipped_model(), views)
    for name, left_out in ("in full", {}), ("hand and stock only", {"dead": "", "theirs": ""}):
        lost = []
        for real in evaluations:
            best = evaluation_of(parse_board(as_typed(real)._replace(**left_out))).candidates[0]
            chosen = next((each for each in real.candidates if each.move == best.move), None)
            if chosen:  # with cards left out, a knock's layouts may be listed otherwise
                lost.append(points_lost(real.candidates[0], chosen))
        same = fmean(points == 0 for points in lost)
        print(
            f"  {name:<20}as good as his move {same:.0%}, loses {fmean(lost):.2f} points of a hand"
        )


def agreement() -> None:
    """Under each preset in turn."""
    presets, found = list(PRESETS.values()), []
    for seed in range(GAMES_TO_AGREE):
        *_, game = positions(presets[seed % len(presets)], Random(seed))
        found += disagreements(Record(("Ann", "Ben"), game, (Proof(),) * len(game.hands)))
    agreed = found.count([])
    print(f"Hint, review, puzzle and board agree on {agreed} of {len(found)} positions.")
    for name, count in Counter(name for names in found for name in names).items():
        print(f"  {name} differs in {count}")


def main() -> None:
    hank.compile_now()
    for name, times in on_a_server().items():
        slow = quantiles(times, n=100)[-1]
        figures = f"median {median(times):5.1f} ms, 99% within {slow:5.1f}, most {max(times):5.1f}"
        print(f"{name:<30}{figures}  ({len(times)})")
    print("A real position typed into the board:")
    typed_positions()
    agreement()


if __name__ == "__main__":
    main()
