"""A throwaway PostgreSQL on loopback."""

import os
import secrets
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self

import psutil
import psycopg

from tests.support.ports import reserved_port


def programs() -> Path | None:
    """Debian keeps them off the PATH."""
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))[-1:], shutil.which("initdb")]
    return Path(found[0]).parent if found[0] else None


class Postgres:
    def __init__(self, durable: bool = False) -> None:
        """Tests kill processes, never the machine, so only a benchmark needs durable commits."""
        self._fsync = "on" if durable else "off"
        self._folder = tempfile.mkdtemp(prefix="ginrummy-postgres-")
        self._port = reserved_port()
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)

    def __enter__(self) -> Self:
        self._run("initdb", "--username=gin", "--auth=trust", "--encoding=UTF8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.crash()
        shutil.rmtree(self._folder)

    def start(self) -> None:
        options = f"-p {self._port} -h 127.0.0.1 -c unix_socket_directories= -c fsync={self._fsync}"
        self._run("pg_ctl", "start", "--wait", "-o", options, "-l", f"{self._folder}/log")

    def crash(self) -> None:
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def processes(self) -> list[psutil.Process]:
        pid = Path(self._folder, "postmaster.pid").read_text().split()[0]
        postmaster = psutil.Process(int(pid))
        return [postmaster, *postmaster.children()]

    @contextmanager
    def frozen(self) -> Iterator[None]:
        self.processes()[0].suspend()  # first, so that it starts no more
        frozen = self.processes()
        try:
            for process in frozen:
                with suppress(psutil.NoSuchProcess):
                    process.suspend()
            yield
        finally:
            for process in frozen:
                with suppress(psutil.NoSuchProcess):
                    process.resume()

    def new_database(self, options: str = "") -> str:
        name = f"site_{secrets.token_hex(6)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {options}")
        return self._url(name)

    def _url(self, name: str) -> str:
        return f"postgresql://gin@127.0.0.1:{self._port}/{name}"

    def _run(self, program: str, *arguments: str) -> None:
        command = [str((programs() or Path()) / program), *arguments, "-D", self._folder]
        quiet = subprocess.DEVNULL
        subprocess.run(command, user=self._user, cwd=self._folder, stdout=quiet, check=True)
