"""Asking Hank for a move, a hint or a review. He runs in worker processes."""

import atexit
import os
from collections.abc import Callable
from typing import Any, TypeVar

from ginrummy.bots.analysis.answers import Hint, Review
from ginrummy.bots.levels import Level
from ginrummy.bots.threads import use_one_thread
from ginrummy.engine.record import Record
from ginrummy.engine.seats import Seat
from ginrummy.engine.view import View
from ginrummy.i18n import _
from ginrummy.service.errors import ErrorCode, Refusal
from ginrummy.service.live.workers import Busy, Worker

T = TypeVar("T")


class Hank:
    def __init__(self) -> None:
        self._player = Worker(_prepare, longest_queue=10_000)
        self._reviewer = Worker(_prepare, longest_queue=20, low_priority=True)
        self._version: str | None = None

    async def version(self) -> str:
        self._version = self._version or await _ask(self._player, _version)
        return self._version

    async def move(self, view: View, level: Level) -> tuple[str, str]:
        """The move, and the version that chose it."""
        return await _ask(self._player, _move, view, level)

    async def hint(self, view: View) -> Hint:
        return await _ask(self._player, _hint, view)

    async def review(self, record: Record, seat: Seat) -> Review:
        return await _ask(self._reviewer, _review, record, seat)

    async def stop(self) -> None:
        await self._player.stop()
        await self._reviewer.stop()


async def _ask(worker: Worker, job: Callable[..., T], *args: Any) -> T:
    try:
        return await worker.run(job, *args)
    except Busy:
        raise Refusal(
            ErrorCode.TRY_AGAIN, _("Hank is busy just now. Please try again."), 1
        ) from None


# The rest runs in a worker. Hank is imported only there, which keeps NumPy out of the server.


def _prepare() -> None:
    use_one_thread()
    from ginrummy.bots import hank

    hank.warm_up()
    atexit.register(os._exit, 0)  # nothing here needs saving, so don't wait for the warm-up


def _version() -> str:
    from ginrummy.bots import hank

    return hank.version()


def _move(view: View, level: Level) -> tuple[str, str]:
    from ginrummy.bots import hank

    return hank.choose(view, level).text, hank.version()


def _hint(view: View) -> Hint:
    from ginrummy.bots.analysis.hints import hint

    return hint(view)


def _review(record: Record, seat: Seat) -> Review:
    from ginrummy.bots.analysis.review import review

    return review(record, seat)
