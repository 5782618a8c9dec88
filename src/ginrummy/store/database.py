"""The store as the event loop sees it: plain SQL functions, run on other threads."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine

from ginrummy.store.connect import is_shared, reading
from ginrummy.store.errors import Unavailable
from ginrummy.store.events import Event, EventsMissed
from ginrummy.store.notifications import Receiver, with_sender_id
from ginrummy.store.writer import Work, Writer
from ginrummy.table.log import Entry

P = ParamSpec("P")
T = TypeVar("T")

log = logging.getLogger(__name__)

# A full disk may still take a heartbeat, so one good write does not prove a recovery.
_RECOVERY_SECONDS = 3


class Database:
    """`committed` is told the size of each commit. `deliver` gets, on the event loop, the events
    of every commit by any process.
    """

    def __init__(
        self,
        engine: Engine,
        committed: Callable[[int], None],
        deliver: Callable[[list[Event]], None],
    ) -> None:
        self.shared = is_shared(engine)
        self.write_error: str | None = None
        self._failed_at = 0.0
        self._engine, self._deliver = with_sender_id(engine), deliver
        self._readers = ThreadPoolExecutor(4, thread_name_prefix="reader")
        self._writer = Writer(self._engine, committed, deliver)
        self._writer.start()
        self._receiver: Receiver | None = None
        if self.shared:
            soon = asyncio.get_running_loop().call_soon_threadsafe
            self._receiver = Receiver(self._engine, lambda events: soon(deliver, events))
            self._receiver.start()

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **named: P.kwargs
    ) -> T:
        def run() -> T:
            with reading(self._engine) as connection:
                return query(connection, *args, **named)

        return await asyncio.get_running_loop().run_in_executor(self._readers, run)

    async def write(
        self, change: Callable[Concatenate[Connection, P], T], *args: P.args, **named: P.kwargs
    ) -> T:
        """All of the change or none. It may be run twice, so it must touch only the database."""
        result: T = await self._submit(lambda connection: change(connection, *args, **named))
        return result

    async def append(self, entry: Entry) -> None:
        await self._submit(entry)

    async def _submit(self, work: Work) -> Any:
        try:
            result = await self._writer.submit(work)
        except Unavailable as error:
            if self.write_error is None:
                log.error("The database takes no writes: %s", error)
            self.write_error, self._failed_at = str(error), time.monotonic()
            raise
        if self.write_error and (
            isinstance(work, Entry) or time.monotonic() > self._failed_at + _RECOVERY_SECONDS
        ):
            log.warning("The database takes writes again")
            self.write_error = None
            if self.shared:  # a commit whose answer was lost has delivered no events here
                self._deliver([EventsMissed()])
        return result

    def set_commit_interval(self, seconds: float) -> None:
        """Commit no more often than this."""
        self._writer.interval = seconds

    async def close(self) -> None:
        if self._receiver:
            await asyncio.to_thread(self._receiver.stop)
        await asyncio.to_thread(self._writer.stop)
        await asyncio.to_thread(self._readers.shutdown)
