"""The store as the event loop sees it: plain SQL functions, run on other threads."""

import asyncio
import threading
import time
from collections.abc import Awaitable, Callable, Sequence
from queue import SimpleQueue
from typing import Any, Concatenate, ParamSpec, TypeAlias, TypeVar

from sqlalchemy import Connection, Engine, Executable

from ginrummy.store.batcher import Batcher
from ginrummy.store.broadcast import process_id, with_process_id
from ginrummy.store.connect import is_shared, snapshot
from ginrummy.store.errors import DatabaseDamaged, Unavailable
from ginrummy.store.events import Event
from ginrummy.store.receiver import Receiver
from ginrummy.store.watchdog import Watchdog
from ginrummy.store.writer import Work, Writer
from ginrummy.table.log import Entry

Query: TypeAlias = Callable[[Connection], Any]

_THREADS = 4
P = ParamSpec("P")
K = TypeVar("K")
T = TypeVar("T")
# Gives a result or an error for each key, in order.
BatchQuery: TypeAlias = Callable[[Connection, list[K]], Sequence[T | Exception]]

_STOP_SECONDS = 1


class Readers:
    """The threads that read. They are daemons, so one that hangs can't keep the process alive."""

    def __init__(self, watchdog: Watchdog) -> None:
        self._watchdog, self._loop = watchdog, asyncio.get_running_loop()
        self._queue: SimpleQueue[tuple[Query, asyncio.Future[Any]] | None] = SimpleQueue()
        self.threads = [
            threading.Thread(target=self._run, name="reader", daemon=True) for _ in range(_THREADS)
        ]

    def submit(self, query: Query) -> asyncio.Future[Any]:
        wait = self._watchdog.new_wait()
        self._queue.put((query, wait))
        return wait

    def stop(self) -> None:
        for _ in self.threads:
            self._queue.put(None)

    def _run(self) -> None:
        for query, wait in iter(self._queue.get, None):
            outcome = None if wait.done() else self._outcome(query)
            if not self._loop.is_closed():
                self._loop.call_soon_threadsafe(self._watchdog.settle, wait, outcome)

    def _outcome(self, query: Query) -> object:
        try:
            with self._watchdog.connection() as connection, snapshot(connection):
                return query(connection)
        except Exception as error:
            return error


class Database:
    """Any call may raise `Unavailable`, and a write that does may be committed all the same.

    `committed` is told the size of each commit, and `refused` of each that fails. `deliver` gets
    the events of its own commits, and those that others send it. All are called on the event loop.

    Once damage has been met, every write is refused, since restoring a backup would lose it.
    """

    def __init__(
        self,
        engine: Engine,
        committed: Callable[[int], None],
        refused: Callable[[Unavailable], None],
        deliver: Callable[[list[Event]], None],
    ) -> None:
        engine = with_process_id(engine)
        self.process_id = process_id(engine)
        self.shared, self._refused = is_shared(engine), refused
        self._damage: asyncio.Future[DatabaseDamaged] = asyncio.Future()
        self._watchdog = Watchdog(engine)
        self._readers = Readers(self._watchdog)
        self._writer = Writer(engine, self._watchdog, committed, deliver)
        self.has_written = False  # until the heartbeat clears it
        self.before_write: Callable[[], Awaitable[None]] | None = None
        self._batchers: dict[object, Batcher[Any, Any]] = {}
        soon = asyncio.get_running_loop().call_soon_threadsafe
        self._receiver = Receiver(engine, lambda new: soon(deliver, new)) if self.shared else None
        self._threads = [self._writer, *self._readers.threads]
        for thread in self._threads:
            thread.start()
        if self._receiver:
            self._receiver.start()

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **named: P.kwargs
    ) -> T:
        try:
            result: T = await self._readers.submit(lambda open: query(open, *args, **named))
        except DatabaseDamaged as error:
            self.note_damage(error)
            raise
        return result

    async def read_batched(self, query: BatchQuery[K, T], key: K) -> T:
        """For what a crowd asks at once: each caller's key joins the next run of the query."""
        if query not in self._batchers:
            self._batchers[query] = Batcher(lambda keys: self.read(query, keys))
        result: T = await self._batchers[query].submit(key)
        return result

    async def write(
        self, change: Callable[Concatenate[Connection, P], T], *args: P.args, **named: P.kwargs
    ) -> T:
        """All of the change or none. It may be run twice, so it must touch only the database."""
        result: T = await self._store(lambda open: change(open, *args, **named))
        return result

    async def execute(self, statement: Executable) -> None:
        """A write of one statement."""
        await self._store(lambda open: open.execute(statement).close())

    async def append(self, entry: Entry) -> None:
        await self._store(entry)

    async def write_heartbeat(self, change: Callable[[Connection], T]) -> T:
        """The one write that neither waits for `before_write` nor sets `has_written`."""
        result: T = await self._submit(change)
        return result

    async def _store(self, work: Work) -> Any:
        self.has_written = True
        if self.before_write:
            await self.before_write()
        return await self._submit(work)

    async def _submit(self, work: Work) -> Any:
        if self.is_damaged:
            raise DatabaseDamaged(*self._damage.result().args)
        try:
            return await self._writer.submit(work)
        except DatabaseDamaged as error:
            self.note_damage(error)
            raise
        except Unavailable as error:
            self._refused(error)
            raise

    @property
    def is_damaged(self) -> bool:
        return self._damage.done()

    def note_damage(self, error: DatabaseDamaged) -> None:
        if not self.is_damaged:
            self._damage.set_result(error)

    async def first_damage(self) -> DatabaseDamaged:
        return await asyncio.shield(self._damage)

    def set_commit_interval(self, seconds: float) -> None:
        """Commit no more often than this."""
        self._writer.interval = seconds

    async def close(self) -> None:
        """Whatever still hangs is left behind."""
        if self._receiver:
            self._receiver.stop()
        self._writer.stop()
        self._readers.stop()
        give_up = time.monotonic() + _STOP_SECONDS
        for thread in self._threads:
            await asyncio.to_thread(thread.join, max(give_up - time.monotonic(), 0))
        self._watchdog.stop()
