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
from ginrummy.store.log import Entry
from ginrummy.store.notifications import Change, Listener, signed
from ginrummy.store.writer import Work, Writer

P = ParamSpec("P")
T = TypeVar("T")

log = logging.getLogger(__name__)

# A full disk may still take a heartbeat, so one good write does not end the trouble at once.
_TROUBLE_SECONDS = 3


class Database:
    def __init__(self, engine: Engine, committed: Callable[[int], None]) -> None:
        self.shared = is_shared(engine)
        self.trouble: str | None = None
        self._failed_at = 0.0
        self._engine = signed(engine)
        self._readers = ThreadPoolExecutor(4, thread_name_prefix="reader")
        self._listener: Listener | None = None
        self._writer = Writer(self._engine, committed)
        self._writer.start()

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
            if self.trouble is None:
                log.error("The database takes no writes: %s", error)
            self.trouble, self._failed_at = str(error), time.monotonic()
            raise
        if self.trouble and (
            isinstance(work, Entry) or time.monotonic() > self._failed_at + _TROUBLE_SECONDS
        ):
            log.warning("The database takes writes again")
            self.trouble = None
        return result

    def pace(self, seconds: float) -> None:
        """Commit no more often than this."""
        self._writer.pause = seconds

    def listen(
        self, heard: Callable[[list[str], Change], None], resumed: Callable[[], None]
    ) -> None:
        """Hear, on the event loop, what other processes change."""
        if self.shared:
            soon = asyncio.get_running_loop().call_soon_threadsafe
            self._listener = Listener(
                self._engine, lambda *notice: soon(heard, *notice), lambda: soon(resumed)
            )
            self._listener.start()

    async def close(self) -> None:
        if self._listener:
            await asyncio.to_thread(self._listener.stop)
        await asyncio.to_thread(self._writer.stop)
        await asyncio.to_thread(self._readers.shutdown)
