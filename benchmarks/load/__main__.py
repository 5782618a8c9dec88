"""What a move costs the server, and how soon the opponent sees it. It wants two idle cores.

python -m benchmarks.load                 every row
python -m benchmarks.load ours:5000 ...   some rows; ours:100:0 moves as fast as it can

`ours` takes the path that browsers take, and `plain` a socket with no feed. `evening` adds each
page's pings and deal checks, and half of its players leave to new ones after a game. `postgres`
has one process, and `postgres+idle` another with no players. `postgres2` has two, to either of
which each player goes, and `routed2` two that share the tables by their ids. With
`--against NAME=PATH`, the rows called NAME are `ours` on another checkout, and those such as
NAME/routed2 are that row there.

These gained nothing here, so the site does none of them: `malloc_trim`, framing messages by hand,
and pausing the event loop so that it reads moves in batches.
"""

import argparse
import asyncio
import gc
import tempfile
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from functools import partial
from pathlib import Path

import uvloop

from benchmarks.checkouts import sources_of
from benchmarks.load import boardgame_io, crowd, ours, processes, relay
from benchmarks.load.usage import megabytes
from ginrummy.bots import hank
from ginrummy.service.live.rooms import IDLE_SECONDS
from ginrummy.web.listener import allow_many_sockets

ON_POSTGRES = {
    "postgres": partial(processes.target, busy=1),
    "postgres+idle": partial(processes.target, busy=1, with_idle=True),
    "postgres2": partial(processes.target, busy=2),
    "routed2": partial(processes.target, busy=2, routed=True),
}
TARGETS: dict[str, Callable[[Path], AbstractAsyncContextManager[crowd.Target]]] = {
    "relay": relay.target,
    "boardgame.io": boardgame_io.target,
    "ours": ours.target,
    "plain": partial(ours.target, client=ours.Program),
    "expert": partial(ours.target, level="expert"),
    "evening": partial(ours.target, evening=True),
    **ON_POSTGRES,
}
ROWS = [
    *(f"{name}:{size}" for size in ("100:0", "500", "2500") for name in list(TARGETS)[:3]),
    "ours:5000",
    "expert:500",
    "postgres:2500",
    "postgres2:2500",
    "routed2:2500",
    "postgres+idle:2500",
]
HEADINGS = (
    "server",
    "tables",
    "pace s",
    "moves/s",
    "CPU µs",
    "busiest",
    "database",
    "grading",
    "median ms",
    "99% ms",
    "worst ms",
    "MB",
)


def write(name: str, *cells: object) -> None:
    print(f"{name:<20}", *(f"{cell:>9}" for cell in cells), flush=True)


async def row(seconds: float, linger: bool, name: str, count: str, pace: str = "3") -> None:
    # Beside the project, because a temporary folder may be in memory, where commits are free.
    with tempfile.TemporaryDirectory(dir=Path.cwd(), prefix=".load-") as folder:
        async with TARGETS[name](Path(folder)) as target:
            await asyncio.sleep(3)
            empty = megabytes(target.pids)
            figures = await crowd.measure(target, int(count), float(pace), seconds)
            write(name, count, pace, *(f"{one:,.{int(one < 100)}f}" for one in figures))
            if linger:
                await asyncio.sleep(IDLE_SECONDS + 15)
                after = megabytes(target.pids)
                print(f"  {empty:.0f} MB before they came, {after:.0f} MB after they left")


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("rows", nargs="*", default=ROWS)
    parser.add_argument("--seconds", type=float, default=30, help="of play in each row")
    parser.add_argument("--linger", action="store_true", help="show the memory after each row")
    parser.add_argument("--against", action="append", default=[], metavar="NAME=PATH")
    options = parser.parse_args()
    for name, source in sources_of(options.against).items():
        TARGETS[name] = partial(ours.target, source=source)
        TARGETS[f"{name}/evening"] = partial(ours.target, source=source, evening=True)
        for kind, target in ON_POSTGRES.items():
            TARGETS[f"{name}/{kind}"] = partial(target, source=source)
    if any(wanted.startswith("boardgame.io") for wanted in options.rows):
        boardgame_io.install()
    hank.compile_now()
    allow_many_sockets()
    gc.disable()  # the crowd's own pauses would be charged to the server
    write(*HEADINGS)
    for wanted in options.rows:
        uvloop.run(row(options.seconds, options.linger, *wanted.split(":")))
        gc.collect()


if __name__ == "__main__":
    main()
