"""Several processes on one PostgreSQL. The players route themselves, so no proxy takes a core."""

import asyncio
import random
import re
import zlib
from collections.abc import AsyncIterator, Sequence, Sized
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

import aiohttp

from benchmarks.load import ours
from benchmarks.load.crowd import Table, Target
from benchmarks.load.usage import exact_cpu_seconds
from tests.support.postgres import Postgres
from tests.support.server import Server

QUIET_SECONDS = 6

T = TypeVar("T")
Process: TypeAlias = tuple[aiohttp.ClientSession, Server]


def by_table(path: str, processes: Sequence[T]) -> T | None:
    """By a hash of the table's id, as the manual's proxies choose, if the path has one."""
    found = re.match(r"/tables/([^/?]+)", path)
    return processes[zlib.crc32(found[1].encode()) % len(processes)] if found else None


class RoutedBrowser(ours.Browser):
    def __init__(self, processes: Sequence[Process]) -> None:
        super().__init__(*processes[0])
        self._processes = processes

    def _turn_to(self, path: str) -> None:
        self._http, self._server = by_table(path, self._processes) or random.choice(self._processes)
        if self._headers:
            self._headers["Origin"] = self._server.url

    async def _ask(self, method: str, path: str, body: object = None) -> Any:
        self._turn_to(path)
        return await super()._ask(method, path, body)

    async def sit(self, table_id: str) -> None:
        self._turn_to(f"/tables/{table_id}")
        await super().sit(table_id)


@asynccontextmanager
async def target(
    folder: Path,
    busy: int,
    routed: bool = False,
    with_idle: bool = False,
    source: Path | None = None,
) -> AsyncIterator[Target]:
    async def arrive() -> ours.Browser:
        return await RoutedBrowser(processes if routed else [random.choice(processes)]).arrive()

    async def seat() -> Table:
        return await ours.seat_two(await arrive(), await arrive())

    async with AsyncExitStack() as stack:
        postgres = stack.enter_context(Postgres(durable=True))
        new_server = partial(Server, database=postgres.new_database(), source=source)
        servers = [
            stack.enter_context(new_server(folder / str(each), "--no-rate-limits"))
            for each in range(busy + with_idle)
        ]
        processes = [
            (await stack.enter_async_context(ours.session(each)), each) for each in servers[:busy]
        ]
        pids = [server.process.pid for server in servers]
        measured = Target(pids[:busy], seat, postgres.processes()[0].pid)
        yield measured._replace(watch=partial(_idle, pids[-1])) if with_idle else measured
    for server in servers:
        if "Traceback" in server.log or "ERROR" in server.log:
            raise RuntimeError(server.log)


@asynccontextmanager
async def _idle(pid: int, moves: Sized) -> AsyncIterator[None]:
    """Its timers run whether or not anyone moves, so they are measured again once nobody does."""
    now = asyncio.get_running_loop().time
    began, at_first = now(), exact_cpu_seconds(pid)
    yield
    seconds, at_last = now() - began, exact_cpu_seconds(pid)
    await asyncio.sleep(QUIET_SECONDS)
    playing = (at_last - at_first) / seconds
    quiet = (exact_cpu_seconds(pid) - at_last) / QUIET_SECONDS
    a_move = (playing - quiet) * seconds / len(moves)
    print(
        f"  A process with no players spends {1e6 * a_move:.1f} µs on a move: it uses "
        f"{1000 * playing:.1f} ms a second, and {1000 * quiet:.1f} when nobody moves."
    )
