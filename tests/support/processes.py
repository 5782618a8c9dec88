"""The `ginrummy` command in a process of its own, and whether a process has ended.

Its imports and Hank's kernels take seconds to load. So one process does all that is in
preloaded.py, and `forked` copies that process. `spawned` starts a new Python, as a user does.
Both take Popen's options, and a `prelude` of Python to run before the command.
"""

import gc
import multiprocessing
import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection

import psutil

from tests.support.spare_workers import fork_spare_workers

_MAIN = "from ginrummy.cli import main; main()"


def spawned(arguments, prelude="", **options):
    program = ["-c", f"{prelude}\n{_MAIN}"] if prelude else ["-m", "ginrummy"]
    return subprocess.Popen([sys.executable, *program, *arguments], **options)


class _Forked:
    """As much of Popen as the tests use. Each stream is an open file."""

    def __init__(self, arguments, prelude="", *, stdout, stderr, stdin=None, env=None, cwd=None):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload([__name__, "tests.support.preloaded"])
        # A Connection is the public way to hand a descriptor to such a process.
        streams = [file and Connection(os.dup(file.fileno())) for file in (stdin, stdout, stderr)]
        given = arguments, prelude, streams, dict(env or os.environ), cwd or os.curdir
        self._process = context.Process(target=_run, args=given, daemon=True)
        self._process.start()
        self.pid = self._process.pid
        self.terminate, self.kill = self._process.terminate, self._process.kill
        for stream in filter(None, streams):
            stream.close()

    def poll(self):
        return self._process.exitcode

    returncode = property(poll)

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.returncode is None:
            raise subprocess.TimeoutExpired("ginrummy", timeout)
        return self.returncode

    def send_signal(self, number):
        os.kill(self.pid, number)


forked: Callable[..., subprocess.Popen[bytes]] = _Forked if hasattr(os, "fork") else spawned


def _run(arguments, prelude, streams, env, cwd):
    gc.freeze()  # a collection would copy every page that is shared with the parent
    multiprocessing.current_process().daemon = False  # or the arena could start no workers
    for number, name in enumerate(["stdin", "stdout", "stderr"]):
        if stream := streams[number]:
            os.dup2(stream.fileno(), number)
            stream.close()
            setattr(sys, name, os.fdopen(number, "w" if number else "r", closefd=False))
    sys.stderr.reconfigure(line_buffering=True)
    os.environ.clear()
    os.environ.update(env)
    os.chdir(cwd)
    sys.argv[1:] = arguments
    if "serve" in arguments[:1]:
        fork_spare_workers()
    exec(f"{prelude}\n{_MAIN}", {})


def has_ended(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    return True
