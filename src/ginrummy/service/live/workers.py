"""Thinking is done in processes of its own, so that it never holds up a table."""

import asyncio
import atexit
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Any, TypeVar

from ginrummy.bots.levels import Level
from ginrummy.engine.record import Record
from ginrummy.engine.seats import Seat
from ginrummy.engine.view import View
from ginrummy.service.errors import Code, Refusal

T = TypeVar("T")


class Worker:
    """One process, started at need and again if it dies."""

    def __init__(self, longest_queue: int, low_priority: bool = False) -> None:
        self._places, self._low_priority = longest_queue, low_priority
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, job: Callable[..., T], *args: Any) -> T:
        busy = Refusal(Code.TRY_AGAIN, "Hank is busy just now. Please try again.", 1)
        if not self._places:
            raise busy
        pool = self._pool = self._pool or ProcessPoolExecutor(
            1, multiprocessing.get_context("spawn"), _settle_in, (self._low_priority,)
        )
        self._places -= 1
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, job, *args)
        except BrokenExecutor:
            if self._pool is pool:
                self._pool = None
            raise busy from None
        finally:
            self._places += 1

    async def stop(self) -> None:
        if self._pool:
            await asyncio.to_thread(self._pool.shutdown, cancel_futures=True)


# The rest runs in the worker. Hank is imported only there, which keeps NumPy out of the server.


def _settle_in(low_priority: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the server's to handle
    threading.Thread(target=_end_with_server, daemon=True).start()
    if low_priority and hasattr(os, "nice"):
        os.nice(10)
    from ginrummy.bots import hank

    hank.warm_up()
    atexit.register(os._exit, 0)  # nothing here needs saving, so don't wait for the warm-up


def _end_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


def hanks_version() -> str:
    from ginrummy.bots import hank

    return hank.version()


def hanks_move(view: View, level: Level) -> tuple[str, str]:
    from ginrummy.bots import hank

    return hank.choose(view, level).text, hank.version()


def hanks_hint(view: View) -> dict[str, Any]:
    from ginrummy.bots.analysis.hints import hint

    return dict(hint(view))


def hanks_review(record: Record, seat: Seat) -> dict[str, Any]:
    from ginrummy.bots.analysis.review import review

    return dict(review(record, seat))
