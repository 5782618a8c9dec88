"""Work that goes on in the background."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from ginrummy.service.errors import EXPECTED

log = logging.getLogger(__name__)


class Chores:
    """A chore that is refused, or meets an outage, just ends: a later round makes up for it."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()

    def start(self, work: Coroutine[Any, Any, object]) -> None:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._ended)

    def repeat(
        self, seconds: float, work: Callable[[], Awaitable[object]], at_once: bool = False
    ) -> None:
        async def rounds() -> None:
            await asyncio.sleep(0 if at_once else seconds)
            while True:
                try:
                    await work()
                except Exception as error:
                    _note(error)
                await asyncio.sleep(seconds)

        self.start(rounds())

    async def stop(self) -> None:
        while self._running:
            for task in self._running:
                task.cancel()
            await asyncio.wait(self._running)

    def _ended(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled():
            _note(task.exception())


def _note(error: BaseException | None) -> None:
    if error and not isinstance(error, EXPECTED):
        log.error("A background task failed", exc_info=error)
