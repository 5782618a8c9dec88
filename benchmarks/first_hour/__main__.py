"""A new site with nothing compiled, on one core and under a real limit on memory.

python -m benchmarks.first_hour [--minutes 60] [--against NAME=PATH]

Visits and rests take turns until the time is up, and each rest is twice as long as the last. In a
visit, people sign up, play Hank, ask for hints and reviews, and take backups, all at once.

The limit needs root and cgroups of version 1. Elsewhere, give `--megabytes 0`, and run the whole
benchmark under a limit or read the peaks.
"""

import argparse
import os
import signal
import tempfile
import threading
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from statistics import median
from typing import NamedTuple

import psutil

from benchmarks.checkouts import sources_of
from benchmarks.first_hour.limit import limited_to
from benchmarks.first_hour.visitors import Visitor, Visits, visit, wake
from ginrummy.service.live.workers.pool import IDLE_BEFORE_ENDING
from tests.support.processes import spawned
from tests.support.server import Server

SHORTEST_REST = IDLE_BEFORE_ENDING + 8
SAMPLE_SECONDS = 0.25


class Size(NamedTuple):
    """In MB. RSS counts a library once for each process that maps it, and PSS shares it out."""

    rss: float
    pss: float
    processes: int

    def __str__(self) -> str:
        return f"RSS {self.rss:.0f} MB, PSS {self.pss:.0f} MB, processes {self.processes}"


def size_of(server: Server) -> Size:
    sizes = []
    with suppress(psutil.NoSuchProcess):
        parent = psutil.Process(server.process.pid)
        for process in (parent, *parent.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                sizes.append(process.memory_full_info())
    rss, pss = sum(each.rss for each in sizes), sum(each.pss for each in sizes)
    return Size(rss / 2**20, pss / 2**20, len(sizes))


def visit_and_rest(server: Server, minutes: float) -> None:
    def sample() -> None:
        while not is_over.wait(SAMPLE_SECONDS):
            samples.append(size_of(server))

    end, is_over = time.monotonic() + 60 * minutes, threading.Event()
    samples, rests, visits = list[Size](), list[Size](), Visits()
    threading.Thread(target=sample, daemon=True).start()
    (owner := Visitor(server, visits)).sign_up()
    with tempfile.TemporaryFile() as said:
        spawned(["admin", "owner", owner.name, "--database", server.database], stdout=said).wait()
    while server.process.poll() is None and (not rests or time.monotonic() < end):
        visit(server, owner, visits)
        time.sleep(max(min(SHORTEST_REST * 2 ** len(rests), end - time.monotonic()), SHORTEST_REST))
        rests.append(size_of(server))
        wake(server, visits)
    is_over.set()

    show("peak", Size(*map(max, zip(*samples, strict=True))))
    show("first rest", rests[0])
    show(f"last of {len(rests)}", rests[-1])
    for kind, waits in sorted(visits.waits.items()):
        show(kind, f"{len(waits)}: median {median(waits):.2f} s, worst {max(waits):.2f} s")
    errors = [line for line in server.log.splitlines() if " ERROR " in line]
    show("failures", f"{len(visits.failures)} requests, {len(errors)} errors in the log")
    for line in (*visits.failures[:3], *errors[:3]):
        show("", line)


def run(source: Path | None, minutes: float, megabytes: int) -> None:
    with ExitStack() as stack:
        # Beside the project, because a temporary folder may be in memory.
        folder = stack.enter_context(tempfile.TemporaryDirectory(dir=Path.cwd(), prefix=".load-"))
        os.environ["XDG_CACHE_HOME"] = folder  # where Linux keeps what Hank has compiled
        limit = stack.enter_context(limited_to(megabytes)) if megabytes else None
        one_core = f"import os; os.sched_setaffinity(0, [{max(os.sched_getaffinity(0))}])"
        prelude = f"{one_core}\n{limit.prelude if limit else ''}"
        with Server(Path(folder), "--no-rate-limits", source=source, prelude=prelude) as server:
            visit_and_rest(server, minutes)
        if limit:
            used = f"{limit.peak_megabytes:.0f} of {megabytes} MB at most"
            show("the limit", f"{used}, {limit.kills} processes killed")


def show(name: str, figures: object) -> None:
    print(f"  {name:<20}{figures}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--minutes", type=float, default=60, help="0 is one visit and one rest")
    parser.add_argument("--megabytes", type=int, default=512, help="0 sets no limit")
    parser.add_argument("--against", action="append", default=[], metavar="NAME=PATH")
    options = parser.parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the cgroup is removed
    sources = sources_of(options.against)
    for name, source in (*sources.items(), ("ours", None)):
        print(name, flush=True)
        run(source, options.minutes, options.megabytes)


if __name__ == "__main__":
    main()
