"""Telling the other processes on one PostgreSQL which tables have changed."""

import secrets
import threading
from collections.abc import Callable, Iterable
from enum import StrEnum

from sqlalchemy import Connection, Engine, func, select

from ginrummy.store.connect import is_shared

_CHANNEL = "ginrummy"
_IDS_A_NOTICE = 200  # a payload holds 8,000 bytes
_QUIET_SECONDS = 0.5


class Change(StrEnum):
    MOVES = "moves"
    ANYTHING = "anything"


def signed(engine: Engine) -> Engine:
    """The engine with a name of its own, so that its listener can skip its own notices."""
    return engine.execution_options(sender=secrets.token_hex(8))


def announce(connection: Connection, ids: Iterable[str], change: Change = Change.ANYTHING) -> None:
    """The notices go out if and when the transaction commits."""
    if not is_shared(connection):
        return
    sender, waiting = connection.get_execution_options().get("sender", "-"), list(ids)
    for start in range(0, len(waiting), _IDS_A_NOTICE):
        payload = " ".join([sender, change, *waiting[start : start + _IDS_A_NOTICE]])
        connection.execute(select(func.pg_notify(_CHANNEL, payload)))


class Listener(threading.Thread):
    """Calls `heard` for each notice, and `resumed` whenever some may have been missed."""

    def __init__(
        self,
        engine: Engine,
        heard: Callable[[list[str], Change], object],
        resumed: Callable[[], object],
    ) -> None:
        super().__init__(name="listener", daemon=True)
        self._engine, self._heard, self._resumed = engine, heard, resumed
        self._stopping = threading.Event()

    def run(self) -> None:
        import psycopg

        _, address = self._engine.dialect.create_connect_args(self._engine.url)
        me = self._engine.get_execution_options()["sender"]
        while not self._stopping.is_set():
            try:
                with psycopg.connect(**address, autocommit=True) as line:
                    line.execute(f"LISTEN {_CHANNEL}")
                    self._resumed()
                    while not self._stopping.is_set():
                        for notice in line.notifies(timeout=_QUIET_SECONDS):
                            sender, change, *ids = notice.payload.split()
                            if sender != me:
                                self._heard(ids, Change(change))
            except psycopg.Error:
                self._stopping.wait(_QUIET_SECONDS)

    def stop(self) -> None:
        self._stopping.set()
        self.join()
