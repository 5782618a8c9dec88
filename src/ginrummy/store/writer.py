"""The one thread that writes. Whatever queued while it was busy shares one group commit."""

import asyncio
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, NamedTuple, TypeAlias

from sqlalchemy import Connection, Engine, text

from ginrummy.store import broadcast, log
from ginrummy.store.connect import WRITE_LOCK, serialised
from ginrummy.store.errors import Unavailable
from ginrummy.store.events import Event
from ginrummy.store.watchdog import Watchdog
from ginrummy.table.log import Entry

Work: TypeAlias = Entry | Callable[[Connection], Any]
# On PostgreSQL, a process that freezes inside a write must not keep the lock from the others.
_SILENCE = "3s"
_NAME = "ginrummy writer"  # a command, such as a restore, may take as long as it needs

SETTINGS = (
    f"set_config('idle_in_transaction_session_timeout', '{_SILENCE}', true)",
    f"set_config('application_name', '{_NAME}', true)",
)

_END = text(f"""
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity JOIN pg_locks USING (pid)
    WHERE locktype = 'advisory' AND objid = {WRITE_LOCK} AND granted
    AND datname = current_database() AND usename = current_user AND application_name = '{_NAME}'
    AND wait_event IN ('ClientRead', 'ClientWrite') AND state_change < now() - interval '{_SILENCE}'
""")


class Job(NamedTuple):
    work: Work
    done: asyncio.Future[Any]


class Writer(threading.Thread):
    def __init__(
        self,
        engine: Engine,
        watchdog: Watchdog,
        committed: Callable[[int], None],
        deliver: Callable[[list[Event]], None],
    ) -> None:
        super().__init__(name="writer", daemon=True)
        self.interval = 0.0  # the least time between commits; a longer one makes fuller batches
        self._engine, self._watchdog = engine, watchdog
        self._committed, self._deliver = committed, deliver
        self._loop = asyncio.get_running_loop()
        self._queue: SimpleQueue[Job | None] = SimpleQueue()

    def submit(self, work: Work) -> asyncio.Future[Any]:
        """The future is done once the work is on disk, or has failed."""
        done = self._watchdog.new_wait()
        self._queue.put(Job(work, done))
        return done

    def stop(self) -> None:
        self._queue.put(None)

    def run(self) -> None:
        with log.appender(self._engine, self._watchdog.connection) as self._append:
            for batch in self._batches():
                events: list[Event] = []
                outcomes = self._outcomes([job.work for job in batch], events)
                if not self._loop.is_closed():
                    self._loop.call_soon_threadsafe(self._finish, batch, outcomes, events)

    def _batches(self) -> Iterator[list[Job]]:
        while True:
            taken = [self._queue.get()]
            began = time.monotonic()
            while len(taken) < log.MOST_AT_ONCE and not self._queue.empty():
                taken.append(self._queue.get())
            # What has been refused for its long wait must not be stored after all.
            if batch := [job for job in taken if job and not _is_refused(job.done)]:
                yield batch
            if None in taken:
                return
            rest = began + self.interval - time.monotonic()
            if rest > 0 and len(taken) < log.MOST_AT_ONCE:
                time.sleep(rest)

    def _outcomes(self, batch: list[Work], events: list[Event]) -> list[Any]:
        """What each piece of work returned or raised. Those that commit add to `events`."""
        try:
            return self._commit(batch, events)
        except Exception as error:
            if isinstance(error, Unavailable) and error.locked:
                with suppress(Unavailable), self._watchdog.connection() as connection:
                    _end_stalled_writer(connection)
            if len(batch) == 1 or (isinstance(error, Unavailable) and not error.deadlocked):
                return [error] * len(batch)
        # One bad write must not fail the others, so halve the batch until it stands alone.
        half = len(batch) // 2
        return self._outcomes(batch[:half], events) + self._outcomes(batch[half:], events)

    def _commit(self, batch: list[Work], events: list[Event]) -> list[Any]:
        entries = [work for work in batch if isinstance(work, Entry)]
        if len(entries) == len(batch):
            self._append(entries)
            events += log.events_of(entries)
            return [None] * len(batch)
        with (
            self._watchdog.connection() as connection,
            serialised(connection, *SETTINGS),
            broadcast.collecting(connection) as emitted,
        ):
            if entries:
                log.append(connection, entries)
            outcomes = [work(connection) if callable(work) else None for work in batch]
        events += emitted
        return outcomes

    def _finish(self, batch: list[Job], outcomes: list[Any], events: list[Event]) -> None:
        """On the event loop. Setting a result only schedules its caller, so the order is: plain
        listeners, then the callers, then any tasks that the listeners started.
        """
        for job, outcome in zip(batch, outcomes, strict=True):
            self._watchdog.settle(job.done, outcome)
        if not all(isinstance(outcome, Unavailable) for outcome in outcomes):
            self._watchdog.note_commit()
            self._committed(len(batch))
        self._deliver(events)


def _is_refused(done: asyncio.Future[Any]) -> bool:
    return done.done() and not done.cancelled()


def _end_stalled_writer(connection: Connection) -> None:
    """One that froze in the middle of a statement does not count as idle, so no timeout ends it."""
    connection.execute(_END)
