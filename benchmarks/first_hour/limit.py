"""A real limit on memory: a new cgroup (v1), inside the one that this process is in."""

import os
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class Limit:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    @property
    def prelude(self) -> str:
        """Python that puts its own process under the limit, with any that it starts later."""
        return (
            f"import pathlib; pathlib.Path({str(self._folder)!r}, 'cgroup.procs').write_text('0')"
        )

    @property
    def is_empty(self) -> bool:
        return not self._read("cgroup.procs")

    @property
    def peak_megabytes(self) -> float:
        """With the kernel's own memory, and the cache of the files that were first read here."""
        return int(self._read("memory.max_usage_in_bytes")) / 2**20

    @property
    def kills(self) -> int:
        return int(re.findall(r"^oom_kill (\d+)", self._read("memory.oom_control"), re.M)[0])

    def _read(self, name: str) -> str:
        return (self._folder / name).read_text()


@contextmanager
def limited_to(megabytes: int) -> Iterator[Limit]:
    """With no swap. Raises OSError if the machine doesn't allow it."""
    own = re.search(r"^\d+:memory:(.*)", Path("/proc/self/cgroup").read_text(), re.M)
    if own is None:
        raise OSError("this machine has no memory cgroups of version 1")
    folder = Path(f"/sys/fs/cgroup/memory{own[1]}", f"ginrummy-{os.getpid()}")
    folder.mkdir()
    limit = Limit(folder)
    try:
        (folder / "memory.limit_in_bytes").write_text(f"{megabytes}M")
        (folder / "memory.swappiness").write_text("0")
        yield limit
    finally:
        give_up = time.monotonic() + 10
        while not limit.is_empty and time.monotonic() < give_up:  # a killed server's workers
            time.sleep(0.1)
        folder.rmdir()
