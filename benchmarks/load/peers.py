"""Starting another server, on a loopback port of its own."""

import shutil
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from benchmarks.load.crowd import TIMEOUT


@contextmanager
def running(program: str, *arguments: str) -> Iterator[tuple[int, int]]:
    """The process's id and its port, which it is given as a last argument."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with subprocess.Popen([shutil.which(program) or program, *arguments, str(port)]) as process:
        try:
            _wait_for(port)
            yield process.pid, port
        finally:
            process.kill()


def _wait_for(port: int) -> None:
    give_up = time.monotonic() + TIMEOUT
    while time.monotonic() < give_up:
        with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.1)
    raise TimeoutError(f"Nothing answers on port {port}")
