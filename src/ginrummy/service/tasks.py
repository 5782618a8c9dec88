"""Work that goes on in the background."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

from ginrummy.service.failures import LONGEST_PAUSE_SECONDS, Failures, Job

RESTING_SECONDS = 10  # with it a site at rest uses 0.20 s of CPU a minute, and without it 0.47 s


class Tasks:
    """A task that fails just ends. Periodic work makes up for it, once its pause is over."""

    def __init__(self, failures: Failures) -> None:
        self.failures = failures
        self.awake = asyncio.Event()  # clear while the site is at rest
        self.awake.set()
        self._running: set[asyncio.Task[Any]] = set()
        self._stopped = False

    def start(self, work: Coroutine[Any, Any, object], job: Job | None = None) -> None:
        """Work that is tried again needs a `job`, to ask `is_paused` about."""
        if self._stopped:  # the last commits still deliver their events
            work.close()
            return
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(
            partial(self._ended, job or Job(getattr(work, "__qualname__", "A task")))
        )

    def is_paused(self, job: Job) -> bool:
        return self.failures.pause_left(job) > 0

    async def attempt(
        self,
        job: Job,
        work: Callable[[], Awaitable[object]],
        longest_pause: float = LONGEST_PAUSE_SECONDS,
    ) -> None:
        """Wait for the work, and keep its failure from the caller."""
        try:
            await work()
        except Exception as error:
            self.failures.note(job, error, longest_pause)
        else:
            self.failures.clear(job)

    def repeat(
        self,
        name: str,
        seconds: float,
        work: Callable[[], Awaitable[object]],
        at_once: bool = False,
        longest_pause: float = LONGEST_PAUSE_SECONDS,
        at_rest: float = RESTING_SECONDS,
    ) -> None:
        """At rest it runs no more often than every `at_rest` seconds, and as the site wakes."""

        async def forever(job: Job) -> None:
            await asyncio.sleep(0 if at_once else seconds)
            while True:
                await self.attempt(job, work, max(seconds, longest_pause))
                await asyncio.sleep(self.failures.pause_left(job) or seconds)
                if at_rest > seconds and not self.awake.is_set():
                    with suppress(TimeoutError):
                        async with asyncio.timeout(at_rest - seconds):
                            await self.awake.wait()

        self.start(forever(Job(name)))

    async def stop(self) -> None:
        self._stopped = True
        for task in self._running:
            task.cancel()
        if self._running:
            await asyncio.wait(self._running)

    def _ended(self, job: Job, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if task.cancelled():
            return
        if isinstance(error := task.exception(), Exception):
            self.failures.note(job, error)
        else:
            self.failures.clear(job)
