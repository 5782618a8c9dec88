"""A real server, in a process of its own, on a free loopback port."""

import os
import re
import subprocess
import tempfile
import time
import weakref
from functools import cache
from pathlib import Path
from typing import IO, Self

from filelock import FileLock

from tests.support.ports import reservation
from tests.support.processes import forked, spawned

# A prelude that gives every table the same secrets, so that the same cuts deal the same cards.
# The seed decides the toss too, and a staged match needs seat 1 to deal first.
FIXED_SECRETS = """
from ginrummy.service.tables import setups

setups.new_seed = lambda: "1" * 64
"""
# A prelude that spares a server the second that it takes to start a worker, once a game has ended.
NO_GRADING = """
from ginrummy.features.coaching import grader

grader.CHECK_SECONDS = 3600
"""
_SHORTCUTS = """
from argon2 import PasswordHasher
from ginrummy.service.players import passwords
from ginrummy.service.live.hank import Hank

async def warm_up(self):
    self.keep_workers()

Hank.warm_up = warm_up
passwords._HASHER = PasswordHasher(1, 8, 1)
"""


@cache
def update_bundle() -> None:
    """So that no test runs scripts or styles that are older than their sources."""
    root = Path(__file__).parents[2]
    with FileLock(Path(tempfile.gettempdir(), f"ginrummy-bundle-{root.name}.lock")):
        subprocess.run(["node", root / "tools/bundle.js"], check=True)


class Server:
    """Starting it again after `stop` or `kill` keeps the port and the database."""

    # A benchmark's server is like a host's. A test's is forked, hashes passwords cheaply, and
    # starts Hank's workers only once he is needed, and then keeps them.
    takes_shortcuts = False

    def __init__(
        self,
        folder: Path,
        *flags: str,
        database: str | None = None,
        source: Path | None = None,
        prelude: str = "",
    ) -> None:
        """`source` is the src/ folder of another checkout, to run in place of this one.

        `prelude` is Python to run in the server's process first.
        """
        update_bundle()
        folder.mkdir(parents=True, exist_ok=True)
        self.database = database or str(folder / "site.db")
        holder = reservation()
        weakref.finalize(self, holder.close)
        self.port: int = holder.getsockname()[1]
        self._flags = flags
        self.prelude, self._source = prelude, source
        self.backups = folder / "backups"  # never in the user's own data folder
        self._variables = {"GINRUMMY_BACKUPS": str(self.backups)}
        self._variables |= {"PYTHONPATH": str(source)} if source else {}
        self._log = folder / "server.log"
        self._log.touch()

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self) -> str:
        return self._log.read_text("utf-8")

    def start(self, terminal: IO[bytes] | None = None) -> None:
        """With a `terminal`, it prints there, and the caller must wait until it has started."""
        command = ["serve", "--no-browser", "--port", str(self.port), "--database", self.database]
        command += self._flags
        start, prelude = spawned, self.prelude
        if self.takes_shortcuts and not self._source:
            start, prelude = forked, _SHORTCUTS + prelude
        earlier = len(self.log)
        with self._log.open("ab") as log:
            self.process = start(
                command,
                prelude,
                stdout=terminal or log,
                stderr=log,
                env=os.environ | self._variables,
            )
        if terminal:
            return
        give_up = time.monotonic() + 60
        while not (found := re.search(r"is at http://[\d.]+:(\d+)\s", self.log[earlier:])):
            if self.process.poll() is not None or time.monotonic() > give_up:
                self.kill()
                raise RuntimeError(f"The server did not start:\n{self.log[earlier:]}")
            time.sleep(0.01)
        self.port = int(found[1])

    def stop(self) -> int:
        self.process.terminate()
        return self.process.wait(60)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
