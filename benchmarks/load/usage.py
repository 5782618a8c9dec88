"""What a server's processes use of the machine."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil


class Usage(NamedTuple):
    """In seconds of CPU, with any children."""

    servers: list[float]
    database: float
    grading: float  # whatever runs at low priority, which `servers` leaves out


def _with_children(pid: int) -> list[psutil.Process]:
    parent = psutil.Process(pid)
    return [parent, *parent.children(recursive=True)]


def cpu_seconds(pid: int, low_priority: bool = False) -> float:
    total = 0.0
    for process in _with_children(pid):
        with suppress(psutil.NoSuchProcess):  # its parent's time then includes it
            if (process.nice() > psutil.Process().nice()) == low_priority:
                total += sum(process.cpu_times()[:4])
    return total


def exact_cpu_seconds(pid: int) -> float:
    """Without its children. psutil counts in hundredths of a second."""
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(each.read_text().split()[0]) for each in threads) / 1e9


def usage(servers: list[int], database: int | None) -> Usage:
    return Usage(
        [cpu_seconds(pid) for pid in servers],
        cpu_seconds(database) if database else 0,
        sum(cpu_seconds(pid, low_priority=True) for pid in servers),
    )


def megabytes(servers: list[int]) -> float:
    return sum(each.memory_info().rss for pid in servers for each in _with_children(pid)) / 2**20
