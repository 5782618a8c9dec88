"""One crowd for every server: seat it, let it play for a while, and watch the server's process."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable, Sized
from contextlib import AbstractAsyncContextManager, nullcontext
from typing import NamedTuple, Protocol

from websockets.asyncio.client import ClientConnection, connect

from benchmarks.load.usage import megabytes, usage

SEATED_AT_ONCE = 60
WARMED_AT_ONCE = 200
MOVES_A_HAND = 30
TIMEOUT = 60


class Table(Protocol):
    async def move(self) -> float:
        """Make one move. Returns the seconds that it took to reach the other side."""

    async def leave(self) -> None: ...


class Target(NamedTuple):
    pids: list[int]
    seat: Callable[[], Awaitable[Table]]
    database_pid: int | None = None
    # Entered around the measured play, with the moves as they are made.
    watch: Callable[[Sized], AbstractAsyncContextManager[object]] = nullcontext


class Figures(NamedTuple):
    moves_a_second: float
    cpu_us_a_move: float  # of every server and the database
    busiest_server_us: float
    database_us: float
    grading_us: float
    median_ms: float
    p99_ms: float
    worst_ms: float
    megabytes: float


async def open_socket(
    port: int, path: str, headers: dict[str, str] | None = None
) -> ClientConnection:
    return await connect(
        f"ws://127.0.0.1:{port}{path}",
        additional_headers=headers,
        compression=None,
        ping_interval=None,
        max_queue=None,  # or a socket with unread pongs would stop answering the server's pings
        open_timeout=TIMEOUT,
        proxy=None,
    )


async def measure(
    target: Target, count: int, pace: float, seconds: float, stop: asyncio.Event | None = None
) -> Figures:
    """Each of `count` tables moves every `pace` seconds, or at 0 as fast as it can.

    They play for so many `seconds`, unless they are told to `stop` sooner.
    """
    seating, warm_up = asyncio.Semaphore(SEATED_AT_ONCE), asyncio.Semaphore(WARMED_AT_ONCE)
    rng = random.Random(1)

    async def seat() -> Table:
        async with seating, asyncio.timeout(TIMEOUT):
            return await target.seat()

    async def get_under_way(table: Table) -> None:
        async with warm_up, asyncio.timeout(TIMEOUT):
            for _ in range(rng.randrange(MOVES_A_HAND)):
                await table.move()

    async def play(table: Table) -> None:
        due = began + rng.random() * pace
        while max(due, time.monotonic()) < began + seconds and not (stop and stop.is_set()):
            if pace:
                await asyncio.sleep(due - time.monotonic())
            waits.append(await table.move())
            due += pace

    tables = await asyncio.gather(*(seat() for _ in range(count)))
    await asyncio.gather(*map(get_under_way, tables))
    await asyncio.sleep(2)
    waits: list[float] = []
    async with target.watch(waits):
        before, began = usage(target.pids, target.database_pid), time.monotonic()
        async with asyncio.timeout(seconds + TIMEOUT):
            await asyncio.gather(*map(play, tables))
        after, elapsed = usage(target.pids, target.database_pid), time.monotonic() - began
    size = megabytes(target.pids)
    await asyncio.gather(*(table.leave() for table in tables))

    waits.sort()
    median, p99, worst = (1000 * waits[int(share * (len(waits) - 1))] for share in (0.5, 0.99, 1))
    servers = [now - then for now, then in zip(after.servers, before.servers, strict=True)]
    database, grading = after.database - before.database, after.grading - before.grading
    used = (sum(servers) + database, max(servers), database, grading)
    total, busiest, database, grading = (1e6 * seconds / len(waits) for seconds in used)
    rate = len(waits) / elapsed
    return Figures(rate, total, busiest, database, grading, median, p99, worst, size)
