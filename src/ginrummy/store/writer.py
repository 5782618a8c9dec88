"""The one thread that writes. Whatever queued while it was busy shares one group commit."""

import asyncio
import threading
import time
from collections.abc import Callable, Iterator
from queue import SimpleQueue
from typing import Any, NamedTuple, TypeAlias

from sqlalchemy import Connection, Engine

from ginrummy.store import log
from ginrummy.store.connect import writing
from ginrummy.store.errors import Unavailable
from ginrummy.store.events import Event
from ginrummy.store.notifications import collect
from ginrummy.table.log import Entry

Work: TypeAlias = Entry | Callable[[Connection], Any]


class Job(NamedTuple):
    work: Work
    done: asyncio.Future[Any]


class Writer(threading.Thread):
    def __init__(
        self,
        engine: Engine,
        committed: Callable[[int], None],
        deliver: Callable[[list[Event]], None],
    ) -> None:
        super().__init__(name="writer", daemon=True)
        self.interval = 0.0  # the least time between commits; a longer one makes fuller batches
        self._engine, self._committed, self._deliver = engine, committed, deliver
        self._loop = asyncio.get_running_loop()
        self._queue: SimpleQueue[Job | None] = SimpleQueue()

    def submit(self, work: Work) -> asyncio.Future[Any]:
        """The future is done once the work is on disk, or has failed."""
        job = Job(work, self._loop.create_future())
        self._queue.put(job)
        return job.done

    def stop(self) -> None:
        self._queue.put(None)
        self.join()

    def run(self) -> None:
        with log.appender(self._engine) as self._append:
            for batch in self._batches():
                events: list[Event] = []
                outcomes = self._outcomes([job.work for job in batch], events)
                self._loop.call_soon_threadsafe(self._finish, batch, outcomes, events)

    def _batches(self) -> Iterator[list[Job]]:
        while True:
            taken = [self._queue.get()]
            began = time.monotonic()
            while len(taken) < log.MOST_AT_ONCE and not self._queue.empty():
                taken.append(self._queue.get())
            if batch := [job for job in taken if job]:
                yield batch
            if len(batch) < len(taken):
                return
            rest = began + self.interval - time.monotonic()
            if rest > 0 and len(batch) < log.MOST_AT_ONCE:
                time.sleep(rest)

    def _outcomes(self, batch: list[Work], events: list[Event]) -> list[Any]:
        """What each piece of work returned or raised. Those that commit add to `events`."""
        try:
            return self._commit(batch, events)
        except Exception as error:
            if len(batch) == 1 or (isinstance(error, Unavailable) and not error.deadlocked):
                return [error] * len(batch)
        # One bad write must not fail the others, so halve the batch until it stands alone.
        half = len(batch) // 2
        return self._outcomes(batch[:half], events) + self._outcomes(batch[half:], events)

    def _commit(self, batch: list[Work], events: list[Event]) -> list[Any]:
        entries = [work for work in batch if isinstance(work, Entry)]
        if len(entries) == len(batch):
            self._append(entries)
            emitted = log.events_of(entries)
            outcomes: list[Any] = [None] * len(batch)
        else:
            with writing(self._engine) as connection:
                emitted = collect(connection)
                if entries:
                    log.append(connection, entries)
                outcomes = [work(connection) if callable(work) else None for work in batch]
        events += emitted
        self._committed(len(batch))
        return outcomes

    def _finish(self, batch: list[Job], outcomes: list[Any], events: list[Event]) -> None:
        """On the event loop. Setting a result only schedules its caller, so the order is: plain
        listeners, then the callers, then any tasks that the listeners started.
        """
        for job, outcome in zip(batch, outcomes, strict=True):
            if job.done.cancelled():
                continue
            if isinstance(outcome, Exception):
                job.done.set_exception(outcome)
            else:
                job.done.set_result(outcome)
        self._deliver(events)
