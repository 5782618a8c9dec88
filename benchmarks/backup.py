"""What the daily backup of a large site costs its players. It wants two idle cores.

The site has 100,000 finished games, with every move: copies of 200 that were played to the standard
target. A crowd plays on it as browsers do, first with backups off, and then for as long as the
server takes over its backup.

python -m benchmarks.backup [--games N] [--tables N] [sqlite] [postgres]
"""

import argparse
import asyncio
import gc
import random
import tempfile
import time
from contextlib import ExitStack, suppress
from functools import reduce
from pathlib import Path

import psutil
import uvloop
from sqlalchemy import Connection, Text, cast, column, func, insert, select, table, update

from benchmarks.load import crowd, ours
from benchmarks.restart.stocking import add_table, greedy_entries
from ginrummy.bots import hank
from ginrummy.engine.rules import Rules
from ginrummy.features import with_hooks
from ginrummy.service.live import storage
from ginrummy.service.tables import setups
from ginrummy.store import heartbeat, log
from ginrummy.store.connect import connect, is_shared, locate, writing
from ginrummy.store.migrate import prepare
from ginrummy.store.schema import metadata
from ginrummy.store.schema.games import entries
from ginrummy.store.schema.results import results
from ginrummy.table.state import Table
from ginrummy.web.listener import allow_many_sockets
from tests.support.postgres import Postgres
from tests.support.server import Server

PLAYED = 200
PACE_SECONDS = 3
BASELINE_SECONDS = 60
LONGEST_SECONDS = 1800
COPIED = ("players", "tokens", "tables", "seats", "entries", "results", "totals", "rivalries")
AS_IF_GRADED = {"choices": 60, "points_lost": 30.0, "themes": '{"costs":{},"examples":{}}'}
IDS = {"id", "hash", "series", "table_id", "player_id"}


def stock(database: str, games: int) -> int:
    """Returns the number of moves."""
    engine = with_hooks(connect(locate(database)))
    prepare(engine)
    with writing(engine) as connection:
        now = heartbeat.begin(connection)
        for _ in range(PLAYED):
            _play(connection, now)
        connection.execute(update(results).values(AS_IF_GRADED))
        _multiply(connection, games // PLAYED)
        moves = connection.execute(select(func.count()).select_from(entries)).scalar_one()
    if is_shared(engine):  # or PostgreSQL would do these during the baseline
        with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
            connection.exec_driver_sql("VACUUM ANALYZE")
            connection.exec_driver_sql("CHECKPOINT")
    engine.dispose()
    return moves


def _play(connection: Connection, now: float) -> None:
    table_id = add_table(connection, setups.public(Rules(), 60), now).table_id
    opened, meta = storage.load(connection, table_id)
    *moves, last = (  # uneven times, which compress as badly as real ones
        entry._replace(at=round(now + 3 * entry.number + random.random(), 3))
        for entry in greedy_entries(table_id, opened, now)
    )
    log.append(connection, moves)
    ended = reduce(Table.after, [*moves, last], opened)
    storage.store_with_summary(connection, meta, last, ended)


def _multiply(connection: Connection, times: int) -> None:
    """Each copy of a row has its number in front of every id."""
    if is_shared(connection):
        connection.exec_driver_sql("SET LOCAL session_replication_role = replica")  # no key checks
    for name in COPIED:
        original = metadata.tables[name]
        connection.exec_driver_sql(f"CREATE TEMPORARY TABLE first_{name} AS SELECT * FROM {name}")
        first = table(f"first_{name}", *map(column, original.c.keys()))
        for copy in range(1, times):
            copied = (
                f"{copy:04}" + cast(each, Text) if each.name in IDS else each for each in first.c
            )
            connection.execute(insert(original).from_select(original.c.keys(), select(*copied)))


def watch_backup(server: Server) -> float:
    """Until it is done. Returns the most megabytes that its process had."""
    worker, most = None, 0
    while not any(server.backups.glob("*.backup")):
        if "ERROR" in server.log:
            raise RuntimeError(server.log)
        with suppress(psutil.NoSuchProcess):
            children = psutil.Process(server.process.pid).children()
            worker = worker or next(filter(_has_draft, children), None)
            most = max(most, worker.memory_info().rss if worker else 0)
        time.sleep(0.25)
    return most / 2**20


def _has_draft(process: psutil.Process) -> bool:
    return any(file.path.endswith("draft") for file in process.open_files())


async def play(server: Server, tables: int, seconds: float, stop: asyncio.Event | None) -> str:
    async def seat() -> crowd.Table:
        return await ours.seat_two(*[await ours.Browser(http, server).arrive() for _ in range(2)])

    async with ours.session(server) as http:
        target = crowd.Target([server.process.pid], seat)
        figures = await crowd.measure(target, tables, PACE_SECONDS, seconds, stop)
    times = figures.median_ms, figures.p99_ms, figures.worst_ms
    return "half arrive in {:.0f} ms, 99% in {:.0f} ms, all in {:.0f} ms".format(*times)


async def play_through_backup(server: Server, tables: int) -> None:
    began, stop = time.monotonic(), asyncio.Event()
    playing = asyncio.create_task(play(server, tables, LONGEST_SECONDS, stop))
    megabytes = await asyncio.to_thread(watch_backup, server)
    took = time.monotonic() - began
    await asyncio.sleep(5)  # SQLite's next checkpoint has the backup's whole time to catch up
    stop.set()
    print(f"  during a backup: {await playing}")
    [backup] = server.backups.glob("*.backup")
    size = backup.stat().st_size / 2**20
    print(f"  The backup took {took:.0f} s and {megabytes:.0f} MB, and its file has {size:.0f} MB.")


def measure(kind: str, games: int, tables: int) -> None:
    with ExitStack() as stack:
        # Beside the project, because a temporary folder may be in memory, where commits are free.
        scratch = tempfile.TemporaryDirectory(dir=Path.cwd(), prefix=".load-")
        folder = Path(stack.enter_context(scratch))
        database = str(folder / "site.db")
        if kind == "postgres":
            database = stack.enter_context(Postgres(durable=True)).new_database()
        print(f"{kind}: {games:,} games of {stock(database, games):,} moves", flush=True)
        with Server(folder, "--no-rate-limits", "--no-backups", database=database) as server:
            baseline = uvloop.run(play(server, tables, BASELINE_SECONDS, None))
            print(f"  with no backup:  {baseline}", flush=True)
        with Server(folder, "--no-rate-limits", database=database) as server:
            uvloop.run(play_through_backup(server, tables))


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("kinds", nargs="*", default=["sqlite", "postgres"])
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--tables", type=int, default=500, help="that are in play meanwhile")
    options = parser.parse_args()
    hank.compile_now()
    allow_many_sockets()
    gc.disable()  # the crowd's own pauses would be charged to the server
    for kind in options.kinds:
        measure(kind, options.games, options.tables)


if __name__ == "__main__":
    main()
