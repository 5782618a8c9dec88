"""Work that goes on in the background."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from ginrummy.service.errors import EXPECTED

log = logging.getLogger(__name__)


class Tasks:
    """A task that is refused, or meets an outage, just ends: periodic work makes up for it."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()
        self._stopped = False

    def start(self, work: Coroutine[Any, Any, object]) -> None:
        if self._stopped:  # the last commits still deliver their events
            work.close()
            return
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._ended)

    def repeat(
        self, seconds: float, work: Callable[[], Awaitable[object]], at_once: bool = False
    ) -> None:
        async def forever() -> None:
            await asyncio.sleep(0 if at_once else seconds)
            while True:
                try:
                    await work()
                except Exception as error:
                    _log_unexpected(error)
                await asyncio.sleep(seconds)

        self.start(forever())

    async def stop(self) -> None:
        self._stopped = True
        for task in self._running:
            task.cancel()
        if self._running:
            await asyncio.wait(self._running)

    def _ended(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled():
            _log_unexpected(task.exception())


def _log_unexpected(error: BaseException | None) -> None:
    if error and not isinstance(error, EXPECTED):
        log.error("A background task failed", exc_info=error)
