"""Deadlines on waits for the database, which may hang as well as fail.

Time is counted in ticks of the event loop, so a pause of this process is not laid to the database.
"""

import asyncio
import logging
import socket
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from sqlalchemy import Connection, Engine

from ginrummy.store.batcher import settle
from ginrummy.store.connect import store_errors
from ginrummy.store.errors import Unavailable

log = logging.getLogger(__name__)

TICK_SECONDS = 0.25
# The heartbeat commits every second, even at rest, so this long with no commit is an outage.
_OUTAGE_TICKS = 15
_WAIT_IN_AN_OUTAGE_TICKS = 2
LONGEST_WAIT_TICKS = 80


class Watchdog:
    def __init__(self, engine: Engine) -> None:
        self._engine, self._loop = engine, asyncio.get_running_loop()
        self._tick = self._ticks_without_commit = 0
        # Each with the tick at which it began.
        self._waits: dict[asyncio.Future[Any], int] = {}
        self._connections: dict[Any, int] = {}
        self._timer = self._loop.call_later(TICK_SECONDS, self._check)

    def new_wait(self) -> asyncio.Future[Any]:
        """It fails with `Unavailable` unless it is settled in time."""
        wait = self._loop.create_future()
        self._waits[wait] = self._tick
        return wait

    def settle(self, wait: asyncio.Future[Any], outcome: object) -> None:
        self._waits.pop(wait, None)
        settle(wait, outcome)

    def note_commit(self) -> None:
        self._ticks_without_commit = 0

    @contextmanager
    def connection(self) -> Iterator[Connection]:
        """For any thread. It is cut off if it is kept too long, which frees that thread."""
        with store_errors(), self._engine.connect() as connection:
            driver = connection.connection.driver_connection
            self._connections[driver] = self._tick
            try:
                yield connection
            finally:
                self._connections.pop(driver, None)

    def stop(self) -> None:
        self._timer.cancel()
        for driver in self._connections.copy():
            self._cut_off(driver)

    def _check(self) -> None:
        self._timer = self._loop.call_later(TICK_SECONDS, self._check)
        self._tick += 1
        self._ticks_without_commit += bool(self._waits)
        in_outage = self._ticks_without_commit >= _OUTAGE_TICKS
        allowed = _WAIT_IN_AN_OUTAGE_TICKS if in_outage else LONGEST_WAIT_TICKS
        for wait in [wait for wait, began in self._waits.items() if self._tick - began >= allowed]:
            self.settle(wait, Unavailable("no answer has come in time"))
        for driver, began in self._connections.copy().items():
            if self._tick - began == LONGEST_WAIT_TICKS:
                if not in_outage:
                    log.error("A connection to the database has hung, and is being replaced")
                self._cut_off(driver)

    def _cut_off(self, driver: Any) -> None:
        with suppress(OSError, self._engine.dialect.loaded_dbapi.Error):
            _interrupt(driver)


def _interrupt(driver: Any) -> None:
    if isinstance(driver, sqlite3.Connection):
        driver.interrupt()
    else:  # a request to cancel would itself wait for PostgreSQL
        with socket.socket(fileno=socket.dup(driver.fileno())) as duplicate:
            duplicate.shutdown(socket.SHUT_RDWR)
