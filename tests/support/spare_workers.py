"""Workers for a forked server, which have Hank's kernels already. A new one takes 2 s to load them.

They are forked before the server has a thread or a socket, and wait until a pool wants one.
"""

import multiprocessing
import os
import sys
from contextlib import suppress

from ginrummy.service.live.workers import child, process

_POOLS = 2


def fork_spare_workers():
    """Any that replaces one of these is started as usual."""
    spares, spawn = [_Spare() for _ in range(_POOLS)], process._spawn
    process._spawn = lambda *terms: spares.pop().start(terms) if spares else spawn(*terms)


class _Spare:
    """As much of Popen as a pool uses."""

    def __init__(self):
        context = multiprocessing.get_context("fork")
        terms, self._terms = context.Pipe(duplex=False)
        (jobs, stdin), (stdout, outcomes) = os.pipe(), os.pipe()
        self.stdin, self.stdout = os.fdopen(stdin, "wb", 0), os.fdopen(stdout, "rb", 0)
        self._process = context.Process(
            target=self._work, args=(terms, jobs, outcomes), daemon=True
        )
        self._process.start()
        self.pid, self.kill = self._process.pid, self._process.kill
        terms.close()
        os.close(jobs)
        os.close(outcomes)

    def start(self, terms):
        self._terms.send(terms)
        return self

    def wait(self):
        self._process.join()
        return self._process.exitcode

    def _work(self, terms, jobs, outcomes):
        for servers_end in (self._terms, self.stdin, self.stdout):
            servers_end.close()
        os.dup2(jobs, 0)
        os.dup2(outcomes, 1)
        os.setpgid(0, 0)
        with suppress(EOFError):  # the server has ended, and never wanted it
            child.main(*terms.recv(), *sys.path)
