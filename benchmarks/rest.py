"""What a site costs while nobody plays. It needs Linux, and strace to count the syncs.

python -m benchmarks.rest                      every row, all at the same time
python -m benchmarks.rest sqlite:watched ...   some rows

A row names `sqlite`, `postgres` or `postgres2`, which has two processes. An `empty` site has had
a visitor, who has left. A `watched` one has a slow game, a page that is open at it and pings, and
a monitor that asks /healthz every 10 s. The figures include Hank's workers and PostgreSQL,
and `postgres:stopped` shows what that costs by itself, once the site has been stopped.
With `--against NAME=PATH`, each row is also run on another checkout.

A watched site writes once in ten minutes, so only `--seconds 1200` or more shows its average.
"""

import argparse
import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import product
from pathlib import Path
from typing import NamedTuple

import psutil
import psycopg
from websockets.sync.client import ClientConnection

from benchmarks.checkouts import sources_of
from ginrummy.store.sweep import DAY
from tests.support.client import HTTP, Client, next_message, two_in_play
from tests.support.postgres import Postgres
from tests.support.server import Server

ROWS = [
    f"{database}:{scene}"
    for database in ("sqlite", "postgres", "postgres2")
    for scene in ("empty", "watched")
] + ["postgres:stopped"]
HEADINGS = ("KB written", "syncs", "CPU ms", "wake-ups")
ASKING_SECONDS = 10
SETTLING_SECONDS = 20  # PostgreSQL adds a record to its log 15 s after the last write
TRACING_SECONDS = 20
STRACE = ("strace", "-f", "-qq", "--signal=none", "--trace=fsync,fdatasync")
COMPILE = "from ginrummy.bots import hank; hank.compile_now()"


class Site(NamedTuple):
    servers: list[Server]
    postgres: Postgres | None
    page: ClientConnection | None

    def processes(self) -> list[psutil.Process]:
        live = [each.process for each in self.servers if each.process.returncode is None]
        own = [psutil.Process(process.pid) for process in live]
        children = [child for each in own for child in each.children(recursive=True)]
        return own + children + (self.postgres.processes() if self.postgres else [])

    def usage(self) -> tuple[float, float, float]:
        """So far, in KB, milliseconds and wake-ups. A parent's has that of its ended children."""
        written = seconds = wake_ups = 0.0
        for process in self.processes():
            with suppress(psutil.NoSuchProcess):
                written += process.io_counters().write_bytes
                seconds += sum(process.cpu_times()[:4])
                threads = [psutil.Process(thread.id) for thread in process.threads()]
                wake_ups += sum(each.num_ctx_switches().voluntary for each in threads)
        return written / 1000, seconds * 1000, wake_ups

    def ask(self) -> None:
        if self.page:
            self.page.send('{"type":"ping","visible":false}')
            next_message(self.page, "pong")
            for server in self.servers:
                HTTP.get(f"{server.url}/healthz").raise_for_status()

    def finish_setting_up(self) -> None:
        """Or a new PostgreSQL would do it in the next five minutes, to its own databases too."""
        if not self.postgres:
            return
        address, _, own = self.servers[0].database.rpartition("/")
        statements = "ANALYZE", "VACUUM", "CHECKPOINT"
        for statement, name in product(statements, (own, "postgres", "template1")):
            with psycopg.connect(f"{address}/{name}", autocommit=True) as connection:
                connection.execute(statement)


@contextmanager
def running(folder: Path, row: str, source: Path | None) -> Iterator[Site]:
    kind, scene = row.split(":")
    with ExitStack() as stack:
        postgres = None if kind == "sqlite" else stack.enter_context(Postgres(durable=True))
        database = postgres.new_database() if postgres else None
        servers = [
            stack.enter_context(Server(folder / str(each), database=database, source=source))
            for each in range(2 if kind == "postgres2" else 1)
        ]
        page = None
        if scene == "watched":
            table_id, mover, _ = two_in_play(servers[0], servers[-1], move_seconds=DAY)
            page = stack.enter_context(mover.socket(table_id, query="?games=1&seen=0"))
        else:
            Client(servers[0])
        if scene == "stopped":
            servers[0].stop()
        yield Site(servers, postgres, page)


def wait(sites: list[Site], seconds: float) -> None:
    end = time.monotonic() + seconds
    while (left := end - time.monotonic()) > 0:
        for site in sites:
            site.ask()
        time.sleep(min(ASKING_SECONDS, left))


def count_syncs(sites: list[Site]) -> list[float]:
    """In a minute. It comes after the rest is measured, since tracing costs CPU."""
    with tempfile.TemporaryDirectory() as folder:
        # Files, because a full pipe would stop the traced process.
        traces = [Path(folder, str(each)) for each in range(len(sites))]
        tracers = [
            subprocess.Popen(
                [*STRACE, f"--output={trace}", *(f"-p{each.pid}" for each in site.processes())]
            )
            for site, trace in zip(sites, traces, strict=True)
        ]
        try:
            time.sleep(TRACING_SECONDS)
            if any(tracer.poll() is not None for tracer in tracers):
                raise RuntimeError("strace could not follow the servers.")
        finally:
            for tracer in tracers:
                tracer.send_signal(signal.SIGINT)
                tracer.wait()
        return [trace.read_text().count("sync(") * 60 / TRACING_SECONDS for trace in traces]


def measure(sites: list[Site], seconds: float) -> Iterator[list[float]]:
    for site in sites:
        site.finish_setting_up()
    wait(sites, SETTLING_SECONDS)
    began, before = time.monotonic(), [site.usage() for site in sites]
    wait(sites, seconds)
    minutes, after = (time.monotonic() - began) / 60, [site.usage() for site in sites]
    for first, last, syncs in zip(before, after, count_syncs(sites), strict=True):
        written, cpu, wake_ups = ((b - a) / minutes for a, b in zip(first, last, strict=True))
        yield [written, syncs, cpu, wake_ups]


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("rows", nargs="*", default=ROWS)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--against", action="append", default=[], metavar="NAME=PATH")
    options = parser.parse_args()
    if unknown := set(options.rows) - set(ROWS):
        parser.error(f"There is no row {unknown.pop()}.")
    sources: dict[str, Path | None] = {"ours": None, **sources_of(options.against)}
    for source in sources.values():
        variables = os.environ | ({"PYTHONPATH": str(source)} if source else {})
        subprocess.run([sys.executable, "-c", COMPILE], env=variables, check=True)
    # Beside the project, because a temporary folder may be in memory, where writes aren't counted.
    with tempfile.TemporaryDirectory(dir=Path.cwd(), prefix=".load-") as top, ExitStack() as stack:
        sites = {
            f"{row} {name}": stack.enter_context(running(Path(top, name, row), row, source))
            for row in options.rows
            for name, source in sources.items()
        }
        print(f"{'a minute':<26}", *(f"{heading:>10}" for heading in HEADINGS), flush=True)
        for name, figures in zip(sites, measure([*sites.values()], options.seconds), strict=True):
            print(f"{name:<26}", *(f"{each:>10,.{int(each < 100)}f}" for each in figures))


if __name__ == "__main__":
    main()
