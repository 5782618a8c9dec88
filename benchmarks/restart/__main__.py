"""Kill a full server, start it again, and see what that costs the players. It wants two idle cores.

A fifth of the tables have 10 s a move, and the rest 60 s. The baseline is the bare relay, to which
as many sockets dial back: nothing that keeps games could have them back sooner.
"""

import argparse
import asyncio
import gc
import random
import re
import socket
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from subprocess import Popen
from typing import Any

import uvloop

from benchmarks.restart.page import Page
from benchmarks.restart.stocking import Stocked, stock
from benchmarks.restart.wire import Site
from ginrummy.bots import hank
from ginrummy.web.listener import allow_many_sockets
from tests.support.postgres import Postgres
from tests.support.server import Server

PACE_SECONDS = 3
LONGEST_SECONDS = 60


class Relay:
    def __init__(self) -> None:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"

    def start(self) -> None:
        self._process = Popen([sys.executable, "-m", "benchmarks.restart.relay", str(self.port)])

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()


def time_left(table: dict[str, Any]) -> float | None:
    """Of the player who is shown this table, if their clock runs."""
    if not table:
        return None
    clock, seat = table["clock"], table["view"]["seat"]
    left = clock["left"][seat]
    return None if left is None else float(left + clock["reserve"][seat])


async def until(condition: Callable[[], bool]) -> None:
    give_up = time.monotonic() + LONGEST_SECONDS
    while not condition() and time.monotonic() < give_up:  # noqa: ASYNC110
        await asyncio.sleep(0.25)


async def play(pair: list[Page]) -> None:
    await asyncio.sleep(random.uniform(0, PACE_SECONDS))
    while True:
        _ = pair[0].move_if_due() or pair[1].move_if_due()
        await asyncio.sleep(PACE_SECONDS)


async def restart(name: str, server: Server | Relay, games: list[Stocked], down: float) -> None:
    def is_running(page: Page) -> bool:
        return bool(page.table) and not page.table["clock"]["stopped"]

    site = Site(server.port)
    pairs = [[Page(site, table_id, token) for token in tokens] for table_id, tokens in games]
    pages = [page for pair in pairs for page in pair]
    tasks = [asyncio.create_task(page.stay_connected()) for page in pages]
    tasks += [asyncio.create_task(play(pair)) for pair in pairs]
    await until(lambda: all(map(is_running, pages)))
    await asyncio.sleep(2 * PACE_SECONDS)

    server.kill()
    site.note_kill()
    killed_at, before = time.monotonic(), [(page.table, page.table_at) for page in pages]
    await asyncio.sleep(down)
    await asyncio.to_thread(server.start)
    await until(lambda: all(page.came_at > killed_at and is_running(page) for page in pages))
    resumed = time.monotonic() - killed_at
    await asyncio.sleep(2 * PACE_SECONDS)
    report(name, pages, list(losses(pages, before, killed_at)), killed_at, resumed)
    for task in tasks:
        task.cancel()


def losses(
    pages: list[Page], before: list[tuple[dict[str, Any], float]], killed_at: float
) -> Iterator[float]:
    """From each running clock, between the kill and its player's return."""
    for page, (table, sent_at) in zip(pages, before, strict=True):
        had, has = time_left(table), time_left(page.came_to)
        if had is not None and has is not None and page.came_to["version"] == table["version"]:
            yield had - (killed_at - sent_at) - has


def report(
    name: str, pages: list[Page], lost: list[float], killed_at: float, resumed: float
) -> None:
    back = sorted(page.came_at - killed_at for page in pages if page.came_at > killed_at)
    back += [float("inf")] * (len(pages) - len(back))
    timed_out = {page.table["id"] for page in pages if page.table and page.table["view"]["final"]}
    print(
        f"{name}: of {len(pages):,} sockets, half were back {back[len(back) // 2]:.1f} s after the "
        f"kill, 99% in {back[len(back) * 99 // 100]:.1f} s and all in {back[-1]:.1f} s."
    )
    if lost:
        print(
            f"  {len(timed_out)} games were lost. Of {len(lost):,} clocks, the worst lost "
            f"{max(lost):.1f} s. They ran again {resumed:.1f} s after the kill."
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("servers", nargs="*", default=["relay", "sqlite", "postgres"])
    parser.add_argument("--tables", type=int, default=2500)
    parser.add_argument("--down", type=float, default=0, help="seconds before the new start")
    options = parser.parse_args()
    hank.compile_now()
    allow_many_sockets()
    clocks = [60 if number % 5 else 10 for number in range(options.tables)]
    for name in options.servers:
        with ExitStack() as stack:
            server: Server | Relay
            if name == "relay":
                server, games = Relay(), [Stocked("any", ["", ""])] * options.tables
            else:
                folder = stack.enter_context(tempfile.TemporaryDirectory(dir=".", prefix=".load-"))
                postgres = stack.enter_context(Postgres(True)) if name == "postgres" else None
                database = postgres.new_database() if postgres else None
                server = Server(Path(folder), "--no-rate-limits", database=database)
                games = stock(server.database, clocks)
            server.start()
            stack.callback(server.kill)
            gc.disable()  # the crowd's own pauses would be charged to the server
            uvloop.run(restart(name, server, games, options.down))
            gc.collect()
            log = server.log if isinstance(server, Server) else ""
            if lines := re.findall(r".* (?:WARNING|ERROR) .*", log):
                print("  The server logged:", *lines[:30], sep="\n    ")


if __name__ == "__main__":
    main()
